import type { Language } from '../../../language/language.js';
import { boldName } from '../markdown.js';

/** Up to this many entrants are named in a line. More than that are only counted. */
export const FEW = 3;

export const names = (language: Language, all: readonly string[]): string =>
  new Intl.ListFormat(language.locale).format(all.map((name) => boldName(language, name)));

/** Their names if they are few, and else how many entrants they are. */
export const who = (language: Language, all: readonly string[]): string =>
  all.length > FEW ? language.say('tournament-entrants', { count: all.length }) : names(language, all);
