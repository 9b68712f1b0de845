import { ChannelType } from 'discord-api-types/v10';
import { expect, test } from 'vitest';
import { MINUTE } from '../../../src/runtime/clock.js';
import { configure } from '../../support/economy.js';
import { openRoom } from '../../support/room.js';

test('a full table offers a new one with its rules, in a thread, and seats the presser', async () => {
  const { run, press, table, channel, guild, alice, bob } = await openRoom();
  await run(alice, 'blackjack', { rules: 'lux' });
  for (let seat = 2; seat <= 7; seat++) await press(guild.addMember(`player${seat}`), 'Join');
  expect((await bob.press(table(), 'Join').reply()).enabled).toEqual(['Find a seat']);
  const answer = await press(bob, 'Find a seat');
  const [thread] = channel.threads;
  expect(answer).toContain(`<#${thread.id}>`);
  expect(table(thread).text).toMatch(/Lux.*\*\*bob\*\* bets 10/s);
  expect(thread.thread.members.has(bob.id)).toBe(true);
});

test('table:new opens a neighbour from within a thread, where the channel is allowed', async () => {
  const room = await openRoom();
  const { run, table, channel, alice, bob } = room;
  await configure(room, { 'add-channel': channel });
  await run(alice, 'blackjack', { table: 'new', bet: '70' });
  await run(bob, 'blackjack', { table: 'new' }, channel.threads[0]);
  expect(channel.threads.map((thread) => /\w+\*\* bets \d+/.exec(table(thread).text)[0])).toEqual([
    'alice** bets 70',
    'bob** bets 10',
  ]);
});

test('nobody else may sit at a solo table, whose thread is archived once it closes, until it opens again', async () => {
  const { run, press, pass, table, channel, alice, bob } = await openRoom();
  await run(alice, 'blackjack', { table: 'solo' });
  const [thread] = channel.threads;
  expect(await press(bob, 'Bet…', table(thread))).toContain('solo table');
  await pass(5 * MINUTE);
  await pass(MINUTE);
  expect(thread.archived).toBe(true);
  await press(alice, 'Open again', table(thread));
  expect(thread.archived).toBe(false);
  expect(await run(bob, 'blackjack', { bet: '50' }, thread)).toContain('solo table');
});

test('an onlooker at a solo table is offered a seat elsewhere, and never sent to a Join that is not there', async () => {
  const { run, press, done, stack, table, channel, alice, bob } = await openRoom();
  await run(alice, 'blackjack', { table: 'solo' });
  const solo = table(channel.threads[0]);
  async function expectOffer(...labels) {
    for (const label of labels) {
      const pressed = bob.press(solo, label);
      expect(await done(pressed), label).toContain('solo table');
      expect(pressed.original.enabled, label).toEqual(['Find a seat']);
    }
  }
  await expectOffer('Deal', 'Leave');
  stack('TS 7D 9H TC');
  await press(alice, 'Deal', solo);
  await expectOffer('Hit', 'Same bet');
  await press(alice, 'Stand', solo);
  await expectOffer('Half', 'Twice');
});

test('no thread is made for a bet that is refused, without the permission, or for a fourth time in a minute', async () => {
  const { run, guild, channel, balance, alice } = await openRoom();
  const barred = guild.addChannel();
  barred.denyBot('CreatePublicThreads');
  expect(await run(alice, 'blackjack', { table: 'new' }, barred)).toMatch(
    /Create Public Threads.*make a thread yourself/,
  );
  expect(await run(alice, 'blackjack', { table: 'new', bet: '2000' })).toContain('more than the balance');
  for (let made = 0; made < 3; made++) await run(alice, 'blackjack', { table: 'new' });
  expect(await run(alice, 'blackjack', { table: 'new' })).toContain('Too many threads');
  expect([channel.threads.length, await balance(alice)]).toEqual([3, 970]);
});

test("from a forum's post, a new table is a new post", async () => {
  const { run, table, guild, alice } = await openRoom();
  const forum = guild.addChannel({ type: ChannelType.GuildForum });
  forum.denyBot('AttachFiles', 'CreatePublicThreads');
  const answer = await run(alice, 'blackjack', { table: 'new' }, forum.addThread());
  const post = forum.threads[1];
  expect(answer).toContain(`<#${post.id}>`);
  expect(table(post).text).toContain('**alice** bets 10');
  forum.denyBot('AttachFiles', 'SendMessages');
  expect(await run(alice, 'blackjack', { table: 'new' }, post)).toContain('Create Posts');
});

test('an announcement channel gets a thread of its own type', async () => {
  const { run, guild, alice } = await openRoom();
  const news = guild.addChannel({ type: ChannelType.GuildAnnouncement });
  news.denyBot('AttachFiles');
  expect(await run(alice, 'blackjack', { table: 'new' }, news)).toContain(`<#${news.threads[0].id}>`);
});

test("a voice channel's full table offers no new one", async () => {
  const { run, press, table, guild, alice, bob } = await openRoom();
  const voice = guild.addChannel({ type: ChannelType.GuildVoice });
  voice.denyBot('AttachFiles');
  await run(alice, 'blackjack', {}, voice);
  for (let seat = 2; seat <= 7; seat++) await press(guild.addMember(`player${seat}`), 'Join', table(voice));
  const refusal = await bob.press(table(voice), 'Join').reply();
  expect([refusal.enabled, refusal.text]).toEqual([[], expect.stringContaining('in a text channel')]);
  expect(table(voice).enabled).not.toContain('Find a seat');
});

test('a name that AutoMod refuses in a title is left out of it', async () => {
  const { run, table, guild, channel, alice } = await openRoom();
  guild.blockedWords = ['alice'];
  await run(alice, 'blackjack', { table: 'new' });
  expect(channel.threads.map(({ name }) => name)).toEqual(['Blackjack']);
  expect(table(channel.threads[0]).text).toContain('**alice** bets 10');
});
