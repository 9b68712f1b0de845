import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { openCasino } from '../../../src/casino/casino.js';
import { pointsForChallenge } from '../../../src/casino/points/weights.js';
import { DAY, HOUR, MINUTE } from '../../../src/runtime/clock.js';
import { Tasks } from '../../../src/runtime/tasks.js';
import { Keys } from '../../../src/store/keys.js';
import { member, refusalOf } from '../../support/casino.js';
import { contents } from '../../support/stored.js';
import { NOON, openChallenge } from './taking.js';

const pointsOf = ({ store, server }, { player }) => store.score(new Keys(server).key('byPoints'), player);

describe("a day's hands", () => {
  test('are the same for all who ask at once, in two processes', async () => {
    const floor = await openChallenge();
    const { store, clock, shuffler, casino, by } = floor;
    const other = openCasino(store, clock, shuffler, casino.advice.advisor, new Tasks(() => {}));
    const asks = Array.from({ length: 200 }, (_, index) => [casino, other][index % 2].challenge.open(by(member('m'))));
    const [{ cards, dealer }] = (await floor.look(floor.alice).then(floor.sheet)).hands;
    for (const { next } of await Promise.all(asks)) expect(next).toMatchObject({ cards, dealer });
  });

  test("keep the day's rules when the server's change, and take the new ones next day", async () => {
    const floor = await openChallenge();
    const first = await floor.look(floor.alice);
    await floor.configure({ rules: { preset: 'european' } });
    expect(await floor.look(floor.bob)).toEqual(first);
    await floor.skip(DAY);
    expect(await floor.look(floor.bob)).toMatchObject({ day: first.day + 1, preset: 'european' });
  });

  test('are shown one at a time, with nothing that tells the best move', async () => {
    const floor = await openChallenge();
    const { next } = await floor.take(floor.alice, 'y');
    const { cards, dealer, costs } = (await floor.sheet()).hands[1];
    const moves = ['hit', 'stand', 'double', 'split', 'surrender'].filter((move) => costs.flat().includes(move));
    expect(next).toEqual({ cards, dealer, moves });
  });

  test('come no sooner and never twice when the zone changes, and the streak goes on', async () => {
    const floor = await openChallenge({ startsAt: NOON - HOUR });
    const { alice } = floor;
    await floor.configure({ zone: 'Pacific/Pago_Pago' });
    const { day, endsAt } = await floor.take(alice);
    // It is already the next date there, and by the day's end it is the date after that.
    await floor.configure({ zone: 'Pacific/Kiritimati' });
    expect(await floor.look(alice)).toMatchObject({ day, endsAt, result: { right: 10 } });
    await floor.skip(endsAt - floor.clock.now());
    expect((await floor.casino.challenge.yesterdaysBest(floor.server)).right).toBe(10);
    expect(await floor.take(alice)).toMatchObject({ day: day + 2, result: { streak: 2 } });

    await floor.configure({ zone: 'Pacific/Pago_Pago' });
    await floor.skip(DAY);
    expect(await floor.look(alice)).toMatchObject({ day: day + 2, result: { streak: 2 } });
    await floor.skip(DAY);
    expect(await floor.take(alice)).toMatchObject({ day: day + 3, result: { streak: 3 } });
  });
});

