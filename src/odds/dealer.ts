import type { Rules } from '../engine/rules.js';
import { type Draw, type Draws, drawsFrom, LOWEST_TOTAL, payoffOf } from './draws.js';
import { type Counts, cardsIn, fullShoe, noCards, sizeOf, TEN } from './shoe.js';

/** No dealer draws as many cards as this. */
const LONGEST_DRAW = 13;
const MOST_SETS = 512;
const MOST_STAGES = 40;

// Working space for one call. As constants of the module, they make the inner loop twice as fast.
const inShoe = noCards();
/** The chance of one particular card after so many are drawn. */
const oneIn = new Float64Array(LONGEST_DRAW);
/** For each stage, the payoffs of all the shoe's cards together. */
const stagePayoffs = new Int32Array(MOST_STAGES);
/** For each set, the chance of one order of it and then one particular card. */
const chances = new Float64Array(MOST_SETS);

/**
 * A dealer who holds some cards, and what standing against them is worth for any shoe.
 *
 * Every order of a set of cards is equally likely. So the chance that the dealer draws a set is that of one order
 * times the orders that the drawing rule allows, and what remains is the card that ends the hand.
 */
export class Dealer {
  readonly #rules: Rules;
  readonly #cards: readonly number[];
  /** None when the dealer's hand is already finished. */
  readonly #byTotal: Draws[] | undefined;

  constructor(rules: Rules, cards: readonly number[]) {
    this.#rules = rules;
    this.#cards = cards;
    const finished = payoffOf(LOWEST_TOTAL, cards, rules.dealerHitsSoft17) !== undefined;
    this.#byTotal = finished ? undefined : drawsFrom(cards, rules.dealerHitsSoft17);
  }

  /** The expected payoff of standing on a total, with a blackjack as 0. Nearly all of an analysis is spent here. */
  payoff(total: number, shoe: Counts, cardsLeft: number): number {
    const draws = this.#byTotal?.[Math.max(0, total - LOWEST_TOTAL)];
    if (!draws) return payoffOf(total, this.#cards, this.#rules.dealerHitsSoft17) as number;
    const { sets, payoffs } = draws;

    inShoe.set(shoe);
    for (let drawn = 0; drawn < LONGEST_DRAW; drawn++) oneIn[drawn] = drawn < cardsLeft ? 1 / (cardsLeft - drawn) : 0;
    for (let stage = 0; stage * TEN < payoffs.length; stage++) {
      let all = 0;
      for (let i = 0; i < TEN; i++) all += (payoffs[stage * TEN + i] as number) * (inShoe[i + 1] as number);
      stagePayoffs[stage] = all;
    }
    chances[0] = oneIn[0] as number;
    let worth = chances[0] * (stagePayoffs[0] as number);
    for (let i = 1; i < sets.length; i++) {
      const { earlier, card, copies, size, orders, stage, spent } = sets[i] as Draw;
      const chance = (chances[earlier] as number) * ((inShoe[card] as number) - copies) * (oneIn[size] as number);
      chances[i] = chance;
      worth += chance * orders * ((stagePayoffs[stage] as number) - spent);
    }
    return cardsLeft < LONGEST_DRAW ? worth + this.#fromNextShoe(total, shoe, cardsLeft, sets) : worth;
  }

  /** A dealer who is still drawing when the shoe runs out holds all of it, and goes on from a new one. */
  #fromNextShoe(total: number, shoe: Counts, cardsLeft: number, sets: readonly Draw[]): number {
    let runsOut = 0;
    for (const { earlier, card, copies, size, orders } of sets) {
      if (size !== cardsLeft) continue;
      runsOut += size === 0 ? 1 : (chances[earlier] as number) * ((shoe[card] as number) - copies) * orders;
    }
    if (runsOut === 0) return 0;
    const next = fullShoe(this.#rules.decks);
    return runsOut * new Dealer(this.#rules, [...this.#cards, ...cardsIn(shoe)]).payoff(total, next, sizeOf(next));
  }
}
