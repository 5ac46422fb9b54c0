import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { cliPath } from '../../build/paths.js';
import { makeTempFolder, removeFolder } from './temp-folder';

export { startServing, type Served } from '../../build/served.js';

export interface CliRun {
  status: number | null;
  stdout: string;
  stderr: string;
}

/** Runs the built `halfrange` to its end. Unless told otherwise it gets a data folder that is thrown away. */
export function runCli(args: string[], options: { input?: string | Uint8Array; env?: NodeJS.ProcessEnv } = {}): CliRun {
  if (!existsSync(cliPath)) throw new Error(`${cliPath} is missing. Run "npm run build" first.`);
  const dataFolder = makeTempFolder();
  try {
    const { status, stdout, stderr } = spawnSync(process.execPath, [cliPath, ...args], {
      input: options.input ?? '',
      env: { ...process.env, HALFRANGE_DATA: dataFolder, ...options.env },
      encoding: 'utf8',
      maxBuffer: 256 * 1024 * 1024,
      timeout: 60_000,
      killSignal: 'SIGKILL',
    });
    return { status, stdout, stderr };
  } finally {
    removeFolder(dataFolder);
  }
}
