import type { LogPage } from '../../casino/moderation/log.js';
import { ungrouped } from '../../language/figure.js';
import type { Language } from '../../language/language.js';
import type { LogEntry, Named, Pot, Transfer } from '../../store/schemas/log.js';
import { isVisible, plain } from './markdown.js';
import { pageButtons, pageLine } from './pages.js';
import { lines, MAX_TEXT, type Message, note, text } from './parts.js';
import { changesText, DETAILS, type Detail } from './settings.js';

/** "25 December 2026 20:00", in the reader's own time zone. */
export const fullTime = (time: number): string => `<t:${Math.floor(time / 1000)}:f>`;

/** By name too, because a mention reads "unknown-user" in an app that hasn't met the member. */
export function namedText(language: Language, who: Named | null | undefined): string {
  if (!who) return language.say('log-forgotten-moderator');
  const mention = `<@${who.player}>`;
  return who.name && isVisible(who.name) ? language.say('log-named', { name: plain(who.name), mention }) : mention;
}

/** What a line of either log says of a change to a member's balance. */
export const changeValues = (language: Language, member: NonNullable<LogEntry['member']>) => ({
  member: namedText(language, member),
  chips: language.chips(Math.abs(member.after - member.before)),
  before: language.chips(member.before),
  after: language.chips(member.after),
});

function actionText(language: Language, logEntry: LogEntry, detail: Detail): string {
  const { action, member, channel, undoes = 0, change, until, by, rows = 0, season = 0 } = logEntry;
  const named = logEntry.moderator ? { player: logEntry.moderator, name: logEntry.moderatorName } : null;
  const moderator = by === 'schedule' ? language.say('log-schedule') : namedText(language, named);
  const target = namedText(language, logEntry.target);
  const entry = ungrouped(undoes);
  if (action === 'settings' && by === 'schedule') {
    return language.say(change?.to.lobbies ? 'log-lobby-lost-channel' : 'log-game-night-lost-channel');
  }
  switch (action) {
    case 'reset-all':
      return language.say('log-reset-all', { moderator });
    case 'close':
      return language.say('log-close', { moderator, channel: `<#${channel}>` });
    case 'cancel-tournament':
      return language.say('log-cancel-tournament', { moderator, channel: `<#${channel}>` });
    case 'settings':
    case 'rules':
      return language.say(`log-${action}`, {
        moderator,
        changes: changesText(language, change?.from ?? {}, change?.to ?? {}, detail),
      });
    case 'ban':
      return until
        ? language.say('log-ban-until', { moderator, member: target, date: fullTime(until) })
        : language.say('log-ban', { moderator, member: target });
    case 'write-token':
    case 'read-token':
    case 'revoke-token':
      return language.say(`log-${action}`, {
        moderator: by ? language.say('log-host') : moderator,
        name: plain(logEntry.token ?? ''),
      });
    case 'unban':
      return language.say('log-unban', { moderator, member: target });
    case 'import':
      return by ? language.say('log-import-by-host', { rows }) : language.say('log-import', { moderator, rows });
    case 'undo-import':
      return language.say('log-undo-import', { moderator, entry });
    case 'tournament':
      return language.say('log-tournament', {
        moderator,
        channel: `<#${channel}>`,
        buyIn: language.chips(logEntry.terms?.buyIn ?? 0),
        prize: language.chips(logEntry.terms?.prize ?? 0),
      });
    case 'season-end':
      return by
        ? language.say('log-season-ran-out', { season })
        : language.say('log-season-end', { moderator, season });
  }
  if (action === 'undo' && member === undefined) return language.say('log-undo-all', { moderator, entry });
  if (!member) return language.say(`log-${action}-forgotten`, { moderator, entry });
  return language.say(`log-${action}`, {
    moderator,
    entry,
    ...changeValues(language, member),
  });
}

const PLACES_SHOWN: Record<Detail, number> = { full: Infinity, short: 5, count: 2 };

function potText(language: Language, { channel, entrants, buyIn, prize, placed }: Pot, detail: Detail): string {
  const shown = placed
    .slice(0, PLACES_SHOWN[detail])
    .map(({ member, chips }) =>
      language.say('log-pot-share', { member: namedText(language, member), chips: language.chips(chips) }),
    );
  return language.say('log-pot', {
    channel: `<#${channel}>`,
    entrants,
    buyIn: language.chips(buyIn),
    prize: language.chips(prize),
    shares: shown.join(language.say('list-separator')),
    more: entrants - shown.length,
  });
}

export function logEntryText(language: Language, entry: LogEntry | Transfer, detail: Detail = 'full'): string {
  const footer = { entry: ungrouped(entry.number), date: fullTime(entry.at) };
  if ('placed' in entry)
    return lines(potText(language, entry, detail), `-# ${language.say('log-payment-number', footer)}`);
  if ('follows' in entry) {
    const [payer, payee] = [namedText(language, entry.from), namedText(language, entry.to)];
    return lines(
      language.say('log-payment', { payer, payee, chips: language.chips(entry.chips) }),
      `-# ${language.say('log-payment-number', footer)}`,
    );
  }
  return lines(
    actionText(language, entry, detail),
    !!entry.reached && language.say('log-undo-reached', { count: entry.reached }),
    entry.reason && language.say('log-reason', { reason: plain(entry.reason) }),
    `-# ${language.say('log-entry-number', footer)}`,
  );
}

export function logMessage(language: Language, { page, pages, entries }: LogPage): Message {
  if (entries.length === 0) return note(language.say('log-empty'));
  const texts = entries.map((entry) => logEntryText(language, entry));
  const write = (): string => lines(`### ${language.say('log-title')}`, ...texts, pageLine(language, page, pages));
  // Only large pots and sweeping changes of the settings can overfill a page. The longest give up detail until it fits.
  const longestFirst = [...entries.entries()].sort(([a], [b]) => (texts[b]?.length ?? 0) - (texts[a]?.length ?? 0));
  for (const detail of DETAILS.slice(1)) {
    for (const [index, entry] of longestFirst) {
      if (write().length > MAX_TEXT) texts[index] = logEntryText(language, entry, detail);
    }
  }
  return { components: [text(write()), ...pageButtons(language, page, pages, (to) => ({ kind: 'log', page: to }))] };
}
