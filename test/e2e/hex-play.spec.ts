import type { Page } from '@playwright/test';
import { button, clickHex, dragHex, field, openHex, pointAtHex, startGame } from '../support/hex-screen';
import { expect, test } from './app';

const at = (x: number, y: number) => ({ x, y });
const turn = (page: Page) => page.getByRole('status', { name: 'Turn' });
const board = (page: Page) => page.getByRole('application');
const log = (page: Page) => page.getByRole('list', { name: 'Log' });
const showLog = (page: Page) => page.getByRole('tab', { name: 'Log' }).click();
const HOT_SEAT = { Opponent: 'A person at this screen' };

/** Open ground of 6 × 6. The squads start in rows 1 to 5 of its first and last columns, Sergeant facing Chief at 5. */
async function makeYard(page: Page) {
  await openHex(page, 'Maps');
  await button(page, 'New map').click();
  await expect(field(page, 'Name of the map')).toBeFocused();
  await field(page, 'Name of the map').fill('Yard');
  await field(page, 'Rows').fill('6');
  await field(page, 'Columns').fill('6');
  await button(page, 'Resize').click();
  await expect(page.getByRole('option', { name: 'Yard' })).toContainText('6 × 6, room for 5 actors a side');
}

test('a player paints a map, edits a weapon and plays the computer to the end screen', async ({ app: { page } }) => {
  test.slow();
  await makeYard(page);
  await page.getByRole('button', { name: 'Rock' }).click();
  await dragHex(page, at(1, 0), at(5, 0));
  await page.getByRole('button', { name: 'Forest' }).click();
  await clickHex(page, at(1, 5));

  await openHex(page, 'Weapons');
  await page.getByRole('option', { name: 'Assault Rifle' }).click();
  await field(page, 'Base damage').fill('50');
  await expect(page.getByRole('img', { name: '50 at 5', exact: true })).toBeVisible();
  await expect(page.getByRole('img', { name: '25 at 8', exact: true })).toBeVisible();

  await startGame(page, { Map: 'Yard' });
  await pointAtHex(page, at(1, 5));
  // 50 × 100% × 110% × 70% × 100% = 38.5. To hit: 60 × 120% + 20 for high ground − 5 evasion.
  await expect(page.getByRole('row', { name: /^Terrain/ })).toContainText('× 110%');
  await expect(page.getByRole('row', { name: /^Cover/ })).toContainText('× 70%');
  await expect(page.getByRole('row', { name: /^Final/ })).toContainText('38');
  await expect(page.getByLabel('to hit')).toHaveText('87%');
  // Only a critical can deal 70: 77 × 91% is the least that does, which is 25 of the 31 rolls. 87% × 5% × 25/31.
  await expect(page.getByLabel('to kill')).toHaveText('3.5%');
  await clickHex(page, at(1, 5));
  await showLog(page);
  await expect(log(page)).toContainText('Assault Rifle at 5');
  await page.getByRole('tab', { name: 'Shot' }).click();
  await page.mouse.move(0, 0);

  const result = page.getByRole('region', { name: 'Result' });
  await expect(async () => {
    const canFire = await page.evaluate(`document.querySelector('.hex-shot footer button')?.disabled === false`);
    await page.keyboard.press(canFire ? 'f' : 'Control+Enter');
    expect(await result.isVisible()).toBe(true);
  }).toPass({ intervals: [40], timeout: 150_000 });

  await expect(result.getByRole('heading')).toHaveText(/^(Victory|Defeat)$/);
  await expect(result.getByRole('row', { name: /^Sergeant/ })).toContainText(/\d+ of [1-9]/);
  await showLog(page);
  await expect(log(page)).toContainText(/Base: [\d.]+ \| × Distance: \d+% \| × Terrain: .* \| = Final: \d+/);
  await button(page, 'Play again').click();
  await expect(turn(page)).toHaveText('Round 1 of 20 · Wardens');
});

test('a drag shows its cost, is refused with the figures, and leaves no trace on Escape', async ({ app: { page } }) => {
  await openHex(page, 'Play');
  await dragHex(page, at(5, 1), at(7, 3), { drops: false });
  await expect(board(page)).toContainText('Costs 4 of 4');
  await pointAtHex(page, at(5, 4));
  await expect(board(page)).toContainText('Blocked terrain is impassable');
  await pointAtHex(page, at(7, 6));
  await expect(board(page)).toContainText('That costs 6 movement points and Sergeant has 4 left');
  await pointAtHex(page, at(5, 2));
  await page.keyboard.press('Escape');
  await page.mouse.up();
  await expect(button(page, 'Undo')).toBeDisabled();

  await dragHex(page, at(5, 1), at(5, 2));
  await expect(page.getByText('3 movement points')).toBeVisible();
});

