import { ChannelType, ComponentType, InteractionType } from 'discord-api-types/v10';
import type { Command } from '../commands.js';
import { Refused } from '../errors.js';
import type { Hub } from '../hub.js';
import { type Delivery, Interaction } from '../interaction.js';
import { commandData, mayUse, type OptionValues } from '../invocation.js';
import { timeOf } from '../snowflakes.js';
import { EMPTY } from './body.js';
import { Channel } from './channel.js';
import type { Guild } from './guild.js';
import { Message } from './message.js';
import { bitsOf, EVERYONE, effective, type Permission } from './permissions.js';
import type { Role } from './role.js';

export interface MemberOptions {
  username: string;
  id?: string;
  globalName?: string;
  nick?: string;
  bot?: boolean;
  roles?: Role[];
  /** Beyond those of @everyone and the roles. */
  permissions?: Permission[];
}

/** Someone in a server. Assign to the fields to change them; the bot learns of it with their next interaction. */
export class Member {
  readonly id: string;
  readonly bot: boolean;
  username: string;
  globalName: string | undefined;
  nick: string | undefined;
  roles: Role[];
  permissions: Permission[];
  #dm: Channel | undefined;

  constructor(
    private readonly hub: Hub,
    readonly guild: Guild,
    options: MemberOptions,
  ) {
    this.id = options.id ?? hub.nextId();
    this.bot = options.bot ?? false;
    this.username = options.username;
    this.globalName = options.globalName;
    this.nick = options.nick;
    this.roles = options.roles ?? [];
    this.permissions = options.permissions ?? [];
  }

  get displayName(): string {
    return this.nick ?? this.globalName ?? this.username;
  }

  /** Their DM with the bot. */
  get dm(): Channel {
    this.#dm ??= new Channel(this.hub, this.hub.nextId(), this.username, ChannelType.DM);
    return this.#dm;
  }

  get permissionBits(): bigint {
    return effective(bitsOf([...EVERYONE, ...this.permissions, ...this.roles.flatMap((role) => role.permissions)]));
  }

  /** The commands that Discord offers them in a channel. */
  commands(channel: Channel, { overridden = false } = {}): Command[] {
    return this.hub.commands.available(channel.guild?.id).filter((it) => overridden || mayUse(it, this, channel));
  }

  /**
   * Runs a slash command, such as `run(channel, 'casino reset', { user: bob })`.
   * With `overridden`, it is offered even if its definition hides it from this member or in this place.
   */
  run(
    channel: Channel,
    path: string,
    values: OptionValues = {},
    how: Delivery & { overridden?: boolean } = {},
  ): Interaction {
    const [name, ...branches] = path.replace(/^\//, '').split(' ');
    const command = this.hub.commands.available(channel.guild?.id).find((it) => it.name === name);
    if (!command) throw new Refused(`There is no command /${name}.`);
    if (!how.overridden && !mayUse(command, this, channel)) {
      throw new Refused(`/${name} is hidden from ${this.displayName} here.`);
    }
    if (channel.archived) throw new Refused('The thread is archived.');
    const data = commandData(command, branches, values, this.guild);
    const act = { type: InteractionType.ApplicationCommand, data, command: [name, ...branches].join(' ') };
    return new Interaction(this.hub, this, channel, act, how);
  }

  /** Presses a button by its label, on a message or on an earlier snapshot of it. */
  press(message: Message, label: string | RegExp, how?: Delivery): Interaction {
    const matches = message.buttons.filter((it) =>
      typeof label === 'string' ? it.label === label : label.test(it.label ?? ''),
    );
    const customId = matches.find((button) => !button.disabled)?.custom_id;
    if (!customId)
      throw new Refused(`The button "${label}" is ${matches.length ? 'disabled' : 'missing'} on: ${message}`);
    return this.pressId(message, customId, how);
  }

  /** Sends any custom id, whether or not the message has such a button. */
  pressId(message: Message, customId: string, how: Delivery = {}): Interaction {
    if (message.ephemeral && message.cause?.member.id !== this.id) {
      throw new Refused(`${this.displayName} can't see that message.`);
    }
    if (message.deleted && message.live === message) throw new Refused('The message was deleted.');
    const data = { component_type: ComponentType.Button, custom_id: customId };
    const act = { type: InteractionType.MessageComponent, data, message: message.live };
    return new Interaction(this.hub, this, message.channel, act, how);
  }

  say(channel: Channel, content: string): Message {
    if (!content.trim() || content.length > 2000) throw new Refused('A message has 1 to 2,000 characters.');
    if (channel.locked) throw new Refused('The thread is locked.');
    if (channel.archived) channel.unarchive();
    const message = new Message(this.hub.nextId(), channel, { ...EMPTY, content }, this);
    channel.publish(message, 'create');
    return message;
  }

  /** Discord's user object. */
  user(): object {
    const { id, username, globalName, bot } = this;
    return { id, username, global_name: globalName ?? null, discriminator: '0', avatar: null, bot: bot || undefined };
  }

  /** Discord's member object, without its user. */
  membership(): object {
    return {
      nick: this.nick ?? null,
      avatar: null,
      roles: this.roles.map((role) => role.id),
      permissions: String(this.permissionBits),
      joined_at: new Date(timeOf(this.id)).toISOString(),
      flags: 0,
    };
  }
}
