import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { saveBackup } from '../../../src/host/backups/backup.js';
import { BackupFile } from '../../../src/host/backups/file.js';
import { restoreBackup } from '../../../src/host/backups/restore.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../../src/runtime/clock.js';
import { Store } from '../../../src/store/store.js';
import { openRoom } from '../../support/room.js';
import { scratchFolder } from '../../support/scratch.js';
import { asHost } from '../../support/stored.js';

async function openLobby() {
  const room = await openRoom({ startsAt: Date.UTC(2027, 0, 4, 12) });
  const { run, mod, channel, carol, settle, pass } = room;
  await run(mod, 'casino lobby');
  const lobbies = () => channel.posts.filter(({ enabled }) => enabled.includes('Leaderboard'));
  return Object.assign(room, {
    lobbies,
    lobby: () => lobbies().at(-1),
    async chat(lines) {
      for (let line = 0; line < lines; line++) carol.say(channel, 'hello');
      await settle();
    },
    /** Lets each step of the loop finish before the next is due. */
    async wait(ms) {
      for (let left = ms; left > 0; left -= 10 * SECOND) await pass(10 * SECOND);
    },
    async takeChallenge(member) {
      const hand = await member.press(lobbies().at(-1), 'Challenge').reply();
      const next = () => hand.enabled.find((label) => /^(Stand|Next)/.test(label));
      while (next()) await room.press(member, next(), hand);
    },
  });
}

test('its buttons seat members together, give chips and show the leaderboard', async () => {
  const { lobby, press, table, wait, alice, bob, channel, run, mod } = await openLobby();
  expect(lobby().enabled).toEqual(['Play', 'Challenge', 'Daily chips', 'Leaderboard']);
  expect(await press(alice, 'Daily chips', lobby())).toContain('1,250');
  expect(await press(bob, 'Leaderboard', lobby())).toContain('alice');
  await press(alice, 'Play', lobby());
  await press(bob, 'Play', lobby());
  expect(table().text).toMatch(/alice.*bob/s);
  await wait(MINUTE);
  expect(lobby().text).toContain(`<#${channel.id}> · 2 of 7 seats`);

  await run(mod, 'casino settings', { 'daily-chips': '0', 'rescue-chips': '0' });
  expect(lobby().enabled).not.toContain('Daily chips');
  expect(await run(mod, 'casino log')).toContain(`Lobby: off → <#${channel.id}>`);
});

test('it stays above a table in play, and takes the bottom once that has closed and been read', async () => {
  const { lobby, lobbies, deal, press, chat, wait, skip, run, alice, mod, channel } = await openLobby();
  const first = lobby();
  await skip(10 * MINUTE);
  const table = await deal('TS 9D 9H 8C');
  await chat(20);
  await wait(20 * SECOND);
  expect(channel.posts).toEqual([first, table]);

  await press(alice, 'Stand', table);
  const [, result] = channel.posts;
  await run(mod, 'casino close');
  await wait(110 * SECOND);
  expect([first.deleted, channel.posts]).toEqual([true, [result, lobby()]]);
  expect(result.text).toMatch(/alice/);
  await wait(20 * SECOND);
  expect(channel.posts).toEqual(lobbies());
});

test('closed tables are removed through a restart, and only where there is a lobby', async () => {
  const { lobbies, run, wait, restart, alice, mod, guild, channel } = await openLobby();
  const other = guild.addChannel();
  for (const where of [channel, other]) {
    await run(alice, 'blackjack', {}, where);
    await run(mod, 'casino close', {}, where);
  }
  await wait(40 * SECOND);
  await restart(HOUR);
  await wait(10 * SECOND);
  expect([channel.posts, other.posts.length]).toEqual([lobbies(), 1]);
});

test('a burst of chat moves it once, and what buries it next waits five minutes but needs no more chat', async () => {
  const { lobby, lobbies, chat, skip, wait, channel, discord } = await openLobby();
  await skip(10 * MINUTE);
  await chat(8);
  await chat(30);
  await wait(4 * MINUTE);
  expect(discord.requests.sendMessage).toBe(2);
  await wait(MINUTE);
  expect([channel.messages.at(-1), lobbies().length]).toEqual([lobby(), 1]);
});

