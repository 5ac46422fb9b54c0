import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { expect, test } from './app';

const figure = (page: Page, name: string) => page.locator('.facts').getByLabel(name, { exact: true });
const field = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

async function openCalculator(page: Page) {
  await page.getByRole('link', { name: 'Odds' }).click();
  await expect(region(page, 'Outcome')).toBeVisible();
}

async function exported(page: Page, format: 'CSV' | 'PNG') {
  const download = page.waitForEvent('download');
  await button(page, `Export as ${format}`).click();
  return readFileSync(await (await download).path());
}

test('the worked example shows its steps, and a click on the curve goes inside half range', async ({
  app: { page },
}) => {
  await openCalculator(page);
  await expect(figure(page, 'Destroyed')).toHaveText('15%');
  await expect(region(page, 'Chance of at least').getByRole('row').nth(1)).toContainText('83%');
  await expect(page.getByRole('row', { name: 'All in half range' })).toContainText('29%');
  const curve = region(page, 'Damage against distance');
  await expect(curve.getByText('6" Meltagun: Melta 2')).toBeVisible();
  await curve.getByRole('img', { name: 'Up to 6' }).click({ position: { x: 100, y: 100 } });
  await expect(figure(page, 'Destroyed')).toHaveText('29%');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(field(page, 'Distance')).toHaveValue('8"');
});

test('MH-7: each list of weapons shows badges, and a shot out of range says so', async ({ app: { page } }) => {
  await openCalculator(page);
  await expect(page.getByRole('group', { name: 'Weapon 1' }).locator('.badge')).toHaveText(['[H]', '[M 2]']);
  await expect(region(page, 'Best re-roll').getByRole('rowheader').last()).toHaveText('Meltagun [M 2]');
  await button(page, 'Library weapon').click();
  await page.keyboard.type('heavy melta 2 multi');
  await expect(page.getByRole('dialog').getByRole('option').locator('.badge')).toHaveText(['[H]', '[M 2]']);
  await page.keyboard.press('Escape');

  await field(page, 'Distance').fill('18.1');
  await expect(region(page, 'Outcome')).toContainText('No weapon reaches the target');
  await field(page, 'Distance').fill('18');
  await expect(figure(page, 'Wounds lost')).toHaveText('1.75');
  for (const name of ['Use Multi-melta', 'Use Meltagun']) await page.getByRole('checkbox', { name }).uncheck();
  await expect(region(page, 'Outcome')).toContainText('No weapon attacks');
});

test('typed figures give odds, and a mistake stays at its field through a restart', async ({ app }) => {
  const { page } = app;
  await openCalculator(page);
  await button(page, 'Start afresh').click();
  await field(page, 'Number of weapons').fill('9');
  // 9 shots, 2 in 3 hit, half wound, 1 in 3 is unsaved.
  await expect(figure(page, 'Wounds lost')).toHaveText('1.00');
  await page.getByText('Modifiers and re-rolls').click();
  await page.getByLabel('Wound re-roll').selectOption('All failures');
  await expect(figure(page, 'Wounds lost')).toHaveText('1.50');
  await field(page, 'Abilities').fill('Devastating Wounds');
  await field(page, 'Save').fill('2+');
  await expect(region(page, 'Best re-roll').getByRole('cell').last()).toContainText('Fish');

  await field(page, 'Number of weapons').fill('1001');
  await field(page, 'Attacks').fill('2');
  await expect(page.getByRole('alert')).toHaveText('2002 attacks on average is above the limit of 2000');
  const isStored = page.waitForResponse((response) => response.request().postData()?.includes('lots') ?? false);
  await field(page, 'Damage').fill('lots');
  await expect(button(page, 'Export as CSV')).toBeDisabled();
  await isStored;
  await app.killAndRestart();
  await page.getByRole('link', { name: 'Odds' }).click();
  await expect(field(page, 'Damage')).toHaveValue('lots');
  await expect(field(page, 'Damage')).toHaveAccessibleDescription(/“lots” is not a number or dice/);
});

