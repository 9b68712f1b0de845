import { hasEnded, LINGER } from '../../casino/tournaments/terms.js';
import type { TournamentView } from '../../casino/tournaments/view.js';
import type { Picture } from '../../picture/drawing/scene.js';
import { SECOND } from '../../runtime/clock.js';
import type { MessageState } from './message-state.js';

export interface TournamentMessageState extends MessageState {
  /** What was last shown, where and when. */
  showing?: { view: TournamentView; message: string; step: string; count: string; at: number };
  /** Until when the last hand is shown, if it has been. */
  showdown?: { tournament: string; until: number };
  /** The last tournament whose end this process has shown. */
  endShown?: string;
  unshownEnding?: { view: TournamentView; message: string };
  cancelCheck?: () => void;
  picture?: { step: string; picture: Picture | undefined };
}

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
