import { expect, test } from './app';
import { battleOn } from './battle';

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
  if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/deploy.png` });
  await expect(prompt).toContainText('Pink: Click where');
  await prompt.getByRole('button', { name: 'Deploy the rest of Pink' }).click();
  await prompt.getByRole('button', { name: 'Deploy the rest of Blue' }).click();
  await expect.poll(() => game().question?.kind).not.toBe('deploy');
  await expect(prompt).not.toContainText('Deploy the rest');

  const moments = new Set<string>();
  const look = async (moment: string) => {
    if (process.env.SHOTS && !moments.has(moment))
      await page.screenshot({ path: `${process.env.SHOTS}/${moment}.png` });
    moments.add(moment);
  };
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
