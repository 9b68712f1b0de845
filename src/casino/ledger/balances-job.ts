import { SECOND } from '../../runtime/clock.js';
import type { Job } from '../../store/due.js';
import type { Transaction } from '../../store/transaction.js';

/** A look at the balances that a server's tables show. It is stored, since another process may serve those tables. */
export const BALANCES_JOB: Job = { kind: 'balances', subject: '' };
/** The changes within this time share one look. */
export const BALANCES_EVERY = 3 * SECOND;

/** For a change of balance that wasn't made at a table. */
export function planBalances({ transaction, now }: { transaction: Transaction; now: number }): void {
  transaction.plan(BALANCES_JOB, now - (now % BALANCES_EVERY) + BALANCES_EVERY);
}
