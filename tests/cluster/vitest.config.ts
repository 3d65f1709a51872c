import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  root: fileURLToPath(new URL('../..', import.meta.url)),
  test: {
    include: ['tests/cluster/*.test.ts'],
    globalSetup: ['tests/cluster/seaweed-server.ts'],
    maxWorkers: 2,
    isolate: false,
    // Generous on purpose: these only catch a hang.
    testTimeout: 240_000,
    hookTimeout: 240_000,
    expect: { poll: { timeout: 120_000, interval: 100 } },
  },
});
