import { type Card, type Count, count, isTwoCard21 } from './cards.js';
import type { Tenths } from './chips.js';
import { activeHand, decisionsOf, objectionTo } from './moves.js';
import {
  type Hand,
  isBlackjack,
  isOver,
  MOVES,
  type Move,
  type Outcome,
  type Phase,
  type Round,
  type Seat,
} from './round.js';
import type { Rules } from './rules.js';
import { insuranceNetOf, netOf, seatNetOf } from './settlement.js';

export interface HandView extends Count {
  cards: readonly Card[];
  blackjack: boolean;
  stake: Tenths;
  spot: number;
  split: boolean;
  doubled: boolean;
  insurance: Tenths;
  /** 0 until the insurance is decided. */
  insuranceNet: Tenths;
  /** Its player may decide on it right now. */
  active: boolean;
  /** Known early for a bust, a surrender and even money. */
  outcome: Outcome | null;
  /** Without insurance; 0 until there is an outcome. */
  net: Tenths;
}

export interface SeatView {
  player: string;
  hands: HandView[];
  /** What the rules allow on the active hand; empty when there is none. */
  moves: Move[];
  /** How many decisions the seat has made. */
  decisions: number;
  /** So far, insurance included. */
  net: Tenths;
}

export interface DealerView extends Count {
  /** The cards that are face up. */
  cards: readonly Card[];
  /** A hole card lies face down beside them. */
  faceDown: boolean;
  blackjack: boolean;
}

/** All that anyone at the table may know of a round. */
export interface RoundView {
  rules: Rules;
  phase: Phase;
  dealer: DealerView;
  seats: SeatView[];
}

function viewHand(hand: Hand, active: boolean, rules: Rules): HandView {
  const { cards, stake, spot, split, doubled, insurance, outcome } = hand;
  const { total, soft } = count(cards);
  return {
    cards,
    total,
    soft,
    blackjack: isBlackjack(hand),
    stake,
    spot,
    split,
    doubled,
    insurance,
    insuranceNet: insuranceNetOf(hand),
    active,
    outcome,
    net: outcome ? netOf(outcome, stake, rules) : 0,
  };
}

function viewSeat(round: Round, seat: Seat, index: number): SeatView {
  const active = activeHand(round, seat);
  return {
    player: seat.player,
    hands: seat.hands.map((hand) => viewHand(hand, hand === active, round.rules)),
    moves: active ? MOVES.filter((move) => !objectionTo(move, round, seat, active)) : [],
    decisions: decisionsOf(round, index),
    net: seatNetOf(seat, round.rules),
  };
}

/** The one door through which a round leaves the engine, built from allowed fields only. */
export function viewRound(round: Round): RoundView {
  const cards = isOver(round) ? round.dealer : round.dealer.slice(0, 1);
  const faceDown = !isOver(round) && round.rules.holeCard;
  return {
    rules: round.rules,
    phase: round.phase,
    dealer: { cards, faceDown, blackjack: isTwoCard21(cards), ...count(cards) },
    seats: round.seats.map((seat, index) => viewSeat(round, seat, index)),
  };
}
