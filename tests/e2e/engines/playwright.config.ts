import { defineConfig } from '@playwright/test';
import base from '../../../playwright.config.ts';

// Playwright only runs these tests. It drives no browser but those that it has patched itself.
export default defineConfig({
  ...base,
  testDir: '.',
  testMatch: '*.webdriver.ts',
  globalSetup: '../support/global-setup.ts',
  outputDir: '../../../test-results/engines',
  timeout: 600_000,
  use: {},
});
