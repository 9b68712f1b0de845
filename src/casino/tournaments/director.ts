import { EventEmitter } from 'node:events';
import { Unreadable } from '../../store/errors.js';
import type { Keys } from '../../store/keys.js';
import type { Cancellation, Tournament } from '../../store/schemas/tournament.js';
import { tournamentKeys } from '../../store/tournaments.js';
import { isLongOutage, renewMissed } from '../availability.js';
import type { Clocks } from '../due/agenda.js';
import { LATEST_START } from '../game-night/schedule.js';
import type { Ledger } from '../ledger/ledger.js';
import type { LookUp } from '../ledger/roll-call.js';
import type { CasinoParts } from '../parts.js';
import { nameOfPlace, type Place } from '../request.js';
import { channelOf } from '../slots.js';
import { cancel, cancelTournament, clearAway } from './ending.js';
import { playOn } from './rounds.js';
import { headCells, loadState, saveState, saveTournament, tournamentIn } from './state.js';
import { deadlineOf, hasEnded } from './terms.js';

interface Events {
  /** The tournament's message may have fallen behind. */
  changed: [Place];
  /** It could not be read, so it was removed and its buy-ins were paid back. */
  setAside: [place: Place, cause: string];
}

/** Presses change no clock, so only a new window counts. */
const versionOf = ({ window }: Tournament): string => String(window.from);

/**
 * Moves tournaments on, in two commits. The first is small, and locks the step. The second plays it, and since no
 * press can come between, it doesn't conflict however many entrants it reads.
 */
export class Director extends EventEmitter<Events> {
  readonly clocks: Clocks;
  /** Asks Discord who is still in a server, before prizes are given. */
  lookUpIn: (server: string) => LookUp = () => async () => undefined;
  /** Channels that are being looked at, and whether another look was asked for since. */
  readonly #looking = new Map<string, { again: boolean; done?: Promise<void> }>();

  constructor(private readonly parts: CasinoParts) {
    super();
    this.clocks = parts.agenda.handleChannels('tournament', (place) => this.#advance(place, true));
  }

  /** Runs a chore that nobody asked for, and that is safe to repeat. */
  chore<T>({ server, channel }: Place, decide: (ledger: Ledger) => T | Promise<T>): Promise<T> {
    const reads = (keys: Keys) => headCells(keys, channel);
    return this.parts.transactions.run({ server, queue: `tournament ${channel}`, reads }, decide);
  }

  /** Plays on if everyone awaited has pressed. A burst of presses shares a few looks. */
  async nudge({ server, channel }: Place): Promise<void> {
    const name = nameOfPlace({ server, channel });
    const look = this.#looking.get(name) ?? { again: true };
    look.again = true;
    this.#looking.set(name, look);
    look.done ??= this.parts.tasks.run('tournament', async () => {
      try {
        while (look.again) {
          look.again = false;
          await this.#advance({ server, channel }, false);
        }
      } finally {
        this.#looking.delete(name);
      }
    });
    return look.done;
  }

  async cancel(place: Place, why: Cancellation): Promise<boolean> {
    const cancelled = await this.chore(place, (ledger) => cancelTournament(ledger, place.channel, why));
    this.emit('changed', place);
    return cancelled;
  }

  async #advance(place: Place, byClock: boolean): Promise<void> {
    try {
      let tournament = await this.chore(place, (ledger) => this.#lockIfDue(ledger, place, byClock));
      const starts = tournament?.locked && tournament.phase === 'entry';
      const plays = tournament?.locked;
      if (plays) tournament = await this.chore(place, (ledger) => this.#play(ledger, place));
      if (tournament) this.parts.transactions.availability.saved(place, 'tournament', versionOf(tournament));
      this.clocks.set(place, tournament && deadlineOf(tournament));
      if (plays || byClock) this.emit('changed', place);
      if (starts) await this.parts.tables.catchUp({ ...place, channel: channelOf(place.channel) });
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      await this.cancel(place, 'outage');
      this.emit('setAside', place, error.message);
    }
  }

  async #lockIfDue(ledger: Ledger, place: Place, byClock: boolean): Promise<Tournament | undefined> {
    const { transaction, keys, now } = ledger;
    const tournament = tournamentIn(ledger, place.channel);
    if (!tournament || hasEnded(tournament)) {
      if (tournament && tournament.window.until > now) return tournament;
      if (byClock) await clearAway(ledger, place.channel);
      return undefined;
    }
    const { phase, window, locked, deserted } = tournament;
    if (locked) return tournament;
    const { availability } = this.parts.transactions;
    const inPlay = phase !== 'entry';
    if (inPlay) availability.loaded(place, 'tournament', versionOf(tournament), now);
    const allPressed = inPlay && !deserted && transaction.peek(tournamentKeys(keys, place.channel).waiting) === 0;
    if (!allPressed && !(byClock && window.until <= now)) return tournament;

    // An entrant who comes back at this instant is awaited after all.
    if (allPressed) transaction.watch(tournamentKeys(keys, place.channel).waiting);
    if (!allPressed && inPlay && !this.#isAbandoned(tournament, now)) {
      renewMissed([window], availability.fairSince(place), now);
    }
    tournament.locked = allPressed || window.until <= now;
    saveTournament(ledger, place.channel, tournament);
    return tournament;
  }

  /** A start that a ban has made very late is called off all the same, since its entrants are no longer there. */
  #isAbandoned({ phase, window, terms }: Tournament, now: number): boolean {
    if (phase === 'entry' && terms.gameNight) return now - window.until > LATEST_START;
    return isLongOutage(window.until, now, phase === 'entry' ? 0 : this.parts.transactions.availability.banEndedAt());
  }

  async #play(ledger: Ledger, { channel }: Place): Promise<Tournament | undefined> {
    const state = await loadState(ledger, channel);
    if (!state?.tournament.locked) return state?.tournament;
    if (this.#isAbandoned(state.tournament, ledger.now)) await cancel(state, 'outage');
    else await playOn(state, this.parts.shuffler, this.lookUpIn(state.ledger.keys.server));
    saveState(state);
    return state.tournament;
  }
}
