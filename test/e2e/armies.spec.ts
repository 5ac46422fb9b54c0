import { corpusPath, hasCorpus } from '../support/corpus';
import { runCli } from '../support/cli';
import { expect, test } from './app';
import { editorsOn } from './editors';
import { tableOn } from './table';

test('from nothing: a weapon, a datasheet with an effect, a roster and a table, then a shot', async ({
  app: _app,
  page,
}) => {
  const { open, create, field, button, select, complete, points, addThenFill } = editorsOn(page);
  await open('Weapons');
  await create('weapon', 'Star rifle');
  await field('Attacks of Star rifle').fill('2');

  await open('Units');
  await create('datasheet', 'Star Guard');
  await complete('Add a weapon', 'star r');
  await addThenFill('Add a size', 'Points for 5 models', '90');
  await addThenFill('Add an effect', 'Name of the effect', 'True Aim');
  await button('Add a condition').click();
  await select('Condition').selectOption('is within…');
  await field('Distance').fill('18”');
  await expect(page.getByRole('group', { name: 'True Aim' })).toContainText(
    'AppliedIf the enemy is within 18", these models get +1 to Hit rolls.',
  );

  await open('Rosters');
  await create('roster', 'Star Host');
  await complete('Add a unit', 'star g');
  await expect(points).toContainText('90 / 2000');

  await open('Tables');
  await create('table', 'Star Field');

  await open('Play');
  await button('New game').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('radio', { name: 'Sandbox' }).click();
  for (const side of ['Blue', 'Pink']) await dialog.getByLabel(`${side} army`).selectOption('Star Host');
  await dialog.getByLabel('Table').selectOption('Star Field');
  await button('Start').click();
  const table = tableOn(page);
  await expect(table.unitRow('Blue', 'Star Guard')).toBeVisible();
  await table.deploy('Pink', 'Star Guard', [30, 16]);
  await table.deploy('Blue', 'Star Guard', [30, 28]);
  await table.click([30, 16]);
  await expect(table.weapon('Star rifle').getByRole('row', { name: 'Hit' })).toContainText('2+Skill 3+, +1 (True Aim)');
  await page.getByRole('button', { name: 'Fire', exact: true }).click();
  await expect(table.log).toContainText('True Aim');
});

test('a legal 2,000-point roster is built, copied and printed', async ({ app: _app, page }) => {
  const { open, create, field, button, select, complete, points, warnings, units } = editorsOn(page);
  const show = (title: string) => units.getByText(title, { exact: true }).click();
  await open('Rosters');
  await create('roster', 'Saturday');
  await field('Detachment').fill('Spearhead');
  for (const name of ['warden', 'warden', 'lancers', 'lancers', 'comet']) {
    const before = await units.getByRole('option').count();
    await complete('Add a unit', name);
    await expect(units.getByRole('option')).toHaveCount(before + 1);
    await page
      .getByRole('button', { name: /^\d+ models · / })
      .last()
      .click();
  }
  for (const name of ['daybreak', 'daybreak', 'daybreak', 'strider', 'hearth', 'marshal'])
    await complete('Add a unit', name);
  // 2 × 190 + 2 × 250 + 270 + 3 × 175 + 135 + 80 + 80
  await expect(points).toContainText('1970 / 2000');
  await expect(warnings).toHaveText(['Hearth Carrier starts empty, so it counts as destroyed in round 1']);

  await select('Leads').selectOption('Ember Lancers 1');
  await select('Starts aboard').selectOption({ index: 1 });
  await complete('Add an enhancement', 'Bright Idea');
  await field('Points of the enhancement').fill('35');
  await expect(warnings).toHaveText(['5 points over the limit of 2000']);
  await field('Points of the enhancement').fill('30');
  await expect(page.getByText('No warnings')).toBeVisible();

  await show('Ember Lancers 1');
  const lancers = page.getByRole('group', { name: 'Lancer', exact: true });
  await button('Arm one differently', lancers).click();
  await button('Take Cinder jet', lancers.nth(1)).click();
  await button('Remove Meltagun', lancers.nth(1)).click();
  await expect(button('Take Meltagun', lancers.nth(1))).toBeVisible();
  await expect(page.getByRole('region', { name: 'Rules' })).toContainText('ReminderHull Breakers');

  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await button('Copy the list as text').click();
  await expect(page.getByText('Copied the list as text')).toBeVisible();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  for (const line of [
    'Saturday (2000 of 2000 points)',
    'Leads Ember Lancers 1',
    '6 × Lancer: Meltagun',
    '1 × Lancer: Service pistol, Rifle butt, Cinder jet',
  ])
    expect(copied).toContain(line);

  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('article')).toHaveCount(11);
  await expect(page.getByRole('row', { name: 'Meltagun [M 2] 12" 1 3+ 9 -4 D6 Melta 2' }).first()).toBeVisible();
  await expect(page.getByRole('navigation')).toBeHidden();
});

