import { DiscordAPIError, RateLimitError } from '@discordjs/rest';
import type { APIMessage } from 'discord-api-types/v10';
import { LRUCache } from 'lru-cache';
import type { Place } from '../../casino/request.js';
import { isNewer } from '../../casino/tables/posts.js';
import { hasEnded } from '../../casino/tournaments/terms.js';
import type { Tournaments } from '../../casino/tournaments/tournaments.js';
import type { TournamentView } from '../../casino/tournaments/view.js';
import { upTo } from '../../runtime/cache-size.js';
import { MINUTE, SECOND } from '../../runtime/clock.js';
import { Code, failedWith } from '../connection/api.js';
import { note } from '../messages/parts.js';
import { stampOf } from '../messages/tournament/message.js';
import { canAttach } from '../replies/interaction.js';
import { type Reply, TOKEN_LASTS } from '../replies/reply.js';
import { ANSWER_TIME, giveEditToken, newMessageState } from './message-state.js';
import { BURIED_UNDER } from './reconciler.js';
import type { Sender } from './sender.js';
import { stampOn } from './stamp.js';
import { TournamentAnswers } from './tournament-answers.js';
import { keepEnding } from './tournament-ending.js';
import { COUNT_EVERY, type StepResult, type Surroundings, TournamentReconciler } from './tournament-reconciler.js';
import type { TournamentMessageState } from './tournament-state.js';

const LONGEST_PAUSE = 30 * SECOND;
const WATCH_FOR = 2 * MINUTE;

