import { defineConfig } from 'vitest/config';
import { LOOPBACK_ONLY } from './test/support/loopback.ts';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // Some tests start a process or a server, which is slow on a busy two-core machine.
    testTimeout: 30_000,
    hookTimeout: 30_000,
    // With this set, a stray import of `electron` cannot start the download of its binary.
    env: { ELECTRON_OVERRIDE_DIST_PATH: 'unused', ...LOOPBACK_ONLY },
  },
});
