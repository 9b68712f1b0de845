import type { Tenths } from '../../engine/chips.js';
import { chipsAfterUndo } from './import-rows.js';
import type { Ledger } from './ledger.js';
import { resetsOf, rowsOf } from './undoable.js';

/**
 * What a member who is being forgotten will start again with, in each season where that is below the starting chips:
 * the least that they have now, or would have after any undo. So being forgotten refills nothing, and evades no undo.
 */
export async function balancesToMark(ledger: Ledger, player: string): Promise<Record<string, Tenths>> {
  const { transaction, keys, settings } = ledger;
  const balances: Record<string, Tenths> = {};
  let { season } = ledger;
  const lowerTo = (chips = Infinity): void => {
    if (chips < (balances[season] ?? settings.startingChips)) balances[season] = chips;
  };
  await ledger.load([player]);
  let wallet = ledger.walletOf(player);
  lowerTo(wallet.balance);
  for (const undoable of resetsOf(ledger).undoable.toReversed()) {
    const { retired } = undoable;
    if ('player' in retired && retired.player === player) {
      await ledger.load([retired]);
      lowerTo(transaction.peekIfSound(keys.retiredWallet(retired))?.balance);
    } else if ('player' in retired || 'import' in retired) {
      const cell = keys.importRow(rowsOf(undoable), player);
      await transaction.load([cell]);
      const was = transaction.peekIfSound(cell)?.was;
      lowerTo(was && chipsAfterUndo(wallet, was));
    } else {
      ({ season } = retired);
      await ledger.load([{ player, season, serial: 0 }]);
      wallet = ledger.walletOf(player, season);
      lowerTo(wallet.balance);
    }
  }
  return balances;
}

/** Lets the member's next wallet begin with the starting chips. */
export async function unmarkBalances({ transaction, keys }: Ledger, player: string): Promise<void> {
  const cell = keys.marker(player);
  await transaction.load([cell]);
  const marker = transaction.get(cell);
  if (marker) transaction.set(cell, { ...marker, balances: {} });
}
