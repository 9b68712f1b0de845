/** A clock that moves only when told to, and waits for each task that falls due on the way. */
export class ManualClock {
  #now;
  #timers = new Set();

  constructor(start = Date.now()) {
    this.#now = start;
  }

  now() {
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
