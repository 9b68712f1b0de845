import { LRUCache } from 'lru-cache';
import { type Rules, SWITCH_NAMES } from '../engine/rules.js';
import type { RoundView } from '../engine/view.js';
import type { Analysis } from './analysis.js';
import { Lane } from './lane.js';
import type { MoveWorth } from './worth.js';

export type { Chart, ChartMove } from './chart.js';
export { TooBusy } from './lane.js';
export type { Analysis, MoveWorth };

const MOST_WAITING_HINTS = 64;
const MOST_WAITING_ANALYSES = 16;
const MOST_KEPT_ANALYSES = 256;

// Neither changes the best play: a lone player never takes even money.
const SWITCHES_THAT_COUNT = SWITCH_NAMES.filter((name) => name !== 'pace' && name !== 'evenMoney');

/** The odds, worked out off the event loop. Either question rejects with TooBusy when too many wait before it. */
export class Advisor {
  // A thread each, so that a hint never waits for an analysis.
  readonly #hints = new Lane(MOST_WAITING_HINTS);
  readonly #analyses = new Lane(MOST_WAITING_ANALYSES);
  readonly #kept = new LRUCache<string, Promise<Analysis>>({ max: MOST_KEPT_ANALYSES });

  /** Each move on the player's active hand with its expected net in tenths, best first; none without such a hand. */
  hint(view: RoundView, player: string): Promise<MoveWorth[]> {
    return this.#hints.run('hint', view, player);
  }

  analyse(rules: Rules): Promise<Analysis> {
    const key = SWITCHES_THAT_COUNT.map((name) => rules[name]).join();
    let analysis = this.#kept.get(key);
    if (!analysis) {
      analysis = this.#analyses.run('analyse', rules);
      this.#kept.set(key, analysis);
      analysis.catch(() => this.#kept.delete(key));
    }
    return analysis;
  }

  async close(): Promise<void> {
    await Promise.all([this.#hints.close(), this.#analyses.close()]);
  }
}
