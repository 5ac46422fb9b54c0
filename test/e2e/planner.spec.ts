import { openBackend } from '#main/backend/backend';
import { unwrap } from '#shared/result';
import { row } from '../support/battle';
import { aTable, gun, squad } from '../support/table';
import { expect, test, type App } from './app';
import { tableOn } from './table';

async function openSandbox(app: App, armies): Promise<void> {
  const { game, catalogue } = aTable(armies).board();
  await app.page.goto('about:blank');
  await app.kill();
  const backend = unwrap(openBackend(app.dataFolder));
  unwrap(backend.handle({ name: 'library.change', params: { put: catalogue } }));
  const { mode, tableId, rosterIds, cover, poses } = game;
  const setup = { mode, tableId, rosterIds, cover, poses, firstSide: 0 };
  unwrap(backend.handle({ name: 'game.create', params: { kind: 'tabletop', name: 'Range', seed: 'plan', setup } }));
  backend.close();
  await app.killAndRestart();
}

test('a fire plan is picked, suggested and fired, and a dead target frees its shooters', async ({ app }) => {
  const { page } = app;
  const hose = (attacks: string) =>
    gun(`Hose ${attacks}`, { attacks, skill: 'N/A', strength: '8', ap: '-5', abilities: 'Torrent' });
  await openSandbox(app, {
    blue: Object.entries({ Flood: '12', Drip: '1', Spray: '1' }).map(([name, attacks], place) =>
      squad(name, [[24 + 4 * place, 28]], { weapons: [hose(attacks)] }),
    ),
    pink: [squad('Scout', [[24, 16]], { points: 100 }), squad('Mob', row(28, 16, 10), { points: 50 })],
  });
  const table = tableOn(page);
  const planner = page.getByRole('region', { name: 'Fire planner' });
  const cell = (name: string) => planner.getByRole('button', { name });
  const volleys = planner.getByRole('list', { name: 'Plan' }).getByRole('listitem');
  await table.board.waitFor();
  await page.keyboard.press('p');
  await expect(cell('Drip at Scout')).toHaveText('0.8');

  // Each attack lands 5 times in 6, so two of them fail 1 time in 36.
  await cell('Drip at Scout').click();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(volleys).toHaveText([/Scout97% to destroy.*overkill 0\.0 · frees 0\.8 units.*Drip 83% then Spray 97%/]);
  await cell('Suggest').click();
  await expect(cell('Flood at Mob')).toHaveAttribute('aria-pressed', 'true');

  await cell('Clear plan').click();
  for (const priority of ['normal', 'high', 'top']) await cell(`Priority of Scout: ${priority}`).click();
  await cell('Suggest').click();
  await expect(volleys).toHaveText([/^Mob/]);

  await cell('Clear plan').click();
  await cell('Priority of Scout: ignore').click();
  await cell('Drip at Scout').click();
  await cell('Flood at Scout').click();
  await expect(volleys).toHaveText([/^Scout.*Flood >99\.9% then Drip/]);
  await cell('Fire next').click();
  await expect(volleys).toHaveText([/^Mob.*Drip\s*$/]);

  await page.keyboard.press('Control+z');
  await expect(volleys).toHaveText([/^Scout/]);
  await cell('Suggest').click();
  await expect(volleys).toHaveCount(2);
  await cell('Close the planner').click();
  await table.show('Armies');
  await page.getByLabel('Pink picks who takes each wound').click();
  await page.keyboard.press('p');
  await cell('Fire all').click();

  // The plan waits for as long as the defender chooses.
  await expect(planner.locator('footer .warn')).toBeVisible({ timeout: 15_000 });
  await expect(cell('Stop firing')).toBeVisible();
  await table.board.focus();
  await expect(async () => {
    await page.keyboard.press('Enter');
    await expect(cell('Fire all')).toBeVisible({ timeout: 300 });
  }).toPass();
  await expect(planner.getByRole('status')).toContainText('No unit that has yet to fire');
  await expect(cell('Fire all')).toBeDisabled();
  await cell('Close the planner').click();
  await table.show('Log');
  for (const shot of [/Flood.*Scout/, /Drip.*Mob/, /Spray.*Mob/])
    await expect(table.log.getByRole('listitem').filter({ hasText: shot }).first()).toBeVisible();
});
