import { Advisor } from '../../src/odds/advisor.js';
import { REST_MS, RenderQueue } from '../../src/picture/render-queue.js';
import { ManualClock } from './manual-clock.js';

/** No timer of this clock ever rings, so a busy machine costs no test its picture. */
const clock = new ManualClock();
const threads = { advisor: new Advisor(), renderQueue: new RenderQueue(clock) };

/** The odds and drawing threads that a worker's tests share, since they take longer to start than most tests to run. */
export function borrowThreads() {
  // An earlier test may have overloaded the queue of pictures, which then rests.
  clock.jump(REST_MS);
  return threads;
}
