import { DiscordAPIError } from '@discordjs/rest';
import { LRUCache } from 'lru-cache';
import type { Casino } from '../../casino/casino.js';
import type { Place } from '../../casino/request.js';
import { isNewer } from '../../casino/table/posts.js';
import type { TableView } from '../../casino/table/view.js';
import { type Clock, MINUTE, SECOND } from '../../runtime/clock.js';
import type { Tasks } from '../../runtime/tasks.js';
import { canAttach } from '../interaction.js';
import { note } from '../messages/parts.js';
import { closedText } from '../messages/table-text.js';
import type { Reply } from '../reply.js';
import type { Courier } from './courier.js';
import { Pacer } from './pacer.js';
import { BURIED_UNDER, MOST_REFUSALS, type Next, Restorer } from './restorer.js';
import { givePass, markPainted, markSafe, newSpot, type Spot } from './spot.js';

/** A token lasts 15 minutes. */
const PASS_LASTS = 14 * MINUTE;
/** Enough tries to outlast the quarter of an hour for which a closed table is kept. */
const MOST_FAILURES = 36;
const LONGEST_PAUSE = 30 * SECOND;

/** Keeps each table's message true: one request in flight for it at a time, always with the newest state. */
export class Painter {
  readonly #spots = new LRUCache<string, Spot>({ max: 100_000, dispose: (spot) => spot.cancelTimer?.() });
  readonly #restorer: Restorer;
  readonly #pacer: Pacer<Spot>;
  #stopped = false;

  constructor(
    private readonly casino: Pick<Casino, 'tables' | 'posts'>,
    private readonly courier: Courier,
    private readonly clock: Clock,
    private readonly tasks: Tasks,
  ) {
    this.#restorer = new Restorer(casino, courier, clock);
    this.#pacer = new Pacer(clock, (spot) => this.#start(spot));
  }

