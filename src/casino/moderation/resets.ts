import type { WalletId } from '../../store/schemas/common.js';
import type { LogEntry } from '../../store/schemas/log.js';
import type { Retired } from '../../store/schemas/server.js';
import type { Wallet } from '../../store/schemas/wallet.js';
import { walletsInTournaments } from '../ledger/buy-ins.js';
import type { Ledger } from '../ledger/ledger.js';
import { isImport, keepForUndo, resetsOf, rowsOf } from '../ledger/undoable.js';
import { sameWallet } from '../ledger/wallet-id.js';
import { Refusal } from '../refusal.js';
import type { Caller } from '../request.js';
import { addToLog, type Logged } from './log.js';

/** What an undo would take back. */
export interface UndoPlan extends Pick<LogEntry, 'at'> {
  entry: number;
  kind: 'reset' | 'reset-all' | 'import';
  /** What would become of the chips of a member who was reset, unless they have been erased since. */
  member?: NonNullable<LogEntry['member']>;
  /** How many others would go back to before they exchanged chips with those whom it concerns. */
  reached: number;
}

const chipsIn = ({ balance, atStake }: Wallet): number => balance + atStake;

/** For what concerns every wallet. Its callers wait for a running import first, so this is met only in a race. */
export function checkNoImport({ importing }: Ledger): void {
  if (importing) throw new Refusal('import-running');
}

/** Gives the member a new wallet. A round in play goes on with the old one. */
export async function resetOne(ledger: Ledger, moderator: Caller, old: Wallet, reason?: string): Promise<Logged> {
  const { player } = old.id;
  const unopened = !ledger.transaction.get(ledger.keys.wallet(ledger.season, player));
  const member = { player, name: old.name, before: chipsIn(old), after: ledger.settings.startingChips };
  const logged = addToLog(ledger, moderator, { action: 'reset', member, reason });
  // Entry numbers are never used twice, so they serve as serials and as seasons.
  const id = { ...old.id, serial: logged.entry.number };
  await ledger.load([id]);
  ledger.grant(ledger.swap(old, id), member.after);
  keepForUndo(ledger, logged.entry.number, old.id, unopened || undefined);
  return logged;
}

/** Starts a new season, in which every wallet is yet to be opened. */
export function resetAll(ledger: Ledger, moderator: Caller, reason?: string): Logged {
  checkNoImport(ledger);
  const logged = addToLog(ledger, moderator, { action: 'reset-all', reason });
  keepForUndo(ledger, logged.entry.number, { season: ledger.season });
  ledger.startSeason(logged.entry.number);
  return logged;
}

/** Payments that were counted before format 3 stand, since they left no rows by which to take them back. */
async function changeByUndo(ledger: Ledger, retired: WalletId): Promise<NonNullable<LogEntry['member']>> {
  await ledger.load([retired]);
  const { player } = retired;
  const [fresh, old] = [ledger.walletOf(player), ledger.wallet(retired)];
  const after = Math.max(0, old.balance + (fresh.payments ?? 0)) + old.atStake;
  return { player, name: fresh.name, before: chipsIn(fresh), after };
}

export async function planUndo(ledger: Ledger): Promise<UndoPlan> {
  const latest = resetsOf(ledger).undoable.at(-1);
  if (!latest) throw new Refusal('nothing-to-undo');
  const { entry, at, retired, reached = 0 } = latest;
  if ('player' in retired) return { entry, at, reached, kind: 'reset', member: await changeByUndo(ledger, retired) };
  if ('season' in retired) return { entry, at, reached, kind: 'reset-all' };
  return { entry, at, reached, kind: isImport(latest) ? 'import' : 'reset' };
}

async function restoreWallet(ledger: Ledger, retired: WalletId, unopened: boolean): Promise<LogEntry['member']> {
  const member = await changeByUndo(ledger, retired);
  const fresh = ledger.walletOf(retired.player);
  const restored = ledger.swap(fresh, retired);
  if (fresh.payments) {
    restored.payments = (restored.payments ?? 0) + fresh.payments;
    ledger.grant(restored, member.after - chipsIn(restored));
  } else if (unopened) {
    ledger.erase(restored);
  }
  return member;
}

/** Goes back to the wallet, the season or the balances that the entry replaced, and takes back transfers since. */
export async function undo(ledger: Ledger, moderator: Caller, entry: number): Promise<Logged> {
  checkNoImport(ledger);
  const resets = resetsOf(ledger);
  const latest = resets.undoable.pop();
  if (latest?.entry !== entry) throw new Refusal('undo-outdated');
  ledger.transaction.set(ledger.keys.resets(), resets);
  const { retired, unopened = false, reached } = latest;
  if ('season' in retired && !('player' in retired)) {
    resets.discarded.push({ season: ledger.season });
    ledger.startSeason(retired.season);
    return addToLog(ledger, moderator, { action: 'undo', undoes: entry });
  }

  let member: LogEntry['member'] = null;
  if ('player' in retired) {
    await ledger.load([retired]);
    resets.discarded.push(ledger.walletOf(retired.player).id);
    member = await restoreWallet(ledger, retired, unopened);
  }
  const what = isImport(latest) ? ({ action: 'undo-import' } as const) : ({ action: 'undo', member } as const);
  const logged = addToLog(ledger, moderator, { ...what, undoes: entry, reached });
  if ('import' in retired || reached) {
    resets.discarded.push({ import: rowsOf(latest) });
    ledger.setImporting({ id: rowsOf(latest), entry, undo: true, serial: logged.entry.number });
  }
  return logged;
}

/** The wallets that have chips or hands on some table, or in a tournament. */
export async function walletsInPlay(ledger: Ledger): Promise<WalletId[]> {
  const { transaction, keys } = ledger;
  const cells = (await transaction.store.list(keys, 'stakes')).map((channel) => keys.stakes(channel));
  await transaction.load(cells);
  const atTables = cells.flatMap((cell) => transaction.peekIfSound(cell) ?? []).map(({ wallet }) => wallet);
  return [...atTables, ...(await walletsInTournaments(ledger))];
}

/** Clears away what no undo can bring back and no round is played from. A season goes whole, with its house. */
export async function clearDiscarded(ledger: Ledger): Promise<void> {
  const { transaction, keys, importing } = ledger;
  const resets = resetsOf(ledger);
  if (resets.discarded.length === 0) return;
  const inPlay = await walletsInPlay(ledger);
  const isInUse = (retired: Retired): boolean =>
    'import' in retired
      ? retired.import === importing?.id
      : inPlay.some((wallet) => ('player' in retired ? sameWallet(wallet, retired) : wallet.season === retired.season));

  const free = resets.discarded.filter((retired) => !isInUse(retired));
  const seasons = free.flatMap((retired) => ('player' in retired || 'import' in retired ? [] : retired.season));
  await ledger.load(free.filter((retired) => 'player' in retired));
  for (const retired of free) {
    if ('import' in retired) {
      transaction.drop([keys.importRows(retired.import)]);
    } else if (!('player' in retired)) {
      transaction.drop(keys.season(retired.season));
      transaction.set(keys.house(retired.season), undefined);
    } else if (!seasons.includes(retired.season) && transaction.get(keys.retiredWallet(retired))) {
      ledger.erase(ledger.wallet(retired));
    }
  }
  if (free.length > 0) transaction.set(keys.resets(), { ...resets, discarded: resets.discarded.filter(isInUse) });
}
