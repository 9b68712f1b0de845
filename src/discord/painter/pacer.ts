import type { Clock } from '../../runtime/clock.js';

/** 40 a second: Discord allows a bot 50, and the log channel needs some. */
const SLOTS = 10;
const PERIOD_MS = 250;

/** Spreads out work that costs the bot's own rate limit. Each item waits once, so the queue is as bounded as they are. */
export class Pacer<Item> {
  readonly #urgent = new Set<Item>();
  readonly #leisurely = new Set<Item>();
  #slots = SLOTS;
  #cancelTimer: (() => void) | undefined;

  constructor(
    private readonly clock: Clock,
    private readonly start: (item: Item) => void,
  ) {}

  add(item: Item, urgent: boolean): void {
    if (urgent) this.#leisurely.delete(item);
    if (!this.#urgent.has(item)) (urgent ? this.#urgent : this.#leisurely).add(item);
    this.#drain();
  }

  remove(item: Item): void {
    this.#urgent.delete(item);
    this.#leisurely.delete(item);
  }

  stop(): void {
    this.#urgent.clear();
    this.#leisurely.clear();
    this.#cancelTimer?.();
  }

  #drain(): void {
    for (const queue of [this.#urgent, this.#leisurely]) {
      for (const item of queue) {
        if (this.#slots === 0) return;
        this.#slots--;
        this.#cancelTimer ??= this.clock.after(PERIOD_MS, () => this.#refill());
        queue.delete(item);
        this.start(item);
      }
    }
  }

  #refill(): void {
    this.#cancelTimer = undefined;
    this.#slots = SLOTS;
    this.#drain();
  }
}
