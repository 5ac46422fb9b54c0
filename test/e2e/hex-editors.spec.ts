import type { Page } from '@playwright/test';
import { button, clickHex, dragHex, field, openHex, openNewGame } from '../support/hex-screen';
import { expect, test } from './app';

const at = (x: number, y: number) => ({ x, y });

async function expectRefused(page: Page, name: string, text: string, message: string) {
  await field(page, name).fill(text);
  await expect(field(page, name)).toHaveAccessibleDescription(message);
  await expect(field(page, name)).toHaveValue(text);
}

async function addItem(page: Page, noun: string, name: string) {
  await button(page, `New ${noun}`).click();
  await expect(field(page, `Name of the ${noun}`)).toBeFocused();
  await field(page, `Name of the ${noun}`).fill(name);
  await expect(page.getByRole('option', { name, selected: true })).toBeVisible();
}

test('bad figures are refused at their fields with the allowed values, and nothing is lost', async ({
  app: { page },
}) => {
  const cases = [
    ['Weapons', 'Minimum range', '9', 'Minimum range is a whole number from 0 to the optimal range, 5', '1'],
    ['Weapons', 'Optimal range', '12', 'Optimal range is from 1 to 8, or blank for the midpoint', '5'],
    ['Weapons', 'Maximum range', '0', 'Maximum range is a whole number from the optimal range, 5, to 100', '8'],
    ['Weapons', 'Base damage', '0x10', 'Base damage is a whole number from 1 to 1000', '20'],
    ['Weapons', 'Penetration', '', 'Penetration is a whole number from 0 to 100', '20'],
    ['Actors', 'Armor', '80', 'Armor is a whole number from 0 to 50', '20'],
    ['Settings', 'Lowest variance %', '120', 'Lowest variance is from 1 to the highest variance, 115', '85'],
    [
      'Settings',
      'Highest variance %',
      '80',
      'Highest variance is a whole number from the lowest variance, 85, to 300',
      '115',
    ],
  ] as const;
  for (const [editor, name, text, message, stored] of cases) {
    await openHex(page, editor);
    await expectRefused(page, name, text, message);
    await page.keyboard.press('Escape');
    await expect(field(page, name)).toHaveValue(stored);
  }
  await expect(button(page, 'Undo')).toBeDisabled();
});

test('a refused figure is stored once the others make room for it, and survives a kill', async ({ app }) => {
  const { page } = app;
  await openHex(page, 'Weapons');
  await expectRefused(page, 'Minimum range', '10', 'Minimum range is a whole number from 0 to the optimal range, 5');
  await field(page, 'Optimal range').fill('12');
  await field(page, 'Maximum range').fill('20');
  const row = page.getByRole('option', { name: 'Assault Rifle' });
  await expect(row).toContainText('range 10-20, best at 12');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await app.killAndRestart();
  await openHex(page, 'Weapons');
  await expect(row).toContainText('range 10-20, best at 12');
});

test("a player's own terrain is painted on the largest map, and is then in use", async ({ app: { page } }) => {
  await openHex(page, 'Terrain');
  await addItem(page, 'terrain type', 'Marsh');
  await field(page, 'Movement cost').fill('3');
  await expectRefused(
    page,
    'Cover',
    '60',
    'Cover is a whole number from 0 to 50, or from 0 to 100 on impassable terrain',
  );

  await openHex(page, 'Maps');
  await field(page, 'Rows').fill('65');
  await expect(page.getByRole('alert')).toHaveText('The number of rows is a whole number from 2 to 64');
  await field(page, 'Rows').fill('64');
  await field(page, 'Columns').fill('64');
  await button(page, 'Resize').click();
  await expect(page.getByRole('option', { name: 'Deepwood' })).toContainText('64 × 64');
  await button(page, 'Marsh').click();
  await dragHex(page, at(30, 10), at(30, 60));
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('ArrowLeft');
  await expect(page.getByRole('application')).toContainText('Marsh, row 30, column 58');
  await button(page, 'Undo').click();
  await expect(page.getByRole('option', { name: 'Deepwood' })).toContainText('64 × 64');
  await button(page, 'Redo').click();

  await openHex(page, 'Terrain');
  await expect(page.getByRole('group', { name: 'Used by' })).toContainText('Deepwood');
  await button(page, 'Delete terrain type').click();
  await expect(page.getByText('“Marsh” cannot be deleted: it is used by “Deepwood”')).toBeVisible();
});

