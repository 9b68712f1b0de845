import { EventEmitter } from 'node:events';
import { type Client, Events as ClientEvents, DiscordjsErrorCodes, ShardClientUtil, SnowflakeUtil } from 'discord.js';
import {
  type APIInteraction,
  type APIMessage,
  GatewayDispatchEvents as Dispatch,
  GatewayCloseCodes,
  type GatewayDispatchPayload,
} from 'discord-api-types/v10';
import type { Place } from '../../casino/request.js';
import { systemClock } from '../../runtime/clock.js';
import { Fatal } from '../../runtime/fatal.js';
import { rejectedToken } from '../interactions/registration.js';
import { createClient, type GatewayOptions } from './client.js';
import { DiscordClock } from './discord-clock.js';
import { Shard } from './shard.js';

interface Events {
  interaction: [APIInteraction];
  /** The bot can hear a server, for the first time or again. */
  arrived: [server: string];
  departed: [server: string];
  removed: [server: string];
  /** A shard has its list of servers. */
  listed: [];
  channelGone: [Place];
  message: [channel: string, id: string];
  edited: [APIMessage];
  deleted: [channel: string, ids: string[]];
  /** Discord has closed the connection for good. */
  fatal: [Fatal];
  error: [Error];
}

function fatalClose(code: number): Fatal {
  if (code === GatewayCloseCodes.AuthenticationFailed) return rejectedToken();
  return new Fatal(
    `Discord closed the gateway for good: ${GatewayCloseCodes[code] ?? code}. Check SHARD_COUNT and SHARD_IDS`,
  );
}

/** The connection to Discord, told in the casino's terms. */
export class Gateway extends EventEmitter<Events> {
  #client: Client | undefined;
  readonly #shards = new Map<number, Shard>();
  /** The threads that the bot made, and that aren't archived. */
  readonly #ownThreads = new Set<string>();
  #user = '';

  constructor(
    private readonly options: GatewayOptions,
    private readonly clock = new DiscordClock(systemClock),
  ) {
    super();
  }

  #newClient(): Client {
    const client: Client = createClient(this.options, (packet, shard) => {
      if (client === this.#client) this.#receive(packet, shard);
    });
    return client
      .on(ClientEvents.ShardReconnecting, (shard) => this.#shards.get(shard)?.closed())
      .on(ClientEvents.ShardDisconnect, ({ code }, shard) => {
        this.#shards.get(shard)?.closed();
        this.emit('fatal', fatalClose(code));
      })
      .on(ClientEvents.ShardError, (error) => this.emit('error', error))
      .on(ClientEvents.Error, (error) => this.emit('error', error));
  }

  /** Can be tried again if it fails. */
  async connect(token: string): Promise<void> {
    // discord.js destroys a client whose login fails.
    await this.close();
    this.#client = this.#newClient();
    const closed = new Promise<never>((_, reject) => this.once('fatal', reject));
    closed.catch(() => {});
    try {
      await Promise.race([this.#client.login(token), closed]);
    } catch (error) {
      if (error instanceof Fatal) throw error;
      const { code, message } = error as NodeJS.ErrnoException;
      throw code === DiscordjsErrorCodes.TokenInvalid
        ? rejectedToken()
        : new Fatal(`can't connect to Discord's gateway: ${message}`, { cause: error });
    }
  }

  async close(): Promise<void> {
    const client = this.#client?.removeAllListeners(ClientEvents.ShardReconnecting);
    this.#client = undefined;
    for (const shard of this.#shards.values()) shard.end();
    this.#shards.clear();
    await client?.destroy();
  }

  get connected(): boolean {
    const shards = [...this.#shards.values()];
    return (
      shards.length === this.#client?.ws.shards.size && shards.length > 0 && shards.every((each) => each.connected)
    );
  }

  #shardOf(server: string): Shard | undefined {
    return this.#shards.get(ShardClientUtil.shardIdForGuildId(server, this.#client?.options.shardCount ?? 1));
  }

  isRemovedFrom(server: string): boolean {
    const shard = this.#shardOf(server);
    return shard?.connected === true && !shard.servers.has(server);
  }

  /** Asks Discord, over the server's own connection. One that doesn't answer counts as lost until it does. */
  async isAlive(server: string): Promise<boolean> {
    return (await this.#shardOf(server)?.isAlive()) ?? false;
  }

  ownsThread(channel: string): boolean {
    return this.#ownThreads.has(channel);
  }

  #noteThread({ id, owner_id }: { id: string; owner_id?: string }): void {
    if (owner_id === this.#user) this.#ownThreads.add(id);
  }

  #announce({ connected, servers }: Shard): void {
    for (const [server, available] of servers) {
      if (available) this.emit(connected ? 'arrived' : 'departed', server);
    }
    if (connected) this.emit('listed');
  }

  #startSession(id: number, servers: string[]): void {
    const socket = this.#client?.ws.shards.get(id);
    if (!socket) return;
    this.#shards.get(id)?.closed();
    const shard = new Shard(socket, servers, this.clock, () => this.#announce(shard));
    this.#shards.set(id, shard);
    shard.opened();
  }

  #channelGone(place: Place): void {
    this.#ownThreads.delete(place.channel);
    this.emit('channelGone', place);
  }

  #receive({ t: type, d: data, s: sequence }: GatewayDispatchPayload, id: number): void {
    const servers = this.#shards.get(id)?.servers;
    switch (type) {
      case Dispatch.InteractionCreate:
        this.clock.noteEvent(SnowflakeUtil.timestampFrom(data.id));
        this.emit('interaction', data);
        break;
      case Dispatch.Ready:
        this.#user = data.user.id;
        this.#startSession(
          id,
          data.guilds.map((guild) => guild.id),
        );
        break;
      case Dispatch.Resumed:
        this.#shards.get(id)?.opened();
        break;
      case Dispatch.GuildCreate:
        servers?.set(data.id, !data.unavailable);
        if (data.unavailable) break;
        for (const thread of data.threads) this.#noteThread(thread);
        this.emit('arrived', data.id);
        break;
      case Dispatch.GuildDelete:
        // An unavailable server is in an outage of Discord's, and the bot is still in it.
        if (data.unavailable) servers?.set(data.id, false);
        else servers?.delete(data.id);
        this.emit('departed', data.id);
        if (!data.unavailable) this.emit('removed', data.id);
        break;
      case Dispatch.ThreadCreate:
      case Dispatch.ThreadUpdate:
        if (!data.thread_metadata?.archived) this.#noteThread(data);
        else if (data.guild_id) this.#channelGone({ server: data.guild_id, channel: data.id });
        break;
      case Dispatch.ChannelDelete:
      case Dispatch.ThreadDelete:
        this.#channelGone({ server: data.guild_id, channel: data.id });
        break;
      case Dispatch.MessageUpdate:
        this.emit('edited', data);
        break;
      case Dispatch.MessageCreate:
        this.emit('message', data.channel_id, data.id);
        break;
      case Dispatch.MessageDelete:
        this.emit('deleted', data.channel_id, [data.id]);
        break;
      case Dispatch.MessageDeleteBulk:
        this.emit('deleted', data.channel_id, data.ids);
        break;
    }
    this.#shards.get(id)?.received(sequence);
  }
}
