import { LRUCache } from 'lru-cache';
import { upTo } from '../../runtime/cache-size.js';
import type { Transaction } from '../../store/transaction.js';

/** What a server's count of rounds will be, once the commits that are on their way have been applied. */
interface Expected {
  count: number;
}

/**
 * Numbers rounds across a server. Tables that end a round together all read the same count, and only one of them could
 * commit. So each counts on from the commit that was sent before its own. A wrong guess fails the commit's check.
 */
export class RoundNumbers {
  readonly #expected = new LRUCache<string, Expected>(upTo(20_000));
  readonly #reliedOn = new WeakMap<Transaction, Expected>();

  /** Gives the first of so many numbers. The count must have been loaded. */
  take(transaction: Transaction, howMany: number): number {
    const { keys } = transaction;
    const cell = keys.roundCount();
    const expected = this.#expected.get(keys.server) ?? { count: 0 };
    if (expected.count > (transaction.peek(cell) ?? 0)) transaction.assume(cell, expected.count);
    const taken = transaction.get(cell) ?? 0;
    expected.count = taken + howMany;
    transaction.set(cell, expected.count);
    this.#expected.set(keys.server, expected);
    this.#reliedOn.set(transaction, expected);
    return taken + 1;
  }

  /** For a transaction whose writes weren't applied, or may not have been. The next goes by what is stored. */
  giveBack(transaction: Transaction): void {
    const { server } = transaction.keys;
    if (this.#reliedOn.get(transaction) === this.#expected.get(server)) this.#expected.delete(server);
  }
}
