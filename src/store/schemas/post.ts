import { z } from 'zod';
import { countSchema, idSchema, timeSchema } from './common.js';

/** A message that may have been posted: in answer to the interaction with this token, or else by the bot itself. */
const pendingSchema = z.object({
  token: z.string().nullable(),
  at: timeSchema,
  nonce: z.string().optional(),
  /** The stamp of each frame that the bot has tried to post, by which it can find the message in the channel. */
  stamps: z.array(countSchema).optional(),
});
export type Pending = z.infer<typeof pendingSchema>;

/** Where a live message is. Posts and removals are stored before they are made, so a crash leaves none astray. */
export const postShape = {
  message: idSchema.nullable(),
  pending: z.array(pendingSchema),
  /** Earlier messages that are still to be removed. */
  retired: z.array(idSchema),
};
export const postSchema = z.compile(z.object(postShape));
export type Post = z.infer<typeof postSchema>;

/** The messages of a channel whose table or tournament has been cleared away, until each has settled. */
export const endingsSchema = z.array(
  z.object({
    message: idSchema,
    settlesAt: timeSchema,
    /** What the message is to show, in a form that its kind reads. Without it, the message says only that it is over. */
    last: z.unknown().optional(),
  }),
);
export type Ending = z.infer<typeof endingsSchema>[number];
