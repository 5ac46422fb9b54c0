import { aBattle, blade, row } from '#test/support/battle';
import { squad } from '#test/support/table';
import { expect, test } from './app';
import { battleOn, spotOf } from './battle';
import { runCommand } from './palette';
import { openPosition } from './position';
import type { Spot } from './table';

const PATROLS = {
  'Blue army': 'Ember Patrol',
  'Pink army': 'Rustborn Raiders',
  Defender: 'Blue',
  'First turn': 'Blue',
};

test('a 500-point game is played through all five phases to the end screen', async ({ app: { page } }) => {
  test.slow();
  const battle = battleOn(page);
  const { table, prompt, act, game } = battle;
  await battle.start(PATROLS, 'Start');
  while (game().question.kind === 'formations') await act(() => page.keyboard.press('Enter'));

  await expect(prompt).toContainText(/Blue: Click where .* deploys/);
  await table.click([30, 22]);
  await expect(table.board.getByRole('alert')).toContainText('must be wholly within its deployment zone');
  const [{ x, y }] = battle.board().ground.zones[0].parts;
  await act(() => table.click([x, y]));
  await expect(prompt).toContainText('Pink: Click where');
  await prompt.getByRole('button', { name: 'Deploy the rest of Pink' }).click();
  await prompt.getByRole('button', { name: 'Deploy the rest of Blue' }).click();
  await expect.poll(() => game().question?.kind).not.toBe('deploy');
  await expect(prompt).not.toContainText('Deploy the rest');

  const moments = new Set<string>();
  const look = async (moment: string) => void moments.add(moment);
  while (!moments.has('strike') && game().phase !== 'over') await battle.playPhase(look);
  expect([...moments]).toEqual(
    expect.arrayContaining(['command', 'drag', 'aim-shooting', 'aim-charge', 'move-charge', 'strike']),
  );
  while (game().phase !== 'over') {
    await battle.answerAll();
    if (game().phase !== 'over') await battle.endPhase();
  }
  await expect(page.getByRole('region', { name: 'Result' })).toContainText(/wins|draw/i);
});

test('one key fights a phase out, and an undo hands it back', async ({ app: { page } }) => {
  const fighters = (name: string, x: number, y: number) =>
    squad(name, row(x, y, 2), { weapons: [blade()], stats: { wounds: 9 } });
  const position = aBattle({
    blue: [fighters('A', 10, 21.5), fighters('B', 40, 21.5)],
    pink: [fighters('X', 10, 20), fighters('Y', 40, 20)],
  });
  position.goTo('fight');
  const { prompt, board, game, act, table } = await openPosition(page, position);
  await expect(prompt.getByRole('button', { name: 'Fight it out' })).toBeVisible();
  await page.keyboard.press('d');
  await expect(prompt).toContainText('Every fight is over');
  expect(board().units.map(({ status }) => status.hasFought)).toEqual([true, true, true, true]);
  await expect(table.log.getByText(/ struck /)).toHaveCount(4);

  await act(() => page.keyboard.press('Control+z'));
  await expect(prompt.getByRole('button', { name: 'Fight it out' })).toBeVisible();
  expect(game().question).not.toBeNull();
});

test('a roster is played from its editor, with the standing answers of the last game', async ({ app: { page } }) => {
  const { game, act } = battleOn(page);
  const play = async () => {
    await page.getByRole('link', { name: 'Rosters' }).click();
    await page.getByRole('option', { name: /^Ember Patrol/ }).click();
    await act(() => page.getByRole('button', { name: 'Play with it' }).click(), 2);
    await expect(page.getByRole('button', { name: 'Saved games' })).toHaveText('Ember Patrol v Rustborn Raiders');
  };
  await play();
  expect(game().computers).toEqual([null, 'tactical']);
  expect(game().standing).toEqual([{ 'overwatch-light': 'never' }, {}]);
  await runCommand(page, 'Change standing answers');
  await page.getByRole('combobox', { name: 'Accept the proposed pile-in' }).selectOption('Always');
  await expect.poll(() => game().standing[0]['pile-in']).toBe('always');
  await play();
  expect(game().standing[0]).toEqual({ 'overwatch-light': 'never', 'pile-in': 'always' });
});

