import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { cliPath } from './paths.js';

/**
 * @typedef {object} Served
 * @property {string} url The address that it printed, token included.
 * @property {number | undefined} pid
 * @property {() => string} stderr What it has written to standard error so far.
 * @property {(signal?: NodeJS.Signals) => Promise<number | null>} stop Gives the exit status.
 */

/**
 * @typedef {object} ServeOptions
 * @property {number} [port]
 * @property {string} [command]
 * @property {string} [node]
 * @property {string[]} [nodeArgs]
 * @property {string} [script] The command line, if not this checkout's.
 * @property {(line: string) => void} [onStderr]
 */

/**
 * Starts the built command line in a process of its own, and waits for it to print its address.
 * @param {string} dataFolder
 * @param {ServeOptions} [options]
 * @returns {Promise<Served>}
 */
export function startServing(dataFolder, options = {}) {
  const { port = 0, command = 'serve', node = process.execPath, nodeArgs = [], script = cliPath, onStderr } = options;
  const child = spawn(node, [...nodeArgs, script, command, '--no-open', '--port', String(port), '--data', dataFolder]);
  let stderr = '';
  createInterface(child.stderr).on('line', (line) => {
    stderr += `${line}\n`;
    onStderr?.(line);
  });
  /** @type {Promise<number | null>} */
  const closed = new Promise((resolve) => child.once('close', resolve));
  /** @type {Served['stop']} */
  const stop = (signal) => {
    child.kill(signal);
    return closed;
  };
  return new Promise((resolve, reject) => {
    createInterface(child.stdout).once('line', (url) => resolve({ url, pid: child.pid, stderr: () => stderr, stop }));
    void closed.then(() => reject(new Error(`halfrange ${command} ended without printing an address.\n${stderr}`)));
  });
}
