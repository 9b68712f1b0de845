import { EventEmitter } from 'node:events';
import { type WebSocketManager, WebSocketShardEvents } from '@discordjs/ws';
import {
  type Client,
  Events as ClientEvents,
  DiscordjsErrorCodes,
  type Guild,
  ShardClientUtil,
  SnowflakeUtil,
} from 'discord.js';
import {
  GatewayDispatchEvents as Dispatch,
  GatewayCloseCodes,
  type GatewayDispatchPayload,
  GatewayOpcodes,
} from 'discord-api-types/v10';
import type { Place } from '../../casino/request.js';
import { Fatal } from '../../runtime/fatal.js';
import { rejectedToken } from '../interactions/registration.js';
import type { Api } from './api.js';
import { createClient, type GatewayOptions } from './client.js';
import type { GatewayEvents } from './gateway-events.js';
import { Shard } from './shard.js';

function fatalClose(code: number): Fatal {
  if (code === GatewayCloseCodes.AuthenticationFailed) return rejectedToken();
  return new Fatal(
    `Discord closed the gateway for good: ${GatewayCloseCodes[code] ?? code}. Check SHARD_COUNT and SHARD_IDS`,
  );
}

/** The connection to Discord, told in the casino's terms. */
export class Gateway extends EventEmitter<GatewayEvents> {
  #client: Client | undefined;
  readonly #shards = new Map<number, Shard>();
  /** The threads that the bot made, and that aren't archived. */
  readonly #ownThreads = new Set<string>();
  #user = '';

  constructor(
    private readonly options: GatewayOptions,
    private readonly api: Pick<Api, 'ban' | 'clock' | 'restOptions'>,
  ) {
    super();
    const announceAll = (): void => {
      for (const shard of this.#shards.values()) this.#announce(shard);
    };
    api.ban.on('began', announceAll).on('lifted', announceAll);
  }

  #newClient(): Client {
    const client: Client = createClient(this.options, this.api.restOptions, (sockets) => {
      sockets.on(WebSocketShardEvents.Dispatch, ({ data, shardId }) => {
        if (client === this.#client) this.#receive(data, shardId, sockets);
      });
      sockets.on(WebSocketShardEvents.HeartbeatComplete, ({ shardId }) => {
        if (client === this.#client) this.#shards.get(shardId)?.heartbeatAcknowledged();
      });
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
  async isAlive(server: string, overdueMs: number): Promise<boolean> {
    return (await this.#shardOf(server)?.isAlive(overdueMs)) ?? false;
  }

  /** discord.js's object for a server, which can ask for many members at once over the gateway. */
  guild(server: string): Guild | undefined {
    return this.#client?.guilds.cache.get(server);
  }

  ownsThread(channel: string): boolean {
    return this.#ownThreads.has(channel);
  }

  #noteThread({ id, owner_id }: { id: string; owner_id?: string }): void {
    if (owner_id === this.#user) this.#ownThreads.add(id);
  }

  #announce({ connected, servers }: Shard): void {
    const canPlay = connected && !this.api.ban.current;
    for (const [server, available] of servers) {
      if (available) this.emit(canPlay ? 'arrived' : 'departed', server);
    }
    if (connected) this.emit('listed');
  }

  #startSession(id: number, servers: string[], sockets: WebSocketManager): void {
    this.#shards.get(id)?.closed();
    const sendHeartbeat = async (d: number | null): Promise<void> =>
      sockets.send(id, { op: GatewayOpcodes.Heartbeat, d });
    const shard = new Shard(sendHeartbeat, servers, this.api.clock, () => this.#announce(shard));
    this.#shards.set(id, shard);
    shard.opened();
  }

  #channelGone(place: Place): void {
    this.#ownThreads.delete(place.channel);
    this.emit('channelGone', place);
  }

  #receive({ t: type, d: data, s: sequence }: GatewayDispatchPayload, id: number, sockets: WebSocketManager): void {
    const servers = this.#shards.get(id)?.servers;
    switch (type) {
      case Dispatch.InteractionCreate:
        this.api.clock.noteEvent(SnowflakeUtil.timestampFrom(data.id));
        // During a ban the member is told that the press failed, so it must change nothing.
        if (!this.api.ban.current) this.emit('interaction', data);
        break;
      case Dispatch.Ready:
        this.#user = data.user.id;
        this.#startSession(
          id,
          data.guilds.map((guild) => guild.id),
          sockets,
        );
        break;
      case Dispatch.Resumed:
        this.#shards.get(id)?.opened();
        break;
      case Dispatch.GuildCreate:
        servers?.set(data.id, !data.unavailable);
        if (data.unavailable) break;
        for (const thread of data.threads) this.#noteThread(thread);
        if (!this.api.ban.current) this.emit('arrived', data.id);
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
        else if (data.guild_id) {
          const place = { server: data.guild_id, channel: data.id };
          this.#ownThreads.delete(data.id);
          if (data.thread_metadata.locked) this.#channelGone(place);
          else this.emit('threadArchived', place);
        }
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
    const shard = this.#shards.get(id);
    if (shard) shard.sequence = sequence;
  }
}
