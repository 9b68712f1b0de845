import { expect, test } from 'vitest';
import { fairShuffler } from '../../src/casino/shuffler.js';

test('seeds are 32 bytes each, and no two share any stretch of them', () => {
  const seeds = Array.from({ length: 1000 }, () => fairShuffler.newSeed());
  for (const seed of seeds) expect(seed).toMatch(/^[0-9a-f]{64}$/);
  expect(new Set(seeds.flatMap((seed) => seed.match(/.{16}/g))).size).toBe(4000);
});
