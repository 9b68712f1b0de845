import { z } from 'zod';
import { PLAY_MOVES } from '../../engine/round.js';
import { cardSchema, countSchema, presetSchema, rulesSchema, timeSchema } from './common.js';

const moveSchema = z.enum(PLAY_MOVES);

/** Costs are in thousandths of the bet. The best move is first, and costs nothing. */
const handSchema = z.object({
  cards: z.array(cardSchema).min(2),
  dealer: cardSchema,
  costs: z.array(z.tuple([moveSchema, countSchema])).min(2),
});
export type ChallengeHand = z.infer<typeof handSchema>;

/** One day's challenge in a server. It never changes once it has hands. */
export const sheetSchema = z.compile(
  z.object({
    day: countSchema,
    /** The day that a streak must have reached to go on with this one. A change of zone can leave a date out. */
    follows: countSchema,
    /** When the day turns in the zone that the server had as it began. */
    endsAt: timeSchema,
    /** Which of the two rankings is this day's. */
    side: z.literal([0, 1]),
    preset: presetSchema,
    rules: rulesSchema,
    /** Empty in a backup. */
    hands: z.array(handSchema),
  }),
);
export type Sheet = z.infer<typeof sheetSchema>;

const attemptSchema = z.object({
  day: countSchema,
  /** A backup leaves out the moves, which would be the day's answers. */
  answers: z.array(z.object({ move: moveSchema.optional(), cost: countSchema })),
  answeredAt: timeSchema,
  /** What finishing it earned. */
  points: countSchema.optional(),
});
export type Attempt = z.infer<typeof attemptSchema>;

const streakSchema = z.object({ now: countSchema, best: countSchema });

/** A member's record in the challenge. */
export const challengerSchema = z.object({
  name: z.string(),
  /** The latest. */
  attempt: attemptSchema,
  answered: countSchema,
  right: countSchema,
  finished: countSchema,
  lastFinished: countSchema.optional(),
  /** Days finished in a row. */
  days: streakSchema,
  /** Best moves in a row, from one day into the next. */
  run: streakSchema,
});
export type Challenger = z.infer<typeof challengerSchema>;
