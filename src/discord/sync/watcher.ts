import type { APIInteraction, APIMessage } from 'discord-api-types/v10';
import { isNewer } from '../../casino/tables/posts.js';
import { type MessageState, markUnknown, ROUND_TRIP } from './message-state.js';
import { BURIED_UNDER } from './reconciler.js';
import type { Scheduler } from './scheduler.js';
import { stampOn } from './stamp.js';

/** Hears what becomes of each table's message, and has it mended when it is stale, buried or gone. */
export class Watcher {
  constructor(private readonly scheduler: Scheduler) {}

  /** A press that doesn't change the table still ends a reveal, and mends the message if what it saw was stale. */
  noticePress({ message }: APIInteraction): void {
    const state = message && this.scheduler.find(message.channel_id);
    if (!message || state?.shown?.message !== message.id) return;
    const stale = stampOn(message) !== state.shown.stamp;
    if (!stale && !state.reveal) return;
    if (stale) markUnknown(state);
    state.reveal = undefined;
    this.scheduler.refresh(state.place);
  }

  /** A request that was given up can still take effect later, and put an old state over a newer one. */
  noticeEdit(message: APIMessage): void {
    const state = this.scheduler.find(message.channel_id);
    const stamp = stampOn(message);
    if (stamp === undefined || state?.shown?.message !== message.id) return;
    state.lastStamp = stamp;
    // Word of the bot's own edit often comes before the answer to it.
    const expected = state.busy ? state.sentStamp : state.shown.stamp;
    if (!state.checkingStamp && stamp !== expected) this.#checkStampSoon(state, message.id);
  }

  /** Waits for a quiet moment, since word of the bot's own last edit may still be on its way. */
  #checkStampSoon(state: MessageState, message: string): void {
    const { shown } = state;
    state.checkingStamp = true;
    this.scheduler.later(ROUND_TRIP, () => {
      state.checkingStamp = false;
      if (state.shown?.message !== message) return;
      if (state.busy || state.shown !== shown) {
        this.#checkStampSoon(state, message);
      } else if (state.lastStamp !== shown.stamp) {
        markUnknown(state);
        this.scheduler.refresh(state.place);
      }
    });
  }

  /** A message was posted in a channel. */
  noticeMessage(channel: string, id: string): void {
    const state = this.scheduler.find(channel);
    if (state?.shown && isNewer(id, state.shown.message) && ++state.buriedUnder >= BURIED_UNDER) {
      this.scheduler.refresh(state.place, false);
    }
  }

  noticeDeletion(channel: string, ids: readonly string[]): void {
    const state = this.scheduler.find(channel);
    if (!state?.shown || !ids.includes(state.shown.message)) return;
    state.deleted = state.shown.message;
    this.scheduler.refresh(state.place);
  }
}
