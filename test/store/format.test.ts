import { describe, expect, onTestFinished, test } from 'vitest';
import { decodeId } from '../../src/discord/messages/custom-ids.js';
import { raiseFormat } from '../../src/store/checks.js';
import { connect } from '../../src/store/connection.js';
import { decode, FORMAT } from '../../src/store/format.js';
import { Keys } from '../../src/store/keys.js';
import { Store } from '../../src/store/store.js';
import { Transaction } from '../../src/store/transaction.js';
import { confirmed, csvOf, keysHolding, rowsOf } from '../support/economy.js';
import { openRoom } from '../support/room.js';
import { openSample, sampleOf } from '../support/samples.js';
import { contents } from '../support/stored.js';

const sample = sampleOf(1);
const { playing, results, question } = sample.messages;

test('a sample of format 1 opens whole', async () => {
  const { db, audit, table, channels, say, alice, bob, dan, mod } = await openSample(sample);
  expect(await audit()).toEqual([]);
  expect(Object.keys(await contents(db))).toEqual(expect.arrayContaining(Object.keys(sample.keys)));
  for (const id of [playing, results, question].flatMap(({ buttons }) => Object.values(buttons))) {
    expect(decodeId(id), id).toBeDefined();
  }
  expect(table(channels[0]).text).toMatch(/Next round: \*\*carol\*\* 40.*Q♣ 2♠ 8♦.*4♠ 4♠.*J♦ \?\?/s);
  expect(await say(mod, 'casino rules')).toContain('Vegas');
  expect(table(channels[1]).text).toMatch(/3♠ 7♣.*Win \+25.*\*\*bob\*\* won 25 · bets 30/s);

  expect(await say(alice, 'balance')).toMatch(/885.*115 at stake/);
  expect(await say(dan, 'balance')).toContain('600');
  expect(await say(bob, 'daily')).toContain('already');
  expect(await say(bob, 'stats')).toMatch(/1 round.*\+25/s);
  expect(await say(bob, 'verify')).toContain('Round 2 checks out');
  expect(await say(bob, 'leaderboard')).toMatch(/bob.*1,275.*carol.*1,000.*alice.*1,000/s);
  expect(await say(mod, 'casino log')).toMatch(/forgotten member.*reset everyone.*Birthday/s);
  expect(await say(mod, 'casino log', { page: 2 })).toMatch(/classic → vegas.*10 → 5/s);
});

test('and takes payments, an import, a review, an erasure and the end of a season, with its hands in play', async () => {
  const sampled = await openSample(sample);
  const { db, audit, channels, say, alice, bob, dan, mod } = sampled;
  const room = { ...sampled, ask: (member, command, options) => sampled.ask(member, command, options, channels[0]) };
  await say(mod, 'casino settings', { payments: true });
  await say(bob, 'pay', { user: alice, amount: '15' });
  await confirmed(room, mod, 'casino import', { file: csvOf([[alice, 5000]]) });
  expect(await say(alice, 'balance')).toMatch(/5,000.* 0 at stake/);
  await confirmed(room, mod, 'casino undo');
  expect(await say(alice, 'balance')).toMatch(/1,015.* 0 at stake/);
  expect(await say(bob, 'review', { round: 2 })).toContain('Your round 2');
  await confirmed(room, dan, 'forget-me');
  expect(await keysHolding(db, dan.id)).toEqual([]);
  await confirmed(room, mod, 'casino seasons', { end: true });
  // The import took alice's only hand out of the season.
  expect(rowsOf(await say(bob, 'leaderboard', { season: 1 }))).toEqual(['`1.` **bob** · 1,260']);
  expect(await say(bob, 'stats')).toMatch(/1 round.*\+25/s);
  expect(await audit()).toEqual([]);
});

test('and plays on from the buttons that were posted then', async () => {
  const { done, press, ask, table, channels, say, alice, carol, mod } = await openSample(sample);
  const message = table(channels[0]);
  await done(alice.pressId(message, playing.buttons.Stand));
  await press(alice, 'Stand', message);
  expect(message.text).toMatch(/J♦ K♣.*lost 15 · balance 985.*\*\*carol\*\* bets 40/s);

  const privateMessage = await ask(mod, 'balance', {}, channels[0]);
  await done(mod.pressId(privateMessage, question.buttons.Confirm));
  expect(await say(carol, 'balance')).toContain('1,077');
  await press(mod, 'Confirm', await ask(mod, 'casino undo', {}, channels[0]));
  expect(await say(alice, 'balance')).toContain('1,500');
});

