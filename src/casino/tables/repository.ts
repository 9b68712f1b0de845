import { EventEmitter } from 'node:events';
import { LRUCache } from 'lru-cache';
import { upTo } from '../../runtime/cache-size.js';
import { Unreadable } from '../../store/errors.js';
import { type Cell, Keys } from '../../store/keys.js';
import type { WalletId } from '../../store/schemas/common.js';
import type { Post } from '../../store/schemas/post.js';
import type { Table } from '../../store/schemas/table.js';
import { badgeCells } from '../badges/badges.js';
import { type Ledger, memberCells, walletCells } from '../ledger/ledger.js';
import { sameWallet } from '../ledger/wallet-id.js';
import { noPost } from '../posts/post.js';
import type { Place, Request } from '../request.js';
import type { Reads, Transactions } from '../transactions.js';
import { followSettings, showBalances, shownAt } from './bets.js';
import {
  type Contents,
  readContents,
  refundAndClose,
  resetDeadline,
  type Salvaged,
  salvage,
  walletsAt,
} from './damage.js';
import { type Shuffler, type TableChange, TableTransaction } from './table-transaction.js';
import { tournamentCells } from './tournament.js';
import { type TableView, viewTable } from './view.js';

interface Events {
  /** After every transaction, even one that changed nothing. `requested` if a member's request made it. */
  committed: [place: Place, change: TableChange, requested: boolean];
  setAside: [place: Place, cause: string];
  /** Damage was put right, and the table plays on. */
  mended: [place: Place, how: string];
}

interface TableOperation {
  place: Place;
  id?: string;
  caller?: string;
  more?: Reads;
  /** Loads what is only known to be needed once the table has been read. */
  loadMore?(ledger: Ledger): Promise<void>;
  /** Loads the wallet of everyone whom the table shows, and not only of those who have chips on it. */
  everyWallet?: boolean;
}

type Decide<T> = (tx: TableTransaction) => T;

/** The public view, and where the table's message is. That holds tokens, and is for message sync alone. */
export interface PostedTable {
  view: TableView;
  post: Post;
}

export type Committed<T> = TableChange & { result: T };

const tableCells = (keys: Keys, channel: string): Cell<unknown>[] => [
  keys.table(channel),
  keys.version(channel),
  keys.stakes(channel),
  keys.post(channel),
];

/** Damage may be mended by another process first, or only seem so to reads that straddled its commit. */
const TRIES_AFTER_DAMAGE = 2;

/** Loads and saves tables. */
export class TableRepository extends EventEmitter<Events> {
  /** The wallets last seen at each table, which are then asked for with the table itself rather than after it. */
  readonly #seated = new LRUCache<string, WalletId[]>(upTo(20_000));

  constructor(
    readonly transactions: Transactions,
    private readonly shuffler: Shuffler,
  ) {
    super();
  }