describe('an attempt', () => {
  test('is scored by best moves, then by the least given away', async () => {
    const floor = await openChallenge();
    const { alice, bob, carol, mod } = floor;
    const { verdict, result } = await floor.take(alice, 'nyyyyyyyyn');
    const { hands } = await floor.sheet();
    const [[best], [move, cost]] = hands[9].costs;
    expect(verdict).toMatchObject({ cards: hands[9].cards, best, move, cost });
    const points = pointsForChallenge(8);
    expect(result).toEqual({ right: 8, cost: hands[0].costs[1][1] + cost, streak: 1, points, place: 1, takers: 1 });
    expect(await pointsOf(floor, alice)).toBe(points);

    await floor.take(bob, 'yyyyyyyynn');
    await floor.take(carol, 'wyyyyyyyyy');
    await floor.take(mod, 'yyyyyyyynn');
    const places = await Promise.all([carol, bob, mod, alice].map(async (who) => (await floor.look(who)).result.place));
    expect(places).toEqual([1, 2, 2, 4]);
  });

  test('takes one answer for each hand, however the presses come', async () => {
    const floor = await openChallenge();
    const { alice } = floor;
    await floor.take(alice, 'yyyyyyyy');
    const sheet = await floor.sheet();
    const answer = (hand, move) => floor.answer(alice, sheet, hand, move);
    for (const [hand, move] of [
      [7, 'hit'],
      [9, 'hit'],
      [8, 'insure'],
    ]) {
      expect((await answer(hand, move)).results).toHaveLength(8);
    }
    await Promise.all([answer(8), answer(9, sheet.hands[9].costs[1][0]), answer(9)]);
    expect((await floor.look(alice)).result.right).toBe(9);
    expect(await pointsOf(floor, alice)).toBe(pointsForChallenge(9));
    expect(await refusalOf(floor.answer(alice, { ...sheet, day: sheet.day + 1 }, 0))).toEqual({
      code: 'challenge-over',
    });
  });

  test('may be finished just after midnight, but not begun, nor taken up hours later', async () => {
    const floor = await openChallenge({ startsAt: NOON + 12 * HOUR - MINUTE });
    const { alice, bob, carol } = floor;
    const { day } = await floor.take(alice, 'yyyyyyyyy');
    await floor.take(bob, 'y');
    const sheet = await floor.sheet();
    const answer = (who, hand) => floor.answer(who, sheet, hand);
    await floor.skip(2 * MINUTE);
    expect((await floor.look(carol)).day).toBe(day + 1);
    expect((await answer(alice, 9)).result).toMatchObject({ right: 10, streak: 1 });
    expect((await refusalOf(answer(carol, 0))).code).toBe('challenge-over');
    await floor.skip(HOUR);
    expect((await refusalOf(answer(bob, 1))).code).toBe('challenge-over');
    expect((await floor.take(alice)).result).toMatchObject({ streak: 2, takers: 1 });
  });

  test('sends its misses to practice, under the rules of its day', async () => {
    const floor = await openChallenge();
    const { casino, by, alice } = floor;
    await floor.take(alice, 'ynyyyyyyyn');
    const { hands } = await floor.sheet();
    await floor.configure({ rules: { preset: 'european' } });
    let drill = await casino.coach.practice.start(by(alice));
    for (const { cards, dealer, costs } of [hands[1], hands[9]]) {
      expect(drill).toMatchObject({ question: { cards, dealer }, preset: 'classic', source: 'missed-here' });
      drill = await casino.coach.practice.answer(by(alice), drill.turn, costs[0][0]);
      expect(drill.verdict.right).toBe(true);
    }
    expect(drill.source).toBe('basics');
  });

  test('is refused during a ban or a break, and so is sharing', async () => {
    const floor = await openChallenge();
    const { casino, by, alice, bob, mod } = floor;
    const { day } = await floor.take(alice, 'y');
    await floor.take(bob);
    await floor.done(casino.exclusions.ban(by(mod), alice));
    await floor.confirmed(bob, (request) => casino.exclusions.askForBreak(request, 'week'));
    const tries = [
      () => floor.look(alice),
      async () => floor.answer(alice, await floor.sheet(), 1),
      () => floor.look(bob),
      () => casino.challenge.finished(by(bob), day),
    ];
    const codes = await Promise.all(tries.map(async (each) => (await refusalOf(each())).code));
    expect(codes).toEqual(['banned', 'banned', 'on-break', 'on-break']);
  });

  test('is erased with its member, who gets no second one that day', async () => {
    const floor = await openChallenge();
    const { alice } = floor;
    await floor.take(alice, 'nyyyyyyyyy');
    await floor.forget(alice);
    expect(JSON.stringify(await contents(floor.db))).not.toMatch(new RegExp(`${alice.id}|alice`));
    expect(await refusalOf(floor.look(alice))).toEqual({ code: 'challenge-taken', time: { time: NOON + 12 * HOUR } });
    await floor.skip(DAY);
    expect((await floor.take(alice)).result.streak).toBe(1);
  });
});

test('streaks, accuracy and badges build up, and each badge comes once', async () => {
  const floor = await openChallenge();
  const earned = [];
  const streaks = [];
  for (const [plan, daysLater] of [
    ['nyyyyyyyyy', 1],
    ['yyyyyyyyyy', 1],
    ['yyyyyyyyyy', 2],
    ['ynyyyyyyyn', 0],
  ]) {
    const { badges, result } = await floor.take(floor.alice, plan);
    earned.push(badges);
    streaks.push(result.streak);
    await floor.skip(daysLater * DAY);
  }
  expect(streaks).toEqual([1, 2, 3, 1]);
  expect(earned).toEqual([['strong-finish'], ['perfect-ten'], [], ['unbroken']]);
  expect((await floor.look(floor.alice)).badges).toEqual([]);
  const { record } = await floor.keepsakes(floor.alice);
  expect(record).toMatchObject({ answered: 40, right: 37, days: { best: 3 }, run: { best: 30 } });
});

