// Every step runs, whatever failed before it, so that one run shows all that is wrong.
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { provideBrowser } from './browser.js';
import { toolPath } from './paths.js';
import { runNode, runScript } from './processes.js';
import { setUp } from './setup.js';
import { fromPlaywright, fromVitest, tallyStep } from './tally.js';

/** @typedef {import('./tally.js').Tally} Tally */

const TYPED_FOLDERS = ['.', 'src-shared', 'src-main', 'src-renderer'];
const reports = mkdtempSync(join(tmpdir(), 'halfrange-reports-'));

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
 * @returns {Promise<Tally>}
 */
async function check(...args) {
  return tallyStep(await runNode(args));
}

/** @returns {Promise<Tally>} */
async function checkTypes() {
  let status = 0;
  for (const folder of TYPED_FOLDERS) status |= await runNode([toolPath('typescript', 'tsc'), '--project', folder]);
  return tallyStep(status);
}

/** @returns {Promise<Tally>} */
async function runUnitTests() {
  const file = join(reports, 'vitest.json');
  const status = await runNode([
    toolPath('vitest'),
    'run',
    '--reporter=dot',
    '--reporter=json',
    `--outputFile=${file}`,
  ]);
  return tallyStep(status, readReport(file, fromVitest));
}

/** @returns {Promise<Tally>} */
async function runBrowserTests() {
  if ((await provideBrowser()) !== 0) {
    console.error(
      'No browser could be found or installed. Install Chrome, Edge or Chromium, or set HALFRANGE_BROWSER.',
    );
    return tallyStep(1);
  }
  const file = join(reports, 'playwright.json');
  const status = await runNode([toolPath('@playwright/test', 'playwright'), 'test', '--reporter=list,json'], {
    env: { ...process.env, PLAYWRIGHT_JSON_OUTPUT_FILE: file },
  });
  return tallyStep(status, readReport(file, fromPlaywright));
}

/** @type {Record<string, () => Promise<Tally>>} */
const steps = {
  Lint: () => check(toolPath('oxlint'), '--deny-warnings'),
  Format: () => check(toolPath('prettier'), '--check', '.'),
  Types: checkTypes,
  Build: () => check('build/build.js'),
  'Unit tests': runUnitTests,
  'Browser tests': runBrowserTests,
  ...(process.argv.includes('--package') && { Package: () => check('build/check-package.js') }),
};

const total = { passed: 0, failed: 0, skipped: 0 };
/** @type {string[]} */
const failedSteps = [];

await runScript(async () => {
  await setUp();
  for (const [name, step] of Object.entries(steps)) {
    console.log(`\n== ${name}`);
    const { passed, failed, skipped } = await step();
    total.passed += passed;
    total.failed += failed;
    total.skipped += skipped;
    if (failed > 0) failedSteps.push(name);
  }
});
rmSync(reports, { recursive: true, force: true });

// A set-up that fails has set the exit status already.
if (process.exitCode) total.failed += 1;
console.log();
if (total.skipped > 0) console.log(`Skipped tests: ${total.skipped}`);
if (failedSteps.length > 0) console.log(`Failed steps: ${failedSteps.join(', ')}`);
console.log(`${total.passed} passed, ${total.failed} failed`);
process.exitCode = total.failed === 0 ? 0 : 1;
