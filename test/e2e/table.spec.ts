import { expect, test } from './app';
import { tableOn, type Spot } from './table';

// Where the first table has its models: the middle Lancer of the front rank, and the Crawler.
const LANCER: Spot = [28, 27.4];
const CRAWLER: Spot = [33, 15.5];

const gapText = async (table) => /([\d.]+)" away/.exec(await table.panel.innerText())[1];

test('the first run opens on two armies, and the table has most of the window', async ({ app: { page } }) => {
  const table = tableOn(page);
  await expect(table.label('Ember Lancers')).toBeVisible();
  await expect(table.label('Siege Crawler')).toBeVisible();
  expect((await table.board.boundingBox()).width / 1280).toBeGreaterThanOrEqual(0.65);
  await table.click(LANCER);
  for (const name of ['Meltagun', 'Multi-melta', 'Inferno pistol'])
    await expect(table.weapon(name).getByText('[M 2]')).toBeVisible();
  await expect(table.label('Siege Crawler').getByRole('img', { name: 'In range', exact: true })).toBeVisible();
  await expect(table.label('Scrap Mob').getByRole('img')).toBeHidden();
});

test('MH-6: pointing at the half-range ring shows its tooltip, at any zoom', async ({ app: { page } }) => {
  const table = tableOn(page);
  await page.keyboard.down('Alt');
  await table.click(LANCER);
  await page.keyboard.up('Alt');
  const tooltip = table.board.getByRole('tooltip');
  // 6" from the edge of a 32 mm base.
  await table.point([28 + 6.63, 27.38]);
  await expect(tooltip).toHaveText('Within 6" - Melta +2 damage');
  await page.mouse.wheel(0, -600);
  await expect(table.board).not.toHaveAttribute('data-camera', / 13\.\d+$/);
  await table.point([28 + 6, 27.38]);
  await expect(tooltip).toBeHidden();
  await table.point([28, 27.38 + 6.63]);
  await expect(tooltip).toHaveText('Within 6" - Melta +2 damage');
});

test('a refused move springs back with its reason, and undo and redo move a good one', async ({ app: { page } }) => {
  const table = tableOn(page);
  await table.newGame();
  await table.next('Begin the battle');
  await table.click(LANCER);
  await table.click(CRAWLER);
  const start = await gapText(table);
  await table.drag(LANCER, [28, 20.2]);
  await expect(table.board.getByRole('alert')).toHaveText('7.2" is more than its 6" Move');
  await expect(table.panel).toContainText(`${start}" away`);

  await table.drag(LANCER, [28, 23.4]);
  await expect(page.getByText('3 units yet to move')).toBeVisible();
  const moved = await gapText(table);
  expect(Number(moved)).toBeLessThan(Number(start) - 3);
  await page.keyboard.press('Control+z');
  await expect(table.panel).toContainText(`${start}" away`);
  await page.keyboard.press('Control+Shift+z');
  await expect(table.panel).toContainText(`${moved}" away`);
});

test('models dragged one by one wait for coherency and make a single move', async ({ app: { page } }) => {
  const table = tableOn(page);
  await table.newGame();
  await table.next('Begin the battle');
  await page.getByRole('radio', { name: 'Model' }).click();
  await table.drag([52.95, 33], [52.95, 41]);
  await expect(table.label('Out of coherency')).toBeVisible();
  await table.drag([51, 33], [51, 41]);
  await expect(page.getByText('4 units yet to move')).toBeVisible();
  await table.drag([49.05, 33], [49.05, 41]);
  await expect(page.getByText('3 units yet to move')).toBeVisible();
  await page.keyboard.press('Control+z');
  await expect(page.getByText('4 units yet to move')).toBeVisible();
});

