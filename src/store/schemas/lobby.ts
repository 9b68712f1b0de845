import { z } from 'zod';
import { idSchema, timeSchema } from './common.js';
import { postSchema } from './post.js';

export const lobbySchema = z.object({
  id: idSchema,
  openedAt: timeSchema,
  /** The server's language, as Discord gave it when the lobby was opened. */
  locale: z.string().optional(),
  post: postSchema,
  /** It comes from a backup, and its message may have moved since that was made. */
  restored: z.literal(true).optional(),
  /** The messages of the channel's closed tables, and when each is to be removed. */
  litter: z.array(z.object({ message: idSchema, at: timeSchema })),
});
export type Lobby = z.infer<typeof lobbySchema>;
