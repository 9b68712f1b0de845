import type { Tenths } from '../../engine/chips.js';
import type { Move } from '../../engine/round.js';
import { commitmentOf } from '../../engine/shuffle.js';
import { type DealerView, type HandView, type RoundView, type SeatView, viewRound } from '../../engine/view.js';
import type { Settings } from '../../store/schemas/server.js';
import type { Entrant, Tournament } from '../../store/schemas/tournament.js';
import type { Place } from '../request.js';
import { prizesOf, ranked } from './places.js';
import { hasHand, isIn, roundOf } from './state.js';
import { mostFor, potOf, usualBetOf } from './terms.js';

/** An entrant as of the last round's end, with the last bet that was dealt to them. */
export type Standing = Pick<
  Entrant,
  'player' | 'name' | 'username' | 'place' | 'earlierPlace' | 'chips' | 'out' | 'prize' | 'forfeit'
> & { net: Tenths; bet: Tenths | undefined };

/** The entrants who hold the same cards, having made the same moves. */
export interface Group {
  size: number;
  members: Standing[];
  /** Their amounts are those of its first member. */
  hands: HandView[];
  /** What brought them there; undefined while everyone has just the cards of the deal. */
  did: 'hit' | 'stand' | 'double' | 'split' | 'surrender' | 'even-money' | undefined;
  /** What the rules allow them now. */
  moves: Move[];
}

type Facts = Pick<Tournament, 'id' | 'locale' | 'terms' | 'phase' | 'cancellation' | 'round' | 'step'>;

/** All that anyone in the channel may know. */
export interface TournamentView extends Place, Facts {
  display: Settings['display'];
  deadline: number;
  revealUntil: number | undefined;
  /** The server's number for this round, and its seed's commitment. */
  number: number;
  commitment: string;
  pot: Tenths;
  prizes: Tenths[];
  short: Tournament['short'];
  /** Best first. */
  standings: Standing[];
  /** How many this step began by awaiting, and the names of those who have yet to press. */
  awaited: number;
  undecided: string[];
  /** The names of those who are still in, and aren't waited for. */
  away: string[];
  /** The round in play; during the bets and at the end, the round before. Open hands come first, then larger groups. */
  deal: { phase: RoundView['phase']; dealer: DealerView; groups: Group[]; insured: string[] } | undefined;
}

/** What one entrant alone may know. */
export interface OwnView
  extends Facts,
    Standing,
    Pick<Entrant, 'choice' | 'withdrawn' | 'autoStand' | 'free' | 'answer' | 'away' | 'missed' | 'badges'> {
  entrants: number;
  /** The round in play; during the bets and at the end, the round before. */
  seat: SeatView | undefined;
  dealer: DealerView | undefined;
  usualBet: Tenths;
  mostBet: Tenths;
}

function factsOf({ id, locale, terms, phase, cancellation, round, step }: Tournament): Facts {
  return { id, locale, terms, phase, cancellation, round, step };
}

function standingOf(entrant: Entrant): Standing {
  const { player, name, username, place, earlierPlace, chips, out, prize, forfeit } = entrant;
  const [net, bet] = hasHand(entrant) ? [chips - entrant.earlierChips, entrant.bet] : [0, undefined];
  return { player, name, username, place, earlierPlace, chips, out, prize, forfeit, net, bet };
}

function didOf({ moves }: Entrant): Group['did'] {
  const made = new Set(moves.map(({ move }) => move));
  return (['split', 'double', 'hit', 'surrender', 'even-money', 'stand'] as const).find((move) => made.has(move));
}

function viewDeal(tournament: Tournament, dealt: readonly Entrant[]): TournamentView['deal'] {
  const alike = new Map<string, { first: Entrant; members: Standing[] }>();
  for (const entrant of dealt) {
    const key = entrant.hands.map(({ cards, doubled, open, outcome }) => [cards, doubled, open, outcome]).join('|');
    const group = alike.get(key) ?? { first: entrant, members: [] };
    group.members.push(standingOf(entrant));
    alike.set(key, group);
  }
  const kinds = [...alike.values()];
  const round = roundOf(
    tournament,
    kinds.map(({ first }) => first),
  );
  if (!round) return undefined;
  const { phase, dealer, seats } = viewRound(round);
  const groups = kinds.map(({ first, members }, index): Group => {
    const { hands, moves } = seats[index] as SeatView;
    return {
      size: members.length,
      members,
      hands,
      moves,
      did: didOf(first) ?? (kinds.length > 1 ? 'stand' : undefined),
    };
  });
  groups.sort((a, b) => Math.sign(b.moves.length) - Math.sign(a.moves.length) || b.size - a.size);
  return { phase, dealer, groups, insured: dealt.filter(({ hands }) => hands[0]?.insurance).map(({ name }) => name) };
}

/** The one door through which a tournament reaches the channel. Of a choice it tells only that it was made. */
export function viewTournament(
  { server, channel }: Place,
  { display }: Pick<Settings, 'display'>,
  tournament: Tournament,
  entrants: readonly Entrant[],
): TournamentView {
  const awaited = entrants.filter((entrant) => entrant.awaited);
  const pot = potOf(tournament);
  return {
    server,
    channel,
    ...factsOf(tournament),
    display,
    deadline: tournament.window.until,
    revealUntil: tournament.revealUntil,
    number: tournament.firstNumber + tournament.round - 1,
    commitment: commitmentOf(tournament.seed),
    pot,
    prizes: prizesOf(pot, tournament.entrants),
    short: tournament.short,
    standings: ranked(entrants).map(standingOf),
    awaited: awaited.length,
    undecided: awaited.filter(({ choice, withdrawn }) => choice === null && !withdrawn).map(({ name }) => name),
    away: entrants.filter((each) => each.away && isIn(each) && !each.withdrawn).map(({ name }) => name),
    deal: viewDeal(tournament, entrants.filter(hasHand)),
  };
}

export function viewOwn(tournament: Tournament, entrant: Entrant): OwnView {
  const { choice, withdrawn, autoStand, free, answer, away, missed } = entrant;
  const round = hasHand(entrant) ? roundOf(tournament, [entrant]) : undefined;
  const seen = round && viewRound(round);
  return {
    choice,
    withdrawn,
    autoStand,
    free,
    answer,
    away,
    missed,
    badges: entrant.badges,
    entrants: tournament.entrants,
    seat: seen?.seats[0],
    dealer: seen?.dealer,
    usualBet: usualBetOf(tournament, entrant),
    mostBet: mostFor(tournament, entrant),
    ...factsOf(tournament),
    ...standingOf(entrant),
  };
}
