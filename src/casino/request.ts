import type { Vocabulary } from '../language/vocabulary.js';
import type { Member } from '../store/schemas/table.js';

export interface Place {
  server: string;
  channel: string;
}

export const nameOfPlace = ({ server, channel }: Place): string => `${server}/${channel}`;

export interface Caller extends Member {
  /** Has Manage Server. */
  manager: boolean;
  roles: readonly string[];
  /** Their language's words for amounts. */
  vocabulary?: Vocabulary;
}

/** Who asks for something, and where. */
export interface Request extends Place {
  /** A request that is delivered twice has the same id both times, and so applies once. */
  id: string;
  caller: Caller;
  /** The channel that holds this one, if it is a thread. */
  parent: string | undefined;
  /** It is a private thread, to which no latecomer may be sent. */
  hidden?: boolean;
  /** The channel can't hold threads, as a voice channel's chat can't, so no table can open beside its own. */
  threadless?: boolean;
  /** For messages that everyone sees, unless the server has set a language. */
  locale?: string;
}
