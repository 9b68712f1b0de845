import { sum, type Tenths } from '../../engine/chips.js';
import { MINUTE } from '../../runtime/clock.js';
import type { Choice } from '../../store/schemas/table.js';
import type { Purse } from '../amounts.js';
import type { Ledger } from '../ledger/ledger.js';
import { Refusal } from '../refusal.js';
import type { Caller, Request } from '../request.js';
import { allowsPlayIn } from '../settings.js';
import { renewTerms } from './bets.js';
import { asTyped, setBet } from './betting.js';
import { newTable } from './lifecycle.js';
import { startBettingClock } from './pace.js';
import { markPresent } from './presence.js';
import type { TableTransaction } from './table-transaction.js';
import { asksForOtherRules, termsFor } from './terms.js';
import { endIfAbandoned } from './timeouts.js';
import { hasTournament } from './tournament.js';

/** What a member asks of a table. */
export interface Wish {
  choice: Choice;
  /** A stake for each hand, as typed. Without any, a new table takes the minimum and an open one takes no bet. */
  stakes?: string[];
  /** To be bet at a new table in place of the minimum, if the limits and the balance allow. */
  lastStakes?: Tenths[];
  /** At an open table too, the member takes a seat with those stakes, unless they are playing already. */
  sits?: boolean;
  /** Nobody else may sit at a new table. */
  solo?: boolean;
}

export interface Opening extends Wish {
  /** The token with which the table's new message will be posted. Without one, the bot posts it by itself. */
  token?: string;
  /** A message that is known to be gone. */
  lost?: string;
}

export interface OpeningResult {
  /** The table is to get a new message. */
  moves: boolean;
  /** The caller asked for other rules than the table has, so their bet wasn't taken. */
  otherRules: boolean;
}

const MAX_PENDING_POSTS = 10;
const REPOSTS_A_MINUTE = 2;

export function checkChannel({ settings: { channels } }: Ledger, { channel, parent }: Request): void {
  if (!allowsPlayIn(channels, channel, parent)) {
    throw new Refusal('wrong-channel', { channels: { channels } });
  }
}

/** The part of a choice that counts. Where moderators choose the rules, none is kept for later. */
export function allowedChoice({ settings }: Ledger, choice: Choice): Choice {
  if (settings.playersChooseRules) return choice;
  if (asksForOtherRules(choice, termsFor({}, settings))) throw new Refusal('moderators-choose-rules');
  return {};
}

export function openingStakes(ledger: Ledger, caller: Caller, wish: Wish, purse: Purse): Tenths[] {
  if (wish.stakes) return asTyped(ledger, caller, wish.stakes)(purse);
  const { balance, minimum, maximum } = purse;
  const last = wish.lastStakes ?? [];
  const fits = last.length > 0 && sum(last) <= balance && last.every((stake) => stake >= minimum && stake <= maximum);
  return fits ? last : [minimum];
}

/** Opens a table, or hands one that everybody has left to the caller, with nothing of the last group's on it. */
function startAfresh(tx: TableTransaction, request: Request, choice: Choice, solo: boolean): void {
  checkChannel(tx.ledger, request);
  if (!tx.isOpen) {
    tx.replaceTable(newTable(tx, request.id, choice));
    tx.table.number = tx.ledger.roundNumbers.take(tx.ledger.transaction, 1);
  }
  const { table } = tx;
  const { player } = request.caller;
  const owner = solo || table.owner === player ? player : undefined;
  Object.assign(table, { choice, owner, locale: request.locale, results: null, notices: [], newTerms: true });
  table.previous = undefined;
  table.parent = request.hidden ? undefined : request.parent;
  table.threadless = request.threadless || undefined;
  renewTerms(tx);
  startBettingClock(tx);
}

/** Rationed, or an onlooker could keep the players from ever reaching the buttons. */
function takeRepost({ table, now }: TableTransaction): boolean {
  if (table.round) {
    const isFirst = table.repostedIn !== table.number;
    table.repostedIn = table.number;
    return isFirst;
  }
  const recent = table.repostedAt.filter((time) => now - time < MINUTE);
  if (recent.length >= REPOSTS_A_MINUTE) return false;
  table.repostedAt = [...recent, now];
  return true;
}

export function openOrRepost(tx: TableTransaction, request: Request, opening: Opening): OpeningResult {
  const { ledger } = tx;
  const { caller } = request;
  const { stakes, token, lost, solo = false } = opening;
  if (hasTournament(ledger, request.channel)) throw new Refusal('tournament-has-channel');
  const choice = allowedChoice(ledger, opening.choice);
  endIfAbandoned(tx);
  const wasOpen = tx.isOpen;
  const isFresh = !wasOpen || tx.table.seats.length === 0;
  if (isFresh) startAfresh(tx, request, choice, solo);
  markPresent(tx, caller.player);
  const sits = opening.sits && !tx.seatOf(caller.player)?.bet && !tx.seatOf(caller.player)?.dealt;
  const otherRules = asksForOtherRules(choice, tx.table.terms);
  if (!otherRules && (stakes || isFresh || sits)) {
    setBet(tx, caller, undefined, (purse) => openingStakes(ledger, caller, opening, purse));
  }

  const post = tx.editPost();
  const isMissing = post.message === lost || (post.message === null && post.pending.length === 0);
  const moves = !wasOpen || takeRepost(tx) || isMissing;
  if (moves && token) post.pending = [...post.pending, { token, at: tx.now }].slice(-MAX_PENDING_POSTS);
  return { moves, otherRules };
}
