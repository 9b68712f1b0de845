import type { Place } from '../../casino/request.js';
import type { TableView } from '../../casino/tables/view.js';
import { SECOND } from '../../runtime/clock.js';
import type { Reveal } from './reveal.js';
import { stampFor } from './stamp.js';

/** By then an interaction has been answered, or never will be. */
export const ANSWER_TIME = 4 * SECOND;
/** Time enough for an acknowledgement to be answered, or for the gateway to tell of an edit. */
export const ROUND_TRIP = SECOND;

/** An interaction's token, which can edit one message for a while without any permission or rate limit. */
export interface EditToken {
  token: string;
  message: string;
  /** The message is the interaction's own `@original`. */
  original: boolean;
  until: number;
}

/** What message sync knows of a channel with a table. All of it can be lost: the store has what matters. */
export interface MessageState {
  readonly place: Place;
  /** A request for the table's message is in flight. */
  busy: boolean;
  /** Something may have changed since the table was last loaded. */
  dirty: boolean;
  /** What was last shown, and where. */
  shown?: {
    message: string;
    table: string;
    version: string;
    stamp: number;
    /** The view itself, if it was of a closed table, which the store is about to forget. */
    closed: TableView | undefined;
    /** It has buttons, and the table wasn't loaded since: the edit may have overwritten another process's "closed". */
    unconfirmed: boolean;
  };
  /** The stamp on the last message that was sent, whether or not it has landed. */
  sentStamp?: number;
  /** The stamp on the last edit that Discord has told of. */
  lastStamp?: number;
  checkingStamp?: boolean;
  reveal?: Reveal;
  editToken?: EditToken;
  /** The token for the message before this one, with which it can be removed. */
  earlierEditToken?: EditToken;
  /** Why no picture can be sent, if none can. */
  noPicture?: 'no-permission' | 'refused';
  /** A message that Discord has said is gone. */
  deleted?: string;
  /** How many messages have come after the table's. */
  buriedUnder: number;
  movedAt: number;
  /** How many times the bot has posted it anew by itself, and in which round of which table. */
  moves: number;
  movedIn?: string;
  /** Tries in a row that failed, and how many of them Discord refused. */
  failures: number;
  refusals: number;
  cancelTimer?: () => void;
}

export const newMessageState = ({ server, channel }: Place): MessageState => ({
  place: { server, channel },
  busy: false,
  dirty: false,
  buriedUnder: 0,
  movedAt: -Infinity,
  moves: 0,
  failures: 0,
  refusals: 0,
});

export function markShown(state: MessageState, message: string, view: TableView): void {
  if (state.shown?.message !== message) state.buriedUnder = 0;
  const { version, id: table, closed } = view;
  state.shown = {
    message,
    version,
    table,
    stamp: stampFor(view),
    closed: closed ? view : undefined,
    unconfirmed: !closed,
  };
}

/** The message may show anything, and has to be edited again. */
export function markUnknown({ shown }: MessageState): void {
  if (shown) shown.version = '';
}

/** An edit that fails may have gone through all the same, buttons and all. */
export function markFailed(state: MessageState, message: string, view: TableView): void {
  markShown(state, message, view);
  markUnknown(state);
}

/** What to show of the table now: a frame of its reveal, or the table as it is. */
export function frameOf({ reveal }: MessageState, view: TableView): TableView {
  const frame = reveal?.version === view.version ? reveal.frame : undefined;
  return frame ? { ...frame, post: view.post } : view;
}

/** The table was loaded after the edit had landed, so whoever closes it will edit the message later. */
export function markConfirmed({ shown }: MessageState): void {
  if (shown) shown.unconfirmed = false;
}

export const shows = ({ shown }: MessageState, { post, version }: TableView): boolean =>
  shown?.message === post.message && shown.version === version;

export function giveEditToken(state: MessageState, editToken: EditToken): void {
  if (state.editToken?.message !== editToken.message) state.earlierEditToken = state.editToken;
  state.editToken = editToken;
}
