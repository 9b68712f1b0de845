import { z } from 'zod';
import { DECK } from '../../engine/cards.js';
import { MOVES, PHASES } from '../../engine/round.js';
import { badgesSchema } from './badges.js';
import {
  amountSchema,
  countSchema,
  idSchema,
  presetSchema,
  rulesSchema,
  timeSchema,
  walletIdSchema,
} from './common.js';
import { postShape } from './post.js';
import { handSchema } from './round.js';

const moveSchema = z.enum(MOVES);

const CANCELLATIONS = [
  'too-few',
  'moderator',
  'gone',
  'outage',
  'no-winner',
  'fresh-start',
  'payments-off',
  'damage',
] as const;
export type Cancellation = (typeof CANCELLATIONS)[number];

/** What every press reads. It stays small, and from the start on only the end of a step changes it. */
export const tournamentSchema = z.object({
  id: idSchema,
  /** Null for a game night, and once the opener has asked to be forgotten. */
  opener: idSchema.nullable(),
  locale: z.string().optional(),
  terms: z.object({
    preset: presetSchema,
    rules: rulesSchema,
    rounds: countSchema,
    seconds: countSchema,
    buyIn: amountSchema,
    /** From the house. */
    prize: amountSchema,
    /** Its entrants are called when it starts. */
    scheduled: z.boolean(),
    /** Its places earn points. */
    forPoints: z.literal(true).optional(),
    /** The schedule opened it, and its invitation mentions this role. */
    gameNight: z.object({ role: idSchema.nullable() }).optional(),
  }),
  phase: z.enum(['entry', 'bets', 'moves', 'finished', 'cancelled']),
  cancellation: z.enum(CANCELLATIONS).optional(),
  /** The ledger's season at the start. The pot is paid in that season or not at all. */
  season: countSchema.optional(),
  startedAt: timeSchema.optional(),
  /** Its buy-in was set by a member who is no moderator. */
  needsPayments: z.literal(true).optional(),
  /** How many entrants' buy-ins were taken out of the pot at the end, because their wallets had been replaced. */
  refunded: countSchema.optional(),
  /** How many entrants lacked the buy-in at the start, and the first few of them. */
  short: z.object({ count: countSchema, named: z.array(z.object({ player: idSchema, name: z.string() })) }).optional(),
  entrants: countSchema,
  /** Everyone who ever entered, which gives the order of entry. */
  entries: countSchema,
  /** From 1; 0 before the start. */
  round: countSchema,
  /** The server's number for the first round. The others follow it. */
  firstNumber: countSchema,
  /** Counts the times of betting and the steps. A button names the one that its presser saw. */
  step: countSchema,
  /** The step takes no more presses, and is about to be played. */
  locked: z.boolean(),
  /** Nobody is awaited, but the clock runs all the same. */
  deserted: z.boolean(),
  window: z.object({ from: timeSchema, until: timeSchema }),
  /** Until then the message shows how the round before ended. The clock for the bets allows for it. */
  revealUntil: timeSchema.optional(),
  /** Secret until the round is over. */
  seed: z.string(),
  /** The house's side of the round in play, hole card included; during the bets, of the round before. */
  deal: z.object({ phase: z.enum(PHASES), dealer: z.array(z.enum(DECK)).min(1), drawn: countSchema }).nullable(),
});
export type Tournament = z.infer<typeof tournamentSchema>;

export const entrantSchema = z.object({
  player: idSchema,
  name: z.string(),
  username: z.string(),
  order: countSchema,
  /** Tournament chips and place after the last round, and before it. */
  chips: amountSchema,
  place: countSchema,
  earlierChips: amountSchema,
  earlierPlace: countSchema,
  /** The chips that are not on a hand. */
  free: amountSchema,
  /** The last bet that was dealt. */
  bet: amountSchema,
  hands: z.array(handSchema),
  /** As the round's record will have them. */
  moves: z.array(z.object({ move: moveSchema, clock: z.boolean().optional(), balance: z.number().optional() })),
  /** This step's secret: a bet or a move. */
  choice: z.union([amountSchema, moveSchema]).nullable(),
  awaited: z.boolean(),
  /** Has left a decision unmade, and has pressed nothing since. */
  away: z.boolean().optional(),
  /** Rounds in a row with a decision left unmade and no press, not counting this one. */
  missed: countSchema,
  /** In this round: has pressed anything, and has left a decision unmade. */
  pressed: z.boolean(),
  lapsed: z.boolean().optional(),
  /** Left a step unanswered, so all their hands of this round stand. */
  autoStand: z.boolean(),
  withdrawn: z.boolean(),
  /** Has made a move of their own. Format 2 didn't note it, and its entrants have the benefit of the doubt. */
  moved: z.boolean().default(true),
  /** What their place has just earned them. */
  badges: badgesSchema.optional(),
  /** Why they were placed last at the end, with no prize. */
  forfeit: z.enum(['no-move', 'left', 'replaced']).optional(),
  out: z.object({ step: countSchema, why: z.enum(['chips', 'absent', 'withdrew']) }).nullable(),
  prize: amountSchema,
  /** How to reach the private answer to their last press, after a restart. */
  answer: z.object({ application: idSchema, token: z.string(), at: timeSchema, locale: z.string() }).optional(),
});
export type Entrant = z.infer<typeof entrantSchema>;

/** It is 0 until the start. It is kept apart from the entrant, so that it can be paid back if the tournament is damaged. */
export const buyInSchema = z.object({ wallet: walletIdSchema, amount: amountSchema });
export type BuyIn = z.infer<typeof buyInSchema>;

/** Where the tournament's message is. */
export const tournamentPostSchema = z.object({
  ...postShape,
  /** Format 2 stored one pending post, or null. */
  pending: z.preprocess((stored) => (Array.isArray(stored) ? stored : stored ? [stored] : []), postShape.pending),
  /** How many entrants have been called. */
  called: countSchema,
});
export type TournamentPost = z.infer<typeof tournamentPostSchema>;
