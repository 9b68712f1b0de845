import { InteractionResponseType as Callback, InteractionType, MessageFlags } from 'discord-api-types/v10';
import { z } from 'zod';
import { ApiError, invalid } from '../errors.js';
import { ANSWER_WITHIN, type Exchange } from '../exchange.js';
import type { Hub } from '../hub.js';
import { parseModal } from '../limits/components.js';
import { type Draft, parseDraft } from '../limits/draft.js';
import { parse } from '../limits/parse.js';
import { EMPTY } from '../world/body.js';
import { Message } from '../world/message.js';
import { edit, post, USERS } from './posting.js';
import type { ApiRequest } from './request.js';

const callbackSchema = z.object({ type: z.enum(Callback), data: z.unknown().optional() });

function placeholder(hub: Hub, exchange: Exchange, draft: Draft): Message {
  const flags = draft.flags ?? 0;
  if (flags & ~MessageFlags.Ephemeral) throw invalid('a deferred reply takes only the ephemeral flag');
  if (exchange.channel.deleted) throw new ApiError(10003);
  const body = { ...EMPTY, flags: flags | MessageFlags.Loading };
  return new Message(hub.nextId(), exchange.channel, body, undefined, exchange);
}

/** Carries out a callback of a type other than a modal, and gives the message that becomes `@original`. */
function respond(hub: Hub, exchange: Exchange, type: Callback, draft: Draft): Message {
  const { clicked, channel } = exchange;
  if (type === Callback.ChannelMessageWithSource) return post(hub, channel, draft, exchange);
  if (type === Callback.DeferredChannelMessageWithSource) return placeholder(hub, exchange, draft);
  if (clicked && type === Callback.DeferredMessageUpdate) return clicked;
  // An update that doesn't list the attachments is reported to lose them.
  if (clicked && type === Callback.UpdateMessage) return edit(hub, clicked, { attachments: [], ...draft }, USERS);
  throw invalid(`callback type ${type} doesn't answer this interaction`);
}

/** The first answer to an interaction: once only, and within three seconds. */
export function callback(hub: Hub, { params, query, body, uploads }: ApiRequest): object | undefined {
  const exchange = hub.exchanges.get(params.token ?? '');
  if (!exchange || exchange.id !== params.interaction_id) throw new ApiError(10062);
  if (exchange.acknowledged) {
    if (!exchange.disturbed) hub.report('second-answer', `Interaction ${exchange.id} was answered twice.`);
    throw new ApiError(40060);
  }
  const ms = hub.clock.now() - exchange.createdAt;
  if (!exchange.settle || ms > ANSWER_WITHIN) throw new ApiError(10062);

  const { type, data } = parse(callbackSchema, body);
  const opensModal = type === Callback.Modal && exchange.type !== InteractionType.ModalSubmit;
  const modal = opensModal ? parseModal(data) : undefined;
  const original = modal ? undefined : respond(hub, exchange, type, parseDraft(data, uploads));
  const message = type === Callback.ChannelMessageWithSource || type === Callback.UpdateMessage ? original : undefined;
  exchange.acknowledged = true;
  exchange.original = original;
  if (original && original !== exchange.clicked) exchange.channel.publish(original, 'create');
  exchange.settle({ type, ms, modal, shown: message?.snapshot() });

  if (query.get('with_response') !== 'true') return undefined;
  const interaction = {
    id: exchange.id,
    type: exchange.type,
    response_message_id: original?.id,
    response_message_loading: original?.loading,
    response_message_ephemeral: original?.ephemeral,
  };
  return { interaction, resource: { type, message } };
}
