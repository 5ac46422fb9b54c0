// Every step runs, whatever failed before it, so that one run shows all that is wrong.
// There are two lanes, since each test runner keeps only one of two cores busy.
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { provideBrowser } from './browser.js';
import { findNode24 } from './node-24.js';
import { toolPath } from './paths.js';
import { runScript } from './processes.js';
import { installDependencies, provideSqlite } from './setup.js';
import { checkTypes, runBrowserTests, runUnitTests, script } from './steps.js';
import { tallyStep } from './tally.js';

/** @typedef {import('./steps.js').Step} Step */

const isCi = process.argv.includes('--ci');
const scratch = mkdtempSync(join(tmpdir(), 'halfrange-reports-'));
const total = { passed: 0, failed: 0, skipped: 0 };
/** @type {string[]} */
const failedSteps = [];
/** @type {string[]} */
const times = [];

/**
 * @param {Record<string, Step | false>} steps
 * @param {'live' | 'held'} output Held output is printed when its step ends, so that the lanes do not mix.
 * @returns {Promise<void>}
 */
async function runLane(steps, output) {
  for (const [name, step] of Object.entries(steps)) {
    if (!step) continue;
    const folder = mkdtempSync(join(scratch, 'step-'));
    const log = output === 'held' ? openSync(join(folder, 'log'), 'a') : undefined;
    const startedAt = performance.now();
    if (log === undefined) console.log(`\n== ${name}`);
    const stdio = log === undefined ? 'inherit' : /** @type {['ignore', number, number]} */ (['ignore', log, log]);
    const { passed, failed, skipped } = await step({ stdio, folder }).catch((error) => {
      console.error(`${name}: ${error.message}`);
      return tallyStep(1);
    });
    if (log !== undefined) {
      closeSync(log);
      console.log(`\n== ${name}\n${readFileSync(join(folder, 'log'), 'utf8')}== End of ${name}\n`);
    }
    total.passed += passed;
    total.failed += failed;
    total.skipped += skipped;
    if (failed > 0) failedSteps.push(name);
    times.push(`${name} ${Math.round((performance.now() - startedAt) / 1000)} s`);
  }
}

/** @returns {Promise<void>} */
async function needBrowser() {
  if ((await provideBrowser()) === 0) return;
  throw new Error(
    'No browser could be found or installed. Install Chrome, Edge or Chromium, or set HALFRANGE_BROWSER.',
  );
}

await runScript(async () => {
  await installDependencies();
  // These two go on while the steps that do not need them run. A failure is reported by the steps that do.
  const [sqlite, browser] = [provideSqlite(), needBrowser()];
  void Promise.allSettled([sqlite, browser]);
  await runLane({ Build: script('build/prepare.js') }, 'live');
  await Promise.all([
    runLane({ 'Browser tests': (place) => Promise.all([sqlite, browser]).then(() => runBrowserTests(place)) }, 'live'),
    runLane(
      {
        Lint: script(toolPath('oxlint'), '--deny-warnings'),
        Format: script(toolPath('prettier'), '--check', '.'),
        Types: checkTypes,
        // The same tests are counted once, unless they fail.
        'Unit tests on Node 24':
          isCi && (async (place) => ({ ...(await runUnitTests(place, findNode24())), passed: 0, skipped: 0 })),
        'Unit tests': (place) => sqlite.then(() => runUnitTests(place, process.execPath)),
        Package: isCi && script('build/check-package.js'),
        Installs: isCi && script('build/check-installs.js'),
      },
      'held',
    ),
  ]);
});
rmSync(scratch, { recursive: true, force: true });

// A set-up that fails has set the exit status already.
if (process.exitCode) total.failed += 1;
console.log(`\nTime, waits included: ${times.join(', ')}`);
if (total.skipped > 0) console.log(`Skipped tests: ${total.skipped}`);
if (failedSteps.length > 0) console.log(`Failed steps: ${failedSteps.join(', ')}`);
console.log(`${total.passed} passed, ${total.failed} failed`);
process.exitCode = total.failed === 0 ? 0 : 1;
