import type { Tenths } from '../../engine/chips.js';
import type { Preset } from '../../engine/rules.js';
import { MAX_ENTRANTS } from '../../engine/shared-deal.js';
import { MINUTE } from '../../runtime/clock.js';
import type { Entrant, Tournament } from '../../store/schemas/tournament.js';
import { tournamentKeys } from '../../store/tournaments.js';
import { dialectOf, readChips } from '../amounts.js';
import { checkMayPlay } from '../ledger/conduct.js';
import type { Ledger } from '../ledger/ledger.js';
import { addToLog } from '../moderation/log.js';
import { checkModerator, checkNotBanned } from '../moderation/moderators.js';
import { Refusal } from '../refusal.js';
import type { Caller, Request } from '../request.js';
import { allowsPlayIn, SETTING_CAP } from '../settings.js';
import { asksForOtherRules, freshTermsFor } from '../tables/terms.js';
import { checkRoom, invite, type Slotted } from './invitations.js';
import { payBack } from './pot.js';
import { saveTournament } from './state.js';
import { MIN_ENTRANTS, MINIMUM_BET, ROUNDS, SECONDS, STACK, STARTS_IN } from './terms.js';

export interface Invitation {
  rounds: number | undefined;
  /** As typed. */
  buyIn: string | undefined;
  prize: string | undefined;
  seconds: number | undefined;
  /** In minutes. */
  startsIn: number | undefined;
  preset: Preset | undefined;
  /** The token with which its message will be posted. */
  token: string;
}

function isModerator(ledger: Ledger, caller: Caller): boolean {
  try {
    checkModerator(ledger, caller);
    checkNotBanned(ledger, caller);
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

function checkPlace({ settings }: Ledger, { channel, parent }: Request, preset: Preset | undefined): void {
  const { channels } = settings;
  if (!allowsPlayIn(channels, channel, parent)) {
    throw new Refusal('tournament-wrong-channel', { channels: { channels } });
  }
  if (!settings.playersChooseRules && asksForOtherRules({ preset }, freshTermsFor({}, settings))) {
    throw new Refusal('tournament-rules-fixed');
  }
}

export async function openTournament(ledger: Ledger, request: Request, invitation: Invitation): Promise<Slotted> {
  const { transaction, keys, settings, now } = ledger;
  const { id, channel, caller, locale } = request;
  const { rounds = ROUNDS.usual, seconds = SECONDS.usual, startsIn = STARTS_IN.usual, token } = invitation;
  const start = now + startsIn * MINUTE;
  await checkRoom(ledger, channel, start);
  checkPlace(ledger, request, invitation.preset);
  const amountOf = (typed = '0'): number => readChips(typed, SETTING_CAP, dialectOf(settings, caller));
  const [buyIn, prize] = [amountOf(invitation.buyIn), amountOf(invitation.prize)];
  const byModerator = isModerator(ledger, caller);
  if (!byModerator) {
    checkMayPlay(ledger, caller);
    if (buyIn > 0 && !settings.payments) throw new Refusal('tournament-buy-in-needs-moderator');
    if (prize > 0) throw new Refusal('tournament-prize-needs-moderator');
    if (startsIn > STARTS_IN.soon) throw new Refusal('tournament-later-needs-moderator', { minutes: STARTS_IN.soon });
    if (transaction.get(keys.stakes(channel))?.length) throw new Refusal('tournament-table-busy');
  }

  const { preset, rules } = freshTermsFor({ preset: invitation.preset }, settings);
  // With a buy-in, wealth would decide who can win points.
  const forPoints = (byModerator && buyIn === 0) || undefined;
  const terms = { preset, rules, rounds, seconds, buyIn, prize, scheduled: startsIn > STARTS_IN.usual, forPoints };
  const needsPayments = (buyIn > 0 && !byModerator) || undefined;
  const opened = await invite(
    ledger,
    channel,
    { id, opener: caller.player, locale, terms, needsPayments },
    start,
    token,
  );
  // Even a free one is logged: its points count if the season is later decided on points.
  if (byModerator) {
    await transaction.load([keys.entryCount()]);
    const logged = addToLog(ledger, caller, { action: 'tournament', channel, terms: { buyIn, prize } });
    ledger.toAnnounce.push({ ...logged, locale });
  }
  return opened;
}

const takesEntries = ({ phase, locked }: Tournament): boolean => phase === 'entry' && !locked;

export async function enter(ledger: Ledger, { channel, caller }: Request, tournament: Tournament): Promise<Entrant> {
  const { transaction } = ledger;
  const { player, name, username } = caller;
  const cells = tournamentKeys(ledger.keys, channel);
  const entered = transaction.get(cells.entrant(player));
  if (entered) return entered;
  if (!takesEntries(tournament)) throw new Refusal('tournament-entry-closed');
  if (tournament.entrants >= MAX_ENTRANTS) throw new Refusal('tournament-full', { most: MAX_ENTRANTS });
  checkMayPlay(ledger, caller);

  await ledger.load([player]);
  const wallet = ledger.walletOf(player);
  const { buyIn } = tournament.terms;
  if (buyIn > wallet.balance) {
    throw new Refusal('cannot-afford', { cost: { chips: buyIn }, balance: { chips: wallet.balance } });
  }
  // No chips are held before the start, so that nothing which replaces wallets has to mind a planned tournament.
  transaction.set(cells.buyIn(player), { wallet: wallet.id, amount: 0 });

  const entrant: Entrant = {
    player,
    name,
    username,
    order: tournament.entries++,
    chips: STACK,
    place: 1,
    earlierChips: STACK,
    earlierPlace: 1,
    free: STACK,
    bet: MINIMUM_BET,
    hands: [],
    moves: [],
    choice: null,
    awaited: false,
    missed: 0,
    pressed: false,
    autoStand: false,
    withdrawn: false,
    moved: false,
    out: null,
    prize: 0,
  };
  tournament.entrants++;
  saveTournament(ledger, channel, tournament);
  return entrant;
}

/** Before the start, withdrawing undoes the entry. Answers with the buy-in that came back, if one was held. */
export async function unenter(ledger: Ledger, { channel, caller }: Request, tournament: Tournament): Promise<Tenths> {
  if (!takesEntries(tournament)) throw new Refusal('tournament-started');
  const cell = tournamentKeys(ledger.keys, channel).entrant(caller.player);
  if (!ledger.transaction.get(cell)) throw new Refusal('tournament-not-entered');
  const refund = await payBack(ledger, channel, [caller.player]);
  ledger.transaction.set(cell, undefined);
  tournament.entrants--;
  saveTournament(ledger, channel, tournament);
  return refund;
}

export function startEarly(ledger: Ledger, { channel, caller }: Request, tournament: Tournament): void {
  if (!takesEntries(tournament)) throw new Refusal('tournament-started');
  if (caller.player !== tournament.opener && !isModerator(ledger, caller)) {
    throw new Refusal('tournament-not-opener', { time: { time: tournament.window.until } });
  }
  if (tournament.entrants < MIN_ENTRANTS) throw new Refusal('tournament-too-few');
  tournament.locked = true;
  saveTournament(ledger, channel, tournament);
}
