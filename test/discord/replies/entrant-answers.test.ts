import { expect, test, vi } from 'vitest';
import { RequestBudget } from '../../../src/discord/replies/request-budget.js';
import { SECOND } from '../../../src/runtime/clock.js';
import { openEvent } from '../../casino/tournaments/event.js';
import { ManualClock } from '../../support/manual-clock.js';

/** Counts the edits and deletions of each member's private answers. */
function countRequests({ discord, entrants, privately }) {
  const owners = new Map(entrants.flatMap((member) => privately(member).map((message) => [message, member])));
  const requests = [];
  discord.onMessage((message, change) => {
    if (!message.ephemeral) return;
    if (change !== 'create') requests.push(owners.get(message));
    else
      owners.set(
        message,
        entrants.find((member) => message.visibleTo(member)),
      );
  });
  return (member) => requests.filter((each) => each === member).length;
}

/** Holds a press's commit until the press has been acknowledged. */
async function pressSlowly({ db, clock, done, message }, member, label) {
  await db.client('PAUSE', 3000, 'WRITE');
  const press = member.press(message(), label);
  await expect.poll(async () => db.info('clients')).toContain('blocked_clients:1');
  await clock.advance(2.1 * SECOND);
  await press.answered;
  await db.client('UNPAUSE');
  await done(press);
  return press;
}

test('in a small field, one answer stays under a message that need not move', async () => {
  const event = await openEvent({ entrants: 3, rounds: 6 });
  const first = event.message();
  for (let round = 0; round < 4; round++) await event.round('win', '100', '50', '50');
  for (const label of ['My place', 'My place', '250']) await event.tap(event.alice, label);
  expect(event.privately(event.alice).map(({ text }) => text)).toEqual([expect.stringContaining('You bet **250**')]);
  expect(first.deleted).toBe(false);
});

test("an entrant's Rules page closes at the start and when they have a move, and an onlooker's stays", async () => {
  const event = await openEvent({ entrants: 2, start: false });
  const { alice, bob, carol, mod } = event;
  async function openRules(member) {
    const page = await event.ask(member, 'rules');
    await event.settle();
    return page;
  }
  const [waiting, onlookers] = [await openRules(alice), await openRules(carol)];
  await event.tap(bob, 'Withdraw');
  await event.tap(bob, 'Enter');
  expect(waiting.deleted).toBe(false);
  await event.tap(mod, 'Start');
  await event.settle();
  expect(waiting.deleted).toBe(true);

  event.stack('2S TD 3H 9C 4C');
  const betting = await openRules(alice);
  await event.tap(bob, '50');
  await event.pass(2 * SECOND);
  expect(betting.deleted).toBe(false);
  await event.pass(13 * SECOND);
  expect(betting.deleted).toBe(true);

  await event.tap(alice, 'Stand');
  const finished = await openRules(alice);
  await event.tap(bob, 'Hit');
  await event.pass(2 * SECOND);
  expect([finished.deleted, onlookers.deleted]).toEqual([false, false]);
});

test('an entrant of a larger field costs at most one request a step, however often they press', async () => {
  const event = await openEvent({ entrants: 6 });
  const requestsOf = countRequests(event);
  event.stack('2S TD 3H 9C TC');
  for (const bet of ['50', '100', '500']) await event.tap(event.alice, bet);
  await event.step(null, ...Array(5).fill('50'));
  await event.step('Hit', ...Array(5).fill('Stand'));
  await event.step('Stand');
  // Three steps are over, and the fourth has begun with the round's result.
  expect([requestsOf(event.alice), requestsOf(event.bob)]).toEqual([4, 4]);
  expect(event.own(event.alice)).toContain('−500');
});

test('the public message moves down past the answers that had to stay', async () => {
  const event = await openEvent({ entrants: 6, rounds: 6 });
  const first = event.message();
  for (let round = 0; round < 4; round++) await event.round('win', '100', ...Array(5).fill('50'));
  expect([first.deleted, event.channel.posts.length]).toEqual([true, 1]);
  expect(event.message().text).toContain('Round 5 of 6');
});

