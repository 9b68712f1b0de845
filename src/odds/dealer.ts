import type { Rules } from '../engine/rules.js';
import { ACE, type Counts, cardsIn, fullShoe, noCards, POINTS, plus } from './shoe.js';

/** How a dealer's hand ends: a total of 17 to 21, or one of these. */
export const BUST = 22;
export const BLACKJACK = 23;
const STILL_DRAWING = 0;

/** The chance of each ending, indexed by it. */
export type Endings = Float64Array;

/**
 * A set of cards that the dealer may draw. Every order of a set is equally likely, so its chance is that of one order
 * times the number of orders that the drawing rule allows. That one order is an earlier set's, and one card more.
 */
interface Draw {
  counts: Counts;
  /** How many cards it has before the last. */
  depth: number;
  earlier: number;
  card: number;
  orders: number;
  ending: number;
}

function endingOf(cards: readonly number[], hitsSoft17: boolean): number {
  const hard = cards.reduce((sum, card) => sum + card, 0);
  const soft = hard <= 11 && cards.includes(ACE);
  const total = soft ? hard + 10 : hard;
  if (total > 21) return BUST;
  if (total === 21 && cards.length === 2) return BLACKJACK;
  return total < 17 || (total === 17 && soft && hitsSoft17) ? STILL_DRAWING : total;
}

function everyDraw(start: readonly number[], hitsSoft17: boolean): Draw[] {
  const ending = endingOf(start, hitsSoft17);
  const draws: Draw[] = [{ counts: noCards(), depth: -1, earlier: 0, card: 0, orders: 1, ending }];
  const byCounts = new Map<string, Draw>();
  // The list grows as it is walked, smaller sets first, so a set's orders are all counted before it is reached.
  for (const [earlier, from] of draws.entries()) {
    if (from.ending !== STILL_DRAWING) continue;
    const held = [...start, ...cardsIn(from.counts)];
    for (const card of POINTS) {
      const counts = plus(from.counts, [card]);
      const key = String.fromCharCode(...counts);
      const known = byCounts.get(key);
      if (known) {
        known.orders += from.orders;
        continue;
      }
      const ending = endingOf([...held, card], hitsSoft17);
      const draw = { counts, depth: from.depth + 1, earlier, card, orders: from.orders, ending };
      draws.push(draw);
      byCounts.set(key, draw);
    }
  }
  return draws;
}

const LONGEST_DRAW = 16;

/** Works out how a dealer who holds these cards ends, for any shoe. Nearly all of an analysis is spent here. */
export class Dealer {
  readonly #rules: Rules;
  readonly #cards: readonly number[];
  readonly #draws: Draws;

  constructor(rules: Rules, cards: readonly number[]) {
    this.#rules = rules;
    this.#cards = cards;
    this.#draws = drawsFrom(cards, rules.dealerHitsSoft17);
  }

  endings(shoe: Counts, size: number): Endings {
    const { earlier, card, copies, depth, orders, ending, chance } = this.#draws;
    const endings = new Float64Array(BLACKJACK + 1);
    for (let drawn = 0; drawn < LONGEST_DRAW; drawn++) oneIn[drawn] = drawn < size ? 1 / (size - drawn) : 0;
    chance[0] = 1;
    endings[ending[0] as number] = 1;
    for (let i = 1; i < chance.length; i++) {
      const left = (shoe[card[i] as number] as number) - (copies[i] as number);
      const oneOrder = (chance[earlier[i] as number] as number) * left * (oneIn[depth[i] as number] as number);
      chance[i] = oneOrder;
      (endings[ending[i] as number] as number) += oneOrder * (orders[i] as number);
    }
    return size < LONGEST_DRAW ? this.#withNextShoe(endings, shoe) : endings;
  }

  /** A dealer who is still drawing when the shoe runs out holds all of it, and goes on from a new one. */
  #withNextShoe(endings: Endings, shoe: Counts): Endings {
    const unfinished = endings.subarray(17).reduce((rest, chance) => rest - chance, 1);
    if (unfinished < 1e-12) return endings;
    const { decks } = this.#rules;
    const later = new Dealer(this.#rules, [...this.#cards, ...cardsIn(shoe)]).endings(fullShoe(decks), decks * 52);
    return endings.map((chance, ending) => chance + unfinished * (later[ending] as number));
  }
}

const oneIn = new Float64Array(LONGEST_DRAW);

type Draws = ReturnType<typeof columnsOf>;

function columnsOf(draws: readonly Draw[]) {
  return {
    earlier: Int32Array.from(draws, (draw) => draw.earlier),
    card: Int32Array.from(draws, (draw) => draw.card),
    copies: Int32Array.from(draws, (draw) => (draw.counts[draw.card] as number) - 1),
    depth: Int32Array.from(draws, (draw) => draw.depth),
    orders: Float64Array.from(draws, (draw) => draw.orders),
    ending: Int32Array.from(draws, (draw) => draw.ending),
    chance: new Float64Array(draws.length),
  };
}

const drawsByStart = new Map<string, Draws>();

function drawsFrom(cards: readonly number[], hitsSoft17: boolean): Draws {
  const key = [
    hitsSoft17,
    cards.reduce((sum, card) => sum + card),
    cards.includes(ACE),
    Math.min(cards.length, 3),
  ].join();
  let draws = drawsByStart.get(key);
  if (!draws) {
    draws = columnsOf(everyDraw(cards, hitsSoft17));
    drawsByStart.set(key, draws);
  }
  return draws;
}
