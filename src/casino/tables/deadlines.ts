import type { Table, TableSeat, Window } from '../../store/schemas/table.js';

export function windowsOf({ window, seats }: Table): Window[] {
  const windows = window ? [window] : [];
  for (const { dealt } of seats) if (dealt?.window) windows.push(dealt.window);
  return windows;
}

export const deadlineOf = (table: Table): number =>
  windowsOf(table).reduce((soonest, { until }) => Math.min(soonest, until), Infinity);

export const isWaitedFor = ({ late, timedOut }: TableSeat): boolean => !late && !timedOut;

/** A table without a clock, or with a hand that has no seat, could never finish its round. */
export const isPlayable = (table: Table): boolean =>
  windowsOf(table).length > 0 &&
  (table.round?.seats ?? []).every(({ player }) => table.seats.some((seat) => seat.player === player && seat.dealt));
