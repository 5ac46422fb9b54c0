// Runs before anything is installed, so it and all that it imports use only Node's own modules.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './paths.js';
import { run, runNode } from './processes.js';

/** @typedef {Record<string, { version?: string, optional?: boolean }>} Packages */

/** npm writes this last, so an interrupted first install has none. */
const INSTALL_RECORD = join(root, 'node_modules', '.package-lock.json');
/** `npm install --global GIT_URL` hands its setting down to the npm that prepares the clone. */
const HERE = ['--global=false', '--location=project'];
export const NODE_20_SQLITE = 'better-sqlite3-node20';
export const needsNode20Sqlite = Number(process.versions.napi) < 10;

/**
 * Installs whatever is missing, and leaves a `node_modules` that matches the lockfile alone.
 * @returns {Promise<void>}
 */
export async function setUp() {
  await installDependencies();
  await provideSqlite();
}

/** @returns {Promise<void>} */
export async function installDependencies() {
  if (!isSupportedNode(process.versions.node)) {
    throw new Error(`Halfrange needs Node 20.19, or 22.12 or later. This is Node ${process.versions.node}.`);
  }
  if (!isInstalled()) {
    console.error('Installing dependencies…');
    // Unlike `ci`, `install` keeps what is there, so a changed lockfile does not cost another build of SQLite.
    const install = existsSync(INSTALL_RECORD) ? ['install', '--no-save'] : ['ci'];
    // No package needs its install script but the Node 20 build of SQLite, which newer Nodes need not wait for.
    const status = await runNpm([...install, '--ignore-scripts', '--include=dev', '--include=optional', ...HERE]);
    if (status !== 0) throw new Error('The dependencies could not be installed: see the message from npm above.');
  }
}

/** @returns {Promise<void>} */
export async function provideSqlite() {
  if (needsNode20Sqlite && !(await node20SqliteLoads())) {
    console.error(`Compiling SQLite for Node ${process.versions.node}. This happens once and can take two minutes…`);
    await runNpm(['rebuild', NODE_20_SQLITE, '--ignore-scripts=false']);
    if (!(await node20SqliteLoads())) {
      throw new Error('SQLite could not be built. Install a C++ compiler and Python, or use the current Node.');
    }
  }
}

/**
 * @param {string} version
 * @returns {boolean}
 */
export function isSupportedNode(version) {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  return major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19);
}

/**
 * An optional package may be absent, since most are binaries for other systems.
 * @param {Packages} locked
 * @param {Packages} installed
 * @returns {boolean}
 */
export function matchesLockfile(locked, installed) {
  return Object.entries(locked).every(([path, wanted]) => {
    const found = installed[path];
    return path === '' || (found ? found.version === wanted.version : wanted.optional === true);
  });
}

/** @returns {boolean} */
function isInstalled() {
  if (!existsSync(INSTALL_RECORD)) return false;
  if (needsNode20Sqlite && !existsSync(join(root, 'node_modules', NODE_20_SQLITE))) return false;
  return matchesLockfile(packagesIn(join(root, 'package-lock.json')), packagesIn(INSTALL_RECORD));
}

/**
 * @param {string} lockfile
 * @returns {Packages}
 */
function packagesIn(lockfile) {
  return JSON.parse(readFileSync(lockfile, 'utf8')).packages;
}

/** @returns {Promise<boolean>} */
async function node20SqliteLoads() {
  return (await runNode(['-e', `new (require('${NODE_20_SQLITE}'))(':memory:')`], { stdio: 'ignore' })) === 0;
}

/**
 * @param {string[]} args Plain words, safe to pass through a shell.
 * @returns {Promise<number>}
 */
function runNpm(args) {
  // SQLite is compiled on every core, with no search for a ready binary outside the registry.
  const env = { JOBS: 'max', ...process.env, npm_config_build_from_source: 'true', npm_config_loglevel: 'error' };
  /** @type {import('node:child_process').SpawnOptions} */
  const options = { stdio: ['ignore', process.stderr, 'inherit'], env };
  const npm = process.env.npm_execpath;
  if (npm?.endsWith('npm-cli.js')) return runNode([npm, ...args], options);
  // On Windows npm is a .cmd file, which only a shell can start.
  return run(`npm ${args.join(' ')}`, [], { ...options, shell: true });
}
