import { MINUTE } from '../../runtime/clock.js';
import { fieldsOf } from '../../store/keyspace.js';
import type { Podium, SeasonsState } from '../../store/schemas/seasons.js';
import type { Settings } from '../../store/schemas/server.js';
import { fileWallets, seasonsOf } from '../ledger/careers.js';
import { BATCH } from '../ledger/import-batches.js';
import type { Leaderboards } from '../ledger/leaderboards.js';
import type { Ledger } from '../ledger/ledger.js';
import type { LookUp } from '../ledger/roll-call.js';
import { resetsOf } from '../ledger/undoable.js';
import { type Asked, askToConfirm } from '../moderation/confirmations.js';
import type { Logged } from '../moderation/log.js';
import { approvedChanges } from '../moderation/moderation.js';
import { asModerator, withLog } from '../moderation/moderators.js';
import { PODIUMS_KEPT } from '../moderation/privacy.js';
import { walletsInPlay } from '../moderation/resets.js';
import { Refusal } from '../refusal.js';
import type { Request } from '../request.js';
import { isPotInPlay } from '../tournaments/pot.js';
import type { Transactions } from '../transactions.js';
import { changeSeasons } from './changes.js';
import { endSeason } from './ending.js';
import { scheduleOf } from './schedule.js';

/** A season that is due waits for tournaments that began up to this long after, so that no chain of them can hold it up. */
const LATE_STARTS_AWAITED = MINUTE;

export type SeasonSettings = Partial<Pick<Settings, 'seasonLength' | 'seasonChannel' | 'championRole' | 'rankBy'>>;

export interface SeasonStatus {
  seasons: SeasonsState;
  settings: Settings;
}

/** A question that waits for Confirm. Nothing has changed yet. */
export interface SeasonsAsked extends Asked {
  changes: Partial<Settings>;
  endsNow: boolean;
  /** The first scheduled end, if the changes set one. */
  nextEnd: number | undefined;
}

const statusOf = (ledger: Ledger): SeasonStatus => ({ seasons: seasonsOf(ledger), settings: ledger.settings });

/** Seasons: their settings, their ends, and what is left to do after one. */
export class Seasons {
  constructor(
    private readonly transactions: Transactions,
    private readonly leaderboards: Leaderboards,
    private readonly followUp: (server: string) => void,
  ) {}

  #read(server: string): Promise<Ledger> {
    return this.transactions.read(server, (keys) => [keys.seasons()]);
  }

  async status(server: string): Promise<SeasonStatus> {
    return statusOf(await this.#read(server));
  }

  /** An end now, and a schedule that will wipe balances, are asked about first. The other changes wait with them. */
  configure(
    request: Request,
    wanted: SeasonSettings,
    endsNow: boolean,
  ): Promise<SeasonStatus & { logged?: Logged; asked?: SeasonsAsked }> {
    return asModerator(this.transactions, request, (ledger) => {
      const { now, settings } = ledger;
      const isScheduled = (wanted.seasonLength ?? settings.seasonLength) !== 'manual';
      const seasonChannel = wanted.seasonChannel ?? settings.seasonChannel ?? (isScheduled ? request.channel : null);
      const changes = approvedChanges(ledger, request.caller, { ...wanted, seasonChannel });
      const { rankBy } = { ...settings, ...changes };
      const firstEnd = changes.seasonLength && scheduleOf(changes.seasonLength, now, now)?.next;
      const beginsToWipe = changes.rankBy === 'chips' && isScheduled;
      const nextEnd = firstEnd ?? (beginsToWipe && !endsNow ? seasonsOf(ledger).schedule?.next : undefined);
      if (!endsNow && !(nextEnd && rankBy === 'chips')) {
        const logged = changeSeasons(ledger, request, changes, now);
        return { ...statusOf(ledger), logged };
      }
      // Confirm does what the question said, even if another moderator changes what wins a season meanwhile.
      const agreed = { ...changes, rankBy };
      const asked = askToConfirm(
        ledger,
        request,
        endsNow
          ? { kind: 'end-season', number: seasonsOf(ledger).ended + 1, changes: agreed }
          : { kind: 'schedule-seasons', from: now, changes: agreed },
      );
      return { ...statusOf(ledger), asked: { ...asked, changes, endsNow, nextEnd } };
    }).finally(() => this.followUp(request.server));
  }

  /** Gives undefined if the season isn't due, or is waiting for a tournament. */
  async endOnSchedule(server: string, lookUp: LookUp): Promise<Logged | undefined> {
    const isDue = (ledger: Ledger): boolean => (seasonsOf(ledger).schedule?.next ?? Infinity) <= ledger.now;
    const before = await this.#read(server);
    const startedBy = (seasonsOf(before).schedule?.next ?? 0) + LATE_STARTS_AWAITED;
    if (before.settings.rankBy === 'chips' && (await isPotInPlay(before, startedBy))) return undefined;
    await this.leaderboards.checkLeaders(server, lookUp);
    const logged = await withLog(this.transactions, { server }, (ledger) =>
      isDue(ledger) ? endSeason(ledger, this.leaderboards, 'schedule') : undefined,
    );
    this.followUp(server);
    return logged;
  }

  async podium(server: string, number: number): Promise<Podium | undefined> {
    const { transaction, keys } = await this.transactions.read(server, (keys) => [keys.podium(number)]);
    return transaction.peekIfSound(keys.podium(number));
  }

  /** A season's top ten, or undefined for the season that is being played. */
  async topTen(server: string, number: number): Promise<Podium | undefined> {
    const [{ seasons }, podium] = await Promise.all([this.status(server), this.podium(server, number)]);
    if (podium || number === seasons.ended + 1) return podium;
    throw new Refusal('no-such-season', {
      first: Math.max(1, seasons.ended - PODIUMS_KEPT + 1),
      current: seasons.ended + 1,
    });
  }

  /** Stores how far the posting of podiums and the champion's role have come. `change` may run several times. */
  update<T>(server: string, change: (seasons: SeasonsState, now: number) => T): Promise<T> {
    return this.transactions.run({ server, queue: 'seasons', reads: (keys) => [keys.seasons()] }, (ledger) => {
      const seasons = seasonsOf(ledger);
      const result = change(seasons, ledger.now);
      ledger.transaction.replace(ledger.keys.seasons(), seasons);
      return result;
    });
  }

  /** Moves the statistics of seasons that are over into careers. Answers false if one has to wait for a last hand. */
  async fileEnded(server: string): Promise<boolean> {
    for (;;) {
      const ledger = await this.#read(server);
      const [season] = seasonsOf(ledger).unfiled;
      if (season === undefined) return true;
      if ((await walletsInPlay(ledger)).some((wallet) => wallet.season === season)) return false;
      for await (const fields of fieldsOf(this.transactions.store.redis, ledger.keys.wallets(season), BATCH)) {
        const players = fields.filter((field) => !field.includes(':'));
        await this.transactions.run({ server, queue: 'seasons' }, (each) => fileWallets(each, season, players));
      }
      await withLog(this.transactions, { server }, (last) => {
        const [seasons, resets] = [seasonsOf(last), resetsOf(last)];
        if (seasons.unfiled.shift() !== season) return;
        resets.discarded.push({ season });
        last.transaction.set(last.keys.seasons(), seasons);
        last.transaction.set(last.keys.resets(), resets);
      });
      this.followUp(server);
    }
  }
}
