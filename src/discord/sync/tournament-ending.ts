import { DiscordAPIError } from '@discordjs/rest';
import { hasEnded, LINGER } from '../../casino/tournaments/terms.js';
import type { PostedTournament } from '../../casino/tournaments/tournaments.js';
import type { TournamentView } from '../../casino/tournaments/view.js';
import { SECOND } from '../../runtime/clock.js';
import type { TournamentMessageState, TournamentReconciler } from './tournament-reconciler.js';

const REFUSED_TRIES = 2;
/** How long the last hand stays in view before the podium takes its place. */
export const SHOWDOWN = 4 * SECOND;
/** Until then another process's edit may land on the podium. If both are killed, the next one must still find it. */
const KEPT_FOR = 30 * SECOND;

const endOf = ({ deadline }: TournamentView): number => deadline - LINGER;

export const keptUntil = (view: TournamentView): number => endOf(view) + KEPT_FOR;

/** Only a process that last showed the play shows the last hand, and only at once. The podium may be up already. */
export function owesShowdown(state: TournamentMessageState, view: TournamentView, now: number): boolean {
  const { showing, showdown } = state;
  if (view.phase !== 'finished' || !view.deal || now >= endOf(view) + SHOWDOWN) return false;
  return showing?.view.id === view.id && !hasEnded(showing.view) && showdown?.tournament !== view.id;
}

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
