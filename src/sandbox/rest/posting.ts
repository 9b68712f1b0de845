import { MessageFlags } from 'discord-api-types/v10';
import { ApiError } from '../errors.js';
import type { Hub } from '../hub.js';
import type { AllowedMentions, Draft } from '../limits/draft.js';
import { EMPTY, revise } from '../world/body.js';
import type { Channel } from '../world/channel.js';
import { type Cause, Message } from '../world/message.js';

/** Who is pinged when a request doesn't say: by an interaction's token, and by the channel. */
export const USERS: AllowedMentions = { parse: ['users'] };
export const ANYONE: AllowedMentions = { parse: ['users', 'roles', 'everyone'] };

export function post(hub: Hub, channel: Channel, draft: Draft, cause?: Cause): Message {
  if (channel.deleted) throw new ApiError(10003);
  const flags = cause ? (draft.flags ?? 0) & MessageFlags.Ephemeral : 0;
  const body = revise(hub, { ...EMPTY, flags }, draft, cause ? USERS : ANYONE);
  if (!flags && channel.locked) throw new ApiError(160005);
  if (!flags && channel.archived) channel.unarchive();
  return new Message(hub.nextId(), channel, body, undefined, cause);
}

export function edit(hub: Hub, message: Message, draft: Draft, mentions: AllowedMentions): Message {
  if (message.deleted) throw new ApiError(10008);
  if (message.author) throw new ApiError(50005);
  if (message.channel.archived && !message.ephemeral) throw new ApiError(50083);
  const editedAt = message.loading ? undefined : hub.clock.now();
  message.replace({ ...revise(hub, message.body, draft, mentions), editedAt });
  return message;
}

export function remove(message: Message): undefined {
  if (message.author) throw new ApiError(50013);
  if (message.channel.archived && !message.ephemeral) throw new ApiError(50083);
  message.delete();
}

export function requireUploadPermission(channel: Channel, draft: Draft): Draft {
  if (draft.uploads.length && !channel.botCan('AttachFiles')) throw new ApiError(50013);
  return draft;
}
