import { DECK, pointsOf } from '../engine/cards.js';

export const ACE = 1;
export const TEN = 10;

/** What a card can count, with an ace as 1. The odds know a card by nothing else. */
export const POINTS: readonly number[] = [ACE, 2, 3, 4, 5, 6, 7, 8, 9, TEN];

/** How many cards there are of each value, indexed by points. */
export type Counts = Int32Array;

export const noCards = (): Counts => new Int32Array(TEN + 1);

export const sizeOf = (counts: Counts): number => counts.reduce((size, copies) => size + copies, 0);

export const cardsIn = (counts: Counts): number[] => POINTS.flatMap((card) => Array(counts[card]).fill(card));

export const plus = (counts: Counts, cards: readonly number[]): Counts => adjusted(counts, cards, 1);
export const minus = (counts: Counts, cards: readonly number[]): Counts => adjusted(counts, cards, -1);

function adjusted(counts: Counts, cards: readonly number[], by: number): Counts {
  const result = counts.slice();
  for (const card of cards) (result[card] as number) += by;
  return result;
}

const ONE_DECK = plus(noCards(), DECK.map(pointsOf));

export const fullShoe = (decks: number): Counts => ONE_DECK.map((copies) => copies * decks);

/** What is left of a shoe without these cards, which are given by their points. */
export const usedShoe = (decks: number, gone: readonly number[]): Counts => minus(fullShoe(decks), gone);

/** Whether one deck, with its four cards of each rank, can deal cards with these points. */
export const fitsOneDeck = (points: readonly number[]): boolean =>
  points.every((each) => points.filter((other) => other === each).length <= 4);
