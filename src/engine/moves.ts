import { type Card, count, pointsOf } from './cards.js';
import type { Tenths } from './chips.js';
import { type Hand, isBlackjack, type Move, type Round, type Seat } from './round.js';

const isOpen = (hand: Hand): boolean => hand.open;

/** The hand that this seat may decide on right now, if there is one. */
export function activeHand(round: Round, seat: Seat): Hand | undefined {
  const takingTurns = round.phase === 'play' && round.rules.pace === 'in-turn';
  if (takingTurns && round.seats.find(({ hands }) => hands.some(isOpen)) !== seat) return undefined;
  return seat.hands.find(isOpen);
}

/** Why the rules forbid this move on the seat's active hand, or undefined if they allow it. */
export function objectionTo(move: Move, round: Round, seat: Seat, hand: Hand): string | undefined {
  const { rules } = round;
  if (round.phase === 'insurance') {
    const evenMoney = rules.evenMoney && isBlackjack(hand);
    if (move === 'decline' || move === (evenMoney ? 'even-money' : 'insure')) return undefined;
    if (move === 'insure') return 'a blackjack is offered even money instead of insurance';
    if (move !== 'even-money') return 'insurance is decided first';
    return rules.evenMoney ? 'even money is only for a blackjack' : 'these rules have no even money';
  }
  const twoCards = hand.cards.length === 2;
  switch (move) {
    case 'hit':
    case 'stand':
      return undefined;
    case 'double': {
      if (!twoCards) return 'only a hand of two cards can double';
      if (hand.split && !rules.doubleAfterSplit) return 'these rules have no double after a split';
      const { total } = count(hand.cards);
      return rules.double === 'any' || (total >= 9 && total <= 11) ? undefined : 'only a hard 9, 10 or 11 can double';
    }
    case 'split': {
      const pair = twoCards && pointsOf(hand.cards[0] as Card) === pointsOf(hand.cards[1] as Card);
      if (!pair) return 'only two cards of equal value can split';
      const hands = seat.hands.filter(({ spot }) => spot === hand.spot).length;
      return hands < rules.splitHands ? undefined : `a stake splits into at most ${rules.splitHands} hands`;
    }
    case 'surrender':
      if (!rules.surrender) return 'these rules have no surrender';
      return twoCards && !hand.split ? undefined : 'surrender is only the first decision on an unsplit hand';
    default:
      return 'insurance is not on offer now';
  }
}

/** How many decisions the seat with this index has made. */
export const decisionsOf = (round: Round, seat: number): number => round.moves.filter(([by]) => by === seat).length;

/** What the move takes from the wallet. It is known before any card is drawn. */
export function costOf(move: Move, { stake }: Pick<Hand, 'stake'>): Tenths {
  if (move === 'double' || move === 'split') return stake;
  return move === 'insure' ? stake / 2 : 0;
}
