import type { Ledger } from '../ledger/ledger.js';
import type { Logged } from '../moderation/log.js';
import { applySettings } from '../moderation/moderation.js';
import { keepEnding } from '../posts/endings.js';
import { expecting, noPost } from '../posts/post.js';
import { Refusal } from '../refusal.js';
import type { Request } from '../request.js';
import { allowsPlayIn } from '../settings.js';
import { LOBBY, lobbyCell, lobbyIn, saveLobby } from './stored.js';

export const MAX_LOBBIES = 5;

/** A channel that is to have a lobby. */
export interface Site {
  channel: string;
  /** The channel that holds it, if it is a thread. */
  parent: string | undefined;
  /** False if the bot is known to lack the permissions. */
  mayPost: boolean;
}

export interface LobbiesWanted {
  /** A lobby that is open already moves to the bottom of its channel. */
  open: readonly Site[];
  close: readonly string[];
}

function checkSite({ settings: { channels } }: Ledger, { channel, parent, mayPost }: Site): void {
  const named = { channel: { channels: [channel] } };
  if (!mayPost) throw new Refusal('lobby-forbidden', named);
  if (!allowsPlayIn(channels, channel, parent)) {
    throw new Refusal('lobby-wrong-channel', { ...named, channels: { channels } });
  }
}

export async function changeLobbies(
  ledger: Ledger,
  { id, caller, locale }: Request,
  { open, close }: LobbiesWanted,
): Promise<Logged | undefined> {
  const { transaction, keys, settings, now } = ledger;
  const opened = open.map(({ channel }) => channel);
  for (const site of open) checkSite(ledger, site);
  const lobbies = [...new Set([...settings.lobbies.filter((channel) => !close.includes(channel)), ...opened])];
  if (lobbies.length > MAX_LOBBIES) throw new Refusal('too-many-lobbies', { most: MAX_LOBBIES });

  const cellsOf = (channel: string) => [lobbyCell(keys, channel), keys.cell('endings', LOBBY, channel)];
  await transaction.load([...opened, ...close].flatMap(cellsOf));
  for (const channel of close) {
    const lobby = lobbyIn(ledger, channel);
    if (!lobby) continue;
    keepEnding(ledger, LOBBY, channel, lobby.post, lobby.locale);
    saveLobby(ledger, channel, undefined);
  }
  for (const channel of opened) {
    const lobby = lobbyIn(ledger, channel);
    if (lobby) expecting()(lobby.post, now);
    saveLobby(ledger, channel, lobby ?? { id, openedAt: now, locale, post: noPost(), litter: [] });
  }
  return applySettings(ledger, caller, 'settings', { lobbies });
}
