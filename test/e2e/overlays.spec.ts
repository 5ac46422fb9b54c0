import { expect, test } from './app';
import { overlaysOn, SPOTS } from './overlays';
import { tableOn } from './table';

test('each threat overlay shades the table, and gives its figure at the pointer', async ({ app: { page } }) => {
  const table = tableOn(page);
  const { legend, figure, show, colourAt } = overlaysOn(page);
  const [near, far] = [
    [35.2, 29],
    [5, 4],
  ] as const;
  await table.click(SPOTS.lancers);
  const [bare, bareFar] = [await colourAt(near), await colourAt(far)];

  await show('1', near);
  await expect(legend).toContainText('Ember Lancers');
  await expect(figure).toContainText('Within its Move');
  await table.point([38.5, 27.3]);
  await expect(figure).toContainText(/\d+% by an Advance of \d\+/);
  expect(await colourAt(near)).not.toEqual(bare);
  expect(await colourAt(far)).toEqual(bareFar);

  await show('2', near);
  await expect(figure).toContainText('in half range');
  const [red, , blue] = await colourAt(near);
  expect(red).toBeGreaterThan(blue);

  await show('3', [42, 22]);
  await expect(figure).toContainText(/\d+% to charge here/);
  await table.point(SPOTS.crawler);
  await expect(figure).toContainText('to charge Siege Crawler');

  await show('4', [33, 23]);
  await expect(figure).toContainText('it must be more than 9" away');
  await table.point([24, 38]);
  await expect(figure).toContainText('Can land here');

  await page.keyboard.press('4');
  await expect(legend).toBeHidden();
  expect(await colourAt(near)).toEqual(bare);
});

test('sight shows while its key is held, and an enemy’s threat stays up through a drag', async ({ app: { page } }) => {
  const table = tableOn(page);
  const { legend, figure, show, settled, colourAt } = overlaysOn(page);
  const [hidden, seen] = [
    [58, 2],
    [38, 23],
  ] as const;
  await table.click(SPOTS.lancers);
  await page.keyboard.down('v');
  await settled();
  expect((await colourAt(hidden))[1]).toBeLessThan((await colourAt(seen))[1] - 15);
  await table.point(SPOTS.crawler);
  await expect(figure).toHaveText('5 of 5 can see Siege Crawler');
  await table.point(hidden);
  await expect(figure).toContainText('0 of 5 can see hereThe marked ruin blocks the view');
  await page.keyboard.up('v');
  await expect(legend).toBeHidden();

  await show('3', SPOTS.mob);
  await table.hold(SPOTS.lancers, [36, 26], [44, 22]);
  await expect(legend).toContainText('Scrap Mob');
  await expect(figure).toContainText('to charge here');
});

test('exposure follows a unit that is being deployed, and a plan puts the army back', async ({ app }) => {
  const { page } = app;
  const table = tableOn(page);
  const { figure, settled } = overlaysOn(page);
  const plans = page.getByRole('group', { name: 'Blue’s deployment plans' });
  await plans.getByRole('button', { name: 'Keep this deployment' }).click();
  await plans.getByLabel('Name of the plan').fill('Melta forward');
  await table.click(SPOTS.lancers);
  await page.keyboard.press('Delete');
  await table.show('Armies');
  await expect(table.unitRow('Blue', 'Ember Lancers')).toContainText('off the table');

  await page.getByRole('button', { name: 'Overlays' }).click();
  await page.getByRole('button', { name: 'Exposure', exact: true }).click();
  await table.unitRow('Blue', 'Ember Lancers').hover();
  await page.mouse.down();
  await table.point([30, 24]);
  await settled();
  await expect(figure).toContainText(/of 10 wounds at risk.*from Siege Crawler/);
  await page.mouse.up();
  await expect(table.unitRow('Blue', 'Ember Lancers')).not.toContainText('off the table');

  await app.killAndRestart();
  await expect(plans.getByLabel('Name of the plan')).toHaveValue('Melta forward');
  await plans.getByRole('button', { name: 'Deploy', exact: true }).click();
  await expect(async () => {
    await table.click(SPOTS.lancers);
    await expect(page.getByRole('tabpanel')).toContainText(/Ember Lancers.*Siege Crawler/, { timeout: 500 });
  }).toPass();
});

test('“Stay or move?” offers the move into half range, and drops its picture once that is made', async ({
  app: { page },
}) => {
  const table = tableOn(page);
  const { legend, figure, show } = overlaysOn(page);
  await table.newGame();
  await table.next('Begin the battle');
  await table.click(SPOTS.lancers);
  await table.point(SPOTS.crawler);
  await show('6', [31, 23]);
  await expect(figure).toContainText(/\+\d\.\d on staying.*in half range/);
  await expect(legend.getByRole('button', { name: /^Stay \d/ })).toContainText('keeps Heavy');
  const best = legend.getByRole('button', { name: /^Best move/ });
  const [, promised] = /(\d+%) kill/.exec(await best.innerText());
  await best.click();
  await expect(table.panel).toContainText(promised);
  await expect(legend).not.toContainText('keeps Heavy');
});
