import { Routes } from 'discord-api-types/v10';
import type { Logged } from '../../casino/moderation/log.js';
import type { Request } from '../../casino/request.js';
import type { LogEntry, Transfer } from '../../store/schemas/log.js';
import { logEntryText } from '../messages/log.js';
import { bodyOf, type Message, note } from '../messages/parts.js';
import type { Context, Services } from './context.js';

/** Copies an entry to the log channel, if there is one. Answers with the channels that didn't get it. */
export async function copyToLogChannel(
  { api, languages }: Services,
  from: Pick<Request, 'server' | 'locale' | 'id'>,
  { entry, copyTo }: Logged<LogEntry | Transfer>,
): Promise<string[]> {
  const missed: string[] = [];
  for (const [index, channel] of copyTo.entries()) {
    const body = {
      ...bodyOf(note(logEntryText(languages.forServer(from), entry))),
      nonce: `${from.id}:${index}`,
      enforce_nonce: true,
    };
    await api.asBot('POST', Routes.channelMessages(channel), { body }).catch(() => missed.push(channel));
  }
  return missed;
}

/** Answers the moderator, and then tells the log channel, even if the answer was lost. */
export async function answerAndLog(context: Context, logged: Logged | undefined, answer: Promise<void>): Promise<void> {
  const { request, reply, language } = context;
  try {
    await answer;
  } finally {
    for (const channel of logged ? await copyToLogChannel(context, request, logged) : []) {
      // The usual reason to give up a log channel is that it is gone.
      if (channel === logged?.entry.change?.from.logChannel) continue;
      await reply.ephemeral(note(language.say('log-not-copied', { channel: `<#${channel}>` })));
    }
  }
}

/** Answers the moderator with the entry that their action made. */
export function reportLogEntry(
  context: Context,
  logged: Logged,
  send = (message: Message): Promise<void> => context.reply.ephemeral(message),
): Promise<void> {
  const { language } = context;
  const done = language.say('log-done', { entry: logEntryText(language, logged.entry) });
  return answerAndLog(context, logged, send(note(done)));
}
