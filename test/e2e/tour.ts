import { expect, type Page } from '@playwright/test';
import { runCommand } from './palette';
import { tableOn } from './table';

/** Called at each stop of a tour, once that is drawn. */
export type Look = (place: string) => Promise<void>;

const HEX_PAGES = ['play', 'weapons', 'actors', 'squads', 'terrain', 'maps', 'settings', 'lab'];

async function drawn(page: Page): Promise<void> {
  await page.locator('main .bar').first().waitFor();
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  await expect(page.locator('.broken')).toHaveCount(0);
}

/** Every screen of the rail but the table, and every page of Hex Skirmish. */
export async function tourScreens(page: Page, look: Look): Promise<void> {
  const links = page.getByRole('navigation', { name: 'Screens' }).getByRole('link');
  await drawn(page);
  for (const link of (await links.all()).slice(1)) {
    await link.click();
    await expect(link).toHaveAttribute('aria-current', 'page');
    await drawn(page);
    const name = await link.textContent();
    if (name === 'Odds') await page.getByText('to destroy').first().waitFor();
    if (name !== 'Hex') await look(name);
  }
  for (const id of HEX_PAGES) {
    await page.evaluate((hash) => (location.hash = hash), `hex/${id}`);
    await page.locator(`a[href="#hex/${id}"][aria-current]`).first().waitFor();
    await drawn(page);
    await look(`Hex ${id}`);
  }
}

/** The table in a sandbox, with the planner, in a mission, and under review. */
export async function tourTable(page: Page, look: Look): Promise<void> {
  const table = tableOn(page);
  await table.point([1, 1]);
  await look('sandbox');
  await table.click([28, 27.38]);
  await table.click([33, 15.5]);
  await look('shot');
  await page.keyboard.press('f');
  await table.log.waitFor();
  await look('log');
  await page.keyboard.press('p');
  await page.getByRole('button', { name: 'Suggest' }).waitFor();
  await look('planner');
  await page.keyboard.press('p');

  await runCommand(page, 'Quick game');
  await page.getByRole('tab', { name: 'Battle' }).click();
  await page
    .getByRole('button', { name: /yet to move/ })
    .or(page.getByRole('button', { name: 'To Movement' }))
    .first()
    .waitFor();
  await look('battle');
  if (await page.getByRole('button', { name: 'To Movement' }).isVisible())
    await page.getByRole('button', { name: 'To Movement' }).click();
  await page.getByRole('button', { name: /yet to move/ }).click();
  await look('movement');
  await runCommand(page, 'Review this game');
  await page.getByRole('button', { name: 'To the start' }).waitFor();
  await look('review');
}
