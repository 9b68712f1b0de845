import { ACE, type Counts, noCards, POINTS, plus } from './shoe.js';

/** Cards in no particular order that have not bust. There are about 3,000 such, and each exists once. */
export interface Holding {
  /** From 0, below HOLDINGS. */
  readonly id: number;
  readonly counts: Counts;
  readonly size: number;
  /** With every ace as 1. */
  readonly hard: number;
  readonly total: number;
  /** The holding with one more card, by that card's points; missing where the card busts it. */
  readonly next: (Holding | undefined)[];
}

function everyHolding(): Holding[] {
  const holdings: Holding[] = [{ id: 0, counts: noCards(), size: 0, hard: 0, total: 0, next: [undefined] }];
  const byCounts = new Map<string, Holding>();
  // The list grows as it is walked.
  for (const from of holdings) {
    for (const card of POINTS) {
      const hard = from.hard + card;
      if (hard > 21) break;
      const counts = plus(from.counts, [card]);
      const key = String.fromCharCode(...counts);
      let holding = byCounts.get(key);
      if (!holding) {
        const total = counts[ACE] && hard <= 11 ? hard + 10 : hard;
        holding = { id: holdings.length, counts, size: from.size + 1, hard, total, next: [undefined] };
        holdings.push(holding);
        byCounts.set(key, holding);
      }
      from.next[card] = holding;
    }
  }
  return holdings;
}

const holdings = everyHolding();

export const HOLDINGS = holdings.length;
export const EMPTY_HAND = holdings[0] as Holding;

export function holdingOf(cards: readonly number[]): Holding {
  let holding: Holding | undefined = EMPTY_HAND;
  for (const card of cards) holding = holding?.next[card];
  if (!holding) throw new RangeError(`${cards.join(',')} is bust`);
  return holding;
}

/** The value of its two cards, if it is a pair. */
export const pairOf = ({ size, hard, counts }: Holding): number | undefined =>
  size === 2 && counts[hard / 2] === 2 ? hard / 2 : undefined;
