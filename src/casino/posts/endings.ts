import { EventEmitter } from 'node:events';
import { SECOND } from '../../runtime/clock.js';
import type { Job } from '../../store/due.js';
import type { Ending, Post } from '../../store/schemas/post.js';
import type { Agenda } from '../due/agenda.js';
import type { Ledger } from '../ledger/ledger.js';
import type { Place } from '../request.js';
import type { Transactions } from '../transactions.js';

/** For this long after an ending has been shown, an edit that a killed process sent may still land on it. */
const SETTLES_AFTER = 30 * SECOND;
const MOST_ENDINGS = 50;

const jobFor = (kind: string, channel: string): Job => ({ kind: 'ending', subject: `${kind}:${channel}` });

/** The kind of message and the channel that a job is about. */
export function messageOfJob({ kind, subject }: Job): { kind: string; channel: string } {
  const [name = '', channel = ''] = kind === 'ending' ? subject.split(':') : [kind, subject];
  return { kind: name, channel };
}

/** Has every process look at the channel's message soon, since the one that ends something may die before showing it. */
export function planReview({ transaction, now }: Ledger, kind: string, channel: string): void {
  transaction.plan(jobFor(kind, channel), now + SETTLES_AFTER);
}

/** Keeps a message's ending, in the commit that clears its subject away. The channel's endings must be loaded. */
export function keepEnding(
  ledger: Ledger,
  kind: string,
  channel: string,
  { message, retired }: Pick<Post, 'message' | 'retired'>,
  last: unknown,
): void {
  const { transaction, keys, now } = ledger;
  const settlesAt = now + SETTLES_AFTER;
  const added: Ending[] = retired.map((each) => ({ message: each, settlesAt }));
  if (message) added.push({ message, settlesAt, last });
  if (added.length === 0) return;
  const cell = keys.cell('endings', kind, channel);
  transaction.watch(cell);
  transaction.set(cell, [...(transaction.peekIfSound(cell) ?? []), ...added].slice(-MOST_ENDINGS));
  planReview(ledger, kind, channel);
}

/** The endings that are kept until their messages have settled. `due` asks for a look at a channel's messages. */
export class Endings extends EventEmitter<{ due: [kind: string, place: Place] }> {
  /** Hears of the messages whose endings are forgotten, in the commit that forgets them. */
  onDropped: (ledger: Ledger, kind: string, channel: string, messages: string[]) => Promise<void> = async () => {};

  constructor(
    private readonly transactions: Transactions,
    agenda: Agenda,
  ) {
    super();
    agenda.handle('ending', async (server, subject) => {
      const { kind, channel } = messageOfJob({ kind: 'ending', subject });
      await this.#keepOnly(kind, { server, channel }, () => true);
      this.emit('due', kind, { server, channel });
    });
  }

  async read(kind: string, { server, channel }: Place): Promise<Ending[]> {
    const { transaction, keys } = await this.transactions.read(server, (keys) => [keys.cell('endings', kind, channel)]);
    return transaction.peekIfSound(keys.cell('endings', kind, channel)) ?? [];
  }

  /** Forgets an ending that has settled or can't be shown. Without a message, forgets all of the channel's. */
  drop(kind: string, place: Place, message?: string): Promise<void> {
    return this.#keepOnly(kind, place, (ending) => message !== undefined && ending.message !== message);
  }

  #keepOnly(kind: string, { server, channel }: Place, keeps: (ending: Ending) => boolean): Promise<void> {
    return this.transactions.run(
      { server, queue: `endings ${channel}`, reads: (keys) => [keys.cell('endings', kind, channel)] },
      async (ledger) => {
        const { transaction, keys, now } = ledger;
        const cell = keys.cell('endings', kind, channel);
        transaction.watch(cell);
        const stored = transaction.peekIfSound(cell) ?? [];
        const kept = stored.filter(keeps);
        const dropped = stored.filter((ending) => !keeps(ending)).map(({ message }) => message);
        if (dropped.length > 0) await this.onDropped(ledger, kind, channel, dropped);
        const times = kept.map(({ settlesAt }) => (settlesAt > now ? settlesAt : now + SETTLES_AFTER));
        transaction.replace(cell, kept.length > 0 ? kept : undefined);
        transaction.plan(jobFor(kind, channel), kept.length > 0 ? Math.min(...times) : undefined);
      },
    );
  }
}
