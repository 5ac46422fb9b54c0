import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { environmentOf } from './node-24.js';
import { toolPath } from './paths.js';
import { run, runNode } from './processes.js';
import { fromPlaywright, fromVitest, tallyStep } from './tally.js';

/** @typedef {import('./tally.js').Tally} Tally */
/** @typedef {{ stdio: import('node:child_process').StdioOptions, folder: string }} Place Its output and its scratch. */
/** @typedef {(place: Place) => Promise<Tally>} Step */

const TYPED_FOLDERS = ['.', 'src-shared', 'src-main', 'src-renderer'];

/**
 * @template Report
 * @param {string} file
 * @param {(report: Report) => Tally} read
 * @returns {Tally | undefined}
 */
function readReport(file, read) {
  return existsSync(file) ? read(JSON.parse(readFileSync(file, 'utf8'))) : undefined;
}

/**
 * @param {string[]} args
 * @returns {Step}
 */
export function script(...args) {
  return async ({ stdio }) => tallyStep(await runNode(args, { stdio }));
}

/** @type {Step} */
export async function checkTypes({ stdio }) {
  const tsc = toolPath('typescript', 'tsc');
  let status = 0;
  for (const folder of TYPED_FOLDERS) status |= await runNode([tsc, '--project', folder], { stdio });
  return tallyStep(status);
}

/**
 * @param {Place} place
 * @param {string} node
 * @returns {Promise<Tally>}
 */
export async function runUnitTests({ stdio, folder }, node) {
  const file = join(folder, 'vitest.json');
  const args = [toolPath('vitest'), 'run', '--reporter=dot', '--reporter=json', `--outputFile=${file}`];
  return tallyStep(await run(node, args, { stdio, env: environmentOf(node) }), readReport(file, fromVitest));
}

/** @type {Step} */
export async function runBrowserTests({ stdio, folder }) {
  const file = join(folder, 'playwright.json');
  const status = await runNode([toolPath('@playwright/test', 'playwright'), 'test', '--reporter=list,json'], {
    stdio,
    env: { ...process.env, PLAYWRIGHT_JSON_OUTPUT_FILE: file },
  });
  return tallyStep(status, readReport(file, fromPlaywright));
}
