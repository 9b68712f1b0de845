import type { PlayerView, TableView } from '../../casino/tables/view.js';
import type { Tenths } from '../../engine/chips.js';
import { isOver } from '../../engine/round.js';
import type { Member } from '../../store/schemas/table.js';
import { hasMovedOn, type TableWords } from './table-words.js';

// What has happened to each player's chips.

export function outcomeOf(words: TableWords, member: Member, net: Tenths): string {
  const { language } = words;
  const name = words.name(member);
  if (net === 0) return language.say('purse-even', { name });
  return language.say(net > 0 ? 'purse-won' : 'purse-lost', { name, chips: language.chips(Math.abs(net)) });
}

/** What a player won or lost in the round whose results are shown, once the dealer has finished. */
function netOf({ results }: TableView, player: string): Tenths | undefined {
  if (!results || !isOver(results.round)) return undefined;
  return results.round.seats.find((seat) => seat.player === player)?.net;
}

/** A player's result, their next bet and their balance. */
function purseLine(words: TableWords, player: PlayerView): string {
  const { language, view } = words;
  const { stakes, ready } = player;
  const name = words.name(player);
  const balance = language.chips(player.balance ?? 0);
  const net = netOf(view, player.player);
  const result = net === undefined ? undefined : outcomeOf(words, player, net);
  if (stakes.length > 0) {
    const values = { balance, stakes: words.stakes(stakes) };
    const whenReady = words.fullness === 'full' ? 'purse-result-ready' : 'purse-result-ready-briefly';
    if (result) return language.say(ready ? whenReady : 'purse-result-bet', { result, ...values });
    return language.say(ready ? 'purse-ready' : 'purse-bet', { name, ...values });
  }
  if (player.balance === undefined) return language.say('purse-unknown', { name });
  return language.say('purse-balance', { who: result ?? name, balance });
}

/** What each has won or lost at the table in all, once that is more than one round's result. */
export function totalsLines(words: TableWords): string[] {
  const { language, view } = words;
  const { players } = view;
  const shown = players.filter(({ player, net, stakes }) => stakes.length === 0 && net !== (netOf(view, player) ?? 0));
  if (words.fullness !== 'full' || shown.length === 0) return [];
  const totals = shown.map(
    (each) => `${players.length > 1 ? `${words.name(each)} ` : ''}${language.net(each.net).text}`,
  );
  return [language.say('table-totals', { totals: totals.join(language.say('list-separator')) })];
}

/** Where the hands' lines give the results: the balances in one line, and the next bets. */
export function fewestPurseLines(words: TableWords): string[] {
  const { language, view } = words;
  // Whoever has bet again has seen their balance.
  const balances = view.players.flatMap((player) =>
    player.balance === undefined || hasMovedOn(player)
      ? []
      : `${words.name(player)}\u00a0${language.chips(player.balance).text}`,
  );
  const line = language.say('table-balances', { balances: balances.join(' · ') });
  return [...(balances.length > 0 && words.cards === 'with-balances' ? [line] : []), ...nextBetsLines(words)];
}

/** A line for each seat, and for each player of the round who has left. */
export function purseLines(words: TableWords): string[] {
  const { language, view } = words;
  const gone = (view.results?.players ?? []).filter(({ player }) =>
    view.players.every((each) => each.player !== player),
  );
  const goneLines = gone.flatMap((member) => {
    const net = netOf(view, member.player);
    if (net === undefined) return [];
    return language.say('purse-left', {
      result: outcomeOf(words, member, net),
      balance: language.chips(member.balance),
    });
  });
  return [...view.players.map((player) => purseLine(words, player)), ...goneLines];
}

/** During a round, the results that it replaced. They stay however short of room the table is. */
export function previousLines(words: TableWords): string[] {
  const { language, view } = words;
  const { previous, players } = view;
  if (!previous) return [];
  const [only, other] = previous.players;
  // A player alone has dealt only after seeing the results.
  if (!only || (!other && players.length === 1 && players[0]?.player === only.player)) return [];
  const inFigures = words.bare || words.brief;
  const results = previous.players.map((each) =>
    inFigures && each.net !== 0
      ? `${words.name(each)} ${language.net(each.net).text}`
      : outcomeOf(words, each, each.net),
  );
  return [language.say('table-last-round', { results: results.join(language.say('list-separator')) })];
}

/** The bets that wait for the next deal, in one line. */
export function nextBetsLines(words: TableWords): string[] {
  const { language, view } = words;
  const waiting = view.players.filter(({ stakes }) => stakes.length > 0);
  const tick = ({ ready }: PlayerView): string => (ready && !view.round ? ' ✓' : '');
  const bets = waiting.map((player) => `${words.name(player)} ${words.stakes(player.stakes)}${tick(player)}`);
  return bets.length > 0 ? [language.say('table-next-round', { bets: bets.join(language.say('list-separator')) })] : [];
}
