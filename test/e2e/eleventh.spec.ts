import { askServed } from '../support/backend';
import { expect, test } from './app';
import { battleOn, spotOf } from './battle';

test('an 11th-edition game is set up, and played as far as a charge and a fight', async ({ app: { page } }) => {
  test.slow();
  const battle = battleOn(page);
  const { table, prompt, act, game, unit } = battle;
  await page.getByRole('button', { name: 'New game', exact: true }).click();
  const dialog = page.getByRole('dialog', { name: 'New game' });
  await dialog.getByLabel('Dice seed').fill('eleventh');
  await dialog.getByRole('radio', { name: '11th' }).click();
  const choices = {
    'Blue army': 'Ember Patrol',
    'Pink army': 'Rustborn Raiders',
    Table: 'Five Bastions (our own, for 11th)',
    Defender: 'Blue',
    'First turn': 'Blue',
  };
  for (const [name, label] of Object.entries(choices))
    await dialog.getByRole('combobox', { name, exact: true }).selectOption({ label });
  await expect(dialog).toContainText('Halfrange’s own mission');
  await act(() => dialog.getByRole('button', { name: 'Quick game' }).click(), 2);
  expect(game()).toMatchObject({ edition: '11th', mission: 'hold-the-ground' });
  await battle.endPhase();

  const first = battle.board().units.find(({ side, models }) => side === 0 && models.length > 1);
  await table.click(spotOf(first));
  await act(() => page.keyboard.press('s'));
  await act(() => page.getByRole('button', { name: 'Start an action' }).click());
  expect(unit(first.name).status.action).toBe('started');

  const moments = new Set<string>();
  async function look(moment: string) {
    const { choiceIds = [], manoeuvre } = game().question ?? {};
    const other = battle.board().units.find(({ id }) => choiceIds.includes(id) && !manoeuvre.targetIds.includes(id));
    if (other) {
      await act(() => table.click(spotOf(other)));
      expect(game().question.manoeuvre.targetIds).toEqual([other.id]);
      await expect(prompt.getByRole('button', { name: 'Do not charge' })).toBeVisible();
      moments.add('other target');
    }
    moments.add(moment);
  }
  while (!moments.has('strike') && game().phase !== 'over') await battle.playPhase(look);
  expect([...moments]).toEqual(
    expect.arrayContaining(['drag', 'aim-shooting', 'aim-charge', 'other target', 'strike']),
  );
});

test('New game warns of a roster that breaks the army limits, and still starts with it', async ({ app }) => {
  const { page } = app;
  const { library } = (await askServed(app.url(), 'library.load')).value;
  const patrol = library.rosters.find(({ name }) => name === 'Ember Patrol');
  const rosters = [{ ...patrol, id: 'too-dear', name: 'Too dear', pointsLimit: 100 }];
  await askServed(app.url(), 'library.change', { put: { rosters } });
  await page.reload();
  await page.getByRole('button', { name: 'New game', exact: true }).click();
  const dialog = page.getByRole('dialog', { name: 'New game' });
  await expect(dialog).not.toContainText('it can still be played');
  await dialog.getByRole('combobox', { name: 'Blue army', exact: true }).selectOption({ label: 'Too dear' });
  await expect(dialog).toContainText('1 warning; it can still be played');
  await dialog.getByRole('button', { name: 'Quick game' }).click();
  await expect(dialog).toBeHidden();
});