test('a box takes some models, and only those move', async ({ app: { page } }) => {
  const table = tableOn(page);
  await table.drag([24, 26], [31, 28]);
  await table.drag(LANCER, [33, 21]);
  await expect(table.weapon('Meltagun')).toContainText('2 in half range');
  await table.show('Armies');
  await expect(table.unitRow('Blue', 'Ember Lancers')).toContainText('out of coherency');
});

test('in a sandbox, the tick, the chips and the choice of weapons each change the breakdown', async ({
  app: { page },
}) => {
  const table = tableOn(page);
  await table.click(LANCER);
  await table.point(CRAWLER);
  const hit = table.weapon('Multi-melta').getByRole('row', { name: 'Hit' });
  await page.getByLabel('Remained stationary').click();
  await page.getByRole('button', { name: '+1 hit' }).click();
  await expect(hit).toContainText('3+Skill 4+, +1 (Heavy), +1 (By hand), +2 capped at +1');
  await page.getByRole('button', { name: 'Re-roll hit 1s' }).click();
  await expect(hit).toContainText('1.56'); // 2 × (2/3 + 1/6 × 2/3)

  await page.getByLabel('Fire Service pistol').click();
  await expect(table.weapon('Meltagun')).toContainText('Its models fire something else instead');
  await page.getByLabel('Fire Meltagun').click();
  await expect(table.weapon('Meltagun')).toContainText('3 of 3 in range');
  await expect(page.getByRole('region', { name: 'Not applied' })).toContainText('Hull Breakers');
});

test('a turn can be played by keyboard alone', async ({ app: { page } }) => {
  const table = tableOn(page);
  await table.newGame();
  await page.keyboard.press('Control+Enter');
  await expect(page.getByText('4 units yet to move')).toBeVisible();
  for (const key of ['n', 'ArrowUp', 'ArrowUp', 'Control+k']) await page.keyboard.press(key);
  await page.keyboard.type('to shoot');
  await expect(page.getByRole('dialog').getByRole('option', { selected: true })).toContainText('To Shooting');
  await page.keyboard.press('Enter');
  await expect(page.getByText('units can shoot')).toBeVisible();
  await page.keyboard.press('t');
  await page.keyboard.press('f');
  await expect(table.log).toContainText('Ember Lancers fired at');
  await expect(table.log).toContainText('Ember Lancers moved 2"');
});

test('a half-played game is as it was after a kill, down to a waiting attack and its undo', async ({ app }) => {
  const { page } = app;
  const table = tableOn(page);
  await table.newGame({ seed: 'kill' });
  await page.getByLabel('Pink picks who takes each wound').click();
  await table.next('Begin the battle');
  await table.drag(LANCER, [25, 23]);
  await table.next('To Shooting');
  await table.click([21, 16.75]);
  await table.click([21, 16.75]);
  const prompt = page.getByText('Click the model of Iron Revenants that takes the next wound');
  await expect(prompt).toBeVisible();
  const before = await table.log.innerHTML();

  await app.killAndRestart();
  await expect(prompt).toBeVisible();
  await table.show('Log');
  expect(await table.log.innerHTML()).toBe(before);
  await table.click([21, 16.75]);
  await expect(table.log).toContainText('Save 5+ invulnerable');
  for (let steps = 0; steps < 3; steps++) await page.getByRole('button', { name: 'Undo' }).click();
  await expect(page.getByText('3 units yet to move')).toBeVisible();
});

test('when the backend is gone, a drop goes back and says so', async ({ app }) => {
  const table = tableOn(app.page);
  await table.click(LANCER);
  const start = await gapText(table);
  await app.kill();
  await table.drag(LANCER, [28, 23]);
  await expect(table.board.getByRole('alert')).toContainText('Halfrange has stopped');
  await expect(table.panel).toContainText(`${start}" away`);
});