test("undo passes over the computer's turn, and the game survives a kill", async ({ app }) => {
  const { page } = app;
  await openHex(page, 'Play');
  await dragHex(page, at(5, 1), at(5, 2));
  await expect(page.getByText('3 movement points')).toBeVisible();
  await button(page, 'End turn').click();
  await button(page, 'Skip ahead').click();
  await expect(turn(page)).toHaveText('Round 2 of 20 · Wardens');
  await showLog(page);
  const played = await log(page).textContent();

  await button(page, 'Undo').click();
  await expect(log(page)).toHaveText('Sergeant moves to row 5, column 2 for 1 point');
  await expect(turn(page)).toHaveText('Round 1 of 20 · Wardens');

  await app.killAndRestart();
  await openHex(page, 'Play');
  await button(page, 'Redo').click();
  await showLog(page);
  await expect(log(page)).toHaveText(played!);
});

test('when the computer opens there is nothing to undo', async ({ app: { page } }) => {
  await startGame(page, { 'First turn': 'Pink' });
  await button(page, 'Skip ahead').click();
  await expect(turn(page)).toHaveText('Round 1 of 20 · Wardens');
  await expect(button(page, 'Undo')).toBeDisabled();
});

test("skipping ahead while a move of the computer's is being stored does not stall it", async ({ app: { page } }) => {
  let hasSkipped = false;
  await page.route('**/api/**', async (route) => {
    if (!hasSkipped && route.request().postData()?.includes('"move"')) {
      hasSkipped = true;
      await button(page, 'Skip ahead').click();
      await page.evaluate('new Promise((done) => setTimeout(done, 50))');
    }
    await route.continue();
  });
  await openHex(page, 'Play');
  await button(page, 'End turn').click();
  await expect(turn(page)).toHaveText('Round 2 of 20 · Wardens', { timeout: 20_000 });
  expect(hasSkipped).toBe(true);
});

test('two people play by keyboard, and a turn ends when all have acted', async ({ app: { page } }) => {
  await makeYard(page);
  await startGame(page, { Map: 'Yard', ...HOT_SEAT });
  await showLog(page);
  await page.getByRole('application').focus();
  const steps = [
    [['ArrowRight', 'Enter'], 'Sergeant moves to row 1, column 1'],
    [['f'], /Sergeant (misses|hits|critically hits)/],
    [['n', 'b'], 'Scorcher braces'],
    [['b'], 'Gunner braces'],
    [['b'], 'Trooper braces'],
    [['b'], 'Round 1: Raiders'],
    [['b'], 'Chief braces'],
  ] as const;
  for (const [keys, line] of steps) {
    for (const key of keys) await page.keyboard.press(key);
    await expect(log(page)).toContainText(line);
  }
  await page.keyboard.press('Control+z');
  await expect(log(page)).not.toContainText('Chief braces');
  await page.keyboard.press('Control+z');
  await expect(log(page)).not.toContainText('Marksman braces');
  await expect(turn(page)).toHaveText('Round 1 of 20 · Wardens');
});

test('a game keeps the settings and weapons that it began with', async ({ app: { page } }) => {
  await makeYard(page);
  await startGame(page, { Map: 'Yard', ...HOT_SEAT });
  await openHex(page, 'Settings');
  await field(page, 'Highest variance %').fill('200');
  await openHex(page, 'Weapons');
  await field(page, 'Base damage').fill('90');
  await expect(page.getByRole('option', { name: 'Assault Rifle' })).toContainText('90 kinetic');
  await page.reload();
  await openHex(page, 'Play');
  await expect(page.getByRole('row', { name: /^Base/ })).toContainText('20');
  await expect(page.getByRole('row', { name: /^Random/ })).toContainText('85% to 115%');

  await startGame(page, {});
  await expect(page.getByRole('row', { name: /^Base/ })).toContainText('90');
  await expect(page.getByRole('row', { name: /^Random/ })).toContainText('85% to 200%');
});