test('transports, Reserves, waypoints, a waiver, the referee’s drag and split fire', async ({ app: { page } }) => {
  const battle = battleOn(page);
  const { table, prompt, act, unit, game } = battle;
  const press = (key: string) => act(() => page.keyboard.press(key));
  const beside = (name: string, right: number, down: number): Spot => [
    spotOf(unit(name))[0] + right,
    spotOf(unit(name))[1] + down,
  ];
  await battle.start({ ...PATROLS, 'Blue army': 'Ember Company', Table: 'Open Ground' }, 'Start');
  await page.getByRole('combobox', { name: 'Comet Guard starts' }).selectOption('Deep Strike');
  while (game().question.kind === 'formations')
    await act(() => page.getByRole('button', { name: 'Declare', exact: true }).click());
  await battle.answerAll();
  await battle.endPhase();
  await expect(table.unitRow('Blue', 'Ember Lancers')).toContainText('in Hearth Carrier');
  await expect(table.unitRow('Blue', 'Comet Guard')).toContainText('Deep Strike');

  await table.click(spotOf(unit('Hearth Carrier')));
  await page.getByRole('button', { name: 'Disembark' }).click();
  await table.point(beside('Hearth Carrier', 0, -4));
  await act(() => table.click(beside('Hearth Carrier', 0, -4)));
  await battle.answerAll();
  expect(unit('Ember Lancers').models).toHaveLength(6);

  // Two legs of 3" and 2".
  await table.hold(spotOf(unit('Smoke Stalkers')), beside('Smoke Stalkers', 0, -3));
  await page.keyboard.press('w');
  await table.point(beside('Smoke Stalkers', 2, -3));
  await expect(table.label(/^5" of /)).toBeVisible();
  await act(() => page.mouse.up());
  await battle.answerAll();

  await page.keyboard.press('Shift+F');
  const far = beside('Cinder Strider', 0, -15);
  await table.drag(spotOf(unit('Cinder Strider')), far);
  await expect(prompt).toContainText(/15" is more than its \d+" Move/);
  await press('Shift+W');
  expect(spotOf(unit('Cinder Strider'))[1]).toBeCloseTo(far[1], 0);
  await battle.answerAll();

  await page.keyboard.press('Shift+R');
  await act(() => table.drag(spotOf(unit('Daybreak Tank')), [20, 21]));
  expect(unit('Daybreak Tank').status.movement).toBe('undecided');
  expect(spotOf(unit('Daybreak Tank'))[1]).toBeCloseTo(21, 0);
  await page.keyboard.press('Shift+R');

  await battle.endPhase();
  await table.click(spotOf(unit('Daybreak Tank')));
  await table.click(spotOf(unit('Siege Crawler')));
  await table.panel
    .getByRole('combobox', { name: /^Send / })
    .first()
    .selectOption({ label: 'Shear Hounds' });
  await expect(table.panel.getByRole('region', { name: 'Also at Shear Hounds' })).toContainText('slain on average');
  await press('f');
  await battle.answerAll();
  await expect(table.log).toContainText('Daybreak Tank fired at Siege Crawler');
  await expect(table.log).toContainText('Daybreak Tank fired at Shear Hounds');

  while (game().turn < 3 || game().phase !== 'movement') {
    await battle.endPhase();
    await battle.answerAll();
  }
  await table.click(spotOf(unit('Ember Lancers')));
  await press('b');
  await table.show('Armies');
  await expect(table.unitRow('Blue', '6 aboard')).toContainText('Hearth Carrier');
  await table.unitRow('Blue', 'Comet Guard').click();
  await table.point(beside('Scrap Mob', 0, 7));
  await expect(table.label(/[\d.]+" from .*9"/)).toBeVisible();
  await act(() => table.click([45, 26]));
  expect(unit('Comet Guard').status.hasArrived).toBe(true);
});
