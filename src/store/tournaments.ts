import type { Cell, Keys } from './keys.js';
import type { BuyIn } from './schemas/tournament.js';
import { orAway, type Store } from './store.js';

export const tournamentCell = (keys: Keys, channel: string) => keys.cell('tournament', channel);

/** A channel's tournament. All of it is in the main hash, so one command reads any part of it at one instant. */
export const tournamentKeys = (keys: Keys, channel: string) => ({
  tournament: tournamentCell(keys, channel),
  /** How many of the awaited have yet to press. Presses add to it without reading it, and so never conflict. */
  waiting: keys.cell('waiting', channel),
  post: keys.cell('tournamentPost', channel),
  entrant: (player: string) => keys.cell('entrant', channel, player),
  buyIn: (player: string) => keys.cell('buyIn', channel, player),
});

export const mainFields = (store: Store, keys: Keys): Promise<string[]> => orAway(store.redis.hkeys(keys.main));

const FIELD = /^(tournament|tournament-post|entrant|buy-in):([^:]+)(?::(.+))?$/;

const matchesAmong = (fields: readonly string[]): RegExpExecArray[] =>
  fields.map((field) => FIELD.exec(field)).filter((match) => match !== null);

/** Picks from the main hash's fields the channels that have a tournament, or any remains of one. */
export const tournamentsAmong = (fields: readonly string[]): string[] => [
  ...new Set(matchesAmong(fields).map(([, , channel]) => channel as string)),
];

export const playersAmong = (fields: readonly string[], channel: string): string[] => [
  ...new Set(matchesAmong(fields).flatMap(([, , where, player]) => (where === channel && player ? [player] : []))),
];

export const buyInsAmong = (keys: Keys, fields: readonly string[]): Cell<BuyIn>[] =>
  matchesAmong(fields).flatMap(([, kind, channel = '', player = '']) =>
    kind === 'buy-in' ? keys.cell('buyIn', channel, player) : [],
  );
