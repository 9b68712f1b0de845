import type { Tenths } from '../../engine/chips.js';
import { activeHand, costOf, objectionTo } from '../../engine/moves.js';
import type { Move } from '../../engine/round.js';
import type { Entrant, Tournament } from '../../store/schemas/tournament.js';
import { tournamentKeys } from '../../store/tournaments.js';
import { dialectOf, readStakes } from '../amounts.js';
import { checkMayPlay } from '../ledger/conduct.js';
import type { Ledger } from '../ledger/ledger.js';
import { Refusal } from '../refusal.js';
import type { Caller, Request } from '../request.js';
import { notePress } from './presence.js';
import { roundOf } from './state.js';
import { MINIMUM_BET, mostFor } from './terms.js';

/** What the presser's button was made for. */
export interface Seen {
  tournament: string;
  step: number;
}

/** The interaction that will answer a press, and the presser's language. */
export type Answerer = Omit<NonNullable<Entrant['answer']>, 'at'>;

export type Press =
  /** A button's amount, or what was typed. */
  { action: 'bet'; amount: Tenths | string } | { action: 'move'; move: Move } | { action: 'withdraw' };

function betOf(
  ledger: Ledger,
  caller: Caller,
  tournament: Tournament,
  entrant: Entrant,
  amount: Tenths | string,
): Tenths {
  if (tournament.phase !== 'bets') throw new Refusal('tournament-late');
  const maximum = mostFor(tournament, entrant);
  if (typeof amount === 'string') {
    const purse = { balance: entrant.chips, minimum: MINIMUM_BET, maximum };
    return readStakes([amount], purse, dialectOf(ledger.settings, caller))[0] as Tenths;
  }
  if (amount > maximum)
    throw new Refusal('tournament-short', { cost: { chips: amount }, left: { chips: entrant.chips } });
  return amount;
}

function checkMove(tournament: Tournament, entrant: Entrant, move: Move): void {
  const round = roundOf(tournament, [entrant]);
  if (tournament.phase !== 'moves' || !round) throw new Refusal('tournament-late');
  if (entrant.choice !== null) throw new Refusal('tournament-first-press-stands');
  const hand = activeHand(round, entrant);
  if (!hand || entrant.autoStand) throw new Refusal('tournament-hand-finished');
  const objection = objectionTo(move, round, entrant, hand);
  if (objection) throw new Refusal('illegal-move', { objection, hands: round.rules.splitHands });
  const cost = costOf(move, hand);
  if (cost > entrant.free)
    throw new Refusal('tournament-short', { cost: { chips: cost }, left: { chips: entrant.free } });
}

/** Gives the entrant with their press noted. It reads nobody else's, so no refusal can tell of another's choice. */
export function applyPress(
  ledger: Ledger,
  request: Request,
  tournament: Tournament,
  press: Press,
  seen: Seen,
): Entrant {
  const { transaction } = ledger;
  const cells = tournamentKeys(ledger.keys, request.channel);
  const entrant = transaction.get(cells.entrant(request.caller.player));
  if (!entrant) throw new Refusal('tournament-watching');
  if (entrant.out || entrant.withdrawn) throw new Refusal('tournament-out');
  const wasAwaited = entrant.awaited && entrant.choice === null;

  if (press.action === 'withdraw') {
    entrant.withdrawn = true;
  } else if (tournament.locked || seen.step !== tournament.step) {
    throw new Refusal('tournament-late');
  } else {
    // Moves are checked as well as bets, since an entrant who doesn't bet is dealt in all the same.
    checkMayPlay(ledger, request.caller);
    if (press.action === 'move') checkMove(tournament, entrant, press.move);
    entrant.choice =
      press.action === 'move' ? press.move : betOf(ledger, request.caller, tournament, entrant, press.amount);
    entrant.moved ||= press.action === 'move';
  }
  notePress(entrant);
  if (wasAwaited) transaction.add(cells.waiting, -1);
  return entrant;
}
