import { describe, expect, test } from 'vitest';
import { pointsOf } from '../../src/engine/cards.js';
import { PRESETS } from '../../src/engine/rules.js';
import { holdingOf, pairOf } from '../../src/odds/holding.js';
import { noCards, plus } from '../../src/odds/shoe.js';
import { splitOf } from '../../src/odds/split.js';
import { after, cardsOf, dealt, inPlay, STAKE, worthOf } from './brute-force.js';

const pointsIn = (ranks) => cardsOf(ranks).map(pointsOf);

function splitBothWays(rules, pair, openCard, unseen) {
  const situation = { rules, dealer: pointsIn(openCard), shoe: plus(noCards(), pointsIn(pair + unseen)), split: false };
  const split = splitOf(pointsIn(pair)[0], situation, rules.splitHands);
  const strategy = (_round, seat, { cards }) => {
    const hand = holdingOf(cards.map(pointsOf));
    return pairOf(hand) && seat.hands.length < split.hands ? 'split' : split.odds.choice(hand);
  };
  const worlds = dealt(rules, pair, openCard, unseen);
  const playing = inPlay(openCard === 'A' ? after(worlds, 'decline') : worlds);
  const playedOn = playing.reduce((total, { chance }) => total + chance, 0);
  expect((split.worth / playedOn) * STAKE).toBeCloseTo(worthOf(playing, 'split', strategy), 8);
  return split;
}

describe.each([
  ['vegas', PRESETS.vegas],
  ['no double after a split', { ...PRESETS.vegas, doubleAfterSplit: false }],
  ['no hole card', PRESETS.european],
])('a split is worth what the engine pays over every order of the cards, under %s', { timeout: 60_000 }, (_, rules) => {
  test.each([2, 3, 4])('to %i hands', (splitHands) => {
    expect(splitBothWays({ ...rules, splitHands }, '88', '7', '88883TTTTTTTTT').hands).toBe(splitHands);
  });

  test.each([
    ['88', 'T', '888AATTTTTTTTT'],
    ['99', 'A', '999277777777TT'],
    ['TT', 'A', 'TTTT9999999'],
    ['AA', 'T', 'AA456TTTT9'],
  ])('%s against %s', (pair, openCard, unseen) => {
    splitBothWays({ ...rules, splitHands: 4 }, pair, openCard, unseen);
  });
});

test('splitting stops where another split would cost', () => {
  expect(splitBothWays(PRESETS.vegas, 'TT', '9', 'TTTTT88888').hands).toBe(2);
});
