import { type APIMessage, type APIUser, Routes } from 'discord-api-types/v10';
import { LRUCache } from 'lru-cache';
import { LOBBY } from '../../casino/lobby/stored.js';
import { type LobbyView, readLobby } from '../../casino/lobby/view.js';
import type { Place } from '../../casino/request.js';
import { upTo } from '../../runtime/cache-size.js';
import { MINUTE, SECOND } from '../../runtime/clock.js';
import { isForbidden } from '../connection/api.js';
import { lobbyId, lobbyMessage } from '../messages/lobby.js';
import { note } from '../messages/parts.js';
import { type Frame, type MoveRule, plainEnding } from '../sync/kind.js';
import type { LiveMessage } from '../sync/live-message.js';
import type { LiveParts } from './parts.js';

export const LOBBY_MOVES: MoveRule = { under: 8, every: 5 * MINUTE, evenInSilence: true };
const TABLES_EDITED_EVERY = MINUTE;
/** The changes at a server's tables within this time share one look at its lobbies. */
const GATHER = 10 * SECOND;

function frameOf({ languages }: LiveParts, view: LobbyView): Frame {
  const language = languages.forServer(view);
  const { id, givesChips, gameNight, best, tables, isInUse } = view;
  const { locale, currency } = language.catalogue;
  return {
    subject: id,
    version: JSON.stringify([id, locale, currency, givesChips, gameNight, best]),
    tally: { value: JSON.stringify([tables, isInUse]), every: TABLES_EDITED_EVERY },
    round: view.hours,
    // The bottom of the channel belongs to whoever is playing there.
    moves: isInUse ? undefined : LOBBY_MOVES,
    write: () => lobbyMessage(language, view),
  };
}

/** Looks for the message that the lobby moved to after the backup. One that isn't found is mended by a press on it. */
async function resume({ api, casino }: LiveParts, place: Place): Promise<undefined> {
  const query = new URLSearchParams({ limit: '100' });
  const latest = (await api.asBot('GET', Routes.channelMessages(place.channel), { query }).catch((error: unknown) => {
    if (!isForbidden(error)) throw error;
    return [];
  })) as APIMessage[];
  const bot = (await api.asBot('GET', Routes.user())) as APIUser;
  const isLobby = ({ author, components = [] }: APIMessage): boolean =>
    author.id === bot.id && JSON.stringify(components).includes(`"custom_id":"${lobbyId('play')}"`);
  const found = latest.filter(isLobby).map(({ id }) => id);
  await casino.lobbies.resume(place, found);
}

export function liveLobby(parts: LiveParts): LiveMessage<LobbyView> {
  const { casino, sync, languages, clock } = parts;
  const { lobbies, repository, tournaments } = casino;
  /** By server and then by channel, the time of each lobby's next look. A server without a lobby costs a press nothing. */
  const looks = new Map<string, Map<string, number>>();
  const seated = new LRUCache<string, number>(upTo(20_000));

  const live = sync.add<LobbyView>({
    name: LOBBY,
    async read(place) {
      const posted = await readLobby(casino, place);
      const channels = looks.get(place.server) ?? new Map<string, number>();
      if (!posted) channels.delete(place.channel);
      else if (!channels.has(place.channel)) channels.set(place.channel, 0);
      if (channels.size > 0) looks.set(place.server, channels);
      else looks.delete(place.server);
      return posted?.view.isRestored ? { ...posted, errand: () => resume(parts, place) } : posted;
    },
    frameOf: (view) => frameOf(parts, view),
    frameOfEnding({ server }, last) {
      const language = languages.forServer({ server, locale: typeof last === 'string' ? last : undefined });
      return plainEnding('closed', note(`-# ${language.say('lobby-closed')}`));
    },
    changePost: (lobby, change) => lobbies.changePost(lobby, change),
    clearAway: (place) => lobbies.abandon(place),
    abandon: (place) => lobbies.abandon(place),
  });

  function lookSoon({ server }: Place): void {
    const channels = looks.get(server);
    for (const [channel, at] of channels ?? []) {
      if (clock.now() < at) continue;
      channels?.set(channel, clock.now() + GATHER);
      live.refreshAfter({ server, channel }, GATHER);
    }
  }

  lobbies.on('changed', (place) => live.refresh(place, false));
  tournaments.director.on('changed', lookSoon);
  repository.on('committed', (place, { view }) => {
    if (!looks.has(place.server)) return;
    const players = !view || view.closed ? -1 : view.players.length;
    if (seated.get(place.channel) === players) return;
    seated.set(place.channel, players);
    lookSoon(place);
  });
  return live;
}
