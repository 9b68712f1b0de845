import { MAX_SEATS } from '../../engine/rules.js';
import type { Member, Table, TableSeat } from '../../store/schemas/table.js';
import { Refusal } from '../refusal.js';
import { changeBets, withdrawBet } from './bets.js';
import { isWaitedFor } from './deadlines.js';
import { dealIfReady, playOn } from './dealing.js';
import { setDecisionClocks } from './pace.js';
import { mayGiveWay } from './presence.js';
import type { TableTransaction } from './table-transaction.js';

/** The stakes that a member last played at the table, seated or not. */
export const lastStakesOf = ({ seats, unseated }: Table, player: string): number[] =>
  [...seats, ...unseated].find((each) => each.player === player)?.lastStakes ?? [];

/** A seat without a bet gives way to a newcomer: first that of whoever has been away the longest. */
function makeRoom(tx: TableTransaction): void {
  const absence = (seat: TableSeat): number => seat.missed + (isWaitedFor(seat) ? 0 : 1);
  const idle = tx.table.seats.filter((each) => mayGiveWay(each, tx.table, tx.now));
  const seat = idle.sort((a, b) => absence(a) - absence(b)).at(-1);
  if (!seat) throw new Refusal('table-full', { seats: MAX_SEATS });
  tx.unseat(seat, 'gave-way');
}

export function checkMayPlayAt({ owner }: Table, player: string): void {
  if (owner && owner !== player) throw new Refusal('table-solo');
}

export function takeSeat(tx: TableTransaction, { player, name, username }: Member): TableSeat {
  const { table } = tx;
  checkMayPlayAt(table, player);
  const seat = tx.seatOf(player);
  if (seat?.leaving && seat.dealt) seat.dealt.autoStand = false;
  if (seat) return Object.assign(seat, { name, username, leaving: false });

  const earlier = table.unseated.find((each) => each.player === player);
  table.unseated = table.unseated.filter((each) => each !== earlier);
  if (table.seats.length >= MAX_SEATS) makeRoom(tx);
  const { lastStakes = [], net = 0, lastResult } = earlier ?? {};
  const beginner = tx.ledger.walletOf(player).stats.rounds === 0 && lastStakes.length === 0;
  const regular = { player, name, username, lastStakes, net, lastResult, beginner };
  const fresh = { bet: null, dealt: null, missed: 0, late: false, timedOut: false, leaving: false, ...regular };
  table.seats.push(fresh);
  return fresh;
}

export function leave(tx: TableTransaction, player: string): void {
  const seat = tx.seatOf(player);
  if (!seat) throw new Refusal('no-seat');
  if (seat.leaving) throw new Refusal('already-left');
  changeBets(tx, () => {
    withdrawBet(tx, seat);
    if (!seat.dealt) tx.unseat(seat);
  });
  if (seat.dealt) {
    seat.leaving = true;
    seat.dealt.autoStand = true;
    playOn(tx);
  } else {
    setDecisionClocks(tx);
    dealIfReady(tx);
  }
}

/** Takes a member's seat and name off a table at which they have no hand. Their last cards stay, as nobody's. */
export function forgetAtTable(tx: TableTransaction, player: string): void {
  const { table } = tx;
  const seat = tx.seatOf(player);
  if (seat?.dealt) return;
  const isOther = (each: { player: string }): boolean => each.player !== player;
  table.notices = table.notices.filter(isOther);
  if (table.previous) table.previous.players = table.previous.players.filter(isOther);
  if (table.results) {
    table.results.players = table.results.players.filter(isOther);
    for (const [index, played] of table.results.round.seats.entries()) {
      if (!isOther(played)) played.player = `forgotten${index}`;
    }
  }
  if (seat) leave(tx, player);
  table.unseated = table.unseated.filter(isOther);
  if (table.owner === player) table.owner = undefined;
}