test('a squad that does not fit its map is refused at its field, until the map has room', async ({ app: { page } }) => {
  await openHex(page, 'Maps');
  await addItem(page, 'map', 'Field');
  await openHex(page, 'Squads');
  await page.getByRole('option', { name: 'Wardens' }).first().click();
  await page.getByRole('combobox', { name: 'Add an actor' }).selectOption({ label: 'Scout' });
  await expect(page.getByRole('list', { name: 'Room on each map' })).toContainText('Does not fit');

  const dialog = await openNewGame(page, { Map: 'Field' });
  await expect(dialog.getByRole('alert')).toHaveText('Wardens has 6 actors, but Field has 5 start hexes for its side');
  await expect(button(page, 'Start')).toBeDisabled();
  await button(page, 'Cancel').click();

  await openHex(page, 'Maps');
  await page.getByRole('button', { name: 'Blue start hexes' }).click();
  await clickHex(page, at(0, 0));
  await expect(page.getByRole('button', { name: 'Blue start hexes' })).toContainText('6');
  await openNewGame(page, { Map: 'Field' });
  await expect(button(page, 'Start')).toBeEnabled();
});

test('the lab compares two sets of settings, and a reset brings back the defaults', async ({ app: { page } }) => {
  await openHex(page, 'Settings');
  await addItem(page, 'set', 'Inferno');
  await field(page, 'Burning damage').fill('100');
  await expect(page.getByRole('option', { name: 'Inferno' })).toContainText('1 change from the defaults');

  await openHex(page, 'Lab');
  await page.getByRole('combobox', { name: 'Played by' }).selectOption('greedy');
  await page.getByRole('combobox', { name: 'Compare with' }).selectOption({ label: 'Inferno' });
  await field(page, 'Games').fill('20');
  await field(page, 'Duels for each pair').fill('8');
  await button(page, 'Run').click();
  await expect(page.getByLabel('Progress')).toHaveText('Played 376 of 376 games', { timeout: 40_000 });
  await expect(page.getByLabel('Comparison')).toContainText(/Flamer \+\d+/);
  for (const name of ['Default', 'Inferno']) {
    const results = page.getByRole('region', { name: `Results with ${name}` });
    await expect(results.getByRole('listitem', { name: 'Wardens' })).toHaveAttribute(
      'title',
      /^\d+ of 20; 95% interval/,
    );
    await expect(results.getByRole('table').getByRole('row')).toHaveCount(8);
  }

  await openHex(page, 'Settings');
  await button(page, 'Reset to the defaults').click();
  await expect(field(page, 'Burning damage')).toHaveValue('8');
  await expect(field(page, 'Name of the set')).toHaveValue('Inferno');
  await openHex(page, 'Lab');
  await expect(page.getByText('Something has changed since this run began')).toBeVisible();
});

test('a long lab run shows progress and can be cancelled, keeping its figures', async ({ app: { page } }) => {
  await openHex(page, 'Lab');
  await field(page, 'Games').fill('100001');
  await expect(page.getByRole('alert')).toHaveText('The number of games is a whole number from 0 to 100000');
  await expect(button(page, 'Run')).toBeDisabled();
  await field(page, 'Games').fill('100000');
  await button(page, 'Run').click();
  await expect(page.getByLabel('Progress')).toHaveText(/^[1-9][\d,]* of 100,420 games/);
  await button(page, 'Cancel').click();
  await expect(page.getByLabel('Progress')).toContainText('Cancelled after');
  await expect(page.getByRole('listitem', { name: 'Wardens' })).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(0);
});
