import { eraseDeclared } from '../../store/erasure.js';
import { type Cell, LIFETIMES } from '../../store/keys.js';
import type { WalletId } from '../../store/schemas/common.js';
import type { Retired } from '../../store/schemas/server.js';
import type { Wallet } from '../../store/schemas/wallet.js';
import { mainFields, tournamentKeys, tournamentsAmong } from '../../store/tournaments.js';
import { seasonsOf } from '../ledger/careers.js';
import { claimCells, DAILY_EVERY, lastClaimsOf, RESCUE_EVERY } from '../ledger/claims.js';
import type { Ledger } from '../ledger/ledger.js';
import { balancesToMark, unmarkBalances } from '../ledger/markers.js';
import { keptFor, resetsOf, rowsOf } from '../ledger/undoable.js';
import { Refusal } from '../refusal.js';
import { clearAway } from '../tournaments/ending.js';
import { hasEnded } from '../tournaments/terms.js';
import { moderationCells } from './log.js';
import { walletsInPlay } from './resets.js';

export const PODIUMS_KEPT = 100;

const isInPlay = async (ledger: Ledger, player: string): Promise<boolean> =>
  (await walletsInPlay(ledger)).some((wallet) => wallet.player === player);

/** Refuses a member who has chips in play, so that being forgotten is no way out of a hand. */
export async function checkNotInPlay(ledger: Ledger, player: string): Promise<void> {
  if (await isInPlay(ledger, player)) throw new Refusal('in-play');
}

/**
 * Erases a member's wallets of every season, their career and their rows of imports, so that no undo brings them back.
 * Answers with each season's wallet as it was, or with undefined if they are in play: the caller must then refuse.
 */
export async function eraseWallets(ledger: Ledger, player: string): Promise<Wallet[] | undefined> {
  const { transaction, keys } = ledger;
  const { undoable, discarded, staged } = resetsOf(ledger);
  const retired: Retired[] = [...undoable.flatMap(keptFor), ...discarded, ...staged];
  const isTheirs = (each: Retired): each is WalletId => 'player' in each && each.player === player;
  const seasons = new Set([ledger.season, ...seasonsOf(ledger).unfiled]);
  for (const each of retired) if ('season' in each) seasons.add(each.season);
  const extras: Cell<unknown>[] = [
    keys.career(player),
    ...retired.flatMap((each) => ('import' in each ? keys.importRow(each.import, player) : [])),
  ];

  // The wallets are read first: the commit checks them, which catches a bet that is placed after the look at the tables.
  await ledger.load([...[...seasons].map((season) => ({ player, season, serial: 0 })), ...retired.filter(isTheirs)]);
  await transaction.load(extras);
  const wallets = [...seasons].flatMap((season) => {
    const wallet = ledger.walletOf(player, season);
    return transaction.get(keys.wallet(season, player)) ? [wallet] : [];
  });
  if (await isInPlay(ledger, player)) return undefined;

  const before = structuredClone(wallets);
  for (const id of retired.filter(isTheirs)) {
    if (transaction.get(keys.retiredWallet(id))) wallets.push(ledger.wallet(id));
  }
  for (const wallet of wallets) ledger.erase(wallet);
  for (const cell of extras) {
    transaction.watch(cell);
    if (transaction.text(cell) !== null) transaction.set(cell, undefined);
  }
  if (retired.some(isTheirs)) {
    transaction.set(keys.resets(), {
      // The member's own reset can no longer be undone for them, but still can for those who exchanged chips with them.
      undoable: undoable.flatMap((reset) => {
        if (!isTheirs(reset.retired)) return reset;
        return reset.reached ? { ...reset, retired: { import: rowsOf(reset) } } : [];
      }),
      discarded: discarded.filter((each) => !isTheirs(each)),
      staged,
    });
  }
  await unmarkBalances(ledger, player);
  return before;
}

async function forgetInTournaments(ledger: Ledger, player: string): Promise<void> {
  const { transaction, keys } = ledger;
  const tournaments = tournamentsAmong(await mainFields(transaction.store, keys)).map((channel) => {
    const { tournament, entrant, buyIn } = tournamentKeys(keys, channel);
    return { channel, cell: tournament, entrant: entrant(player), buyIn: buyIn(player) };
  });
  await transaction.load(tournaments.flatMap(({ cell, entrant, buyIn }) => [cell, entrant, buyIn]));
  for (const { channel, cell, entrant, buyIn } of tournaments) {
    // A free entry changes nothing in the wallet, so the wallet's check would miss it.
    transaction.watch(buyIn);
    if (transaction.peekIfSound(buyIn)) throw new Refusal('in-play');
    const tournament = transaction.peekIfSound(cell);
    if (tournament && hasEnded(tournament) && transaction.text(entrant) !== null) {
      await clearAway(ledger, channel, { keepsEnding: false });
    } else if (tournament && transaction.text(cell)?.includes(`"${player}"`)) {
      const { opener, short } = tournament;
      transaction.watch(cell);
      transaction.set(cell, {
        ...tournament,
        opener: opener === player ? null : opener,
        short: short && { ...short, named: short.named.filter((each) => each.player !== player) },
      });
    }
  }
}

/** Erases all that is kept of a member, except what store/kinds/ declares with `keep`. */
export async function eraseMember(ledger: Ledger, player: string): Promise<void> {
  const { transaction, keys, now } = ledger;
  await transaction.load([...moderationCells(keys), ...claimCells(keys, player)]);
  await ledger.load([player]);
  const { daily = -Infinity, rescue = -Infinity } = lastClaimsOf(ledger, player);
  const balances = await balancesToMark(ledger, player);
  if (!(await eraseWallets(ledger, player))) throw new Refusal('in-play');

  const claimedAt = now - daily < DAILY_EVERY ? daily : undefined;
  const rescuedAt = now - rescue < RESCUE_EVERY ? rescue : undefined;
  const needed = (claimedAt ?? rescuedAt) !== undefined || Object.keys(balances).length > 0;
  const marker = { until: now + LIFETIMES.marker, balances, claimedAt, rescuedAt };
  transaction.set(keys.marker(player), needed ? marker : undefined);

  await forgetInTournaments(ledger, player);
  await eraseDeclared(transaction, player);
}

/** Erases a member, and records that under a hash, so that the restore of an earlier backup erases them again. */
export async function forget(ledger: Ledger, player: string): Promise<void> {
  const { transaction, keys, now } = ledger;
  await eraseMember(ledger, player);
  const cell = keys.cell('erasure', keys.hashOf(player));
  await transaction.load([cell]);
  // The time must rise even if the clock was set back, or a backup would seem to know of this erasure already.
  transaction.set(cell, Math.max(now, (transaction.peekIfSound(cell) ?? 0) + 1));
}
