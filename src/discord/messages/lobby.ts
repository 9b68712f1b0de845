import { ButtonStyle, ComponentType } from 'discord-api-types/v10';
import type { Best } from '../../casino/challenge/ranking.js';
import type { LobbyView } from '../../casino/lobby/view.js';
import { MAX_SEATS } from '../../engine/rules.js';
import type { Language } from '../../language/language.js';
import { fullTime } from './log.js';
import { boldName, relativeTime } from './markdown.js';
import { button, FELT_GREEN, type Line, type Message, row, text } from './parts.js';

export const LOBBY_ACTIONS = ['play', 'challenge', 'daily', 'leaderboard'] as const;
export type LobbyAction = (typeof LOBBY_ACTIONS)[number];
export const lobbyId = (action: LobbyAction): string => `lobby:${action}`;

const TABLES_LISTED = 4;

function tableLines(language: Language, { tables }: LobbyView): Line[] {
  if (tables.length === 0) return [language.say('lobby-no-tables')];
  const more = tables.length - TABLES_LISTED;
  return [
    ...tables
      .slice(0, TABLES_LISTED)
      .map(({ channel, players }) =>
        language.say('lobby-table', { channel: `<#${channel}>`, players, seats: MAX_SEATS }),
      ),
    more > 0 && `-# ${language.say('lobby-more-tables', { count: more })}`,
  ];
}

function bestLine(language: Language, { right, members, tied }: Best): string {
  const names = members.map(({ name }) => boldName(language, name)).join(', ');
  return language.say('lobby-best', { names, others: tied - members.length, right });
}

export function lobbyMessage(language: Language, view: LobbyView): Message {
  const { gameNight, best } = view;
  const press = (action: LobbyAction, style?: ButtonStyle.Primary) =>
    button(language.say(`lobby-button-${action}`), lobbyId(action), style);
  const news = text(
    `### ${language.say('lobby-title')}`,
    ...tableLines(language, view),
    gameNight !== undefined &&
      language.say('lobby-game-night', { date: fullTime(gameNight), time: relativeTime(gameNight) }),
    best && bestLine(language, best),
  );
  return {
    components: [
      { type: ComponentType.Container, accent_color: FELT_GREEN, components: [news] },
      row(press('play', ButtonStyle.Primary), press('challenge')),
      row(view.givesChips && press('daily'), press('leaderboard')),
    ],
  };
}
