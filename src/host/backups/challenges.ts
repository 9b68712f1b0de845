import { isFinished } from '../../casino/challenge/attempt.js';
import { sheetOf } from '../../casino/challenge/challenge.js';
import { rankingOf, rankOf } from '../../casino/challenge/ranking.js';
import { seasonsOf } from '../../casino/ledger/careers.js';
import type { Ledger } from '../../casino/ledger/ledger.js';
import { award } from '../../casino/points/points.js';
import { DECLARED } from '../../store/catalogue.js';
import type { Kept } from '../../store/outlasting.js';
import type { Challenger } from '../../store/schemas/challenge.js';

// A restore keeps members' answers, so they can't take that challenge again. They must keep its points too.

/** Whether a kept value is the record of a member whose latest challenge was finished after the backup. */
export function isLaterChallenge({ cell, present, saved }: Kept): boolean {
  if (cell.kind !== DECLARED.challenger || !present) return false;
  const [{ attempt }, before] = [present as Challenger, (saved as Challenger | undefined)?.attempt];
  const isNewer = !before || before.day < attempt.day || (before.day === attempt.day && !isFinished(before));
  return isNewer && isFinished(attempt);
}

/** Gives that challenge's rank and points again. */
export async function countAgain(ledger: Ledger, { cell, present }: Kept): Promise<void> {
  const { transaction, keys } = ledger;
  const [player, { name, attempt }] = [cell.field, present as Challenger];
  const sheet = await sheetOf(ledger, attempt.day);
  if (!sheet) return;
  transaction.rank(rankingOf(keys, sheet), player, rankOf(attempt));
  await transaction.load([keys.seasons()]);
  // Points from after the restored season's end must not decide that season.
  const seasonEnd = seasonsOf(ledger).schedule?.next ?? Infinity;
  if (attempt.answeredAt < seasonEnd) await award(ledger, { player, name }, attempt.points ?? 0);
}
