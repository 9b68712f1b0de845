import { exclusionOf } from '../ledger/conduct.js';
import type { Ledger } from '../ledger/ledger.js';
import { Refusal } from '../refusal.js';
import type { Caller, Request } from '../request.js';
import type { Transactions } from '../transactions.js';
import { moderationCells } from './log.js';

/** Moderators' operations share the log's counter, so they take turns. */
const MODERATORS_QUEUE = 'moderators';

/** Discord only hides the command, and a server can override that: this is the check that counts. */
export function checkModerator({ settings }: Ledger, { manager, roles }: Caller): void {
  const { moderatorRole } = settings;
  if (manager || (moderatorRole && roles.includes(moderatorRole))) return;
  throw moderatorRole
    ? new Refusal('moderators-or-role-only', { role: { role: moderatorRole } })
    : new Refusal('moderators-only');
}

/**
 * A ban suspends the moderator role, or its holder could lift or shorten the ban. Manage Server is never suspended, so
 * that nobody can lock the server's owner out. The caller's exclusion must be loaded.
 */
export function checkNotBanned(ledger: Ledger, { manager, player }: Caller): void {
  if (!manager && exclusionOf(ledger, player).banUntil !== undefined) throw new Refusal('moderator-banned');
}

export async function admitModerator(ledger: Ledger, caller: Caller): Promise<void> {
  checkModerator(ledger, caller);
  if (!caller.manager) await ledger.transaction.load([ledger.keys.exclusion(caller.player)]);
  checkNotBanned(ledger, caller);
}

/** Runs an operation that writes to the log. */
export const withLog = <T>(
  transactions: Transactions,
  { server, id }: { server: string; id?: string },
  work: (ledger: Ledger) => T | Promise<T>,
): Promise<T> => transactions.run({ server, id, queue: MODERATORS_QUEUE, reads: moderationCells }, work);

export const asModerator = <T>(
  transactions: Transactions,
  request: Request,
  work: (ledger: Ledger) => T | Promise<T>,
): Promise<T> =>
  withLog(transactions, request, async (ledger) => {
    await admitModerator(ledger, request.caller);
    return work(ledger);
  });
