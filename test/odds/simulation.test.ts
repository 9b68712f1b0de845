import { describe, expect, test } from 'vitest';
import { PRESETS } from '../../src/engine/rules.js';
import { analyse } from '../../src/odds/analysis.js';
import { measurementOf, runSimulation } from '../../src/odds/simulation.js';

test('the standard error is that of the mean, per stake', () => {
  // Nets of +1, −1, +2 and 0 chips have a mean of 0.5 and a sample variance of 5/3.
  const { expectation, standardError } = measurementOf({ rounds: 4, sum: 20, sumOfSquares: 600 });
  expect(expectation).toBe(0.5);
  expect(standardError).toBeCloseTo(Math.sqrt(5 / 3 / 4), 12);
  expect(measurementOf({ rounds: 1, sum: 10, sumOfSquares: 100 }).standardError).toBeNull();
});

describe('a simulation', { timeout: 60_000 }, () => {
  const rules = { ...PRESETS.european, decks: 1, splitHands: 3, evenMoney: false, blackjackPays: '6:5' };

  test('depends on the seed and not on the threads', async () => {
    const progress = [];
    const run = (seed, threads, onProgress) => runSimulation({ rules, rounds: 120_001, seed, threads, onProgress });
    const alone = await run('a', 1, (played) => progress.push(played));
    expect(progress).toEqual([50_000, 100_000, 120_001]);
    expect(await run('a', 3)).toEqual(alone);
    expect(await run('b', 1)).not.toEqual(alone);
  });

  test('measures the exact edge', async () => {
    const { expectation, standardError } = await runSimulation({ rules, rounds: 1_000_000, seed: 'a', threads: 2 });
    expect(standardError).toBeCloseTo(0.0011, 4);
    expect(Math.abs(expectation - analyse(rules).expectation)).toBeLessThan(3 * standardError);
  });
});
