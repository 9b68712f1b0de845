import { PLACE_POINTS } from '../../../casino/points/weights.js';
import { MAXIMUM_BET, MINIMUM_BET, STACK } from '../../../casino/tournaments/terms.js';
import type { Standing, TournamentView } from '../../../casino/tournaments/view.js';
import { ungrouped } from '../../../language/figure.js';
import type { Language } from '../../../language/language.js';
import { boldName, relativeTime } from '../markdown.js';
import type { Line } from '../parts.js';
import { rulesName } from '../rules.js';
import { SMALL_FIELD } from './deal.js';
import { FEW, names, who } from './names.js';

const PLACES_LISTED = 10;

const list = (language: Language, items: readonly string[]): string => items.join(language.say('list-separator'));

export const isLastRound = ({ round, terms }: TournamentView): boolean => round === terms.rounds;

function potLine(language: Language, { pot, prizes, terms }: TournamentView): Line {
  if (pot === 0 && terms.buyIn === 0) return language.say('tournament-free');
  const [first = 0, second = 0, third = 0] = prizes;
  return language.say('tournament-pot', {
    buyIn: language.chips(terms.buyIn),
    pot: language.chips(pot),
    places: prizes.length,
    first: language.chips(first),
    second: language.chips(second),
    third: language.chips(third),
  });
}

export function invitationText(language: Language, view: TournamentView): Line[] {
  const { terms, standings, deadline } = view;
  const latest = names(
    language,
    standings.slice(-FEW).map(({ name }) => name),
  );
  const rules = rulesName(language, terms.preset, terms.rules);
  const [first, second, third] = PLACE_POINTS;
  return [
    `### 🏆 ${language.say(terms.gameNight ? 'game-night-title' : 'tournament-title')}`,
    terms.gameNight?.role && `<@&${terms.gameNight.role}>`,
    language.say('tournament-pitch', { stack: language.chips(STACK), rounds: terms.rounds }),
    potLine(language, view),
    terms.forPoints && language.say('tournament-points', { first, second, third }),
    language.say('tournament-starts', { time: relativeTime(deadline) }),
    standings.length > FEW
      ? language.say('tournament-entered-many', { count: standings.length, names: latest })
      : language.say('tournament-entered', { count: standings.length, names: latest }),
    `-# ${language.say('tournament-terms', { rules, seconds: terms.seconds })}`,
  ];
}

export function headline(language: Language, view: TournamentView): string {
  const left = view.standings.filter(({ out }) => !out).length;
  return isLastRound(view)
    ? `### 🔥 ${language.say('tournament-last-round', { left })}`
    : language.say('tournament-round', { round: view.round, rounds: view.terms.rounds, left });
}

export function placeLines(language: Language, { standings }: TournamentView, count: number): string[] {
  return standings.slice(0, count).map(({ place, name, chips, out }) => {
    const line = language.say('tournament-place', {
      place,
      name: boldName(language, name),
      chips: language.chips(chips),
    });
    return out ? `${line} · ${language.say('tournament-drawn-out')}` : line;
  });
}

/** Says why any of the first places is below a smaller stack. */
export function lowerLines(language: Language, { standings }: TournamentView, count: number): string[] {
  const shown = standings.slice(0, count);
  const lower = shown.filter(({ chips, place }) => shown.some((other) => other.place < place && other.chips <= chips));
  const whyOf = ({ forfeit, out }: Standing): string => forfeit ?? out?.why ?? 'chips';
  return [...new Set(lower.map(whyOf))].map((why) => {
    const all = lower.filter((each) => whyOf(each) === why).map(({ name }) => name);
    return `-# ${language.say('tournament-placed-lower', { why, names: names(language, all), count: all.length })}`;
  });
}

const betsOf = (language: Language, standings: readonly Standing[]): string =>
  list(
    language,
    standings.map(({ name, bet = 0 }) =>
      language.say('tournament-named-amount', { name: boldName(language, name), amount: language.chips(bet) }),
    ),
  );

