import { Unreadable } from '../../store/errors.js';
import type { Cancellation } from '../../store/schemas/tournament.js';
import { tournamentKeys } from '../../store/tournaments.js';
import { giveBadgesForPlaces } from '../badges/badges.js';
import { listTournament } from '../coach/filing.js';
import type { Ledger } from '../ledger/ledger.js';
import { LOOK_UP_SIZE, type LookUp } from '../ledger/roll-call.js';
import { awardPlaces } from '../points/places.js';
import { notePlayOver } from './beside.js';
import { keepLastFrame } from './last-frame.js';
import { givePlaces, givePrizes } from './places.js';
import { loadShares, payBack, payOut } from './pot.js';
import { headCells, loadPlayers, loadState, saveState, type TournamentState } from './state.js';
import { hasEnded, LINGER, potOf } from './terms.js';

const playersOf = ({ entrants }: TournamentState): string[] => entrants.map(({ player }) => player);

async function end(state: TournamentState, phase: 'finished' | 'cancelled', rounds: number): Promise<void> {
  const { ledger, channel, tournament, entrants } = state;
  const window = { from: ledger.now, until: ledger.now + LINGER };
  Object.assign(tournament, { phase, window, locked: false, seed: '', step: tournament.step + 1 });
  for (const entrant of entrants) Object.assign(entrant, { awaited: false, choice: null });
  const numbers = Array.from({ length: rounds }, (_, index) => tournament.firstNumber + index);
  listTournament(ledger, numbers, playersOf(state));
  await notePlayOver(ledger, channel);
}

/** Whoever Discord gives no answer about is taken to be there still. */
async function whoHasLeft(players: readonly string[], lookUp: LookUp): Promise<string[]> {
  const batches = Array.from({ length: Math.ceil(players.length / LOOK_UP_SIZE) }, async (_, index) => {
    const asked = players.slice(index * LOOK_UP_SIZE, (index + 1) * LOOK_UP_SIZE);
    const present = await lookUp(asked);
    return present ? asked.filter((player) => !present.some((member) => member.player === player)) : [];
  });
  return (await Promise.all(batches)).flat();
}

/** Pays the pot to wallets that are in use, or else cancels. */
export async function finish(state: TournamentState, lookUp: LookUp): Promise<void> {
  const { ledger, tournament, entrants } = state;
  const left = await whoHasLeft(playersOf(state), lookUp);
  const shares = await loadShares(state);
  if (!shares) return cancel(state, 'damage', tournament.round);
  for (const { entrant, wallet } of shares) {
    if (!ledger.isInUse(wallet.id)) entrant.forfeit = 'replaced';
    else if (left.includes(entrant.player)) entrant.forfeit = 'left';
    else if (!entrant.moved) entrant.forfeit = 'no-move';
  }
  tournament.refunded = entrants.filter(({ forfeit }) => forfeit === 'replaced').length;
  if (entrants.every(({ forfeit }) => forfeit)) {
    return cancel(state, tournament.refunded > 0 ? 'fresh-start' : 'no-winner', tournament.round);
  }
  givePlaces(entrants);
  givePrizes(entrants, potOf(tournament));
  await payOut(state, shares);
  await awardPlaces(ledger, tournament, entrants);
  await giveBadgesForPlaces(ledger, entrants);
  await end(state, 'finished', tournament.round);
}

export async function cancel(
  state: TournamentState,
  why: Cancellation,
  roundsPlayed = Math.max(0, state.tournament.round - 1),
): Promise<void> {
  const { ledger, channel, tournament } = state;
  await payBack(ledger, channel, await loadPlayers(ledger, channel));
  tournament.cancellation = why;
  tournament.deal = null;
  await end(state, 'cancelled', roundsPlayed);
}

/** Removes all that the channel has of a tournament, and pays back any buy-in that is left. Damage doesn't stop it. */
export async function clearAway(ledger: Ledger, channel: string, { keepsEnding = true } = {}): Promise<void> {
  if (keepsEnding) await keepLastFrame(ledger, channel);
  const { transaction, keys } = ledger;
  const { tournament, entrant } = tournamentKeys(keys, channel);
  await transaction.load([tournament]);
  transaction.watch(tournament);
  const cleared = transaction.peekIfSound(tournament);
  if (!cleared || (cleared.round > 0 && !hasEnded(cleared))) await notePlayOver(ledger, channel);
  const players = await loadPlayers(ledger, channel);
  await payBack(ledger, channel, players);
  for (const cell of [...headCells(keys, channel), ...players.map(entrant)]) transaction.set(cell, undefined);
  transaction.plan({ kind: 'tournament', subject: channel }, undefined);
}

/** Cancels the channel's tournament, even a damaged one or the buy-ins alone. False if there was nothing to cancel. */
export async function cancelTournament(ledger: Ledger, channel: string, why: Cancellation): Promise<boolean> {
  const state = await loadState(ledger, channel).catch((error: unknown) => {
    if (!(error instanceof Unreadable)) throw error;
  });
  if (!state) {
    await clearAway(ledger, channel);
    return true;
  }
  if (hasEnded(state.tournament)) return false;
  await cancel(state, why);
  saveState(state);
  return true;
}
