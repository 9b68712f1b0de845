import { createCipheriv, createHash } from 'node:crypto';
import { type Card, DECK } from '../engine/cards.js';
import { toTenths } from '../engine/chips.js';
import { activeHand } from '../engine/moves.js';
import { deal, play } from '../engine/play.js';
import { type Hand, isOver, type Seat } from '../engine/round.js';
import type { Rules } from '../engine/rules.js';
import { seatNetOf } from '../engine/settlement.js';
import type { Shoe } from '../engine/shuffle.js';
import type { Strategy } from './strategy.js';

/** Of the nets of rounds with a stake of one chip, in tenths: whole numbers, which add up alike in any order. */
export interface Tally {
  rounds: number;
  sum: number;
  sumOfSquares: number;
}

const PLAYER = 'player';
const BETS = [{ player: PLAYER, stakes: [toTenths(1)] }];

/** Random numbers below n, from AES in counter mode. The tables' HMAC would take longer than the round it deals. */
function randomNumbers(seed: string): (n: number) => number {
  const cipher = createCipheriv('aes-256-ctr', createHash('sha256').update(seed).digest(), Buffer.alloc(16));
  const zeros = Buffer.alloc(16_384);
  let bytes = zeros;
  let offset = bytes.length;
  return (n) => {
    const mask = 0xffffffff >>> Math.clz32(n);
    for (;;) {
      if (offset === bytes.length) {
        bytes = cipher.update(zeros);
        offset = 0;
      }
      const number = bytes.readUInt16BE(offset) & mask;
      offset += 2;
      if (number < n) return number;
    }
  };
}

/** A shoe that is whole and newly shuffled whenever a round starts again from position 0. */
function reshuffledShoe(seed: string, decks: number): Shoe {
  const cards = Array.from({ length: decks }, () => DECK).flat();
  const below = randomNumbers(seed);
  return (position) => {
    const other = position + below(cards.length - position);
    const card = cards[other] as Card;
    cards[other] = cards[position] as Card;
    cards[position] = card;
    return card;
  };
}

/** Plays a lone player's rounds through the engine. */
export function playBatch(rules: Rules, strategy: Strategy, seed: string, rounds: number): Tally {
  const shoe = reshuffledShoe(seed, rules.decks);
  const tally = { rounds, sum: 0, sumOfSquares: 0 };
  for (let played = 0; played < rounds; played++) {
    let { round } = deal(rules, BETS, shoe);
    while (!isOver(round)) {
      const seat = round.seats[0] as Seat;
      round = play(round, PLAYER, strategy(round, seat, activeHand(round, seat) as Hand), shoe).round;
    }
    const net = seatNetOf(round.seats[0] as Seat, rules);
    tally.sum += net;
    tally.sumOfSquares += net * net;
  }
  return tally;
}
