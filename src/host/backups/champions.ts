import { isDeepStrictEqual } from 'node:util';
import type { Casino } from '../../casino/casino.js';
import type { SeasonsState } from '../../store/schemas/seasons.js';

// A restore doesn't roll Discord back. Whoever has been given the champion's role since the backup still has it, and
// the bot takes the role only from those whom it knows of.

type Holders = SeasonsState['holders'];

export const roleHoldersIn = async ({ seasons }: Casino, server: string): Promise<Holders> =>
  (await seasons.status(server)).seasons.holders;

export async function addRoleHolders({ seasons }: Casino, server: string, holders: Holders): Promise<void> {
  if (holders.length === 0) return;
  await seasons.update(server, (state) => {
    state.holders.push(...holders.filter((each) => !state.holders.some((known) => isDeepStrictEqual(known, each))));
  });
}
