import { z } from 'zod';
import { amountSchema, countSchema, timeSchema, walletIdSchema } from './common.js';

export const walletSchema = z.object({
  id: walletIdSchema,
  /** As last seen, for the leaderboard. */
  name: z.string(),
  balance: amountSchema,
  /** On the tables now, and not part of the balance. */
  atStake: amountSchema,
  stats: z.object({
    rounds: countSchema,
    won: countSchema,
    lost: countSchema,
    pushed: countSchema,
    blackjacks: countSchema,
    staked: amountSchema,
    net: z.int(),
    biggestWin: amountSchema,
  }),
  /** The balance after each recent round, oldest first. */
  history: z.array(amountSchema),
});
export type Wallet = z.infer<typeof walletSchema>;

/** What stays of a member who asked to be forgotten, so that asking refills nothing. */
export const markerSchema = z.object({
  until: timeSchema,
  /** By season, where the balance was below the starting amount. */
  balances: z.record(z.string(), amountSchema),
  claimedAt: timeSchema.optional(),
});
