import { z } from 'zod';
import { MOVES } from '../../engine/round.js';
import { cardSchema, countSchema, ruleSetSchema, timeSchema } from './common.js';

/** A round's record, with the time at which it was stored. */
export const filedSchema = z.object({ at: timeSchema, record: z.unknown() });

/** A hand to decide on in practice: its play, or the insurance that it is offered. */
const questionSchema = z.object({
  cards: z.array(cardSchema).min(2),
  dealer: cardSchema,
  insurance: z.boolean(),
  /** The rules under which it was missed. Any other hand is asked under the server's. */
  rules: ruleSetSchema.optional(),
  /** For a mistake in play: the moves that there were, which a split or a lack of chips may narrow, and the best. */
  played: z.object({ choices: z.array(z.enum(MOVES)), best: z.enum(MOVES) }).optional(),
});
export type Question = z.infer<typeof questionSchema>;

export const progressSchema = z.object({
  /** A digit for each cell of the strategy chart; see `Mastery`. Missing ones are 0. */
  cells: z.string().regex(/^[0-3]*$/),
  answered: countSchema,
  /** Right answers in a row. */
  streak: countSchema,
  /** Hands that were played wrongly. Each is asked when `answered` reaches `due`, until it is right twice running. */
  retries: z.array(
    z.object({ question: questionSchema, due: countSchema, rightOnce: z.boolean(), atTable: z.boolean() }),
  ),
  /** The player's latest rounds whose mistakes have been taken in. */
  reviewed: z.array(countSchema),
  question: questionSchema,
  /** The hand before, with the verdict on it. */
  last: z.object({ question: questionSchema, move: z.enum(MOVES), best: z.enum(MOVES), right: z.boolean() }).optional(),
});
export type Progress = z.infer<typeof progressSchema>;
