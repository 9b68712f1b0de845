/** A clock that moves only when told to, and waits for each task that falls due on the way. */
export class ManualClock {
  #now;
  #timers = new Set();

  /** How far the host's clock is set ahead of the true time, or behind if negative. */
  hostAheadBy = 0;
  /** The clock as the bot's host has it. */
  host = {
    now: () => this.#now + this.hostAheadBy,
    monotonic: () => this.monotonic(),
    after: (delayMs, task) => this.after(delayMs, task),
  };

  constructor(start = Date.now()) {
    this.#now = start;
  }

  now() {
    return this.#now;
  }

  monotonic() {
    return this.#now;
  }

  after(delayMs, task) {
    const timer = { at: this.#now + Math.max(0, delayMs), task };
    this.#timers.add(timer);
    return () => this.#timers.delete(timer);
  }

  async advance(ms) {
    const end = this.#now + ms;
    for (;;) {
      const [next] = [...this.#timers].filter((timer) => timer.at <= end).sort((a, b) => a.at - b.at);
      if (!next) break;
      this.#timers.delete(next);
      this.#now = Math.max(this.#now, next.at);
      await next.task();
    }
    this.#now = end;
  }

  /** Moves time without running anything, as for a process that is down or frozen. */
  jump(ms) {
    this.#now += ms;
  }
}

/** How a fixture's tests move time. `settle` waits for the work that the timers set off. */
export function passingTime(clock, settle) {
  const pass = (ms) => clock.advance(ms).then(settle);
  return {
    pass,
    /** Lets days go by at once, without each sweep on the way. */
    skip(ms) {
      clock.jump(ms);
      return pass(0);
    },
  };
}
