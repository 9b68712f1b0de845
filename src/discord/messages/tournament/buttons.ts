import {
  type APIActionRowComponent,
  type APIModalInteractionResponseCallbackData,
  type APIModalSubmission,
  ButtonStyle,
  ComponentType,
  TextInputStyle,
} from 'discord-api-types/v10';
import type { Seen } from '../../../casino/tournaments/presses.js';
import { MINIMUM_BET } from '../../../casino/tournaments/terms.js';
import type { OwnView, TournamentView } from '../../../casino/tournaments/view.js';
import { toTenths } from '../../../engine/chips.js';
import { MOVES, type Move } from '../../../engine/round.js';
import type { Language } from '../../../language/language.js';
import { MAX_STAKE_TEXT } from '../bet-modal.js';
import { type Button, button, row } from '../parts.js';

const { Primary, Secondary, Success, Danger } = ButtonStyle;

const QUICK_BETS = ['50', '100', '250', '500'] as const;
const ACTIONS = ['enter', 'unenter', 'start', 'withdraw', 'quit', 'me', 'bet', 'all', ...QUICK_BETS, ...MOVES] as const;
export type TournamentAction = (typeof ACTIONS)[number];

type Made = Pick<TournamentView, 'id' | 'step'>;

/** An id names the action and the step that its presser saw, and is the same for everyone. */
const idOf = (action: TournamentAction, { id, step }: Made): string => `tournament:${action}:${id}:${step}`;

export function readTournamentId(customId: string): { action: TournamentAction; seen: Seen } | undefined {
  const [, name, tournament = '', step] = /^tournament:([^:]+):(\w+):(\d+)$/.exec(customId) ?? [];
  const action = ACTIONS.find((each) => each === name);
  return action && { action, seen: { tournament, step: Number(step) } };
}

export const handButton = (language: Language, view: Made): Button =>
  button(language.say('tournament-button-hand'), idOf('me', view));

/** Any press shows that an entrant is here, and this one does nothing else. */
export const hereButton = (language: Language, own: Made): Button =>
  button(language.say('tournament-button-here'), idOf('me', own), Primary);

/** It only asks, and `quitButtons` answer. */
export const withdrawButton = (language: Language, own: Made): Button =>
  button(language.say('tournament-button-quit'), idOf('withdraw', own));

export const quitButtons = (language: Language, own: Made): Button[] => [
  button(language.say('tournament-button-stay'), idOf('me', own), Primary),
  button(language.say('tournament-button-quit-for-good'), idOf('quit', own), Danger),
];

export function tournamentButtons(language: Language, view: TournamentView): APIActionRowComponent<Button>[] {
  const action = (name: TournamentAction, label: string, style: Button['style'] = Secondary): Button =>
    button(label, idOf(name, view), style);
  if (view.phase === 'entry') {
    return [
      row(
        action('enter', language.say('tournament-button-enter'), Success),
        action('unenter', language.say('tournament-button-withdraw')),
        action('start', language.say('tournament-button-start')),
      ),
    ];
  }
  if (view.phase === 'bets') {
    const quick = QUICK_BETS.map((chips) => action(chips, language.chips(toTenths(Number(chips))).text, Primary));
    const all = [
      ...quick,
      action('bet', language.say('button-bet')),
      // Here a tap that comes just after the deal lands on no move.
      ...(view.round === view.terms.rounds ? [action('all', language.say('tournament-button-all-in'), Danger)] : []),
      action('me', language.say('tournament-button-place')),
    ];
    // A small phone has room for three in a row.
    return [0, 3, 6].filter((from) => from < all.length).map((from) => row(...all.slice(from, from + 3)));
  }
  const allowed = (name: Move): boolean => !!view.deal?.groups.some(({ moves }) => moves.includes(name));
  // No move's button is highlighted, because entrants hold different hands and hints are off.
  const move = (name: Move): Button | false => allowed(name) && action(name, language.say(`move-${name}`));
  return [
    row(move('hit'), move('stand'), move('decline'), handButton(language, view)),
    row(move('insure'), move('even-money'), move('double'), move('split'), move('surrender')),
  ].filter(({ components }) => components.length > 0);
}

export function betForm(language: Language, own: OwnView, seen: Seen): APIModalInteractionResponseCallbackData {
  const limits = { minimum: language.chips(MINIMUM_BET), maximum: language.chips(own.mostBet) };
  const input = { custom_id: 'bet', style: TextInputStyle.Short, required: true, max_length: MAX_STAKE_TEXT };
  return {
    custom_id: idOf('bet', { id: seen.tournament, step: seen.step }),
    title: language.say('tournament-form-title'),
    components: [
      {
        type: ComponentType.Label,
        label: language.say('tournament-form-label', { chips: language.chips(own.chips) }),
        description: language.say('tournament-form-help', limits),
        component: { type: ComponentType.TextInput, ...input },
      },
    ],
  };
}

export function readBetForm({ components: [field] }: APIModalSubmission): string {
  return field?.type === ComponentType.Label && field.component.type === ComponentType.TextInput
    ? (field.component.value ?? '')
    : '';
}
