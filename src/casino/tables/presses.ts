import { activeHand, costOf, decisionsOf, objectionTo } from '../../engine/moves.js';
import type { Move } from '../../engine/round.js';
import { Refusal } from '../refusal.js';
import type { Caller } from '../request.js';
import { bet, getReady, join, type Repeat, repeatBet, type Wager } from './betting.js';
import { dealtOf, makeMove, playOn } from './dealing.js';
import { markPresent } from './presence.js';
import { checkMayPlayAt, leave } from './seating.js';
import type { TableTransaction } from './table-transaction.js';

/** The table as the player saw it when they pressed. */
export interface Seen {
  table: string;
  round: number;
  /** How many decisions each seat had made; empty before the deal. */
  decisions: readonly number[];
}

export type Press = { action: 'join' | 'deal' | 'leave' | Repeat | Move } | ({ action: 'bet' } & Wager);

function takeTurn(tx: TableTransaction, player: string, move: Move, seen: Seen): void {
  const { round, number } = tx.table;
  if (!round || number !== seen.round) throw new Refusal('stale-round');
  const index = round.seats.findIndex((seat) => seat.player === player);
  const seat = round.seats[index];
  if (!seat) throw new Refusal(tx.seatOf(player)?.bet ? 'no-hand-yet' : 'no-hand');
  if (seen.decisions[index] !== decisionsOf(round, index)) throw new Refusal('stale-hand');
  const hand = activeHand(round, seat);
  if (!hand) {
    throw new Refusal(
      round.phase === 'play' && seat.hands.some(({ open }) => open) ? 'not-your-turn' : 'nothing-to-decide',
    );
  }
  const objection = objectionTo(move, round, seat, hand);
  if (objection) throw new Refusal('illegal-move', { objection, hands: round.rules.splitHands });

  // Checked before a card is drawn, so that a refusal tells nothing about it.
  const cost = costOf(move, hand);
  const balance = cost > 0 ? tx.ledger.wallet(dealtOf(tx, player).wallet).balance : 0;
  if (cost > balance) throw new Refusal('cannot-afford-move', { cost: { chips: cost }, balance: { chips: balance } });
  makeMove(tx, player, move);
  playOn(tx);
}

/** Bets again, unless the press was meant for a round whose cards have been dealt since. */
function betAgain(tx: TableTransaction, caller: Caller, how: Repeat, seen: Seen, dealtSince: boolean): void {
  const { table } = tx;
  // It was meant to wait for the next round, and the one in play ended just before it came.
  const queuedLate = seen.decisions.length > 0 && table.results?.number === seen.round;
  if (dealtSince || (table.number !== seen.round && !queuedLate)) throw new Refusal('stale-deal');
  repeatBet(tx, caller, how);
}

/** Applies a press, unless it was meant for a moment that has passed. A second tap always was. */
export function applyPress(tx: TableTransaction, caller: Caller, press: Press, seen: Seen): void {
  const { table } = tx;
  checkMayPlayAt(table, caller.player);
  markPresent(tx, caller.player);
  const sameRound = table.number === seen.round;
  const dealtSince = !!tx.seatOf(caller.player)?.dealt && !(sameRound && seen.decisions.length > 0);
  switch (press.action) {
    case 'bet':
      bet(tx, caller, press);
      break;
    case 'join':
      if (dealtSince) throw new Refusal('stale-join');
      join(tx, caller);
      break;
    case 'same-bet':
    case 'half':
    case 'twice':
      betAgain(tx, caller, press.action, seen, dealtSince);
      break;
    case 'deal':
      if (table.round || !sameRound) throw new Refusal('stale-deal');
      getReady(tx, caller);
      break;
    case 'leave':
      if (dealtSince) throw new Refusal('stale-leave');
      leave(tx, caller.player);
      break;
    default:
      takeTurn(tx, caller.player, press.action, seen);
  }
}
