import { SnowflakeUtil } from 'discord.js';
import {
  type APIInteraction,
  type APIMessage,
  type APIModalInteractionResponseCallbackData,
  InteractionResponseType as Callback,
  InteractionType,
  MessageFlags,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  Routes,
} from 'discord-api-types/v10';
import type { Language } from '../../language/language.js';
import { type Clock, MINUTE } from '../../runtime/clock.js';
import { type Api, type Call, Code, failedWith, mayRefuseFiles } from '../connection/api.js';
import { bodyOf, type Message, withoutFiles } from '../messages/parts.js';
import { isFromPrivate } from './interaction.js';
import type { PrivateRoute } from './private-message.js';
import type { PrivateStates } from './private-states.js';

/** Discord allows 3 s, and the acknowledgement itself needs time to get there. */
const ACKNOWLEDGE_BY = 2000;
/** The host's clock may be wrong, so an interaction's age is believed only up to this. */
const MOST_BELIEVED_AGE = 1200;

/** A token lasts 15 minutes. */
export const TOKEN_LASTS = 14 * MINUTE;

const WITH_RESPONSE = new URLSearchParams({ with_response: 'true' });

/** The answer to one interaction: exactly one callback, in time, and then edits and follow-ups. */
export class Reply {
  /** When Discord must have heard from the bot. */
  readonly dueAt: number;
  /** The callback that was sent, or is on its way. */
  #callback: { type: Callback; sent: Promise<unknown> } | undefined;
  #placeholderFilled = false;
  #willBePrivate = false;
  readonly #cancelTimer: () => void;

  constructor(
    private readonly api: Api,
    readonly interaction: APIInteraction,
    readonly language: Language,
    readonly privateStates: PrivateStates,
    clock: Clock,
    private readonly onAnswered: () => void,
  ) {
    const age = Math.min(Math.max(0, clock.now() - SnowflakeUtil.timestampFrom(interaction.id)), MOST_BELIEVED_AGE);
    this.dueAt = clock.now() + ACKNOWLEDGE_BY - age;
    this.#cancelTimer = clock.after(ACKNOWLEDGE_BY - age, () => this.acknowledge().catch(() => {}));
  }

  get answered(): boolean {
    return this.#callback !== undefined;
  }

  /** Whether the callback changed the message that was pressed. */
  get updated(): boolean {
    return this.#callback?.type === Callback.UpdateMessage;
  }

  /** Leaves the interaction to whoever else is answering it. */
  drop(): void {
    this.#cancelTimer();
  }

