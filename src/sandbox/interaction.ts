import { ComponentType, InteractionResponseType, InteractionType } from 'discord-api-types/v10';
import type { WebSocket } from 'ws';
import { Refused } from './errors.js';
import { ANSWER_WITHIN, type Answer, type Exchange } from './exchange.js';
import { BOT_ID, type Hub } from './hub.js';
import { type Field, fieldsOf } from './limits/components.js';
import { MAX_FILE_BYTES } from './world/body.js';
import type { Channel } from './world/channel.js';
import type { Member } from './world/member.js';
import type { Message } from './world/message.js';

/** How an interaction reaches the bot. Its three seconds run from the moment it is made. */
export interface Delivery {
  delayMs?: number;
  /** Kept back until `deliver()`. */
  held?: boolean;
}

interface Act {
  type: InteractionType;
  data: object;
  command?: string;
  message?: Message;
}

/** A modal's inputs in order, or by label or custom id. One that is left out keeps what it was filled with. */
export type ModalValues = (string | undefined)[] | Record<string, string>;

function entered({ label, component: input }: Field, index: number, values: ModalValues): string {
  const given = Array.isArray(values) ? values[index] : (values[input.custom_id] ?? values[label]);
  const value = given ?? input.value ?? '';
  if (!value && input.required) throw new Refused(`"${label}" must be filled in.`);
  if (value && (value.length < input.min_length || value.length > input.max_length)) {
    throw new Refused(`"${label}" takes ${input.min_length} to ${input.max_length} characters.`);
  }
  return value;
}

/** A command, press or modal that a member has sent, and what the bot made of it. */
export class Interaction {
  readonly id: string;
  readonly token: string;
  /** The first answer, or undefined if there was none in time. Never rejects. */
  readonly outcome: Promise<Answer | undefined>;
  readonly #exchange: Exchange;
  readonly #payload: object;
  readonly #reached: WebSocket[] = [];
  readonly #what: string;

  constructor(
    private readonly hub: Hub,
    readonly member: Member,
    readonly channel: Channel,
    { type, data, command, message }: Act,
    { delayMs, held }: Delivery,
  ) {
    const { guild } = channel;
    if (channel.deleted) throw new Refused('The channel was deleted.');
    if (guild && !(guild.hasBot && guild.available)) throw new Refused("The bot isn't available in this server.");
    const id = hub.nextId();
    this.id = id;
    this.token = Buffer.from(`interaction:${id}:${hub.token.slice(-12)}`).toString('base64url');
    this.#what = `${member.username}'s ${command ? `/${command}` : JSON.stringify(data)}`;
    this.#exchange = {
      id,
      type,
      member,
      channel,
      command,
      clicked: message,
      createdAt: hub.clock.now(),
      followUps: [],
    };
    this.#payload = {
      id,
      type,
      data,
      token: this.token,
      version: 1,
      application_id: BOT_ID,
      channel_id: channel.id,
      channel: channel.toJSON(),
      message: message?.toJSON(),
      app_permissions: String(channel.botPermissions),
      attachment_size_limit: MAX_FILE_BYTES,
      entitlements: [],
      authorizing_integration_owners: { 0: guild?.id ?? '0' },
      context: guild ? 0 : 1,
      locale: 'en-US',
      ...(guild
        ? {
            guild_id: guild.id,
            guild: { id: guild.id, locale: 'en-US', features: [] },
            guild_locale: 'en-US',
            member: { ...member.membership(), user: member.user() },
          }
        : { user: member.user() }),
    };
    hub.exchanges.set(this.token, this.#exchange);
    this.outcome = this.#awaitAnswer();
    if (held || delayMs) this.#exchange.disturbed = true;
    if (delayMs) hub.clock.after(delayMs, () => this.deliver());
    else if (!held) this.deliver();
  }

  /** The first answer. Rejects if there was none in time. */
  get answered(): Promise<Answer> {
    return this.outcome.then((answer) => answer ?? Promise.reject(new Error(`No answer to ${this.#what} in 3 s.`)));
  }

  /** What `@original` names: the reply, or after an update the message that was pressed. */
  get original(): Message | undefined {
    return this.#exchange.original;
  }

  get followUps(): readonly Message[] {
    return this.#exchange.followUps;
  }

  /**
   * Waits for the bot to show something, and gives the live message: the reply once it is filled in, or the updated
   * message, or after a deferred update the first follow-up or edit.
   */
  async reply(timeoutMs?: number): Promise<Message> {
    const before = this.#exchange.clicked?.body;
    const { type, modal } = await this.answered;
    if (modal) throw new Error(`${this.#what} was answered with the modal "${modal.title}".`);
    const deferredUpdate = type === InteractionResponseType.DeferredMessageUpdate;
    const reply = (): Message | undefined | false => {
      const { original, followUps } = this;
      if (deferredUpdate) return followUps[0] ?? (original?.body !== before && original);
      return original?.deleted ? (followUps[0] ?? (!original.loading && original)) : !original?.loading && original;
    };
    return reply() || this.channel.until(reply, timeoutMs);
  }

  /** Waits for the modal that answers this, then fills it in and sends it. */
  async submit(values: ModalValues, how: Delivery = {}): Promise<Interaction> {
    const { modal, shown } = await this.answered;
    if (!modal) throw new Error(`${this.#what} opened no modal. ${shown ?? ''}`);
    const fields = fieldsOf(modal);
    const known = fields.flatMap((field, index) => [String(index), field.label, field.component.custom_id]);
    const unknown = Object.keys(values).find((key) => !known.includes(key));
    if (unknown) throw new Refused(`The modal has no input "${unknown}".`);
    const components = modal.components.map((field) => {
      if (field.type !== ComponentType.Label) return { type: field.type };
      const { type, custom_id } = field.component;
      return { type: field.type, component: { type, custom_id, value: entered(field, fields.indexOf(field), values) } };
    });
    const data = { custom_id: modal.custom_id, components };
    const act = { type: InteractionType.ModalSubmit, data, message: this.#exchange.clicked };
    return new Interaction(this.hub, this.member, this.channel, act, how);
  }

  /** Sends it to the bot: for the first time if it was held, and otherwise again, with the same id and token. */
  deliver(): void {
    const sockets = this.hub.gateway.dispatch(this.channel.guild?.id, 0, 'INTERACTION_CREATE', () => this.#payload);
    if (this.#reached.push(...sockets) !== 1 || sockets.length !== 1) this.#exchange.disturbed = true;
  }

  expireToken(): void {
    this.#exchange.disturbed = true;
    this.hub.exchanges.delete(this.token);
  }

  #awaitAnswer(): Promise<Answer | undefined> {
    const exchange = this.#exchange;
    return new Promise((resolve) => {
      const cancel = this.hub.clock.after(ANSWER_WITHIN, () => {
        // A bot that has lost its connection, or its life, can't be blamed.
        const connected = this.#reached.some((socket) => socket.readyState === socket.OPEN);
        const excused = !connected || exchange.disturbed || exchange.held;
        if (!excused) this.hub.report('no-answer', `No answer to ${this.#what} in 3 s.`);
        exchange.settle?.();
      });
      exchange.settle = (answer) => {
        exchange.settle = undefined;
        cancel();
        resolve(answer);
      };
    });
  }
}
