// Rounds a second on one core, beside @blackjacktrainer/blackjack-simulator on the same game. Build first.
import { createRequire } from 'node:module';
import { PRESETS } from '../dist/src/engine/rules.js';
import { analyse } from '../dist/src/odds/analysis.js';
import { runSimulation } from '../dist/src/odds/simulation.js';

const ROUNDS = 3_000_000;

// Its bundle is built for browsers.
globalThis.self = globalThis;
const { Simulator } = createRequire(import.meta.url)('@blackjacktrainer/blackjack-simulator');
const BASIC_STRATEGY = 1;

/** All that the command does, with the thread's start, the strategy and the exact edge. */
async function ours() {
  analyse(PRESETS.vegas);
  await runSimulation({ rules: PRESETS.vegas, rounds: ROUNDS, seed: 'bench', threads: 1 });
  return ROUNDS;
}

/** It counts each split hand, not rounds. Taking them for rounds errs in its favour. */
function theirs() {
  return new Simulator({
    hands: ROUNDS,
    playerStrategy: BASIC_STRATEGY,
    playerBetSpread: [1000],
    playerSpots: [1],
    deckCount: 6,
    hitSoft17: true,
    allowDoubleAfterSplit: true,
    allowLateSurrender: true,
    maxHandsAllowed: 4,
    // Three cards of 312, so every round ends with a shuffle.
    penetration: 0.01,
  }).run().handsPlayed;
}

async function speedOf(simulate) {
  const [cpuBefore, start] = [process.cpuUsage(), performance.now()];
  const rounds = await simulate();
  const seconds = (performance.now() - start) / 1000;
  const { user, system } = process.cpuUsage(cpuBefore);
  return { 'rounds/s': Math.round(rounds / seconds), 'rounds/CPU s': Math.round((rounds * 1e6) / (user + system)) };
}

const [croupier, other] = [await speedOf(ours), await speedOf(theirs)];
const ratio = Object.fromEntries(
  Object.keys(other).map((key) => [key, Number((croupier[key] / other[key]).toFixed(2))]),
);
console.log(`${ROUNDS.toLocaleString('en-US')} rounds of vegas, a fresh shoe each (target: a ratio of at least 1)`);
console.table({ croupier, 'blackjack-simulator': other, ratio });
