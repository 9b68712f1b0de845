import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, parseCLI, type TestSpecification } from 'vitest/node';
import { built } from './test/support/built.js';

/** The tests that are long by nature, which `npm run test:slow` runs and `npm test` leaves out. */
const SLOW = [
  // They start the bot or its commands as real processes.
  'test/host/{start,proxy,memory}.test.ts',
  'test/cli/{move,doctor,backup}.test.ts',
  // They wait in real time for connections or threads to fail.
  'test/host/startup/store.test.ts',
  'test/store/connection.test.ts',
  'test/picture/render-queue.test.ts',
  // They play long scenarios, or with crowds.
  'test/scenarios/*.test.ts',
  'test/casino/ledger/model.test.ts',
  'test/casino/points/month.test.ts',
  'test/model/purchases.test.ts',
  'test/casino/tournaments/full-field.test.ts',
  'test/store/command-size.test.ts',
  // They simulate many rounds.
  'test/odds/{simulation,used-shoe,judge}.test.ts',
  // They try every picture, or the fullest table, in every language.
  'test/picture/lettering.test.ts',
  'test/discord/messages/fullest.test.ts',
];

/** `npm test -- PATH` runs everything at that path, slow or not. */
const namesPaths = parseCLI(['vitest', ...process.argv.slice(2)], { allowUnknownOptions: true }).filter.length > 0;

/** Files that start the bot as a process are short but slow, and would otherwise come last and be waited for. */
class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const isSlow = ({ moduleId }: TestSpecification): number =>
      Number(/test\/(scenarios\/|host\/start|cli\/move)/.test(moduleId));
    return (await super.sort(files)).sort((a, b) => isSlow(b) - isSlow(a));
  }
}

export default defineConfig(({ mode }) => ({
  plugins: [built],
  test: {
    include: mode === 'slow' ? SLOW : ['test/**/*.test.ts'],
    exclude: ['test/browser/**', 'test/chaos/short.test.ts', ...(mode === 'quick' && !namesPaths ? SLOW : [])],
    // Slow tests spend much of their time waiting, so they get a spare worker. Each worker compiles the bot anew.
    maxWorkers: Math.min(availableParallelism() + (mode === 'quick' ? 0 : 1), 8),
    sequence: { sequencer: SlowFirst },
    // Files share a worker's modules, since loading discord.js and the bot takes longer than most files' tests.
    // So a test must leave no global changed.
    isolate: false,
    unstubEnvs: true,
    restoreMocks: true,
    globalSetup: ['test/support/global-setup.ts'],
    // Many tests start real processes, and must pass on a small, busy machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000, interval: 10 } },
  },
}));
