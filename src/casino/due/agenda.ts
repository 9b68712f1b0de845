import pLimit, { type LimitFunction } from 'p-limit';
import { HOUR, SECOND } from '../../runtime/clock.js';
import type { Tasks } from '../../runtime/tasks.js';
import { type Due, type Job, readDue } from '../../store/due.js';
import { CommitUnknown, StoreAway } from '../../store/errors.js';
import { Keys } from '../../store/keys.js';
import type { Place } from '../request.js';
import type { Transactions } from '../transactions.js';

/** After a restart thousands of jobs can be due at once, and presses must not wait behind them. */
const JOBS_AT_ONCE = 8;

const RETRY_AFTER = 5 * SECOND;

/** A job that is further off than this has no timer. A sweep finds it when its time is near. */
const FURTHEST_TIMER = HOUR;

type Handler = (server: string, subject: string) => Promise<unknown>;

/** The timers of a kind of job that belongs to a channel. */
export interface Clocks {
  /** Sets the channel's timer; without a deadline, drops it. */
  set(place: Place, deadline: number | undefined): void;
}

interface Timer {
  at: number;
  /** The time that it was started for. Most presses only put a deadline off, and leave the timer as it is. */
  ringsAt: number;
  cancel: () => void;
  running: boolean;
}

/** Each kind of job has a queue of its own, so that no chore delays a turn's clock. */
interface Lane {
  handler: Handler;
  limit: LimitFunction;
  timers: Map<string, Timer>;
}

/**
 * Runs each job when it is due. The stored index, which `transaction.plan` writes, is the truth. A timer is only a
 * hint, so a job must be safe to run early, twice, or in two processes.
 */
export class Agenda {
  readonly #lanes = new Map<string, Lane>();
  #stopped = false;

  constructor(
    private readonly transactions: Transactions,
    private readonly tasks: Tasks,
  ) {
    transactions.onPlanned = (server, job, at) => this.set(server, job, at);
  }

  /** Says what to do for a kind of job. A job that its handler leaves in the index is run again at the next sweep. */
  handle(kind: string, handler: Handler): void {
    this.#lanes.set(kind, { handler, limit: pLimit(JOBS_AT_ONCE), timers: new Map() });
  }

  /** The same, for a kind whose subject is a channel. */
  handleChannels(kind: string, handler: (place: Place) => Promise<unknown>): Clocks {
    this.handle(kind, (server, channel) => handler({ server, channel }));
    return { set: ({ server, channel }, deadline) => this.set(server, { kind, subject: channel }, deadline) };
  }

  countTimers(kind: string): number {
    return this.#lanes.get(kind)?.timers.size ?? 0;
  }

  /** Sets a job's timer; without a time, drops it. */
  set(server: string, job: Job, at: number | undefined): void {
    const lane = this.#lanes.get(job.kind);
    if (!lane) return;
    const name = `${server}/${job.subject}`;
    const earlier = lane.timers.get(name);
    if (earlier && !earlier.running && at !== undefined && at >= earlier.ringsAt) {
      earlier.at = at;
      return;
    }
    earlier?.cancel();
    lane.timers.delete(name);
    const { clock, availability } = this.transactions;
    if (at === undefined || at > clock.now() + FURTHEST_TIMER || this.#stopped) return;

    const isCurrent = (): boolean => lane.timers.get(name) === timer;
    const ring = async (): Promise<void> => {
      // The job's commit sets its next timer. If there is no commit, because the bot is away, a sweep will.
      if (!isCurrent()) return;
      timer.running = true;
      if (timer.at > timer.ringsAt) return this.set(server, job, timer.at);
      try {
        if (await availability.isListening(server, timer.at)) {
          await lane.limit(() => (isCurrent() ? lane.handler(server, job.subject) : undefined));
        }
      } catch (error) {
        // A Redis that is full, or a cluster that lacks a node, recovers without a new connection to tell of it.
        const passing = error instanceof StoreAway || error instanceof CommitUnknown;
        if (passing && isCurrent()) this.set(server, job, clock.now() + RETRY_AFTER);
        throw error;
      } finally {
        if (isCurrent()) lane.timers.delete(name);
      }
    };
    const cancel = clock.after(at - clock.now(), () => this.tasks.run('clock', ring));
    const timer: Timer = { at, ringsAt: at, cancel, running: false };
    lane.timers.set(name, timer);
  }

  /** Reads what is due in the server by that time, and sets each timer that is missing or would ring too late. */
  async sweep(server: string, until?: number): Promise<Due[]> {
    const found = await readDue(this.transactions.store, new Keys(server), until);
    for (const due of found) {
      const timer = this.#lanes.get(due.kind)?.timers.get(`${server}/${due.subject}`);
      if (due.at < (timer?.at ?? Infinity)) this.set(server, due, due.at);
    }
    return found;
  }

  stop(): void {
    this.#stopped = true;
    for (const { timers } of this.#lanes.values()) {
      for (const { cancel } of timers.values()) cancel();
      timers.clear();
    }
  }
}
