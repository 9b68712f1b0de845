import type { Round } from '../../engine/round.js';
import type { Cell, Keys } from '../../store/keys.js';
import type { Entrant, Tournament } from '../../store/schemas/tournament.js';
import { mainFields, playersAmong, tournamentKeys } from '../../store/tournaments.js';
import type { Ledger } from '../ledger/ledger.js';
import { planReview } from '../posts/endings.js';
import { noteInPlay } from './beside.js';
import { deadlineOf, hasEnded } from './terms.js';

/** A tournament with all its entrants. Only the end of a step, and the message, need that much. */
export interface TournamentState {
  ledger: Ledger;
  channel: string;
  tournament: Tournament;
  /** In order of entry. */
  entrants: Entrant[];
}

export const headCells = (keys: Keys, channel: string): Cell<unknown>[] => {
  const { tournament, waiting, post } = tournamentKeys(keys, channel);
  return [tournament, waiting, post];
};

export const tournamentIn = ({ transaction, keys }: Ledger, channel: string): Tournament | undefined =>
  transaction.get(tournamentKeys(keys, channel).tournament);

/** Loads the cells of everyone who is entered in the channel, and says who they are. */
export async function loadPlayers({ transaction, keys }: Ledger, channel: string): Promise<string[]> {
  const { entrant } = tournamentKeys(keys, channel);
  const players = playersAmong(await mainFields(transaction.store, keys), channel);
  await transaction.load([...headCells(keys, channel), ...players.map(entrant)]);
  return players;
}

/** The tournament and its entrants are read together, and so are of one instant. */
export async function loadState(ledger: Ledger, channel: string): Promise<TournamentState | undefined> {
  const { entrant } = tournamentKeys(ledger.keys, channel);
  const load = async (): Promise<Entrant[]> =>
    (await loadPlayers(ledger, channel)).flatMap((player) => ledger.transaction.get(entrant(player)) ?? []);
  let entrants = await load();
  const tournament = tournamentIn(ledger, channel);
  if (!tournament) return undefined;
  // Someone entered between the listing and the reading.
  if (entrants.length < tournament.entrants) entrants = await load();
  return { ledger, channel, tournament, entrants: entrants.sort((a, b) => a.order - b.order) };
}

export function saveTournament(ledger: Ledger, channel: string, tournament: Tournament): void {
  const { transaction, keys } = ledger;
  // No clock is near that would make another process look at a new invitation or at an ending.
  if (tournament.entries === 0 || hasEnded(tournament)) planReview(ledger, 'tournament', channel);
  transaction.set(tournamentKeys(keys, channel).tournament, tournament);
  if (tournament.round > 0 && !hasEnded(tournament)) noteInPlay(ledger, channel);
  transaction.plan({ kind: 'tournament', subject: channel }, deadlineOf(tournament));
}

export function saveState({ ledger, channel, tournament, entrants }: TournamentState): void {
  const { entrant, waiting } = tournamentKeys(ledger.keys, channel);
  for (const each of entrants) ledger.transaction.replace(entrant(each.player), each);
  ledger.transaction.set(waiting, entrants.filter(({ awaited }) => awaited).length);
  saveTournament(ledger, channel, tournament);
}

/** The engine's round for these entrants, who all have hands; undefined before the first deal. */
export function roundOf({ terms, deal }: Tournament, entrants: readonly Entrant[]): Round | undefined {
  if (!deal) return undefined;
  const seats = entrants.map(({ player, hands }) => ({ player, hands }));
  return { rules: { ...terms.rules, pace: 'together' }, ...deal, seats, moves: [] };
}

export const hasHand = ({ hands }: Entrant): boolean => hands.length > 0;
export const isIn = ({ out }: Entrant): boolean => out === null;
