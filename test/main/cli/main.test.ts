import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { findElectron } from '#main/cli/desktop';
import { runCli, startServing } from '#test/support/cli';
import { makeTempFolder, removeFolder } from '#test/support/temp-folder';

let folder, served;
beforeEach(() => void (folder = makeTempFolder()));
afterEach(async () => {
  await served?.stop();
  removeFolder(folder);
});

test.each([[['--help']], [['serve', '--help']]])('%j prints help and creates no data folder', (args) => {
  const data = join(folder, 'data');
  expect(runCli([...args, '--data', data])).toMatchObject({ status: 0, stdout: expect.stringContaining('--data') });
  expect(existsSync(data)).toBe(false);
});

test.each([
  [['shoot'], "unknown command 'shoot'"],
  [['serve', '--loud'], "unknown option '--loud'"],
  [['serve', 'now'], 'too many arguments'],
  [['serve', '--port', '65536'], 'from 0 to 65535'],
  [['serve', '--port', '80.5'], 'from 0 to 65535'],
  [['serve', '--data'], 'argument missing'],
])('%j is wrong usage', (args, cause) => {
  expect(runCli(args)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
});

test('serve prints an address that gives the page, and stops cleanly', async () => {
  served = await startServing(join(folder, 'new', 'data'));
  expect(await (await fetch(served.url)).text()).toContain('<script type="module"');
  // Windows has no signals: there the process is simply ended.
  expect(await served.stop('SIGINT')).toBe(process.platform === 'win32' ? null : 0);
  expect(served.stderr()).toBe('');
});

test('serve refuses a port that is taken', async () => {
  served = await startServing(folder);
  const { port } = new URL(served.url);
  expect(runCli(['serve', '--no-open', '--port', port])).toEqual({
    status: 1,
    stdout: '',
    stderr: `error: --port: Port ${port} cannot be used: another program is using it.\n`,
  });
});

test('serve refuses a data folder that is a file, in one line that names it', () => {
  const file = join(folder, 'notes.txt');
  writeFileSync(file, '');
  const { status, stderr } = runCli(['serve', '--no-open', '--port', '0', '--data', file]);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^error: .*notes\.txt.*\n$/)]);
});

test.skipIf(findElectron())('with no Electron binary, the app says so in one line and is served instead', async () => {
  served = await startServing(folder, { command: 'open' });
  expect((await fetch(served.url)).status).toBe(200);
  await served.stop();
  expect(served.stderr()).toBe("Electron's binary is not available, so Halfrange runs in your browser instead.\n");
});
