import { overlap } from '#shared/geometry/gap';
import { boundsOf } from '#shared/geometry/outline';
import { ranks } from '../support/brawl';
import { AS_A_GAME, storeTable, TO_MOVEMENT } from '../support/stored-table';
import { aTable, gun, piece, squad } from '../support/table';
import { expect, test, type App } from './app';
import { battleOn } from './battle';

async function open(app: App, table, isGame: boolean) {
  const { catalogue, game } = aTable(table).board();
  const { tableId, rosterIds, poses } = game;
  const setup = { mode: 'sandbox', tableId, rosterIds, poses, cover: 'save', firstSide: 0, ...(isGame && AS_A_GAME) };
  await app.page.goto('about:blank');
  await app.kill();
  storeTable(app.dataFolder, catalogue, setup, isGame ? TO_MOVEMENT : []);
  await app.restart();
  const battle = battleOn(app.page);
  await app.page.goto(app.url());
  return battle;
}

const outlinesOf = ({ models }) => models.map(({ outline }) => outline);

test('one drag takes twenty round a building or through a ruin, and a drawn line forms them', async ({ app }) => {
  const horde = (name: string, x: number) => squad(name, ranks(20, 5, x, 30, 1.2), { stats: { move: 14 } });
  const terrain = [
    piece('hill', 10.4, 25, 14.4, 28, { height: 9 }),
    piece('ruin', 36, 22, 46, 28, { walls: [{ from: { x: -5, y: 0 }, to: { x: 5, y: 0 } }] }),
  ];
  const blue = [horde('Left', 10), horde('Right', 38)];
  const { table, act, unit, board } = await open(app, { blue, pink: [squad('Foe', [[58, 2]])], terrain }, true);

  await table.hold([10, 30], [10, 20]);
  await act(() => app.page.mouse.up());
  const [building] = board().ground.features[0].region.parts;
  expect(outlinesOf(unit('Left')).filter((base) => overlap(base, building))).toEqual([]);
  expect(boundsOf(outlinesOf(unit('Left'))).bottom).toBeLessThan(25.6);

  // As they stand, the third rank would end in the wall.
  await act(() => table.drag([38, 30], [38, 22.6]));
  const [wall] = board().ground.walls;
  expect(outlinesOf(unit('Right')).filter((base) => overlap(base, wall))).toEqual([]);
  expect(outlinesOf(unit('Right')).filter(({ y }) => y < 25).length).toBeGreaterThanOrEqual(10);

  await app.page.keyboard.press('Shift+D');
  await table.hold([29, 20], [52, 20]);
  await act(() => app.page.mouse.up());
  const { left, right } = boundsOf(outlinesOf(unit('Right')));
  expect(right - left).toBeGreaterThan(14);
});

test('a snap, a ruler and a ring that follow, and a formation by menu, wheel and key', async ({ app }) => {
  const { page } = app;
  const melta = gun('Melter', { range: '12', abilities: 'Melta 2' });
  const blue = [squad('Gunner', [[30, 30]], { weapons: [melta] }), squad('Guard', ranks(6, 3, 10, 30))];
  const { table, act, game } = await open(app, { blue, pink: [squad('Foe', [[30, 10]])] }, false);
  const posesOf = (name: string) =>
    Object.entries(game().poses).flatMap(([id, pose]) => (id.includes(name) ? pose : []));
  const ruler = table.board.locator('.label.ruler');

  await table.click([30, 30]);
  await page.keyboard.press('i');
  await table.drag([30.2, 30], [30, 10.3]);
  await expect(ruler).toHaveText('19"');
  await page.keyboard.press('o');
  await page.keyboard.type('2.5');
  await page.keyboard.press('Enter');
  await expect(table.board.locator('.label.pinned-ring')).toHaveText('2.5"');

  await table.hold([30, 30], [30, 17.2]);
  await expect(table.label('Melter just inside half range')).toBeVisible();
  await expect(ruler).toHaveText('5.99"');
  await page.keyboard.down('Control');
  await expect(ruler).toHaveText('6.2"');
  await page.keyboard.up('Control');
  await act(() => page.mouse.up());
  expect(posesOf('Gunner')[0].y).toBeCloseTo(16.99);

  await table.click([10, 30]);
  await page.getByRole('button', { name: 'Formations, rulers and snapping' }).click();
  await page.getByRole('button', { name: 'Line', exact: true }).click();
  await table.point([15, 25]);
  for (let notch = 0; notch < 6; notch++) await page.mouse.wheel(0, 100);
  await page.keyboard.press('ArrowUp');
  await act(() => page.keyboard.press('Enter'));
  const guard = posesOf('Guard');
  expect(guard.map(({ y, facing }) => [Math.round(y), facing])).toEqual(guard.map(() => [24, 90]));
});
