import { isDeepStrictEqual } from 'node:util';
import type { Tenths } from '../../engine/chips.js';
import type { Settings } from '../../store/schemas/server.js';
import type { Member } from '../../store/schemas/table.js';
import type { Wallet } from '../../store/schemas/wallet.js';
import { dialectOf, readChips } from '../amounts.js';
import { makeClaimsFinal } from '../ledger/claims.js';
import type { Ledger } from '../ledger/ledger.js';
import { erasePoints } from '../points/points.js';
import { Refusal } from '../refusal.js';
import type { Caller, Request } from '../request.js';
import { BALANCE_CAP, checkSettings } from '../settings.js';
import { closeTable } from '../tables/lifecycle.js';
import type { TableRepository } from '../tables/repository.js';
import type { TableTransaction } from '../tables/table-transaction.js';
import type { Reads, Transactions } from '../transactions.js';
import { askToCancelTournament, type CancelAsked } from './closing.js';
import { type Asked, askToConfirm } from './confirmations.js';
import { addToLog, type Logged, type LogPage, moderationCells, readLog } from './log.js';
import { admitModerator, asModerator, checkModerator, checkNotBanned, withLog } from './moderators.js';
import { eraseWallets } from './privacy.js';
import { planUndo, resetOne, type UndoPlan } from './resets.js';

export type Adjustment = 'give' | 'take' | 'set';

function balanceAfter(action: Adjustment, { balance: before, atStake }: Wallet, amount: Tenths): Tenths {
  if (action === 'set') return amount;
  if (amount === 0) throw new Refusal('nothing-to-adjust', { action });
  const balance = { chips: before };
  if (action === 'take') {
    if (amount <= before) return before - amount;
    throw new Refusal('take-past-balance', { balance, amount: { chips: amount }, staked: { chips: atStake } });
  }
  if (before + amount > BALANCE_CAP) throw new Refusal('give-past-cap', { balance, cap: { chips: BALANCE_CAP } });
  return before + amount;
}

/** Those of the wanted settings that differ from today's. It refuses any that the caller may not make, and changes nothing. */
export function approvedChanges({ settings }: Ledger, caller: Caller, wanted: Partial<Settings>): Partial<Settings> {
  const changes: Partial<Settings> = Object.fromEntries(
    Object.entries(wanted).filter(
      ([name, value]) => value !== undefined && !isDeepStrictEqual(value, settings[name as keyof Settings]),
    ),
  );
  if ('moderatorRole' in changes && !caller.manager) throw new Refusal('moderator-role-needs-manager');
  if ('championRole' in changes && !caller.manager) throw new Refusal('champion-role-needs-manager');
  if (Object.keys(changes).length > 0) checkSettings({ ...settings, ...changes });
  return changes;
}

/** Changes the settings that are given, all or none. If none differs, nothing is logged. */
export function applySettings(
  ledger: Ledger,
  caller: Caller,
  action: 'settings' | 'rules',
  wanted: Partial<Settings>,
): Logged | undefined {
  const to = approvedChanges(ledger, caller, wanted);
  const names = Object.keys(to) as (keyof Settings)[];
  if (names.length === 0) return undefined;
  const from = Object.fromEntries(names.map((name) => [name, ledger.settings[name]]));
  ledger.changeSettings(to);
  return addToLog(ledger, caller, { action, change: { from, to } });
}

/** The moderators' tools. */
export class Moderation {
  constructor(
    private readonly transactions: Transactions,
    private readonly repository: TableRepository,
    /** Told when a server's tables and retired wallets need a look. */
    private readonly followUp: (server: string) => void,
  ) {}

  /** Refuses anyone but a moderator. */
  async check(request: Request): Promise<void> {
    await this.#read(request);
  }

