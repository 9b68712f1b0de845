import { z } from 'zod';
import { FORMAT } from '../format.js';
import { migrating } from '../migrations.js';
import { amountSchema, countSchema, idSchema, ruleSetSchema, timeSchema, walletIdSchema } from './common.js';
import { SPANS } from './conduct.js';
import { gameNightSchema } from './game-night.js';

export const DISPLAYS = ['picture', 'text'] as const;
export const SEASON_LENGTHS = ['weekly', 'monthly', 'manual'] as const;
export const RANKINGS = ['chips', 'points'] as const;

/** The settings that a round keeps from its first bet on, beside its rules. */
export const limitsShape = {
  minimum: amountSchema,
  maximum: amountSchema,
  bettingSeconds: countSchema,
  decisionSeconds: countSchema,
  roundSeconds: countSchema,
  idleSeconds: countSchema,
};

export const settingsSchema = z.object({
  startingChips: amountSchema,
  dailyChips: amountSchema,
  rescueChips: amountSchema,
  ...limitsShape,
  /** Where tables may open; empty means anywhere. */
  channels: z.array(idSchema),
  logChannel: idSchema.nullable(),
  moderatorRole: idSchema.nullable(),
  playerRole: idSchema.nullable(),
  payments: z.boolean(),
  playersChooseRules: z.boolean(),
  hints: z.boolean(),
  display: z.enum(DISPLAYS),
  /** Whether the dealer's cards are shown one by one. */
  reveal: z.boolean(),
  rules: ruleSetSchema,
  /** What chips are called here. */
  currency: z.object({ name: z.string(), emoji: z.string().optional() }).nullable(),
  /** The catalogue for shared messages; null follows Discord's setting for the server. */
  language: z.string().nullable(),
  seasonLength: z.enum(SEASON_LENGTHS),
  /** Where a season's podium is posted. */
  seasonChannel: idSchema.nullable(),
  championRole: idSchema.nullable(),
  /** What wins a season. */
  rankBy: z.enum(RANKINGS),
  /** The IANA zone in which the server's day turns and its game night starts. */
  zone: z.string(),
  gameNight: gameNightSchema.nullable(),
  /** The channels that have a lobby. */
  lobbies: z.array(idSchema),
});
export type Settings = z.infer<typeof settingsSchema>;

/** An import or an undo that counts already, but has not reached every wallet yet. */
const importingSchema = z.object({
  id: idSchema,
  entry: countSchema,
  undo: z.boolean(),
  /** An undo's own log entry, for the wallets that have to leave a stake behind. */
  serial: countSchema.optional(),
});
export type Importing = z.infer<typeof importingSchema>;

/** What every operation reads, and is checked against when it commits. Only changed settings are stored. */
export const stateSchema = migrating(
  'state',
  z.object({
    format: z.literal(FORMAT),
    season: countSchema,
    settings: settingsSchema.partial(),
    importing: importingSchema.optional(),
  }),
);
export type State = z.infer<typeof stateSchema>;

/** A whole season or one wallet that a reset or an undo took out of use, or an import's rows. */
const retiredSchema = z.union([
  walletIdSchema,
  z.strictObject({ season: countSchema }),
  z.object({ import: idSchema }),
]);
export type Retired = z.infer<typeof retiredSchema>;

export const resetsSchema = z.object({
  /** Oldest first. */
  undoable: z.array(
    z.object({
      entry: countSchema,
      at: timeSchema,
      retired: retiredSchema,
      /** The member who was reset had no wallet. */
      unopened: z.literal(true).optional(),
      /** How many other members have exchanged chips with those whom it concerns. An undo puts them back too. */
      reached: countSchema.optional(),
    }),
  ),
  /** To be cleared away once no round is played from them. */
  discarded: z.array(retiredSchema),
  /** Imports that wait to be confirmed. */
  staged: z.array(z.object({ import: idSchema, until: timeSchema })).optional(),
});
export type Resets = Required<z.infer<typeof resetsSchema>>;

const questionSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('reset-all'), reason: z.string().optional() }),
  z.object({ kind: z.literal('undo'), entry: countSchema }),
  z.object({ kind: z.literal('forget-me') }),
  z.object({ kind: z.literal('break'), span: z.enum(SPANS) }),
  z.object({ kind: z.literal('import'), id: idSchema, rows: countSchema }),
  z.object({ kind: z.literal('end-season'), number: countSchema, changes: settingsSchema.partial().optional() }),
  z.object({ kind: z.literal('schedule-seasons'), from: timeSchema, changes: settingsSchema.partial() }),
  z.object({ kind: z.literal('cancel-tournament'), channel: idSchema, tournament: idSchema.optional() }),
]);
export type Question = z.infer<typeof questionSchema>;

export const confirmationSchema = z.object({ player: idSchema, until: timeSchema, question: questionSchema });
