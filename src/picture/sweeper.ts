import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

/** Sprites that have left the cache are old, and only a full collection frees them. */
const PICTURES_PER_FULL_SWEEP = 100;

/**
 * Gives a function to call after each picture. A picture leaves megabytes of native pixels behind a few small objects,
 * which V8 is in no hurry to collect: left to it, they take a third of the bot's memory. Only this thread pauses.
 */
export function createSweeper(): () => void {
  setFlagsFromString('--expose-gc');
  const collect: (options?: { type: 'minor' }) => void = runInNewContext('gc');
  let pictures = 0;
  return () => (++pictures % PICTURES_PER_FULL_SWEEP ? collect({ type: 'minor' }) : collect());
}
