import { ChannelType, GatewayIntentBits } from 'discord-api-types/v10';
import { BOT_ID, BOT_USER, type Hub } from '../hub.js';
import { timeOf } from '../snowflakes.js';
import { Channel } from './channel.js';
import { Member, type MemberOptions } from './member.js';
import { EVERYONE, type Permission } from './permissions.js';
import { Role } from './role.js';

export interface Named {
  id?: string;
  name?: string;
}

/** A server. What happens to it while the bot is disconnected shows in the next READY. */
export class Guild {
  readonly channels = new Map<string, Channel>();
  readonly members = new Map<string, Member>();
  readonly roles = new Map<string, Role>();
  hasBot = true;
  available = true;
  #joinedAt: number;

  constructor(
    private readonly hub: Hub,
    readonly id: string,
    readonly name: string,
  ) {
    this.#joinedAt = timeOf(id);
    this.roles.set(id, new Role(id, '@everyone', EVERYONE));
    hub.guilds.set(id, this);
    this.announce('GUILD_CREATE', this);
  }

  addChannel({ id = this.hub.nextId(), name = 'general' }: Named = {}): Channel {
    const channel = new Channel(this.hub, id, name, ChannelType.GuildText, this);
    this.announce('CHANNEL_CREATE', channel);
    return channel;
  }

  addRole({
    id = this.hub.nextId(),
    name = 'role',
    permissions = [],
  }: Named & { permissions?: Permission[] } = {}): Role {
    const role = new Role(id, name, permissions);
    this.roles.set(id, role);
    this.announce('GUILD_ROLE_CREATE', { guild_id: this.id, role });
    return role;
  }

  /** Give the id of another guild's member for the same user in both. */
  addMember(options: MemberOptions | string): Member {
    const member = new Member(this.hub, this, typeof options === 'string' ? { username: options } : options);
    this.members.set(member.id, member);
    return member;
  }

  removeBot(): void {
    this.announce('GUILD_DELETE', { id: this.id });
    this.hasBot = false;
  }

  addBot(): void {
    this.hasBot = true;
    this.#joinedAt = this.hub.clock.now();
    this.announce('GUILD_CREATE', this);
  }

  startOutage(): void {
    this.announce('GUILD_DELETE', { id: this.id, unavailable: true });
    this.available = false;
  }

  endOutage(): void {
    this.available = true;
    this.announce('GUILD_CREATE', this);
  }

  /** Sends the bot an event of the Guilds intent. */
  announce(event: string, payload: object): void {
    if (this.hasBot && this.available)
      this.hub.gateway.dispatch(this.id, GatewayIntentBits.Guilds, event, () => payload);
    this.hub.changes.notify();
  }

  toJSON(): object {
    const channels = [...this.channels.values()];
    const joined_at = new Date(this.#joinedAt).toISOString();
    return {
      id: this.id,
      name: this.name,
      unavailable: false,
      owner_id: String(BigInt(BOT_ID) + 1n),
      joined_at,
      member_count: this.members.size + 1,
      preferred_locale: 'en-US',
      features: [],
      emojis: [],
      stickers: [],
      roles: [...this.roles.values()],
      channels: channels.filter((channel) => !channel.parent),
      threads: channels.filter((channel) => channel.parent && !channel.archived && channel.botCan('ViewChannel')),
      members: [{ user: BOT_USER, roles: [], joined_at, flags: 0 }],
    };
  }
}