test('neither a double click nor a held key skips a phase', async ({ app: { page } }) => {
  const table = tableOn(page);
  await table.newGame();
  await page.getByRole('button', { name: 'Begin the battle' }).dblclick();
  await expect(page.getByText('4 units yet to move')).toBeVisible();
  await page.keyboard.down('Control');
  for (let repeats = 0; repeats < 3; repeats++) await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  // Commands are answered in order, so one undo leads back only if one phase was taken.
  await expect(page.getByRole('button', { name: 'End turn' })).toBeVisible();
  await page.keyboard.press('z');
  await page.keyboard.up('Control');
  await expect(page.getByRole('button', { name: 'Redo' })).toBeEnabled();
  await table.show('Log');
  await expect(table.log.getByRole('listitem')).toHaveText(['Round 1: Movement']);
});

test('models that wait for coherency are not lost to another unit or to the next phase', async ({ app: { page } }) => {
  const table = tableOn(page);
  await table.newGame();
  await table.next('Begin the battle');
  await page.getByRole('radio', { name: 'Model' }).click();
  await table.drag([52.95, 33], [52.95, 41]);
  await page.getByRole('button', { name: 'To Shooting' }).click();
  await expect(table.board.getByRole('alert')).toContainText('First bring Ash Riders into coherency');
  await table.drag(LANCER, [28, 26]);
  await expect(table.board.getByRole('alert')).toContainText('First bring Ash Riders into coherency');
  await table.drag([51, 33], [51, 41]);
  await table.drag([49.05, 33], [49.05, 41]);
  await expect(page.getByText('3 units yet to move')).toBeVisible();
});

test('a unit that cannot start where it stood is named, and is seen on its way back from the list', async ({
  app: { page },
}) => {
  const table = tableOn(page);
  await page.getByRole('radio', { name: 'Model' }).click();
  await table.drag([52.95, 33], [52.95, 41]);
  await table.show('Armies');
  await expect(table.unitRow('Blue', 'Ash Riders')).toContainText('out of coherency');
  await page.getByRole('button', { name: 'New game', exact: true }).click();
  await page.getByRole('radio', { name: 'Drill' }).click();
  await expect(page.getByRole('dialog').getByRole('status')).toContainText('Ash Riders must be one group');
  await page.getByRole('button', { name: 'Start' }).click();
  await expect(page.getByText('1 unit still off the table will sit out the game')).toBeVisible();

  await table.unitRow('Blue', 'Ash Riders').hover();
  await page.mouse.down();
  await table.unitRow('Pink', 'Scrap Mob').hover();
  await expect(page.getByText('Drop it on the table')).toBeVisible();
  await table.point([51, 38]);
  await expect(page.getByText('Drop it on the table')).toBeHidden();
  await page.mouse.up();
  await expect(page.getByText('drag units into place, then begin')).toBeVisible();
});

test('a second window follows a game, and leaves it when it is deleted', async ({ app, context }) => {
  const { page } = app;
  const table = tableOn(page);
  await table.newGame();
  const other = await context.newPage();
  await other.goto(app.url());
  await expect(other.getByRole('button', { name: 'Begin the battle' })).toBeVisible();
  await table.next('Begin the battle');
  await expect(other.getByText('4 units yet to move')).toBeVisible();
  await page.getByRole('button', { name: 'Saved games' }).click();
  await page.getByRole('button', { name: /^Delete Ember/ }).click();
  await expect(other.getByText('was deleted in another window')).toBeVisible();
  await expect(other.getByRole('button', { name: 'Saved games' })).toHaveText('First table');
});

test('an effect that needs a phase which the table lacks is listed as not applied', async ({ app: { page } }) => {
  const table = tableOn(page);
  await page.getByRole('combobox', { name: 'Blue army' }).selectOption({ label: 'Ember Company' });
  await table.deploy('Blue', 'Comet Guard', [30, 28]);
  await table.show('Shot');
  const unapplied = page.getByRole('region', { name: 'Not applied' });
  await unapplied.getByText('Comet Guard: Falling Star').click();
  await expect(unapplied.getByText('Only a game with a mission has a Fight phase.')).toBeVisible();
});