/** Keeps each tournament's message up to date: one request in flight for it, however many entrants press. */
export class TournamentSync {
  readonly answers: TournamentAnswers;
  readonly #states = new LRUCache<string, TournamentMessageState>({
    ...upTo(10_000),
    dispose: (state) => state.cancelTimer?.(),
  });
  readonly #reconciler: TournamentReconciler;
  #stopped = false;

  constructor(
    private readonly tournaments: Tournaments,
    private readonly sender: Sender,
    private readonly surroundings: Surroundings,
  ) {
    const { tasks } = surroundings;
    this.answers = new TournamentAnswers(surroundings);
    this.#reconciler = new TournamentReconciler(tournaments, sender, surroundings);
    tournaments.progress.on('changed', (place) => this.refresh(place));
    tournaments.progress.on('setAside', ({ channel }, cause) =>
      tasks.report(
        new Error(`The tournament in channel ${channel} was cancelled and refunded: ${cause}`),
        'tournament',
      ),
    );
  }

  #stateAt(place: Place): TournamentMessageState {
    const state = this.#states.get(place.channel) ?? newMessageState(place);
    this.#states.set(place.channel, state);
    return state;
  }

  /** An interaction's token edits the message without any permission, and outside the bot's own rate limits. */
  #keepEditToken(state: TournamentMessageState, { interaction }: Reply, message: string, original: boolean): void {
    state.noPicture = canAttach(interaction) ? undefined : 'no-permission';
    giveEditToken(state, {
      token: interaction.token,
      message,
      original,
      until: this.surroundings.clock.now() + TOKEN_LASTS,
    });
  }

  /** Answers the command with the invitation. */
  async invite(reply: Reply, view: TournamentView): Promise<void> {
    const state = this.#stateAt(view);
    await this.surroundings.tasks.run('paint', async () => {
      const id = await this.#reconciler.deliver(state, view, (message) => reply.publish(message));
      if (id) this.#keepEditToken(state, reply, id, true);
      await this.tournaments.posts.resolve(view, id);
      // The answer was slow, and is a private placeholder by now.
      if (!id) await reply.ephemeral(note(reply.language.say('tournament-is-below')));
    });
    this.refresh(view);
  }

  /** Follows a press, with its reply if this process gave one. Presses before the next count share one edit. */
  pressed(place: Place, reply?: Reply): void {
    const state = this.#stateAt(place);
    const message = reply?.interaction.message?.id;
    if (reply && message && message === state.showing?.message) this.#keepEditToken(state, reply, message, false);
    this.#refreshAt(state, (state.showing?.at ?? 0) + COUNT_EVERY);
  }

  refresh(place: Place): void {
    const state = this.#stateAt(place);
    state.dirty = true;
    if (state.busy) return;
    state.cancelTimer?.();
    state.busy = true;
    this.surroundings.tasks.run('paint', () => this.#reconcile(state));
  }

  #refreshAt(state: TournamentMessageState, time: number): void {
    this.#later(state, time, () => this.refresh(state.place));
  }

  /** Replaces whatever was planned for the channel. */
  #later(state: TournamentMessageState, time: number, task: () => unknown): void {
    const { clock } = this.surroundings;
    state.cancelTimer?.();
    if (this.#stopped) return;
    if (time <= clock.now()) task();
    else state.cancelTimer = clock.after(time - clock.now(), () => void task());
  }

  async #step(state: TournamentMessageState): Promise<StepResult> {
    const { availability } = this.tournaments;
    const posted = await this.tournaments.read(state.place);
    await keepEnding(this.#reconciler, state, posted);
    if (!posted) return 'gone';
    if (this.#reconciler.showsStep(state, posted)) {
      // Once it has ended, the channel's message may be a table's.
      if (state.endShown !== posted.view.id) availability.messageShown(state.place);
      if (hasEnded(posted.view)) state.endShown = posted.view.id;
      this.answers.update(posted);
    } else if (!hasEnded(posted.view)) {
      availability.messageBehind(state.place);
    }
    try {
      return await this.#reconciler.step(state, posted);
    } catch (error) {
      if (!failedWith(error, Code.UnknownChannel, Code.InvalidActionOnArchivedThread, Code.ThreadLocked)) throw error;
      await this.tournaments.abandon(state.place);
      return 'gone';
    }
  }

  async #reconcile(state: TournamentMessageState): Promise<void> {
    const { clock } = this.surroundings;
    let result: StepResult = 'again';
    try {
      while (result === 'again' || state.dirty) {
        state.dirty = false;
        result = await this.#step(state);
      }
      state.failures = 0;
    } catch (error) {
      if (error instanceof DiscordAPIError || error instanceof RateLimitError) {
        this.tournaments.availability.messageRefused(state.place);
      }
      result = { againAt: clock.now() + Math.min(2 ** state.failures++ * SECOND, LONGEST_PAUSE) };
      throw error;
    } finally {
      state.busy = false;
      if (typeof result === 'object') this.#refreshAt(state, result.againAt);
      else if (result === 'gone') this.#retire(state);
    }
  }

  /** The last edit is watched for a while, since an older one may yet land on it. */
  #retire(state: TournamentMessageState): void {
    const { channel } = state.place;
    this.answers.forget(channel);
    this.#later(state, this.surroundings.clock.now() + WATCH_FOR, () => this.#states.delete(channel));
  }

  /** A request that was given up, or another process's, can put an old step over a newer one. */
  noticeEdit(message: APIMessage): void {
    const state = this.#states.peek(message.channel_id);
    if (state?.showing?.message !== message.id) return;
    state.lastStamp = stampOn(message);
    const check = (): void => {
      if (!state.showing || (state.lastStamp ?? Infinity) >= stampOf(state.showing.view) || this.#stopped) return;
      state.lastStamp = undefined;
      state.showing.count = '';
      if (hasEnded(state.showing.view)) state.unshownEnding = state.showing;
      this.refresh(state.place);
    };
    // Word of a newer edit may be on its way.
    state.cancelCheck?.();
    state.cancelCheck = this.surroundings.clock.after(ANSWER_TIME, check);
  }

  /** Takes the buttons off a message whose tournament ended without it, as in a restore. */
  async pressedLeftover(place: Place, { interaction: { token, message } }: Reply): Promise<void> {
    const showing = this.#states.peek(place.channel)?.showing;
    if (!message || (showing?.message === message.id && hasEnded(showing.view))) return;
    if ((await this.tournaments.read(place))?.post.message === message.id) return;
    const over = note(this.surroundings.languages.forServer(place).say('refusal-tournament-over'));
    await this.sender.replaceIfLive(token, message.id, over);
  }

  /** A message was posted in a channel. */
  noticeMessage(channel: string, id: string): void {
    const state = this.#states.peek(channel);
    if (state?.showing && isNewer(id, state.showing.message) && ++state.buriedUnder % BURIED_UNDER === 0) {
      this.refresh(state.place);
    }
  }

  noticeDeletion(channel: string, ids: readonly string[]): void {
    const state = this.#states.peek(channel);
    if (!state?.showing || !ids.includes(state.showing.message)) return;
    state.deleted = state.showing.message;
    this.refresh(state.place);
  }

  /** Finishes what is in flight, and plans nothing more. */
  stop(): void {
    this.#stopped = true;
    for (const state of this.#states.values()) {
      state.cancelTimer?.();
      state.cancelCheck?.();
    }
  }
}
