import type { GameNight } from '../../store/schemas/game-night.js';
import type { Ledger } from '../ledger/ledger.js';
import { addToLog } from '../moderation/log.js';
import { freshTermsFor } from '../tables/terms.js';
import { cancelTournament } from '../tournaments/ending.js';
import { invite, type Slotted, unfinished } from '../tournaments/invitations.js';
import { SECONDS } from '../tournaments/terms.js';
import { withTimeToEnter } from './schedule.js';

/** The start of the last game night that was dealt with. Only later nights still need an invitation. */
export async function invitedThrough({ transaction, keys }: Ledger): Promise<number> {
  const cell = keys.cell('lastGameNight');
  await transaction.load([cell]);
  transaction.watch(cell);
  return transaction.peekIfSound(cell) ?? 0;
}

/** The game night whose invitation is up. */
export const invited = async (ledger: Ledger): Promise<Slotted | undefined> =>
  (await unfinished(ledger)).find(({ tournament }) => tournament.terms.gameNight && tournament.phase === 'entry');

/** Opens the game night of this start, and answers with its slot. The log must be loaded. */
export async function openGameNight(ledger: Ledger, night: GameNight, start: number): Promise<string> {
  const { transaction, keys, settings, now } = ledger;
  const { channel, rounds, prize, role, locale } = night;
  const { preset, rules } = freshTermsFor({}, settings);
  const terms = { preset, rules, rounds, seconds: SECONDS.usual, buyIn: 0, prize, scheduled: true };
  const { slot } = await invite(
    ledger,
    channel,
    { id: String(Math.floor(now)), opener: null, locale, terms: { ...terms, forPoints: true, gameNight: { role } } },
    withTimeToEnter(start, now),
  );
  transaction.set(keys.cell('lastGameNight'), start);
  if (prize > 0) {
    const logged = addToLog(ledger, 'schedule', { action: 'tournament', channel, terms: { buyIn: 0, prize } });
    ledger.toAnnounce.push({ ...logged, locale });
  }
  return slot;
}

/** Cancels the game night that is taking entries, if there is one, and counts the schedule from now. */
export async function startAfresh(ledger: Ledger): Promise<void> {
  await invitedThrough(ledger);
  const open = await invited(ledger);
  if (open) await cancelTournament(ledger, open.slot, 'moderator');
  ledger.transaction.set(ledger.keys.cell('lastGameNight'), ledger.now);
}
