import { spawnSync } from 'node:child_process';
import { delimiter, dirname } from 'node:path';

/**
 * @param {string} node
 * @returns {NodeJS.ProcessEnv} An environment in which `node` and `npm` are that Node's.
 */
export function environmentOf(node) {
  const name = Object.keys(process.env).find((key) => key.toUpperCase() === 'PATH') ?? 'PATH';
  return { ...process.env, [name]: `${dirname(node)}${delimiter}${process.env[name]}` };
}

/** @returns {string} The Node that Electron embeds, and so the one that loads the SQLite that ships. */
export function findNode24() {
  const node = process.env.HALFRANGE_NODE_24 || process.execPath;
  if (spawnSync(node, ['--version'], { encoding: 'utf8' }).stdout?.startsWith('v24.')) return node;
  throw new Error(`This check needs Node 24, which ${node} is not. Set HALFRANGE_NODE_24 to the path of one.`);
}
