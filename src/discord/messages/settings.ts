import type { Tenths } from '../../engine/chips.js';
import { ruleSetOf, rulesOf } from '../../engine/rules.js';
import { ungrouped } from '../../language/figure.js';
import type { Language } from '../../language/language.js';
import { ownNameOf } from '../../language/languages.js';
import type { Settings } from '../../store/schemas/server.js';
import { gameNightText } from './game-night.js';
import { plain } from './markdown.js';
import { lines } from './parts.js';

const chips = (language: Language, amount: Tenths): string => language.chips(amount).text;
const seconds = (language: Language, value: number): string =>
  language.say('value-seconds', { seconds: ungrouped(value) });
const onOrOff = (language: Language, value: boolean): string => language.say(value ? 'value-on' : 'value-off');

const chipsOrOff = (language: Language, amount: Tenths): string =>
  amount > 0 ? chips(language, amount) : language.say('value-off');
const channelOrNone = (language: Language, id: string | null): string => (id ? `<#${id}>` : language.say('value-none'));
const roleOrNone = (language: Language, id: string | null): string => (id ? `<@&${id}>` : language.say('value-none'));

/** A switch as `/casino rules` spells it. */
const optionOf = (name: string): string => name.replace(/[A-Z]|\d+/g, '-$&').toLowerCase();

/** The name of an option's choice. A figure, such as 6 or 3:2, needs no translation. */
export const choiceName = (language: Language, value: string | number): string =>
  /^\d/.test(String(value)) ? String(value) : language.lookUp(`choice-${value}`);

function rulesText(language: Language, ruleSet: Settings['rules']): string {
  const { preset, ...switches } = {
    ...ruleSetOf(ruleSet.preset, rulesOf(ruleSet)),
    ...(ruleSet.pace && { pace: ruleSet.pace }),
  };
  const changed = Object.entries(switches).map(
    ([name, value]) =>
      `${optionOf(name)} ${typeof value === 'boolean' ? onOrOff(language, value) : choiceName(language, value)}`,
  );
  const name = choiceName(language, preset);
  return changed.length > 0 ? `${name} (${changed.join(', ')})` : name;
}

/** How each setting's value is written, in the order of the list. */
const WRITERS: { [Name in keyof Settings]: (language: Language, value: Settings[Name]) => string } = {
  startingChips: chips,
  dailyChips: chipsOrOff,
  rescueChips: chipsOrOff,
  minimum: chips,
  maximum: chips,
  bettingSeconds: seconds,
  decisionSeconds: seconds,
  roundSeconds: seconds,
  idleSeconds: seconds,
  channels: (language, ids) => ids.map((id) => `<#${id}>`).join(' ') || language.say('value-all-channels'),
  logChannel: channelOrNone,
  moderatorRole: roleOrNone,
  playerRole: roleOrNone,
  payments: onOrOff,
  playersChooseRules: onOrOff,
  hints: onOrOff,
  display: choiceName,
  reveal: onOrOff,
  rules: rulesText,
  currency: (language, currency) =>
    currency ? `${plain(currency.name)} ${currency.emoji ?? ''}`.trim() : language.say('value-default'),
  language: (language, locale) => (locale ? ownNameOf(locale) : language.say('value-default')),
  seasonLength: choiceName,
  seasonChannel: channelOrNone,
  championRole: roleOrNone,
  rankBy: choiceName,
  zone: (_, zone) => `\`${zone}\``,
  gameNight: gameNightText,
  lobbies: (language, ids) => ids.map((id) => `<#${id}>`).join(' ') || language.say('value-off'),
};

export const valueText = <Name extends keyof Settings>(language: Language, name: Name, settings: Settings): string =>
  WRITERS[name](language, settings[name]);

export const settingLine = (language: Language, name: keyof Settings, value: string): string =>
  language.say('settings-line', { setting: language.say(`setting-${name}`), value });

export const settingsText = (
  language: Language,
  settings: Settings,
  names = Object.keys(WRITERS) as (keyof Settings)[],
): string => lines(...names.map((name) => settingLine(language, name, valueText(language, name, settings))));

/** How much of a change is written: all, only the channels that came and went, or only how many settings changed. */
export const DETAILS = ['full', 'short', 'count'] as const;
export type Detail = (typeof DETAILS)[number];

function changeText(language: Language, name: keyof Settings, from: Settings, to: Settings, detail: Detail): string {
  const side = (own: Settings, other: Settings): string => {
    const shared =
      name === 'channels' && detail === 'short' ? own.channels.filter((id) => other.channels.includes(id)) : [];
    if (shared.length === 0) return valueText(language, name, own);
    const channels = own.channels.filter((id) => !shared.includes(id)).map((id) => `<#${id}>`);
    return [...channels, language.say('value-same-channels', { count: shared.length })].join(' ');
  };
  return language.say('settings-change', {
    setting: language.say(`setting-${name}`),
    from: side(from, to),
    to: side(to, from),
  });
}

/** Lists each changed setting with its old and new value. `from` and `to` must have the same keys. */
export function changesText(
  language: Language,
  from: Partial<Settings>,
  to: Partial<Settings>,
  detail: Detail = 'full',
): string {
  const names = Object.keys(to) as (keyof Settings)[];
  if (detail === 'count') return language.say('settings-changes-counted', { count: names.length });
  const changes = names.map((name) => changeText(language, name, from as Settings, to as Settings, detail));
  return changes.length > 1 ? ['', ...changes].join('\n- ') : changes.join('');
}
