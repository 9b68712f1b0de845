import type { Place } from '../../casino/request.js';
import type { TableView } from '../../casino/table/view.js';

/** An interaction's token, which can edit one message for a while without any permission or rate limit. */
export interface Pass {
  token: string;
  message: string;
  /** The message is the interaction's own `@original`. */
  original: boolean;
  until: number;
}

/** What the painter knows of a channel with a table. All of it can be lost: the store has what matters. */
export interface Spot {
  readonly place: Place;
  /** A request for the table's message is in flight. */
  busy: boolean;
  /** Something may have changed since the table was last loaded. */
  dirty: boolean;
  /** What was last painted, and where. */
  painted?: {
    message: string;
    table: string;
    version: string;
    /** It has buttons, and may have landed on top of another process's last word on the table. */
    risky: boolean;
  };
  pass?: Pass;
  /** The pass for the message before this one, with which it can be removed. */
  earlierPass?: Pass;
  canAttach: boolean;
  /** A message that Discord has said is gone. */
  deleted?: string;
  /** How many messages have come after the table's. */
  buriedUnder: number;
  movedAt: number;
  /** How many times in quick succession it was posted anew. */
  moves: number;
  /** Tries in a row that failed, and how many of them Discord refused. */
  failures: number;
  refusals: number;
  cancelTimer?: () => void;
}

export const newSpot = ({ server, channel }: Place): Spot => ({
  place: { server, channel },
  busy: false,
  dirty: false,
  canAttach: true,
  buriedUnder: 0,
  movedAt: -Infinity,
  moves: 0,
  failures: 0,
  refusals: 0,
});

export function markPainted(spot: Spot, message: string, view: TableView): void {
  if (spot.painted?.message !== message) spot.buriedUnder = 0;
  spot.painted = { message, version: view.version, table: view.id, risky: !view.closed };
}

/** The table was seen after the paint had landed, so whoever closes it will paint later. */
export function markSafe({ painted }: Spot): void {
  if (painted) painted.risky = false;
}

export const shows = ({ painted }: Spot, { post, version }: TableView): boolean =>
  painted?.message === post.message && painted.version === version;

export function givePass(spot: Spot, pass: Pass): void {
  if (spot.pass?.message !== pass.message) spot.earlierPass = spot.pass;
  spot.pass = pass;
}
