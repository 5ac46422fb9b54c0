import { writeFileSync } from 'node:fs';
import { writeGameFile } from '#shared/api/game-file';
import { playedGame, smallBoard } from '#test/support/review';
import { expect, test } from './app';

function fileOf({ start, catalogue, events, ends, commands }) {
  const nodes = commands.map((command, place) => ({
    id: place + 1,
    parent: place,
    retry: 0,
    rolled: null,
    command,
    events: events.slice(ends[place], ends[place + 1]),
  }));
  const session = { nodes: [{ snapshot: start }, ...nodes], head: nodes.length, tip: nodes.length };
  return writeGameFile({ kind: 'tabletop', name: 'Saturday', seed: null, content: catalogue, session });
}

test('a finished game is reviewed, scrubbed through, and played on from a turning point', async ({ app: { page } }) => {
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const path = test.info().outputPath('game.halfrange');
  writeFileSync(path, fileOf(playedGame('review', { board: smallBoard() })));
  const choosing = page.waitForEvent('filechooser');
  await button('Saved games').click();
  await button('Import a game').click();
  await (await choosing).setFiles(path);

  const result = page.getByRole('region', { name: 'Result' });
  const score = await result.locator('.final-score').innerText();
  await button('Review').click();
  await expect(page.getByRole('region', { name: 'Verdict' })).toContainText(/\d+(st|nd|rd|th) percentile/);
  const timeline = page.getByRole('slider', { name: 'Timeline' });
  const figures = page.locator('.timeline dd');
  await expect(figures.first()).toHaveText(score);

  await page.keyboard.press('Home');
  await expect(figures).toHaveText(['0 – 0', '400 – 400', 'even']);
  await page.keyboard.press('Shift+ArrowRight');
  await expect(timeline).toHaveAttribute('aria-valuetext', /^Round 1 · \w+ Command/);
  await timeline.click();
  const last = Number(await timeline.getAttribute('aria-valuemax'));
  expect(Math.abs(Number(await timeline.getAttribute('aria-valuenow')) - last / 2)).toBeLessThanOrEqual(1);

  await page.getByRole('tab', { name: 'Luck' }).click();
  await expect(page.getByRole('row', { name: /Wounds dealt/ })).toContainText(/\d+ v \d+/);
  await page.getByRole('tab', { name: 'Units' }).click();
  await expect(page.getByRole('table', { name: 'Pink units' }).getByRole('row')).toHaveCount(3);

  await page.getByRole('tab', { name: 'Summary' }).click();
  const turningPoints = page.getByRole('list', { name: 'Turning points' }).locator('> li');
  await expect(turningPoints).toHaveText([/Luck|Decision/, /Luck|Decision/, /Luck|Decision/]);
  await page.keyboard.press('2');
  const [, round, phase] = (await page.locator('.review-when').innerText()).match(/^(Round \d) · \w+ (\w+)$/);
  await turningPoints.nth(1).getByRole('button', { name: 'Play on from here' }).click();
  await expect(page.locator('header.bar')).toContainText(round);
  await expect(page.locator('.phases [aria-current=step]')).toHaveText(phase);
  await expect(result).toBeHidden();

  await button('Saved games').click();
  await button('Review this game').click();
  await expect(timeline).toHaveAttribute('aria-valuetext', new RegExp(`^${round}`));
  await page.keyboard.press('Escape');
  await expect(page.getByRole('application', { name: 'Table', exact: true })).toBeVisible();

  await page.getByRole('tab', { name: 'Log' }).click();
  const earlierPhase = page.locator('.log-entry.divider').nth(1);
  const title = await earlierPhase.innerText();
  await earlierPhase.getByRole('button', { name: 'Play on from here' }).click();
  await expect(page.locator('.log-entry.divider').first()).toHaveText(title);
});
