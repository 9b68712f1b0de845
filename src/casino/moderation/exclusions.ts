import { DAY, HOUR } from '../../runtime/clock.js';
import { Keys } from '../../store/keys.js';
import { fieldsOf } from '../../store/keyspace.js';
import type { Span } from '../../store/schemas/conduct.js';
import type { Member } from '../../store/schemas/table.js';
import { exclusionOf, isExcluded } from '../ledger/conduct.js';
import { BATCH } from '../ledger/import-batches.js';
import type { Ledger } from '../ledger/ledger.js';
import { Refusal } from '../refusal.js';
import type { Request } from '../request.js';
import type { TableRepository } from '../tables/repository.js';
import { leave } from '../tables/seating.js';
import type { Tables } from '../tables/tables.js';
import type { Transactions } from '../transactions.js';
import { type Asked, askToConfirm } from './confirmations.js';
import { addToLog, type Logged } from './log.js';
import { asModerator } from './moderators.js';

const LENGTHS: Record<Span, number> = { hour: HOUR, day: DAY, week: 7 * DAY, month: 30 * DAY, year: 365 * DAY };

async function loadExclusion(ledger: Ledger, player: string): Promise<ReturnType<typeof exclusionOf>> {
  await ledger.transaction.load([ledger.keys.exclusion(player)]);
  return exclusionOf(ledger, player);
}

/** When a new break would end. A shorter break never replaces a longer one. */
async function endOfBreak(ledger: Ledger, player: string, span: Span): Promise<number> {
  const { breakUntil = 0 } = await loadExclusion(ledger, player);
  const until = ledger.now + LENGTHS[span];
  if (until <= breakUntil) throw new Refusal('on-break', { time: { time: breakUntil } });
  return until;
}

export async function startBreak(ledger: Ledger, player: string, span: Span): Promise<number> {
  const breakUntil = await endOfBreak(ledger, player, span);
  ledger.transaction.set(ledger.keys.exclusion(player), { ...exclusionOf(ledger, player), breakUntil });
  return breakUntil;
}

/** Bans, and the breaks that members give themselves. */
export class Exclusions {
  constructor(
    private readonly transactions: Transactions,
    private readonly repository: TableRepository,
    private readonly tables: Tables,
    /** Told when a name may have to come off a lobby, or may go back on. */
    private readonly followUp: (server: string) => void,
  ) {}

  ban(request: Request, { player, name }: Member, span?: Span, reason?: string): Promise<Logged> {
    return asModerator(this.transactions, request, async (ledger) => {
      const until = span && ledger.now + LENGTHS[span];
      const exclusion = await loadExclusion(ledger, player);
      ledger.transaction.set(ledger.keys.exclusion(player), { ...exclusion, banUntil: until ?? null });
      return addToLog(ledger, request.caller, { action: 'ban', target: { player, name }, until, reason });
    }).finally(() => this.followUp(request.server));
  }

  unban(request: Request, { player, name }: Member, reason?: string): Promise<Logged> {
    return asModerator(this.transactions, request, async (ledger) => {
      const { banUntil, breakUntil } = await loadExclusion(ledger, player);
      if (banUntil === undefined) throw new Refusal('not-banned', { member: { text: name } });
      ledger.transaction.set(ledger.keys.exclusion(player), breakUntil ? { breakUntil } : undefined);
      return addToLog(ledger, request.caller, { action: 'unban', target: { player, name }, reason });
    }).finally(() => this.followUp(request.server));
  }

  askForBreak(request: Request, span: Span): Promise<Asked & { endsAt: number }> {
    const { server, id, caller } = request;
    return this.transactions.run({ server, id, queue: caller.player }, async (ledger) => ({
      endsAt: await endOfBreak(ledger, caller.player, span),
      ...askToConfirm(ledger, request, { kind: 'break', span }),
    }));
  }

  /** Does at every table what Leave does: a bet goes back, and a dealt hand stands and is paid. */
  async unseat(server: string, player: string): Promise<void> {
    for (const place of await this.tables.placesIn(server)) {
      await this.repository.change(place, (tx) => {
        if (tx.isOpen && tx.seatOf(player) && !tx.seatOf(player)?.leaving) leave(tx, player);
      });
    }
  }

  /** Deletes the bans and breaks that have run out. */
  async clearLapsed(server: string): Promise<void> {
    const keys = new Keys(server);
    for await (const players of fieldsOf(this.transactions.store.redis, keys.exclusions, BATCH)) {
      const reads = () => players.map((player) => keys.exclusion(player));
      await this.transactions.run({ server, queue: 'upkeep', reads }, (ledger) => {
        for (const player of players) {
          const cell = keys.exclusion(player);
          if (ledger.transaction.peekIfSound(cell) && !isExcluded(ledger, player))
            ledger.transaction.set(cell, undefined);
        }
      });
    }
  }
}
