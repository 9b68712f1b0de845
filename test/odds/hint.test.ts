import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { deal, play } from '../../src/engine/play.js';
import { isOver } from '../../src/engine/round.js';
import { PRESETS } from '../../src/engine/rules.js';
import { shuffledShoe } from '../../src/engine/shuffle.js';
import { viewRound } from '../../src/engine/view.js';
import { hintFor } from '../../src/odds/hint.js';
import { after, cardsOf, dealt, inPlay, PLAYER, STAKE, viewOf, worthOf } from './brute-force.js';

const ONE_DECK = {
  classic: { ...PRESETS.classic, decks: 1 },
  vegas: { ...PRESETS.vegas, decks: 1 },
  european: { ...PRESETS.european, decks: 1 },
  '6:5': { ...PRESETS.lux, decks: 1, blackjackPays: '6:5' },
  '6:5, no hole card': { ...PRESETS.lux, decks: 1, blackjackPays: '6:5', holeCard: false, dealerHitsSoft17: true },
};

function expectBruteForce(worlds) {
  const view = viewOf(worlds);
  const hint = hintFor(view, PLAYER);
  expect(hint.map(({ move }) => move).sort()).toEqual(view.seats[1].moves.toSorted());
  for (const { move, expected } of hint) expect(expected, move).toBeCloseTo(worthOf(worlds, move), 9);
}

describe.each(Object.entries(ONE_DECK))('a hint agrees with brute force under %s', (_, rules) => {
  test.each([
    ['T6', 'T', 'AA2456TTTT9'],
    ['65', 'T', 'AA35TTTT89'],
    ['A6', '6', 'AA45TTTT79'],
    ['54', 'A', 'A2668TTTT9'],
    ['AT', 'A', 'A2668TTTT9'],
    ['T9', 'A', 'TTTTTT95'],
  ])('%s against %s with %s unseen', (hand, openCard, unseen) => {
    let worlds = inPlay(dealt(rules, hand, openCard, unseen));
    expectBruteForce(worlds);
    if (openCard === 'A') worlds = inPlay(after(worlds, 'decline'));
    if (openCard === 'A' && hand !== 'AT') expectBruteForce(worlds);
  });

  test.each([
    ['T4', 'T', 'A23'],
    ['T5', '9', '2'],
    ['T5', 'T', 'A5'],
    ['T6', 'A', 'T2'],
    ['T6', 'A', 'T'],
    ['74', '8', '342'],
  ])('%s against %s as the shoe runs out after %s', (hand, openCard, unseen) => {
    expectBruteForce(inPlay(dealt(rules, hand, openCard, unseen)));
  });

  test('on a third card', () => {
    const worlds = after(inPlay(dealt(rules, '72', 'T', 'AA3456TTTT9')), 'hit');
    expectBruteForce(worlds.filter(({ round }) => round.seats[0].hands[0].cards[2] === '4S'));
  });
});

test('without a hole card, a hint agrees with brute force on an empty shoe', () => {
  expectBruteForce(dealt(ONE_DECK.european, 'T6', 'T', ''));
});

function stacked(rules, ranks, moves, stakes = [STAKE]) {
  const shoe = (position) => cardsOf(ranks)[position];
  const { round } = deal(rules, [{ player: PLAYER, stakes }], shoe);
  return viewRound(moves.reduce((before, move) => play(before, PLAYER, move, shoe).round, round));
}

const worthIn = (view, move) => hintFor(view, PLAYER).find((each) => each.move === move)?.expected;

test('a hint is in tenths of the active hand’s stake, and the same whatever the hole card', () => {
  expect(worthIn(stacked(PRESETS.lux, 'TTT9', [], [2500]), 'stand')).toBeCloseTo(0.5591451 * 2500, 3);
  expect(hintFor(stacked(PRESETS.lux, 'TT69', []), PLAYER)).toEqual(hintFor(stacked(PRESETS.lux, 'TT62', []), PLAYER));
  expect(worthIn(stacked(PRESETS.classic, 'TTT969', ['stand'], [100, 70]), 'surrender')).toBe(-35);
});

test('a resplit is worth more the more splits its spot has left', () => {
  const [none, one, two] = [2, 3, 4].map((splitHands) =>
    worthIn(stacked({ ...PRESETS.vegas, splitHands }, '868T8T', ['split']), 'split'),
  );
  expect(none).toBeUndefined();
  expect(two).toBeGreaterThan(one);
  // With the same cards face up, the last split allowed is worth what a single split is.
  expect(worthIn(stacked(PRESETS.vegas, '868T8T8T', ['split', 'split']), 'split')).toBeCloseTo(
    worthIn(stacked({ ...PRESETS.vegas, splitHands: 2 }, '88868TTT', [], [STAKE, STAKE, STAKE]), 'split'),
    9,
  );
});

test('there is no hint for a player who has nothing to decide', () => {
  expect(hintFor(stacked(PRESETS.lux, 'TT69', []), 'stranger')).toEqual([]);
  expect(hintFor(stacked(PRESETS.lux, 'TT69', ['stand']), PLAYER)).toEqual([]);
});

test('a full table that plays into a second one-deck shoe gets sound hints throughout', { timeout: 60_000 }, () => {
  const bets = [...'abcdefg'].map((player) => ({ player, stakes: [STAKE, STAKE, STAKE] }));
  let mostDrawn = 0;
  const playOut = (rules, seed) => {
    const shoe = shuffledShoe(seed, '', 1);
    let { round } = deal(rules, bets, shoe);
    while (!isOver(round)) {
      const view = viewRound(round);
      const { player, moves } = view.seats.find((seat) => seat.moves.length > 0);
      const hint = hintFor(view, player);
      expect(hint).toHaveLength(moves.length);
      expect(hint).toEqual(hint.toSorted((a, b) => b.expected - a.expected));
      for (const { expected } of hint) expect(Math.abs(expected)).toBeLessThanOrEqual(8 * STAKE);
      round = play(round, player, moves.includes('split') ? 'split' : hint[0].move, shoe).round;
      mostDrawn = Math.max(mostDrawn, round.drawn);
    }
  };
  fc.assert(fc.property(fc.constantFrom(...Object.values(ONE_DECK)), fc.string(), playOut), { numRuns: 25 });
  expect(mostDrawn).toBeGreaterThan(52);
});
