import { type Card, pointsOf } from '../engine/cards.js';
import { type Hand, type Move, openCardOf, type Round, type Seat } from '../engine/round.js';
import type { Rules } from '../engine/rules.js';
import { EMPTY_HAND, type Holding, pairOf } from './holding.js';
import { POINTS } from './shoe.js';
import { type Split, splitOf } from './split.js';
import { type MoveWorth, oddsOffTheTop, worthOfMoves } from './worth.js';

/** Decides on a seat's hand. */
export type Strategy = (round: Round, seat: Seat, hand: Hand) => Move;

function against(rules: Rules, openCard: number): Strategy {
  const odds = oddsOffTheTop(rules, openCard);
  const unsplit = new Map<Holding, Move>();
  const splits: Split[] = [];

  return (_round, seat, { cards, split }) => {
    let hand = EMPTY_HAND;
    for (const card of cards) hand = hand.next[pointsOf(card)] as Holding;
    if (split) {
      const card = pointsOf(cards[0] as Card);
      splits[card] ??= splitOf(card, odds.situation, rules.splitHands);
      return pairOf(hand) && seat.hands.length < splits[card].hands ? 'split' : splits[card].odds.choice(hand);
    }
    let move = unsplit.get(hand);
    if (!move) {
      move = (worthOfMoves(odds, hand)[0] as MoveWorth).move;
      unsplit.set(hand, move);
    }
    return move;
  };
}

/** The play that `analyse` gives the expectation of: a lone player's, with one stake. It is worked out as needed. */
export function bestStrategy(rules: Rules): Strategy {
  const byOpenCard = POINTS.map((openCard) => against(rules, openCard));
  return (round, seat, hand) =>
    round.phase === 'insurance'
      ? 'decline'
      : (byOpenCard[pointsOf(openCardOf(round)) - 1] as Strategy)(round, seat, hand);
}