/** The movers and the biggest bets of the round before. A small field has seen all that in the round's result. */
export function newsText(language: Language, { standings, round }: TournamentView): Line[] {
  const dealt = standings.filter(({ bet }) => bet !== undefined);
  if (dealt.length <= SMALL_FIELD) return [];
  const climb = ({ place, earlierPlace }: Standing): number => earlierPlace - place;
  const byClimb = dealt.toSorted((a, b) => climb(b) - climb(a));
  const moved = (each: Standing): string =>
    language.say('tournament-mover', {
      name: boldName(language, each.name),
      way: climb(each) > 0 ? 'up' : 'down',
      places: Math.abs(climb(each)),
    });
  // Everyone starts level, so after the first round nobody has climbed.
  const movers =
    round > 2
      ? [...new Set([byClimb[0], byClimb.at(-1)])].filter((each): each is Standing => !!each && climb(each) !== 0)
      : [];
  const byBet = dealt.toSorted((a, b) => (b.bet ?? 0) - (a.bet ?? 0));
  const biggest = byBet.slice(0, 2).filter(({ bet }) => bet !== byBet[2]?.bet);
  return [
    movers.length > 0 && `-# ${language.say('tournament-movers', { movers: list(language, movers.map(moved)) })}`,
    biggest.length > 0 && `-# ${language.say('tournament-biggest-bets', { bets: betsOf(language, biggest) })}`,
  ];
}

/** What hangs on the last round: the gap before the deal, and the leaders' bets after it. */
export function raceLine(language: Language, { phase, standings }: TournamentView): Line {
  const [first, second] = standings;
  if (!first || !second) return undefined;
  if (phase === 'moves') {
    return language.say('tournament-leaders-bets', {
      bets: betsOf(language, standings.filter(({ out }) => !out).slice(0, FEW)),
    });
  }
  const [leader, rival] = [boldName(language, first.name), boldName(language, second.name)];
  return language.say('tournament-gap', { leader, rival, gap: language.chips(first.chips - second.chips) });
}

export function statusText(language: Language, view: TournamentView): Line[] {
  const { phase, deal, awaited, undecided, away } = view;
  const time = relativeTime(view.deadline);
  const [minimum, maximum] = [language.chips(MINIMUM_BET), language.chips(MAXIMUM_BET)];
  const bets = isLastRound(view)
    ? language.say('tournament-call-last-bets', { time })
    : language.say('tournament-call-bets', { time, minimum, maximum });
  const offer = deal?.groups[0]?.moves.includes('even-money') ? 'even-money' : 'insurance';
  const moves = language.say(`tournament-call-${deal?.phase === 'insurance' ? offer : 'moves'}`, { time });
  const progress =
    undecided.length > 0 && undecided.length <= FEW
      ? language.say('tournament-waiting-for', { names: names(language, undecided) })
      : language.say('tournament-decided', { decided: awaited - undecided.length, awaited });
  const proof = language.say('tournament-sealed', {
    number: ungrouped(view.number),
    commitment: view.commitment.slice(0, 32),
  });
  return [
    phase === 'bets' ? bets : moves,
    awaited > 0 && progress,
    away.length > 0 && `-# ${language.say('tournament-not-waiting', { who: who(language, away) })}`,
    phase === 'bets' && `-# ${proof}`,
  ];
}

export function podiumText(language: Language, view: TournamentView): Line[] {
  const { standings, round, number } = view;
  const winners = standings.filter(({ place }) => place === 1);
  const paid = standings.filter(({ prize }) => prize > 0);
  const prizes = paid
    .slice(0, PLACES_LISTED)
    .map(({ name, prize }) =>
      language.say('tournament-named-amount', { name: boldName(language, name), amount: language.chips(prize) }),
    );
  const title =
    winners.length > FEW
      ? language.say('tournament-won-by-many', { count: winners.length })
      : language.say('tournament-won', {
          count: winners.length,
          names: names(
            language,
            winners.map(({ name }) => name),
          ),
        });
  return [
    `### 🏆 ${title}`,
    paid.length > 0 &&
      language.say('tournament-prizes', { prizes: list(language, prizes), more: paid.length - prizes.length }),
    round > 0 &&
      `-# ${language.say('tournament-verify', { first: ungrouped(number - round + 1), last: ungrouped(number) })}`,
  ];
}

/** Says that a lone entrant has the points of first place. */
export function walkoverLine(language: Language, { terms, cancellation, standings: [only] }: TournamentView): Line {
  if (!terms.forPoints || cancellation !== 'too-few' || !only) return undefined;
  return language.say('tournament-walkover', { name: boldName(language, only.name), points: PLACE_POINTS[0] });
}

/** Tells those who had entered, but lacked the buy-in at the start, why they aren't playing. */
export function shortLine(language: Language, { short }: TournamentView): Line {
  if (!short) return undefined;
  const named = short.named.map(({ name }) => name);
  const { count } = short;
  const all = named.length === count ? names(language, named) : language.say('tournament-entrants', { count });
  return `-# ${language.say('tournament-short', { who: all })}`;
}
