import { type Card, pointsOf } from '../../engine/cards.js';
import { toTenths } from '../../engine/chips.js';
import { deal, play } from '../../engine/play.js';
import { type Rules, rulesOf } from '../../engine/rules.js';
import type { Shoe } from '../../engine/shuffle.js';
import { type RoundView, viewRound } from '../../engine/view.js';
import { cellOf } from '../../odds/chart.js';
import { oddsKeyOf } from '../../odds/rules-key.js';
import { fitsOneDeck } from '../../odds/shoe.js';
import type { Question } from '../../store/schemas/coach.js';

export const PUPIL = 'pupil';
/** The dealer's face-down card in practice. It is never shown, and a five can't make a blackjack. */
const HOLE_CARD: Card = '5C';

/** The question as a lone player's round, dealt by the engine, which so decides what moves there are. */
export function viewOf({ cards, dealer, insurance }: Question, rules: Rules): RoundView {
  const [first, second, ...drawn] = cards;
  const order = [first, dealer, second, ...(rules.holeCard ? [HOLE_CARD] : []), ...drawn];
  const shoe: Shoe = (position) => order[position] as Card;
  let { round } = deal(rules, [{ player: PUPIL, stakes: [toTenths(1)] }], shoe);
  if (round.phase === 'insurance' && !insurance) round = play(round, PUPIL, 'decline', shoe).round;
  for (const _ of drawn) round = play(round, PUPIL, 'hit', shoe).round;
  return viewRound(round);
}

/** Its place on the strategy chart, which has only the play of two cards. */
export function cellOfQuestion({ cards, dealer, insurance }: Question): number | undefined {
  const [first, second] = cards.map(pointsOf) as [number, number];
  return insurance || cards.length > 2 ? undefined : cellOf(first, second, pointsOf(dealer));
}

const handKeyOf = (question: Question): string =>
  question.insurance
    ? 'insurance'
    : String(cellOfQuestion(question) ?? [pointsOf(question.dealer), question.cards.map(pointsOf).sort()]);

/** A key that is equal for questions that teach the same thing. */
export const lessonOf = (question: Question): string =>
  question.rules ? `${handKeyOf(question)} ${oddsKeyOf(rulesOf(question.rules))}` : handKeyOf(question);

/** A server may change to one deck, which has no five cards of a rank. */
export const suitsAnyShoe = ({ cards, dealer }: Question): boolean => fitsOneDeck([dealer, ...cards].map(pointsOf));
