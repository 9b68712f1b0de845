import { RateLimitError } from '@discordjs/rest';
import type { Casino } from '../../casino/casino.js';
import type { TableView } from '../../casino/table/view.js';
import { type Clock, SECOND } from '../../runtime/clock.js';
import { Code, failedWith, isForbidden } from '../api.js';
import { note } from '../messages/parts.js';
import { closedText } from '../messages/table-text.js';
import type { Courier } from './courier.js';
import { markPainted, markSafe, type Spot, shows } from './spot.js';

export const BURIED_UNDER = 8;
export const MOST_REFUSALS = 6;
const MOVE_AT_MOST_EVERY = 30 * SECOND;
/** Another bot may delete whatever is posted, and the two must not race each other. */
const QUICK_MOVES = 3;
const REPOST_PAUSE = 10 * SECOND;
/** By then an interaction has been answered, or never will be. */
const ANSWER_TIME = 4 * SECOND;

/** What is left to do: look again now, look again at that time, nothing for now, or nothing ever again. */
export type Next = 'again' | number | 'rest' | 'forget';

/** Brings what a channel shows into line with the stored table, one step at a time. */
export class Restorer {
  constructor(
    private readonly casino: Pick<Casino, 'tables' | 'posts'>,
    private readonly courier: Courier,
    private readonly clock: Clock,
  ) {}

  /** Nothing but an edit in place could be needed. */
  isPlain(spot: Spot, view: TableView): boolean {
    return view.post.pending.length + view.post.retired.length === 0 && !view.closed && !this.#isBuried(spot, view);
  }

  #isBuried(spot: Spot, view: TableView): boolean {
    const wanted = !view.round && view.players.length > 0;
    return wanted && spot.buriedUnder >= BURIED_UNDER && this.clock.now() - spot.movedAt >= MOVE_AT_MOST_EVERY;
  }

  async step(spot: Spot): Promise<Next> {
    const { tables } = this.casino;
    try {
      const { painted } = spot;
      const view = await tables.view(spot.place);
      // A new message may have been posted meanwhile, of which this view knows nothing.
      if (spot.painted !== painted) return 'again';
      const stray = painted?.risky && painted.table !== view?.id && painted.message !== view?.post.message;
      if (stray) await this.#wipe(spot, painted.message);
      if (spot.painted === painted) markSafe(spot);
      return view ? await this.#stepTowards(spot, view) : 'forget';
    } catch (error) {
      if (!failedWith(error, Code.UnknownChannel, Code.InvalidActionOnArchivedThread, Code.ThreadLocked)) throw error;
      await tables.abandon(spot.place);
      return 'forget';
    }
  }

  /** Takes the buttons off a message whose table another process closed while this one was painting it. */
  async #wipe(spot: Spot, message: string): Promise<void> {
    await this.courier.edit(spot, message, note(closedText('gone'))).catch((error: unknown) => {
      if (!failedWith(error, Code.UnknownMessage)) throw error;
    });
  }

  async #stepTowards(spot: Spot, view: TableView): Promise<Next> {
    const { tables, posts } = this.casino;
    const { place } = spot;
    const { pending, retired } = view.post;
    const message = view.post.message === spot.deleted ? null : view.post.message;
    const awaited = pending[0];

    if (message && !shows(spot, view)) {
      await this.#edit(spot, view, message);
    } else if (awaited?.token === null) {
      await this.#post(spot, view, false);
    } else if (awaited && this.clock.now() - awaited.at >= ANSWER_TIME) {
      await posts.resolve(place, awaited.token, await this.courier.postedWith(awaited.token));
    } else if (retired[0]) {
      if (spot.refusals < MOST_REFUSALS - 1) await this.courier.remove(spot, retired[0]);
      await posts.removed(place, retired[0]);
    } else if (awaited) {
      return awaited.at + ANSWER_TIME;
    } else if (view.closed) {
      await tables.clearAway(place);
    } else if (!message && spot.moves >= QUICK_MOVES && this.clock.now() < spot.movedAt + REPOST_PAUSE) {
      return spot.movedAt + REPOST_PAUSE;
    } else if (!message || this.#isBuried(spot, view)) {
      await this.#move(spot);
    } else {
      return 'rest';
    }
    return 'again';
  }

  async #edit(spot: Spot, view: TableView, id: string): Promise<void> {
    // An edit that fails may have gone through all the same.
    if (spot.painted) spot.painted.version = '';
    try {
      await this.courier.deliver(spot, view, (message) => this.courier.edit(spot, id, message));
      markPainted(spot, id, view);
    } catch (error) {
      // Discord all but stops the edits of a message that is hours old.
      const wornOut = error instanceof RateLimitError && !error.global;
      if (!wornOut && !failedWith(error, Code.UnknownMessage)) throw error;
      spot.deleted = id;
    }
  }

  async #move(spot: Spot): Promise<void> {
    spot.moves = this.clock.now() - spot.movedAt < MOVE_AT_MOST_EVERY ? spot.moves + 1 : 1;
    spot.movedAt = this.clock.now();
    const view = await this.casino.posts.expect(spot.place);
    if (view) await this.#post(spot, view, true);
  }

  async #post(spot: Spot, view: TableView, firstTry: boolean): Promise<void> {
    const { posts } = this.casino;
    try {
      const id = await this.courier.deliver(spot, view, (message) => this.courier.post(view, message));
      // A second try may have been given the first one's message, as it was then.
      markPainted(spot, id, firstTry ? view : { ...view, version: '' });
      await posts.resolve(spot.place, null, id);
    } catch (error) {
      if (isForbidden(error) && firstTry) await posts.resolve(spot.place, null, undefined);
      throw error;
    }
  }
}
