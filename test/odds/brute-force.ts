import { type Card, DECK, pointsOf } from '../../src/engine/cards.js';
import { activeHand } from '../../src/engine/moves.js';
import { deal, play } from '../../src/engine/play.js';
import { isOver, type Move, type Round } from '../../src/engine/round.js';
import type { Rules } from '../../src/engine/rules.js';
import { seatNetOf } from '../../src/engine/settlement.js';
import type { Shoe } from '../../src/engine/shuffle.js';
import { type RoundView, viewRound } from '../../src/engine/view.js';
import type { Strategy } from '../../src/odds/strategy.js';

// A second opinion that shares no code with the analyser: the engine plays out every order of a few cards.

export const PLAYER = 'ann';
export const STAKE = 100;

/** One way that the round may stand, hole card included. */
interface World {
  round: Round;
  left: Card[];
  chance: number;
}

export const cardsOf = (ranks: string): Card[] => [...ranks].map((rank) => `${rank}S` as Card);

const ONE_DECK = cardsOf('A23456789TTTT'.repeat(4));

/** Every way that the action can go, when the cards that it draws past the stacked ones come from `left`. */
function waysOf(
  from: Omit<World, 'round'>,
  first: number,
  action: (shoe: Shoe) => Round,
  stacked: Card[] = [],
): World[] {
  let ranOut = false;
  const round = action((position) => {
    ranOut ||= position - first >= stacked.length;
    return stacked[position - first] ?? 'TS';
  });
  if (!ranOut) return [{ ...from, round }];
  const left = from.left.length > 0 ? from.left : ONE_DECK;
  return [...new Set(left)].flatMap((card) => {
    const chance = (from.chance * left.filter((each) => each === card).length) / left.length;
    return waysOf({ left: left.toSpliced(left.indexOf(card), 1), chance }, first, action, [...stacked, card]);
  });
}

export const after = (worlds: World[], move: Move): World[] =>
  worlds.flatMap((world) => waysOf(world, world.round.drawn, (shoe) => play(world.round, PLAYER, move, shoe).round));

export function dealt(rules: Rules, hand: string, openCard: string, unseen: string): World[] {
  const bets = [{ player: PLAYER, stakes: [STAKE] }];
  const stacked = cardsOf(hand[0] + openCard + hand[1]);
  return waysOf({ left: cardsOf(unseen), chance: 1 }, 0, (shoe) => deal(rules, bets, shoe).round, stacked);
}

export const inPlay = (worlds: World[]): World[] => worlds.filter(({ round }) => !isOver(round));

/** The chance-weighted net, with the best of the candidate moves made on what the player can see. */
function weightedNet(worlds: World[], candidates: (round: Round) => Move[]): number {
  let net = 0;
  const lookAlike = new Map<string, World[]>();
  for (const world of worlds) {
    const { round, chance } = world;
    if (isOver(round)) net += chance * seatNetOf(round.seats[0], round.rules);
    else {
      const key = round.seats[0].hands.map(({ cards }) => cards).join('|');
      lookAlike.set(key, [...(lookAlike.get(key) ?? []), world]);
    }
  }
  for (const group of lookAlike.values()) {
    net += Math.max(...candidates(group[0].round).map((move) => weightedNet(after(group, move), candidates)));
  }
  return net;
}

/** The expected net of a move, followed by the strategy, or by the best play there is. */
export function worthOf(worlds: World[], move: Move, strategy?: Strategy): number {
  const candidates = (round: Round): Move[] =>
    strategy ? [strategy(round, round.seats[0], activeHand(round, round.seats[0]))] : viewRound(round).seats[0].moves;
  return weightedNet(after(worlds, move), candidates) / worlds.reduce((total, { chance }) => total + chance, 0);
}

/** The table as the player sees it, with all the rest of one deck face up on another seat. */
export function viewOf([{ round, left }]: World[]): RoundView {
  const view = viewRound(round);
  const rest = [...DECK];
  for (const card of [...left, ...round.dealer, ...round.seats[0].hands.flatMap(({ cards }) => cards)]) {
    const place = rest.findIndex((each) => pointsOf(each) === pointsOf(card));
    if (place < 0) throw new Error(`one deck has too few of ${card}`);
    rest.splice(place, 1);
  }
  const [seat] = view.seats;
  const other = { ...seat, player: 'bob', moves: [], hands: [{ ...seat.hands[0], cards: rest, active: false }] };
  return { ...view, seats: [other, seat] };
}