test('a datasheet’s edits reach its rosters and its leaders, and its deletion leaves the units whole', async ({
  app: _app,
  page,
}) => {
  const { open, choose, field, button, units } = editorsOn(page);
  await open('Units');
  await choose('Units', 'Ember Lancers');
  await field('Toughness of Lancer').fill('9');
  await field('Name of the datasheet').selectText();
  // It passes through the name of another datasheet on the way.
  await page.keyboard.type('Line Wardens Elite');
  await choose('Units', 'Ember Marshal');
  await expect(page.getByRole('region', { name: 'Keywords and abilities' })).toContainText(
    'May leadLine Wardens EliteLine Wardens',
  );

  await choose('Units', 'Line Wardens Elite');
  await button('Ember Company').click();
  await units.getByText('Line Wardens Elite', { exact: true }).click();
  await expect(page.getByRole('group', { name: 'Lancer', exact: true })).toContainText('T 9');
  await expect(page.getByText('No warnings')).toBeVisible();

  await button('Edit datasheet').click();
  await button('Delete datasheet').click();
  await open('Rosters');
  await expect(field('Toughness of Lancer')).toHaveValue('9');
});

test('names that look like code are only text, and a refused figure stays in its field', async ({ app, page }) => {
  const { open, create, choose, complete, field, units } = editorsOn(page);
  const [markup, sql] = ['<img src=x onerror=alert(1)>', "'; DROP TABLE items; --"];
  await open('Weapons');
  await create('weapon', markup);
  await open('Units');
  await create('datasheet', sql);
  await complete('Add a weapon', '<img');
  await complete('Add a keyword', '__proto__');
  await field('Move of Trooper').fill('-6');
  await expect(field('Move of Trooper')).toHaveAccessibleDescription('Move is a number from 0 to 100');
  await expect(field('Move of Trooper')).toHaveValue('-6');
  await open('Rosters');
  await create('roster', markup);
  await complete('Add a unit', 'drop table');
  await expect(units).toContainText(sql);

  await app.killAndRestart();
  await open('Rosters');
  await choose('Rosters', markup);
  await units.getByText(sql).click();
  await expect(page.getByRole('group', { name: 'Trooper' })).toContainText(markup);
  await expect(page.locator('img')).toHaveCount(0);
});

test('an imported unit is edited on its roster and saved as a datasheet', async ({ app, page }) => {
  test.skip(!hasCorpus, 'The corpus is not here');
  const { open, field, button, units } = editorsOn(page);
  expect(runCli(['import', corpusPath('rosters', 'orks-boyz.json'), '--save', '--data', app.dataFolder]).status).toBe(
    0,
  );
  await page.reload();
  await open('Rosters');
  await page.getByRole('searchbox').fill('boyz');
  await units.getByText('Boyz', { exact: true }).click();
  await field('Base diameter of Boss Nob').fill('40mm');
  await button('Save as datasheet').click();
  await button('Edit datasheet').click();
  await expect(field('Base diameter of Boss Nob')).toHaveValue('40 mm');
  await expect(field('Points for 10 models')).toHaveValue('80 pts');
});

test('Escape and Undo take back refused text together with what was stored on the way', async ({ app: _app, page }) => {
  const { open, choose, field, button } = editorsOn(page);
  await open('Units');
  await choose('Units', 'Ember Lancers');
  for (const key of ['Escape', 'ControlOrMeta+z']) {
    await field('Move of Lancer').selectText();
    await page.keyboard.type('120');
    await expect(field('Move of Lancer')).toHaveAttribute('aria-invalid', 'true');
    await page.keyboard.press(key);
    await expect(field('Move of Lancer')).toHaveValue('6"');
    await expect(button('Undo')).toBeDisabled();
  }
});

test('a roster takes a stratagem and an edition, and a datasheet a stem and a height', async ({ app: _app, page }) => {
  const { open, choose, field, button, select, warnings, addThenFill } = editorsOn(page);
  await open('Rosters');
  await choose('Rosters', 'Ember Company');
  await addThenFill('Add a stratagem', 'Name of the stratagem', 'Bank the Coals');
  await field('Cost in Command points').fill('2');
  await select('Whose turn').selectOption('Either turn');
  await button('Fight').click();
  await select('Until when').selectOption('The turn ends');
  const card = page.getByRole('group', { name: 'Bank the Coals' });
  await expect(card).toContainText(
    '2 CP, in either player’s Shooting or Fight phase. The unit gets +1 to Hit rolls, until the turn ends.',
  );
  await card.getByRole('checkbox', { name: 'Apply an effect to the unit' }).click();
  await expect(card).toContainText('Reminder');

  await page.getByRole('radio', { name: '11th' }).click();
  await field('Detachment Points').fill('3');
  await expect(warnings).toHaveText(['The detachments cost 3 Detachment Points; the most is 2']);

  await open('Units');
  await choose('Units', 'Cinder Strider');
  await page.getByRole('checkbox', { name: 'Stem' }).click();
  await field('Height of Cinder Strider').fill('4.5');
  await open('Rosters');
  await editorsOn(page).units.getByText('Cinder Strider', { exact: true }).click();
  await expect(page.getByRole('group', { name: 'Cinder Strider' })).toContainText('80 mm on a stem · 4.5" tall');
});
