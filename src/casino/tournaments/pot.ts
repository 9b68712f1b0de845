import type { Tenths } from '../../engine/chips.js';
import type { BuyIn, Cancellation, Entrant } from '../../store/schemas/tournament.js';
import type { Wallet } from '../../store/schemas/wallet.js';
import { mainFields, tournamentKeys, tournamentsAmong } from '../../store/tournaments.js';
import { planBalances } from '../ledger/balances-job.js';
import { isExcluded } from '../ledger/conduct.js';
import type { Ledger } from '../ledger/ledger.js';
import { prepareTransfer } from '../ledger/transfers.js';
import { addPot } from '../moderation/log.js';
import { channelOf } from '../slots.js';
import { storedWallet } from '../tables/damage.js';
import { ranked } from './places.js';
import type { TournamentState } from './state.js';
import { hasEnded, potOf } from './terms.js';

/** Every press reads the tournament, so it keeps no long list of names. */
const SHORT_NAMED = 3;

/** What an entrant has put in, and the wallet that it came from. */
export interface Share {
  entrant: Entrant;
  wallet: Wallet;
  amount: Tenths;
}

async function loadBuyIns(ledger: Ledger, channel: string, players: readonly string[]): Promise<(BuyIn | undefined)[]> {
  const { transaction, keys } = ledger;
  const cells = players.map(tournamentKeys(keys, channel).buyIn);
  await transaction.load(cells);
  for (const cell of cells) transaction.watch(cell);
  const buyIns = cells.map((cell) => transaction.peekIfSound(cell));
  await ledger.load(buyIns.flatMap((buyIn) => buyIn?.wallet ?? []));
  return buyIns;
}

/** The wallet that has the buy-in at stake. Undefined if it is damaged, which `croupier repair` makes good. */
function payerOf(ledger: Ledger, { wallet: id, amount }: BuyIn): Wallet | undefined {
  const wallet = storedWallet(ledger, id);
  return wallet && wallet.atStake >= amount ? wallet : undefined;
}

/** Returns these players' buy-ins, and answers with how much of that reached wallets that are still in use. */
export async function payBack(ledger: Ledger, channel: string, players: readonly string[]): Promise<Tenths> {
  let seen = 0;
  for (const buyIn of await loadBuyIns(ledger, channel, players)) {
    const wallet = buyIn?.amount ? payerOf(ledger, buyIn) : undefined;
    if (!buyIn || !wallet) continue;
    if (ledger.isInUse(wallet.id)) seen += buyIn.amount;
    ledger.settle(wallet, buyIn.amount, buyIn.amount);
    planBalances(ledger);
  }
  for (const player of players) ledger.transaction.set(tournamentKeys(ledger.keys, channel).buyIn(player), undefined);
  return seen;
}

/** Takes the buy-ins at the start. Whoever is banned, on a break or short of chips by then is left out. */
export async function collectBuyIns(state: TournamentState): Promise<void> {
  const { ledger, channel, tournament, entrants } = state;
  const { transaction, keys } = ledger;
  const cells = tournamentKeys(keys, channel);
  const amount = tournament.terms.buyIn;
  const players = entrants.map(({ player }) => player);
  // Entries of format 2 were paid for at once, from wallets that may have been replaced since.
  await payBack(ledger, channel, players);
  await Promise.all([ledger.load(players), transaction.load(players.map((player) => keys.exclusion(player)))]);

  const isAdmitted = (player: string): boolean =>
    !transaction.isDamaged(keys.wallet(ledger.season, player)) &&
    !transaction.isDamaged(keys.exclusion(player)) &&
    !isExcluded(ledger, player);
  const mayPlay = (player: string): boolean => isAdmitted(player) && ledger.walletOf(player).balance >= amount;
  // Only these are announced, because a ban or a break is not the channel's business.
  const short = entrants.filter(({ player }) => isAdmitted(player) && !mayPlay(player));
  const named = short.slice(0, SHORT_NAMED).map(({ player, name }) => ({ player, name }));
  if (short.length > 0) tournament.short = { count: short.length, named };
  state.entrants = entrants.filter(({ player }) => mayPlay(player));
  for (const player of players) if (!mayPlay(player)) transaction.set(cells.entrant(player), undefined);
  for (const entrant of state.entrants) {
    const wallet = ledger.walletOf(entrant.player);
    wallet.name = entrant.name;
    ledger.stake(wallet, amount);
    transaction.set(cells.buyIn(entrant.player), { wallet: wallet.id, amount });
    entrant.moved = false;
  }
  if (amount > 0) planBalances(ledger);
  tournament.entrants = state.entrants.length;
  tournament.season = ledger.season;
  tournament.startedAt = ledger.now;
}

