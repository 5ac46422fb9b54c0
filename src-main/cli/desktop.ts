import { spawn } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { ok, refuse, type Result } from '#shared/result';
import { causeOf } from '../system-error';

/** A failure later than this is a crash of a running app, not a failure to start. */
const START_MS = 15_000;

/** Electron's binary, found without importing the package, which would start a download. */
export function findElectron(): string | undefined {
  try {
    const folder = dirname(createRequire(import.meta.url).resolve('electron/package.json'));
    const binary = join(folder, 'dist', readFileSync(join(folder, 'path.txt'), 'utf8'));
    return existsSync(binary) ? binary : undefined;
  } catch {
    return undefined;
  }
}

/** Runs the desktop app to its end and gives its exit status, or refuses if it did not start. */
export function runDesktop(binary: string, mainScript: string, dataFolder: string): Promise<Result<number>> {
  // Terminals inside Electron-based editors can set ELECTRON_RUN_AS_NODE, which would leave the app with no windows.
  const env = { ...process.env, HALFRANGE_DATA: dataFolder, ELECTRON_RUN_AS_NODE: undefined };
  const child = spawn(binary, [mainScript], { env, stdio: ['ignore', 'inherit', 'pipe'] });
  const startedAt = performance.now();
  let complaint = '';
  let wasStopped = false;
  const stop = (): void => {
    wasStopped = true;
    child.kill();
  };
  process.once('SIGINT', stop).once('SIGTERM', stop);
  child.stderr.on('data', (chunk) => (complaint = (complaint + String(chunk)).slice(-4000)));
  child.on('error', (error) => (complaint = causeOf(error)));

  return new Promise((resolve) => {
    child.on('close', (status, signal) => {
      process.off('SIGINT', stop).off('SIGTERM', stop);
      if (status === 0 || wasStopped) return resolve(ok(0));
      if (performance.now() - startedAt > START_MS) {
        process.stderr.write(complaint);
        return resolve(ok(1));
      }
      const cause = complaint.trim().split('\n').at(-1)?.slice(0, 200) || `it ended with ${signal ?? status}`;
      resolve(refuse('no-desktop', `Electron did not start (${cause})`));
    });
  });
}
