import type { Rules } from '../engine/rules.js';
import { type Chart, chartOf, type Opening } from './chart.js';
import { EMPTY_HAND, holdingOf } from './holding.js';
import { fullShoe, POINTS, sizeOf } from './shoe.js';
import { oddsOffTheTop, worthBeforePeek, worthOfMoves } from './worth.js';

export interface Analysis {
  /** The player's expected net per opening stake, with best play. The house edge is its negative. */
  expectation: number;
  chart: Chart;
}

/** Goes through every deal to a lone player. None of them is worth insuring: at most 16 in 49 hole cards are tens. */
export function analyse(rules: Rules): Analysis {
  const shoe = fullShoe(rules.decks);
  const openings: Opening[] = [];
  let expectation = 0;
  for (const openCard of POINTS) {
    const odds = oddsOffTheTop(rules, openCard);
    for (const low of POINTS) {
      for (const high of POINTS.filter((card) => card >= low)) {
        const hand = holdingOf([low, high]);
        const oneOrder = odds.chanceOf(low, EMPTY_HAND) * odds.chanceOf(high, holdingOf([low]));
        const dealt = ((shoe[openCard] as number) / sizeOf(shoe)) * oneOrder * (low === high ? 1 : 2);
        const worths = worthOfMoves(odds, hand);
        expectation += dealt * worthBeforePeek(odds, hand, worths);
        openings.push({ low, high, openCard, chance: dealt * odds.playedOn(hand), worths });
      }
    }
  }
  return { expectation, chart: chartOf(openings) };
}
