import { expect, test } from './app';
import { editorsOn } from './editors';
import { tableOn } from './table';

test('the grid is edited by keyboard, rows hold still, and the edit survives a kill', async ({ app, page }) => {
  const { open, field } = editorsOn(page);
  const names = page.getByRole('textbox', { name: /^Name of / });
  await open('Weapons');
  await names.first().click();
  await page.keyboard.type('Zeta gun');
  await expect(names.first()).toHaveAccessibleName('Name of Zeta gun');
  for (const [key, text] of [
    ['Tab', '7,5”'],
    ['ArrowRight', 'd6 + 2'],
    ['Tab', '2'],
    ['Tab', '5'],
    ['Tab', '−1'],
  ]) {
    await page.keyboard.press(key);
    await page.keyboard.type(text);
  }
  await page.keyboard.press('Enter');
  await expect(field('AP of Armoured hull')).toBeFocused();
  await expect(page.getByRole('row').nth(1).getByRole('gridcell').nth(5)).toHaveText('-1');

  await app.killAndRestart();
  await open('Weapons');
  await page.getByRole('searchbox').fill('zeta');
  for (const [name, value] of Object.entries({ Range: '7.5"', Attacks: 'D6+2', Skill: '2+', Strength: '5', AP: '-1' }))
    await expect(field(`${name} of Zeta gun`)).toHaveValue(value);
});

test('a melee weapon typed to its end stays selected, and the sandbox shows its odds', async ({ app: _app, page }) => {
  const table = tableOn(page);
  const { open, field } = editorsOn(page);
  await table.unitRow('Blue', 'Line Wardens').waitFor();
  await open('Weapons');
  await page.getByRole('button', { name: 'New weapon', exact: true }).click();
  await field('Name of New weapon').fill('Pike');
  await field('Range of Pike').fill('melee');
  await field('AP of Pike').fill('3');
  await field('Abilities of Pike').press('Enter');
  await expect(field('AP of Pike')).toHaveValue('-3');
  await page.getByRole('combobox', { name: 'Give it to a unit' }).fill('wardens');
  await page.getByRole('option', { name: /on the table/ }).click();
  await expect(table.weapon('Pike')).toContainText('Used by 10 models');
  await expect(table.panel.getByRole('button', { name: 'Strike' })).toBeDisabled();
});

test('a new weapon is given to a unit on the table, and its odds are shown there', async ({ app: _app, page }) => {
  const table = tableOn(page);
  await table.unitRow('Blue', 'Line Wardens').waitFor();
  await editorsOn(page).open('Weapons');
  await page.getByRole('button', { name: 'New weapon', exact: true }).click();
  await editorsOn(page).field('Name of New weapon').fill('Sun gun');
  await page.getByRole('combobox', { name: 'Give it to a unit' }).fill('wardens');
  await page.getByRole('option', { name: /on the table/ }).click();
  await expect(table.weapon('Sun gun')).toContainText(/of 10 in range|10 carried/);
  await page.getByRole('status').getByRole('button', { name: 'Undo' }).click();
  await expect(table.weapon('Sun gun')).toBeHidden();
});

test('refused text stays with its reason, even out of view, until Escape', async ({ app: _app, page }) => {
  const { open, field, cell, paste } = editorsOn(page);
  await open('Weapons');
  await page.getByRole('searchbox').fill('melta');
  await cell('Name', 'Meltagun');
  await paste(Array.from({ length: 200 }, (_, place) => `Zed ${place}\t12\t1\t3+\t4\t0\t1`).join('\n'));
  await expect(field('Name of Zed 0')).toBeFocused();
  const refusals = [
    ['Damage of Zed 1', 'D7+', 'There is no D7: dice are D3 or D6', '1'],
    ['Range of Zed 0', '-6', 'Range is from 1 to 1000 inches, or Melee', '12"'],
    ['Name of Zed 0', 'x'.repeat(10_000), 'A name has at most 200 characters', 'Zed 0'],
  ];
  for (const [name, text, reason] of refusals) {
    await (await cell(...(name.split(' of ') as [string, string]))).fill(text);
    await expect(field(name)).toHaveAccessibleDescription(reason);
  }
  await page.keyboard.press('ControlOrMeta+ArrowDown');
  await expect(field('Name of Zed 199')).toBeInViewport();
  await expect(field('Name of Zed 0')).toHaveCount(0);
  await page.getByRole('rowgroup').evaluate((rows) => rows.scrollBy(0, -190 * 30));
  for (const [name, text, reason, stored] of refusals) {
    await expect(field(name)).toHaveValue(text);
    await expect(page.getByRole('alert').getByText(reason)).toBeVisible();
    await field(name).press('Escape');
    await expect(field(name)).toHaveValue(stored);
  }
  await expect(page.getByRole('grid').getByRole('alert')).toHaveCount(0);

  // On the way to a range that is refused, shorter ones are stored. Escape takes those back too.
  await cell('Range', 'Zed 1');
  await page.keyboard.type('5000');
  await expect(field('Range of Zed 1')).toHaveAttribute('aria-invalid', 'true');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('complementary')).toContainText('12" · A1');
});

test('an edit reaches the sandbox’s rings and panel', async ({ app: _app, page }) => {
  const { open, field, cell, complete } = editorsOn(page);
  const table = tableOn(page);
  await table.click([28, 27.3]);
  await table.click([33, 15.5]);
  await expect(table.label('Meltagun ½ 6"')).toBeVisible();
  await open('Weapons');
  await page.getByRole('searchbox').fill('melta');
  await (await cell('Range', 'Meltagun')).fill('40');
  await field('Damage of Meltagun').fill('D3+4');
  await page.getByRole('button', { name: 'Remove Melta 2' }).click();
  await complete('Add an ability', 'melta 3');
  await expect(field('Abilities of Meltagun')).toHaveValue('Melta 3');
  // Two in three hit, and half of those wound a Monster. It has no save, and D3+4 averages 6.
  await expect(page.getByRole('img', { name: 'Monster: 2.00, 3.00 in half range' })).toBeVisible();

  await open('Play');
  await expect(table.label('Meltagun ½ 20"')).toBeVisible();
  await expect(table.weapon('Meltagun')).toContainText('D3+7');
});

