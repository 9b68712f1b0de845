import { ApiError } from '../errors.js';
import { type Exchange, TOKEN_LIFE } from '../exchange.js';
import { BOT_ID, type Hub } from '../hub.js';
import { parseDraft } from '../limits/draft.js';
import type { Message } from '../world/message.js';
import { edit, post, remove, requireUploadPermission, USERS } from './posting.js';
import type { ApiRequest } from './request.js';

/** The routes under /webhooks, which go by the token of an answered interaction. */
export class WebhookRoutes {
  constructor(private readonly hub: Hub) {}

  followUp(request: ApiRequest): Message {
    const exchange = this.#exchange(request);
    const { channel, original } = exchange;
    const draft = requireUploadPermission(channel, parseDraft(request.body, request.uploads));
    if (original?.loading && !original.deleted) return edit(this.hub, original, draft, USERS);
    const message = post(this.hub, channel, draft, exchange);
    exchange.followUps.push(message);
    channel.publish(message, 'create');
    return message;
  }

  getReply(request: ApiRequest): Message {
    const { original, clicked, followUps } = this.#exchange(request);
    const id = request.params.message_id;
    const message = id === '@original' ? original : [original, clicked, ...followUps].find((it) => it?.id === id);
    if (!message || message.deleted) throw new ApiError(10008);
    return message;
  }

  editReply(request: ApiRequest): Message {
    const message = this.getReply(request);
    const draft = requireUploadPermission(message.channel, parseDraft(request.body, request.uploads));
    return edit(this.hub, message, draft, USERS);
  }

  deleteReply(request: ApiRequest): undefined {
    return remove(this.getReply(request));
  }

  #exchange({ params, name }: ApiRequest): Exchange {
    if (params.webhook_id !== BOT_ID) throw new ApiError(10015);
    const exchange = this.hub.exchanges.get(params.token ?? '');
    if (!exchange || this.hub.clock.now() - exchange.createdAt >= TOKEN_LIFE) throw new ApiError(50027);
    if (!exchange.acknowledged) {
      if (exchange.settle && !exchange.disturbed) {
        this.hub.report('early-webhook', `${name} came before interaction ${exchange.id} was answered.`);
      }
      throw new ApiError(10015);
    }
    if (exchange.channel.guild?.hasBot === false) throw new ApiError(50001);
    return exchange;
  }
}
