import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { toolPath } from './paths.js';
import { run, runNode } from './processes.js';

/** Without these, Chromium calls home at every start. */
export const BROWSER_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
];

/** @returns {string[]} */
function usualPlaces() {
  if (process.platform === 'win32') {
    const folders = ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].flatMap((name) => process.env[name] ?? []);
    const programs = [
      'Google/Chrome/Application/chrome.exe',
      'Microsoft/Edge/Application/msedge.exe',
      'Chromium/Application/chrome.exe',
    ];
    return programs.flatMap((program) => folders.map((folder) => join(folder, program)));
  }
  if (process.platform === 'darwin') {
    return ['Google Chrome', 'Microsoft Edge', 'Chromium'].flatMap((name) =>
      ['/', homedir()].map((folder) => join(folder, 'Applications', `${name}.app`, 'Contents', 'MacOS', name)),
    );
  }
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const names = ['google-chrome', 'google-chrome-stable', 'microsoft-edge', 'chromium', 'chromium-browser'];
  return names.flatMap((name) => folders.map((folder) => join(folder, name)));
}

/**
 * Ubuntu's `chromium-browser` can be a script that only says to install a snap, so on Linux each is tried.
 * @param {string} path
 * @returns {boolean}
 */
function works(path) {
  return existsSync(path) && (process.platform !== 'linux' || spawnSync(path, ['--version']).status === 0);
}

/**
 * The installed Chrome, Edge or Chromium. With none, Playwright uses its own.
 * @returns {string | undefined}
 */
export function findBrowser() {
  return process.env.HALFRANGE_BROWSER || usualPlaces().find(works);
}

/** @returns {boolean} */
function isRootOnDebian() {
  const release = '/etc/os-release';
  return process.getuid?.() === 0 && existsSync(release) && /^ID=debian$/m.test(readFileSync(release, 'utf8'));
}

/**
 * Installs a browser if there is none.
 * @returns {Promise<number>} An exit status.
 */
export async function provideBrowser() {
  if (findBrowser()) return 0;
  if (!isRootOnDebian()) return runNode([toolPath('@playwright/test', 'playwright'), 'install', 'chromium']);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  // One unreachable source fails the update, yet the install may still work.
  await run('apt-get', ['update', '-qq'], { env });
  return run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', 'chromium', 'fonts-liberation'], { env });
}
