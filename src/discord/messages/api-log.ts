import type { LogPage } from '../../casino/moderation/log.js';
import type { Digest, WritesPage } from '../../casino/outside/write-log.js';
import { ungrouped } from '../../language/figure.js';
import type { Language } from '../../language/language.js';
import type { ApiWrite } from '../../store/schemas/api.js';
import { changeValues, fullTime, logMessage } from './log.js';
import { plain } from './markdown.js';
import { pageButtons, pageLine } from './pages.js';
import { lines, MAX_TEXT, type Message, note, text } from './parts.js';

/** The moderators' log shows so many of the API's latest writes, below its own first page. */
const WRITES_PREVIEWED = 3;

function writeText(language: Language, { number, at, token, action, member, reason }: ApiWrite): string {
  const moderator = token === null ? language.say('log-host') : language.say('log-token', { name: plain(token) });
  const deed = member
    ? language.say(`log-${action}`, {
        moderator,
        ...changeValues(language, member),
      })
    : language.say(`log-${action}-forgotten`, { moderator });
  return lines(
    deed,
    reason && language.say('log-reason', { reason: plain(reason) }),
    `-# ${language.say('api-log-number', { entry: ungrouped(number), date: fullTime(at) })}`,
  );
}

const writesText = (language: Language, writes: readonly ApiWrite[]): string =>
  lines(`### ${language.say('api-log-title')}`, ...writes.map((write) => writeText(language, write)));

export function apiLogMessage(language: Language, { page, pages, writes }: WritesPage): Message {
  if (writes.length === 0) return note(language.say('api-log-empty'));
  const buttons = pageButtons(language, page, pages, (to) => ({ kind: 'api-log', page: to }));
  return { components: [text(writesText(language, writes), pageLine(language, page, pages)), ...buttons] };
}

/** A page of the moderators' log. The first also has the latest of the API's writes, as many as there is room for. */
export function wholeLogMessage(language: Language, log: LogPage, latest: readonly ApiWrite[]): Message {
  const { components } = logMessage(language, log);
  const used = components.reduce((length, each) => length + ('content' in each ? each.content.length : 0), 0);
  for (let count = log.page === 1 ? Math.min(latest.length, WRITES_PREVIEWED) : 0; count > 0; count--) {
    const preview = text(writesText(language, latest.slice(0, count)), `-# ${language.say('api-log-see-all')}`);
    if (used + preview.content.length <= MAX_TEXT) return { components: [...components, preview] };
  }
  return { components };
}

export const digestMessage = (language: Language, { writes, earlier }: Digest): Message =>
  note(
    earlier > 0 && language.say('api-log-earlier', { count: earlier }),
    ...writes.map((write) => writeText(language, write)),
  );
