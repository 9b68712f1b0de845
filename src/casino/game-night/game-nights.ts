import type { Settings } from '../../store/schemas/server.js';
import type { Ledger } from '../ledger/ledger.js';
import { addToLog, type Logged } from '../moderation/log.js';
import { applySettings } from '../moderation/moderation.js';
import { asModerator, withLog } from '../moderation/moderators.js';
import type { Place, Request } from '../request.js';
import type { Director } from '../tournaments/director.js';
import type { Transactions } from '../transactions.js';
import { type GameNightWanted, gameNightChanges } from './changes.js';
import { invited, invitedThrough, openGameNight, startAfresh } from './invitation.js';
import { INVITED_AHEAD, nextGameNight, startOwed, withTimeToEnter } from './schedule.js';

export interface GameNightStatus {
  settings: Settings;
  /** The next start. One that was cancelled or started early doesn't count. */
  next: number | undefined;
  /** Its invitation is up, with the terms that it had then. */
  isInvited: boolean;
}

async function statusOf(ledger: Ledger): Promise<GameNightStatus> {
  const { settings, now } = ledger;
  if (!settings.gameNight) return { settings, next: undefined, isInvited: false };
  const last = await invitedThrough(ledger);
  const open = await invited(ledger);
  const owed = withTimeToEnter(startOwed(settings.gameNight, settings.zone, last, now), now);
  return { settings, next: open?.tournament.window.until ?? owed, isInvited: open !== undefined };
}

const isMoved = (before: Settings, after: Settings, now: number): boolean =>
  nextGameNight(before, now) !== nextGameNight(after, now) || before.gameNight?.channel !== after.gameNight?.channel;

/** The tournament that a server holds every week or every day. */
export class GameNights {
  constructor(
    private readonly transactions: Transactions,
    private readonly director: Director,
    private readonly followUp: (server: string) => void,
  ) {}

  async status(server: string): Promise<GameNightStatus> {
    return statusOf(await this.transactions.read(server));
  }

  /** An invitation that is up is cancelled if its time or channel no longer holds. Other changes apply to the next one. */
  configure(request: Request, wanted: GameNightWanted): Promise<GameNightStatus & { logged?: Logged }> {
    return asModerator(this.transactions, request, async (ledger) => {
      const before = ledger.settings;
      const logged = applySettings(ledger, request.caller, 'settings', gameNightChanges(before, request, wanted));
      if (isMoved(before, ledger.settings, ledger.now)) await startAfresh(ledger);
      return { ...(await statusOf(ledger)), logged };
    }).finally(() => this.followUp(request.server));
  }

  /** The chore: opens the game night that should be taking entries by now, and answers when the next one should. */
  async keep(server: string): Promise<number | undefined> {
    if (!(await this.transactions.read(server)).settings.gameNight) return undefined;
    const { slot, dueAt } = await withLog(this.transactions, { server }, async (ledger) => {
      const { gameNight, zone } = ledger.settings;
      if (!gameNight) return {};
      const start = startOwed(gameNight, zone, await invitedThrough(ledger), ledger.now);
      if (ledger.now < start - INVITED_AHEAD) return { dueAt: start - INVITED_AHEAD };
      return {
        slot: await openGameNight(ledger, gameNight, start),
        dueAt: startOwed(gameNight, zone, start, ledger.now) - INVITED_AHEAD,
      };
    });
    if (slot) this.director.emit('changed', { server, channel: slot });
    return dueAt;
  }

  /** Turns game night off if this channel, which has been deleted or locked, was its own. The log tells moderators. */
  async channelGone({ server, channel }: Place): Promise<void> {
    if ((await this.transactions.read(server)).settings.gameNight?.channel !== channel) return;
    await withLog(this.transactions, { server }, async (ledger) => {
      const { gameNight } = ledger.settings;
      if (gameNight?.channel !== channel) return;
      ledger.changeSettings({ gameNight: null });
      const change = { from: { gameNight }, to: { gameNight: null } };
      const logged = addToLog(ledger, 'schedule', { action: 'settings', change });
      ledger.toAnnounce.push({ ...logged, locale: gameNight.locale });
    });
  }
}
