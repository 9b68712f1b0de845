import { HOUR } from '../../runtime/clock.js';
import type { Post } from '../../store/schemas/post.js';
import type { Settings } from '../../store/schemas/server.js';
import type { Casino } from '../casino.js';
import type { Best } from '../challenge/ranking.js';
import type { Place } from '../request.js';
import { openTables } from '../tables/finding.js';
import { hasTournament, tournamentCells } from '../tables/tournament.js';
import { lobbyCell, lobbyIn } from './stored.js';

export interface LobbyView extends Place {
  id: string;
  locale: string | undefined;
  /** The whole hours since it was opened. */
  hours: number;
  givesChips: boolean;
  /** The tables that Play can lead to, the channel's own first. */
  tables: { channel: string; players: number }[];
  /** A table or a tournament is using the channel. */
  isInUse: boolean;
  gameNight: number | undefined;
  best: Best | undefined;
  isRestored: boolean;
}

export const givesChips = ({ dailyChips, rescueChips }: Settings): boolean => dailyChips > 0 || rescueChips > 0;

export async function readLobby(casino: Casino, place: Place): Promise<{ view: LobbyView; post: Post } | undefined> {
  const { server, channel } = place;
  const { transactions } = casino.repository;
  const ledger = await transactions.read(server, (keys) => [
    lobbyCell(keys, channel),
    ...tournamentCells(keys, channel),
  ]);
  const lobby = lobbyIn(ledger, channel);
  if (!lobby) return undefined;
  const [open, { next }, best] = await Promise.all([
    openTables(transactions, server),
    casino.gameNights.status(server),
    casino.challenge.yesterdaysBest(server),
  ]);
  const own = open.filter((table) => table.channel === channel);
  const inThreads = open.filter(({ parent }) => parent === channel).sort((a, b) => a.channel.localeCompare(b.channel));
  const view = {
    server,
    channel,
    id: lobby.id,
    locale: lobby.locale,
    hours: Math.floor((ledger.now - lobby.openedAt) / HOUR),
    givesChips: givesChips(ledger.settings),
    tables: [...own, ...inThreads]
      .filter(({ solo }) => !solo)
      .map((table) => ({ channel: table.channel, players: table.players.length })),
    isInUse: own.length > 0 || hasTournament(ledger, channel),
    gameNight: next,
    best,
    isRestored: lobby.restored ?? false,
  };
  return { view, post: lobby.post };
}
