import { LRUCache } from 'lru-cache';
import { upTo } from '../runtime/cache-size.js';
import { type Clock, HOUR, MINUTE, SECOND } from '../runtime/clock.js';
import type { Window } from '../store/schemas/table.js';
import type { Place } from './request.js';

/** Discord drops a press that isn't answered in this time. A longer freeze, or a later edit, may have cost one. */
const NOTICEABLE_DELAY = 3 * SECOND;
/** How long clocks wait for a message that can't be shown. A member can cause a refusal, but not an outage. */
const WAIT_FOR_MESSAGE = { refused: 5 * MINUTE, outage: HOUR };

const LONG_OUTAGE = 10 * MINUTE;

/**
 * Only an outage leaves a deadline far behind, and what was being played is then void. A ban by address is a pause
 * however long it lasts, so the time until its end doesn't count.
 */
export const isLongOutage = (deadline: number, now: number, banEndedAt: number): boolean =>
  now - Math.max(deadline, banEndedAt) > LONG_OUTAGE;

type Game = 'table' | 'tournament';

/** How far a channel's message is behind. Under each game's name is the version of it that this process last knew. */
interface Lag extends Partial<Record<Game, string>> {
  /** Since when the message has needed an edit. */
  behindSince?: number;
  refused?: boolean;
  /** Until when it may have been out of date for a noticeable time. */
  staleUntil?: number;
}

/** Once a window that began before `fairSince` has run out, starts all such windows afresh, in place. */
export function renewMissed(windows: readonly Window[], fairSince: number, now: number): void {
  const missed = windows.filter(({ from }) => from < fairSince);
  if (!missed.some(({ until }) => until <= now)) return;
  for (const window of missed) Object.assign(window, { from: now, until: now + window.until - window.from });
}

/** A clock may run out only if the turn was shown and the bot could have heard the press. This knows since when. */
export class Availability {
  /** Asks the connection whether it has been alive since a deadline that passed so long ago. */
  checkConnection: (server: string, overdueMs: number) => Promise<boolean> = async () => true;
  /** When Discord's latest ban on the host's address ended: the present during one, and 0 if there has been none. */
  banEndedAt: () => number = () => 0;
  readonly #arrivals = new Map<string, number>();
  readonly #failures = new LRUCache<string, number>(upTo(10_000));
  readonly #messages = new LRUCache<string, Lag>(upTo(100_000));
  #storeSince: number | undefined;
  #runningSince = 0;
  #lastTick: number;

  constructor(private readonly clock: Clock) {
    this.#storeSince = this.#lastTick = clock.now();
  }

  arrive(server: string): void {
    if (!this.#arrivals.has(server)) this.#arrivals.set(server, this.clock.now());
  }

  depart(server: string): void {
    this.#arrivals.delete(server);
  }

  storeConnected(connected: boolean): void {
    this.#storeSince = connected ? this.clock.now() : undefined;
  }

  /** A press can fail though all is connected: the bot is overloaded, Redis is full, or a node of a cluster is down. */
  failedIn(server: string): void {
    this.#failures.set(server, this.clock.now());
  }

  /** To be called every second. A longer gap means that the process was frozen. */
  tick(): void {
    const now = this.clock.now();
    if (now - this.#lastTick > NOTICEABLE_DELAY) this.#runningSince = now;
    this.#lastTick = now;
  }

  /** Never deleted: the cache wipes all its slots when its last entry goes, which would be at most presses. */
  #lagAt({ channel }: Place): Lag {
    let lag = this.#messages.get(channel);
    if (!lag) {
      lag = {};
      this.#messages.set(channel, lag);
    }
    return lag;
  }

  /** A version that is new to this process is another's, which may have died before it showed it. */
  loaded(place: Place, game: Game, version: string, now: number): void {
    const lag = this.#lagAt(place);
    if (lag[game] !== version) lag.staleUntil = now;
    lag[game] = version;
  }

  saved(place: Place, game: Game, version: string): void {
    this.#lagAt(place)[game] = version;
  }

  /** The channel's message needs an edit, or is gone. */
  messageBehind(place: Place): void {
    this.#lagAt(place).behindSince ??= this.clock.now();
  }

  /** It stays behind because Discord won't have it, and not because Discord is down. */
  messageRefused(place: Place): void {
    const lag = this.#lagAt(place);
    lag.refused = lag.behindSince !== undefined;
  }

  messageShown(place: Place): void {
    const lag = this.#lagAt(place);
    const now = this.clock.now();
    if (now - (lag.behindSince ?? now) > NOTICEABLE_DELAY) lag.staleUntil = now;
    lag.behindSince = lag.refused = undefined;
  }

  /** The servers that this process serves now. */
  servers(): string[] {
    return [...this.#arrivals.keys()];
  }

  /** Since when the bot could have answered a press in the server. Undefined while it is away. */
  since(server: string): number | undefined {
    const arrival = this.#arrivals.get(server);
    if (arrival === undefined || this.#storeSince === undefined) return undefined;
    // On waking, a deadline's timer may ring before the tick's.
    this.tick();
    return Math.max(arrival, this.#storeSince, this.#runningSince, this.#failures.get(server) ?? 0);
  }

  /** Since when the channel's turns have been both shown and heard. The present, while they aren't. */
  fairSince(place: Place): number {
    const now = this.clock.now();
    const { behindSince = now, refused, staleUntil = 0 } = this.#lagAt(place);
    const delay = now - behindSince;
    const waited = now - Math.max(behindSince, this.banEndedAt());
    if (delay > NOTICEABLE_DELAY && waited <= WAIT_FOR_MESSAGE[refused ? 'refused' : 'outage']) return now;
    return Math.max(this.since(place.server) ?? now, staleUntil);
  }

  /** To be asked before acting on a deadline: a socket that has gone silent looks like players who have. */
  async isListening(server: string, deadline: number): Promise<boolean> {
    return (
      this.since(server) !== undefined && (await this.checkConnection(server, Math.max(0, this.clock.now() - deadline)))
    );
  }
}
