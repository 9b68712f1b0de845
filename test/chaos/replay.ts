// A round's record, dealt and paid again with no code of the bot's.
import { createHmac } from 'node:crypto';
import { referee } from '../engine/referee.js';

const CLASSIC = {
  ...{ decks: 6, dealerHitsSoft17: false, holeCard: true, double: '9-11', doubleAfterSplit: true, splitHands: 2 },
  ...{ surrender: true, evenMoney: true, blackjackPays: '3:2', pace: 'in-turn' },
};
const PRESETS = {
  classic: CLASSIC,
  lux: { ...CLASSIC, double: 'any', surrender: false, evenMoney: false },
  vegas: { ...CLASSIC, dealerHitsSoft17: true, double: 'any', splitHands: 4 },
  european: { ...CLASSIC, holeCard: false, surrender: false },
};
const DECK = [...'SHDC'].flatMap((suit) => [...'A23456789TJQK'].map((rank) => rank + suit));

function* wordsOf(seed, salt) {
  for (let block = 0; ; block++) {
    const bytes = createHmac('sha256', seed).update(`${salt}:${block}`).digest();
    for (let offset = 0; offset < bytes.length; offset += 4) yield bytes.readUInt32BE(offset);
  }
}

/** The referee draws in order, so the position isn't needed. */
function shoeOf({ seed, salt }, decks) {
  const cards = Array(decks).fill(DECK).flat();
  const words = wordsOf(seed, salt);
  return function draw() {
    const word = words.next().value;
    if (word >= 2 ** 32 - (2 ** 32 % cards.length)) return draw();
    const index = word % cards.length;
    [cards[0], cards[index]] = [cards[index], cards[0]];
    return cards.shift();
  };
}

/** The final cards and each seat's net, or undefined if the moves don't make a whole, legal round. */
export function replay(record) {
  const { preset, ...switches } = typeof record.rules === 'string' ? { preset: record.rules } : record.rules;
  const rules = { ...PRESETS[preset], ...switches };
  const bets = record.seats.map(({ bets }) => ({ stakes: bets.map((chips) => chips * 10) }));
  const game = referee(rules, bets, shoeOf(record, rules.decks));
  let step = game.next();
  for (const { player, move } of record.moves) {
    const seat = record.seats.findIndex((each) => each.player === player);
    if (step.done || !step.value[seat].includes(move)) return undefined;
    step = game.next([seat, move]);
  }
  return step.done ? step.value : undefined;
}