/** Whether a tournament that began by this time is being played for chips. */
export async function isPotInPlay({ transaction, keys }: Ledger, startedBy: number): Promise<boolean> {
  const channels = tournamentsAmong(await mainFields(transaction.store, keys));
  const cells = channels.map((channel) => tournamentKeys(keys, channel).tournament);
  await transaction.load(cells);
  return cells
    .flatMap((cell) => transaction.peekIfSound(cell) ?? [])
    .some((each) => each.phase !== 'entry' && !hasEnded(each) && potOf(each) > 0 && (each.startedAt ?? 0) <= startedBy);
}

/** Why the pot may no longer be played for. */
export function whyCalledOff({ ledger, tournament }: TournamentState): Cancellation | undefined {
  const { phase, season = ledger.season, needsPayments } = tournament;
  if (needsPayments && !ledger.settings.payments) return 'payments-off';
  return phase !== 'entry' && potOf(tournament) > 0 && season !== ledger.season ? 'fresh-start' : undefined;
}

/** Undefined if a buy-in or a wallet is damaged, since the pot could then not be paid as announced. */
export async function loadShares({ ledger, channel, entrants }: TournamentState): Promise<Share[] | undefined> {
  const players = entrants.map(({ player }) => player);
  const buyIns = await loadBuyIns(ledger, channel, players);
  await ledger.load(players);
  const shares = entrants.flatMap((entrant, index) => {
    const buyIn = buyIns[index];
    if (!buyIn || ledger.transaction.isDamaged(ledger.keys.wallet(ledger.season, entrant.player))) return [];
    // A free entry has no chips that could cross a reset, and so goes with the wallet of the moment.
    const wallet = buyIn.amount > 0 ? payerOf(ledger, buyIn) : ledger.walletOf(entrant.player);
    return wallet ? [{ entrant, wallet, amount: buyIn.amount }] : [];
  });
  return shares.length === entrants.length ? shares : undefined;
}

/** The house takes every buy-in and pays every prize, and so is left short by just the prize that it put up. */
export async function payOut({ ledger, channel, tournament }: TournamentState, shares: Share[]): Promise<void> {
  const { buyIn, prize } = tournament.terms;
  const inPot = shares.filter(({ entrant }) => entrant.forfeit !== 'replaced');
  const wallets = inPot.map(({ wallet }) => wallet);
  if (buyIn > 0) await prepareTransfer(ledger, wallets);
  for (const { entrant, wallet, amount } of shares) {
    wallet.stats.tournamentsPlayed++;
    if (entrant.place === 1) wallet.stats.tournamentsWon++;
    ledger.settle(wallet, amount, entrant.forfeit === 'replaced' ? amount : entrant.prize);
    ledger.transaction.set(tournamentKeys(ledger.keys, channel).buyIn(entrant.player), undefined);
  }
  if (potOf(tournament) === 0) return;
  planBalances(ledger);
  const placed = ranked(inPot.map(({ entrant }) => entrant));
  const logged = await addPot(ledger, { channel: channelOf(channel), buyIn, prize }, placed);
  ledger.toAnnounce.push({ ...logged, locale: tournament.locale });
}