test('comings and goings cost it one edit a minute, and idle days cost no request', async () => {
  const { lobby, press, pass, skip, wait, run, table, alice, bob, mod, discord } = await openLobby();
  let edits = 0;
  discord.onMessage((message, change) => {
    if (message === lobby() && change !== 'create') edits++;
  });
  await run(alice, 'blackjack');
  for (let turn = 0; turn < 6; turn++) {
    await press(bob, turn % 2 ? 'Leave' : 'Join', table());
    await pass(10 * SECOND);
  }
  expect(edits).toBe(1);
  await run(mod, 'casino close');
  await wait(3 * MINUTE);

  const asBot = () => discord.requests.total - discord.requests.callback;
  const before = asBot();
  const commits = vi.spyOn(Store.prototype, 'commit');
  await skip(2 * HOUR);
  expect(commits).not.toHaveBeenCalled();
  commits.mockRestore();
  for (let day = 0; day < 3; day++) await skip(DAY);
  expect(asBot()).toBe(before);
});

test("yesterday's best appears when the day turns, and goes with a ban, a break or an erasure", async () => {
  const { lobby, takeChallenge, skip, wait, run, ask, press, alice, bob, carol, mod } = await openLobby();
  for (const member of [alice, bob, carol]) await takeChallenge(member);
  expect(lobby().text).not.toContain('best');
  await skip(12 * HOUR - MINUTE);
  await wait(4 * MINUTE);
  const named = () => ['alice', 'bob', 'carol'].filter((name) => lobby().text.includes(name));
  expect(lobby().text).toMatch(/Yesterday's best: .*, \d+\/10/);
  expect(named()).toHaveLength(3);

  await run(mod, 'casino ban', { user: alice });
  expect(named()).toEqual(['bob', 'carol']);
  await press(bob, 'Confirm', await ask(bob, 'break', { duration: 'day' }));
  expect(named()).toEqual(['carol']);
  for (const member of [alice, bob]) {
    for (const label of ['Play', 'Daily chips']) expect(await press(member, label, lobby())).toMatch(/ban|break/);
  }
  await press(carol, 'Confirm', await ask(carol, 'forget-me'));
  expect(lobby().text).not.toContain('best');
  await run(mod, 'casino unban', { user: alice });
  expect(named()).toEqual(['alice']);
});

test('/casino lobby again moves it down, off closes it, and a deleted channel drops it', async () => {
  const { lobbies, lobby, chat, run, settle, alice, mod, guild, channel } = await openLobby();
  await chat(1);
  expect(await run(mod, 'casino lobby')).toContain('already');
  expect([channel.messages.filter(({ ephemeral }) => !ephemeral).at(-1), lobbies().length]).toEqual([lobby(), 1]);
  expect(await run(alice, 'casino lobby', { off: true })).toContain('Only moderators');
  await run(mod, 'casino lobby', { off: true });
  expect(lobbies()).toEqual([]);
  expect(await run(mod, 'casino lobby', { off: true })).toContain('no lobby');

  const other = guild.addChannel();
  await run(mod, 'casino lobby', {}, other);
  other.delete();
  await settle();
  expect(await run(mod, 'casino settings')).toContain('Off. One lasting message');
  expect(await run(mod, 'casino log')).toContain('A lobby was closed');
  await run(mod, 'casino settings', { 'add-channel': guild.addChannel() });
  expect(await run(mod, 'casino lobby')).toContain("tables can't open in");
});

/** The lobby moves after the backup, and so many lines of chat follow it. */
async function restoreAfterMove(lines) {
  const room = await openLobby();
  const { redis, db, lobby, run, chat, wait, mod } = room;
  const file = new BackupFile(join(scratchFolder(), 'casino.backup'));
  await asHost(redis, (_, store) => saveBackup(store, file.path, { at: Date.now() }));
  await run(mod, 'casino lobby');
  const moved = lobby();
  await room.stop();
  await chat(lines);
  await db.flushall();
  await asHost(redis, async (casino, store) => restoreBackup(casino, store, await file.check(), file.batches()));
  await room.restart();
  await wait(10 * SECOND);
  return Object.assign(room, { moved });
}

test('it comes back from a backup in the message that it had moved to', async () => {
  const { lobbies, moved } = await restoreAfterMove(3);
  expect(lobbies().map(({ id }) => id)).toEqual([moved.id]);
});

test('a press removes a message that was too far up to be found after a restore', async () => {
  const { lobby, lobbies, press, takeChallenge, skip, wait, alice, moved: stray } = await restoreAfterMove(100);
  expect(lobbies()).toHaveLength(2);
  expect(await press(alice, 'Daily chips', stray)).toContain('1,250');
  expect([stray.deleted, lobbies().length]).toEqual([true, 1]);

  await takeChallenge(alice);
  await skip(DAY);
  await wait(10 * SECOND);
  expect(lobby().text).toContain("Yesterday's best: **alice**");
});
