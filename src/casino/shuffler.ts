import { randomBytes } from 'node:crypto';
import { shuffledShoe } from '../engine/shuffle.js';
import type { Shuffler } from './tables/table-transaction.js';

const SEED_BYTES = 32;
/** Asking the system for randomness costs about the same however much is asked for. */
const SEEDS_AT_ONCE = 64;

function* randomSeeds(): Generator<string, never> {
  for (;;) {
    const bytes = randomBytes(SEED_BYTES * SEEDS_AT_ONCE);
    for (let at = 0; at < bytes.length; at += SEED_BYTES) yield bytes.toString('hex', at, at + SEED_BYTES);
  }
}

const seeds = randomSeeds();

export const fairShuffler: Shuffler = { newSeed: () => seeds.next().value, shoe: shuffledShoe };