describe('the move from format 1', () => {
  const keys = new Keys(sample.server);
  const formatOf = async (db, { key, field }) => JSON.parse(await db.hget(key, field)).format;

  test("raises the marker at start, and a server's own format with its first change", async () => {
    const { db, done, table, channels, alice } = await openSample(sample);
    expect(await db.get('croupier:format')).toBe(String(FORMAT));
    await done(alice.pressId(table(channels[0]), playing.buttons.Stand));
    expect([await formatOf(db, keys.state()), await formatOf(db, keys.table(playing.channel))]).toEqual([
      FORMAT,
      FORMAT,
    ]);
  });

  test.each([
    [{ preset: 'vegas', decks: 2 }, 'in-turn'],
    [{ preset: 'classic' }, 'in-turn'],
    [{ preset: 'lux', pace: 'together' }, 'together'],
    [undefined, undefined],
  ])("keeps the pace of a server's own rules %o", (rules, pace) => {
    const read = (format) =>
      decode(keys.state().schema, JSON.stringify({ format, season: 0, settings: { rules } }), 'state');
    expect(read(1).settings.rules).toEqual(rules && { ...rules, pace });
    expect(read(2).settings.rules).toEqual(rules);
  });

  test('never lowers the marker', async () => {
    const { db, redis } = await openRoom();
    const connection = await connect({ url: redis.url, cluster: false });
    await db.set('croupier:format', FORMAT + 1);
    await raiseFormat(connection).finally(() => connection.disconnect());
    expect(await db.get('croupier:format')).toBe(String(FORMAT + 1));
  });

  test('keeps every field of a table', () => {
    const text = sample.keys[keys.main].value[keys.table(playing.channel).field];
    const renamed = text
      .replace('"format":1', `"format":${FORMAT}`)
      .replace('calledIn', 'repostedIn')
      .replaceAll('standing', 'autoStand');
    expect(decode(keys.table('').schema, text, 'the table')).toMatchObject(JSON.parse(renamed));
  });

  test('plays on where it was cut short, with a raised server and a table of the old format', async () => {
    const { db, stop, start, done, table, channels, alice } = await openSample(sample);
    await stop();
    const { key, field } = keys.table(playing.channel);
    await db.hset(key, field, sample.keys[key].value[field]);
    await db.hset(key, 'state', sample.keys[key].value.state.replace('"format":1', `"format":${FORMAT}`));
    await start();
    expect(await done(alice.pressId(table(channels[0]), playing.buttons.Stand))).toBeUndefined();
    expect(await formatOf(db, { key, field })).toBe(FORMAT);
  });

  test("fails the commit of an older process that read the server's state before it was raised", async () => {
    const { db, redis, say, dan } = await openSample(sample);
    await db.hset(keys.main, 'state', sample.keys[keys.main].value.state);
    const store = new Store(await connect({ url: redis.url, cluster: false }));
    onTestFinished(() => store.close());
    const older = new Transaction(store, keys);
    await older.load([keys.state()]);
    older.watch(keys.state());
    await say(dan, 'daily');
    expect(await older.commit('older')).toBe('conflict');
  });
});

describe('a sample of format 2', () => {
  const sample = sampleOf(2);
  const { playing, tournament, practice } = sample.messages;

  test("is raised to today's format by its first change", async () => {
    const { db, done, table, channels, alice } = await openSample(sample);
    const keys = new Keys(sample.server);
    await done(alice.pressId(table(channels[0]), playing.buttons.Stand));
    const stored = await db.hmget(keys.main, keys.state().field, keys.table(playing.channel).field);
    expect(stored.map((text) => JSON.parse(text).format)).toEqual([FORMAT, FORMAT]);
  });

  test('opens whole', async () => {
    const { audit, say, bob, carol, dan, eve, alice, mod } = await openSample(sample);
    expect(await audit()).toEqual([]);
    expect(await say(carol, 'balance')).toMatch(/1,075.*cookies 🍪/);
    expect(await say(eve, 'balance')).toContain('2,500');
    expect(await say(bob, 'daily')).toContain('already');
    expect(await say(dan, 'daily')).toMatch(/ban/i);
    expect(await say(eve, 'daily')).toContain('break');
    expect(await say(bob, 'leaderboard', { season: 1 })).toMatch(/dan.*7,777/);
    expect(await say(alice, 'review')).toContain('2 rounds');
    expect(await say(mod, 'casino log')).toMatch(/Spam.*paid 75/s);
  });

  test('plays on from the buttons that were posted then', async () => {
    const { done, ask, table, channels, alice, bob, carol } = await openSample(sample);
    const [atTable, inTournament] = channels.map((channel) => table(channel));
    await done(alice.pressId(atTable, playing.buttons.Stand));
    expect(atTable.text).toMatch(/5♥ 10♣.*(Win|Lose)/);
    for (const member of [bob, carol]) await done(member.pressId(inTournament, tournament.buttons.Stand));
    expect(inTournament.text).toContain('Round 1: dealer has');
    const drill = await ask(carol, 'balance', {}, channels[0]);
    await done(carol.pressId(drill, practice.buttons.Hit));
    expect(drill.text).toContain('streak 2');
  });
});
