import type { Page } from '@playwright/test';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './app';

async function exported(page: Page) {
  await page.getByRole('button', { name: 'Your data and backups' }).click();
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export the library' }).click();
  const file = JSON.parse(readFileSync(await (await download).path(), 'utf8'));
  await page.keyboard.press('Escape');
  return file;
}

async function drop(page: Page, file: unknown) {
  await expect(page.locator('canvas').first()).toBeVisible();
  const dataTransfer = await page.evaluateHandle((text) => {
    const carried = new DataTransfer();
    carried.items.add(new File([text], 'mine.json'));
    return carried;
  }, JSON.stringify(file));
  await page.dispatchEvent('body', 'drop', { dataTransfer });
}

async function addWeapon(page: Page) {
  const file = await exported(page);
  file.items.weapons.push({ ...file.items.weapons[0], id: 'mine', name: '<img onerror=x>' });
  await drop(page, file);
  await expect(page.getByText('Imported 1 item from mine.json')).toBeVisible();
  return file;
}

test('an export is imported once, and a restore takes the import back', async ({ app: { page } }) => {
  const before = await exported(page);
  const file = await addWeapon(page);
  await drop(page, file);
  await expect(page.getByText('Nothing new in mine.json')).toBeVisible();
  expect(await exported(page)).toEqual(file);

  await page.getByRole('button', { name: 'Your data and backups' }).click();
  await page.getByRole('listitem').filter({ hasText: 'first change' }).getByRole('button', { name: 'Restore' }).click();
  await expect(page.getByText('Restored the backup of')).toBeVisible();
  expect(await exported(page)).toEqual(before);
});

test('after damage, the last good backup is offered and brings the work back', async ({ app }) => {
  const { page } = app;
  const file = await addWeapon(page);
  await page.getByRole('button', { name: 'Your data and backups' }).click();
  await page.getByRole('button', { name: 'Back up now' }).click();
  await expect(page.getByText('Made by you')).toBeVisible();
  await app.kill();
  for (const suffix of ['', '-wal']) writeFileSync(join(app.dataFolder, `halfrange.sqlite${suffix}`), 'x'.repeat(9000));
  await app.killAndRestart();

  await expect(page.getByText('Your data file was damaged')).toBeVisible();
  await page.getByRole('button', { name: 'Restore that backup' }).click();
  await expect(page.getByText('Restored the backup of')).toBeVisible();
  expect(await exported(page)).toEqual(file);
  await expect(page.getByText('Your data file was damaged')).toBeHidden();
});

test('a duplicate of an imported datasheet does not claim its origin', async ({ app: { page } }) => {
  const file = await exported(page);
  const origin = { source: 'Shelf', key: 'k', parts: {}, weapons: {}, supplied: {} };
  file.items.datasheets.push({ ...file.items.datasheets[0], id: 'mine', name: 'Aardvarks', origin });
  await drop(page, file);
  await expect(page.getByText('Imported 1 item from mine.json')).toBeVisible();
  await page.getByRole('link', { name: 'Units' }).click();
  await page.getByRole('button', { name: 'Duplicate datasheet' }).click();
  await expect(page.getByRole('option', { name: 'Aardvarks 2' })).toBeVisible();
  const [original, copy] = (await exported(page)).items.datasheets.slice(-2);
  expect([original.origin, copy.name, copy.origin]).toEqual([origin, 'Aardvarks 2', undefined]);
});

test('the tab asks before it closes on edits that the disk would not take', async ({ app: { page } }) => {
  await page.getByRole('link', { name: 'Units' }).click();
  await expect(page.getByRole('option', { name: 'Ash Riders' })).toBeVisible();
  const json = { ok: false, refusal: { code: 'cannot-write', message: 'The disk is full' } };
  let isFull = true;
  await page.route('**/api/request*', (route) =>
    isFull && route.request().postData().includes('library.change') ? route.fulfill({ json }) : route.continue(),
  );
  await page.getByRole('button', { name: 'New datasheet' }).click();
  await expect(page.getByRole('alert')).toContainText('The disk is full');
  const asked = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  await (await asked).dismiss();
  isFull = false;
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByRole('alert')).toHaveCount(0);
});
