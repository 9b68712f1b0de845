import type { Move } from '../../engine/round.js';
import { type Preset, type Rules, rulesOf } from '../../engine/rules.js';
import type { HandView, SeatView } from '../../engine/view.js';
import type { Progress, Question } from '../../store/schemas/coach.js';
import type { Ledger } from '../ledger/ledger.js';
import { freshTermsFor } from '../tables/terms.js';
import { cellOfQuestion, viewOf } from './question.js';
import { type Reason, reasonFor } from './reasons.js';
import { isBasic, Mastery, masteryIn, retryOf } from './syllabus.js';

/** Where a player's practice stands. */
export interface Drill {
  /** The rules of this hand. */
  preset: Preset;
  rules: Rules;
  /** The server's, which the player's chart is for. */
  house: { preset: Preset; rules: Rules };
  /** Names the question, so that a second tap answers nothing. */
  turn: string;
  question: Question;
  hand: HandView;
  moves: Move[];
  cell: number | undefined;
  /** Why this hand is asked. */
  source: 'basics' | 'chart' | 'missed-here' | 'missed-at-table';
  verdict: (NonNullable<Progress['last']> & { reason: Reason }) | undefined;
  /** A digit for each cell of the chart; see `Mastery`. */
  mastery: string;
  learnt: number;
  streak: number;
}

export const turnOf = ({ answered, question }: Progress): string =>
  `${answered}-${question.cards.join('')}${question.dealer}`;

export function drillOf({ settings }: Ledger, progress: Progress): Drill {
  const { question, last, streak } = progress;
  const house = freshTermsFor({}, settings);
  const { preset, rules } = question.rules ? { preset: question.rules.preset, rules: rulesOf(question.rules) } : house;
  const { hands, moves } = viewOf(question, rules).seats[0] as SeatView;
  const retry = retryOf(progress, question);
  const mastery = masteryIn(progress);
  const cell = cellOfQuestion(question);
  const isNew = cell !== undefined && mastery[cell] === Mastery.Unseen;
  return {
    preset,
    rules,
    house: { preset: house.preset, rules: house.rules },
    turn: turnOf(progress),
    question,
    hand: hands[0] as HandView,
    moves: moves.filter((move) => question.played?.choices.includes(move) ?? true),
    cell,
    source: retry
      ? retry.atTable
        ? 'missed-at-table'
        : 'missed-here'
      : isNew && isBasic(question)
        ? 'basics'
        : 'chart',
    verdict: last && { ...last, reason: reasonFor(last.question, last.best, last.move) },
    mastery,
    learnt: [...mastery].filter((digit) => digit === Mastery.Learnt).length,
    streak,
  };
}
