import { blade, row } from '#test/support/battle';
import { eleventh } from '#test/support/eleventh';
import { gun, squad } from '#test/support/table';
import { expect, test } from './app';
import { openPosition } from './position';

test('units take to the skies, make a desperate escape and surge, by their buttons', async ({ app: { page } }) => {
  test.slow();
  const weapons = [gun('Plasma', { abilities: 'Hazardous' })];
  const position = eleventh('movement', {
    blue: [
      squad('Hawks', [[10, 34]], { keywords: ['Fly'], stats: { move: 10 }, weapons }),
      squad('Guards', row(30, 21.5, 3), { stats: { wounds: 4 } }),
    ],
    pink: [squad('Brutes', [[30, 20]]), squad('Hounds', row(10, 14, 2))],
  });
  const { table, prompt, button, press, act, unit } = await openPosition(page, position);
  const yOf = (name: string) => unit(name).models[0].outline.y;

  await table.click([10, 34]);
  await press('To the skies');
  await expect(button('Keep low')).toBeVisible();
  await act(() => table.drag([10, 34], [10, 22]));
  expect(yOf('Hawks')).toBeCloseTo(26, 1);

  await table.click([30, 21.5]);
  await press('Desperate escape');
  await expect(button('Ordered retreat')).toBeVisible();
  await act(() => table.drag([30, 21.5], [30, 16]));
  expect(yOf('Guards')).toBeLessThan(17.1);
  await table.show('Log');
  await expect(table.log).toContainText('Desperate Escape');

  await page.keyboard.press('Control+k');
  await page.getByPlaceholder('Type a command').fill('surge');
  await page.getByRole('option', { name: 'Referee: make a surge move' }).click();
  await page.getByRole('combobox', { name: 'Unit to rule on' }).selectOption({ label: 'Pink: Hounds' });
  await page.getByRole('spinbutton', { name: 'Surge distance' }).fill('4');
  await press('Move: Surge distance');
  await expect(prompt).toContainText('Accept this 4" surge');
  await act(() => prompt.getByRole('button', { name: /^Accept/ }).click());
  expect(yOf('Hounds')).toBeCloseTo(18);

  await act(() => prompt.getByRole('button', { name: 'To Shooting' }).click());
  await table.click([10, 26]);
  await table.click([10, 18]);
  await table.show('Shot');
  await expect(table.panel).toContainText('a 1 or 2 is 1 mortal wound');
});

test('a player whose units are all far from the enemy passes in the Fight phase', async ({ app: { page } }) => {
  const fighter = (name: string, x: number, y: number, stats = {}) =>
    squad(name, [[x, y]], { weapons: [blade()], stats });
  const position = eleventh('fight', {
    blue: [fighter('A', 20, 19), fighter('B', 20, 21), fighter('C', 40, 21, { save: 6 })],
    pink: [fighter('X', 20, 20, { save: 6 }), fighter('Z', 40, 20), fighter('W', 40, 22)],
  });
  while (!position.game().question.mayPass) position.accept();
  const { table, prompt, act, unit } = await openPosition(page, position);
  await act(() => prompt.getByRole('button', { name: /^Pass/ }).click());
  await table.show('Log');
  await expect(table.log).toContainText('Blue passed');
  expect(unit('B').status.hasFought).toBe(false);
});

test('a pile-in that was passed over is made by its button', async ({ app: { page } }) => {
  const armed = { weapons: [blade()] };
  const position = eleventh('charge', {
    blue: [squad('A', [[20, 21.8]], armed)],
    pink: [squad('X', [[20, 20]], armed)],
  });
  position.goTo('fight');
  const { table, prompt, act, unit } = await openPosition(page, position);
  await act(() => prompt.getByRole('button', { name: /^Pile in/ }).click());
  await act(() => table.drag([20, 21.8], [21.2, 20.6]));
  expect(unit('A').models[0].outline.x).toBeCloseTo(21.2, 1);
  await expect(prompt).toContainText('A strikes X');
});

test('a unit with no gun is offered its melee odds, and no chart of nothing', async ({ app: { page } }) => {
  const position = eleventh('movement', { blue: [squad('Hounds', [[20, 30]], { weapons: [blade()] })] });
  const { table, button } = await openPosition(page, position);
  await table.click([20, 30]);
  await expect(table.panel).toContainText('It has nothing to shoot with');
  await expect(table.panel).not.toContainText(/Mean slain|in the open/);
  await button('See its melee odds').click();
  await expect(table.panel).toContainText('Mean slain');
});
