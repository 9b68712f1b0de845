import { sum } from '../../engine/chips.js';
import { SWITCH_NAMES } from '../../engine/rules.js';
import type { Notice, Table, TableSeat, Terms } from '../../store/schemas/table.js';
import { sameWallet } from '../ledger/wallet-id.js';
import { hasBets, needsBettingClock, startBettingClock } from './pace.js';
import type { TableTransaction } from './table-transaction.js';
import { termsFor } from './terms.js';

/** Takes back a bet that wasn't dealt. During a round it was only waiting, and its chips never left the wallet. */
export function withdrawBet(tx: TableTransaction, seat: TableSeat): void {
  const { bet } = seat;
  seat.bet = null;
  if (bet && !tx.table.round) tx.settle(bet.wallet, sum(bet.stakes), sum(bet.stakes));
}

export function cancelBet(tx: TableTransaction, seat: TableSeat, why: Notice['why']): void {
  if (!seat.bet) return;
  withdrawBet(tx, seat);
  tx.notify(seat, why);
}

/** Makes a change to the bets or the seats, and switches clocks if that starts or ends somebody's wait. */
export function changeBets(tx: TableTransaction, change: () => void): void {
  const { table } = tx;
  const hadBets = hasBets(table);
  change();
  if (table.round) return;
  const betsChangeIdleClock = !table.dealsOnTime && hadBets !== hasBets(table);
  if (betsChangeIdleClock || table.dealsOnTime !== needsBettingClock(table)) startBettingClock(tx);
}

const playAlike = (a: Terms, b: Terms): boolean => SWITCH_NAMES.every((name) => a.rules[name] === b.rules[name]);

const lookAlike = (a: Terms, b: Terms): boolean =>
  a.preset === b.preset && a.minimum === b.minimum && a.maximum === b.maximum && playAlike(a, b);

/** Gives the table the terms that the server's settings and the opener's choice now come to. */
export function renewTerms({ table, ledger }: TableTransaction): void {
  const terms = termsFor(table.choice, ledger.settings);
  table.newTerms ||= !lookAlike(terms, table.terms);
  if (table.shoe && !playAlike(terms, table.terms)) table.shoe = undefined;
  table.terms = terms;
}

/** Brings the table into line with what moderators have done since it was last looked at. */
export function followSettings(tx: TableTransaction): void {
  const { table, ledger } = tx;
  const { settings } = ledger;
  table.display = settings.display;
  table.hints = settings.hints;
  table.reveal = settings.reveal;
  table.language = settings.language ?? undefined;
  changeBets(tx, () => {
    for (const seat of table.seats) {
      if (seat.bet && !ledger.isInUse(seat.bet.wallet)) cancelBet(tx, seat, 'reset');
    }
  });
  if (!table.round && !hasBets(table)) renewTerms(tx);
}

/** The members whose balance the table may show. */
export const shownAt = ({ seats, results, unseated }: Table): string[] =>
  [...seats, ...(results?.players ?? []), ...unseated.filter(({ lost }) => lost)].map(({ player }) => player);

/** Replaces the balances that have changed away from this table. */
export function showBalances({ table, ledger, stakes }: TableTransaction): void {
  const show = (shown: Pick<TableSeat, 'balance'>, player: string, withStake = false): void => {
    if (ledger.transaction.isDamaged(ledger.keys.wallet(ledger.season, player))) return;
    const { id, balance } = ledger.walletOf(player);
    const stake = withStake ? stakes.find(({ wallet }) => sameWallet(wallet, id)) : undefined;
    shown.balance = balance + (stake?.amount ?? 0);
  };
  for (const seat of table.seats) show(seat, seat.player);
  for (const { player, lost } of table.unseated) if (lost) show(lost, player);
  // A result's balance is shown once its player has left, and so has their next bet back.
  for (const result of table.results?.players ?? []) show(result, result.player, true);
}

/** Takes the chips for the bets that waited during a round, where that is still possible. */
export function placeWaitingBets(tx: TableTransaction): void {
  const { table, ledger } = tx;
  const { minimum, maximum } = table.terms;
  for (const seat of table.seats) {
    if (!seat.bet) continue;
    const { stakes, wallet } = seat.bet;
    const withinLimits = stakes.every((stake) => stake >= minimum && stake <= maximum);
    if (withinLimits && ledger.wallet(wallet).balance >= sum(stakes)) {
      seat.bet.waited = true;
      tx.stake(wallet, sum(stakes));
    } else {
      seat.bet = null;
      tx.notify(seat, withinLimits ? 'too-few-chips' : 'outside-limits');
    }
  }
}
