import { RateLimitError } from '@discordjs/rest';
import { type APIMessage, Routes } from 'discord-api-types/v10';
import { hasEnded, STARTS_IN } from '../../casino/tournaments/terms.js';
import type { PostedTournament, Tournaments } from '../../casino/tournaments/tournaments.js';
import type { TournamentView } from '../../casino/tournaments/view.js';
import type { Languages } from '../../language/languages.js';
import type { RenderQueue } from '../../picture/render-queue.js';
import { type Clock, MINUTE, SECOND } from '../../runtime/clock.js';
import type { Tasks } from '../../runtime/tasks.js';
import { type Api, Code, failedWith, isForbidden } from '../connection/api.js';
import { bodyOf, type Message } from '../messages/parts.js';
import { showdownOf, subjectOf, tournamentMessage } from '../messages/tournament/message.js';
import { ANSWER_TIME } from './message-state.js';
import { BURIED_UNDER } from './reconciler.js';
import type { Sender } from './sender.js';
import { keptUntil, owesShowdown, SHOWDOWN, type TournamentMessageState } from './tournament-state.js';

/** Between edits that only count presses. A new step is shown at once. */
export const COUNT_EVERY = 1.5 * SECOND;
/** A new step is the moment to move, since nobody is about to press the old one's buttons. */
const MOVE_UNDER = 3;
const MOVE_AT_MOST_EVERY = 10 * SECOND;
/** Their mentions fit in a message of 2,000 characters. */
const CALLED_AT_ONCE = 75;

export interface Surroundings {
  api: Api;
  renderQueue: RenderQueue;
  languages: Languages;
  clock: Clock;
  tasks: Tasks;
}

/** After a step: take another, now or at that time; or the message is in sync; or there is no tournament any more. */
export type StepResult = 'again' | { againAt: number } | 'in-sync' | 'gone';

const stepOf = ({ id, step, deadline }: TournamentView): string => `${id} ${step} ${deadline}`;
const countOf = ({ standings, undecided }: TournamentView): string =>
  `${standings.length} ${standings.at(-1)?.player} ${undecided.length}`;

/** Brings what a channel shows into line with its tournament, one request at a time. */
export class TournamentReconciler {
  constructor(
    private readonly tournaments: Tournaments,
    private readonly sender: Sender,
    private readonly surroundings: Surroundings,
  ) {}

  /** Sends the message with its picture, which is drawn once for each step, or without if Discord refuses that. */
  async deliver(
    state: TournamentMessageState,
    view: TournamentView,
    send: (message: Message) => Promise<string | undefined>,
  ): Promise<string | undefined> {
    const { languages, renderQueue, clock } = this.surroundings;
    const language = languages.forServer(view);
    const step = stepOf(view);
    const subject = subjectOf(language, view);
    const draw =
      subject &&
      (async () => {
        const known = state.picture?.step === step ? state.picture.picture : undefined;
        state.picture = {
          step,
          picture: known ?? (await renderQueue.draw(subject)),
        };
        return state.picture.picture;
      });
    const message = await this.sender.deliverDrawn(state, draw, (picture) =>
      send(tournamentMessage(language, view, picture)),
    );
    if (message && message !== state.showing?.message) state.buriedUnder = 0;
    if (message) state.showing = { view, message, step, count: countOf(view), at: clock.now() };
    return message;
  }

  /** The channel shows this step, if not the latest count of presses. */
  showsStep({ showing, deleted }: TournamentMessageState, { view, post }: PostedTournament): boolean {
    return showing?.message === post.message && showing.message !== deleted && showing.step === stepOf(view);
  }

