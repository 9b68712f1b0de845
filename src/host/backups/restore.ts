import type { Casino } from '../../casino/casino.js';
import { eraseMember } from '../../casino/moderation/privacy.js';
import { Refusal } from '../../casino/refusal.js';
import { splitKey } from '../../store/catalogue.js';
import { NewerFormat, Unreadable } from '../../store/errors.js';
import { idsAmong, Keys } from '../../store/keys.js';
import { forEachOf, type Page } from '../../store/keyspace.js';
import type { Kept } from '../../store/outlasting.js';
import { replaceData } from '../../store/restore.js';
import type { Store } from '../../store/store.js';
import { mainFields } from '../../store/tournaments.js';
import { countKept, type KeptCounts } from '../kept.js';
import { repairServer } from '../repair/repair.js';
import { countAgain, isLaterChallenge } from './challenges.js';
import { addRoleHolders, roleHoldersIn } from './champions.js';
import { type Erased, findErased } from './erased.js';
import { type Summary, valuesIn } from './file.js';

interface Refunds {
  tables: number;
  tournaments: number;
}

export interface Restored extends Refunds {
  kept: KeptCounts;
  /** What was repaired because it stood in the way of an erasure. */
  repairs: string[];
  /** Forgotten members who could not be erased again, because the backup is damaged beyond that repair. */
  unerased: Erased[];
}

async function endPlay(casino: Casino, store: Store, server: string, refunds: Refunds): Promise<void> {
  const fields = await mainFields(store, new Keys(server));
  for (const channel of new Set([...idsAmong(fields, 'stakes'), ...idsAmong(fields, 'post')])) {
    if (await casino.repository.closeRestored({ server, channel })) refunds.tables++;
  }
  refunds.tournaments += await casino.tournaments.cancelAll(server);
}

async function keepPoints({ repository }: Casino, backup: Summary, kept: readonly Kept[]): Promise<void> {
  const restored = new Set(backup.servers.map(([server]) => server));
  for (const record of kept.filter(isLaterChallenge)) {
    const { server } = splitKey(record.cell.key);
    if (!restored.has(server)) continue;
    await repository.transactions
      .run({ server, queue: 'points' }, (ledger) => countAgain(ledger, record))
      .catch(passDamage);
  }
}

/** Answers false if damage stands in the way. */
async function tryErasing({ repository }: Casino, { server, player }: Erased): Promise<boolean> {
  try {
    await repository.transactions.run({ server, queue: player }, (ledger) => eraseMember(ledger, player));
    return true;
  } catch (error) {
    if (error instanceof Refusal || isDamage(error)) return false;
    throw error;
  }
}

async function eraseAgain(
  casino: Casino,
  store: Store,
  members: readonly Erased[],
): Promise<Pick<Restored, 'repairs' | 'unerased'>> {
  const repairs: string[] = [];
  const unerased: Erased[] = [];
  for (const member of members) {
    if (await tryErasing(casino, member)) continue;
    await repairServer(casino, store, member.server, (done) => repairs.push(`server ${member.server}: ${done}`)).catch(
      passDamage,
    );
    if (!(await tryErasing(casino, member))) unerased.push(member);
  }
  return { repairs, unerased };
}

/**
 * Replaces the casino with a backup's, and refunds what was in play when that was made. Bans, breaks and erasures
 * stay as the replaced data knows them.
 */
export async function restoreBackup(
  casino: Casino,
  store: Store,
  backup: Summary,
  batches: AsyncIterable<Page[]>,
  progress?: (done: number, total: number) => void,
): Promise<Restored> {
  const now = casino.repository.transactions.clock.now();
  const refunds = { tables: 0, tournaments: 0 };
  const total = backup.values + backup.servers.length;
  let done = 0;
  async function* counted(): AsyncGenerator<Page[]> {
    for await (const pages of batches) {
      yield pages;
      done += valuesIn(pages);
      progress?.(done, total);
    }
  }
  const champions = await forEachOf(backup.servers, ([server]) => roleHoldersIn(casino, server).catch(passDamage));
  return replaceData(store, backup, counted(), now, async (kept) => {
    for (const [index, [server]] of backup.servers.entries()) {
      await addRoleHolders(casino, server, champions[index] ?? []).catch(passDamage);
      await endPlay(casino, store, server, refunds).catch(passDamage);
      progress?.(++done, total);
    }
    await keepPoints(casino, backup, kept);
    const erased = await eraseAgain(casino, store, await findErased(store, kept));
    return { ...refunds, ...erased, kept: countKept(kept, now) };
  });
}

/** Redis itself refuses a key of the wrong type, or a house that is not a number. */
const isDamage = (error: unknown): boolean =>
  error instanceof Unreadable ||
  error instanceof NewerFormat ||
  /WRONGTYPE|not a number that can be added to/.test(String((error as Error).cause));

/** Damage that was backed up must not keep the other servers from coming back. The audit names it. */
function passDamage(error: unknown): undefined {
  if (!isDamage(error)) throw error;
}
