import { setImmediate as nextTurn } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import type { RoundRecord } from '../../engine/record.js';
import { BadRecord, readRecord } from '../../records/replay.js';
import { filedRound, reviewable, roundsOf } from '../../store/coach.js';
import { Unreadable } from '../../store/errors.js';
import { LIFETIMES } from '../../store/keys.js';
import { mainFields, tournamentCell, tournamentsAmong } from '../../store/tournaments.js';
import type { Ledger } from '../ledger/ledger.js';
import { Refusal } from '../refusal.js';
import type { Transactions } from '../transactions.js';
import { MOST_ROUNDS } from './filing.js';

export interface FiledRound {
  number: number;
  record: RoundRecord;
  /** Its moves say what the clock did and what players could afford. */
  marked: boolean;
}

const hasSeat = ({ record }: FiledRound, player: string): boolean =>
  record.seats.some((seat) => seat.player === player);

/** Rounds of format 1 are on no player's list, so this many of the server's are searched for them. */
const MOST_SEARCHED = 1000;
const SEARCH_STEP = 100;

/** A round that has been loaded. */
function roundIn({ transaction, keys, now }: Ledger, number: number): FiledRound | 'missing' | 'damaged' {
  try {
    const filed = transaction.peek(filedRound(keys, number));
    if (!filed || now - filed.at >= LIFETIMES.record) return 'missing';
    return { number, record: readRecord(filed.record), marked: filed.marked };
  } catch (error) {
    if (error instanceof Unreadable || error instanceof BadRecord) return 'damaged';
    throw error;
  }
}

/** Those that can be read. A tournament's record is large, so presses get their turn between records. */
async function roundsIn(ledger: Ledger, numbers: readonly number[]): Promise<FiledRound[]> {
  await ledger.transaction.load(numbers.map((number) => filedRound(ledger.keys, number)));
  const rounds: FiledRound[] = [];
  for (const number of numbers) {
    const round = roundIn(ledger, number);
    if (typeof round === 'string') continue;
    rounds.push(round);
    await nextTurn();
  }
  return rounds;
}

/** A tournament that was lost, to a restore or to damage, never opened its rounds to review. */
async function isStillPlayed({ transaction, keys }: Ledger, number: number): Promise<boolean> {
  const channels = tournamentsAmong(await mainFields(transaction.store, keys));
  const cells = channels.map((channel) => tournamentCell(keys, channel));
  await transaction.load(cells);
  return cells
    .flatMap((cell) => transaction.peekIfSound(cell) ?? [])
    .some(({ firstNumber, round }) => number >= firstNumber && number < firstNumber + round);
}

/** Finds the finished rounds that a player may review. */
export class Archive {
  /** No round of format 1 is ever added, so a search need not be made twice. */
  readonly #searches = new LRUCache<string, number[]>({ max: 2000 });

  constructor(private readonly transactions: Transactions) {}

  async one(server: string, player: string, number: number): Promise<FiledRound> {
    const ledger = await this.transactions.read(server, (keys) => [filedRound(keys, number), reviewable(keys, number)]);
    const filed = roundIn(ledger, number);
    const round = String(number);
    if (filed === 'missing') throw new Refusal('review-no-record', { round });
    if (filed === 'damaged') throw new Refusal('bad-record', { round });
    if (!hasSeat(filed, player)) throw new Refusal('review-not-yours', { round });
    const isHeldBack = filed.record.deal === 'shared' && !ledger.transaction.peek(reviewable(ledger.keys, number));
    if (isHeldBack && (await isStillPlayed(ledger, number))) throw new Refusal('review-tournament-running', { round });
    return filed;
  }

  /** Newest first. */
  async latest(server: string, player: string): Promise<FiledRound[]> {
    const ledger = await this.transactions.read(server, (keys) => [keys.lastRound(player)]);
    const { transaction, keys } = ledger;
    const { players: entries } = await this.transactions.store.standings(roundsOf(keys, player), 0, MOST_ROUNDS);
    const listed = entries.flatMap((entry) => entry.split(',').map(Number)).sort((a, b) => b - a);
    const theirs = async (numbers: number[]): Promise<FiledRound[]> =>
      (await roundsIn(ledger, numbers.slice(0, MOST_ROUNDS))).filter((round) => hasSeat(round, player));

    const from = Math.min(...listed, transaction.peek(keys.lastRound(player)) ?? Number.POSITIVE_INFINITY);
    if (listed.length >= MOST_ROUNDS || !Number.isFinite(from)) return theirs(listed);
    return theirs([...new Set([...listed, ...(await this.#search(ledger, player, from))])]);
  }

  /** The player's rounds of format 1, from this number down. */
  async #search(ledger: Ledger, player: string, from: number): Promise<number[]> {
    const key = `${ledger.keys.server}/${player}/${from}`;
    const known = this.#searches.get(key);
    if (known) return known;
    const found: number[] = [];
    for (let top = from; top > from - MOST_SEARCHED && found.length < MOST_ROUNDS; top -= SEARCH_STEP) {
      const numbers = Array.from({ length: Math.min(top, SEARCH_STEP) }, (_, back) => top - back);
      const rounds = await roundsIn(ledger, numbers);
      if (rounds.length === 0) break;
      found.push(...rounds.filter((round) => !round.marked && hasSeat(round, player)).map(({ number }) => number));
    }
    this.#searches.set(key, found);
    return found;
  }
}
