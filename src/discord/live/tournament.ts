import { Routes } from 'discord-api-types/v10';
import { channelOf } from '../../casino/slots.js';
import { CALLED_OFF, viewOfEnding } from '../../casino/tournaments/last-frame.js';
import { hasEnded, LINGER, REVEAL, STARTS_IN } from '../../casino/tournaments/terms.js';
import type { PostedTournament } from '../../casino/tournaments/tournaments.js';
import type { TournamentView } from '../../casino/tournaments/view.js';
import { MINUTE, SECOND } from '../../runtime/clock.js';
import { isForbidden } from '../connection/api.js';
import { note } from '../messages/parts.js';
import { revealOf, subjectOf, tournamentMessage } from '../messages/tournament/message.js';
import { type Frame, type LeadIn, type MoveRule, plainEnding } from '../sync/kind.js';
import type { LiveMessage } from '../sync/live-message.js';
import type { LiveParts } from './parts.js';

/** The least time between edits that only count presses. A new step is shown at once. */
export const COUNT_EVERY = 1.5 * SECOND;
/** So many mentions fit in a message of 2,000 characters. */
const CALLED_AT_ONCE = 75;

/** Only a game night's first message notifies its role. One that has moved or come back doesn't. */
type View = TournamentView & { pings?: string };

const withPing = ({ view, post }: PostedTournament): View =>
  view.phase === 'entry' && post.message === null ? { ...view, pings: view.terms.gameNight?.role ?? undefined } : view;

/** In play, so many messages of chat bury the tournament's. */
const BURIED_UNDER = 3;

function moveRuleOf(view: TournamentView): MoveRule {
  if (view.phase !== 'entry')
    return { under: BURIED_UNDER, every: hasEnded(view) ? 0 : 10 * SECOND, withNewVersion: true };
  return { under: 8, every: 10 * SECOND, notBefore: view.deadline - STARTS_IN.soon * MINUTE };
}

function frameOf({ languages, renderQueue }: LiveParts, view: View): Frame {
  const { id, step, deadline, standings, undecided, away } = view;
  const language = languages.forServer(view);
  const drawing = subjectOf(language, view);
  return {
    subject: id,
    version: `${id} ${step} ${deadline}`,
    tally: {
      value: `${standings.length} ${standings.at(-1)?.player} ${undecided.length} ${away.length}`,
      every: COUNT_EVERY,
    },
    ending: hasEnded(view) ? 'announced' : undefined,
    timed: view.phase === 'bets' || view.phase === 'moves',
    round: view.round,
    moves: moveRuleOf(view),
    draw: drawing && (() => renderQueue.draw(drawing)),
    write: (picture) => ({ ...tournamentMessage(language, view, picture), pings: view.pings }),
  };
}

/** A round's result is shown only at once. Later, another process may have put up what follows it already. */
function leadInOf(view: TournamentView, now: number): LeadIn<TournamentView> | undefined {
  const { phase, deal, deadline, revealUntil = 0 } = view;
  const until = phase === 'finished' ? deadline - LINGER + REVEAL : phase === 'bets' ? revealUntil : 0;
  return deal && now < until ? { views: [revealOf(view)], pause: REVEAL } : undefined;
}

const owesCall = ({ view, post }: PostedTournament): boolean =>
  view.terms.scheduled && view.phase === 'bets' && view.round === 1 && post.called < view.standings.length;

/** Mentions the next batch of a planned tournament's entrants. */
async function call({ api, casino, languages }: LiveParts, { view, post }: PostedTournament): Promise<'buried'> {
  const users = view.standings.slice(post.called, post.called + CALLED_AT_ONCE).map(({ player }) => player);
  const mentions = users.map((player) => `<@${player}>`).join(' ');
  const content = languages.forServer(view).say('tournament-call', { mentions });
  const body = { content, allowed_mentions: { users }, nonce: `${view.id}-${post.called}`, enforce_nonce: true };
  await api.asBot('POST', Routes.channelMessages(channelOf(view.channel)), { body }).catch((error: unknown) => {
    if (!isForbidden(error)) throw error;
  });
  await casino.tournaments.posts.change(view, (stored) => {
    stored.called = Math.max(stored.called, post.called + users.length);
  });
  return 'buried';
}

export function liveTournament(parts: LiveParts): LiveMessage<TournamentView> {
  const { casino, sync, entrantAnswers, languages, clock, tasks } = parts;
  const { tournaments } = casino;
  const live = sync.add<TournamentView>({
    name: 'tournament',
    hasClocks: true,
    async read(place) {
      const posted = await tournaments.read(place);
      if (!posted) return void entrantAnswers.forget(place.channel);
      return {
        ...posted,
        view: withPing(posted),
        leadIn: leadInOf(posted.view, clock.now()),
        errand: owesCall(posted) ? () => call(parts, posted) : undefined,
        onShown: () => entrantAnswers.update(posted),
      };
    },
    frameOf: (view) => frameOf(parts, view),
    frameOfEnding(place, last) {
      const view = viewOfEnding(place, last);
      const language = languages.forServer(place);
      if (last === CALLED_OFF) return plainEnding(CALLED_OFF, note(language.say('tournament-not-restored')));
      return view ? frameOf(parts, view) : plainEnding('gone', note(language.say('refusal-tournament-over')));
    },
    changePost: (tournament, change) => tournaments.posts.change(tournament, change),
    clearAway: (tournament) => tournaments.posts.clearAway(tournament),
    async abandon(place) {
      // A channel that was deleted while the bot was away comes to light only here.
      await casino.gameNights.channelGone({ server: place.server, channel: channelOf(place.channel) });
      await tournaments.abandon(place);
    },
  });

  // On a phone, a second private answer is enough to push the cards off the screen.
  entrantAnswers.on('pushedUp', (place) => live.bury(place, BURIED_UNDER));
  tournaments.director.on('changed', (place) => live.refresh(place));
  tournaments.director.on('setAside', ({ channel }, cause) =>
    tasks.report(new Error(`The tournament in channel ${channel} was cancelled and refunded: ${cause}`), 'tournament'),
  );
  return live;
}
