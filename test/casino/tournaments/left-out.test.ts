import { expect, test } from 'vitest';
import { confirmed, keysHolding } from '../../support/economy.js';
import { openEvent } from './event.js';

test('the message says who lacked the buy-in, until they are forgotten, and nothing of a break', async () => {
  const event = await openEvent({ entrants: 4, start: false, 'buy-in': '500' });
  const { run, tap, message, mod, carol, entrants, db } = event;
  await run(mod, 'casino set', { user: carol, amount: '499' });
  await confirmed(event, entrants[3], 'break', { duration: 'day' });
  await tap(mod, 'Start');
  expect(message().text).toContain('Left out for lack of the buy-in: **carol**');
  expect(message().text).not.toContain('entrant3');
  await confirmed(event, carol, 'forget-me');
  expect(await keysHolding(db, carol.id)).toEqual([]);
  await event.round('win', '100', '50');
  expect(message().text).not.toContain('Left out');
  await event.aliceWins(2);
  expect(event.table().text).toContain('Left out for lack of the buy-in: 1 player');
});

test('so does that of a tournament which this leaves with too few', async () => {
  const { run, tap, table, mod, bob } = await openEvent({ entrants: 2, start: false, 'buy-in': '500' });
  await run(mod, 'casino set', { user: bob, amount: '0' });
  await tap(mod, 'Start');
  expect(table().text).toMatch(/at least two entrants.*Left out for lack of the buy-in: \*\*bob/s);
});
