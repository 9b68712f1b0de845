import { DiscordAPIError, RateLimitError } from '@discordjs/rest';
import {
  type APIChannel,
  type APIThreadChannel,
  ChannelType,
  Routes,
  ThreadAutoArchiveDuration,
} from 'discord-api-types/v10';
import { Refusal } from '../../casino/refusal.js';
import type { Wish } from '../../casino/tables/opening.js';
import type { Opened } from '../../casino/tables/tables.js';
import { sum } from '../../engine/chips.js';
import type { Language } from '../../language/language.js';
import { Code, failedWith, isForbidden } from '../connection/api.js';
import { bodyOf, note } from '../messages/parts.js';
import { rulesName } from '../messages/rules.js';
import { canOpenThreads, canPostInForum, isFromPrivate } from '../replies/interaction.js';
import type { Context } from './context.js';

const THREADS = [ChannelType.PublicThread, ChannelType.PrivateThread, ChannelType.AnnouncementThread];

/** The channel whose tables, with those of its threads, are each other's neighbours. */
export function homeOf({ request, reply }: Context): string {
  const isThread = THREADS.some((type) => type === reply.interaction.channel?.type);
  return (isThread && request.parent) || request.channel;
}

/** Answers privately. If the press was on a private offer, the answer replaces that offer. */
export const answerOffer = ({ reply }: Context, words: string): Promise<void> =>
  isFromPrivate(reply.interaction) ? reply.update(note(words)) : reply.replacing(note(words));

/** Lists a thread among the caller's channels. */
export const addToThread = ({ api, tasks, request }: Context, thread: string): Promise<void> =>
  tasks.run('thread', () => api.asBot('PUT', Routes.threadMembers(thread, request.caller.player)));

/** `bettor` is the caller, if they asked for a bet. */
function remarksOn(language: Language, { view, moves, otherRules }: Opened, bettor: string | undefined): string[] {
  const stakes = otherRules ? [] : (view.players.find(({ player }) => player === bettor)?.stakes ?? []);
  const { terms, round, server, channel, post } = view;
  const rules = rulesName(language, terms.preset, terms.rules);
  const link = `https://discord.com/channels/${server}/${channel}/${post.message}`;
  return [
    otherRules && language.say('other-rules', { rules, pace: terms.rules.pace }),
    stakes.length > 0 && round && language.say('bet-waits'),
    stakes.length > 0 && !round && !moves && language.say('bet-placed', { stake: language.chips(sum(stakes)) }),
    !moves && (post.message ? language.say('table-stays-linked', { link }) : language.say('table-stays')),
  ].filter((remark) => typeof remark === 'string');
}

/** Opens the channel's table, or brings the one that is open to the bottom. */
export async function openHere({ casino, live, request, reply, language }: Context, wish: Wish): Promise<void> {
  const { token } = reply.interaction;
  const opened = await casino.tables.open(request, { token, lost: live.table.lostIn(request.channel), ...wish });
  if (opened.moves) await live.table.postAnew(reply, opened.view, note(language.say('table-is-below')));
  else live.table.refresh(request);
  const remarks = remarksOn(language, opened, wish.stakes || wish.sits ? request.caller.player : undefined);
  if (remarks.length > 0) await reply.replacing(note(...remarks));
}

/** The channel that is to hold a new thread. From within a thread, the new one is its neighbour. */
async function holderOf(context: Context): Promise<{ id: string; type?: ChannelType }> {
  const { api, request, reply } = context;
  const id = homeOf(context);
  if (id === request.channel) return { id, type: reply.interaction.channel?.type };
  // An interaction doesn't say whether its thread is a forum's post.
  return api.asBot('GET', Routes.channel(id)).catch((error: unknown) => {
    throw isForbidden(error) ? new Refusal('thread-forbidden') : error;
  }) as Promise<APIChannel>;
}

/** What Discord needs, beside a name, to start a thread in this type of channel. */
function threadBody({ languages, request, reply }: Context, holder: ChannelType | undefined): object {
  const { interaction } = reply;
  if (holder === ChannelType.GuildForum || holder === ChannelType.GuildMedia) {
    if (!canPostInForum(interaction)) throw new Refusal('forum-forbidden');
    const message = bodyOf(note(languages.forServer(request).say('forum-post-opening')));
    // A forum may demand a tag, and those of the post that asks are sure to be valid.
    return { message, applied_tags: (interaction.channel as Partial<APIThreadChannel>).applied_tags };
  }
  const isAnnouncement = holder === ChannelType.GuildAnnouncement;
  if (holder !== ChannelType.GuildText && !isAnnouncement) throw new Refusal('thread-impossible');
  if (!canOpenThreads(interaction)) throw new Refusal('thread-forbidden');
  return { type: isAnnouncement ? ChannelType.AnnouncementThread : ChannelType.PublicThread };
}

async function makeThread(context: Context, parent: string, fields: object, solo: boolean): Promise<string> {
  const { api, languages, request } = context;
  const language = languages.forServer(request);
  const start = async (name: string): Promise<string> => {
    const body = { ...fields, name, auto_archive_duration: ThreadAutoArchiveDuration.OneHour };
    return ((await api.asBot('POST', Routes.threads(parent), { body })) as APIChannel).id;
  };
  try {
    return await start(language.say(solo ? 'thread-name-solo' : 'thread-name', { name: request.caller.name })).catch(
      (error: unknown) => {
        if (!failedWith(error, Code.TitleWasBlockedByAutomaticModeration, Code.MessageWasBlockedByAutomaticModeration))
          throw error;
        return start(language.say('thread-name-neutral'));
      },
    );
  } catch (error) {
    if (isForbidden(error)) throw new Refusal('thread-forbidden');
    if (error instanceof RateLimitError) throw new Refusal('too-many-threads');
    if (error instanceof DiscordAPIError) throw new Refusal('thread-refused', { why: { text: error.message } });
    throw error;
  }
}

/** Opens a table in a new thread, and seats the caller at it. Answers with the thread. */
export async function startThreadTable(context: Context, wish: Wish): Promise<string> {
  const { casino, live, request } = context;
  const { id: parent, type } = await holderOf(context);
  const fields = threadBody(context, type);
  // The thread will be judged by the channel that holds it.
  await casino.tables.approveThread({ ...request, channel: parent, parent: undefined }, wish);

  const channel = await makeThread(context, parent, fields, wish.solo ?? false);
  const { view } = await casino.tables.open({ ...request, channel, parent, hidden: false }, wish);
  live.table.refresh(view);
  return channel;
}

/** Opens a table in a new thread, and tells the caller where it is. */
export async function openInThread(context: Context, wish: Wish): Promise<void> {
  const thread = await startThreadTable(context, wish);
  await answerOffer(context, context.language.say('thread-opened', { thread: `<#${thread}>` }));
  await addToThread(context, thread);
}
