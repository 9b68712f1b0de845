import { createWriteStream, statSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { BackupFile } from '../host/backups/file.js';
import { restoreBackup } from '../host/backups/restore.js';
import { describeKept } from '../host/kept.js';
import { Fatal } from '../runtime/fatal.js';
import { hasData } from '../store/checks.js';
import { isRestoreUnfinished } from '../store/restore.js';
import type { Store } from '../store/store.js';
import { auditAll } from './audit.js';
import { withCasino } from './open-store.js';
import { progressBar } from './progress.js';
import { withScratchFile } from './scratch-file.js';

interface Options {
  overwrite?: boolean;
}

/** Refuses to restore over a casino. The remains of an unfinished restore may be overwritten. */
async function checkEmpty(store: Store): Promise<void> {
  const { size } = await store.servers();
  if (size === 0 || (await isRestoreUnfinished(store))) return;
  throw new Fatal(
    `this Redis already holds a casino (servers: ${size}), so nothing was changed. To replace it, save it with croupier backup, and restore again with --overwrite`,
  );
}

async function restoreFrom(file: BackupFile, { overwrite }: Options): Promise<void> {
  const checking = progressBar('Checking');
  const summary = await file.check((bytes) => checking.update(bytes, statSync(file.path).size)).finally(checking.clear);
  const bar = progressBar('Restoring');

  await withCasino(
    async (casino, store) => {
      if (!overwrite) await checkEmpty(store);
      const isReplacing = await hasData(store.redis);
      const { tables, tournaments, kept, repairs, unerased } = await restoreBackup(
        casino,
        store,
        summary,
        file.batches(),
        bar.update,
      ).catch((error: unknown) => {
        bar.clear();
        console.error('The restore is unfinished. Run it again once the following is put right.');
        throw error;
      });
      bar.clear();
      const refunded = `tables refunded: ${tables}, tournaments cancelled: ${tournaments}`;
      console.log(`Restored the backup of ${summary.at} (${refunded}).`);
      if (isReplacing)
        console.log(`Kept from the data that it replaced, and not in the backup: ${describeKept(kept)}.`);
      for (const line of repairs) console.log(line);
      for (const { server, player } of unerased) {
        console.log(`server ${server}: damage keeps ${player} from being erased again.`);
        process.exitCode = 1;
      }
      await auditAll(store);
    },
    { create: true },
  );
}

export function restore(file: string, options: Options): Promise<void> {
  if (file !== '-') return restoreFrom(new BackupFile(file), options);
  if (process.stdin.isTTY) throw new Fatal('no backup was sent in, as in croupier restore - < FILE');
  return withScratchFile(async (path) => {
    await pipeline(process.stdin, createWriteStream(path));
    await restoreFrom(new BackupFile(path, 'the standard input'), options);
  });
}
