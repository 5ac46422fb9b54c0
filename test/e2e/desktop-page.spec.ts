// The real page, joined to the real shell and backend. Only Electron is a fake.
import type { Page } from '@playwright/test';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { FakeElectron } from '../main/electron/fake-electron';
import { bridgeTo, clickMenu, menuItems, startFake } from '../main/electron/start';
import { asXml, saltPatrol } from '../support/roster-files';
import { expect, test as base } from './app';

const test = base.extend<{ launch: (...files: string[]) => Promise<FakeElectron> }>({
  launch: async ({ app: { page, dataFolder } }, runTest) => {
    const electron = new FakeElectron();
    await runTest(async (...files) => {
      const bridge = bridgeTo(electron, await startFake(electron, dataFolder, { argv: ['halfrange', ...files] }));
      await page.exposeFunction('askShell', bridge.request);
      bridge.onPush((detail) => {
        page.evaluate((detail) => dispatchEvent(new CustomEvent('shell', { detail })), detail).catch(() => {});
      });
      await page.addInitScript(() => {
        window.halfrange = {
          request: (message) => window.askShell(message),
          onPush(listener) {
            const listening = new AbortController();
            addEventListener('shell', ({ detail }) => listener(detail), listening);
            return () => listening.abort();
          },
        };
      });
      await page.reload();
      await expect.poll(() => menuItems(electron.menu).map(({ label }) => label)).toContain('Weapons');
      return electron;
    });
    electron.app.quit();
  },
});

async function dismiss(page: Page) {
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
}

test('a roster that is double-clicked is reviewed, and a missing one is named', async ({ app, launch }) => {
  writeFileSync(join(app.dataFolder, 'armée.ros'), asXml(saltPatrol));
  await launch('gone.rosz', 'armée.ros');
  await app.page
    .getByRole('dialog', { name: 'Review import' })
    .getByRole('button', { name: 'Import', exact: true })
    .click();
  await expect(app.page.getByText(/^Imported “Salt/)).toBeVisible();
  await expect(app.page.getByText('gone.rosz cannot be opened: there is no such file.')).toBeVisible();
});

test('each item of the desktop menu does its job in the page', async ({ app: { page }, launch }) => {
  const electron = await launch();
  const click = (label: string) => clickMenu(electron, label);
  for (const label of ['Paste an Army List…', 'Your Data and Backups…', 'All Commands…']) {
    click(label);
    await dismiss(page);
  }
  for (const label of ['Open or Import…', 'Import a Folder…']) {
    await Promise.all([page.waitForEvent('filechooser'), page.title().then(() => click(label))]);
  }
  await Promise.all([page.waitForEvent('download'), click('Export the Library…')]);
  click('Switch the Theme');
  await expect(page.getByRole('button', { name: 'Use the dark theme' })).toBeVisible();

  click('Units');
  const sheet = page.getByRole('option', { name: 'New datasheet' });
  await page.getByRole('button', { name: 'New datasheet' }).click();
  await expect(sheet).toBeVisible();
  click('Undo');
  await expect(sheet).toBeHidden();
  click('Redo');
  await expect(sheet).toBeVisible();

  // In a dialog, Undo belongs to the typing and leaves the library alone.
  click('All Commands…');
  const search = page.getByRole('dialog').getByRole('combobox');
  await search.pressSequentially('x');
  click('Undo');
  await expect(search).toHaveValue('');
  await dismiss(page);
  await expect(sheet).toBeVisible();

  const [latest] = menuItems(electron.menu).find(({ label }) => label === '&Recent Games').submenu;
  latest.click();
  await expect(page.getByRole('button', { name: 'Saved games' })).toHaveText(latest.label);
});
