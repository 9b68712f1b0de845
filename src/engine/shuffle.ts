import { createHmac, hash } from 'node:crypto';
import { type Card, DECK } from './cards.js';

/** The card at a position of the deal, from 0. A round asks for positions in rising order, each once. */
export type Shoe = (position: number) => Card;

export const commitmentOf = (seed: string): string => hash('sha256', seed);

export const saltOf = (seats: readonly { player: string; luckyWord: string }[]): string =>
  seats.map(({ player, luckyWord }) => `${player}:${luckyWord}`).join('|');

/** Whether `saltOf` could have given this salt for these players. A lucky word may itself hold a `|`. */
export function saltFits(salt: string, players: readonly string[]): boolean {
  let from = 0;
  return players.every((player, seat) => {
    const prefix = `${seat > 0 ? '|' : ''}${player}:`;
    const at = salt.indexOf(prefix, from);
    from = at + prefix.length;
    return seat > 0 ? at >= 0 : at === 0;
  });
}

function* words(seed: string, salt: string): Generator<number, never> {
  for (let k = 0; ; k++) {
    const block = createHmac('sha256', seed).update(`${salt}:${k}`).digest();
    for (let offset = 0; offset < block.length; offset += 4) yield block.readUInt32BE(offset);
  }
}

function numberBelow(n: number, stream: Iterator<number, never>): number {
  // Words past the last whole multiple of n would favour the small numbers.
  const limit = 2 ** 32 - (2 ** 32 % n);
  for (;;) {
    const word = stream.next().value;
    if (word < limit) return word % n;
  }
}

/** The unshuffled shoe without the first copy of each card that is gone. */
export function cardsLeft(decks: number, gone: readonly Card[]): Card[] {
  const toSkip = new Map<Card, number>();
  for (const card of gone) toSkip.set(card, (toSkip.get(card) ?? 0) + 1);
  return Array.from({ length: decks }, (_, deck) => DECK.filter((card) => (toSkip.get(card) ?? 0) <= deck)).flat();
}

/** The verifiable shuffle of docs/fairness.md. It shuffles only as far as cards are asked for. */
export function shuffledShoe(seed: string, salt: string, decks: number, gone?: readonly Card[]): Shoe {
  const stream = words(seed, salt);
  // A whole shoe is one deck over and over, and needs no list of its own.
  let unshuffled = gone ? cardsLeft(decks, gone) : DECK;
  let size = gone ? unshuffled.length : decks * DECK.length;
  let place = 0;
  const swapped = new Map<number, Card>();
  const cardAt = (at: number): Card => swapped.get(at) ?? (unshuffled[at % unshuffled.length] as Card);
  const dealt: Card[] = [];

  return (position) => {
    while (dealt.length <= position) {
      if (place === size) {
        [unshuffled, size, place] = [DECK, decks * DECK.length, 0];
        swapped.clear();
      }
      const other = place + numberBelow(size - place, stream);
      dealt.push(cardAt(other));
      swapped.set(other, cardAt(place++));
    }
    return dealt[position] as Card;
  };
}
