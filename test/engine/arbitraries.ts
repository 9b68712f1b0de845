import fc from 'fast-check';
import { DECK } from '../../src/engine/cards.js';
import { deal, play } from '../../src/engine/play.js';
import { isOver } from '../../src/engine/round.js';
import { contradictionIn, MAX_HANDS, MAX_SEATS, rulesOf, SWITCHES } from '../../src/engine/rules.js';
import { viewRound } from '../../src/engine/view.js';

export const RUNS = { seed: 21, numRuns: 500 };

const anyRules = fc
  .record(Object.fromEntries(Object.entries(SWITCHES).map(([name, values]) => [name, fc.constantFrom(...values)])))
  .map((switches) => rulesOf({ preset: 'classic', ...switches }))
  .filter((rules) => !contradictionIn(rules));

const anyStake = fc.oneof(fc.integer({ min: 1, max: 5000 }), fc.constant(1e12 - 1)).map((chips) => chips * 10);

const anyBets = fc
  .array(fc.array(anyStake, { minLength: 1, maxLength: MAX_HANDS }), { minLength: 1, maxLength: MAX_SEATS })
  .map((seats) => seats.map((stakes, index) => ({ player: `p${index}`, stakes })));

export const anySeed = fc
  .uint8Array({ minLength: 32, maxLength: 32 })
  .map((bytes) => Buffer.from(bytes).toString('hex'));

const endless = (item) => fc.array(item, { minLength: 61, maxLength: 61 }).map((list) => (at) => list[at % 61]);

/** Shoes of few ranks bring the splits, blackjacks and long hands that a fair one seldom does. */
const anyShoe = fc
  .constantFrom('A23456789TJQK', 'ATK', 'A8', 'A2', 'A56T', '45')
  .chain((ranks) => endless(fc.constantFrom(...DECK.filter((card) => ranks.includes(card[0])))));

const anyChoices = endless(fc.noBias(fc.nat(9999)));

export const anyGame = fc.record({ rules: anyRules, bets: anyBets, shoe: anyShoe, choices: anyChoices });

export function frozen(value) {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value)) {
    for (const part of Object.values(Object.freeze(value))) frozen(part);
  }
  return value;
}

/** Every step of a round in which the choices pick among the players and moves on offer. */
export function playOut({ rules, bets, shoe, choices }, prepare = (input) => input) {
  const steps = [deal(prepare(rules), prepare(bets), shoe)];
  while (!isOver(steps.at(-1).round)) {
    if (steps.length > 2000) throw new Error('the round does not end');
    const { round } = steps.at(-1);
    const offers = viewRound(round).seats.flatMap(({ player, moves }) => moves.map((move) => [player, move]));
    if (offers.length === 0) throw new Error('the round is not over, yet nobody can move');
    const [player, move] = offers[choices(steps.length) % offers.length];
    steps.push(play(prepare(round), player, move, shoe));
  }
  return steps;
}
