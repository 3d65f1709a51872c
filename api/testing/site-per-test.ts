import { test as base } from 'vitest';
import { startTestSite, type TestSite } from './test-site.ts';

/** Gives each test a site of its own, as `({ site })`. */
export const test = base.extend<{ site: TestSite }>({
  // oxlint-disable-next-line no-empty-pattern -- vitest reads a fixture's needs from this pattern
  async site({}, provide) {
    const site = await startTestSite();
    await provide(site);
    await site.close();
  },
});
