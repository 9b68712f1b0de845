import { toTenths } from '../engine/chips.js';
import { contradictionIn, rulesOf } from '../engine/rules.js';
import type { Settings } from '../store/schemas/server.js';
import { Refusal } from './refusal.js';

export const DEFAULT_SETTINGS: Settings = {
  startingChips: toTenths(1000),
  dailyChips: toTenths(250),
  rescueChips: toTenths(100),
  minimum: toTenths(10),
  maximum: toTenths(5000),
  bettingSeconds: 20,
  decisionSeconds: 30,
  roundSeconds: 90,
  idleSeconds: 300,
  channels: [],
  logChannel: null,
  moderatorRole: null,
  playerRole: null,
  payments: false,
  playersChooseRules: true,
  hints: true,
  display: 'picture',
  reveal: true,
  rules: { preset: 'classic' },
  currency: null,
  language: null,
  seasonLength: 'manual',
  seasonChannel: null,
  championRole: null,
  rankBy: 'chips',
  zone: 'UTC',
  gameNight: null,
  lobbies: [],
};

/** The most that a grant may bring a balance to. Winnings are paid in full above it. */
export const BALANCE_CAP = toTenths(1_000_000_000);
/** The most that starting chips, daily chips or a table limit may be set to. */
export const SETTING_CAP = toTenths(1_000_000);
export const MAX_CHANNELS = 25;

/** The least and the most seconds for each clock. */
export const CLOCK_RANGES = {
  bettingSeconds: [5, 120],
  decisionSeconds: [5, 120],
  roundSeconds: [5, 600],
  idleSeconds: [10, 600],
} as const;

export function checkSettings(settings: Settings): void {
  const { minimum, maximum, startingChips, decisionSeconds, roundSeconds } = settings;
  const least = { minimum: { chips: minimum } };
  if (minimum === 0) throw new Refusal('minimum-too-low');
  if (minimum % 10 || maximum % 10) throw new Refusal('limits-not-whole');
  if (minimum > maximum) throw new Refusal('minimum-above-maximum', { maximum: { chips: maximum }, ...least });
  if (startingChips < minimum) throw new Refusal('start-below-minimum', { start: { chips: startingChips }, ...least });
  if (decisionSeconds > roundSeconds) {
    throw new Refusal('decision-outlasts-round', { decision: decisionSeconds, round: roundSeconds });
  }
  if (settings.channels.length > MAX_CHANNELS) throw new Refusal('too-many-channels', { most: MAX_CHANNELS });
  if (settings.championRole && settings.championRole === settings.moderatorRole)
    throw new Refusal('champion-role-moderates');
  const contradiction = contradictionIn(rulesOf(settings.rules));
  if (contradiction) throw new Refusal(`contradiction-${contradiction}`);
}

/** Whether the `channels` setting allows play in a channel. An empty list allows all, and a thread follows its parent. */
export const allowsPlayIn = (channels: Settings['channels'], channel: string, parent: string | undefined): boolean =>
  channels.length === 0 || channels.some((id) => id === channel || id === parent);
