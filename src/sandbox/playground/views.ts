import { BOT_USER } from '../hub.js';
import type { Channel, Member, Message } from '../local-discord.js';
import type { Attachment } from '../world/body.js';
import type { Demo } from './demo.js';

function memberView(member: Member): object {
  const badge = member.permissions.includes('ManageGuild') ? 'Manage Server' : member.roles[0]?.name;
  return { id: member.id, name: member.displayName, username: member.username, bot: member.bot, badge };
}

/** Everything on the page but the messages, as one member sees it from one channel. */
export function serverView({ guild, channels, staff }: Demo, member: Member, channel: Channel): object {
  return {
    me: member.id,
    channel: channel.id,
    bot: { id: BOT_USER.id, name: BOT_USER.username, bot: true },
    members: [...guild.members.values()].map(memberView),
    roles: [...guild.roles.values()].map(({ id, name }) => ({ id, name: name.replace(/^@/, '') })),
    channels: channels.map(({ id, name }) => ({ id, name })),
    commands: member.commands(channel, { overridden: member.roles.includes(staff) }),
  };
}

export function messageView(message: Message, share: (file: Attachment) => string): object {
  const { id, author, cause, body, ephemeral, loading, sentAt, pinged } = message;
  return {
    id,
    author: author?.id ?? BOT_USER.id,
    sentAt,
    ephemeral,
    loading,
    pinged,
    used: cause?.command && { member: cause.member.id, command: cause.command },
    content: body.content,
    components: body.components,
    files: body.files.map((file) => ({
      id: file.id,
      name: file.name,
      type: file.type,
      size: file.size,
      url: share(file),
    })),
  };
}
