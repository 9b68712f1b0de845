import { LRUCache } from 'lru-cache';
import { upTo } from './cache-size.js';

let graphemes: Intl.Segmenter | undefined;

/** Splitting a name is slow, and each message compares every name at its table with every other, many times over. */
const split = new LRUCache<string, readonly string[]>({
  ...upTo(500),
  memoMethod(text) {
    graphemes ??= new Intl.Segmenter();
    return Array.from(graphemes.segment(text), ({ segment }) => segment);
  },
});

/** The letters that a reader sees, so an emoji or a letter with its accents counts as one. */
export const lettersOf = (text: string): readonly string[] => split.memo(text);

/** At most `most` letters: the name's beginning, an ellipsis, and its last `tail` letters. */
function cut(name: string, most: number, tail: number): string {
  const letters = name.length > most ? lettersOf(name) : [];
  if (letters.length <= most) return name;
  const [start, end] = [letters.slice(0, most - 1 - tail), letters.slice(letters.length - tail)];
  return `${start.join('').trimEnd()}…${end.join('').trimStart()}`;
}

/** A name cut at its end, or else in its middle, or not at all: whichever first tells it from all the others. */
export function shortName(name: string, others: readonly string[], most: number): string {
  if (name.length <= most) return name;
  for (const tail of [0, Math.floor((most - 1) / 2)]) {
    const short = cut(name, most, tail);
    if (others.every((other) => other === name || cut(other, most, tail) !== short)) return short;
  }
  return name;
}
