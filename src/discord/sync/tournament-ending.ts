import { DiscordAPIError } from '@discordjs/rest';
import { hasEnded } from '../../casino/tournaments/terms.js';
import type { PostedTournament } from '../../casino/tournaments/tournaments.js';
import type { TournamentReconciler } from './tournament-reconciler.js';
import type { TournamentMessageState } from './tournament-state.js';

const REFUSED_TRIES = 2;

/** Shows how a tournament ended, though another process or the next tournament has cleared it away before that. */
export async function keepEnding(
  reconciler: TournamentReconciler,
  state: TournamentMessageState,
  posted: PostedTournament | undefined,
): Promise<void> {
  const { unshownEnding: ending } = state;
  if (ending && ending.view.id !== posted?.view.id) {
    await reconciler.edit(state, ending.view, ending.message).catch((error: unknown) => {
      if (!(error instanceof DiscordAPIError) || state.failures < REFUSED_TRIES) throw error;
    });
  }
  const message = posted?.post.message;
  const isShown = posted && reconciler.showsStep(state, posted) && state.showing?.count !== '';
  state.unshownEnding = message && hasEnded(posted.view) && !isShown ? { view: posted.view, message } : undefined;
}
