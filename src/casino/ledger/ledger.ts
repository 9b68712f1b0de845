import type { Tenths } from '../../engine/chips.js';
import { Unreadable } from '../../store/errors.js';
import { FORMAT } from '../../store/format.js';
import { type Cell, type Keys, STANDINGS } from '../../store/keys.js';
import type { WalletId } from '../../store/schemas/common.js';
import type { LogEntry, Transfer } from '../../store/schemas/log.js';
import type { Importing, Settings, State } from '../../store/schemas/server.js';
import type { Wallet } from '../../store/schemas/wallet.js';
import type { Transaction } from '../../store/transaction.js';
import { Refusal } from '../refusal.js';
import { DEFAULT_SETTINGS } from '../settings.js';
import { planBalances } from './balances-job.js';
import { checkpoint, isBehind, undoRow } from './import-rows.js';
import type { RoundNumbers } from './round-numbers.js';
import { NO_STATS, scoreOf } from './stats.js';

/** Where a member's wallet may be. A dealt one may have been retired since, and its owner may have another by now. */
export const walletCells = (keys: Keys, season: number, of: string | WalletId): Cell<unknown>[] =>
  typeof of === 'string'
    ? [keys.wallet(season, of)]
    : [
        keys.wallet(of.season, of.player),
        keys.retiredWallet(of),
        ...(of.season === season ? [] : [keys.wallet(season, of.player)]),
      ];

/** All that `walletOf` can need, for a member who may be new. */
export const memberCells = (keys: Keys, season: number, player: string): Cell<unknown>[] => [
  keys.wallet(season, player),
  keys.marker(player),
];

/**
 * A server's wallets and house during one operation. Every chip moves through here, from one account to another,
 * so that in each season wallets + stakes + house = 0.
 */
export class Ledger {
  readonly keys: Keys;
  settings: Settings;
  #state: State;
  /** The server has no data yet. */
  readonly isNew: boolean;
  readonly #cells = new Map<Wallet, Cell<Wallet>>();
  /** Wallets that nothing has happened to yet, with the chips that the house owes them once something does. */
  readonly #unopened = new Map<string, { wallet: Wallet; owed: Tenths }>();
  /** Log entries that no command's answer will copy to the log channel. */
  readonly toAnnounce: { entry: LogEntry | Transfer; copyTo: string[]; locale?: string }[] = [];

  constructor(
    readonly transaction: Transaction,
    readonly now: number,
    readonly roundNumbers: RoundNumbers,
  ) {
    this.keys = transaction.keys;
    const state = transaction.get(this.keys.state());
    this.isNew = state === undefined;
    this.#state = state ?? { format: FORMAT, season: 0, settings: {} };
    this.settings = { ...DEFAULT_SETTINGS, ...state?.settings };
  }

  get season(): number {
    return this.#state.season;
  }

  startSeason(season: number): void {
    this.#saveState({ season });
  }

  get importing(): Importing | undefined {
    return this.#state.importing;
  }

  setImporting(importing: Importing | undefined): void {
    this.#saveState({ importing });
  }

  changeSettings(changes: Partial<Settings>): void {
    this.settings = { ...this.settings, ...changes };
    this.#saveState({ settings: { ...this.#state.settings, ...changes } });
  }

  #saveState(changes: Partial<State>): void {
    this.#state = { ...this.#state, ...changes };
    this.transaction.set(this.keys.state(), this.#state);
  }

  /** Raises the server's format in the commit that first writes today's, from when on an older bot refuses it. */
  stampFormat(): void {
    const cell = this.keys.state();
    if (!this.transaction.text(cell)?.startsWith(`{"format":${FORMAT},`)) this.transaction.set(cell, this.#state);
  }

  /** Makes these members' wallets, or these very wallets, ready to use. It waits only for what isn't loaded yet. */
  async load(wallets: readonly (string | WalletId)[]): Promise<void> {
    const { transaction, keys, season, importing } = this;
    const cells: Cell<unknown>[] = [];
    for (const each of wallets) {
      cells.push(...walletCells(keys, season, each));
      if (importing) cells.push(keys.importRow(importing.id, typeof each === 'string' ? each : each.player));
    }
    await transaction.load(cells);
    const markers: Cell<unknown>[] = [];
    for (const each of wallets) {
      const id = typeof each === 'string' ? { player: each, season } : each;
      const isUnopened = (season: number): boolean => transaction.text(keys.wallet(season, id.player)) === null;
      if (isUnopened(season) || isUnopened(id.season)) markers.push(keys.marker(id.player));
    }
    if (markers.length > 0) await transaction.load(markers);
  }

  /** The wallet that a member uses now. One who has none yet is shown what they will start with. */
  walletOf(player: string, season = this.season): Wallet {
    const cell = this.keys.wallet(season, player);
    const wallet = this.transaction.get(cell) ?? this.#unopenedWallet(season, player);
    this.#cells.set(wallet, cell);
    if (this.importing && season === this.season) this.#followImport(wallet, this.importing);
    return wallet;
  }

  /** Nobody sees a wallet that a running import has yet to reach. */
  #followImport(wallet: Wallet, importing: Importing): void {
    if (!isBehind(wallet, importing)) return;
    const cell = this.keys.importRow(importing.id, wallet.id.player);
    const row = this.transaction.peekIfSound(cell);
    if (!row) return;
    const { entry, undo, serial = entry } = importing;
    this.transaction.watch(cell);
    if (!undo) this.transaction.set(cell, { ...row, was: checkpoint(wallet, entry, this.isUnopened(wallet)) });
    const balance = undo ? undoRow(wallet, row, entry) : row.balance;
    if (wallet.atStake > 0) this.#leaveStakesBehind(wallet, serial);
    this.grant(wallet, balance - wallet.balance);
  }

