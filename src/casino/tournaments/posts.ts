import type { TournamentPost } from '../../store/schemas/tournament.js';
import { tournamentKeys } from '../../store/tournaments.js';
import type { Place } from '../request.js';
import type { Director } from './director.js';
import { clearAway } from './ending.js';
import { noTournamentPost } from './last-frame.js';
import { tournamentIn } from './state.js';
import { hasEnded } from './terms.js';

/** One tournament, rather than whichever its channel has by now. */
export type Which = Place & { id: string };

/** Keeps track of the message that shows each tournament. */
export class TournamentPosts {
  constructor(private readonly director: Director) {}

  /** Answers undefined if the channel no longer has that tournament. */
  change(which: Which, change: (post: TournamentPost, now: number) => void): Promise<TournamentPost | undefined> {
    return this.director.chore(which, ({ transaction, keys, now }) => {
      const cells = tournamentKeys(keys, which.channel);
      transaction.watch(cells.post);
      const post = transaction.peekIfSound(cells.post) ?? noTournamentPost();
      if (transaction.peek(cells.tournament)?.id !== which.id) return undefined;
      change(post, now);
      transaction.replace(cells.post, post);
      return post;
    });
  }

  /** Removes a tournament that has ended, once its message shows that or there is no message to reach. */
  async clearAway(place: Place & { id?: string }): Promise<void> {
    await this.director.chore(place, async (ledger) => {
      const tournament = tournamentIn(ledger, place.channel);
      const isMeant = tournament && (place.id ?? tournament.id) === tournament.id;
      if (isMeant && hasEnded(tournament)) await clearAway(ledger, place.channel);
    });
  }
}
