import { z } from 'zod';
import { DECK } from '../../engine/cards.js';
import { PRESET_NAMES, type RuleSet, type Rules, SWITCH_NAMES, SWITCHES } from '../../engine/rules.js';

export const idSchema = z.string().min(1);
export const countSchema = z.int().nonnegative();
/** Tenths of a chip. */
export const amountSchema = countSchema;
/** Milliseconds since 1970. */
export const timeSchema = z.number();
export const presetSchema = z.enum(PRESET_NAMES);
export const cardSchema = z.enum(DECK);

const switchesSchema = z.object(Object.fromEntries(SWITCH_NAMES.map((name) => [name, z.literal(SWITCHES[name])])));
export const rulesSchema = switchesSchema.extend({
  shoe: z.literal('dealt-down').optional(),
}) as unknown as z.ZodType<Rules>;
export const ruleSetSchema = z.object({
  preset: presetSchema,
  ...switchesSchema.partial().shape,
}) as z.ZodType<RuleSet>;

/** One wallet for all time: a reset of everyone starts a season, a reset of one member a serial. */
export const walletIdSchema = z.object({ player: idSchema, season: countSchema, serial: countSchema });
export type WalletId = z.infer<typeof walletIdSchema>;
