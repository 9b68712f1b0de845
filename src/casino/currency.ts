import type { Currency } from '../language/phrasebook.js';
import { type Dialect, readAmount, stakeWordOf } from '../language/vocabulary.js';
import { lettersOf } from '../runtime/names.js';
import { Refusal } from './refusal.js';

/** Short enough for a picture, and for the longest of Discord's labels that hold it. */
export const MAX_CURRENCY_NAME = 16;
export const MAX_CURRENCY_EMOJI = 60;
/** Nothing that Markdown or a mention is made of, so the name is the same text in messages, forms and pictures. */
const NAME = /^\p{L}[\p{L}\p{M}]*(?:[ '’-][\p{L}\p{M}]+)*$/u;
const SERVER_EMOJI = /^<a?:\w{2,32}:\d{17,20}>$/;

const isEmoji = (text: string): boolean =>
  SERVER_EMOJI.test(text) ||
  (/^[\p{Extended_Pictographic}\p{Regional_Indicator}]/u.test(text) && lettersOf(text).length === 1);

export function currencyOf(typed: string, emoji: string | undefined, dialect: Dialect): Currency | null {
  const name = typed.normalize('NFC').trim().replace(/\s+/g, ' ');
  if (!NAME.test(name) || /\p{Default_Ignorable_Code_Point}/u.test(name)) throw new Refusal('currency-name');
  if (emoji && !isEmoji(emoji)) throw new Refusal('currency-emoji');
  if (name.toLowerCase() === 'chips') return emoji ? { name, emoji } : null;
  // With a currency called k, or half, nobody could tell what a stake means.
  const scales = [name, name.replace(/s$/, '')].some((word) => {
    const two = readAmount(`2 ${word}`, dialect);
    return two === 'ambiguous' || (typeof two !== 'string' && two.digits !== 2n * two.scale);
  });
  if (scales || stakeWordOf(name, dialect)) throw new Refusal('currency-is-amount');
  return emoji ? { name, emoji } : { name };
}
