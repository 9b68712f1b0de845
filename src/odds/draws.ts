import { sum } from '../engine/chips.js';
import { ACE, type Counts, cardsIn, noCards, POINTS, plus, TEN } from './shoe.js';

/** The totals that fare differently on standing: 16 is as good as any below it. */
export const LOWEST_TOTAL = 16;
const TOTALS = [LOWEST_TOTAL, 17, 18, 19, 20, 21];

/**
 * What a player who stands on the total gets against these cards of the dealer's, or undefined while the dealer draws.
 * A blackjack counts 0, because what it costs depends on the peek.
 */
export function payoffOf(total: number, dealer: readonly number[], hitsSoft17: boolean): number | undefined {
  const hard = sum(dealer);
  const soft = hard <= 11 && dealer.includes(ACE);
  const theirs = soft ? hard + 10 : hard;
  if (theirs < 17 || (theirs === 17 && soft && hitsSoft17)) return undefined;
  if (theirs === 21 && dealer.length === 2) return 0;
  return theirs > 21 ? 1 : Math.sign(total - theirs);
}

/** Hands that must draw go on alike when their stage is the same. There are fewer than 40 stages. */
const stageOf = (dealer: readonly number[]): string =>
  [sum(dealer), sum(dealer) <= 11 && dealer.includes(ACE), dealer.length === 1].join();

/** A set of cards after which the dealer must draw again: an earlier such set, and one card more. */
interface CardSet {
  counts: Counts;
  /** The dealer's cards, these included. */
  held: number[];
  earlier: number;
  card: number;
  /** In how many orders the drawing rule lets them come. */
  orders: number;
}

function everySet(start: readonly number[], hitsSoft17: boolean): CardSet[] {
  const sets: CardSet[] = [{ counts: noCards(), held: [...start], earlier: 0, card: 0, orders: 1 }];
  const byCounts = new Map<string, CardSet>();
  // The list grows as it is walked, smaller sets first, so a set's orders are all counted before it is reached.
  for (const [earlier, from] of sets.entries()) {
    for (const card of POINTS) {
      const held = [...from.held, card];
      if (payoffOf(LOWEST_TOTAL, held, hitsSoft17) !== undefined) continue;
      const counts = plus(from.counts, [card]);
      const key = String.fromCharCode(...counts);
      const set = byCounts.get(key) ?? { counts, held, earlier, card, orders: 0 };
      if (set.orders === 0) sets.push(set);
      set.orders += from.orders;
      byCounts.set(key, set);
    }
  }
  return sets;
}

/** A set as the dealer's inner loop reads it: small whole numbers only. */
export interface Draw {
  /** The place of the earlier set in the list. */
  earlier: number;
  card: number;
  /** How many of that card the earlier set has. */
  copies: number;
  size: number;
  orders: number;
  stage: number;
  /** The sum of its stage's payoffs over its own cards, which can't come again. */
  spent: number;
}

/** All that doesn't depend on the shoe, for a player who stands on one total. */
export interface Draws {
  /** Smallest first, from the empty set. */
  sets: Draw[];
  /** What the next card pays if it ends the dealer's hand, else 0: ten numbers for each stage. */
  payoffs: number[];
}

function tabulate(sets: readonly CardSet[], hitsSoft17: boolean): Draws[] {
  const examples = new Map(sets.map(({ held }) => [stageOf(held), held]));
  const stages = [...examples.keys()];
  const described = sets.map((set) => ({ set, stage: stages.indexOf(stageOf(set.held)), cards: cardsIn(set.counts) }));
  return TOTALS.map((total) => {
    const payoffs = [...examples.values()].flatMap((held) =>
      POINTS.map((card) => payoffOf(total, [...held, card], hitsSoft17) ?? 0),
    );
    return {
      payoffs,
      sets: described.map(({ set: { earlier, card, counts, orders }, stage, cards }) => {
        const spent = sum(cards.map((each) => payoffs[stage * TEN + each - 1] as number));
        return { earlier, card, copies: (counts[card] as number) - 1, size: cards.length, orders, stage, spent };
      }),
    };
  });
}

const tabulated = new Map<string, Draws[]>();

/** For a dealer who holds these cards and must draw, by the player's total from LOWEST_TOTAL up. */
export function drawsFrom(dealer: readonly number[], hitsSoft17: boolean): Draws[] {
  const key = `${stageOf(dealer)},${hitsSoft17}`;
  const draws = tabulated.get(key) ?? tabulate(everySet(dealer, hitsSoft17), hitsSoft17);
  tabulated.set(key, draws);
  return draws;
}
