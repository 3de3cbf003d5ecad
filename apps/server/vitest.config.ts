import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    globalSetup: 'src/testing/global-setup.ts',
    // The default leaves a core idle, which on two cores is half of them.
    maxWorkers: '100%',
    // Importing the server anew for each file would take a third of the time.
    isolate: false,
    // Generous, because no test here measures speed.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000, interval: 10 } },
  },
});
