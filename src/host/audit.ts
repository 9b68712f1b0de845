import { z } from 'zod';
import { deadlineOf, isPlayable } from '../casino/tables/deadlines.js';
import { differences, stakesOn } from '../casino/tables/stakes.js';
import { tournamentProblems } from '../casino/tournaments/audit.js';
import { formatChips, type Tenths } from '../engine/chips.js';
import { jobNamed } from '../store/due.js';
import { NewerFormat, Unreadable } from '../store/errors.js';
import { decode } from '../store/format.js';
import { type Cell, idsAmong, Keys } from '../store/keys.js';
import type { Stakes } from '../store/schemas/table.js';
import { walletSchema } from '../store/schemas/wallet.js';
import { type Snapshot, withSnapshot } from '../store/snapshot.js';
import type { Store } from '../store/store.js';
import { buyInsAmong, tournamentKeys, tournamentsAmong } from '../store/tournaments.js';
import { type Damage, findDamage } from './damage.js';
import { type Fault, type Findings, nameOf } from './findings.js';

/** Told how many of a season's wallets have been read. */
export type AuditProgress = (done: number, total: number) => void;

/** Lets a negative balance through, so that it is reported as that. */
const signedWalletSchema = walletSchema.extend({ balance: z.int() });

/** The ledger's sums, and whether tables and tournaments agree with the chips that are held for them. */
class Audit {
  readonly #findings: Findings = { wallets: 0, tables: 0, problems: [], faults: [], sums: new Map(), held: [] };
  readonly #atStake: Stakes = [];
  #main: Record<string, string> = {};

  constructor(
    private readonly keys: Keys,
    private readonly snapshot: Snapshot,
    private readonly damage: Damage,
    private readonly progress?: AuditProgress,
  ) {}

