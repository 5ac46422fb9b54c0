/** @typedef {{ passed: number, failed: number, skipped: number }} Tally */

/**
 * A step that fails counts as a failure even when none of its tests did, as when a file does not load.
 * @param {number} status The step's exit status.
 * @param {Tally} [tests] What its report says, if it wrote one.
 * @returns {Tally}
 */
export function tallyStep(status, tests = { passed: 0, failed: 0, skipped: 0 }) {
  return { ...tests, failed: Math.max(tests.failed, status === 0 ? 0 : 1) };
}

/**
 * @param {{ numPassedTests: number, numFailedTests: number, numPendingTests: number }} report
 * @returns {Tally}
 */
export function fromVitest(report) {
  return { passed: report.numPassedTests, failed: report.numFailedTests, skipped: report.numPendingTests };
}

/**
 * @param {{ stats: { expected: number, unexpected: number, flaky: number, skipped: number } }} report
 * @returns {Tally}
 */
export function fromPlaywright({ stats }) {
  return { passed: stats.expected, failed: stats.unexpected + stats.flaky, skipped: stats.skipped };
}
