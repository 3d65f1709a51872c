import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{api,bench,console,portal,scripts,shared}/**/*.test.{ts,tsx}'],
    // The default leaves a core free, which halves the speed on a machine with two.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    // Loading the server takes longer than most files' tests. No test mocks a module.
    isolate: false,
    // Generous on purpose: these only catch a hang. Speed is measured in bench/.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Far from India, so that code which leans on the server's own zone fails here.
    env: { TZ: 'America/Los_Angeles' },
  },
});
