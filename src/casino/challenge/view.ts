import type { Card } from '../../engine/cards.js';
import { PLAY_MOVES } from '../../engine/round.js';
import type { PlayMove } from '../../odds/worth.js';
import type { Badge } from '../../store/schemas/badges.js';
import type { Attempt, ChallengeHand, Sheet } from '../../store/schemas/challenge.js';
import { type Reason, reasonFor } from '../coach/reasons.js';
import type { Score } from './ranking.js';

export interface Asked {
  cards: Card[];
  dealer: Card;
  moves: PlayMove[];
}

export interface Verdict extends Omit<Asked, 'moves'> {
  move: PlayMove;
  best: PlayMove;
  cost: number;
  reason: Reason;
}

export interface Result extends Score {
  /** Days in a row. */
  streak: number;
  points: number;
  place: number;
  takers: number;
}

/** All that a member may know of a day's challenge: the hands that they have answered, and the next without its costs. */
export interface ChallengeView extends Pick<Sheet, 'day' | 'preset' | 'rules'> {
  endsAt: number;
  /** For each answer, whether it was the best move. */
  results: boolean[];
  verdict?: Verdict;
  next?: Asked;
  result?: Result;
  /** What this very press earned. */
  badges: Badge[];
}

/** The hand that a button was shown with, named by its cards. */
export interface Turn {
  day: number;
  hand: string;
}

export const nameOfHand = ({ cards, dealer }: Pick<Asked, 'cards' | 'dealer'>): string => cards.join('') + dealer;

/** The moves are in the buttons' usual order, since the order of their costs is the answer. */
export const askedOf = ({ cards, dealer, costs }: ChallengeHand): Asked => ({
  cards,
  dealer,
  moves: PLAY_MOVES.filter((move) => costs.some(([each]) => each === move)),
});

/** The verdict on the latest answer. One that came from a backup has no move, and so no verdict. */
export function verdictOf({ hands }: Sheet, { answers }: Attempt): Verdict | undefined {
  const [hand, answer] = [hands[answers.length - 1], answers.at(-1)];
  if (!hand || !answer?.move) return undefined;
  const { cards, dealer, costs } = hand;
  const { move, cost } = answer;
  const [[best]] = costs as [[PlayMove, number]];
  return { cards, dealer, move, cost, best, reason: reasonFor({ cards, dealer, insurance: false }, best, move) };
}