  async #answer(type: Callback, data?: object, call?: Omit<Call, 'body'>): Promise<unknown> {
    const sent = this.api.answer(this.interaction, { body: { type, data }, ...call });
    this.#callback = { type, sent };
    this.#cancelTimer();
    try {
      const response = await sent;
      this.onAnswered();
      return response;
    } catch (error) {
      const over = failedWith(error, Code.UnknownInteraction, Code.InteractionHasAlreadyBeenAcknowledged);
      if (!over) this.#callback = undefined;
      throw error;
    }
  }

  /** Waits for a callback that is on its way. If it fails the interaction is open again, unless it came too late. */
  async #callbackLanded(): Promise<void> {
    await this.#callback?.sent.catch((error: unknown) => {
      // The token is dead, and Discord bans a bot that keeps using dead ones.
      if (failedWith(error, Code.UnknownInteraction)) throw error;
    });
  }

  /** Has a slow press acknowledged with a private placeholder, so that its answer needs no follow-up. */
  expectPrivate(): void {
    this.#willBePrivate = true;
  }

  /** Tells Discord that an answer will follow. */
  async acknowledge(): Promise<void> {
    if (this.answered) return void (await this.#callback?.sent);
    await (this.#willBePrivate || this.interaction.type === InteractionType.ApplicationCommand
      ? this.#answer(Callback.DeferredChannelMessageWithSource, { flags: MessageFlags.Ephemeral })
      : this.#answer(Callback.DeferredMessageUpdate));
  }

  /**
   * A message that only the caller sees. In answer to a press of a public message it replaces their last such answer,
   * which would otherwise push that message off the screen, unless it is one to `keep`.
   */
  async ephemeral(message: Message, { keep = false } = {}): Promise<void> {
    if (!keep && this.interaction.message) return this.replacing(message);
    const route = await this.privately(message);
    if (keep) this.privateStates.edit(this.interaction).lesson = { route, until: this.dueAt + TOKEN_LASTS };
  }

  /** A private answer that replaces the caller's last in the channel, and that the next will replace. */
  async replacing(message: Message): Promise<void> {
    const route = await this.privately(message);
    // The member's last private answer may be the message that they just pressed, so it isn't deleted.
    if (isFromPrivate(this.interaction)) return;
    const removal = this.removeLastAnswer();
    this.privateStates.edit(this.interaction).answer = { route, until: this.dueAt + TOKEN_LASTS };
    await removal;
  }

  async removeLastAnswer(): Promise<void> {
    const kept = this.privateStates.find(this.interaction);
    if (!kept?.answer) return;
    const { route, until } = kept.answer;
    kept.answer = undefined;
    // The member may have dismissed it, and one that stays does no harm.
    if (until > this.dueAt) await this.api.byToken('DELETE', route).catch(() => {});
  }

  /** A private answer that replaces none. Gives the route by which it can be edited or deleted. */
  privately(message: Message): Promise<PrivateRoute> {
    return this.#sendPrivately(message).catch((error: unknown) => {
      if (!message.files || !mayRefuseFiles(error)) throw error;
      return this.#sendPrivately(withoutFiles(this.language, message));
    });
  }

  async #sendPrivately(message: Message): Promise<PrivateRoute> {
    const { files } = message;
    const { application_id, token } = this.interaction;
    await this.#callbackLanded();
    if (!this.answered) {
      await this.#answer(Callback.ChannelMessageWithSource, bodyOf(message, true), { files });
    } else if (this.#callback?.type === Callback.DeferredChannelMessageWithSource && !this.#placeholderFilled) {
      await this.#editOriginal(message);
      this.#placeholderFilled = true;
    } else {
      const call = { body: bodyOf(message, true), files };
      const { id } = (await this.api.byToken('POST', Routes.webhook(application_id, token), call)) as APIMessage;
      return Routes.webhookMessage(application_id, token, id) as PrivateRoute;
    }
    return Routes.webhookMessage(application_id, token) as PrivateRoute;
  }

  /** Changes the message that was pressed. */
  async update(message: Message): Promise<void> {
    if (this.answered) await this.#callbackLanded();
    if (!this.answered) {
      await this.#answer(Callback.UpdateMessage, bodyOf(message), { files: message.files });
    } else {
      await this.#editOriginal(message);
    }
  }

  /** A message for the whole channel, and its id. Too late once the interaction was acknowledged: then undefined. */
  async publish(message: Message): Promise<string | undefined> {
    if (this.answered) return undefined;
    const call = { files: message.files, query: WITH_RESPONSE };
    const response = await this.#answer(Callback.ChannelMessageWithSource, bodyOf(message), call);
    return (response as RESTPostAPIInteractionCallbackWithResponseResult).resource?.message?.id;
  }

  /** Too late once the interaction was acknowledged: then false. */
  async showModal(modal: APIModalInteractionResponseCallbackData): Promise<boolean> {
    if (this.answered) return false;
    await this.#answer(Callback.Modal, modal);
    return true;
  }

  async #editOriginal(message: Message): Promise<void> {
    const { application_id, token } = this.interaction;
    const call = { body: bodyOf(message), files: message.files };
    await this.api.byToken('PATCH', Routes.webhookMessage(application_id, token), call);
  }
}
