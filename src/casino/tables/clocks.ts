import pLimit from 'p-limit';
import { SECOND } from '../../runtime/clock.js';
import type { Tasks } from '../../runtime/tasks.js';
import { CommitUnknown, StoreAway } from '../../store/errors.js';
import { Keys } from '../../store/keys.js';
import { nameOfPlace, type Place } from '../request.js';
import type { Transactions } from '../transactions.js';

/** After a restart thousands of deadlines can be due at once, and presses must not wait behind them. */
const TIMEOUTS_AT_ONCE = 8;

const RETRY_AFTER = 5 * SECOND;

export const SWEEP_EVERY = 30 * SECOND;

/** What has deadlines, one to a channel. */
export interface Timed {
  runClocks(place: Place): Promise<void>;
  /** Each channel with its deadline. Without this, those of the server's tables. */
  deadlinesIn?(server: string): Promise<[channel: string, deadline: number][]>;
}

interface Timer {
  deadline: number;
  /** The deadline that it was started for. Most presses only put that off, and leave the timer as it is. */
  ringsAt: number;
  cancel: () => void;
  running: boolean;
}

/** A timer for each table. A timer is only a hint: the stored deadline is the truth, and a sweep rereads it. */
export class Clocks {
  readonly #timers = new Map<string, Timer>();
  readonly #limit = pLimit(TIMEOUTS_AT_ONCE);
  #stopped = false;

  constructor(
    private readonly transactions: Transactions,
    private readonly timed: Timed,
    private readonly tasks: Tasks,
  ) {}

  get tableCount(): number {
    return this.#timers.size;
  }

  /** Sets a table's timer; without a deadline, drops it. */
  set({ server, channel }: Place, deadline: number | undefined): void {
    const place = { server, channel };
    const name = nameOfPlace(place);
    const earlier = this.#timers.get(name);
    if (earlier && !earlier.running && deadline !== undefined && deadline >= earlier.ringsAt) {
      earlier.deadline = deadline;
      return;
    }
    earlier?.cancel();
    this.#timers.delete(name);
    if (deadline === undefined || this.#stopped) return;

    const { clock, availability } = this.transactions;
    const run = async (): Promise<void> => {
      if (this.#timers.get(name) === timer) await this.timed.runClocks(place);
    };
    const ring = async (): Promise<void> => {
      // A commit sets the next timer. If none comes about, because the bot is away, a sweep will.
      if (this.#timers.get(name) !== timer) return;
      timer.running = true;
      if (timer.deadline > timer.ringsAt) return this.set(place, timer.deadline);
      try {
        if (await availability.isListening(server)) await this.#limit(run);
      } catch (error) {
        // A Redis that is full, or a cluster that lacks a node, recovers without a new connection to tell of it.
        const passing = error instanceof StoreAway || error instanceof CommitUnknown;
        if (passing && this.#timers.get(name) === timer) this.set(place, clock.now() + RETRY_AFTER);
        throw error;
      } finally {
        if (this.#timers.get(name) === timer) this.#timers.delete(name);
      }
    };
    const cancel = clock.after(deadline - clock.now(), () => this.tasks.run('clock', ring));
    const timer: Timer = { deadline, ringsAt: deadline, cancel, running: false };
    this.#timers.set(name, timer);
  }

  /** Sets a timer for each of the server's tables that has none, or a later one than its deadline. */
  async sweep(server: string): Promise<Place[]> {
    const deadlines = await (this.timed.deadlinesIn?.(server) ?? this.transactions.store.deadlines(new Keys(server)));
    return deadlines.map(([channel, deadline]) => {
      const place = { server, channel };
      if (deadline < (this.#timers.get(nameOfPlace(place))?.deadline ?? Infinity)) this.set(place, deadline);
      return place;
    });
  }

  stop(): void {
    this.#stopped = true;
    for (const { cancel } of this.#timers.values()) cancel();
    this.#timers.clear();
  }
}
