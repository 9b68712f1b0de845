import { z } from 'zod';
import { amountSchema, countSchema, idSchema, timeSchema } from './common.js';
import { settingsSchema } from './server.js';

/** Discord shows a mention as "unknown-user" to anyone whose app hasn't met the member. Format 1 kept no names. */
const namedSchema = z.object({ player: idSchema, name: z.string().optional() });
export type Named = z.infer<typeof namedSchema>;

/** A line of the moderators' log. A member who asked to be forgotten is null. */
export const entrySchema = z.object({
  number: countSchema,
  at: timeSchema,
  moderator: idSchema.nullable(),
  moderatorName: z.string().optional(),
  /** In place of a moderator. */
  by: z.enum(['host', 'schedule']).optional(),
  action: z.enum([
    'give',
    'take',
    'set',
    'reset',
    'reset-all',
    'undo',
    'close',
    'cancel-tournament',
    'settings',
    'rules',
    'remove',
    'ban',
    'unban',
    'import',
    'undo-import',
    'season-end',
    'write-token',
    'read-token',
    'revoke-token',
    'tournament',
  ]),
  member: namedSchema.extend({ before: amountSchema, after: amountSchema }).nullable().optional(),
  /** Who was banned or unbanned, and until when. */
  target: namedSchema.nullable().optional(),
  until: timeSchema.optional(),
  rows: countSchema.optional(),
  /** An API token's name. */
  token: z.string().optional(),
  /** Of a tournament that was opened. */
  terms: z.object({ buyIn: amountSchema, prize: amountSchema }).optional(),
  season: countSchema.optional(),
  reason: z.string().optional(),
  channel: idSchema.optional(),
  undoes: countSchema.optional(),
  /** How many other members an undo put back. */
  reached: countSchema.optional(),
  change: z.object({ from: settingsSchema.partial(), to: settingsSchema.partial() }).optional(),
});
export type LogEntry = z.infer<typeof entrySchema>;

const transferShape = {
  number: countSchema,
  at: timeSchema,
  /** The log's latest entry at the time. */
  follows: countSchema,
};

const memberPaymentSchema = z.object({
  ...transferShape,
  from: namedSchema.nullable(),
  to: namedSchema.nullable(),
  chips: amountSchema,
});
export type Payment = z.infer<typeof memberPaymentSchema>;

/** A tournament's pot, as it was paid out. */
const potSchema = z.object({
  ...transferShape,
  channel: idSchema,
  buyIn: amountSchema,
  prize: amountSchema,
  entrants: countSchema,
  /** The best placed of them, each with what they were paid. */
  placed: z.array(z.object({ member: namedSchema.nullable(), chips: amountSchema })),
});
export type Pot = z.infer<typeof potSchema>;

export const paymentSchema = z.union([memberPaymentSchema, potSchema]);
export type Transfer = z.infer<typeof paymentSchema>;
