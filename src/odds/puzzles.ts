import type { Rules } from '../engine/rules.js';
import { holdingOf, pairOf } from './holding.js';
import { ACE, fitsOneDeck, POINTS } from './shoe.js';
import { type MoveWorth, oddsOffTheTop, type PlayMove, worthOfMoves } from './worth.js';

/** A decision of a lone player's, with one clearly best move. Cards are given by their points. */
export interface Puzzle {
  cards: number[];
  dealer: number;
  /** What each legal move gives away, in thousandths of the bet. The best is first, and gives away nothing. */
  costs: [move: PlayMove, cost: number][];
}

/** The puzzles that differ only in which cards make up the total. */
export type Lesson = Puzzle[];

/** A second-best move that gives away less than this, in thousandths of the bet, makes a near-tie. */
export const LEAST_MARGIN = 20;
/** How many puzzles a lesson keeps, by their number of cards. So long hands are the rarer, as they are at a table. */
const KEPT = [0, 0, 4, 4, 2, 1];
const MOST_CARDS = KEPT.length - 1;

export const marginOf = ({ costs }: Pick<Puzzle, 'costs'>): number => costs[1]?.[1] ?? 0;

/** Low for a hand such as 4 A A A, which is seldom dealt. */
const plainnessOf = ({ cards }: Puzzle): number => new Set(cards).size - cards.filter((card) => card === ACE).length;

function plainestOf(lesson: Lesson): Lesson {
  const sorted = lesson.toSorted((a, b) => plainnessOf(b) - plainnessOf(a));
  return KEPT.flatMap((most, size) => sorted.filter(({ cards }) => cards.length === size).slice(0, most));
}

function lessonsAgainst(rules: Rules, dealer: number): Lesson[] {
  const odds = oddsOffTheTop(rules, dealer);
  const lessons = new Map<string, Lesson>();
  const seen = new Set<number>();
  // The list grows as it is walked, by the hands that a best move of Hit leads to.
  const hands = POINTS.flatMap((high) => POINTS.filter((low) => low <= high).map((low) => [high, low])).reverse();
  for (const cards of hands) {
    const hand = holdingOf(cards);
    if (seen.has(hand.id) || hand.total === 21 || !fitsOneDeck([dealer, ...cards])) continue;
    seen.add(hand.id);
    const worths = worthOfMoves(odds, hand);
    const best = worths[0] as MoveWorth;
    if (best.move === 'hit' && cards.length < MOST_CARDS) {
      hands.push(...POINTS.filter((card) => hand.next[card]).map((card) => [...cards, card]));
    }
    const costs: Puzzle['costs'] = worths.map(({ move, expected }) => [
      move,
      Math.round(1000 * (best.expected - expected)),
    ]);
    if (marginOf({ costs }) < LEAST_MARGIN) continue;
    const name = [hand.total, hand.hard, pairOf(hand), cards.length > 2, best.move].join();
    lessons.set(name, [...(lessons.get(name) ?? []), { cards, dealer, costs }]);
  }
  return [...lessons.values()].map(plainestOf);
}

/** The decisions that a lone player meets with best play, off the top of the shoe, without the near-ties. */
export const lessonsUnder = (rules: Rules): Lesson[] => POINTS.flatMap((dealer) => lessonsAgainst(rules, dealer));
