import { defineConfig } from '@playwright/test';
import { join } from 'node:path';
import { BROWSER_FLAGS, findBrowser } from './build/browser.js';
import { dist } from './build/paths.js';
import { LOOPBACK_ONLY } from './test/support/loopback';

Object.assign(process.env, LOOPBACK_ONLY);

export default defineConfig({
  testDir: 'test/e2e',
  testMatch: '**/*.spec.ts',
  // Playwright empties this folder, so runs against different builds must not share one.
  outputDir: process.env.HALFRANGE_DIST ? join(dist, 'test-results') : 'test-results',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  timeout: 90_000,
  expect: { timeout: 10_000 },
  use: {
    viewport: { width: 1280, height: 720 },
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findBrowser(), args: BROWSER_FLAGS },
  },
});
