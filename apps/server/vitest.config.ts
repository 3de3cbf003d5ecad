import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    globalSetup: 'src/testing/global-setup.ts',
    // One more than the cores, since many tests wait for a timer or a process.
    maxWorkers: availableParallelism() + 1,
    // Importing the server anew for each file would take a third of the time.
    isolate: false,
    unstubEnvs: true,
    // Generous, because no test here measures speed.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000, interval: 10 } },
  },
});
