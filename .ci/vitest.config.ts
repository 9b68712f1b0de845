import { defineConfig } from 'vitest/config';

// The install checks need npm's registry, so they are no part of `npm test`. They check what is committed.
export default defineConfig({
  test: {
    include: ['.ci/install/*.test.ts'],
    fileParallelism: false,
    testTimeout: 600_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
