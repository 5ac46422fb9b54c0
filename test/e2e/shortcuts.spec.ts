import type { Page } from '@playwright/test';
import { expect, test } from './app';
import { runCommand } from './palette';
import { tableOn } from './table';
import { tourScreens, tourTable } from './tour';

/** The names of the actions that each key runs now, as the sheet shows them. */
async function keysOn(page: Page): Promise<Record<string, string[]>> {
  const sheet = page.getByRole('dialog', { name: 'Keyboard shortcuts' });
  await page.evaluate(() => document.activeElement?.blur());
  await page.keyboard.press('Shift+?');
  await sheet.waitFor();
  const pairs = await sheet
    .locator('li:not(.muted) kbd')
    .evaluateAll((keys) => keys.map((key) => [key.textContent, key.parentElement.firstChild.textContent]));
  await page.keyboard.press('Escape');
  await sheet.waitFor({ state: 'detached' });
  const names = {};
  for (const [key, name] of pairs) (names[key] ??= []).push(name);
  return names;
}

test('no two actions on one screen share a key', async ({ app: { page } }) => {
  async function look(place: string) {
    const keys = await keysOn(page);
    expect(keys['?']).toEqual(['Keyboard shortcuts']);
    expect
      .soft(
        Object.entries(keys).filter(([, names]) => names.length > 1),
        place,
      )
      .toEqual([]);
    if (place === 'movement') expect(keys).toMatchObject({ A: ['Advance'], R: ['Show or hide range rings'] });
  }
  await tourTable(page, look);
  await tourScreens(page, look);
});

test('the dice tray borrows its keys, and the sheet says so', async ({ app: { page } }) => {
  const table = tableOn(page);
  await table.click([28, 27.38]);
  await table.click([33, 15.5]);
  await runCommand(page, 'real dice');
  await page.keyboard.press('f');
  await page.getByRole('region', { name: 'Real dice' }).waitFor();
  expect(await keysOn(page)).toMatchObject({ R: ['Roll the rest for me'], Esc: ['Abandon the roll'] });
});

test('two fingers pan the table, and a pinch and the wheel zoom it', async ({ app: { page } }) => {
  const { board, point } = tableOn(page);
  const camera = async () => (await board.getAttribute('data-camera')).split(' ').map(Number);
  await point([30, 22]);
  const [x, y, scale] = await camera();
  await page.mouse.wheel(0, -100);
  await expect.poll(async () => (await camera())[2] / scale).toBeCloseTo(Math.exp(0.15));
  await page.keyboard.press('0');
  await page.mouse.wheel(12, 7);
  await expect.poll(camera).toEqual([x - 12, y - 7, scale]);
  await board.dispatchEvent('wheel', { deltaY: -10, ctrlKey: true, clientX: 500, clientY: 400 });
  await expect.poll(async () => (await camera())[2] / scale).toBeCloseTo(Math.exp(0.1));
});