  #spotAt(place: Place): Spot {
    const spot = this.#spots.get(place.channel) ?? newSpot(place);
    this.#spots.set(place.channel, spot);
    return spot;
  }

  #takePass(spot: Spot, { interaction }: Reply, message: string, original: boolean): void {
    givePass(spot, { token: interaction.token, message, original, until: this.clock.now() + PASS_LASTS });
  }

  /** Answers a press with the table as it now is: in the callback itself, unless a request is already in flight. */
  async answer(reply: Reply, view: TableView): Promise<void> {
    const spot = this.#spotAt(view);
    const pressed = reply.interaction.message?.id;
    spot.canAttach = canAttach(reply.interaction);
    if (spot.busy || pressed !== view.post.message) return this.#answerLater(reply, spot, view);

    spot.busy = true;
    spot.dirty = false;
    let current = false;
    try {
      await this.courier.deliver(spot, view, (message) => reply.update(message), reply.dueAt);
      markPainted(spot, pressed, view);
      this.#takePass(spot, reply, pressed, true);
      // Another process may have moved the table on, and painted it, in the meantime.
      current = this.#restorer.isPlain(spot, view) && (await this.casino.tables.version(view)) === view.version;
      if (current) markSafe(spot);
    } catch (error) {
      this.tasks.report(error, 'paint');
      if (spot.painted) spot.painted.version = '';
      await reply.acknowledge().catch(() => {});
    }
    spot.busy = false;
    if (!current || spot.dirty) this.refresh(view);
  }

  async #answerLater(reply: Reply, spot: Spot, view: TableView): Promise<void> {
    const pressed = reply.interaction.message?.id;
    try {
      await reply.acknowledge();
      if (pressed === view.post.message) this.#takePass(spot, reply, pressed, true);
      else if (pressed) await this.casino.posts.found(view, pressed);
    } catch (error) {
      this.tasks.report(error, 'paint');
    }
    this.refresh(view);
  }

  /** Follows a press that was refused in private, whose token can still mend the message. */
  async check(reply: Reply, place: Place, table: string): Promise<void> {
    await this.tasks.run('paint', async () => {
      const view = await this.casino.tables.view(place);
      const pressed = reply.interaction.message?.id;
      if (!pressed) return;
      if (view?.id !== table) {
        // Its table ended while the message was out of reach, as in an archived thread.
        const left = pressed !== view?.post.message;
        if (left) await this.courier.replaceIfLive(reply.interaction.token, pressed, note(closedText('gone')));
        return;
      }
      const spot = this.#spotAt(place);
      if (isNewer(pressed, view.post.message)) await this.casino.posts.found(place, pressed);
      if (pressed === view.post.message && !this.courier.hasPass(spot)) this.#takePass(spot, reply, pressed, false);
      this.refresh(place);
    });
  }

  /** Answers a command with a new message for the table, and retires the one before. */
  async postAnew(reply: Reply, view: TableView): Promise<void> {
    const spot = this.#spotAt(view);
    const { token } = reply.interaction;
    spot.canAttach = canAttach(reply.interaction);
    await this.tasks.run('paint', async () => {
      const id = await this.courier.deliver(spot, view, (message) => reply.publish(message), reply.dueAt);
      if (id) {
        markPainted(spot, id, view);
        this.#takePass(spot, reply, id, true);
        if (!(await this.casino.posts.resolve(view, token, id))) await this.courier.remove(spot, id);
      } else {
        // The answer was slow, and is a private placeholder by now.
        await this.casino.posts.expect(view);
        await this.casino.posts.resolve(view, token, undefined);
        await reply.whisper(note('The table is below.'));
      }
    });
    this.refresh(view);
  }

  /** Repaints the table if its message has fallen behind. Without urgency, that waits for everything else. */
  refresh(place: Place, urgent = true): void {
    if (this.#stopped && !urgent) return;
    const spot = this.#spotAt(place);
    spot.dirty = true;
    if (spot.busy) return;
    if (this.courier.hasPass(spot) || this.#stopped) void this.#start(spot);
    else this.#pacer.add(spot, urgent);
  }

  refreshAfter(place: Place, delayMs: number): void {
    if (this.#stopped) return;
    const spot = this.#spotAt(place);
    spot.cancelTimer?.();
    spot.cancelTimer = this.clock.after(delayMs, () => this.refresh(spot.place));
  }

  async #start(spot: Spot): Promise<void> {
    this.#pacer.remove(spot);
    if (spot.busy || !spot.dirty) return;
    spot.busy = true;
    await this.tasks.run('paint', () => this.#restore(spot));
  }

  async #restore(spot: Spot): Promise<void> {
    try {
      let next: Next;
      do {
        spot.dirty = false;
        next = await this.#restorer.step(spot);
      } while (next === 'again' || spot.dirty);
      spot.failures = spot.refusals = 0;
      if (next === 'forget') this.#spots.delete(spot.place.channel);
      else if (next !== 'rest') this.refreshAfter(spot.place, next - this.clock.now());
    } catch (error) {
      // An outage passes, but refusals count towards a ban.
      if (error instanceof DiscordAPIError) spot.refusals++;
      const pause = Math.min(2 ** spot.failures++ * SECOND, LONGEST_PAUSE);
      if (spot.failures < MOST_FAILURES && spot.refusals < MOST_REFUSALS) this.refreshAfter(spot.place, pause);
      throw error;
    } finally {
      spot.busy = false;
    }
  }

  /** A message was posted in a channel. */
  noticeMessage(channel: string, id: string): void {
    const spot = this.#spots.peek(channel);
    if (spot?.painted && isNewer(id, spot.painted.message) && ++spot.buriedUnder >= BURIED_UNDER) {
      this.refresh(spot.place, false);
    }
  }

  noticeDeletion(channel: string, ids: readonly string[]): void {
    const spot = this.#spots.peek(channel);
    if (!spot?.painted || !ids.includes(spot.painted.message)) return;
    spot.deleted = spot.painted.message;
    this.refresh(spot.place);
  }

  /** The message that is known to have been deleted in a channel. */
  lostIn(channel: string): string | undefined {
    return this.#spots.peek(channel)?.deleted;
  }

  /** Drops a channel that the bot won't see again. */
  forget(channel: string): void {
    this.#spots.delete(channel);
  }

  /** Finishes what is in flight, and plans nothing more. */
  stop(): void {
    this.#stopped = true;
    this.#pacer.stop();
    for (const spot of this.#spots.values()) spot.cancelTimer?.();
  }
}
