import { MINUTE } from '../../runtime/clock.js';
import type { Job } from '../../store/due.js';
import type { Cell, Keys } from '../../store/keys.js';
import type { ApiWrite } from '../../store/schemas/api.js';
import type { Ledger } from '../ledger/ledger.js';
import { append, type List, LOG_PAGE, type LogPage, latest, sizeOf } from '../moderation/log.js';
import { admitModerator } from '../moderation/moderators.js';
import type { Request } from '../request.js';
import type { Transactions } from '../transactions.js';

/** Writes from outside share the log's counter, so they take turns. */
export const WRITES_QUEUE = 'outside';

export const COPY_JOB: Job = { kind: 'api-log', subject: '' };
/** The log channel gets at most one message in this time, however many writes there are. */
const COPY_EVERY = MINUTE;

export const NO_USE = { day: 0, writes: 0, uncopied: 0, copiedAt: 0 };

export interface WritesPage extends Omit<LogPage, 'entries'> {
  /** Newest first. */
  writes: ApiWrite[];
}

/** The latest of the writes that the log channel has yet to hear of, oldest first, and how many came before them. */
export interface Digest {
  channel: string;
  writes: ApiWrite[];
  earlier: number;
}

const writesIn = (keys: Keys): List<ApiWrite> => ({
  count: keys.cell('apiWriteCount'),
  at: (number) => keys.cell('apiWrite', number),
});

export const writeLogCells = (keys: Keys): Cell<unknown>[] => [keys.cell('apiWriteCount'), keys.cell('apiUse')];

export function logWrite(ledger: Ledger, what: Omit<ApiWrite, 'number' | 'at'>): void {
  const { transaction, keys, now, settings } = ledger;
  append(ledger, writesIn(keys), (number) => ({ number, at: now, ...what }));
  if (!settings.logChannel) return;
  const use = transaction.get(keys.cell('apiUse')) ?? NO_USE;
  transaction.set(keys.cell('apiUse'), { ...use, uncopied: use.uncopied + 1 });
  transaction.plan(COPY_JOB, Math.max(now, use.copiedAt + COPY_EVERY));
}

/** The log of writes from outside Discord. It is a list of its own, so that a shop pushes no moderator's entry out. */
export class WriteLog {
  constructor(private readonly transactions: Transactions) {}

  /** A page past the end gives the last one. */
  async read({ server, caller }: Request, wanted: number): Promise<WritesPage> {
    const ledger = await this.transactions.read(server, (keys) => [keys.cell('apiWriteCount')]);
    await admitModerator(ledger, caller);
    const list = writesIn(ledger.keys);
    const pages = Math.max(1, Math.ceil(sizeOf(ledger, list) / LOG_PAGE));
    const page = Math.min(wanted, pages);
    const upToHere = await latest(ledger, list, page * LOG_PAGE);
    // Damaged entries are left out, which must not empty the last page.
    const from = (Math.min(page, Math.ceil(upToHere.length / LOG_PAGE)) - 1) * LOG_PAGE;
    return { page, pages, writes: upToHere.slice(from) };
  }

  /** Gives what is due to be copied to the log channel, to one caller only. */
  takeDigest(server: string): Promise<Digest | undefined> {
    return this.transactions.run({ server, queue: WRITES_QUEUE, reads: writeLogCells }, async (ledger) => {
      const { transaction, keys, now, settings } = ledger;
      // A job left over from an erased server must write nothing, or the server would have data again.
      if (ledger.isNew) return undefined;
      const use = transaction.get(keys.cell('apiUse')) ?? NO_USE;
      const dueAt = use.copiedAt + COPY_EVERY;
      transaction.plan(COPY_JOB, use.uncopied > 0 && now < dueAt ? dueAt : undefined);
      if (use.uncopied === 0 || now < dueAt) return undefined;
      transaction.set(keys.cell('apiUse'), { ...use, uncopied: 0, copiedAt: now });
      const writes = (await latest(ledger, writesIn(keys), Math.min(use.uncopied, LOG_PAGE))).reverse();
      const channel = settings.logChannel;
      return channel && writes.length > 0 ? { channel, writes, earlier: use.uncopied - writes.length } : undefined;
    });
  }
}
