import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { expect, test } from './app';
import { runCommand } from './palette';
import { tourScreens, tourTable, type Look } from './tour';

const LIST = 'Ember Lancers (130 points)\n• 1x Heavy Lancer\n\nUnheard-of Guard (90 points)';

const DIALOGS = [
  'Keyboard shortcuts',
  'Your data and backups',
  'Network play',
  'New game or sandbox',
  'Paste an army list',
];

/** Every rule in the dark theme, and in the light one the only rule that a theme can change. */
function auditOf(page: Page): Look {
  const inTheme = async (theme: string, builder: AxeBuilder) => {
    await page.evaluate((name) => (document.documentElement.dataset.theme = name), theme);
    // The page has no frames, so axe needs no second page to gather results in.
    const { violations } = await builder.setLegacyMode().analyze();
    return violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${theme} ${id}: ${html} ${failureSummary}`));
  };
  const axe = (options = {}) => new AxeBuilder({ page }).options({ resultTypes: ['violations'], ...options });
  return async (place) => {
    const findings = [
      ...(await inTheme('light', axe({ runOnly: ['color-contrast'] }))),
      ...(await inTheme('dark', axe())),
    ];
    expect.soft(findings, place).toEqual([]);
  };
}

test.describe.configure({ timeout: 180_000 });

test('axe finds nothing serious at the table', ({ app: { page } }) => tourTable(page, auditOf(page)));

test('axe finds nothing serious on the other screens', ({ app: { page } }) => tourScreens(page, auditOf(page)));

test('axe finds nothing serious in the dialogs or the guide', async ({ app: { page } }) => {
  const audit = auditOf(page);
  const dialog = page.getByRole('dialog');
  async function auditAndClose(place: string) {
    await dialog.locator('input, textarea, li, button').first().waitFor();
    await audit(place);
    await page.keyboard.press('Escape');
    await expect(dialog).toBeHidden();
  }
  await page.getByRole('application', { name: 'Table' }).waitFor();
  await page.keyboard.press('Control+k');
  await auditAndClose('palette');
  for (const name of DIALOGS) {
    await runCommand(page, name);
    await auditAndClose(name);
  }
  await runCommand(page, 'Paste an army list');
  await dialog.getByRole('textbox').fill(LIST);
  await dialog.locator('.primary').click();
  await page.getByRole('dialog', { name: 'Review import' }).waitFor();
  await auditAndClose('Review import');
  await runCommand(page, 'Guided game');
  await page.getByRole('region', { name: 'Guide' }).waitFor();
  await audit('guide');
});
