import { defineConfig } from 'vitest/config';
import { LOOPBACK_ONLY } from './test/support/loopback.ts';

const SHARED = 'test/shared/**/*.test.ts';

export default defineConfig({
  test: {
    projects: [
      // Pure code, so its tests can share loaded modules, which saves a third of the run.
      { extends: true, test: { name: 'shared', include: [SHARED], isolate: false } },
      { extends: true, test: { name: 'others', include: ['test/**/*.test.ts'], exclude: [SHARED] } },
    ],
    // Some tests start a process or a server, which is slow on a busy two-core machine.
    testTimeout: 60_000,
    hookTimeout: 30_000,
    // With this set, a stray import of `electron` cannot start the download of its binary.
    env: { ELECTRON_OVERRIDE_DIST_PATH: 'unused', ...LOOPBACK_ONLY },
  },
});
