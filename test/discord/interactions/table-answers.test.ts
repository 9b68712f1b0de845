import { expect, test } from 'vitest';
import { FloodGate } from '../../../src/discord/interactions/flood.js';
import { SECOND } from '../../../src/runtime/clock.js';
import { configure } from '../../support/economy.js';
import { choose, openRoom } from '../../support/room.js';

const FOR_ONE = 'TS 9D TH 8C';
const FOR_TWO = 'TS TD 9D TH TC 8C';

async function openWithAsking() {
  const room = await openRoom();
  async function ask(member, label) {
    const answer = await choose(member, room.table(), label).reply();
    await room.settle();
    return answer;
  }
  return { ...room, ask };
}

test("Rules tells of the table's clock, and closes when a friend deals", async () => {
  const { run, press, ask, pass, stack, alice, bob } = await openWithAsking();
  stack(FOR_TWO);
  await run(alice, 'blackjack');
  expect((await ask(alice, 'Rules')).text).not.toContain('table above');
  await press(bob, 'Join');
  const rules = await ask(bob, 'Rules');
  await press(alice, 'Deal');
  expect([rules.deleted, rules.text]).toEqual([false, expect.stringContaining('The table above deals')]);
  await pass(20 * SECOND);
  expect(rules.deleted).toBe(true);
  expect((await ask(bob, 'Rules')).text).toContain("It's your turn");
});

test("a lesson's Hit and Stand give way to a real hand, and an onlooker's lesson stays", async () => {
  const { run, press, ask, done, pass, stack, channel, alice, bob, carol } = await openWithAsking();
  stack(FOR_TWO);
  await run(alice, 'blackjack');
  await press(bob, 'Join');
  const presses = [
    bob.press(await ask(bob, 'Rules'), 'Practise'),
    alice.run(channel, 'challenge'),
    carol.run(channel, 'practice'),
  ];
  for (const each of presses) await done(each);
  const lessons = presses.map(({ original }) => original);
  await ask(bob, 'Rules');
  expect(lessons.map(({ deleted }) => deleted)).toEqual([false, false, false]);
  await pass(20 * SECOND);
  expect(lessons.map(({ deleted }) => deleted)).toEqual([true, true, false]);
});

test('"Your cards come when this one is over" goes when they come', async () => {
  const { deal, press, ask, pass, stack, alice, bob } = await openWithAsking();
  await deal(FOR_ONE);
  stack(FOR_TWO);
  await press(bob, 'Join');
  const refusal = await ask(bob, 'Hit');
  for (const label of ['Stand', 'Same bet']) await press(alice, label);
  expect(refusal.deleted).toBe(false);
  await pass(20 * SECOND);
  expect(refusal.deleted).toBe(true);
});

test('a hint goes with its hand, even after a restart', async () => {
  const { deal, press, ask, restart, alice } = await openWithAsking();
  await deal(FOR_ONE);
  const hint = await ask(alice, 'Hint');
  await restart();
  expect(hint.deleted).toBe(false);
  await press(alice, 'Stand');
  expect(hint.deleted).toBe(true);
});

test('a press that comes too late still has the table wait for its player', async () => {
  const { deal, press, pass, alice, bob } = await openRoom();
  const table = await deal(FOR_TWO, [
    [alice, 10],
    [bob, 10],
  ]);
  const seen = table.snapshot();
  await press(alice, 'Stand');
  await pass(30 * SECOND);
  expect(await press(bob, 'Stand', seen)).toContain('That round is over');
  await press(alice, 'Same bet');
  expect(table.text).toContain('20 seconds to bet');
});

test('a bet at a table that may not move is said to be placed', async () => {
  const { run, alice, bob } = await openRoom();
  for (let posts = 0; posts < 3; posts++) await run(alice, 'blackjack');
  expect(await run(bob, 'blackjack', { bet: 'all' })).toMatch(/Your bet of 1,000 is placed.*stays where it is/s);
});

test('/daily gives a member who is broke one time to come back at', async () => {
  const room = await openRoom();
  const { run, alice, mod } = room;
  await configure(room, { 'daily-chips': '5' });
  const answers = [];
  for (let claims = 0; claims < 2; claims++) {
    await run(mod, 'casino set', { user: alice, amount: '0' });
    answers.push(await run(alice, 'daily'));
  }
  expect(answers.map((answer) => answer.match(/<t:/g).length)).toEqual([1, 1]);
  expect(answers[1]).toMatch(/already had.*will have chips for you/s);
});

test.each([
  [340, [false, false, false]],
  [200, [false, true, false]],
])('of three taps %i ms apart, only one that follows a tap that counted is ignored', (apart, ignored) => {
  const gate = new FloodGate(30);
  expect([0, 1, 2].map((tap) => gate.isSecondTap('alice', tap * apart))).toEqual(ignored);
});
