import { formatChips } from '../../engine/chips.js';
import { ruleSetOf, rulesOf } from '../../engine/rules.js';
import type { Settings } from '../../store/schemas/server.js';
import { lines } from './parts.js';

const seconds = (value: number): string => `${value} s`;
const onOrOff = (value: boolean): string => (value ? 'on' : 'off');

/** A switch as `/casino rules` spells it. */
const optionOf = (name: string): string => name.replace(/[A-Z]|\d+/g, '-$&').toLowerCase();

function rulesText(ruleSet: Settings['rules']): string {
  const { preset, ...switches } = ruleSetOf(ruleSet.preset, rulesOf(ruleSet));
  const changed = Object.entries(switches).map(
    ([name, value]) => `${optionOf(name)} ${typeof value === 'boolean' ? onOrOff(value) : value}`,
  );
  return changed.length > 0 ? `${preset} (${changed.join(', ')})` : preset;
}

const SETTINGS: { [Name in keyof Settings]: [label: string, show: (value: Settings[Name]) => string] } = {
  startingChips: ['Starting chips', formatChips],
  dailyChips: ['Daily chips', (amount) => (amount > 0 ? formatChips(amount) : 'off')],
  minimum: ['Minimum bet', formatChips],
  maximum: ['Maximum bet', formatChips],
  bettingSeconds: ['Time to bet', seconds],
  decisionSeconds: ['Time for a decision', seconds],
  roundSeconds: ["Time for a player's round", seconds],
  idleSeconds: ['Time until an idle table closes', seconds],
  channels: ['Channels for tables', (ids) => ids.map((id) => `<#${id}>`).join(' ') || 'all'],
  logChannel: ['Log channel', (id) => (id ? `<#${id}>` : 'none')],
  moderatorRole: ['Moderator role', (id) => (id ? `<@&${id}>` : 'none')],
  playersChooseRules: ["Players choose a table's rules", onOrOff],
  hints: ['Hints', onOrOff],
  display: ['Display', String],
  rules: ['Rules', rulesText],
};

const show = <Name extends keyof Settings>(name: Name, value: Settings[Name]): string => SETTINGS[name][1](value);

export const settingsText = (settings: Settings): string =>
  lines(
    ...(Object.keys(SETTINGS) as (keyof Settings)[]).map(
      (name) => `${SETTINGS[name][0]}: ${show(name, settings[name])}`,
    ),
  );

function changeText(name: keyof Settings, from: Settings, to: Settings): string {
  if (name !== 'channels') return `${SETTINGS[name][0]}: ${show(name, from[name])} → ${show(name, to[name])}`;
  // A full list would crowd a page of the log.
  if (to.channels.length === 0) return `${SETTINGS.channels[0]}: all`;
  if (to.channels.length === 1) return `${SETTINGS.channels[0]}: only ${show(name, to.channels)}`;
  const added = to.channels.filter((id) => !from.channels.includes(id)).map((id) => `added <#${id}>`);
  const removed = from.channels.filter((id) => !to.channels.includes(id)).map((id) => `removed <#${id}>`);
  return `${SETTINGS.channels[0]}: ${[...added, ...removed].join(', ')}`;
}

/** Both hold the same settings. */
export const changesText = (from: Partial<Settings>, to: Partial<Settings>): string =>
  (Object.keys(to) as (keyof Settings)[]).map((name) => changeText(name, from as Settings, to as Settings)).join('; ');
