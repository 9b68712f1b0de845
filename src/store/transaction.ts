import type { Check, Outcome, Write } from './commit.js';
import { decode } from './format.js';
import type { Cell, Keys } from './keys.js';
import type { Store } from './store.js';

const nameOf = ({ key, field }: Cell<unknown>): string => `${key} ${field}`;

/**
 * One try at an operation on one server. It reads freely and collects writes; the commit applies them only if
 * every cell that was read with `get` is still as it was.
 */
export class Transaction {
  readonly #texts = new Map<string, string | null>();
  readonly #values = new Map<string, unknown>();
  readonly #checks = new Map<string, Check>();
  readonly #cells = new Map<string, { cell: Cell<unknown>; text?: string }>();
  readonly #additions = new Map<string, { cell: Cell<number>; amount: number }>();
  readonly #writes = new Map<string, Write>();

  constructor(
    readonly store: Store,
    readonly keys: Keys,
  ) {}

  /** Reads cells of one hash with one command, and so at one instant. */
  async fetch(cells: readonly Cell<unknown>[]): Promise<void> {
    const missing = cells.filter((cell) => !this.#texts.has(nameOf(cell)));
    const texts = await this.store.read(missing);
    for (const [index, cell] of missing.entries()) this.#texts.set(nameOf(cell), texts[index] ?? null);
  }

  /** The cell as it was stored. */
  async text(cell: Cell<unknown>): Promise<string | null> {
    if (!this.#texts.has(nameOf(cell))) await this.fetch([cell]);
    return this.#texts.get(nameOf(cell)) ?? null;
  }

  /** Reads a cell that may change before the commit, or that another cell's check covers. */
  async peek<T>(cell: Cell<T>): Promise<T | undefined> {
    const name = nameOf(cell);
    if (!this.#values.has(name)) {
      const text = await this.text(cell);
      this.#values.set(name, text === null ? undefined : decode(cell.schema, text, name));
    }
    return this.#values.get(name) as T | undefined;
  }

  /** Makes the commit depend on this cell staying as it is. */
  async watch(cell: Cell<unknown>): Promise<void> {
    this.#checks.set(nameOf(cell), [cell.key, cell.field, (await this.text(cell)) ?? '']);
  }

  async get<T>(cell: Cell<T>): Promise<T | undefined> {
    await this.watch(cell);
    return this.peek(cell);
  }

  /** The value is written as it stands at the commit; undefined deletes the cell. */
  set<T>(cell: Cell<T>, value: T | undefined): void {
    this.#values.set(nameOf(cell), value);
    this.#cells.set(nameOf(cell), { cell });
  }

  /** Writes the value as it stands now, unless it is what was read. Answers whether it differs. */
  async replace<T>(cell: Cell<T>, value: T | undefined): Promise<boolean> {
    const text: string | undefined = JSON.stringify(value);
    if ((text ?? null) === (await this.text(cell))) return false;
    this.#values.set(nameOf(cell), value);
    this.#cells.set(nameOf(cell), { cell, text });
    return true;
  }

  /** Adds without reading, so that operations on different tables don't conflict over the house's chips. */
  add(cell: Cell<number>, amount: number): void {
    const earlier = this.#additions.get(nameOf(cell))?.amount ?? 0;
    this.#additions.set(nameOf(cell), { cell, amount: earlier + amount });
  }

  /** Places a member in a sorted set; undefined takes it out. */
  rank(key: string, member: string, score: number | undefined): void {
    const write: Write = score === undefined ? ['ZREM', key, member] : ['ZADD', key, String(score), member];
    this.#writes.set(`${key} ${member}`, write);
  }

  /** Removes whole keys. Redis frees their memory in the background. */
  drop(keys: readonly string[]): void {
    for (const key of keys) this.#writes.set(key, ['UNLINK', key]);
  }

  get changesAnything(): boolean {
    return this.#cells.size + this.#additions.size + this.#writes.size > 0;
  }

  /** Forgets the writes, and keeps the checks. */
  rollBack(): void {
    this.#cells.clear();
    this.#additions.clear();
    this.#writes.clear();
  }

  commit(operation: string): Promise<Outcome> {
    const writes: Write[] = [];
    for (const [name, { cell, text }] of this.#cells) {
      const { key, field, lifetime } = cell;
      const value = this.#values.get(name);
      writes.push(value === undefined ? ['HDEL', key, field] : ['HSET', key, field, text ?? JSON.stringify(value)]);
      if (lifetime) writes.push(['PEXPIRE', key, String(lifetime)]);
    }
    for (const { cell, amount } of this.#additions.values()) {
      // Even 0 is added: a season's keys are found by its house.
      writes.push(['HINCRBY', cell.key, cell.field, String(amount)]);
    }
    return this.store.commit(this.keys, operation, [...this.#checks.values()], [...writes, ...this.#writes.values()]);
  }
}
