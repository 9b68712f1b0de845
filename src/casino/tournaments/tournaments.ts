import { MAX_ENTRANTS } from '../../engine/shared-deal.js';
import { KeyedQueue } from '../../runtime/keyed-queue.js';
import { Keys } from '../../store/keys.js';
import type { Entrant, Tournament, TournamentPost } from '../../store/schemas/tournament.js';
import { mainFields, tournamentKeys, tournamentsAmong } from '../../store/tournaments.js';
import type { Activity } from '../activity.js';
import type { Availability } from '../availability.js';
import { conductCells, whyNotPlay } from '../ledger/conduct.js';
import { type Ledger, memberCells } from '../ledger/ledger.js';
import type { CasinoParts } from '../parts.js';
import { Refusal } from '../refusal.js';
import { nameOfPlace, type Place, type Request } from '../request.js';
import { channelOf } from '../slots.js';
import type { Reads } from '../transactions.js';
import { Director } from './director.js';
import { cancelTournament } from './ending.js';
import { enter, type Invitation, openTournament, startEarly, unenter } from './entry.js';
import { noTournamentPost } from './last-frame.js';
import { TournamentPosts } from './posts.js';
import { joinsStep, needsNoting, notePress } from './presence.js';
import { type Answerer, applyPress, type Press, type Seen } from './presses.js';
import { loadState, tournamentIn } from './state.js';
import { hasEnded } from './terms.js';
import { type OwnView, type TournamentView, viewOwn, viewTournament } from './view.js';

/** For message sync alone: beside the public view it holds tokens, and what each entrant may know. */
export interface PostedTournament {
  view: TournamentView;
  post: TournamentPost;
  ownViewOf(player: string): OwnView | undefined;
}

/**
 * Stores an entrant with their new private answer. The view returned names the previous answer, so that it can be
 * removed.
 */
function saveEntrant(
  ledger: Ledger,
  { channel }: Place,
  tournament: Tournament,
  entrant: Entrant,
  answerer: Answerer,
): OwnView {
  const answer = { at: ledger.now, ...answerer };
  ledger.transaction.set(tournamentKeys(ledger.keys, channel).entrant(entrant.player), { ...entrant, answer });
  return viewOwn(tournament, entrant);
}

/** What members and events do to tournaments. */
export class Tournaments implements Activity {
  readonly availability: Availability;
  readonly director: Director;
  readonly posts: TournamentPosts;
  /** Entries count the entrants, so they take turns. */
  readonly #entries = new KeyedQueue(2 * MAX_ENTRANTS);

  constructor(private readonly parts: CasinoParts) {
    this.availability = parts.transactions.availability;
    this.director = new Director(parts);
    this.posts = new TournamentPosts(this.director);
  }

  async read(place: Place): Promise<PostedTournament | undefined> {
    const ledger = await this.parts.transactions.read(place.server);
    const state = await loadState(ledger, place.channel);
    if (!state) return undefined;
    const { tournament, entrants } = state;
    const post = ledger.transaction.peekIfSound(tournamentKeys(ledger.keys, place.channel).post);
    const byPlayer = new Map(entrants.map((entrant) => [entrant.player, entrant]));
    return {
      view: viewTournament(place, ledger.settings, tournament, entrants),
      post: post ?? noTournamentPost(),
      ownViewOf(player) {
        const entrant = byPlayer.get(player);
        return entrant && viewOwn(tournament, entrant);
      },
    };
  }

