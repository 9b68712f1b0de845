import type { Member } from '../../store/schemas/table.js';
import type { Ledger } from '../ledger/ledger.js';
import { pointsForChallenge } from './weights.js';

type Earner = Pick<Member, 'player' | 'name'>;

/** Stores a member's points, and ranks them unless they have left the server. */
function savePoints({ transaction, keys }: Ledger, { player, name }: Earner, points: number, left?: true): void {
  transaction.set(keys.cell('points', player), { name, points, left });
  transaction.rank(keys.key('byPoints'), player, left ? undefined : points);
}

/** Adds to a member's points of this season. */
export async function award(ledger: Ledger, member: Earner, points: number): Promise<void> {
  if (points === 0) return;
  const { transaction, keys } = ledger;
  const cell = keys.cell('points', member.player);
  await transaction.load([cell]);
  transaction.watch(cell);
  savePoints(ledger, member, (transaction.peekIfSound(cell)?.points ?? 0) + points);
}

/** To be called once, in the commit that finishes a member's challenge. Answers with the points that it earned. */
export async function awardChallenge(ledger: Ledger, member: Earner, bestMoves: number): Promise<number> {
  const points = pointsForChallenge(bestMoves);
  await award(ledger, member, points);
  return points;
}

/** Notes a member's name or, without one, that they have left the server. Their points must be loaded. */
export function noteMembership(ledger: Ledger, player: string, name: string | undefined): void {
  const cell = ledger.keys.cell('points', player);
  const held = ledger.transaction.peekIfSound(cell);
  if (!held || (name === undefined ? held.left : !held.left && held.name === name)) return;
  ledger.transaction.watch(cell);
  savePoints(ledger, { player, name: name ?? held.name }, held.points, name === undefined || undefined);
}

/** Answers whether the member had any. */
export async function erasePoints({ transaction, keys }: Ledger, player: string): Promise<boolean> {
  const cell = keys.cell('points', player);
  await transaction.load([cell]);
  transaction.set(cell, undefined);
  transaction.rank(keys.key('byPoints'), player, undefined);
  return transaction.text(cell) !== null;
}

export function clearPoints({ transaction, keys }: Ledger): void {
  transaction.drop([keys.key('points'), keys.key('byPoints')]);
}
