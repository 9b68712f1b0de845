import { LRUCache } from 'lru-cache';
import { HOUR, MINUTE } from '../../runtime/clock.js';
import type { Member } from '../../store/schemas/table.js';
import { noteMembership } from '../points/points.js';
import type { Transactions } from '../transactions.js';
import { type Board, boardKey, seasonBoardOf } from './boards.js';

/** Discord answers about this many members in one request. */
export const LOOK_UP_SIZE = 100;
/** How much of the standings one look at the leaderboard checks, beside its own page. */
const CHECKED_AT_A_LOOK = 1000;
const NAME_KEPT = MINUTE;
const STANDINGS_CHECKED_EVERY = HOUR;

/** Asks Discord which of these users are members, and no bots. Undefined if it gave no answer. */
export type LookUp = (players: readonly string[]) => Promise<Member[] | undefined>;

/** How far down a server's standings the check has come. */
interface Walk {
  /** The log's length when it began. Whatever brings in strangers, such as an import, is logged. */
  entries: number;
  beganAt: number;
  next: number;
}

/** Finds out who is still in a server, and under what name. Discord tells of neither unless it is asked. */
export class RollCall {
  readonly #seen = new LRUCache<string, { member: Member; at: number }>({ max: 5000 });
  readonly #walks = new LRUCache<string, Walk>({ max: 5000 });

  constructor(private readonly transactions: Transactions) {}

  usernameOf(server: string, player: string): string {
    return this.#seen.get(`${server}/${player}`)?.member.username ?? '';
  }

  isRecent(server: string, player: string): boolean {
    const at = this.#seen.get(`${server}/${player}`)?.at ?? -Infinity;
    return this.transactions.clock.now() - at < NAME_KEPT;
  }

  /** Asks about these players, and stores the answers. Gives how many have left, or undefined if an answer is missing. */
  async call(server: string, players: readonly string[], lookUp: LookUp): Promise<number | undefined> {
    const batches = Array.from({ length: Math.ceil(players.length / LOOK_UP_SIZE) }, (_, index) =>
      players.slice(index * LOOK_UP_SIZE, (index + 1) * LOOK_UP_SIZE),
    );
    const answers = await Promise.all(batches.map(async (asked) => ({ asked, present: await lookUp(asked) })));
    let absent = 0;
    for (const { asked, present } of answers) {
      if (!present) continue;
      await this.record(server, asked, present);
      absent += asked.length - present.length;
    }
    return answers.every(({ present }) => present) ? absent : undefined;
  }

  /** Stores the names of those present, and takes the rank of the others who were asked about. */
  record(server: string, asked: readonly string[], present: readonly Member[]): Promise<void> {
    const at = this.transactions.clock.now();
    for (const member of present) this.#seen.set(`${server}/${member.player}`, { member, at });
    const names = new Map(present.map(({ player, name }) => [player, name]));
    return this.transactions.run({ server, queue: 'leaderboard' }, async (ledger) => {
      const { transaction, keys, season } = ledger;
      await Promise.all([ledger.load(asked), transaction.load(asked.map((player) => keys.cell('points', player)))]);
      for (const player of asked) {
        noteMembership(ledger, player, names.get(player));
        const [stored, name] = [transaction.peekIfSound(keys.wallet(season, player)), names.get(player)];
        if (!stored || (name === undefined ? stored.left : !stored.left && stored.name === name)) continue;
        const wallet = ledger.walletOf(player);
        if (name === undefined) wallet.left = true;
        else ledger.recognise(wallet, name);
        ledger.save(wallet);
      }
    });
  }

  /** Checks the next stretch of the standings, from the top down, so that nobody is ranked behind those who have left. */
  async walkOn(server: string, lookUp: LookUp, by: Board | undefined): Promise<void> {
    const ledger = await this.transactions.read(server, (keys) => [keys.entryCount()]);
    const { transaction, keys, settings, now } = ledger;
    // Everyone ranked by winnings is ranked by balance too, so checking the balances covers both leaderboards.
    const board = (by ?? seasonBoardOf(settings)) === 'points' ? 'points' : 'balance';
    const name = `${server}/${board}`;
    const entries = transaction.peekIfSound(keys.entryCount()) ?? 0;
    const last = this.#walks.get(name);
    const goesOn = last?.entries === entries && now - last.beganAt < STANDINGS_CHECKED_EVERY;
    const walk = goesOn ? last : { entries, beganAt: now, next: 0 };
    if (walk.next === Infinity) return;
    const key = boardKey(ledger, board);
    const { size, players } = await transaction.store.standings(key, walk.next, CHECKED_AT_A_LOOK);
    const unknown = players.filter((player) => !this.isRecent(server, player));
    const absent = await this.call(server, unknown, lookUp);
    if (absent === undefined) return;
    const reached = walk.next + players.length;
    this.#walks.set(name, { ...walk, next: reached >= size ? Infinity : reached - absent });
  }
}
