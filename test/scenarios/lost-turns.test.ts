import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { decodeId } from '../../src/discord/messages/custom-ids.js';
import { readTournamentId } from '../../src/discord/messages/tournament/buttons.js';
import { HOUR, MINUTE, SECOND } from '../../src/runtime/clock.js';
import { openEvent } from '../casino/tournaments/event.js';
import { otherProcess, requestFor } from '../support/other-process.js';
import { openRoom } from '../support/room.js';

const TURN = 30 * SECOND;

/** Alice has 20 and Bob 19, against the dealer's 18. They take turns, and hers has just begun. */
async function aliceToPlay(options = {}) {
  const room = await openRoom({ expectErrors: true, ...options });
  const bets = [room.alice, room.bob].map((member) => [member, 100]);
  const table = await room.deal('TS TD 9D TH 9C 9S', bets, { pace: 'in-turn' });
  const bothStand = async () => {
    for (const member of [room.alice, room.bob]) expect(await room.press(member, 'Stand', table)).toBeUndefined();
    expect([await room.balance(room.alice), await room.balance(room.bob)]).toEqual([1100, 1100]);
  };
  return { ...room, table, bothStand };
}

const TABLE_ROUTES = ['editReply', 'editMessage'];
/** Fails whatever would change the table's message. */
const failEdits = (discord, fault) =>
  discord.intercept(({ name, body }) => (TABLE_ROUTES.includes(name) || body?.type === 7 ? fault : undefined));

const idOf = ({ buttons }, wanted) => buttons.find(({ label }) => label === wanted).custom_id;

const countdownOn = ({ text }) => Number(/<t:(\d+):R>/.exec(text)[1]) * SECOND;

describe('a clock runs out', () => {
  test('on time if the turn was shown and the bot was listening', async () => {
    const { pass, press, bob } = await aliceToPlay();
    await pass(TURN - 1);
    expect(await press(bob, 'Stand')).toBeDefined();
    await pass(1);
    expect(await press(bob, 'Stand')).toBeUndefined();
  });

  test("not while the gateway's socket is silent", async () => {
    const { discord, clock, pass, bothStand } = await aliceToPlay();
    discord.gateway.silence();
    await clock.advance(TURN + 10 * SECOND);
    discord.gateway.cut();
    await discord.until(() => discord.gateway.resumes > 0 && discord.gateway.connected);
    await pass(0);
    await pass(TURN - SECOND);
    await bothStand();
  });

  test('not on a turn that an outage of the REST API kept from being shown', async () => {
    const { discord, done, pass, press, balance, table, alice, bob } = await aliceToPlay();
    const before = table.text;
    const mend = failEdits(discord, 503);
    await done(alice.press(table, 'Stand'));
    for (let seconds = 0; seconds < 35; seconds++) await pass(SECOND);
    expect(table.text).toBe(before);
    mend();
    await pass(4 * SECOND);
    expect(table.text).not.toBe(before);
    await pass(TURN - 5 * SECOND);
    expect(await press(bob, 'Stand')).toBeUndefined();
    expect(await balance(bob)).toBe(1100);
  });

  test('not on a turn that was shown late, until it has had its whole time', async () => {
    const { discord, done, clock, pass, press, table, alice, bob } = await aliceToPlay();
    const held = discord.holdNext('callback');
    const stand = alice.press(table, 'Stand');
    const release = await held;
    await clock.advance(9 * SECOND);
    release(10062);
    await done(stand).catch(() => {});
    await discord.until(() => discord.requests.editReply + discord.requests.editMessage > 0);
    await pass(0);
    await pass(TURN - SECOND);
    expect(await press(bob, 'Stand')).toBeUndefined();
  });

  test.each([
    [0, MINUTE],
    [TURN - 10 * SECOND, 8 * SECOND],
  ])('not after the process froze, %i ms into the turn and for %i ms', async (into, frozen) => {
    const { pass, skip, bothStand } = await aliceToPlay();
    await pass(into);
    await skip(frozen);
    await pass(TURN - SECOND);
    await bothStand();
  });

  test.each([
    { fault: 50013, minutes: 5 },
    { fault: 503, minutes: 60 },
  ])('in the end, and voids nothing, if every edit fails with $fault', async ({ fault, minutes }) => {
    const { discord, done, pass, balance, table, alice, bob } = await aliceToPlay();
    failEdits(discord, fault);
    await done(alice.press(table, 'Stand'));
    for (let minute = 0; minute < minutes; minute++) await pass(MINUTE);
    expect(await balance(bob)).toBe(900);
    await pass(2 * MINUTE);
    expect([await balance(alice), await balance(bob)]).toEqual([1100, 1100]);
  });
});

