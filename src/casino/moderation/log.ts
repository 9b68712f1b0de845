import type { Cell, Keys } from '../../store/keys.js';
import type { LogEntry, Payment, Pot, Transfer } from '../../store/schemas/log.js';
import type { Ledger } from '../ledger/ledger.js';
import type { Caller } from '../request.js';

/** Of each list, so that neither payments nor the API's writes can push a moderator's deeds out of the log. */
const KEPT = 1000;
export const LOG_PAGE = 5;
/** A pot's entry names so many entrants, and counts the rest. */
const PLACES_LOGGED = 20;

/** An entry as it was just made, and the channels that are to get a copy. */
export interface Logged<Entry = LogEntry> {
  entry: Entry;
  copyTo: string[];
}

export interface LogPage {
  page: number;
  pages: number;
  /** Newest first. */
  entries: (LogEntry | Transfer)[];
}

/** Who did something: a moderator, the host at the command line, or the seasons' schedule. */
export type Actor = Pick<Caller, 'player' | 'name'> | NonNullable<LogEntry['by']>;

/** A numbered list, of which the latest are kept. */
export interface List<Entry> {
  count: Cell<number>;
  at(number: number): Cell<Entry>;
}

const entriesIn = (keys: Keys): List<LogEntry> => ({ count: keys.entryCount(), at: (number) => keys.entry(number) });
const paymentsIn = (keys: Keys): List<Transfer> => ({
  count: keys.paymentCount(),
  at: (number) => keys.payment(number),
});

/** What the log, the resets and the seasons need to have loaded. */
export const moderationCells = (keys: Keys): Cell<unknown>[] => [
  keys.entryCount(),
  keys.paymentCount(),
  keys.resets(),
  keys.seasons(),
];

export function append<Kind, Entry extends Kind>(
  { transaction }: Ledger,
  list: List<Kind>,
  make: (number: number) => Entry,
): Entry {
  const number = (transaction.get(list.count) ?? 0) + 1;
  const entry = make(number);
  transaction.set(list.count, number);
  transaction.set(list.at(number), entry);
  if (number > KEPT) transaction.set(list.at(number - KEPT), undefined);
  return entry;
}

/** Adds to the moderators' log, in the same commit as what it records. */
export function addToLog(ledger: Ledger, actor: Actor, what: Omit<LogEntry, 'number' | 'at' | 'moderator'>): Logged {
  const who =
    typeof actor === 'string' ? { moderator: null, by: actor } : { moderator: actor.player, moderatorName: actor.name };
  const entry = append(ledger, entriesIn(ledger.keys), (number) => ({ number, at: ledger.now, ...who, ...what }));
  // A log channel that is being replaced or taken away still learns of that.
  const copyTo = [ledger.settings.logChannel, what.change?.from.logChannel].filter((id) => typeof id === 'string');
  return { entry, copyTo };
}

type Numbering = Pick<Transfer, 'number' | 'at' | 'follows'>;

function addTransfer<Entry extends Transfer>(ledger: Ledger, make: (numbering: Numbering) => Entry): Logged<Entry> {
  const { transaction, keys, now, settings } = ledger;
  const follows = transaction.peek(keys.entryCount()) ?? 0;
  const entry = append(ledger, paymentsIn(keys), (number) => make({ number, at: now, follows }));
  return { entry, copyTo: settings.logChannel ? [settings.logChannel] : [] };
}

export const addPayment = (ledger: Ledger, what: Omit<Payment, keyof Numbering>): Logged<Payment> =>
  addTransfer(ledger, (numbering) => ({ ...numbering, ...what }));

/** Logs a tournament's pot among the payments. The entrants come best first. */
export async function addPot(
  ledger: Ledger,
  terms: Pick<Pot, 'channel' | 'buyIn' | 'prize'>,
  entrants: readonly { player: string; name: string; prize: number }[],
): Promise<Logged<Pot>> {
  await ledger.transaction.load([ledger.keys.entryCount(), ledger.keys.paymentCount()]);
  const placed = entrants
    .slice(0, PLACES_LOGGED)
    .map(({ player, name, prize }) => ({ member: { player, name }, chips: prize }));
  return addTransfer(ledger, (numbering) => ({ ...numbering, ...terms, entrants: entrants.length, placed }));
}

export const sizeOf = ({ transaction }: Ledger, { count }: List<unknown>): number =>
  Math.min(transaction.peek(count) ?? 0, KEPT);

export async function latest<Entry>(ledger: Ledger, list: List<Entry>, most = KEPT): Promise<Entry[]> {
  const { transaction } = ledger;
  const newest = transaction.get(list.count) ?? 0;
  const cells = Array.from({ length: Math.min(most, sizeOf(ledger, list)) }, (_, back) => list.at(newest - back));
  await transaction.load(cells);
  return cells.flatMap((cell) => transaction.peekIfSound(cell) ?? []);
}

export async function readLog(ledger: Ledger, wanted: number): Promise<LogPage> {
  const [entries, payments] = [entriesIn(ledger.keys), paymentsIn(ledger.keys)];
  const pages = Math.max(1, Math.ceil((sizeOf(ledger, entries) + sizeOf(ledger, payments)) / LOG_PAGE));
  const page = Math.min(wanted, pages);
  const upTo = page * LOG_PAGE;
  const placeOf = (each: LogEntry | Transfer): number => ('follows' in each ? each.follows + 0.5 : each.number);
  const both = [...(await latest(ledger, entries, upTo)), ...(await latest(ledger, payments, upTo))];
  both.sort((a, b) => placeOf(b) - placeOf(a) || b.number - a.number);
  // Damaged entries are left out, which must not empty the last page.
  const from = (Math.min(page, Math.ceil(both.length / LOG_PAGE)) - 1) * LOG_PAGE;
  return { page, pages, entries: both.slice(from, from + LOG_PAGE) };
}
