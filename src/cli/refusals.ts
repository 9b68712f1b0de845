import { Refusal } from '../casino/refusal.js';
import { refusalText } from '../discord/messages/refusal.js';
import { loadLanguage } from '../language/language.js';
import { Fatal } from '../runtime/fatal.js';

/** Drops the marks that keep quoted words from being Discord's markdown. */
export const withoutEscapes = (text: string): string => text.replace(/\\(.)|\u200b/g, '$1');

/** Ends the command with a refusal's text as its error. */
export function failWith(error: unknown): never {
  throw error instanceof Refusal ? new Fatal(withoutEscapes(refusalText(loadLanguage(), error))) : error;
}