  read(place: Place): Promise<PostedTable | undefined> {
    const { server, channel } = place;
    return this.#despiteDamage(place, async () => {
      const ledger = await this.transactions.read(server, (keys) => tableCells(keys, channel));
      const { transaction, keys } = ledger;
      const { table } = readContents(ledger, channel);
      if (!table) return undefined;
      const post = transaction.peek(keys.post(channel)) ?? noPost();
      this.#noteSeated(channel, table);
      return { view: viewTable(place, table, transaction.text(keys.version(channel)) ?? '', post), post };
    });
  }

  /** An equal list is kept, since a new one would only be more for the garbage collector to move. */
  #noteSeated(channel: string, table: Table | undefined): void {
    const [known, wallets] = [this.#seated.get(channel) ?? [], walletsAt(table)];
    const isSame = known.length === wallets.length && known.every((id, at) => sameWallet(id, wallets[at] as WalletId));
    if (!isSame) this.#seated.set(channel, wallets);
  }

  /** Changes whenever the table does. */
  async version({ server, channel }: Place): Promise<string> {
    return (await this.transactions.store.readOne(new Keys(server).version(channel))) ?? '';
  }

  /** Applies a member's request to the channel's table, once. `more` names any other cells that `decide` uses. */
  answer<T>(
    request: Request,
    decide: Decide<T>,
    more?: Reads,
    loadMore?: TableOperation['loadMore'],
  ): Promise<Committed<T>> {
    const { server, channel, id, caller } = request;
    return this.#change({ place: { server, channel }, id, caller: caller.player, more, loadMore }, decide);
  }

  /** Makes a change that nobody asked for, and that is safe to repeat. */
  change<T>({ server, channel }: Place, decide: Decide<T>, more?: Reads): Promise<Committed<T>> {
    return this.#change({ place: { server, channel }, more }, decide);
  }

  /** Like `change`, and brings the balances that the table shows up to date. */
  async catchUp({ server, channel }: Place, decide: Decide<void>): Promise<void> {
    await this.#change({ place: { server, channel }, everyWallet: true }, (tx) => {
      if (tx.isOpen) showBalances(tx);
      decide(tx);
    });
  }

  #change<T>(operation: TableOperation, decide: Decide<T>): Promise<Committed<T>> {
    return this.#despiteDamage(operation.place, () =>
      this.#transact(operation, readContents, (tx) => {
        if (tx.isOpen) followSettings(tx);
        return decide(tx);
      }),
    );
  }

  /** Load, decide, commit. */
  async #transact<C extends Contents, T>(
    operation: TableOperation,
    contentsOf: (ledger: Ledger, channel: string) => C | Promise<C>,
    decide: (tx: TableTransaction, contents: C) => T,
  ): Promise<Committed<T>> {
    const { place, id, caller, more } = operation;
    const { server, channel } = place;
    const { availability } = this.transactions;
    const reads: Reads = (keys, season) => {
      const seated = this.#seated.get(channel) ?? [];
      const isNewcomer = caller && !seated.some(({ player }) => player === caller);
      return [
        ...tableCells(keys, channel),
        keys.cell('endings', 'table', channel),
        keys.roundCount(),
        ...tournamentCells(keys, channel),
        ...seated.flatMap((wallet) => walletCells(keys, season, wallet)),
        ...(isNewcomer ? memberCells(keys, season, caller) : []),
        ...badgeCells(keys, seated, caller),
        ...(more?.(keys, season) ?? []),
      ];
    };

    const committed = await this.transactions.run({ server, id, queue: channel, reads }, async (ledger) => {
      const { transaction, keys } = ledger;
      transaction.watch(keys.version(channel));
      const contents = await contentsOf(ledger, channel);
      const { table, stakes } = contents;
      // This waits only if the table has changed hands since this process last saw it.
      const seated = walletsAt(table);
      await Promise.all([
        ledger.load([...seated, ...stakes.map(({ wallet }) => wallet), ...(caller ? [caller] : [])]),
        transaction.load(badgeCells(keys, seated, caller)),
      ]);
      await operation.loadMore?.(ledger);

      if (table && operation.everyWallet) await ledger.load(shownAt(table));
      if (table) availability.loaded(place, 'table', transaction.text(keys.version(channel)) ?? '', ledger.now);
      const tx = new TableTransaction(
        ledger,
        place,
        table,
        stakes,
        this.shuffler,
        availability.fairSince(place),
        availability.banEndedAt(),
      );
      const result = decide(tx, contents);

      this.#noteSeated(channel, tx.hasTable ? tx.table : undefined);
      return { result, ...tx.save() };
    });
    if (committed.view) availability.saved(place, 'table', committed.view.version);
    this.emit('committed', place, committed, id !== undefined);
    return committed;
  }

  async #despiteDamage<T>(place: Place, work: () => Promise<T>): Promise<T> {
    for (let tries = 0; ; tries++) {
      try {
        return await work();
      } catch (error) {
        if (!(error instanceof Unreadable) || tries === TRIES_AFTER_DAMAGE) throw error;
        await this.mend(place);
      }
    }
  }

  /** Puts right what is damaged in a channel, or else refunds and closes its table. Answers with what it found. */
  async mend({ server, channel }: Place): Promise<Pick<Salvaged, 'lost' | 'mended'>> {
    const place = { server, channel };
    const { result } = await this.#transact({ place }, salvage, (tx, { lost, mended }) => {
      if (lost) refundAndClose(tx, 'unreadable');
      else resetDeadline(tx);
      return { lost, mended };
    });
    for (const how of result.mended) this.emit('mended', place, how);
    if (result.lost) this.emit('setAside', place, result.lost);
    return result;
  }

  /** A backup has a table's stakes and message, but not the table. Answers whether there were stakes to refund. */
  async closeRestored(place: Place): Promise<boolean> {
    const { result } = await this.#transact({ place }, salvage, (tx) => {
      const hadStakes = !tx.hasTable && tx.stakes.length > 0;
      if (!tx.hasTable) refundAndClose(tx, 'restored');
      return hadStakes;
    });
    return result;
  }
}
