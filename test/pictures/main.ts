// Remakes the pictures in docs/ from the built app, or puts them in the folder given.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { root } from '../../build/paths.js';
import { inPage } from '../bench/in-page';
import { overlaysOn, SPOTS } from '../e2e/overlays';
import { tableOn } from '../e2e/table';

const folder = process.argv[2] ?? join(root, 'docs');
mkdirSync(folder, { recursive: true });

/** The board alone, as WebP, which Playwright's own screenshots do not offer. */
async function keep(page: Page, name: string): Promise<void> {
  await overlaysOn(page).settled();
  await overlaysOn(page).figure.waitFor();
  await page.waitForTimeout(300);
  const clip = { ...(await tableOn(page).board.boundingBox()), scale: 1 };
  const session = await page.context().newCDPSession(page);
  const { data } = await session.send('Page.captureScreenshot', { format: 'webp', quality: 88, clip });
  writeFileSync(join(folder, `overlay-${name}.webp`), Buffer.from(data, 'base64'));
}

async function overlayPictures(page: Page): Promise<void> {
  const table = tableOn(page);
  const { show } = overlaysOn(page);
  await table.click(SPOTS.lancers);
  await table.point(SPOTS.crawler);
  await table.point([32, 24]);
  await page.mouse.wheel(0, -480);
  await page.waitForTimeout(300);
  await show('6', [33, 24.2]);
  await keep(page, 'stay-or-move');
  await page.getByRole('button', { name: /light theme/i }).click();
  await table.point([33, 24.2]);
  await keep(page, 'stay-or-move-light');
  await page.keyboard.press('0');
  await show('5', [22, 26]);
  await keep(page, 'exposure');
  await page.getByRole('button', { name: /dark theme/i }).click();
  await show('2', [42, 22]);
  await keep(page, 'shoot');
  await table.click(SPOTS.strider);
  await show('3', [47, 30]);
  await keep(page, 'charge');
  await table.click(SPOTS.lancers);
  await page.keyboard.down('v');
  await table.point([6, 41]);
  await keep(page, 'sight');
  await page.keyboard.up('v');
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Hide the overlay' }).click();
}

async function tablePicture(page: Page): Promise<void> {
  const table = tableOn(page);
  await page.setViewportSize({ width: 1440, height: 810 });
  await table.click(SPOTS.lancers);
  await table.point(SPOTS.crawler);
  await table.hold(SPOTS.lancers, [29, 25], [SPOTS.lancers[0] + 3.2, SPOTS.lancers[1] - 4.5]);
  await page.waitForTimeout(300);
  await page.screenshot({ path: join(folder, 'table.png') });
}

await inPage(
  () => {},
  async (page) => {
    await tableOn(page).newGame();
    await tableOn(page).next('Begin the battle');
    await overlayPictures(page);
    await tablePicture(page);
  },
);
