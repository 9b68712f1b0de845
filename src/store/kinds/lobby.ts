import { values } from '../kind.js';
import { lobbySchema } from '../schemas/lobby.js';

/** The settings say which channels have a lobby, so one whose value is lost is only posted again. */
export const lobby = values({
  what: "the place of a lobby's message",
  key: 'main',
  field: 'lobby:{channel}',
  schema: lobbySchema,
  lifetime: 'lasting',
  backup: { strip: (kept) => ({ ...kept, post: { ...kept.post, pending: [] }, restored: true as const }) },
  erasure: 'impersonal',
  repair: 'remove',
});