test('a new profile and a deletion reach the weapon’s carriers, and each is one undo', async ({ app: _app, page }) => {
  const { open, field, cell, button, choose } = editorsOn(page);
  await open('Weapons');
  await page.getByRole('searchbox').fill('melta');
  await cell('Name', 'Meltagun');
  await expect(page.getByRole('group', { name: 'Used by' })).toContainText('Ember Vanguard');
  await button('Add a profile').click();
  await expect(field('Name of Meltagun – profile 2')).toBeFocused();
  await expect(page.getByRole('group', { name: 'Used by' })).toContainText('Ember Vanguard');
  await button('Undo').click();

  await cell('Name', 'Meltagun');
  await button('Delete weapon').click();
  await expect(page.getByText(/^Deleted “Meltagun”, which was used by “Ember Vanguard”/)).toBeVisible();
  await open('Units');
  await choose('Units', 'Ember Lancers');
  const lancer = page.getByRole('group', { name: 'Lancer', exact: true });
  await expect(lancer).toContainText('Service pistol');
  await expect(lancer).not.toContainText('Meltagun');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(lancer).toContainText('Meltagun');
});

test('a pasted line is added at once, and rows with a fault are kept for correcting', async ({ app: _app, page }) => {
  const { open, field, cell, button, paste } = editorsOn(page);
  await open('Weapons');
  await page.getByRole('searchbox').fill('melta');
  await cell('Range', 'Meltagun');
  await paste('Fusion lance [MELTA 2] 12" 1 3+ 9 -4 D6');
  await expect(field('Abilities of Fusion lance')).toHaveValue('Melta 2');

  await paste('Name;Range;A;BS;S;AP;D\nFlare;12;1;3+;4;0;D7');
  await expect(page.getByRole('dialog').getByRole('alert')).toHaveText(
    'Row 2: Damage of Flare: There is no D7: dice are D3 or D6',
  );
  await field('Rows or lines').fill('Flare;12;1;3+;4;0;D3');
  await button('Add 1 weapon').click();
  await expect(field('Damage of Flare')).toHaveValue('D3');
});

test('MH-7, MH-14: badges stand beside a weapon in the grid, on a datasheet, on a roster and in print', async ({
  app: _app,
  page,
}) => {
  const { open, choose, units } = editorsOn(page);
  const badged = /Multi-melta\s*\[H\]\s*\[M 2\]/;
  await open('Weapons');
  await expect(page.getByRole('grid')).toContainText(badged);
  await open('Units');
  await choose('Units', 'Ember Lancers');
  await expect(page.getByRole('group', { name: 'Heavy Lancer' })).toContainText(badged);
  await open('Rosters');
  await units.getByText('Ember Lancers', { exact: true }).click();
  await expect(page.getByRole('group', { name: 'Heavy Lancer' })).toContainText(badged);
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  await expect(page.locator('.reference-sheet')).toContainText(badged);
});

test('a name typed before the new weapon is stored goes to it, and not to the cell that was left', async ({
  app: _app,
  page,
}) => {
  const { open, field, cell } = editorsOn(page);
  await open('Weapons');
  await cell('Name', 'Arc prod');
  const rows = Number(await page.getByRole('grid').getAttribute('aria-rowcount'));
  let resolve = () => {};
  const typed = new Promise<void>((done) => (resolve = done));
  await page.route('**/api/request*', (route) => typed.then(() => route.continue()));
  await page.keyboard.press('ControlOrMeta+Enter');
  await page.keyboard.type('Épée gum');
  await page.keyboard.press('Backspace');
  resolve();
  await page.keyboard.type('n');
  await expect(field('Name of Épée gun')).toBeFocused();
  await expect(page.getByRole('grid')).toContainText('Arc prod');
  await expect(page.getByRole('grid')).toHaveAttribute('aria-rowcount', String(rows + 1));
});

test('undo names an edit that is not to the item on screen', async ({ app: _app, page }) => {
  const { open, cell, button } = editorsOn(page);
  await open('Weapons');
  await (await cell('Range', 'Arc prod')).fill('9');
  await open('Rosters');
  await button('Undo').click();
  await expect(page.getByText('Undid the edit to Arc prod')).toBeVisible();
  await open('Weapons');
  await button('Redo').click();
  await expect(page.getByRole('complementary')).toContainText('9" · A2');
  await expect(page.getByText(/^(Un|Re)did/)).toHaveCount(0);
});

test('New and Duplicate work from the grid, a list and the search, and Undo returns to the row', async ({
  app: _app,
  page,
}) => {
  const { open, field, cell, choose } = editorsOn(page);
  await open('Weapons');
  await cell('Range', 'Dawn beam');
  await page.keyboard.press('ControlOrMeta+Shift+Enter');
  await expect(field('Name of Dawn beam 2')).toBeFocused();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(field('Name of Dawn beam')).toBeFocused();

  await open('Units');
  await choose('Units', 'Comet Guard');
  await page.keyboard.press('ControlOrMeta+Shift+Enter');
  await expect(page.locator('input:focus')).toHaveValue('Comet Guard 2');
  await page.getByRole('searchbox').press('ControlOrMeta+Enter');
  await expect(page.locator('input:focus')).toHaveValue('New datasheet');
});
