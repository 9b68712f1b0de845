import pLimit from 'p-limit';
import { DAY, HOUR } from '../runtime/clock.js';
import type { Tasks } from '../runtime/tasks.js';
import { Keys } from '../store/keys.js';
import type { Bookkeeper } from './bookkeeper.js';
import { type Clocks, SWEEP_EVERY } from './clocks.js';
import type { Place } from './request.js';
import { clearDiscarded } from './resets.js';
import type { Tables } from './table/tables.js';

const KEPT_AFTER_REMOVAL = 30 * DAY;
const SERVERS_AT_ONCE = 8;

/** What the bot's connection to its servers can tell the casino, and be told. */
export interface Floor {
  /** True only when it is certain: this process would serve the server, is connected, and the bot is not in it. */
  isRemovedFrom(server: string): boolean;
  /** This table's message may have fallen behind while the bot was away. */
  review(place: Place): void;
}

/** The chores that nobody asks for: finding deadlines, and clearing away old seasons and servers. */
export class Upkeep {
  readonly #limit = pLimit(SERVERS_AT_ONCE);
  /** Chores that wait for their turn. Each waits once, however often it is asked for. */
  readonly #waiting = new Map<string, Promise<void>>();
  readonly #timers = new Map<number, () => void>();
  #floor: Floor | undefined;

  constructor(
    private readonly bookkeeper: Bookkeeper,
    private readonly tables: Tables,
    private readonly clocks: Clocks,
    private readonly tasks: Tasks,
  ) {}

  start(floor: Floor): void {
    const { store, presence } = this.bookkeeper;
    this.#floor = floor;
    store.onConnection((connected) => {
      presence.storeConnected(connected);
      if (!connected) return;
      for (const server of presence.servers()) this.#resume(server);
      this.checkServers();
    });
    this.#every(SWEEP_EVERY, () =>
      Promise.all(presence.servers().map((server) => this.#chore('sweep', server, () => this.clocks.sweep(server)))),
    );
    this.#every(HOUR, () => this.checkServers());
  }

  stop(): void {
    this.#floor = undefined;
    for (const cancel of this.#timers.values()) cancel();
  }

  #every(interval: number, task: () => Promise<unknown>): void {
    const cancel = this.bookkeeper.clock.after(interval, async () => {
      this.#every(interval, task);
      await task();
    });
    this.#timers.set(interval, cancel);
  }

  #chore(kind: string, subject: string, chore: () => Promise<unknown>): Promise<void> {
    const name = `${kind} ${subject}`;
    const begin = async (): Promise<void> => {
      this.#waiting.delete(name);
      if (this.#floor && this.bookkeeper.store.connected) await chore();
    };
    const waiting = this.#waiting.get(name) ?? this.tasks.run(kind, () => this.#limit(begin));
    this.#waiting.set(name, waiting);
    return waiting;
  }

  /** The bot can hear this server, for the first time or again. */
  arrive(server: string): void {
    this.bookkeeper.presence.arrive(server);
    this.#resume(server);
    this.checkServer(server);
  }

  depart(server: string): void {
    this.bookkeeper.presence.depart(server);
  }

  #resume(server: string): void {
    this.#chore('resume', server, async () => {
      for (const place of await this.clocks.sweep(server)) this.#floor?.review(place);
    });
  }

  /** Follows up on a reset, an undo, new settings or a forgotten member. */
  tidy(server: string, forgotten?: string): void {
    this.#chore('tidy', `${server} ${forgotten}`, async () => {
      for (const place of await this.tables.placesIn(server)) await this.tables.catchUp(place, forgotten);
      await this.#clearDiscarded(server);
    });
  }

  #clearDiscarded(server: string): Promise<void> {
    return this.bookkeeper.operate({ server, lane: 'upkeep', reads: (keys) => [keys.resets()] }, clearDiscarded);
  }

  /** Compares the servers that have data with those that the bot is in. */
  checkServers(): Promise<void> {
    const { store, presence } = this.bookkeeper;
    return this.tasks.run('check-servers', async () => {
      if (!this.#floor || !store.connected) return;
      const isOurs = (server: string): boolean => !!presence.since(server) || !!this.#floor?.isRemovedFrom(server);
      await Promise.all([...(await store.servers())].filter(isOurs).map((server) => this.checkServer(server)));
    });
  }

  checkServer(server: string): Promise<void> {
    const { store, presence, clock } = this.bookkeeper;
    return this.#chore('check-server', server, async () => {
      const removedAt = await store.removedAt(server);
      if (removedAt === undefined) return;
      if (presence.since(server) !== undefined) {
        if (removedAt > 0) await store.setRemovedAt(server, 0);
        await this.#clearDiscarded(server);
      } else if (this.#floor?.isRemovedFrom(server)) {
        for (const place of await this.tables.placesIn(server)) await this.tables.abandon(place);
        if (removedAt === 0) await store.setRemovedAt(server, clock.now());
        else if (clock.now() - removedAt >= KEPT_AFTER_REMOVAL) await store.erase(new Keys(server));
      }
    });
  }
}