test("yesterday's best names who shares it, leaves out the banned, and lasts one day", async () => {
  const floor = await openChallenge();
  const { casino, server, by, alice, bob, carol, mod } = floor;
  const best = () => casino.challenge.yesterdaysBest(server);
  await floor.take(alice);
  for (const who of [bob, carol]) await floor.take(who, 'yyyyyyyyyn');
  await floor.take(mod, 'nyyyyyyyyy');
  expect(await best()).toBeUndefined();
  await floor.skip(DAY);
  expect(await best()).toEqual({ right: 10, members: [{ player: alice.id, name: 'alice' }], tied: 1 });
  await floor.take(bob, 'nnnnnnnnnn');
  await floor.done(casino.exclusions.ban(by(mod), alice));
  expect(await best()).toMatchObject({ right: 9, members: [{ name: 'carol' }, { name: 'bob' }], tied: 2 });
  await floor.skip(DAY);
  expect(await best()).toMatchObject({ right: 0, members: [{ name: 'bob' }], tied: 1 });
  await floor.skip(DAY);
  expect(await best()).toBeUndefined();
});

describe('a backup', () => {
  test('has neither hands nor answers, and its restore changes no hand and takes back no answer', async () => {
    const floor = await openChallenge();
    const { alice, bob, carol } = floor;
    await floor.take(alice, 'yy');
    const [file, sheet] = [await floor.backUp(), await floor.sheet()];
    const saved = gunzipSync(readFileSync(file.path)).toString();
    expect(saved).toContain('endsAt');
    expect(saved).not.toMatch(/costs|\bmove\b|dealer\W+\w\w\W/);

    await floor.take(alice, 'nn');
    await floor.take(bob);
    await floor.take(carol, 'y');
    await floor.forget(carol);
    await floor.restore(file);
    expect(await floor.sheet()).toEqual(sheet);
    expect((await floor.look(alice)).results).toEqual([true, true, false, false]);
    expect((await floor.look(bob)).result).toMatchObject({ right: 10, place: 1, takers: 1 });
    expect((await floor.keepsakes(bob)).badges).toContain('perfect-ten');
    expect((await refusalOf(floor.look(carol))).code).toBe('challenge-taken');
  });

  test('whose restore keeps a finished attempt keeps its points and rank too, and counts them once', async () => {
    const floor = await openChallenge();
    const { db, server, alice, bob, carol } = floor;
    await floor.take(alice);
    await floor.take(bob, 'yyyyy');
    const file = await floor.backUp();
    await floor.take(bob, 'yyyyn');
    await floor.take(carol, 'yyyyyyyynn');
    for (let times = 0; times < 2; times++) await floor.restore(file);
    const pointsOf = ({ id }) => db.zscore(`croupier:{${server}}:points-ranking`, id).then(Number);
    expect(await Promise.all([alice, bob, carol].map(pointsOf))).toEqual([30, 21, 14]);
    expect((await floor.look(carol)).result).toMatchObject({ points: 14, place: 3, takers: 3 });
  });

  test('restored into an empty Redis keeps records and badges, and an attempt goes on with new hands', async () => {
    const floor = await openChallenge();
    const { alice, bob } = floor;
    await floor.take(alice, 'yyn');
    const lost = await floor.sheet();
    await floor.take(bob);
    const [file, keepsakes] = [await floor.backUp(), await floor.keepsakes(bob)];
    for (const answer of keepsakes.record.attempt.answers) delete answer.move;
    await floor.db.flushdb();
    await floor.restore(file);
    expect(await floor.keepsakes(bob)).toEqual(keepsakes);
    // The button was for a hand that is gone, so it answers nothing.
    expect((await floor.answer(alice, lost, 3)).results).toHaveLength(3);
    expect((await floor.take(alice, 'yyyyyyy')).result).toMatchObject({ right: 9, place: 2, takers: 2 });
  });
});

test('a reset of everyone and its undo leave the challenge and the badges alone', async () => {
  const floor = await openChallenge();
  const { casino, alice, mod } = floor;
  const { result } = await floor.take(alice);
  const before = await floor.keepsakes(alice);
  for (const ask of [
    (request) => casino.moderation.askToResetAll(request),
    (request) => casino.moderation.askToUndo(request),
  ]) {
    await floor.confirmed(mod, ask);
    expect(await floor.keepsakes(alice)).toEqual(before);
    expect((await floor.look(alice)).result).toEqual(result);
  }
});
