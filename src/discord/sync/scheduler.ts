import { DiscordAPIError, RateLimitError } from '@discordjs/rest';
import { LRUCache } from 'lru-cache';
import type { Availability } from '../../casino/availability.js';
import type { Place } from '../../casino/request.js';
import { upTo } from '../../runtime/cache-size.js';
import { type Clock, MINUTE, SECOND } from '../../runtime/clock.js';
import type { Tasks } from '../../runtime/tasks.js';
import { type MessageState, newMessageState } from './message-state.js';
import { Pacer } from './pacer.js';
import { MOST_REFUSALS, type Reconciler, type StepResult } from './reconciler.js';
import { FRAME_PAUSE } from './reveal.js';
import type { Sender } from './sender.js';

/** Players wait for the end of a short outage, so for its first minutes the tries come close together. */
const QUICK_TRIES = 30;
const LONGEST_PAUSE = { quick: 4 * SECOND, slow: 30 * SECOND };
/** Enough tries to outlast the quarter of an hour for which a closed table is kept. */
const MOST_FAILURES = QUICK_TRIES + 32;
/** How long a closed table's message is watched for an edit that lands late. */
const WATCH_CLOSED_FOR = 2 * MINUTE;

/** Decides when the reconciler works on each channel: one request in flight for it at a time, and retries. */
export class Scheduler {
  readonly #states = new LRUCache<string, MessageState>({
    ...upTo(100_000),
    dispose: (state) => state.cancelTimer?.(),
  });
  readonly #pacer: Pacer<MessageState>;
  readonly #timers = new Set<() => void>();
  #stopped = false;

  constructor(
    private readonly reconciler: Reconciler,
    private readonly sender: Sender,
    private readonly availability: Availability,
    private readonly clock: Clock,
    private readonly tasks: Tasks,
  ) {
    this.#pacer = new Pacer(clock, (state) => this.#start(state));
  }

  stateAt(place: Place): MessageState {
    let state = this.#states.get(place.channel);
    if (!state) {
      state = newMessageState(place);
      this.#states.set(place.channel, state);
    }
    return state;
  }

  find(channel: string): MessageState | undefined {
    return this.#states.peek(channel);
  }

  forget(channel: string): void {
    this.#states.delete(channel);
  }

  /** There is no room for edits that aren't needed. */
  get isStrained(): boolean {
    return this.#stopped || this.#pacer.hasBacklog || this.sender.isStrained;
  }

  refresh(place: Place, urgent = true): void {
    if (this.#stopped && !urgent) return;
    const state = this.stateAt(place);
    state.dirty = true;
    if (urgent) this.availability.messageBehind(place);
    if (state.busy) return;
    if (this.sender.hasEditToken(state) || this.#stopped) void this.#start(state);
    else this.#pacer.add(state, urgent);
  }

  refreshAfter(place: Place, delayMs: number): void {
    const state = this.stateAt(place);
    state.cancelTimer?.();
    state.cancelTimer = this.later(delayMs, () => this.refresh(state.place));
  }

  /** Does nothing once stopped. */
  later(delayMs: number, task: () => void): () => void {
    const timers = this.#timers;
    if (this.#stopped) return () => {};
    const cancel = this.clock.after(delayMs, () => {
      timers.delete(cancel);
      task();
    });
    timers.add(cancel);
    return () => void (timers.delete(cancel) && cancel());
  }

  /** If a frame of a reveal has just been shown, plans the next. */
  planNextFrame(state: MessageState): void {
    const { reveal, shown } = state;
    if (!reveal?.frame || reveal.waiting || shown?.version !== reveal.frame.version) return;
    reveal.wait();
    this.later(FRAME_PAUSE, () => {
      if (state.reveal !== reveal) return;
      reveal.advance();
      if (!reveal.frame || this.isStrained) state.reveal = undefined;
      this.refresh(state.place);
    });
  }

  async #start(state: MessageState): Promise<void> {
    this.#pacer.remove(state);
    if (state.busy || !state.dirty) return;
    state.busy = true;
    await this.tasks.run('paint', () => this.#reconcile(state));
  }

  async #reconcile(state: MessageState): Promise<void> {
    try {
      let result: StepResult;
      do {
        state.dirty = false;
        result = await this.reconciler.step(state);
        this.planNextFrame(state);
      } while (result === 'again' || state.dirty);
      state.failures = state.refusals = 0;
      if (result === 'no-table') this.#retire(state);
      else if (result !== 'in-sync') this.refreshAfter(state.place, result.againAt - this.clock.now());
    } catch (error) {
      this.#planRetry(state, error);
      throw error;
    } finally {
      state.busy = false;
    }
  }

  #retire(state: MessageState): void {
    const { place, shown } = state;
    this.availability.messageShown(place);
    if (!shown?.closed) {
      this.forget(place.channel);
      return;
    }
    this.later(WATCH_CLOSED_FOR, () => {
      if (state.shown === shown && !state.busy && this.find(place.channel) === state) this.forget(place.channel);
    });
  }

  #planRetry(state: MessageState, error: unknown): void {
    // An outage passes, but refusals count towards a ban.
    if (error instanceof DiscordAPIError) state.refusals++;
    const refused = error instanceof DiscordAPIError || error instanceof RateLimitError;
    if (refused) this.availability.messageRefused(state.place);
    const longest = refused || state.failures >= QUICK_TRIES ? LONGEST_PAUSE.slow : LONGEST_PAUSE.quick;
    const pause = Math.min(2 ** state.failures++ * SECOND, longest);
    if (state.failures < MOST_FAILURES && state.refusals < MOST_REFUSALS) this.refreshAfter(state.place, pause);
  }

  /** Finishes what is in flight, shows the end of each reveal, and plans nothing more. */
  stop(): void {
    this.#stopped = true;
    this.#pacer.stop();
    for (const cancel of this.#timers) cancel();
    for (const state of [...this.#states.values()].filter(({ reveal }) => reveal)) {
      state.reveal = undefined;
      this.refresh(state.place);
    }
  }
}
