import { expect, test } from 'vitest';
import { DAY, MINUTE, SECOND } from '../../../src/runtime/clock.js';
import { confirmed, importRows, keyOf, keysHolding, named, rowsOf } from '../../support/economy.js';
import { openEvent } from './event.js';

const STAKES = { entrants: 2, 'buy-in': '200', prize: '100' };

test("a season's end counts the buy-ins, and cancels the tournament", async () => {
  const event = await openEvent(STAKES);
  const { alice, bob, mod } = event;
  await event.round('win', '100', '50');
  await event.run(mod, 'casino seasons', { channel: event.guild.addChannel() });
  await confirmed(event, mod, 'casino seasons', { end: true });
  expect(rowsOf(await event.run(bob, 'leaderboard', { season: 1 }))).toEqual([
    expect.stringContaining('1,000'),
    expect.stringContaining('1,000'),
  ]);
  expect(await event.run(alice, 'forget-me')).toContain('tournament');
  await event.restart();
  expect(await event.audit()).toEqual([]);

  await event.step('100', '50');
  expect(event.message().text).toContain('balances started again');
  await event.pass(2 * MINUTE);
  expect(await event.balances()).toEqual([1000, 1000]);
  expect(await event.db.keys(keyOf(event, 'season:0:*'))).toEqual([]);
});

test('the opening and the pot are in the log and its channel, without a forgotten entrant', async () => {
  const event = await openEvent({ entrants: 2 });
  const { alice, bob, mod } = event;
  const copies = event.guild.addChannel();
  await event.aliceWins();
  await event.run(mod, 'casino settings', { 'log-channel': copies });
  await event.run(mod, 'tournament', { rounds: 3, 'buy-in': '200', prize: '1000000' });
  await event.step('Enter', 'Enter');
  await event.tap(mod, 'Start');
  await event.aliceWins();
  const opened = `${named(mod)} opened a tournament in <#${event.channel.id}>, with a buy-in of 200 and a prize of 1,000,000`;
  const paid = `Buy-in: 200 · From the house: 1,000,000 · Paid: ${named(alice)} **1,000,400**, `;
  expect(copies.posts.slice(1).map(({ text }) => text)).toEqual([
    expect.stringContaining(opened),
    expect.stringContaining(`${paid}${named(bob)} **0**\n`),
  ]);
  await confirmed(event, bob, 'forget-me');
  const log = await event.run(mod, 'casino log');
  expect(log).toContain(opened);
  expect(log).toContain(`${paid}a forgotten member **0**`);
});

test('an entrant who has left the server wins nothing', async () => {
  const event = await openEvent(STAKES);
  for (let round = 0; round < 2; round++) await event.round('win', '100', '50');
  event.stack('TS TD TH 9C');
  await event.step('100', '50');
  await event.step('Stand');
  event.alice.leave();
  await event.step(null, 'Stand');
  await event.pass(4 * SECOND);
  expect(event.table().text).toContain('**bob** wins');
  expect(await event.balance(event.bob)).toBe(1300);
});

test('a scheduled end of the season waits for the pot, and then comes', async () => {
  const event = await openEvent({ ...STAKES, start: false, 'starts-in': 7 * 24 * 60, seconds: 60 });
  await confirmed(event, event.mod, 'casino seasons', { length: 'weekly', channel: event.guild.addChannel() });
  await event.restart(7 * DAY - SECOND);
  await event.tap(event.mod, 'Start');
  await event.pass(20 * SECOND);
  await event.aliceWins();
  await event.pass(MINUTE);
  expect(rowsOf(await event.run(event.bob, 'leaderboard', { season: 1 }))[0]).toContain('1,300');
  expect(await event.balances()).toEqual([1000, 1000]);
});

test.each([[{ 'buy-in': '0' }], [{ 'buy-in': '200', 'starts-in': 11 }]])(
  'a tournament takes entries after a reset: %o',
  async (terms) => {
    const event = await openEvent({ entrants: 1, start: false, ...terms });
    await confirmed(event, event.mod, 'casino reset-all');
    await event.tap(event.bob, 'Enter');
    expect(await event.storedFields()).toContainEqual(expect.stringContaining(event.bob.id));
  },
);

