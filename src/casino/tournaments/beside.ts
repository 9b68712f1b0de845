import { mainFields, tournamentCell, tournamentsAmong } from '../../store/tournaments.js';
import type { Ledger } from '../ledger/ledger.js';
import { channelOf } from '../slots.js';

// A table doesn't know the slots of its channel's further tournaments, so one sign tells it that any is being played.

export function noteInPlay({ transaction, keys }: Ledger, slot: string): void {
  const channel = channelOf(slot);
  if (channel !== slot) transaction.set(keys.cell('playedBeside', channel), true);
}

/** Takes the sign down, unless another tournament that needs it plays on. */
export async function notePlayOver({ transaction, keys }: Ledger, slot: string): Promise<void> {
  const channel = channelOf(slot);
  if (channel === slot) return;
  const others = tournamentsAmong(await mainFields(transaction.store, keys))
    .filter((other) => other !== slot && other !== channel && channelOf(other) === channel)
    .map((other) => tournamentCell(keys, other));
  await transaction.load(others);
  // Two that end at once must not each leave the sign up for the other.
  for (const cell of others) transaction.watch(cell);
  const playsOn = others.some((cell) => ['bets', 'moves'].includes(transaction.peekIfSound(cell)?.phase ?? ''));
  if (!playsOn) transaction.set(keys.cell('playedBeside', channel), undefined);
}
