import { Routes } from 'discord-api-types/v10';
import { channelOf } from '../../casino/slots.js';
import { viewOfEnding } from '../../casino/tables/posts.js';
import { revealFrames } from '../../casino/tables/reveal.js';
import type { TableView } from '../../casino/tables/view.js';
import { SECOND } from '../../runtime/clock.js';
import { note } from '../messages/parts.js';
import { sceneOf, tableMessage } from '../messages/table.js';
import { type Frame, type MoveRule, plainEnding } from '../sync/kind.js';
import type { LiveMessage } from '../sync/live-message.js';
import type { LiveParts } from './parts.js';

const FRAME_PAUSE = SECOND;

const BETWEEN_ROUNDS: MoveRule = { under: 8, every: 30 * SECOND, oncePerRound: true };

function frameOf({ languages, renderQueue }: LiveParts, view: TableView): Frame {
  const language = languages.forServer(view);
  const hasPicture = view.display === 'picture' && (!view.closed || view.results);
  return {
    subject: view.id,
    // A stored ending has no count of changes, so a closed table goes by all that can still change: who is named.
    version: view.closed ? `${view.id} closed ${view.results?.players.length}` : view.version,
    ending: view.closed ? 'quiet' : undefined,
    timed: !view.closed,
    round: view.number,
    moves: !view.round && view.players.length > 0 ? BETWEEN_ROUNDS : undefined,
    draw: hasPicture ? (withinMs) => renderQueue.table(sceneOf(view), withinMs, language.catalogue) : undefined,
    write: (picture) => tableMessage(language, view, picture),
  };
}

export function liveTable(parts: LiveParts): LiveMessage<TableView> {
  const { casino, api, sync, languages, tasks, reveals = true } = parts;
  const { tables, posts, repository } = casino;
  const live = sync.add<TableView>({
    name: 'table',
    hasClocks: true,
    read: (place) => posts.read(place),
    frameOf: (view) => frameOf(parts, view),
    frameOfEnding(place, last) {
      const view = viewOfEnding(place, last);
      return view ? frameOf(parts, view) : plainEnding('gone', note(languages.forServer(place).say('closed-gone')));
    },
    changePost: (table, change) => posts.change(table, change),
    clearAway: (table) => tables.clearAway(table),
    abandon: (place) => tables.abandon(place),
    isCurrent: async (view) => (await tables.version(view)) === view.version,
    onSettled: (place) =>
      tasks.run('archive', async () => {
        if (!parts.ownsThread(place.channel)) return;
        // A tournament closes its channel's table, and goes on there.
        const slots = await casino.tournaments.placesIn(place.server);
        if (slots.some(({ channel }) => channelOf(channel) === place.channel)) return;
        await api.asBot('PATCH', Routes.channel(place.channel), { body: { archived: true } });
      }),
  });

  repository.on('committed', (place, { view, changed, events }, requested) => {
    // Nothing can be shown where the channel or the bot is gone.
    if (!view || view.closed === 'gone') return;
    if (reveals && events.some(({ kind }) => kind === 'round-ended')) {
      live.reveal(view, { views: revealFrames(view), pause: FRAME_PAUSE });
    }
    // Whoever handles a member's request shows its result. A closed table may be one that a dead process never showed.
    if ((changed && !requested) || view.closed) live.refresh(place);
  });
  return live;
}
