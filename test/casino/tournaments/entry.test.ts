import { expect, test } from 'vitest';
import { DAY, MINUTE } from '../../../src/runtime/clock.js';
import { openRoom } from '../../support/room.js';
import { openEvent } from './event.js';

test('a member opens a free one, and only a moderator more than that', async () => {
  const room = await openRoom();
  const { alice, bob, mod } = room;
  expect(await room.run(alice, 'tournament', { prize: '5' })).toContain('Only a moderator can add a prize');
  expect(await room.run(alice, 'tournament', { 'starts-in': 11 })).toContain('more than 10 minutes');
  expect(await room.run(alice, 'tournament', { 'buy-in': 'lots' })).toContain('not an amount');
  await room.run(bob, 'blackjack', { bet: '50' });
  expect(await room.run(alice, 'tournament')).toContain('Someone has a bet');
  await room.run(mod, 'tournament');
  expect(room.table().enabled).toEqual(['Enter', 'Withdraw', 'Start']);
  expect(await room.run(mod, 'tournament')).toContain('already has a tournament');

  const other = room.guild.addChannel();
  await room.run(alice, 'tournament', {}, other);
  const invitation = room.table(other);
  expect(await room.press(alice, 'Start', invitation)).toContain('at least two');
  for (const member of [alice, bob]) await room.press(member, 'Enter', invitation);
  expect(await room.press(bob, 'Start', invitation)).toContain('Only its opener or a moderator');
  await room.press(alice, 'Start', invitation);
  expect(invitation.text).toContain('Round 1 of 10');
});

test('a buy-in must be there to enter, and costs nothing on withdrawing or if too few enter', async () => {
  const event = await openEvent({ entrants: 2, start: false, 'buy-in': '300', prize: '1k' });
  const { alice, carol, mod } = event;
  await event.pass(1000);
  expect(await event.tap(alice, 'Enter')).toContain('with 300 chips in your balance');
  expect(await event.balances()).toEqual([1000, 1000]);
  await event.run(mod, 'casino set', { user: carol, amount: '299' });
  expect(await event.tap(carol, 'Enter')).toContain('takes 300');
  expect(await event.tap(alice, 'Withdraw')).toBe('You have withdrawn.');
  expect(await event.balances()).toEqual([1000, 1000]);
  expect(await event.audit()).toEqual([]);

  await event.pass(2 * MINUTE);
  expect(event.message().text).toContain('at least two entrants');
  expect([await event.balances(), await event.leftBehind()]).toEqual([[1000, 1000], []]);
});

test('the table plays on until the start, then finishes its round and closes', async () => {
  const event = await openEvent({ start: false });
  const table = await event.deal('TS TD TH 9C');
  await event.tap(event.mod, 'Start');
  await event.press(event.alice, 'Stand', table);
  await event.pass(5000);
  expect([table.enabled, await event.balance(event.alice)]).toEqual([['Find a seat'], 1100]);
  expect(await event.run(event.bob, 'blackjack')).toMatch(/thread/i);
});

test('the entrants of a scheduled one are called once, and its message comes down to them', async () => {
  const event = await openEvent({ entrants: 80, start: false, 'starts-in': 24 * 60 });
  await event.restart(DAY);
  await event.restart();
  const pinged = event.channel.posts.flatMap((post) => post.pinged);
  expect(pinged).toEqual(event.entrants.map(({ id }) => id));
  expect(event.channel.posts.map(({ text }) => text.includes('Round 1 of 3'))).toEqual([false, false, true]);
});
