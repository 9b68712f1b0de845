import { ChannelType, GatewayIntentBits as Intent } from 'discord-api-types/v10';
import { Changes, type Condition } from '../changes.js';
import { BOT_ID, type Hub, type MessageListener } from '../hub.js';
import { timeOf } from '../snowflakes.js';
import type { Guild, Named } from './guild.js';
import type { Message } from './message.js';
import { bitsOf, EVERYONE, type Permission } from './permissions.js';

const HISTORY = 200;
const EVERYONE_BITS = bitsOf(EVERYONE);

/** A text channel, a thread or a DM. */
export class Channel {
  archived = false;
  locked = false;
  deleted = false;
  #denied = 0n;
  readonly #changes = new Changes();
  // Kept apart, so that no amount of chat or private replies pushes the bot's public messages out of the history.
  readonly #posts = new Map<string, Message>();
  readonly #chatter = new Map<string, Message>();

  constructor(
    private readonly hub: Hub,
    readonly id: string,
    readonly name: string,
    readonly type: ChannelType,
    readonly guild?: Guild,
    readonly parent?: Channel,
  ) {
    hub.channels.set(id, this);
    guild?.channels.set(id, this);
  }

  /** Oldest first, with chat and everyone's private replies. */
  get messages(): Message[] {
    return [...this.#posts.values(), ...this.#chatter.values()].sort((a, b) => Number(BigInt(a.id) - BigInt(b.id)));
  }

  /** The bot's public messages, oldest first. */
  get posts(): Message[] {
    return this.messages.filter((message) => this.#posts.has(message.id));
  }

  message(id: string): Message | undefined {
    return this.#posts.get(id) ?? this.#chatter.get(id);
  }

  /** Like `LocalDiscord.until`, but tried only when this channel changes. A timeout shows the last messages. */
  until<T>(condition: Condition<T>, timeoutMs?: number): Promise<T> {
    const describe = (): string => `${condition}\n#${this.name} ends with:\n${this.messages.slice(-3).join('\n---\n')}`;
    return this.#changes.until(condition, timeoutMs, describe);
  }

  addThread({ id = this.hub.nextId(), name = 'thread' }: Named = {}): Channel {
    const thread = new Channel(this.hub, id, name, ChannelType.PublicThread, this.guild, this);
    thread.#announce('CREATE');
    return thread;
  }

  get botPermissions(): bigint {
    if (this.parent) return this.parent.botPermissions;
    return this.#denied & bitsOf(['ViewChannel']) ? 0n : EVERYONE_BITS & ~this.#denied;
  }

  botCan(permission: Permission): boolean {
    return this.guild?.hasBot !== false && (this.botPermissions & bitsOf([permission])) !== 0n;
  }

  /** Replaces what the bot is denied here; with no arguments, it may do everything again. Threads follow their parent. */
  denyBot(...permissions: Permission[]): void {
    const channel = this.parent ?? this;
    channel.#denied = bitsOf(permissions);
    channel.#announce('UPDATE');
  }

  archive({ locked = false } = {}): void {
    this.archived = true;
    this.locked = locked;
    this.#announce('UPDATE');
  }

  unarchive(): void {
    this.archived = this.locked = false;
    this.#announce('UPDATE');
  }

  /** A channel's threads go with it, without events of their own. */
  delete(): void {
    for (const channel of this.guild?.channels.values() ?? []) {
      if (channel !== this && channel.parent !== this) continue;
      for (const message of channel.messages) channel.#forget(message);
      channel.deleted = true;
      this.hub.channels.delete(channel.id);
      this.guild?.channels.delete(channel.id);
    }
    this.#announce('DELETE');
  }

  bulkDelete(messages: Message[]): void {
    for (const message of messages) this.#forget(message);
    this.#dispatch('MESSAGE_DELETE_BULK', false, () => ({ ids: messages.map(({ id }) => id), ...this.#address }));
  }

  remove(message: Message): void {
    this.#forget(message);
    this.#dispatch('MESSAGE_DELETE', message.ephemeral, () => ({ id: message.id, ...this.#address }));
  }

  /** Stores a new or edited message, and tells the bot. */
  publish(message: Message, change: 'create' | 'update'): void {
    const history = message.author || message.ephemeral ? this.#chatter : this.#posts;
    history.delete(message.id);
    history.set(message.id, message);
    if (history.size > HISTORY) history.delete(history.keys().next().value ?? '');
    this.#dispatch(`MESSAGE_${change.toUpperCase()}`, message.ephemeral, () => ({
      ...message.toJSON(),
      ...this.#address,
      // What members write needs a privileged intent.
      ...(message.author && this.guild && { content: '', member: message.author.membership() }),
    }));
    this.#tell(message, change);
  }

  notify(): void {
    this.#changes.notify();
    this.hub.changes.notify();
  }

  get #address(): object {
    return { channel_id: this.id, guild_id: this.guild?.id };
  }

  #forget(message: Message): void {
    this.#posts.delete(message.id);
    this.#chatter.delete(message.id);
    message.markDeleted();
    this.#tell(message, 'delete');
  }

  #tell(...event: Parameters<MessageListener>): void {
    for (const listener of this.hub.messageListeners) listener(...event);
    this.notify();
  }

  #dispatch(event: string, ephemeral: boolean, payload: () => object): void {
    if (!this.botCan('ViewChannel') || this.guild?.available === false) return;
    const intent = this.guild && !ephemeral ? Intent.GuildMessages : Intent.DirectMessages;
    this.hub.gateway.dispatch(this.guild?.id, intent, event, payload);
  }

  #announce(change: 'CREATE' | 'UPDATE' | 'DELETE'): void {
    if (!this.parent) this.guild?.announce(`CHANNEL_${change}`, this);
    else if (this.botCan('ViewChannel')) this.guild?.announce(`THREAD_${change}`, this);
    this.notify();
  }

  toJSON(): object {
    const { id, type, name, archived, locked } = this;
    if (!this.guild) return { id, type, recipients: [] };
    const common = { id, type, name, guild_id: this.guild.id, parent_id: this.parent?.id ?? null, flags: 0 };
    if (this.parent) {
      const archive_timestamp = new Date(timeOf(id)).toISOString();
      return { ...common, thread_metadata: { archived, locked, archive_timestamp, auto_archive_duration: 1440 } };
    }
    const overwrites = this.#denied ? [{ id: BOT_ID, type: 1, allow: '0', deny: String(this.#denied) }] : [];
    return { ...common, position: 0, permission_overwrites: overwrites };
  }
}
