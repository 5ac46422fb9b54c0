import { _electron, expect, test as base, type ElectronApplication } from '@playwright/test';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { mainPath } from '../../build/paths.js';
import { findElectron } from '../../src-main/cli/desktop';
import { asXml, saltPatrol } from '../support/roster-files';
import { makeTempFolder, removeFolder } from '../support/temp-folder';

/** A packaged app to test, in place of the checkout's build. */
const packaged = process.env.HALFRANGE_APP;
const executablePath = packaged || findElectron();
const hasDisplay = process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

const test = base.extend<{ folder: string; launch: (...files: string[]) => Promise<ElectronApplication> }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  folder: async ({}, runTest) => {
    const folder = makeTempFolder();
    await runTest(folder);
    removeFolder(folder);
  },
  launch: async ({ folder }, runTest) => {
    const { ELECTRON_RUN_AS_NODE: _, ...env } = process.env;
    const launched: ElectronApplication[] = [];
    await runTest(async (...files) => {
      const args = packaged ? files : [mainPath, ...files];
      launched.push(await _electron.launch({ executablePath, args, env: { ...env, HALFRANGE_DATA: folder } }));
      return launched.at(-1);
    });
    for (const app of launched) await app.close();
  },
});

// A packaged app that cannot be launched is a failure.
test.skip(!executablePath, 'Electron has no binary here. "npm start" fetches it.');
test.skip(!packaged && !hasDisplay, 'There is no display for a window.');

test('the desktop app draws the table, and its page has the bridge and nothing of Node', async ({ launch }) => {
  const app = await launch();
  const page = await app.firstWindow();
  await expect(page.locator('canvas').first()).toBeVisible();
  expect(page.url()).toMatch(/^app:\/\/halfrange\//);
  expect(await page.evaluate(() => [typeof window.require, typeof window.process])).toEqual(['undefined', 'undefined']);
  expect(await page.evaluate(() => window.halfrange.request('not a request'))).toMatchObject({
    ok: false,
    refusal: { code: expect.not.stringMatching(/unreachable|forbidden/) },
  });
  await app.evaluate(({ Menu }) =>
    Menu.getApplicationMenu()
      .items.flatMap(({ submenu }) => submenu?.items ?? [])
      .find(({ label }) => label.includes('All Commands'))
      .click(),
  );
  await expect(page.getByRole('dialog')).toBeVisible();
  expect(await page.pageErrors()).toEqual([]);
});

test('a roster given at launch is read by a worker, and is still there after a restart', async ({ folder, launch }) => {
  const file = join(folder, 'armée.ros');
  writeFileSync(file, asXml(saltPatrol));
  const app = await launch(file);
  const page = await app.firstWindow();
  await page
    .getByRole('dialog', { name: 'Review import' })
    .getByRole('button', { name: 'Import', exact: true })
    .click();
  await expect(page.getByText(/^Imported “Salt/)).toBeVisible();
  await app.close();

  const again = await (await launch()).firstWindow();
  await again.getByRole('link', { name: 'Rosters' }).click();
  await expect(again.getByRole('option', { name: /^Salt/ })).toBeVisible();
});