  async #read({ server, caller }: Request): Promise<Ledger> {
    const ledger = await this.transactions.read(server, moderationCells);
    await admitModerator(ledger, caller);
    return ledger;
  }

  adjust(request: Request, action: Adjustment, target: Member, amount: string, reason?: string): Promise<Logged> {
    return asModerator(this.transactions, request, async (ledger) => {
      await ledger.load([target.player]);
      const wallet = ledger.walletOf(target.player);
      const before = wallet.balance;
      const after = balanceAfter(
        action,
        wallet,
        readChips(amount, BALANCE_CAP, dialectOf(ledger.settings, request.caller)),
      );
      wallet.name = target.name;
      ledger.grant(wallet, after - before);
      return addToLog(ledger, request.caller, {
        action,
        member: { player: target.player, name: target.name, before, after },
        reason,
      });
    });
  }

  reset(request: Request, target: Member, reason?: string): Promise<Logged> {
    return asModerator(this.transactions, request, async (ledger) => {
      await ledger.load([target.player]);
      const wallet = ledger.walletOf(target.player);
      wallet.name = target.name;
      return resetOne(ledger, request.caller, wallet, reason);
    }).finally(() => this.followUp(request.server));
  }

  remove(request: Request, { player, name }: Member, reason?: string): Promise<Logged> {
    return asModerator(this.transactions, request, async (ledger) => {
      await makeClaimsFinal(ledger, player);
      const wallets = await eraseWallets(ledger, player);
      if (!wallets) throw new Refusal('remove-in-play', { member: { text: name } });
      const hasCareer = ledger.transaction.text(ledger.keys.career(player)) !== null;
      const hadPoints = await erasePoints(ledger, player);
      if (wallets.length === 0 && !hasCareer && !hadPoints) throw new Refusal('no-wallet', { member: { text: name } });
      const before = wallets.find(({ id }) => id.season === ledger.season)?.balance ?? 0;
      return addToLog(ledger, request.caller, { action: 'remove', member: { player, name, before, after: 0 }, reason });
    });
  }

  askToResetAll(request: Request, reason?: string): Promise<Asked & Pick<Settings, 'startingChips'>> {
    return asModerator(this.transactions, request, async (ledger) => ({
      ...askToConfirm(ledger, request, { kind: 'reset-all', reason }),
      startingChips: ledger.settings.startingChips,
    }));
  }

  askToUndo(request: Request): Promise<Asked & UndoPlan> {
    return asModerator(this.transactions, request, async (ledger) => {
      const plan = await planUndo(ledger);
      return { ...askToConfirm(ledger, request, { kind: 'undo', entry: plan.entry }), ...plan };
    });
  }

  /** Closes the channel's table. If there is none, it asks whether to cancel the channel's tournament. */
  async close(request: Request): Promise<Logged | CancelAsked> {
    const { caller, channel } = request;
    const close = (tx: TableTransaction): Logged | undefined => {
      checkModerator(tx.ledger, caller);
      checkNotBanned(tx.ledger, caller);
      if (!tx.isOpen) return undefined;
      closeTable(tx, 'moderator');
      return addToLog(tx.ledger, caller, { action: 'close', channel });
    };
    const cells: Reads = (keys) => [...moderationCells(keys), keys.exclusion(caller.player)];
    const { result } = await this.repository.answer(request, close, cells);
    // The commit above used the request's id as its receipt, so the question is stored without one.
    return (
      result ??
      withLog(this.transactions, { server: request.server }, (ledger) => askToCancelTournament(ledger, request))
    );
  }

  async log(request: Request, page: number): Promise<LogPage> {
    return readLog(await this.#read(request), page);
  }

  /** Changes the settings that `choose` returns. */
  changeSettings(
    request: Request,
    action: 'settings' | 'rules',
    choose: (settings: Settings) => Partial<Settings>,
  ): Promise<{ settings: Settings; logged?: Logged }> {
    return asModerator(this.transactions, request, (ledger) => {
      const logged = applySettings(ledger, request.caller, action, choose(ledger.settings));
      return { settings: ledger.settings, logged };
    }).finally(() => this.followUp(request.server));
  }
}
