import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{api,console,portal,scripts,shared}/**/*.test.{ts,tsx}'],
    // Generous on purpose: these only catch a hang. Speed is measured in bench/.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Far from India, so that code which leans on the server's own zone fails here.
    env: { TZ: 'America/Los_Angeles' },
  },
});
