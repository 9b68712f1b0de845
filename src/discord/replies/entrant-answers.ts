import { EventEmitter } from 'node:events';
import { LRUCache } from 'lru-cache';
import type { Place, Request } from '../../casino/request.js';
import { hasEnded } from '../../casino/tournaments/terms.js';
import type { PostedTournament } from '../../casino/tournaments/tournaments.js';
import type { OwnView } from '../../casino/tournaments/view.js';
import type { Language } from '../../language/language.js';
import type { Languages } from '../../language/languages.js';
import type { Clock } from '../../runtime/clock.js';
import type { Tasks } from '../../runtime/tasks.js';
import { type Api, Code, failedWith } from '../connection/api.js';
import { bodyOf, type Message } from '../messages/parts.js';
import { ownMessage } from '../messages/tournament/own.js';
import { type PrivateRoute, privateAnswerTo } from './private-message.js';
import type { Deletable } from './private-states.js';
import { type Reply, TOKEN_LASTS } from './reply.js';
import { RequestBudget } from './request-budget.js';

/** How many of a member's outdated answers wait for a step with a request to spare. */
const MOST_OUTDATED = 10;
/** So few entrants can't use up Discord's requests, and each replaced answer of theirs goes at once. */
const UNRATIONED_FIELD = 5;

/** A member's private answer, which its interaction's token can edit or delete. */
interface Answer {
  /** For an answer from before a restart, only the stored token is known at first. */
  at: PrivateRoute | { application: string; token: string };
  until: number;
  language: Language;
  /** What it tells of; undefined for someone who isn't entered. */
  of?: Pick<OwnView, 'id' | 'step' | 'phase' | 'round' | 'entrants'> & { out?: boolean };
  /** What it would say without its remark. */
  says?: string;
  /** The step's request is kept for deleting this answer, which the entrant's press is about to replace. */
  awaitsPress?: boolean;
}

interface Member {
  answer: Answer;
  outdated: Answer[];
  /** The step whose one request has been made. */
  spentIn?: string;
  queued: boolean;
}

interface Channel {
  members: Map<string, Member>;
  latest?: PostedTournament;
  /** The last step in which an outdated answer had to stay. */
  pushedUpIn?: string;
}

/** Only the steps of play are rationed, since only then do hundreds press at once. */
const rationOf = ({ of }: Answer): string | undefined =>
  of && of.phase !== 'entry' && of.entrants > UNRATIONED_FIELD ? `${of.id} ${of.step}` : undefined;

/** The start and the deal are the same for all and are on the public message, and the entrant's next press is near. */
function isPublicNews({ of, says }: Answer, own: OwnView): boolean {
  if (!of || says === undefined) return false;
  // The hand that put an entrant out stays in their answer until the end.
  if (of.out) return !hasEnded(own);
  if (of.phase === 'entry') return own.phase === 'bets' && own.round === 1;
  return of.phase === 'bets' && own.phase === 'moves' && own.round === of.round && !!own.seat?.moves.length;
}

/**
 * Looks after entrants' private answers. A large field gets at most one request for each entrant in each step. That
 * request brings the answer up to date if the step has news for them alone, and otherwise deletes an answer that a
 * press has replaced.
 */
export class EntrantAnswers extends EventEmitter<{ pushedUp: [Place]; stepped: [PostedTournament] }> {
  readonly #channels = new LRUCache<string, Channel>({ max: 1000 });
  readonly #budget: RequestBudget;
  readonly #startedAt: number;

  constructor(
    private readonly api: Api,
    private readonly languages: Languages,
    private readonly clock: Clock,
    private readonly tasks: Tasks,
  ) {
    super();
    this.#startedAt = clock.now();
    this.#budget = new RequestBudget(clock);
    api.on('tokenLimited', () => this.#budget.shrink());
  }

  #channelAt(id: string): Channel {
    const channel: Channel = this.#channels.get(id) ?? { members: new Map() };
    this.#channels.set(id, channel);
    return channel;
  }

  /** Answers a press with a new message rather than an edit, since the old one may have been dismissed. */
  async give(reply: Reply, request: Request, message: Message, own?: OwnView): Promise<void> {
    const { language } = reply;
    const { player } = request.caller;
    const channel = this.#channelAt(request.channel);
    const at = await this.#budget.answer(() => reply.privately(message));
    const answer: Answer = { at, language, until: this.clock.now() + TOKEN_LASTS };
    if (own) this.#tellOf(answer, own);
    const known = channel.members.get(player) ?? this.#fromBeforeRestart(own);
    const member = known ?? { answer, outdated: [], queued: false };
    if (known) Object.assign(known, { answer, outdated: [...known.outdated, known.answer].slice(-MOST_OUTDATED) });
    channel.members.set(player, member);
    const step = rationOf(answer);
    if (step && step === member.spentIn && step !== channel.pushedUpIn) {
      channel.pushedUpIn = step;
      this.emit('pushedUp', request);
    }
    this.#catchUp(channel, player, member);
  }

