import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { printable, readBytes, readText } from '#main/cli/io';
import { makeTempFolder, removeFolder } from '#test/support/temp-folder';

const folder = makeTempFolder();
afterAll(() => removeFolder(folder));

function fileOf(bytes) {
  writeFileSync(join(folder, 'input'), bytes);
  return join(folder, 'input');
}

test('a file may be as large as the limit and no larger', async () => {
  const limit = 1024 * 1024;
  expect((await readBytes(fileOf(Buffer.alloc(limit)), limit)).value.length).toBe(limit);
  expect((await readBytes(fileOf(Buffer.alloc(limit + 1)), limit)).refusal.message).toContain('limit of 1 MB');
});

test('a missing file and a folder are refused with the cause', async () => {
  expect((await readBytes(join(folder, 'absent'), 9)).refusal.message).toContain('there is no such file');
  expect((await readBytes(folder, 9)).refusal.message).toContain('it is a folder');
});

test.each([
  ['UTF-8', Buffer.from('T’au')],
  ['UTF-8 with a mark', Buffer.from('\ufeffT’au')],
  ['UTF-16LE', Buffer.from('\ufeffT’au', 'utf16le')],
  ['UTF-16BE', Buffer.from('\ufeffT’au', 'utf16le').swap16()],
])('%s is read as text', async (_encoding, bytes) => {
  expect(await readText(fileOf(bytes), 99)).toEqual({ ok: true, value: 'T’au' });
});

test('control characters in a name do not reach the terminal', () => {
  expect(printable('Boyz\u001b[2J\r\nNob')).toBe('Boyz [2J Nob');
});
