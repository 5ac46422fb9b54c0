import type { Page } from '@playwright/test';
import { expect, test } from './app';
import { battleOn } from './battle';

const SMALL = { 'Blue army': 'Ember Vanguard', 'Pink army': 'Rustborn Host', Defender: 'Blue', 'First turn': 'Blue' };
const LONG = { timeout: 90_000 };

function screenOf(page: Page) {
  return {
    button: (name: string) => page.getByRole('button', { name, exact: true }),
    choice: (name: string) => page.getByRole('combobox', { name, exact: true }),
    reasons: page.locator('.log-entry.reason'),
    phase: page.getByRole('list', { name: 'Phases' }).locator('[aria-current]'),
  };
}

test('a game against the computer: a hint, pause, step, undo, a restart, taking over, and the end', async ({ app }) => {
  test.setTimeout(180_000);
  const { page } = app;
  const battle = battleOn(page);
  const { prompt, act, game } = battle;
  const { button, choice, reasons, phase } = screenOf(page);
  await battle.start({ ...SMALL, 'Pink is played by': 'Computer: tactical' }, 'Quick game');
  await page.getByRole('tab', { name: 'Log' }).click();

  await battle.endPhase();
  await expect(phase).toHaveText('Movement');
  await page.keyboard.press('h');
  await expect(button('Do it')).toBeEnabled(LONG);
  await expect(page.getByRole('region', { name: 'Hint' })).toContainText(/(moves|Advances|stays).*: /);
  await act(() => page.keyboard.press('y'));
  await expect(page.getByRole('region', { name: 'Hint' })).toBeHidden();
  expect(battle.board().units.filter(({ status }) => status.movement !== 'undecided')).toHaveLength(1);

  while (game().turn === 1) {
    await expect(prompt).toContainText('Blue:', LONG);
    await battle.endPhase();
  }
  await button('Pause').click();
  await expect(prompt).toContainText('Paused');
  // Whatever it had begun is finished, and then nothing more happens.
  await page.waitForTimeout(1500);
  const done = await reasons.count();
  await button('Step: let it do one thing').click();
  await expect(reasons).toHaveCount(done + 1, LONG);
  await page.waitForTimeout(1000);
  await expect(reasons).toHaveCount(done + 1);

  await act(() => page.keyboard.press('Control+z'));
  expect(game().turn).toBe(1);
  await expect(prompt).toContainText('Blue:');
  await page.keyboard.press('Control+y');
  await expect(reasons).toHaveCount(done + 1);
  const said = await reasons.last().innerText();

  await app.killAndRestart();
  await page.getByRole('tab', { name: 'Log' }).click();
  await expect(reasons.last()).toHaveText(said);
  await button('Skip to my next decision').click();
  await expect(prompt).toContainText('Blue:', LONG);

  await button('Who plays').click();
  await expect(choice('Pink is played by')).toHaveValue('tactical');
  await choice('Blue is played by').selectOption('Computer: greedy');
  await page.keyboard.press('Escape');
  await button('Pause').click();
  await button('Take over').click();
  const handOver = page.getByRole('list', { name: 'Log' }).getByText('A person takes over');
  const [taken] = /Blue|Pink/.exec(await handOver.innerText());

  await button('Who plays').click();
  await page.getByRole('radio', { name: 'Instant' }).click();
  await choice(`${taken} is played by`).selectOption('Computer: greedy');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('region', { name: 'Result' })).toBeVisible(LONG);
  await page.getByRole('region', { name: 'Result' }).getByRole('button', { name: 'Review' }).click();
  await expect(page.getByRole('heading', { name: /^Review of/ })).toBeVisible();
  await expect(page.getByLabel('Timeline', { exact: true })).toBeVisible();
});

test('the computer declares its formations last, and deploys in turn', async ({ app: { page } }) => {
  const battle = battleOn(page);
  const { button, reasons } = screenOf(page);
  await battle.start({ ...SMALL, 'Blue is played by': 'Computer: greedy' }, 'Start');
  await expect(page.getByRole('region', { name: 'Pink formations' })).toBeVisible();
  expect(battle.game().hasDeclared).toEqual([false, false]);
  await button('Declare').click();
  await expect(battle.prompt).toContainText('Pink: Click', LONG);
  await page.keyboard.press('Enter');
  await page.getByRole('tab', { name: 'Log' }).click();
  await expect(reasons.first()).toHaveClass(/side-0/, LONG);
});

test('when its worker fails, the computer makes a safe move and the log says so', async ({ app: { page } }) => {
  await page.addInitScript(() => {
    Worker.prototype.postMessage = function () {
      setTimeout(() => this.dispatchEvent(new ErrorEvent('error', { message: 'Out of memory' })));
    };
  });
  await page.reload();
  await battleOn(page).start({ ...SMALL, 'Blue is played by': 'Computer: tactical' }, 'Quick game');
  await page.getByRole('tab', { name: 'Log' }).click();
  await expect(screenOf(page).reasons.last()).toHaveText(
    'The computer failed, so it makes a safe move (Out of memory)',
  );
  await expect(page.getByRole('region', { name: 'Prompt' })).toContainText('Pink:', LONG);
});

test('the matchup lab charts a short run, refuses too long a one, and can be cancelled', async ({ app: { page } }) => {
  const { button, choice } = screenOf(page);
  const games = page.getByRole('textbox', { name: 'Games', exact: true });
  await page.getByRole('link', { name: 'Lab', exact: true }).click();
  await choice('Blue army').selectOption({ label: SMALL['Blue army'] });
  await choice('Pink army').selectOption({ label: SMALL['Pink army'] });
  await choice('Played by').selectOption('Greedy');
  await games.fill('2');
  await button('Run').click();
  await expect(page.getByLabel('Progress')).toHaveText('Played 2 of 2 games', LONG);
  await expect(page.getByText('measures the computer’s play, not a person’s')).toBeVisible();
  await expect(page.getByRole('listitem', { name: 'Ember Vanguard' })).toHaveAttribute(
    'title',
    /\d of 2; 95% interval/,
  );
  await expect(page.getByRole('row', { name: /Ember Lancers/ })).toContainText(/\d\.\d\d×/);

  await games.fill('2001');
  await expect(page.getByRole('alert')).toContainText('2000');
  await expect(button('Run')).toBeDisabled();
  await games.fill('2000');
  await button('Run').click();
  await expect.poll(() => page.workers().length).toBeGreaterThan(0);
  await button('Cancel').click();
  await expect(page.getByLabel('Progress')).toContainText('Cancelled after');
  await expect.poll(() => page.workers().length).toBe(0);
});