describe.each([true, false])('another process applies a press and dies (the bot gets it too: %s)', (heard) => {
  test('the next turn is shown before it runs out, even a short one in an outage', async () => {
    const room = await openRoom({ expectErrors: true });
    const { discord, pass, press, alice, bob } = room;
    await room.run(room.mod, 'casino settings', { 'decision-seconds': 5 });
    const bets = [alice, bob].map((member) => [member, 100]);
    const table = await room.deal('TS TD 9D TH 9C 9S', bets, { pace: 'in-turn' });
    await pass(SECOND);
    const stand = alice.press(table, 'Stand', { held: true });
    const { tables } = await otherProcess(room);
    await tables.press(requestFor(stand), { action: 'stand' }, decodeId(idOf(table, 'Stand')).seen);
    const mend = failEdits(discord, 503);
    if (heard) stand.deliver();
    await room.settle();
    for (let seconds = 0; seconds < 6; seconds++) await pass(SECOND);
    mend();
    for (let seconds = 0; seconds < 3; seconds++) await pass(SECOND);
    expect(table.text).toContain('▶ **bob**');
    expect(await press(bob, 'Stand', table)).toBeUndefined();
  });

  test("so is a tournament's next step", async () => {
    const event = await openEvent({ entrants: 2, seconds: 15 });
    event.stack('TS TD TH 9C 2C 3C 4C 5C');
    await event.step('50');
    await event.pass(2 * SECOND);
    const bet = event.bob.press(event.message(), '50', { held: true });
    const { seen } = readTournamentId(idOf(event.message(), '50'));
    const { tournaments, agenda } = await otherProcess(event);
    const played = once(tournaments.director, 'changed');
    const answerer = { application: event.discord.botId, token: bet.token, locale: 'en-US' };
    await tournaments.press(requestFor(bet), { action: 'bet', amount: 500 }, seen, answerer);
    await played;
    agenda.stop();
    if (heard) bet.deliver();
    await event.settle();
    await event.pass(2 * SECOND);
    expect(event.message().enabled.includes('Stand')).toBe(heard);
    for (let seconds = 0; seconds < 20; seconds++) await event.pass(SECOND);
    expect(event.message().enabled).toContain('Stand');
  });
});

describe("the host's clock", () => {
  test('set back an hour holds no turn open', async () => {
    const { clock, pass, press, bob } = await aliceToPlay();
    clock.hostAheadBy = -HOUR;
    await pass(TURN);
    expect(await press(bob, 'Stand')).toBeUndefined();
  });

  test('set back an hour tells nobody to slow down', async () => {
    const { clock, pass, balance, alice } = await openRoom({ env: { FLOOD_LIMIT: '1' } });
    await balance(alice);
    clock.hostAheadBy = -HOUR;
    await pass(10 * SECOND);
    expect(await balance(alice)).toBe(1000);
  });

  test('set on an hour voids no round, and is named in the log once', async () => {
    const { clock, pass, warnings, bothStand } = await aliceToPlay();
    clock.hostAheadBy = HOUR;
    await pass(SECOND);
    await bothStand();
    expect(warnings.filter((line) => line.includes("clock is 3600 s ahead of Discord's"))).toHaveLength(1);
  });

  test("running a minute slow leaves countdowns on Discord's time, with a warning", async () => {
    const { clock, restart, deal, warnings, alice, bob } = await openRoom();
    clock.hostAheadBy = -MINUTE;
    await restart();
    const table = await deal('TS TD 9D TH 9C 9S', [
      [alice, 100],
      [bob, 100],
    ]);
    expect(Math.abs(countdownOn(table) - clock.now() - TURN)).toBeLessThan(2 * SECOND);
    expect(warnings.join()).toMatch(/clock is (59|60|61) s behind Discord's/);
  });
});

describe('an edit that was given up, and lands late,', () => {
  /** Fails the next edit, and gives the function that lets it take effect after all. */
  function strand(discord) {
    const late = {};
    const remove = discord.intercept(({ name }, apply) => {
      if (!TABLE_ROUTES.includes(name)) return undefined;
      remove();
      late.land = apply;
      return 504;
    });
    return () => late.land();
  }

  /** Bob's clock ends the round in an edit that is stranded, and the next round is dealt. */
  async function overtaken() {
    const room = await aliceToPlay();
    const { discord, press, pass, stack, table, alice, bob } = room;
    await press(alice, 'Stand');
    const land = strand(discord);
    await pass(TURN);
    stack('2S 2D 9D 3H 3C 9S');
    for (const member of [bob, alice]) await press(member, 'Same bet');
    expect(table.enabled).toContain('Hit');
    return { ...room, land, live: table.text };
  }

  test('is mended', async () => {
    const { table, land, live, settle, pass } = await overtaken();
    land();
    expect(table.enabled).not.toContain('Hit');
    await settle();
    await pass(2 * SECOND);
    expect(table.text).toBe(live);
  });

  test.each(['Same bet', 'Rules'])("is mended by a press on %s where the bot can't see the channel", async (label) => {
    const { table, land, live, press, channel, alice } = await overtaken();
    channel.denyBot('ViewChannel');
    land();
    await press(alice, label);
    expect(table.text).toBe(live);
  });

  test("is mended on a closed table's message", async () => {
    const { discord, table, pass, run, settle, mod } = await aliceToPlay();
    const land = strand(discord);
    await pass(TURN);
    await run(mod, 'casino close');
    const { text } = table;
    land();
    expect(table.enabled).toContain('Hit');
    await settle();
    await pass(2 * SECOND);
    expect(table.text).toBe(text);
  });

  test('costs no edit where there was none', async () => {
    const { discord, pass, settle, bothStand } = await aliceToPlay();
    await bothStand();
    await settle();
    const edits = () => discord.requests.editReply + discord.requests.editMessage;
    const before = edits();
    await pass(5 * SECOND);
    expect([before, edits()]).toEqual([0, 0]);
  });
});

test("a moderator who cycles the rules can't keep another server from its odds", async () => {
  const { discord, done, settle, channel, mod } = await openRoom({ expectErrors: true, ownThreads: true });
  const other = discord.addGuild();
  const [lobby, dave] = [other.addChannel(), other.addMember({ username: 'dave', permissions: ['ManageGuild'] })];
  await settle();
  const answers = [];
  discord.onMessage(({ channel: where, text }) => /\d%/.test(text) && answers.push(where));

  const changes = [1, 2, 4, 8].flatMap((decks) =>
    ['classic', 'lux', 'vegas', 'european'].map((preset) => mod.run(channel, 'casino rules', { preset, decks })),
  );
  await Promise.race(changes.map(({ answered }) => answered));
  await done(dave.run(lobby, 'casino rules'));
  expect(answers).toContain(lobby);
  expect(answers.indexOf(lobby)).toBeLessThanOrEqual(2);
});
