import { EventEmitter } from 'node:events';
import { nameOfJob } from '../../store/due.js';
import type { Post } from '../../store/schemas/post.js';
import type { Settings } from '../../store/schemas/server.js';
import type { Activity } from '../activity.js';
import type { Agenda } from '../due/agenda.js';
import type { Chores } from '../due/chores.js';
import type { Ledger } from '../ledger/ledger.js';
import { addToLog, type Logged } from '../moderation/log.js';
import { asModerator, withLog } from '../moderation/moderators.js';
import type { Endings } from '../posts/endings.js';
import { adopting, type PostChange } from '../posts/post.js';
import type { Place, Request } from '../request.js';
import type { Transactions } from '../transactions.js';
import { changeLobbies, type LobbiesWanted } from './changes.js';
import { LOBBY, lobbyCell, lobbyIn, lobbyJob, nextDue, noteLitter, retireLitter, saveLobby } from './stored.js';

/** The lasting message of a casino channel. `changed` asks for a look at one. */
export class Lobbies extends EventEmitter<{ changed: [place: Place] }> implements Activity {
  constructor(
    private readonly transactions: Transactions,
    { agenda, chores, endings }: { agenda: Agenda; chores: Chores; endings: Endings },
  ) {
    super();
    agenda.handleChannels(LOBBY, (place) => this.#tend(place));
    // A chore follows new settings and an erasure, and plans the jobs that a restore leaves out.
    chores.add('lobbies', async (server) => {
      for (const channel of (await transactions.read(server)).settings.lobbies) await this.#tend({ server, channel });
      return undefined;
    });
    endings.onDropped = async (ledger, kind, channel, messages) => {
      if (kind === 'table') await noteLitter(ledger, channel, messages);
    };
  }

  #run<T>({ server, channel }: Place, decide: (ledger: Ledger) => T | Promise<T>): Promise<T> {
    return this.transactions.run({ server, queue: 'lobbies', reads: (keys) => [lobbyCell(keys, channel)] }, decide);
  }

  async #tend(place: Place): Promise<void> {
    const { channel } = place;
    await this.#run(place, async (ledger) => {
      const lobby = lobbyIn(ledger, channel);
      const planned = await this.transactions.store.score(ledger.keys.due, nameOfJob(lobbyJob(channel)));
      const isPlanned = lobby && planned === nextDue(ledger, channel, lobby) && planned > ledger.now;
      if (!isPlanned) saveLobby(ledger, channel, lobby && retireLitter(lobby, ledger.now));
    });
    this.emit('changed', place);
  }

  async configure(request: Request, wanted: LobbiesWanted): Promise<{ settings: Settings; logged?: Logged }> {
    const outcome = await asModerator(this.transactions, request, async (ledger) => {
      const logged = await changeLobbies(ledger, request, wanted);
      return { settings: ledger.settings, logged };
    });
    for (const channel of [...wanted.close, ...wanted.open.map((site) => site.channel)]) {
      this.emit('changed', { server: request.server, channel });
    }
    return outcome;
  }

  /** Where the channel's lobby is, or undefined if it has none. */
  async postIn({ server, channel }: Place): Promise<Post | undefined> {
    return lobbyIn(await this.transactions.read(server, (keys) => [lobbyCell(keys, channel)]), channel)?.post;
  }

  /** Answers undefined if that lobby has been closed. Without an id, it is whichever lobby the channel has. */
  changePost(place: Place & { id?: string }, change: PostChange): Promise<Post | undefined> {
    return this.#run(place, (ledger) => {
      const lobby = lobbyIn(ledger, place.channel);
      if (!lobby || lobby.id !== (place.id ?? lobby.id)) return undefined;
      change(lobby.post, ledger.now);
      ledger.transaction.replace(lobbyCell(ledger.keys, place.channel), lobby);
      return lobby.post;
    });
  }

  /** Takes in the messages that a restored lobby turns out to have. The newest stays, and the others are removed. */
  async resume(place: Place, messages: readonly string[]): Promise<void> {
    await this.#run(place, (ledger) => {
      const lobby = lobbyIn(ledger, place.channel);
      if (!lobby) return;
      for (const message of messages) adopting(message)(lobby.post, ledger.now);
      ledger.transaction.set(lobbyCell(ledger.keys, place.channel), { ...lobby, restored: undefined });
    });
  }

  /** None, so that a lobby is still there if the bot is removed from its server and invited again. */
  async placesIn(): Promise<Place[]> {
    return [];
  }

  /** The log tells moderators why the lobby has gone. */
  async abandon(place: Place): Promise<void> {
    const { server, channel } = place;
    if (!(await this.postIn(place))) return;
    await withLog(this.transactions, { server }, async (ledger) => {
      await ledger.transaction.load([lobbyCell(ledger.keys, channel)]);
      const lobby = lobbyIn(ledger, channel);
      if (!lobby) return;
      const from = { lobbies: ledger.settings.lobbies };
      const to = { lobbies: from.lobbies.filter((each) => each !== channel) };
      ledger.changeSettings(to);
      saveLobby(ledger, channel, undefined);
      const logged = addToLog(ledger, 'schedule', { action: 'settings', change: { from, to } });
      ledger.toAnnounce.push({ ...logged, locale: lobby.locale });
    });
  }
}
