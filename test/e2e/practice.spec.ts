import { readFileSync, writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { askServed, FIRST_SHOT } from '../support/backend';
import { button, startGame } from '../support/hex-screen';
import { expect, test, type App } from './app';
import { tableOn } from './table';

const tray = (page: Page) => page.getByRole('region', { name: 'Real dice' });
const offer = (page: Page) => page.getByRole('region', { name: 'Retry' });

async function stored(app: App) {
  const [{ id }] = (await askServed(app.url(), 'game.list', { kind: 'tabletop' })).value;
  return (await askServed(app.url(), 'game.open', { id })).value;
}

const rollsOf = ({ events }) => events.filter(({ type }) => type === 'attack-rolled');

/** The first table's Lancers, at whichever target comes first. */
async function fire(page: Page) {
  const table = tableOn(page);
  await table.show('Shot');
  if (!(await table.panel.isVisible())) {
    await table.click([28, 27.4]);
    await page.keyboard.press('t');
  }
  await table.panel.getByRole('button', { name: /^Fire/ }).last().click();
}

async function fireAndWait(app: App) {
  const before = (await stored(app)).revision;
  await fire(app.page);
  await expect.poll(async () => (await stored(app)).revision).toBe(before + 1);
  return stored(app);
}

async function runCommand(page: Page, name: string) {
  await expect(button(page, 'Lines and moments')).toBeVisible();
  await button(page, 'All commands').click();
  await page.getByRole('option', { name, exact: true }).click();
}

test('a retry has the same dice or fresh ones, and every line is kept', async ({ app }) => {
  const { page } = app;
  const { log, show } = tableOn(page);
  const first = await fireAndWait(app);
  await expect(offer(page)).toBeHidden();

  await button(page, 'Undo').click();
  await expect(offer(page).getByRole('radio', { name: 'Fresh dice' })).toBeChecked();
  await offer(page).getByRole('radio', { name: 'Same dice' }).click();
  expect(rollsOf(await fireAndWait(app))).toEqual(rollsOf(first));
  await expect(offer(page)).toBeHidden();
  await show('Log');
  await expect(log).toContainText(/same dice/i);

  await button(page, 'Undo').click();
  await expect(offer(page).getByRole('radio', { name: 'Fresh dice' })).toBeChecked();
  expect((await fireAndWait(app)).events[0]).toEqual({ type: 'dice-noted', how: 'fresh' });

  await app.killAndRestart();
  await button(page, 'Lines and moments').click();
  const lines = page.getByRole('list', { name: 'Lines' });
  await expect(lines.getByRole('listitem')).toHaveText([/^Line 3.*Left line 1/, /^Line 2/, /^Line 1.*Ember Lancers/]);
  await lines.getByRole('button', { name: /^Line 1/ }).click();
  await expect.poll(async () => (await stored(app)).events).toEqual(first.events);
  await show('Log');
  await expect(log).not.toContainText(/retry|same dice|fresh dice/i);

  await page.keyboard.press('Control+b');
  await page.getByRole('list', { name: 'Moments' }).getByRole('button', { name: 'The start' }).click();
  await expect(button(page, 'Undo')).toBeDisabled();
  await expect(button(page, 'Redo')).toBeEnabled();
});

test('real dice are typed or clicked, corrected, abandoned, or left to the generator', async ({ app }) => {
  const { page } = app;
  await runCommand(page, 'Use real dice');
  await fire(page);
  await expect(tray(page)).toBeVisible();
  await page.keyboard.type('7');
  await expect(tray(page)).toContainText('A D6 cannot show 7');
  await page.keyboard.press('Escape');
  await expect(tray(page)).toBeHidden();
  await expect(page.getByRole('button', { name: 'Dismiss' })).toBeHidden();
  expect((await stored(app)).revision).toBe(0);

  await app.killAndRestart();
  await fire(page);
  await tray(page).getByRole('button', { name: 'Rolled 2' }).click();
  await page.keyboard.press('Backspace');
  await page.keyboard.type('6666');
  await page.keyboard.press('r');
  await expect(tray(page)).toBeHidden();
  await expect.poll(async () => (await stored(app)).events[0]).toEqual({ type: 'dice-noted', how: 'real' });
  await tableOn(page).show('Log');
  const faces = await tableOn(page)
    .log.getByRole('img')
    .evaluateAll((dice) => dice.map((die) => die.ariaLabel));
  expect(faces.slice(0, 4)).toEqual(['6', '6', '6', '6']);
});

test('Hex Skirmish takes percentile dice, and the computer rolls its own', async ({ app: { page } }) => {
  await startGame(page, {});
  await runCommand(page, 'Use real dice');
  const log = page.getByRole('list', { name: 'Log' });
  await page.getByRole('tab', { name: 'Log' }).click();
  await expect(async () => {
    await page.keyboard.press('Control+Enter');
    expect(await log.textContent({ timeout: 200 })).toMatch(/rolled \d+ against/);
  }).toPass({ intervals: [40], timeout: 30_000 });
  await expect(log).not.toContainText('real dice');
  await expect(async () => {
    await page.keyboard.press('f');
    if (!(await tray(page).isVisible())) await page.keyboard.press('Control+Enter');
    await expect(tray(page)).toContainText('1D100', { timeout: 100 });
  }).toPass({ intervals: [40], timeout: 30_000 });
  await page.keyboard.type('00');
  await page.getByRole('tab', { name: 'Log' }).click();
  await expect(log).toContainText('rolled 100 against');
  await expect(log).toContainText('Rolled with real dice');
});

test('a game is renamed, exported, and imported by the menu and by a drop', async ({ app }, { outputDir }) => {
  const { page } = app;
  const { id } = await stored(app);
  await askServed(app.url(), 'game.play', { id, revision: 0, command: FIRST_SHOT });
  const played = await stored(app);
  await runCommand(page, 'Rename this game');
  await page.getByRole('textbox', { name: 'Name of the game' }).fill('Saturday <b>');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Saved games')).toHaveText('Saturday <b>');
  const downloading = page.waitForEvent('download');
  await button(page, 'Export Saturday <b>').click();
  const download = await downloading;
  expect(download.suggestedFilename()).toBe('halfrange-game-Saturday-b.halfrange');
  const path = `${outputDir}/game.halfrange`;
  await download.saveAs(path);
  const text = readFileSync(path, 'utf8');

  async function importByMenu() {
    const choosing = page.waitForEvent('filechooser');
    await button(page, 'Saved games').click();
    await button(page, 'Import a game').click();
    await (await choosing).setFiles(path);
  }
  await importByMenu();
  await expect(page.getByText('Imported the game “Saturday <b>”')).toBeVisible();
  const imported = await stored(app);
  expect([imported.id === id, imported.state, imported.events]).toEqual([false, played.state, played.events]);

  writeFileSync(path, text.replace('"version": 1', '"version": 2'));
  await importByMenu();
  await expect(page.getByText('game.halfrange cannot be imported: it was written by a newer Halfrange')).toBeVisible();

  await page.getByRole('link', { name: 'Weapons' }).click();
  const dataTransfer = await page.evaluateHandle(
    (json) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([json], 'dropped.json'));
      return transfer;
    },
    text.replace('Saturday <b>', 'Dropped'),
  );
  await page.dispatchEvent('body', 'dragenter', { dataTransfer });
  await page.dispatchEvent('body', 'drop', { dataTransfer });
  await expect(button(page, 'Saved games')).toHaveText('Dropped');
  await button(page, 'Undo').click();
  await expect(offer(page)).toBeVisible();
});
