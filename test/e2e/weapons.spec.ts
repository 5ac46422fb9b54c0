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
  await expect(page.getByRole('textbox', { name: /^AP of / }).nth(1)).toBeFocused();
  await expect(field('AP of Zeta gun')).toHaveValue('-1');

  await app.killAndRestart();
  await open('Weapons');
  await page.getByRole('searchbox').fill('zeta');
  for (const [name, value] of Object.entries({ Range: '7.5"', Attacks: 'D6+2', Skill: '2+', Strength: '5', AP: '-1' }))
    await expect(field(`${name} of Zeta gun`)).toHaveValue(value);
});

test('refused text stays with its reason, even out of view, until Escape', async ({ app: _app, page }) => {
  const { open, field, paste } = editorsOn(page);
  await open('Weapons');
  await page.getByRole('searchbox').fill('melta');
  await field('Name of Meltagun').click();
  await paste(Array.from({ length: 200 }, (_, place) => `Zed ${place}\t12\t1\t3+\t4\t0\t1`).join('\n'));
  await expect(field('Name of Zed 0')).toBeFocused();
  const refusals = [
    ['Damage of Zed 1', 'D7+', 'There is no D7: dice are D3 or D6', '1'],
    ['Range of Zed 0', '-6', 'Range is from 1 to 1000 inches, or Melee', '12"'],
    ['Name of Zed 0', 'x'.repeat(10_000), 'A name has at most 200 characters', 'Zed 0'],
  ];
  for (const [name, text, reason] of refusals) {
    await field(name).fill(text);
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
  await field('Range of Zed 1').click();
  await page.keyboard.type('5000');
  await expect(field('Range of Zed 1')).toHaveAttribute('aria-invalid', 'true');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('complementary')).toContainText('12" · A1');
});

test('an edit reaches the sandbox’s rings and panel', async ({ app: _app, page }) => {
  const { open, field, complete } = editorsOn(page);
  const table = tableOn(page);
  await table.click([28, 27.3]);
  await table.click([33, 15.5]);
  await expect(table.label('Meltagun ½ 6"')).toBeVisible();
  await open('Weapons');
  await page.getByRole('searchbox').fill('melta');
  await field('Range of Meltagun').fill('40');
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
  const { open, field, button, choose } = editorsOn(page);
  await open('Weapons');
  await page.getByRole('searchbox').fill('melta');
  await field('Name of Meltagun').click();
  await expect(page.getByRole('group', { name: 'Used by' })).toContainText('Ember Vanguard');
  await button('Add a profile').click();
  await expect(field('Name of Meltagun – profile 2')).toBeFocused();
  await expect(page.getByRole('group', { name: 'Used by' })).toContainText('Ember Vanguard');
  await button('Undo').click();

  await field('Name of Meltagun').click();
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
  const { open, field, button, paste } = editorsOn(page);
  await open('Weapons');
  await page.getByRole('searchbox').fill('melta');
  await field('Range of Meltagun').click();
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