test('an import of all the entrants replaces their buy-ins too, and its undo brings those back', async () => {
  const event = await openEvent(STAKES);
  await importRows(event, [
    [event.alice, 5000],
    [event.bob, 0],
  ]);
  expect([await event.balances(), await event.audit()]).toEqual([[5000, 0], []]);
  await event.aliceWins();
  expect(await event.balances()).toEqual([5000, 0]);
  await confirmed(event, event.mod, 'casino undo');
  expect(await event.balances()).toEqual([1000, 1000]);
});

test('undoing the import that opened a wallet keeps it for the prize of a free tournament', async () => {
  const event = await openEvent({ entrants: 0, start: false, prize: '100' });
  event.entrants.push(event.alice, event.bob);
  await importRows(event, [[event.alice, 5000]]);
  await event.step('Enter', 'Enter');
  await event.tap(event.mod, 'Start');
  await confirmed(event, event.mod, 'casino undo');
  await event.aliceWins();
  expect(await event.balances()).toEqual([1100, 1000]);
});

const EXCLUSIONS = [
  ['a ban', (event) => event.run(event.mod, 'casino ban', { user: event.alice })],
  ['a break', (event) => confirmed(event, event.alice, 'break', { duration: 'week' })],
];

test.each(EXCLUSIONS)('%s before the start undoes the entry', async (_, exclude) => {
  const event = await openEvent({ ...STAKES, entrants: 3, start: false, 'starts-in': 24 * 60 });
  await exclude(event);
  await event.restart(DAY);
  expect([await event.balances(), await event.audit()]).toEqual([[1000, 800, 800], []]);
  expect((await event.storedFields()).filter((field) => field.includes(event.alice.id))).toEqual([]);
  for (let round = 0; round < 3; round++) await event.round('win', null, '100', '50');
  expect(await event.balances()).toEqual([1000, 1300, 800]);
});

test('a ban that leaves one entrant cancels the tournament, and pays each back once', async () => {
  const event = await openEvent({ ...STAKES, start: false });
  await event.run(event.mod, 'casino ban', { user: event.alice });
  await event.pass(2 * MINUTE);
  expect([await event.balances(), await event.leftBehind()]).toEqual([[1000, 1000], []]);
});

test("one entrant's damaged ban keeps them out, and stops nobody else", async () => {
  const event = await openEvent({ ...STAKES, entrants: 3, start: false });
  await event.db.hset(keyOf(event, 'exclusions'), event.alice.id, '{"half');
  await event.tap(event.mod, 'Start');
  expect(await event.tap(event.bob, '50')).toContain('You bet');
  await event.db.del(keyOf(event, 'exclusions'));
  expect(await event.balances()).toEqual([1000, 800, 800]);
});

test.each(EXCLUSIONS)('after %s an entrant cannot play the hands that are dealt to them', async (_, exclude) => {
  const event = await openEvent(STAKES);
  await exclude(event);
  event.stack('6S TD 5H 9C');
  await event.step(null, '50');
  await event.pass(15 * SECOND);
  expect(await event.tap(event.alice, 'Double')).toContain(await event.run(event.alice, 'daily'));
});

test('the opener of a tournament is forgotten, and it goes on', async () => {
  const event = await openEvent({ entrants: 2, start: false });
  await confirmed(event, event.mod, 'forget-me');
  // What a moderator did stays in the log.
  expect(await keysHolding(event.db, event.mod.id)).toEqual([`croupier:{${event.guild.id}}:log`]);
  await event.pass(2 * MINUTE);
  expect(await event.tap(event.alice, '50')).toContain('You bet');
});

test('nothing but the records of rounds is left of a forgotten member who has done everything', async () => {
  const event = await openEvent(STAKES);
  const { run, alice, bob, mod } = event;
  await event.aliceWins();
  await run(mod, 'casino settings', { payments: true });
  await run(alice, 'pay', { user: bob, amount: '5' });
  await run(bob, 'pay', { user: alice, amount: '5' });
  await run(alice, 'daily');
  await run(alice, 'practice');
  await confirmed(event, mod, 'casino seasons', { end: true });
  await importRows(event, [[alice, 5000]]);
  await run(mod, 'casino reset', { user: alice });
  await confirmed(event, mod, 'casino reset-all');
  await confirmed(event, alice, 'forget-me');
  expect((await keysHolding(event.db, alice.id)).filter((key) => !key.includes(':round:'))).toEqual([]);
  expect(await keysHolding(event.db, 'alice')).toEqual([]);
});
