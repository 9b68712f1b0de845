import { type Clock, SECOND } from '../../runtime/clock.js';

/** The least time between heartbeats, which keeps to half of the 120 frames a minute that Discord allows. */
const AT_MOST_EVERY = SECOND;
/** A heartbeat that is unanswered for this long means silence. It is real time, like every timeout of the network. */
const SILENT_AFTER = 5 * SECOND;

/** Tells a live connection from a silent one with an extra heartbeat. The library's own come 41 s apart. */
export class Liveness {
  #acknowledgedAt = -Infinity;
  /** The answer to the heartbeat that is out. After a silence it stays false until Discord acknowledges. */
  #check: Promise<boolean> | undefined;
  #settle: ((alive: boolean) => void) | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly sendHeartbeat: () => Promise<void>,
    private readonly clock: Clock,
    /** Called with true when no acknowledgement has come in time, and with false whenever one comes. */
    private readonly onSilence: (silent: boolean) => void,
  ) {}

  /** True once Discord has answered since a deadline that passed `overdueMs` ago, and so has delivered every press in time. */
  async check(overdueMs: number): Promise<boolean> {
    const age = this.clock.monotonic() - this.#acknowledgedAt;
    if (age <= Math.min(overdueMs, AT_MOST_EVERY)) return true;
    this.#check ??= new Promise((resolve) => {
      this.#settle = resolve;
      if (age >= AT_MOST_EVERY) this.#ask();
      else this.#timer = setTimeout(() => this.#ask(), AT_MOST_EVERY - age);
    });
    return this.#check;
  }

  #ask(): void {
    this.#timer = setTimeout(() => {
      this.onSilence(true);
      this.#settle?.(false);
    }, SILENT_AFTER);
    // A heartbeat that can't be sent is never acknowledged, and so counts as silence.
    this.sendHeartbeat().catch(() => {});
  }

  /** Discord has acknowledged a heartbeat, whether this one or the library's. */
  acknowledged(): void {
    this.#acknowledgedAt = this.clock.monotonic();
    this.onSilence(false);
    this.#finish(true);
  }

  /** The connection has closed. */
  end(): void {
    this.#finish(false);
  }

  #finish(alive: boolean): void {
    clearTimeout(this.#timer);
    this.#settle?.(alive);
    this.#check = this.#settle = undefined;
  }
}