  /** Whatever is at stake plays on from a copy of the wallet, and the member goes on with an empty one. */
  #leaveStakesBehind(wallet: Wallet, serial: number): void {
    const { id, name, balance, atStake } = wallet;
    this.transaction.set(this.keys.retiredWallet(id), { ...emptyWallet(id), name, balance, atStake, passing: true });
    Object.assign(wallet, { id: { ...id, serial }, balance: 0, atStake: 0 });
  }

  isUnopened(wallet: Wallet): boolean {
    return this.#unopened.get(`${wallet.id.season}:${wallet.id.player}`)?.wallet === wallet;
  }

  #unopenedWallet(season: number, player: string): Wallet {
    const known = this.#unopened.get(`${season}:${player}`);
    if (known) return known.wallet;
    const marker = this.transaction.get(this.keys.marker(player));
    const left = marker && marker.until > this.now ? marker.balances[season] : undefined;
    const owed = Math.min(left ?? Infinity, this.settings.startingChips);
    const wallet = emptyWallet({ player, season, serial: 0 });
    wallet.balance = owed;
    this.#unopened.set(`${season}:${player}`, { wallet, owed });
    return wallet;
  }

  /** The very wallet that a bet was made from, even if a reset has retired it since. */
  wallet(id: WalletId): Wallet {
    const current = this.walletOf(id.player, id.season);
    if (current.id.serial === id.serial) return current;
    const cell = this.keys.retiredWallet(id);
    const wallet = this.transaction.get(cell) ?? { ...emptyWallet(id), passing: true };
    this.#cells.set(wallet, cell);
    return wallet;
  }

  isInUse(id: WalletId): boolean {
    return id.season === this.season && this.walletOf(id.player).id.serial === id.serial;
  }

  save(wallet: Wallet): void {
    const { season, player } = wallet.id;
    const unopened = this.#unopened.get(`${season}:${player}`);
    if (unopened?.wallet === wallet) {
      this.transaction.add(this.keys.house(season), -unopened.owed);
      this.#unopened.delete(`${season}:${player}`);
    }
    const cell = this.#cells.get(wallet) as Cell<Wallet>;
    const hasPassed = wallet.passing && wallet.atStake === 0;
    if (hasPassed) {
      this.transaction.add(this.keys.house(season), wallet.balance);
      wallet.balance = 0;
    }
    this.transaction.set(cell, hasPassed ? undefined : wallet);
    if (cell.field === player) this.#rank(wallet.id, wallet);
  }

  #rank({ season, player }: WalletId, wallet: Wallet | undefined): void {
    for (const by of STANDINGS) {
      this.transaction.rank(this.keys.standings(season, by), player, wallet && scoreOf(wallet, by));
    }
  }

  /** Notes that the owner is in the server, under this name. The wallet is still to be saved. */
  recognise(wallet: Wallet, name: string): void {
    wallet.name = name;
    wallet.left = undefined;
  }

  /** From the house to the wallet, or back if the amount is negative. */
  grant(wallet: Wallet, amount: Tenths): void {
    this.settle(wallet, 0, amount);
    planBalances(this);
  }

  /** From the wallet to a table. It is checked against the balance as it stands now, whatever is paid out later. */
  stake(wallet: Wallet, amount: Tenths): void {
    if (amount > wallet.balance) {
      throw new Refusal('cannot-afford', { cost: { chips: amount }, balance: { chips: wallet.balance } });
    }
    wallet.balance -= amount;
    wallet.atStake += amount;
    wallet.left = undefined;
    this.save(wallet);
  }

  /** A stake leaves the table, the wallet is paid, and the house makes up or keeps the difference. */
  settle(wallet: Wallet, stake: Tenths, paid: Tenths): void {
    if (stake > wallet.atStake)
      throw new Unreadable(`wallet ${wallet.id.player} has less at stake than its table holds`);
    wallet.atStake -= stake;
    wallet.balance += paid;
    this.transaction.add(this.keys.house(wallet.id.season), stake - paid);
    this.save(wallet);
  }

  /** Retires a member's wallet in favour of another of theirs: a retired one, or a new and empty one. */
  swap(current: Wallet, id: WalletId): Wallet {
    const next = this.wallet(id);
    next.name = current.name;
    next.passing = undefined;
    this.#cells.set(current, this.keys.retiredWallet(current.id));
    this.save(current);
    this.transaction.set(this.keys.retiredWallet(id), undefined);
    this.#cells.set(next, this.keys.wallet(id.season, id.player));
    this.save(next);
    return next;
  }

  /** Gives a wallet's chips back to the house and deletes it. */
  erase(wallet: Wallet): void {
    this.grant(wallet, -wallet.balance);
    const cell = this.#cells.get(wallet) as Cell<Wallet>;
    this.transaction.set(cell, undefined);
    if (cell.field === wallet.id.player) this.#rank(wallet.id, undefined);
  }
}

export function emptyWallet(id: WalletId): Wallet {
  return { id, name: '', balance: 0, atStake: 0, stats: { ...NO_STATS } };
}
