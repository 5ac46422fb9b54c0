import type { Page } from '@playwright/test';
import { expect, test } from './app';
import { runCommand } from './palette';
import { tableOn, type Spot } from './table';

const LANCER: Spot = [28, 27.38];
const CRAWLER: Spot = [33, 15.5];

const offerOn = (page: Page) => page.getByRole('button', { name: 'First time?' });
const guideOn = (page: Page) => page.getByRole('region', { name: 'Guide' });

test('the guided game notices each lesson as it is done, and ends at a Quick game', async ({ app: { page } }) => {
  const [table, guide] = [tableOn(page), guideOn(page)];
  const expectLesson = (title: string) => expect(guide.getByRole('heading')).toHaveText(title);
  await offerOn(page).click();
  await expectLesson('Pick a unit');
  await table.click(LANCER);
  await expectLesson('The rings');
  await table.point([28, 27.38 - 6.63]);
  await expectLesson('The breakdown');
  await table.click(CRAWLER);
  await expectLesson('Half range');

  await table.drag(LANCER, [28, 29]);
  await expect(page.getByText('It can go on until another unit moves')).toBeVisible();
  await expectLesson('Half range');
  await page.keyboard.press('Control+z');
  await expect(page.getByText('It can go on until another unit moves')).toBeHidden();
  await table.drag(LANCER, [30, 23.5]);
  await expectLesson('Heavy');
  const hit = table.weapon('Multi-melta').getByRole('row', { name: 'Hit' }).first();
  await expect(hit).not.toContainText('Heavy');
  await page.keyboard.press('Control+z');
  await expectLesson('Stay or move?');
  await expect(hit).toContainText('Heavy');

  await page.reload();
  await expectLesson('Stay or move?');
  await table.next('To Shooting');
  await expectLesson('Fire');
  await table.click(LANCER);
  await table.click(CRAWLER);
  await table.click(CRAWLER);
  await expectLesson('That is the table');
  await guide.getByRole('button', { name: 'Quick game' }).click();
  await expect(page.getByRole('tab', { name: 'Battle' })).toBeVisible();
  await expect(guide).toBeHidden();
});

test('it is offered on the first run only, starts from the palette, and never holds a player back', async ({ app }) => {
  const { page } = app;
  const [table, guide] = [tableOn(page), guideOn(page)];
  await expect(offerOn(page)).toBeVisible();
  await runCommand(page, 'Use the light theme');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'light');
  await app.killAndRestart();
  await table.click(LANCER);
  await expect(table.panel).toBeVisible();
  await expect(offerOn(page)).toBeHidden();

  await page.getByRole('link', { name: 'Weapons' }).click();
  await runCommand(page, 'Guided game');
  await guide.getByRole('button', { name: 'Skip this step' }).click();
  await expect(guide).toContainText('2 of 7');
  await table.next('To Shooting');
  await expect(guide).toContainText('7 of 7');
  await guide.getByRole('button', { name: 'Skip this step' }).click();
  await guide.getByRole('button', { name: 'Import a list' }).click();
  await expect(page.getByRole('dialog', { name: 'Import an army' })).toBeVisible();
  await page.keyboard.press('Escape');

  await runCommand(page, 'Guided game');
  await expect(guide).toContainText('1 of 7');
  await guide.getByRole('button', { name: 'Leave the guide' }).click();
  await expect(guide).toBeHidden();
  await expect(page.getByRole('button', { name: 'To Shooting' })).toBeVisible();
});
