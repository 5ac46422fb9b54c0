import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { runDesktop } from '#main/cli/desktop';
import { makeTempFolder, removeFolder } from '#test/support/temp-folder';

const folder = makeTempFolder();
afterAll(() => removeFolder(folder));

/** Node stands in for Electron's binary. */
function runWith(script) {
  writeFileSync(join(folder, 'main.cjs'), script);
  return runDesktop(process.execPath, join(folder, 'main.cjs'), 'my games');
}

test('the app is given the data folder, and a normal end is no failure', async () => {
  expect(await runWith("process.exit(process.env.HALFRANGE_DATA === 'my games' ? 0 : 1)")).toEqual({
    ok: true,
    value: 0,
  });
});

test('an app that fails at once is refused with its last words, in one line', async () => {
  const { refusal } = await runWith("console.error('Starting\\nMissing X server'); process.exit(1)");
  expect(refusal.message).toBe('Electron did not start (Missing X server)');
});

test('a binary that cannot be run is refused', async () => {
  const { refusal } = await runDesktop(join(folder, 'absent'), 'main.cjs', folder);
  expect(refusal.message).toBe('Electron did not start (there is no such file)');
});
