import { Client, Options } from 'discord.js';
import { GatewayIntentBits } from 'discord-api-types/v10';
import { type Receiver, shardingStrategy } from './sharding.js';

export interface GatewayOptions {
  apiUrl: string;
  shardCount?: number;
  shardIds?: number[];
}

// Croupier reads everything from the events themselves, so discord.js need keep nothing.
const NO_CACHES = Options.cacheWithLimits({
  MessageManager: 0,
  GuildMessageManager: 0,
  UserManager: 0,
  GuildMemberManager: 0,
  PresenceManager: 0,
  VoiceStateManager: 0,
  GuildEmojiManager: 0,
  GuildStickerManager: 0,
  GuildScheduledEventManager: 0,
  ThreadMemberManager: 0,
});

export function createClient({ apiUrl, shardCount, shardIds }: GatewayOptions, receive: Receiver): Client {
  return new Client({
    intents: [GatewayIntentBits.Guilds, GatewayIntentBits.GuildMessages],
    rest: { api: apiUrl },
    makeCache: NO_CACHES,
    ws: { buildStrategy: (manager) => shardingStrategy(manager, receive) },
    shards: shardIds ?? (shardCount ? [...Array(shardCount).keys()] : 'auto'),
    // Left at 1, this makes discord.js read SHARD_COUNT itself and refuse an empty one. With 'auto', Discord's
    // recommendation replaces it.
    shardCount: shardCount ?? 2,
  });
}
