import {
  type APIInteraction,
  type APIInteractionGuildMember,
  type APIUser,
  ChannelType,
  MessageFlags,
  PermissionFlagsBits,
} from 'discord-api-types/v10';
import type { Request } from '../../casino/request.js';
import type { Language } from '../../language/language.js';
import { sharedLocaleOf } from '../../language/languages.js';
import type { Member } from '../../store/schemas/table.js';
import { isVisible } from '../messages/markdown.js';

const allows = (permissions: string, permission: bigint): boolean =>
  (BigInt(permissions) & (permission | PermissionFlagsBits.Administrator)) !== 0n;

export const canAttach = ({ app_permissions }: APIInteraction): boolean =>
  allows(app_permissions, PermissionFlagsBits.AttachFiles);

export const canOpenThreads = ({ app_permissions }: APIInteraction): boolean =>
  allows(app_permissions, PermissionFlagsBits.CreatePublicThreads) &&
  allows(app_permissions, PermissionFlagsBits.SendMessagesInThreads);

export const canPostInForum = ({ app_permissions }: APIInteraction): boolean =>
  allows(app_permissions, PermissionFlagsBits.SendMessages) &&
  allows(app_permissions, PermissionFlagsBits.SendMessagesInThreads);

/** It comes from a message that only its member sees. */
export const isFromPrivate = ({ message }: APIInteraction): boolean =>
  ((message?.flags ?? 0) & MessageFlags.Ephemeral) !== 0;

export function memberOf(
  user: Pick<APIUser, 'id' | 'username' | 'global_name'>,
  member: Pick<APIInteractionGuildMember, 'nick'> | undefined,
): Member {
  const name = [member?.nick, user.global_name].find((each) => each && isVisible(each)) ?? user.username;
  return { player: user.id, name, username: user.username };
}

/** Who is asking comes from the interaction, never from a custom id. Undefined outside a server. */
export function requestOf(interaction: APIInteraction, { vocabulary }: Language): Request | undefined {
  const { id, guild_id, channel, member } = interaction;
  if (!guild_id || !channel || !member) return undefined;
  const manager = allows(member.permissions, PermissionFlagsBits.ManageGuild);
  return {
    id,
    server: guild_id,
    channel: channel.id,
    parent: ('parent_id' in channel && channel.parent_id) || undefined,
    hidden: channel.type === ChannelType.PrivateThread,
    threadless: channel.type === ChannelType.GuildVoice || channel.type === ChannelType.GuildStageVoice,
    locale: sharedLocaleOf(interaction),
    caller: { manager, vocabulary, roles: member.roles, ...memberOf(member.user, member) },
  };
}
