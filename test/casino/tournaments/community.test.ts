import { expect, test } from 'vitest';
import { DAY, MINUTE, SECOND } from '../../../src/runtime/clock.js';
import { confirmed, importRows, keyOf, keysHolding, rowsOf } from '../../support/economy.js';
import { openEvent } from './event.js';

const STAKES = { entrants: 2, 'buy-in': '200', prize: '100' };

test("a season's end counts the buy-ins, and the result reaches lifetime statistics alone", async () => {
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

  await event.aliceWins(2);
  await event.pass(2 * MINUTE);
  expect(await event.balances()).toEqual([1000, 1000]);
  expect(await event.db.keys(keyOf(event, 'season:0:*'))).toEqual([]);
  expect(await event.run(alice, 'stats')).toContain('Tournaments: 1 played, 1 won');
});

test.each([
  ["a season's end", 'casino seasons', { end: true }],
  ['a reset of everyone', 'casino reset-all', {}],
])("a member's tournament carries no chips past %s", async (_, command, options) => {
  const event = await openEvent({ entrants: 0, start: false, 'buy-in': '1000', 'starts-in': 10 });
  await event.tap(event.alice, 'Enter');
  await confirmed(event, event.mod, command, options);
  await event.tap(event.bob, 'Enter');
  expect(await event.balance(event.bob)).toBe(1000);
  expect(await event.storedFields()).not.toContainEqual(expect.stringContaining(event.bob.id));
});

test.each([[{ 'buy-in': '0' }], [{ 'buy-in': '200', 'starts-in': 11 }]])(
  'a free tournament, or one that only a moderator can schedule, takes entries after a reset: %o',
  async (terms) => {
    const event = await openEvent({ entrants: 1, start: false, ...terms });
    await confirmed(event, event.mod, 'casino reset-all');
    await event.tap(event.bob, 'Enter');
    expect(await event.storedFields()).toContainEqual(expect.stringContaining(event.bob.id));
  },
);

test('an import leaves the buy-ins at stake, and the prize is paid on top', async () => {
  const event = await openEvent(STAKES);
  await importRows(event, [
    [event.alice, 5000],
    [event.bob, 0],
  ]);
  expect([await event.balances(), await event.audit()]).toEqual([[5000, 0], []]);
  await event.aliceWins();
  expect(await event.balances()).toEqual([5500, 0]);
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

test("one entrant's damaged ban stops nobody else", async () => {
  const event = await openEvent({ ...STAKES, start: false });
  await event.db.hset(keyOf(event, 'exclusions'), event.alice.id, '{"half');
  await event.tap(event.mod, 'Start');
  expect(await event.tap(event.bob, '50')).toContain('You bet');
  await event.db.del(keyOf(event, 'exclusions'));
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
  expect(await keysHolding(event.db, event.mod.id)).toEqual([]);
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