test('a second unit is found in the library by keyboard, and attacks after the first', async ({ app: { page } }) => {
  await openCalculator(page);
  await button(page, 'Another unit, attacking next').click();
  await region(page, 'Attacker 2').getByRole('button', { name: 'From a roster' }).click();
  await page.getByRole('radio', { name: 'Melee' }).click();
  await page.keyboard.type('ash riders');
  await expect(page.getByRole('dialog').getByRole('option').first()).toContainText('Ash Riders');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: /Ember Lancers, then Ash Riders/ })).toBeVisible();
  await expect(field(page, 'Range').last()).toHaveValue('Melee');
  expect(Number(await figure(page, 'Wounds lost').textContent())).toBeGreaterThan(5.84);
});

test('a cell of the grid opens the attack that it stands for', async ({ app: { page } }) => {
  await openCalculator(page);
  await page.getByRole('radio', { name: 'Roster against roster' }).click();
  await page.getByRole('radio', { name: 'Kill chance' }).click();
  expect(`${await exported(page, 'CSV')}`).toMatch(/^\uFEFFChance to destroy,/);
  const cell = page.getByRole('button', { name: /to destroy/ }).nth(1);
  const [, destroyed, lost] = /: (\S+) to destroy, .* (\S+) wounds lost/.exec(
    (await cell.getAttribute('aria-label'))!,
  )!;
  await expect(cell).toHaveText(destroyed!);
  await cell.click();
  await expect(figure(page, 'Wounds lost')).toHaveText(lost!);
});

test('exports keep a name as text, and the picture holds the whole answer', async ({ app: { page } }) => {
  await openCalculator(page);
  await field(page, 'Attacker name').fill('=1+1 <b>&\u0001');
  await expect(page.getByRole('heading', { name: '=1+1 <b>&' })).toBeVisible();
  expect(`${await exported(page, 'CSV')}`).toContain("\r\n'=1+1 <b>&\u0001,Siege Crawler,5.8448");
  const png = await exported(page, 'PNG');
  expect(png.toString('latin1', 1, 4)).toBe('PNG');
  expect(png.readUInt32BE(20)).toBeGreaterThan(2 * 720);
  // A blank picture of this size takes well under half of this.
  expect(png.length).toBeGreaterThan(150_000);
});

test('a shot on the table opens in the calculator with the same odds', async ({ app: { page } }) => {
  await page
    .getByRole('button', { name: /^Ember Lancers/ })
    .first()
    .click();
  await page.getByRole('tab', { name: 'Shot' }).click();
  const lost = await figure(page, 'Wounds lost').textContent();
  expect(Number(lost)).toBeGreaterThan(0);
  await page.keyboard.press('c');
  await expect(region(page, 'Outcome')).toBeVisible();
  await expect(figure(page, 'Wounds lost')).toHaveText(lost!);
});

test('the calculator follows its edition, and shows both side by side', async ({ app }) => {
  const { page } = app;
  const choose = (name: string) => page.getByRole('radio', { name, exact: true }).click();
  await openCalculator(page);
  await button(page, 'Start afresh').click();
  await field(page, 'Number of weapons').fill('9');
  await field(page, 'Abilities').fill('Heavy, Lethal Hits: Vehicle');
  await page.getByRole('checkbox', { name: 'In cover' }).check();
  // Cover does nothing for a 3+ save against AP 0 in 10th. In 11th it makes the skill 4+, and Heavy makes up for it.
  await expect(figure(page, 'Wounds lost')).toHaveText('1.00');
  await choose('11th');
  await expect(figure(page, 'Wounds lost')).toHaveText('0.75');
  await field(page, 'Inches moved').fill('3');
  await expect(figure(page, 'Wounds lost')).toHaveText('1.00');
  await field(page, 'Keywords').fill('Vehicle');
  await expect(region(page, 'Lethal Hits').getByRole('row').last()).toHaveText('Weapon1.251.00Take');

  await choose('Both');
  await expect(region(page, '10th edition').getByLabel('Wounds lost', { exact: true }).first()).toHaveText('1.00');
  await expect(region(page, '11th edition').getByLabel('Wounds lost', { exact: true }).first()).toHaveText('1.25');
  await expect(region(page, 'Stage by stage in 11th')).toContainText('worse by 1 (Cover)');
  expect(`${await exported(page, 'CSV')}`).toMatch(/11th,1\.2[45]/);
  await app.killAndRestart();
  await page.getByRole('link', { name: 'Odds' }).click();
  await expect(region(page, '11th edition')).toBeVisible();
});
