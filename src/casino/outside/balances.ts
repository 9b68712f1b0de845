import { hash } from 'node:crypto';
import type { Tenths } from '../../engine/chips.js';
import { DAY } from '../../runtime/clock.js';
import type { Keys } from '../../store/keys.js';
import type { Outcome } from '../../store/schemas/api.js';
import type { ImportBatches } from '../ledger/import-batches.js';
import { type Ledger, memberCells } from '../ledger/ledger.js';
import { scoreOf } from '../ledger/stats.js';
import { BALANCE_CAP } from '../settings.js';
import type { Reads, Transactions } from '../transactions.js';
import { type Access, tokensOf } from './tokens.js';
import { logWrite, NO_USE, WRITES_QUEUE, writeLogCells } from './write-log.js';

/** Each write can leave a wallet or an answer behind, so this bounds how fast one server can fill Redis. */
export const WRITES_A_DAY = 50_000;
export const MAX_REASON = 200;

/** Lists are read in small batches, because a press may wait in Redis behind one batch of every list in progress. */
const BATCH = 100;

export interface Change {
  player: string;
  /** `add` takes chips if the amount is negative. */
  how: 'add' | 'set';
  amount: Tenths;
  reason?: string;
}

/** Why a write was not even tried. None of these uses up its key. */
export type Obstacle = 'revoked' | 'key-reused' | 'day-full';

export interface Standing {
  player: string;
  balance: Tenths;
  /** From 1, as on the leaderboard, where equal scores share a rank. */
  rank: number | undefined;
}

/** Like a moderator's grant, it is between the house and the wallet in use, so a ban or a break makes no difference. */
async function apply(ledger: Ledger, { player, how, amount, reason }: Change, token: string | null): Promise<Outcome> {
  await ledger.load([player]);
  const wallet = ledger.walletOf(player);
  const before = wallet.balance;
  const after = how === 'set' ? amount : before + amount;
  if (after < 0) return { balance: before, refused: 'overdrawn' };
  if (after > Math.max(before, BALANCE_CAP)) return { balance: before, refused: 'past-cap' };
  if (how === 'add' && amount === 0) return { balance: before };
  ledger.grant(wallet, after - before);
  const action = how === 'set' ? 'set' : amount > 0 ? 'give' : 'take';
  logWrite(ledger, { token, action, member: { player, name: wallet.name, before, after }, reason });
  return { balance: after };
}

/** Answers false if the day has had all its writes. */
function countWrite({ transaction, keys, now }: Ledger): boolean {
  const use = transaction.get(keys.cell('apiUse')) ?? NO_USE;
  const day = Math.floor(now / DAY);
  const writes = (use.day === day ? use.writes : 0) + 1;
  if (writes <= WRITES_A_DAY) transaction.set(keys.cell('apiUse'), { ...use, day, writes });
  return writes <= WRITES_A_DAY;
}

const readsFor =
  (player: string): Reads =>
  (keys, season) => [...memberCells(keys, season, player), ...writeLogCells(keys)];

const digestOf = (...parts: unknown[]): string => hash('sha256', JSON.stringify(parts), 'base64url');

/** Balances as other bots and the host's scripts read and change them. */
export class OutsideBalances {
  constructor(
    private readonly transactions: Transactions,
    private readonly batches: ImportBatches,
  ) {}

  /**
   * With a key, the outcome is stored in the write's own commit, and a retry is given that. A refusal is stored too,
   * or a try that was held up on its way could take the chips for a purchase that the shop has turned down.
   */
  write(access: Access, change: Change, key?: string): Promise<Outcome | Obstacle> {
    const { server, name } = access;
    const { player, how, amount, reason } = change;
    // By the token's name: two tools may use the same keys, and one whose token is replaced keeps its own.
    const answerIn = (keys: Keys) => (key ? [keys.cell('apiAnswer', digestOf(name.toLowerCase(), key))] : []);
    const request = digestOf(key, player, how, amount, reason);
    const reads: Reads = (keys, season) => [...readsFor(player)(keys, season), keys.cell('tokens'), ...answerIn(keys)];

    return this.transactions.run({ server, queue: WRITES_QUEUE, reads }, async (ledger) => {
      const { transaction, keys } = ledger;
      // The commit depends on the tokens, so no write lands after a revocation.
      if (!(await tokensOf(ledger)).some((token) => token.hash === access.hash)) return 'revoked';
      const [cell] = answerIn(keys);
      const earlier = cell && transaction.get(cell);
      if (earlier) return earlier.request === request ? earlier.outcome : 'key-reused';
      if (!countWrite(ledger)) return 'day-full';
      const outcome = await apply(ledger, change, name);
      if (cell) transaction.set(cell, { request, outcome });
      else if (outcome.refused) transaction.rollBack();
      return outcome;
    });
  }

  writeAsHost(server: string, change: Change): Promise<Outcome> {
    const operation = { server, queue: WRITES_QUEUE, reads: readsFor(change.player) };
    return this.transactions.run(operation, (ledger) => apply(ledger, change, null));
  }

  /** A member without a wallet has what they would start with, and no rank. Nothing is stored. */
  async look(server: string, player: string): Promise<Standing> {
    const ledger = await this.transactions.read(server, (keys, season) => memberCells(keys, season, player));
    await ledger.load([player]);
    const wallet = ledger.walletOf(player);
    const score = ledger.isUnopened(wallet) ? undefined : scoreOf(wallet, 'balance');
    return { player, balance: wallet.balance, rank: score === undefined ? score : await rankOf(ledger, score) };
  }

  /** How many members have a rank. */
  async count(server: string): Promise<number> {
    await this.batches.finish(server);
    const { keys, season } = await this.transactions.read(server);
    return (await this.transactions.store.standings(keys.standings(season, 'balance'), 0, 1)).size;
  }

  /** A stretch of the leaderboard, counted from 0. The wallets are read in batches, between which presses go on. */
  async list(server: string, from: number, count: number): Promise<Standing[]> {
    if (count === 0) return [];
    const ledger = await this.transactions.read(server);
    const { transaction, keys, season } = ledger;
    const { players } = await transaction.store.standings(keys.standings(season, 'balance'), from, count);
    const rows: Standing[] = [];
    let [rank, lastScore] = [0, -1];
    for (let start = 0; start < players.length; start += BATCH) {
      const cells = players.slice(start, start + BATCH).map((player) => keys.wallet(season, player));
      await transaction.load(cells);
      for (const wallet of cells.flatMap((cell) => transaction.peekIfSound(cell) ?? [])) {
        const score = wallet.balance + wallet.atStake;
        if (score !== lastScore) rank = rows.length > 0 ? from + rows.length + 1 : await rankOf(ledger, score);
        lastScore = score;
        rows.push({ player: wallet.id.player, balance: wallet.balance, rank });
      }
    }
    return rows;
  }
}

const rankOf = async ({ transaction, keys, season }: Ledger, score: Tenths): Promise<number> =>
  (await transaction.store.countAbove(keys.standings(season, 'balance'), score)) + 1;
