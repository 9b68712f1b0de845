import { Collection } from '@discordjs/collection';
import {
  type IShardingStrategy,
  managerToFetchingStrategyOptions,
  SimpleContextFetchingStrategy,
  type WebSocketManager,
  WebSocketShard,
  WebSocketShardEvents,
} from '@discordjs/ws';
import { GatewayDispatchEvents, type GatewayDispatchPayload } from 'discord-api-types/v10';

export type Receiver = (packet: GatewayDispatchPayload, shard: number) => void;

/** These come with every press and every line of chat. The client would build objects for them that nothing reads. */
const NOT_FOR_CLIENT = new Set([
  GatewayDispatchEvents.InteractionCreate,
  GatewayDispatchEvents.MessageCreate,
  GatewayDispatchEvents.MessageUpdate,
]);

/** Runs the shards in this thread. The receiver gets every event, and the client all that it has a use for. */
export function shardingStrategy(manager: WebSocketManager, receive: Receiver): IShardingStrategy {
  const shards = new Collection<number, WebSocketShard>();

  function relay(shard: WebSocketShard): void {
    const shardId = shard.id;
    shard.on(WebSocketShardEvents.Dispatch, ({ data }) => {
      receive(data, shardId);
      if (!NOT_FOR_CLIENT.has(data.t)) manager.emit(WebSocketShardEvents.Dispatch, { data, shardId });
    });
    for (const event of Object.values(WebSocketShardEvents)) {
      if (event === WebSocketShardEvents.Dispatch) continue;
      shard.on(event, (details?: object) => manager.emit(event, { ...details, shardId }));
    }
  }

  return {
    async spawn(ids) {
      const options = await managerToFetchingStrategyOptions(manager);
      for (const id of ids) shards.set(id, new WebSocketShard(new SimpleContextFetchingStrategy(manager, options), id));
      shards.forEach(relay);
    },
    async connect() {
      await Promise.all(shards.map((shard) => shard.connect()));
    },
    async destroy(options) {
      await Promise.all(shards.map((shard) => shard.destroy(options)));
      shards.clear();
    },
    send: (id, payload) => shards.get(id)?.send(payload),
    fetchStatus: () => shards.mapValues(({ status }) => status),
  };
}
