import type { Place } from '../../casino/request.js';
import { channelOf } from '../../casino/slots.js';
import { notePresence } from '../../casino/tables/asides.js';
import type { OwnView } from '../../casino/tournaments/view.js';
import { Keys } from '../../store/keys.js';
import { isPlaying } from '../messages/tournament/own.js';
import type { PrivateRoute } from '../replies/private-message.js';
import { type PrivateState, type PrivateStates, takeAnswers } from '../replies/private-states.js';
import type { Context, Services } from './context.js';

// A private answer stands below the table, and on a phone hides it. So it goes as soon as the player's hand moves on.

/** A player's private state, with the answer that they were given before a restart, if it is still there. */
async function stateOf(
  { casino }: Services,
  privateStates: PrivateStates,
  place: Place,
  player: string,
): Promise<PrivateState> {
  const state = privateStates.of(place.channel, player);
  const recall = async (): Promise<void> => {
    const cell = new Keys(place.server).cell('answer', player, place.channel);
    const { transaction } = await casino.repository.transactions.read(place.server, () => [cell]);
    const kept = transaction.peekIfSound(cell);
    state.answer ??= kept && { route: kept.route as PrivateRoute, until: kept.until };
  };
  // An answer that stays does less harm than a press that fails.
  state.recalled ??= recall().catch(() => {});
  await state.recalled;
  return state;
}

/** Answers a press that leaves the table as it is, and that still shows its player to be there. */
export async function answerAside(context: Context, answer: () => Promise<void>): Promise<void> {
  const { casino, tasks, request, reply } = context;
  const state = await stateOf(context, reply.privateStates, request, request.caller.player);
  try {
    await answer();
  } finally {
    await tasks.run('presence', () => notePresence(casino.repository, request, state.answer));
  }
}

/** An entrant must see the tournament's message when it starts, and whenever they have a move to make. */
const isCalled = (own: OwnView | undefined): boolean =>
  !!own && isPlaying(own) && (own.phase === 'bets' ? own.round === 1 : !!own.seat?.moves.length);

/** Deletes a player's last private answer and their lesson when they are dealt in, and when their turn comes. */
export function clearOutdatedAnswers(services: Services, privateStates: PrivateStates): void {
  const { api, casino, clock, entrantAnswers, tasks } = services;
  const clear = async (place: Place, player: string): Promise<void> => {
    const state = await stateOf(services, privateStates, place, player);
    for (const { route, until } of takeAnswers(state)) {
      // The member may have dismissed it.
      if (until > clock.now()) await api.byToken('DELETE', route).catch(() => {});
    }
  };
  casino.repository.on('committed', (place, { events }) => {
    const called = new Set(events.flatMap((event) => (event.kind === 'called' ? event.player : [])));
    for (const player of called) tasks.run('answer', () => clear(place, player));
  });
  entrantAnswers.on('stepped', (posted) => {
    for (const { player } of posted.view.standings) {
      const state = privateStates.peek(channelOf(posted.view.channel), player);
      if (!(state?.answer || state?.lesson) || !isCalled(posted.ownViewOf(player))) continue;
      for (const page of takeAnswers(state)) entrantAnswers.closePage(page);
    }
  });
}
