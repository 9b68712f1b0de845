import { Refusal } from '../../src/casino/refusal.js';
import type { Request } from '../../src/casino/request.js';
import { CLOCK_RANGES } from '../../src/casino/settings.js';
import { action, type Given } from '../../src/discord/interactions/command.js';
import { answerAndLog } from '../../src/discord/interactions/log-channel.js';
import { MAX_STAKE_TEXT } from '../../src/discord/messages/bet-modal.js';
import { changesText } from '../../src/discord/messages/settings.js';
import { amountFor, saveSettings } from '../../src/discord/panel/form.js';
import { currentPanel } from '../../src/discord/panel/panel.js';
import { TABLE_CHANNELS, TEXT_CHANNELS } from '../../src/discord/panel/sites.js';
import type { Tenths } from '../../src/engine/chips.js';
import { DISPLAYS, type Settings } from '../../src/store/schemas/server.js';

const chips = { type: 'string', max_length: MAX_STAKE_TEXT } as const;
const seconds = ([min_value, max_value]: readonly [number, number]) =>
  ({ type: 'integer', min_value, max_value }) as const;

const options = {
  display: { type: 'string', choices: DISPLAYS },
  'starting-chips': chips,
  'daily-chips': chips,
  'rescue-chips': chips,
  'min-bet': chips,
  'max-bet': chips,
  'betting-seconds': seconds(CLOCK_RANGES.bettingSeconds),
  'decision-seconds': seconds(CLOCK_RANGES.decisionSeconds),
  'round-seconds': seconds(CLOCK_RANGES.roundSeconds),
  'idle-seconds': seconds(CLOCK_RANGES.idleSeconds),
  'add-channel': { type: 'channel', channel_types: TABLE_CHANNELS },
  'remove-channel': { type: 'channel', channel_types: TABLE_CHANNELS },
  'log-channel': { type: 'channel', channel_types: TEXT_CHANNELS },
  'moderator-role': { type: 'role' },
  'player-role': { type: 'role' },
  payments: { type: 'boolean' },
  'players-choose-rules': { type: 'boolean' },
  hints: { type: 'boolean' },
  reveal: { type: 'boolean' },
  clear: { type: 'string', choices: ['channels', 'log-channel', 'moderator-role', 'player-role'] },
} as const;

function channelsAfter(given: Given<typeof options>, { channels }: Settings): string[] {
  const { 'add-channel': added, 'remove-channel': removed } = given;
  if (added && added === removed) throw new Refusal('setting-added-and-removed', { channel: { channels: [added] } });
  if (removed && !channels.includes(removed))
    throw new Refusal('setting-not-listed', { channel: { channels: [removed] } });
  const kept = given.clear === 'channels' ? [] : channels.filter((id) => id !== removed);
  return added && !kept.includes(added) ? [...kept, added] : kept;
}

function changesIn(given: Given<typeof options>, settings: Settings, request: Request): Partial<Settings> {
  const amount = (
    name: 'starting-chips' | 'daily-chips' | 'rescue-chips' | 'min-bet' | 'max-bet',
  ): Tenths | undefined => {
    const typed = given[name];
    return typed === undefined ? undefined : amountFor(name, typed, settings, request);
  };
  const idOrCleared = (name: 'log-channel' | 'moderator-role' | 'player-role'): string | null | undefined => {
    if (given.clear !== name) return given[name];
    if (given[name]) throw new Refusal('setting-set-and-cleared', { option: name });
    return null;
  };
  return {
    display: given.display,
    startingChips: amount('starting-chips'),
    dailyChips: amount('daily-chips'),
    rescueChips: amount('rescue-chips'),
    minimum: amount('min-bet'),
    maximum: amount('max-bet'),
    bettingSeconds: given['betting-seconds'],
    decisionSeconds: given['decision-seconds'],
    roundSeconds: given['round-seconds'],
    idleSeconds: given['idle-seconds'],
    channels: channelsAfter(given, settings),
    logChannel: idOrCleared('log-channel'),
    moderatorRole: idOrCleared('moderator-role'),
    playersChooseRules: given['players-choose-rules'],
    hints: given.hints,
    reveal: given.reveal,
    payments: given.payments,
    playerRole: idOrCleared('player-role'),
  };
}

export const settingsAction = action({
  options,
  async run(context, given) {
    const { request, reply, language } = context;
    const { logged, remarks = [] } = await saveSettings(context, (before) => changesIn(given, before, request));
    const state = reply.privateStates.find(reply.interaction);
    if (state) state.draft = undefined;
    const change = logged?.entry.change;
    const changed =
      change && language.say('settings-changed', { changes: changesText(language, change.from, change.to) });
    const show = async (): Promise<void> => reply.ephemeral(await currentPanel(context, [changed, ...remarks], []));
    await answerAndLog(context, logged, show());
  },
});
