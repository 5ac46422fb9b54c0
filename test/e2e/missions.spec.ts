import type { Page } from '@playwright/test';
import { expect, test } from './app';

function screenOf(page: Page) {
  const dialog = page.getByRole('dialog', { name: 'New game' });
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
  const choice = (name: string) => page.getByRole('combobox', { name, exact: true });
  const number = (name: string) => page.getByRole('spinbutton', { name, exact: true });
  async function palette(name: string) {
    await page.keyboard.press('Control+k');
    await page.getByPlaceholder('Type a command').fill(name);
    await page.getByRole('option', { name }).first().click();
  }
  return {
    dialog,
    button,
    choice,
    number,
    palette,
    score: button(/^Score: /),
    async setUp(choices: Record<string, string>) {
      await button('New game').click();
      await dialog.getByLabel('Dice seed').fill('muster');
      for (const [name, label] of Object.entries(choices))
        await dialog.getByRole('combobox', { name, exact: true }).selectOption({ label });
    },
    async enter(name: string, value: number) {
      await number(name).fill(`${value}`);
      await number(name).press('Enter');
    },
  };
}

test('MIS-1, RES-2: a game is set up, and its formations are judged as they are chosen', async ({ app: { page } }) => {
  const { dialog, button, choice, setUp } = screenOf(page);
  await setUp({ 'Blue army': 'Ember Company', Defender: 'Blue' });
  await expect(dialog).toContainText('of 1000 points');
  await expect(dialog).not.toContainText('warning');
  await dialog.getByRole('button', { name: 'Start' }).click();

  const blue = page.getByRole('region', { name: 'Blue formations' });
  await choice('Daybreak Tank starts').selectOption('Strategic Reserves');
  await expect(blue).toContainText('175 of 250');
  await choice('Comet Guard starts').selectOption('Strategic Reserves');
  await expect(blue).toContainText('Strategic Reserves of 310 points are more than the 250 allowed');
  await expect(button('Declare')).toBeDisabled();
  await choice('Comet Guard starts').selectOption('Deep Strike');
  await choice('Pyre Seer leads').selectOption('Stands alone');
  await expect(choice('Pyre Seer starts')).toBeVisible();
  await expect(blue).toContainText('2 of 4');

  // Enter keeps what was chosen, wherever the focus is.
  await blue.getByRole('heading', { level: 2 }).click();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('region', { name: 'Pink formations' })).toBeVisible();
  await button('Declare').click();
  await expect(button('Declare')).toBeHidden();
  await page.getByRole('tab', { name: 'Armies' }).click();
  await expect(page.getByRole('region', { name: 'Blue units' })).toContainText('Pyre Seer');
  await expect(page.getByRole('region', { name: 'Blue units' })).not.toContainText('+ Pyre Seer');
});

test('the Battle page and the referee change a game, and the end screen leads to another', async ({
  app: { page },
}) => {
  const { dialog, button, choice, number, palette, score, setUp, enter } = screenOf(page);
  const says = (words: string) => expect(score).toHaveAccessibleName(new RegExp(words));
  await setUp({ 'Blue army': 'Ember Patrol', 'Pink army': 'Rustborn Raiders', Defender: 'Blue', 'First turn': 'Blue' });
  await dialog.getByRole('button', { name: 'Quick game' }).click();
  await score.click();

  await enter('Victory points for Blue', 45);
  await says('Blue 40 VP, 1 CP');
  await button('+1 CP').click();
  await says('Blue 40 VP, 2 CP');
  await page.getByLabel('An ability takes 1 CP off').check();
  await button('Use Tend the Flame').click();
  await page.getByRole('list', { name: 'Stratagems' }).getByText('Tend the Flame', { exact: true }).click();
  await expect(page.getByText('Tend the Flame is used once a phase, and has been')).toBeVisible();
  await says('Blue 40 VP, 2 CP');

  await palette('Change standing answers');
  await choice('Fire Overwatch').selectOption('Never');
  await palette('Referee: set command points');
  await expect(number('Blue’s command points')).toBeFocused();
  await enter('Pink’s command points', 5);
  await says('Pink 0 VP, 5 CP');
  await choice('Unit to rule on').selectOption({ label: 'Blue: Line Wardens' });
  await enter('Mortal wounds', 3);
  const slain = choice('Model to change').getByRole('option', { name: 'slain' });
  await expect(slain).toHaveCount(3);
  await enter('Wounds left', 1);
  await expect(slain).toHaveCount(2);
  await palette('Referee: Battle-shock Line Wardens');
  await expect(button('End shock')).toBeVisible();
  await expect(choice('Fire Overwatch')).toHaveValue('never');

  await button('Saved games').click();
  await expect(page.getByText('Round 1 · Ember Patrol · Command · 40–0')).toBeVisible();
  await page.keyboard.press('Escape');

  await button('Concede for Blue').click();
  const result = page.getByRole('region', { name: 'Result' });
  await expect(result).toContainText('Pink wins by concession');
  await expect(result.getByRole('listitem').filter({ hasText: 'Line Wardens' })).toContainText('8/10');
  await result.getByRole('spinbutton', { name: 'Victory points for Pink' }).fill('4');
  await page.keyboard.press('Enter');
  await expect(result).toContainText('40 – 4');
  await button('Look at the table').click();
  await expect(result).toBeHidden();
  await score.click();
  await button('Play again').click();
  await expect(page.getByRole('region', { name: 'Blue formations' })).toContainText('Ember Patrol');
});

test('one action gives a deployed game of two full armies', async ({ app: { page } }) => {
  const { button, palette, score } = screenOf(page);
  await expect(button('Saved games')).toContainText('First table');
  await palette('Quick game');
  await expect(button('Saved games')).toContainText('Ember Company v Rustborn Warband');
  await score.click();
  await expect(page.getByRole('list', { name: 'Objective markers' }).getByRole('listitem')).toHaveCount(5);
  const keep = button(/^Keep marker/).first();
  await keep.click();
  await expect(keep).toHaveAttribute('aria-pressed', 'true');
});
