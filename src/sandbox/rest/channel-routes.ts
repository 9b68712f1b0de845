import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { upTo } from '../../runtime/cache-size.js';
import { MINUTE } from '../../runtime/clock.js';
import { ApiError } from '../base/errors.js';
import { timeOf } from '../base/snowflakes.js';
import { parseDraft } from '../limits/draft.js';
import { parse } from '../limits/parse.js';
import type { Channel } from '../world/channel.js';
import type { Message } from '../world/message.js';
import type { World } from '../world/world.js';
import { ANYONE, edit, post, remove, requireUploadPermission } from './posting.js';
import type { ApiRequest } from './request.js';

const NONCE_LIFE = 2 * MINUTE;

const pageSchema = z.strictObject({
  after: z.string().regex(/^\d+$/).optional(),
  limit: z.coerce.number().int().min(1).max(100).default(50),
});

/** The routes under /channels, which go by the bot's permissions. */
export class ChannelRoutes {
  readonly #byNonce = new LRUCache<string, Message>(upTo(10_000));

  constructor(private readonly world: World) {}

  getChannel({ params }: ApiRequest): Channel {
    const channel = this.world.channels.get(params.channel_id ?? '');
    if (!channel) throw new ApiError(10003);
    if (!channel.botCan('ViewChannel')) throw new ApiError(50001);
    return channel;
  }

  sendMessage(request: ApiRequest): Message {
    const channel = this.getChannel(request);
    if (!channel.botCan(channel.parent ? 'SendMessagesInThreads' : 'SendMessages')) throw new ApiError(50013);
    const draft = requireUploadPermission(channel, parseDraft(request.body, request.uploads));
    const nonce = String(draft.nonce ?? '');
    const earlier = draft.enforce_nonce && this.#byNonce.get(nonce);
    if (earlier && this.world.clock.now() - timeOf(earlier.id) < NONCE_LIFE) return earlier;
    const message = post(this.world, channel, draft);
    if (nonce) this.#byNonce.set(nonce, message);
    channel.publish(message, 'create');
    return message;
  }

  /** Newest first: the latest messages, or those just after one. */
  getMessages(request: ApiRequest): object[] {
    const channel = this.getChannel(request);
    const { after, limit } = parse(pageSchema, Object.fromEntries(request.query));
    if (!channel.botCan('ReadMessageHistory')) return [];
    const all = channel.messages.filter(({ id, ephemeral }) => !ephemeral && BigInt(id) > BigInt(after ?? 0));
    const page = after === undefined ? all.slice(-limit) : all.slice(0, limit);
    // What members write needs a privileged intent.
    return page.reverse().map((message) => ({ ...message.toJSON(), ...(message.author && { content: '' }) }));
  }

  getMessage(request: ApiRequest): Message {
    const message = this.getChannel(request).message(request.params.message_id ?? '');
    if (!message || message.ephemeral) throw new ApiError(10008);
    return message;
  }

  editMessage(request: ApiRequest): Message {
    const message = this.getMessage(request);
    const draft = requireUploadPermission(message.channel, parseDraft(request.body, request.uploads));
    return edit(this.world, message, draft, ANYONE);
  }

  deleteMessage(request: ApiRequest): undefined {
    return remove(this.getMessage(request));
  }
}
