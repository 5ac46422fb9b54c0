import { spawn } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { root } from './paths.js';

/**
 * Runs a program in the project's folder, sharing this terminal, and gives its exit status.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} [options]
 * @returns {Promise<number>}
 */
export function run(program, args, options = {}) {
  return new Promise((resolve) => {
    const child = spawn(program, args, { cwd: root, stdio: 'inherit', ...options });
    child.on('error', (error) => console.error(`Could not run ${program}: ${error.message}`));
    child.on('close', (status) => resolve(status ?? 1));
  });
}

/**
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} [options]
 * @returns {Promise<number>}
 */
export function runNode(args, options) {
  return run(process.execPath, args, options);
}

/**
 * The script behind the npm that came with a Node. Run with that Node, it needs no shell, so paths need no quoting.
 * @param {string} node
 * @returns {string}
 */
export function findNpm(node) {
  const folder = dirname(realpathSync(node));
  const places = [folder, join(folder, '..', 'lib')].map((place) => join(place, 'node_modules/npm/bin/npm-cli.js'));
  const script = [...places, process.env.npm_execpath ?? ''].find(existsSync);
  if (!script) throw new Error(`There is no npm beside ${node}.`);
  return script;
}

/**
 * Runs a script's work, and turns a failure into its message and exit status 1.
 * @param {() => Promise<void>} work
 * @returns {Promise<void>}
 */
export async function runScript(work) {
  try {
    await work();
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exitCode = 1;
  }
}
