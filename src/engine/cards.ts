export const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K'] as const;
export const SUITS = ['S', 'H', 'D', 'C'] as const;

export type Rank = (typeof RANKS)[number];
export type Suit = (typeof SUITS)[number];
export type Card = `${Rank}${Suit}`;

/** One deck, in the order that the shuffle starts from. */
export const DECK: readonly Card[] = SUITS.flatMap((suit) => RANKS.map((rank): Card => `${rank}${suit}`));

export const rankOf = (card: Card): Rank => card[0] as Rank;
export const suitOf = (card: Card): Suit => card[1] as Suit;

const POINTS_BY_CHAR_CODE = new Uint8Array(128);
for (const [index, rank] of RANKS.entries()) POINTS_BY_CHAR_CODE[rank.charCodeAt(0)] = Math.min(index + 1, 10);

/** What a card counts, with an ace as 1. */
export const pointsOf = (card: Card): number => POINTS_BY_CHAR_CODE[card.charCodeAt(0)] as number;

export interface Count {
  total: number;
  /** An ace is counting 11. */
  soft: boolean;
}

export function count(cards: readonly Card[]): Count {
  let hard = 0;
  let ace = false;
  for (const card of cards) {
    const points = pointsOf(card);
    hard += points;
    ace ||= points === 1;
  }
  const soft = ace && hard <= 11;
  return { total: soft ? hard + 10 : hard, soft };
}

export const isTwoCard21 = (cards: readonly Card[]): boolean => cards.length === 2 && count(cards).total === 21;

const SUIT_SIGNS = { S: '♠', H: '♥', D: '♦', C: '♣' } as const;

const SPELLINGS = new Map(DECK.map((card) => [card, rankOf(card).replace('T', '10') + SUIT_SIGNS[suitOf(card)]]));

/** A card as people write it: 10♥. */
export const formatCard = (card: Card): string => SPELLINGS.get(card) as string;

const CARDS_BY_SPELLING = new Map(
  DECK.flatMap((card) =>
    [rankOf(card), rankOf(card).replace('T', '10')].flatMap((rank) =>
      [suitOf(card), SUIT_SIGNS[suitOf(card)]].map((suit) => [rank + suit, card] as const),
    ),
  ),
);

/** Reads TS, ts, 10S or 10♠. A phone's keyboard puts a variation selector after the sign. */
const readCard = (text: string): Card | undefined =>
  CARDS_BY_SPELLING.get(text.toUpperCase().replace(/\p{Variation_Selector}$/u, ''));

/** Reads cards with spaces or commas between them. Whatever is no card is undefined. */
export const readCards = (text: string): (Card | undefined)[] => (text.match(/[^\s,]+/g) ?? []).map(readCard);