test('a tournament is played to its podium though no private answer can be edited', async () => {
  const event = await openEvent({ entrants: 2, 'buy-in': '200', room: { expectErrors: true } });
  event.discord.intercept(({ name, params }) =>
    /(edit|delete)Reply/.test(name) && params.message_id === '@original' ? 10008 : undefined,
  );
  await event.aliceWins();
  expect([event.table().text, await event.balances()]).toEqual([
    expect.stringContaining('**alice** wins'),
    [1200, 800],
  ]);
});

test('a slow press needs no follow-up, and after a restart its secret stays off the public message', async () => {
  const event = await openEvent({ entrants: 2 });
  const press = await pressSlowly(event, event.alice, '500');
  expect([press.followUps, event.own(event.alice)]).toEqual([[], expect.stringContaining('You bet **500**')]);
  const shown = [];
  event.discord.onMessage(({ ephemeral, text }) => ephemeral || shown.push(text));
  await event.restart(SECOND);
  expect(shown).toEqual([expect.stringContaining('Round 1 of 3')]);
});

test('a stored token whose answer is the public message, as format 2 could leave, is never used', async () => {
  const event = await openEvent({ entrants: 2, start: false });
  const start = event.mod.press(event.message(), 'Start');
  await event.done(start);
  const [key, field] = [`croupier:{${event.guild.id}}:main`, `entrant:${event.channel.id}:${event.alice.id}`];
  const entrant = JSON.parse(await event.db.hget(key, field));
  await event.db.hset(key, field, JSON.stringify({ ...entrant, answer: { ...entrant.answer, token: start.token } }));
  const message = event.message();
  await event.restart(SECOND);
  expect(message.text).toContain('Round 1 of 3');
  await event.tap(event.alice, '50');
  expect(message.deleted).toBe(false);
});

test("a late press on a private answer doesn't make that the tournament's message", async () => {
  const event = await openEvent({ entrants: 2 });
  const press = event.alice.press(event.message(), 'My place');
  await event.done(press);
  const answer = event.privately(event.alice).at(-1);
  const seen = answer.snapshot();
  event.discord.intercept(({ name, params }) =>
    name === 'deleteReply' && params.token === press.token ? 10008 : undefined,
  );
  for (let round = 0; round < 3; round++) await event.round('win', '100', '50');
  expect(await event.tap(event.alice, /Quit/, seen)).toContain('is over');
  await event.pass(4 * SECOND);
  expect(event.channel.posts.map(({ text }) => text)).toEqual([expect.stringContaining('**alice** wins')]);
  expect(answer.text).not.toContain('wins the tournament');
});

test('the budget shrinks at the first rate limit, and grows back slowly', async () => {
  const clock = new ManualClock();
  const budget = new RequestBudget(clock);
  async function mostAtOnce() {
    let [running, most] = [0, 0];
    const work = async () => {
      most = Math.max(most, ++running);
      await new Promise(setImmediate);
      running--;
    };
    await Promise.all(Array.from({ length: 40 }, () => budget.spend(work)));
    return most;
  }
  expect(await mostAtOnce()).toBe(32);
  budget.shrink();
  expect(await mostAtOnce()).toBe(4);
  clock.jump(30 * SECOND);
  expect(await mostAtOnce()).toBe(8);
  clock.jump(90 * SECOND);
  expect(await mostAtOnce()).toBe(32);
});

test("a 429 for one entrant's answer shrinks it", async () => {
  const event = await openEvent({ entrants: 2 });
  const shrink = vi.spyOn(RequestBudget.prototype, 'shrink');
  event.discord.failNext('deleteReply', { retryAfter: 0.01 });
  await event.tap(event.alice, '50');
  expect(shrink).toHaveBeenCalledOnce();
});