  /**
   * For a press that made no bet or move: notes that the caller is here, and gives their view. Undefined unless they
   * are entered in that tournament.
   */
  async own(request: Request, id: string, waitsForStep = true): Promise<OwnView | undefined> {
    const { channel, caller } = request;
    const own = await this.#answer({ ...request, id: undefined }, (ledger) => {
      const { transaction, keys } = ledger;
      const cells = tournamentKeys(keys, channel);
      const [tournament, entrant] = [tournamentIn(ledger, channel), transaction.get(cells.entrant(caller.player))];
      if (tournament?.id !== id || !entrant) return undefined;
      if (needsNoting(tournament, entrant) && !whyNotPlay(ledger, caller)) {
        // A write now would make the locked step's commit start again.
        if (tournament.locked && waitsForStep) return 'locked';
        notePress(entrant);
        if (joinsStep(tournament, entrant)) {
          entrant.awaited = true;
          transaction.add(cells.waiting, 1);
        }
        transaction.set(cells.entrant(caller.player), entrant);
      }
      return viewOwn(tournament, entrant);
    });
    if (own !== 'locked') return own;
    await this.director.nudge(request);
    return this.own(request, id, false);
  }

  /** Each member has a queue of their own, since their presses write only their own cells. */
  #answer<T>(
    request: Omit<Request, 'id'> & { id: string | undefined },
    decide: (ledger: Ledger) => T | Promise<T>,
    more?: Reads,
  ): Promise<T> {
    const { server, channel, id, caller } = request;
    const reads: Reads = (keys, season) => {
      const { tournament, entrant } = tournamentKeys(keys, channel);
      return [
        tournament,
        entrant(caller.player),
        ...conductCells(keys, caller.player),
        ...(more?.(keys, season) ?? []),
      ];
    };
    return this.parts.transactions.run({ server, id, queue: `entrant ${caller.player}`, reads }, decide);
  }

  #tournamentFor(ledger: Ledger, { channel }: Place, { tournament: id }: Seen): Tournament {
    const tournament = tournamentIn(ledger, channel);
    if (tournament?.id !== id || hasEnded(tournament)) throw new Refusal('tournament-over');
    return tournament;
  }

  async #atEntry<T>(
    request: Request,
    seen: Seen,
    decide: (ledger: Ledger, tournament: Tournament) => Promise<T>,
  ): Promise<T> {
    const { channel, caller } = request;
    const reads: Reads = (keys, season) => [
      ...memberCells(keys, season, caller.player),
      tournamentKeys(keys, channel).buyIn(caller.player),
    ];
    const result = this.#entries.run(nameOfPlace(request), () =>
      this.#answer(request, (ledger) => decide(ledger, this.#tournamentFor(ledger, request, seen)), reads),
    );
    if (!result) throw new Refusal('server-busy');
    return result;
  }

  open(request: Request, invitation: Invitation): Promise<TournamentView> {
    const decide = async (ledger: Ledger): Promise<TournamentView> => {
      const { slot, tournament } = await openTournament(ledger, request, invitation);
      return viewTournament({ ...request, channel: slot }, ledger.settings, tournament, []);
    };
    return this.#answer(request, decide, (keys) => [keys.stakes(request.channel)]);
  }

  enter(request: Request, seen: Seen, answerer: Answerer): Promise<OwnView> {
    return this.#atEntry(request, seen, async (ledger, tournament) =>
      saveEntrant(ledger, request, tournament, await enter(ledger, request, tournament), answerer),
    );
  }

  /** Answers with the buy-in that went back. */
  unenter(request: Request, seen: Seen): Promise<number> {
    return this.#atEntry(request, seen, (ledger, tournament) => unenter(ledger, request, tournament));
  }

  async start(request: Request, seen: Seen): Promise<void> {
    await this.#atEntry(request, seen, async (ledger, tournament) => startEarly(ledger, request, tournament));
    void this.director.nudge(request);
  }

  async press(request: Request, press: Press, seen: Seen, answerer: Answerer): Promise<OwnView> {
    const own = await this.#answer(request, (ledger) => {
      const tournament = this.#tournamentFor(ledger, request, seen);
      if (tournament.phase === 'entry') throw new Refusal('tournament-late');
      return saveEntrant(ledger, request, tournament, applyPress(ledger, request, tournament, press, seen), answerer);
    });
    void this.director.nudge(request);
    return own;
  }

  async placesIn(server: string): Promise<Place[]> {
    const fields = await mainFields(this.parts.transactions.store, new Keys(server));
    return tournamentsAmong(fields).map((channel) => ({ server, channel }));
  }

  /** Cancels every tournament of a server, as after a restore. Answers how many there were. */
  async cancelAll(server: string): Promise<number> {
    let count = 0;
    for (const place of await this.placesIn(server)) if (await this.director.cancel(place, 'outage')) count++;
    return count;
  }

  /** Shows at once that a moderator or a change of game night has cancelled it. */
  async catchUp(place: Place): Promise<void> {
    this.director.emit('changed', place);
  }

  async abandon({ server, channel }: Place): Promise<void> {
    const places = (await this.placesIn(server)).filter((place) => channelOf(place.channel) === channelOf(channel));
    for (const place of places) await this.#abandonSlot(place);
  }

  async #abandonSlot(place: Place): Promise<void> {
    await this.director.chore(place, async (ledger) => {
      const exists = ledger.transaction.text(tournamentKeys(ledger.keys, place.channel).tournament) !== null;
      if (exists) await cancelTournament(ledger, place.channel, 'gone');
    });
    await this.posts.clearAway(place);
  }
}