  /** Follows a step that the public message has shown. */
  update(posted: PostedTournament): void {
    const channel = this.#channelAt(posted.view.channel);
    for (const { player } of channel.latest ? [] : posted.view.standings) {
      const member = channel.members.get(player) ?? this.#fromBeforeRestart(posted.ownViewOf(player));
      if (member) channel.members.set(player, member);
    }
    const before = channel.latest?.view;
    channel.latest = posted;
    if (before?.id !== posted.view.id || before.step !== posted.view.step) this.emit('stepped', posted);
    for (const [player, member] of channel.members) this.#catchUp(channel, player, member);
  }

  /** Deletes a page that an entrant opened, such as the rules, within the same budget as their answers. */
  closePage({ route, until }: Deletable): void {
    this.tasks.run('paint', () => this.#budget.spend(() => this.#request({ at: route, until }, undefined)));
  }

  /** Requests that are under way still go out. */
  forget(channel: string): void {
    this.#channels.delete(channel);
  }

  #fromBeforeRestart(own: OwnView | undefined): Member | undefined {
    if (!own?.answer || own.answer.at >= this.#startedAt) return undefined;
    const { application, token, at, locale } = own.answer;
    const of = { id: own.id, step: -1, phase: own.phase, round: own.round, entrants: own.entrants };
    const answer = { at: { application, token }, until: at + TOKEN_LASTS, language: this.languages.get(locale), of };
    return { answer, outdated: [], queued: false };
  }

  /** Gives the message if the answer doesn't say that already. */
  #tellOf(answer: Answer, own: OwnView): Message | undefined {
    const message = ownMessage(answer.language, own);
    const before = answer.says;
    Object.assign(answer, {
      of: { id: own.id, step: own.step, phase: own.phase, round: own.round, entrants: own.entrants, out: !!own.out },
      says: JSON.stringify(message),
    });
    return answer.says === before ? undefined : message;
  }

  #catchUp(channel: Channel, player: string, member: Member): void {
    const { answer } = member;
    if (answer.until <= this.clock.now()) return void channel.members.delete(player);
    const isBehind = (): boolean => {
      const [view, { of }] = [channel.latest?.view, member.answer];
      return !!view && view.id === of?.id && view.step > of.step;
    };
    const mayDelete = (): boolean => {
      const step = rationOf(member.answer);
      return member.outdated.length > 0 && !member.answer.awaitsPress && (!step || step !== member.spentIn);
    };
    if (member.queued || !(isBehind() || mayDelete())) return;
    const work = async (): Promise<void> => {
      while (isBehind() || mayDelete()) {
        const { answer } = member;
        const own = isBehind() ? channel.latest?.ownViewOf(player) : undefined;
        if (isBehind() && !own) answer.of = undefined;
        answer.awaitsPress = own && isPublicNews(answer, own);
        const news = own && this.#tellOf(answer, own);
        if (answer.awaitsPress) continue;
        const target = news ? answer : member.outdated.pop();
        if (!target) continue;
        member.spentIn = rationOf(answer);
        await this.#request(target, news);
      }
    };
    member.queued = true;
    const unqueue = (): void => {
      member.queued = false;
    };
    this.tasks.run('paint', () => this.#budget.spend(() => work().finally(unqueue)));
  }

  /** Edits an answer or, without a message, deletes it. */
  async #request(answer: Pick<Answer, 'at' | 'until'>, message: Message | undefined): Promise<void> {
    if (answer.until <= this.clock.now()) return;
    try {
      const { at } = answer;
      const route = typeof at === 'string' ? at : await privateAnswerTo(this.api, at.application, at.token);
      if (!route) {
        answer.until = 0;
        return;
      }
      answer.at = route;
      await this.api.byToken(message ? 'PATCH' : 'DELETE', route, { body: message && bodyOf(message) });
    } catch (error) {
      // It was dismissed, or its channel is gone. Using a dead token again counts towards a ban.
      if (!failedWith(error, Code.UnknownMessage, Code.UnknownWebhook, Code.InvalidWebhookToken, Code.UnknownChannel))
        throw error;
      answer.until = 0;
    }
  }
}
