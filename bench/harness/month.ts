// Plays a season of 30 days that is won on points, with the real hands, engine, places and weights.
import { hash } from 'node:crypto';
import { drawHands, HANDS } from '../../src/casino/challenge/hands.js';
import { pointsForChallenge, pointsForPlace } from '../../src/casino/points/weights.js';
import { givePlaces } from '../../src/casino/tournaments/places.js';
import { MAXIMUM_BET, MIN_ENTRANTS, MINIMUM_BET, ROUNDS, STACK } from '../../src/casino/tournaments/terms.js';
import { activeHand, costOf, objectionTo } from '../../src/engine/moves.js';
import { isOver, type Move, PLAY_MOVES, type Step } from '../../src/engine/round.js';
import { PRESETS } from '../../src/engine/rules.js';
import { dealShared, playStep } from '../../src/engine/shared-deal.js';
import { shuffledShoe } from '../../src/engine/shuffle.js';
import { lessonsUnder } from '../../src/odds/puzzles.js';
import { bestStrategy } from '../../src/odds/strategy.js';
import type { Entrant } from '../../src/store/schemas/tournament.js';

const DAYS = 30;
const RULES = PRESETS.classic;
const lessons = lessonsUnder(RULES);
const bestMove = bestStrategy(RULES);

export interface Habits {
  /** The share of decisions at which they know the best move. At the rest they press any button. */
  knows: number;
  daysAWeek: number;
  /** In a tournament, in tenths. */
  bet: number;
}

export const SKILLED: Habits = { knows: 0.85, daysAWeek: 4, bet: 2 * MINIMUM_BET };
export const CARELESS: Habits = { knows: 0.4, daysAWeek: 7, bet: MAXIMUM_BET };

export interface Club {
  /** The first is the member whom the others are compared with. */
  members: Habits[];
  nightsAWeek: number;
}

export interface Result {
  points: number;
  bestMoves: number;
  hands: number;
}

class Dice {
  #rolls = 0;
  constructor(private readonly seed: string) {}
  text = (): string => hash('sha256', `${this.seed}:${this.#rolls++}`);
  share = (): number => Number.parseInt(this.text().slice(0, 8), 16) / 2 ** 32;
  pick = <T>(all: readonly T[]): T => all[Math.floor(this.share() * all.length)] as T;
}

type Player = Pick<Entrant, 'order' | 'chips' | 'out' | 'place' | 'prize'> & Habits;

function playRound(players: Player[], dice: Dice): void {
  const shoe = shuffledShoe(dice.text(), '', RULES.decks);
  const playerOf = (id: string): Player => players[Number(id)] as Player;
  const settled = ({ round, movements }: Step): Step['round'] => {
    for (const each of movements) playerOf(each.player).chips += each.kind === 'stake' ? -each.stake : each.paid;
    return round;
  };
  const bets = players.map((each, index) => {
    const stake = Math.min(each.bet, each.chips - (each.chips % 10));
    each.chips -= stake;
    return { player: String(index), stakes: [stake] };
  });
  let round = settled(dealShared(RULES, bets, shoe));
  while (!isOver(round)) {
    const moves = new Map<string, Move>();
    for (const seat of round.seats) {
      const [hand, { knows, chips }] = [activeHand(round, seat), playerOf(seat.player)];
      if (!hand) continue;
      const legal = [...PLAY_MOVES, 'decline' as const].filter(
        (move) => !objectionTo(move, round, seat, hand) && costOf(move, hand) <= chips,
      );
      const known = dice.share() < knows ? bestMove(round, seat, hand) : undefined;
      moves.set(seat.player, legal.find((move) => move === known) ?? dice.pick(legal));
    }
    round = settled(playStep(round, moves, shoe));
  }
}

/** The place of each entrant. */
function playTournament(entrants: Habits[], dice: Dice): number[] {
  const players = entrants.map(
    (habits, order): Player => ({ ...habits, order, chips: STACK, out: null, place: 1, prize: 0 }),
  );
  for (let step = 0; step < ROUNDS.usual; step++) {
    const playing = players.filter(({ out }) => !out);
    if (playing.length < MIN_ENTRANTS) break;
    playRound(playing, dice);
    for (const each of playing) if (each.chips < MINIMUM_BET) each.out = { step, why: 'chips' };
  }
  givePlaces(players);
  return players.map(({ place }) => place);
}

/** Each member's days of the week are drawn once, so they may well miss every game night. */
function playMonth({ members, nightsAWeek }: Club, seed: string): Result[] {
  const dice = new Dice(seed);
  const club = members.map((habits) => ({
    ...{ habits, points: 0, bestMoves: 0, hands: 0 },
    firstDay: Math.floor(7 * dice.share()),
  }));
  for (let day = 0; day < DAYS; day++) {
    const here = club.filter(({ habits, firstDay }) => (day + firstDay) % 7 < habits.daysAWeek);
    const hands = drawHands(lessons, dice.pick);
    for (const member of here) {
      const right = hands.filter(({ costs }) => dice.share() < member.habits.knows || dice.pick(costs) === costs[0]);
      member.points += pointsForChallenge(right.length);
      member.bestMoves += right.length;
      member.hands += HANDS;
    }
    if (day % 7 >= nightsAWeek) continue;
    const places = playTournament(
      here.map(({ habits }) => habits),
      dice,
    );
    for (const [index, member] of here.entries()) member.points += pointsForPlace(places[index] as number);
  }
  return club;
}

export const playMonths = (club: Club, count: number): Result[][] =>
  Array.from({ length: count }, (_, month) => playMonth(club, `month ${month}`));

/** The share of the months in which the first member has more points than the second. */
export const shareWon = (months: Result[][]): number =>
  months.filter(([first, second]) => first && second && first.points > second.points).length / months.length;
