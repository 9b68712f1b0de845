import { z } from 'zod';
import { MOVES, OUTCOMES, PHASES, type Round } from '../../engine/round.js';
import { amountSchema, cardSchema, countSchema, idSchema, rulesSchema } from './common.js';

const cardsSchema = z.array(cardSchema).min(1);

export const handSchema = z.object({
  cards: cardsSchema,
  stake: amountSchema,
  spot: countSchema,
  split: z.boolean(),
  doubled: z.boolean(),
  insurance: amountSchema,
  insurancePaid: amountSchema.nullable(),
  open: z.boolean(),
  outcome: z.enum(OUTCOMES).nullable(),
});

export const roundSchema: z.ZodType<Round> = z.object({
  rules: rulesSchema,
  phase: z.enum(PHASES),
  seats: z.array(z.object({ player: idSchema, hands: z.array(handSchema).min(1) })).min(1),
  dealer: cardsSchema,
  drawn: countSchema,
  moves: z.array(z.tuple([countSchema, z.enum(MOVES)])),
});