  #isBuried(state: TournamentMessageState, posted: PostedTournament): boolean {
    const now = this.surroundings.clock.now();
    if (state.buriedUnder === Infinity) return true;
    if (posted.view.phase === 'finished' && !this.showsStep(state, posted)) return state.buriedUnder >= MOVE_UNDER;
    if (now - state.movedAt < MOVE_AT_MOST_EVERY) return false;
    if (posted.view.phase !== 'entry') return !this.showsStep(state, posted) && state.buriedUnder >= MOVE_UNDER;
    return state.buriedUnder >= BURIED_UNDER && posted.view.deadline - now <= STARTS_IN.soon * MINUTE;
  }

  async step(state: TournamentMessageState, posted: PostedTournament): Promise<StepResult> {
    const { posts } = this.tournaments;
    const { view, post } = posted;
    const { pending, retired } = post;
    const { showing } = state;
    const now = this.surroundings.clock.now();
    const message = post.message === state.deleted ? null : post.message;

    if (pending?.token) {
      if (now - pending.at < ANSWER_TIME) return { againAt: pending.at + ANSWER_TIME };
      await posts.resolve(view, await this.sender.postedWith(pending.token));
    } else if (
      view.terms.scheduled &&
      view.phase === 'bets' &&
      view.round === 1 &&
      post.called < view.standings.length
    ) {
      await this.#call(state, posted);
    } else if (pending) {
      await this.#post(state, view, pending.nonce, !!message);
    } else if (message && owesShowdown(state, view, now)) {
      await this.edit(state, showdownOf(view), message);
      state.showdown = { tournament: view.id, until: this.surroundings.clock.now() + SHOWDOWN };
    } else if (state.showdown?.tournament === view.id && now < state.showdown.until) {
      return { againAt: state.showdown.until };
    } else if (!message && state.endShown === view.id) {
      // Somebody has tidied the channel.
      await posts.clearAway(view);
    } else if (!message && now - state.movedAt < MOVE_AT_MOST_EVERY && state.moves > 1) {
      // Another bot may delete whatever is posted, and the two must not race each other.
      return { againAt: state.movedAt + MOVE_AT_MOST_EVERY };
    } else if (!message || this.#isBuried(state, posted)) {
      state.moves = now - state.movedAt < MOVE_AT_MOST_EVERY ? state.moves + 1 : 1;
      state.movedAt = now;
      await posts.expect(view);
    } else if (!showing || !this.showsStep(state, posted)) {
      await this.edit(state, view, message);
    } else if (retired[0]) {
      await this.sender.remove(state, retired[0]).catch(unlessForbidden);
      await posts.removed(view, retired[0]);
    } else if (showing.count !== countOf(view)) {
      if (now < showing.at + COUNT_EVERY) return { againAt: showing.at + COUNT_EVERY };
      await this.edit(state, view, message);
    } else if (hasEnded(view)) {
      if (now < keptUntil(view)) return { againAt: keptUntil(view) };
      await posts.clearAway(view);
    } else {
      return 'in-sync';
    }
    return 'again';
  }

  async edit(state: TournamentMessageState, view: TournamentView, id: string): Promise<void> {
    // An edit that fails may have gone through all the same.
    if (state.showing) state.showing.count = '';
    try {
      await this.deliver(state, view, (message) => this.sender.edit(state, id, message).then(() => id));
    } catch (error) {
      // Discord all but stops the edits of a message that is hours old.
      const tooOld = error instanceof RateLimitError && !error.global;
      if (!tooOld && !failedWith(error, Code.UnknownMessage)) throw error;
      state.deleted = id;
    }
  }

  /** Asked twice with the same nonce, Discord makes one message. */
  async #send(channel: string, nonce: string, body: object, files?: Message['files']): Promise<string> {
    const call = { body: { ...body, nonce, enforce_nonce: true }, files };
    return ((await this.surroundings.api.asBot('POST', Routes.channelMessages(channel), call)) as APIMessage).id;
  }

  async #post(state: TournamentMessageState, view: TournamentView, nonce: string, hasMessage: boolean): Promise<void> {
    const { failures } = state;
    try {
      const id = await this.deliver(state, view, (message) =>
        this.#send(view.channel, nonce, bodyOf(message), message.files),
      );
      // A second try may have been given the first one's message, as it was then.
      if (state.showing && (failures > 0 || state.moves === 0)) state.showing.step = '';
      await this.tournaments.posts.resolve(view, id);
    } catch (error) {
      if (!hasMessage || !isForbidden(error)) throw error;
      // It can't move, but it can still be edited where it is.
      state.buriedUnder = -Infinity;
      await this.tournaments.posts.resolve(view, undefined);
    }
  }

  async #call(state: TournamentMessageState, { view, post }: PostedTournament): Promise<void> {
    const users = view.standings.slice(post.called, post.called + CALLED_AT_ONCE).map(({ player }) => player);
    const mentions = users.map((player) => `<@${player}>`).join(' ');
    const content = this.surroundings.languages.forServer(view).say('tournament-call', { mentions });
    const nonce = `${view.id}-${post.called}`;
    await this.#send(view.channel, nonce, { content, allowed_mentions: { users } }).catch(unlessForbidden);
    await this.tournaments.posts.called(view, post.called + users.length);
    state.buriedUnder = Infinity;
  }
}

function unlessForbidden(error: unknown): void {
  if (!isForbidden(error)) throw error;
}
