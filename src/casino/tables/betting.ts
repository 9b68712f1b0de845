import { sum, type Tenths } from '../../engine/chips.js';
import type { Terms } from '../../store/schemas/table.js';
import { dialectOf, type Purse, readStakes } from '../amounts.js';
import { remedyFor } from '../ledger/claims.js';
import { checkMayPlay } from '../ledger/conduct.js';
import type { Ledger } from '../ledger/ledger.js';
import { Refusal } from '../refusal.js';
import type { Caller } from '../request.js';
import { changeBets, withdrawBet } from './bets.js';
import { dealIfReady } from './dealing.js';
import { setDecisionClocks } from './pace.js';
import { lastStakesOf, takeSeat } from './seating.js';
import type { TableTransaction } from './table-transaction.js';
import { termsFor } from './terms.js';

export interface Wager {
  /** A stake for each hand, as typed. */
  stakes: readonly string[];
  luckyWord?: string;
}

/** The one-tap bets, each a multiple of the last round's. */
const REPEATS = { 'same-bet': 1, half: 0.5, twice: 2 } as const;
export type Repeat = keyof typeof REPEATS;

/** What a member has to bet with. Refuses one who may not play, or can't afford the minimum. */
export function purseOf(ledger: Ledger, caller: Caller, { minimum, maximum }: Terms): Purse {
  checkMayPlay(ledger, caller);
  const { balance } = ledger.walletOf(caller.player);
  if (balance >= minimum) return { balance, minimum, maximum };
  const remedy = { refusal: remedyFor(ledger, caller.player) };
  throw new Refusal('broke', { remedy, balance: { chips: balance }, minimum: { chips: minimum } });
}

/** Sets the member's bet, in place of any that they had. During a round it waits, undebited, for the next. */
export function setBet(
  tx: TableTransaction,
  caller: Caller,
  luckyWord: string | undefined,
  choose: (purse: Purse) => Tenths[],
): void {
  const { table, ledger } = tx;
  changeBets(tx, () => {
    const seat = takeSeat(tx, caller);
    const word = luckyWord ?? seat.bet?.luckyWord ?? '';
    withdrawBet(tx, seat);
    const stakes = choose(purseOf(ledger, caller, table.round ? termsFor(table.choice, ledger.settings) : table.terms));
    const wallet = ledger.walletOf(caller.player);
    ledger.recognise(wallet, caller.name);
    seat.bet = { stakes, luckyWord: word, wallet: wallet.id, ready: false };
    seat.balance = wallet.balance;
    if (!table.round) tx.stake(wallet.id, sum(stakes));
  });
  table.notices = table.notices.filter(({ player }) => player !== caller.player);
  setDecisionClocks(tx);
}

export const asTyped =
  (ledger: Ledger, caller: Caller, stakes: readonly string[]) =>
  (purse: Purse): Tenths[] =>
    readStakes(stakes, purse, dialectOf(ledger.settings, caller));

/** The bet form. Somebody who has played here knows what comes next, and needn't press Deal as well. */
export function bet(tx: TableTransaction, caller: Caller, { stakes, luckyWord }: Wager): void {
  if (stakes.length === 0) {
    takeBackWaitingBet(tx, caller.player);
    return;
  }
  // The salt is hashed as UTF-8, which has no form for half of a surrogate pair.
  const word = luckyWord && Buffer.from(luckyWord.trim()).toString();
  setBet(tx, caller, word, asTyped(tx.ledger, caller, stakes));
  if (lastStakesOf(tx.table, caller.player).length > 0) getReady(tx, caller);
}

/** An empty form does this, where Leave would give up the player's hands along with the bet. */
function takeBackWaitingBet(tx: TableTransaction, player: string): void {
  const seat = tx.seatOf(player);
  if (!tx.table.round || !seat?.bet) throw new Refusal('empty-bet');
  withdrawBet(tx, seat);
  if (!seat.dealt) tx.unseat(seat);
  setDecisionClocks(tx);
}

export function join(tx: TableTransaction, caller: Caller): void {
  const placed = tx.seatOf(caller.player)?.bet;
  if (placed) {
    throw new Refusal(tx.table.round ? 'bet-is-waiting' : 'bet-is-placed', { stake: { chips: sum(placed.stakes) } });
  }
  setBet(tx, caller, '', ({ minimum }) => [minimum]);
}

/** The stakes of a one-tap bet. A halved or doubled stake is kept within the table's limits. */
function repeated(last: Tenths[], how: Repeat, { balance, minimum, maximum }: Purse): Tenths[] {
  const withinLimits = (stake: Tenths): Tenths => Math.min(Math.max(stake, minimum), maximum);
  const stakes = last.map((stake) => withinLimits(Math.floor((stake * REPEATS[how]) / 10) * 10));
  if (how === 'same-bet' && last.some((stake) => stake !== withinLimits(stake))) {
    throw new Refusal('same-bet-outside-limits', { minimum: { chips: minimum }, maximum: { chips: maximum } });
  }
  if (sum(stakes) <= balance) return stakes;
  throw new Refusal('cannot-afford-same-bet', { cost: { chips: sum(stakes) }, balance: { chips: balance } });
}

/** Bets and gets ready in one tap. Same bet leaves a bet that the player has chosen since as it is. */
export function repeatBet(tx: TableTransaction, caller: Caller, how: Repeat): void {
  const last = lastStakesOf(tx.table, caller.player);
  if (how !== 'same-bet' || !tx.seatOf(caller.player)?.bet) {
    if (last.length === 0) throw new Refusal('no-earlier-bet');
    setBet(tx, caller, undefined, (purse) => repeated(last, how, purse));
  }
  getReady(tx, caller);
}

export function getReady(tx: TableTransaction, caller: Caller): void {
  const seat = tx.seatOf(caller.player);
  if (!seat?.bet) throw new Refusal('bet-first');
  checkMayPlay(tx.ledger, caller);
  if (seat.bet.ready && tx.table.round) throw new Refusal('bet-is-waiting', { stake: { chips: sum(seat.bet.stakes) } });
  if (seat.bet.ready) throw new Refusal('already-ready');
  seat.bet.ready = true;
  dealIfReady(tx);
}