  #report(fault: Fault, problem: string): void {
    this.#findings.faults.push(fault);
    this.#findings.problems.push(problem);
  }

  #decode<T>(schema: Cell<T>['schema'], text: string | undefined, name: string, fault: Fault): T | undefined {
    try {
      return text === undefined ? undefined : decode(schema, text, name);
    } catch (error) {
      if (!(error instanceof Unreadable || error instanceof NewerFormat)) throw error;
      this.#report(error instanceof NewerFormat ? { kind: 'newer-format' } : fault, error.message);
      return undefined;
    }
  }

  #read<T>(cell: Cell<T>, fault: Fault): T | undefined {
    return this.#decode(cell.schema, this.#main[cell.field], cell.field, fault);
  }

  /** A key of another type is among the damage. */
  async #hasType(key: string, type: string): Promise<boolean> {
    return [type, 'none'].includes(await this.snapshot.typeOf(key));
  }

  async #readWhole(key: string, type: string): Promise<Record<string, string>> {
    const all: Record<string, string> = {};
    if (!(await this.#hasType(key, type))) return all;
    for await (const { entries } of this.snapshot.pages(key)) Object.assign(all, Object.fromEntries(entries));
    return all;
  }

  #count(season: number, amount: Tenths): void {
    const { sums } = this.#findings;
    sums.set(season, (sums.get(season) ?? 0n) + BigInt(amount));
  }

  #hold(stakes: Stakes): void {
    this.#findings.held.push(...stakes);
    for (const { wallet, amount } of stakes) this.#count(wallet.season, amount);
  }

  #checkChannel(channel: string, deadline: string | undefined): void {
    const fault: Fault = { kind: 'channel', channel };
    const stakes = this.#read(this.keys.stakes(channel), fault) ?? [];
    this.#hold(stakes);
    if (this.#main[this.keys.table(channel).field] === undefined) {
      this.#report(fault, `channel ${channel} has ${stakes.length > 0 ? 'stakes' : 'a deadline'} but no table`);
    }
    this.#read(this.keys.post(channel), fault);
    const table = this.#read(this.keys.table(channel), fault);
    if (!table) return;
    if (!isPlayable(table)) this.#report(fault, `the table in channel ${channel} is unreadable: it can't be played on`);
    this.#findings.tables++;
    if (Number(deadline) !== deadlineOf(table)) {
      this.#report(fault, `the table in channel ${channel} has ${deadline ? 'the wrong' : 'no'} deadline`);
    }
    for (const { wallet, inA, inB } of differences(stakes, stakesOn(table))) {
      const held = `${formatChips(inA)} for ${nameOf(wallet)}`;
      this.#report(fault, `the stakes in channel ${channel} hold ${held}, but its table has ${formatChips(inB)}`);
    }
  }

  #checkTournament(channel: string): void {
    const fault: Fault = { kind: 'tournament', channel };
    const own = Object.fromEntries(Object.entries(this.#main).filter(([field]) => field.split(':')[1] === channel));
    const before = this.#findings.faults.length;
    this.#hold(buyInsAmong(this.keys, Object.keys(own)).flatMap((cell) => this.#read(cell, fault) ?? []));
    this.#read(tournamentKeys(this.keys, channel).tournament, fault);
    if (this.#findings.faults.length > before) return;
    for (const problem of tournamentProblems(this.keys, own)) this.#report(fault, problem);
  }

  #checkWallet(season: number, field: string, text: string): void {
    const fault: Fault = { kind: 'wallet', season, field };
    const wallet = this.#decode(signedWalletSchema, text, `wallet ${field} of season ${season}`, fault);
    if (!wallet) return;
    this.#findings.wallets++;
    if (wallet.balance < 0) this.#report(fault, `${nameOf(wallet.id)} is negative: ${formatChips(wallet.balance)}`);
    else this.#count(season, wallet.balance);
    if (wallet.atStake !== 0) this.#atStake.push({ wallet: wallet.id, amount: wallet.atStake });
  }

  /** Wallets are read a page at a time, and only their names are kept, so that none is counted twice. */
  async #checkSeason(season: number): Promise<void> {
    const { keys, snapshot } = this;
    const house = keys.house(season);
    this.#count(season, house.schema.safeParse(Number(this.#main[house.field])).data ?? 0);
    if (!(await this.#hasType(keys.wallets(season), 'hash'))) return;

    const total = await snapshot.sizeOf(keys.wallets(season));
    const seen = new Set<string>();
    for await (const { entries } of snapshot.pages(keys.wallets(season))) {
      for (const [field, text] of entries) if (seen.size < seen.add(field).size) this.#checkWallet(season, field, text);
      this.progress?.(seen.size, total);
    }
    if (this.#findings.sums.get(season) === 0n) return;
    for await (const { type, entries } of snapshot.pages(keys.standings(season, 'balance'))) {
      for (const [field] of type === 'zset' ? entries : []) {
        if (seen.size === seen.add(field).size) continue;
        this.#report({ kind: 'wallet', season, field }, `wallet ${field} of season ${season} is ranked, but missing`);
      }
    }
  }

  /** The seasons to audit: those with a house account, and those that the state or an undo refers to. */
  #seasons(): Set<number> {
    const pointers = `${this.#main[this.keys.state().field]} ${this.#main[this.keys.resets().field]}`;
    const named = [...pointers.matchAll(/"season":(\d+)/g)].map(([, season]) => season);
    return new Set([0, ...idsAmong(Object.keys(this.#main), 'house'), ...named].map(Number));
  }

  async run(): Promise<Findings> {
    const { keys } = this;
    for (const [problem, fault] of this.damage) this.#report(fault, problem);
    this.#main = await this.#readWhole(keys.main, 'hash');
    const deadlines = await this.#readWhole(keys.due, 'zset');
    const fields = Object.keys(this.#main);
    if (!fields.includes(keys.state().field) && this.#seasons().size > 1) {
      this.#report({ kind: 'value', cell: keys.state() }, 'state is missing');
    }

    const timed = Object.keys(deadlines).filter((name) => jobNamed(name).kind === 'table');
    const channels = [...idsAmong(fields, 'table'), ...idsAmong(fields, 'stakes'), ...timed];
    for (const channel of new Set(channels)) this.#checkChannel(channel, deadlines[channel]);
    for (const channel of tournamentsAmong(fields)) this.#checkTournament(channel);
    for (const season of this.#seasons()) await this.#checkSeason(season);

    for (const { wallet, inA, inB } of differences(this.#atStake, this.#findings.held)) {
      const problem = `has ${formatChips(inA)} at stake, but the tables hold ${formatChips(inB)} for it`;
      this.#report({ kind: 'at-stake', wallet, surplus: inA - inB }, `${nameOf(wallet)} ${problem}`);
    }
    for (const [season, total] of this.#findings.sums) {
      const problem = `season ${season}: wallets + stakes + house = ${formatChips(Number(total))}, not 0`;
      if (total !== 0n) this.#report({ kind: 'sum', season }, problem);
    }
    return this.#findings;
  }
}

/**
 * Checks one server's books. It changes none of them, and reads one instant, so play may go on meanwhile. Whoever
 * audits many servers passes each one's `damage`, found in one pass for all.
 */
export async function auditServer(
  store: Store,
  server: string,
  { damage, progress }: { damage?: Damage; progress?: AuditProgress } = {},
): Promise<Findings> {
  const found = damage ?? (await findDamage(store, server))(server);
  return withSnapshot(store.redis, [server], (snapshot) =>
    new Audit(new Keys(server), snapshot, found, progress).run(),
  );
}
