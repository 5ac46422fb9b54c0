import { _electron, expect, test } from '@playwright/test';
import { mainPath } from '../../build/paths.js';
import { findElectron } from '../../src-main/cli/desktop';
import { makeTempFolder, removeFolder } from '../support/temp-folder';

const executablePath = findElectron();
const hasDisplay = process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

test('the desktop app draws the table, and its page has the bridge and nothing of Node', async () => {
  test.skip(!executablePath, 'Electron has no binary here. "npm start" fetches it.');
  test.skip(!hasDisplay, 'There is no display for a window.');
  const dataFolder = makeTempFolder();
  const { ELECTRON_RUN_AS_NODE: _, ...env } = process.env;
  const app = await _electron.launch({ executablePath, args: [mainPath], env: { ...env, HALFRANGE_DATA: dataFolder } });
  try {
    const page = await app.firstWindow();
    await expect(page.locator('canvas').first()).toBeVisible();
    expect(page.url()).toMatch(/^app:\/\/halfrange\//);
    expect(await page.evaluate(() => [typeof window.require, typeof window.process])).toEqual([
      'undefined',
      'undefined',
    ]);
    expect(await page.evaluate(() => window.halfrange.request('not a request'))).toMatchObject({
      ok: false,
      refusal: { code: expect.not.stringMatching(/unreachable|forbidden/) },
    });
    expect(await page.pageErrors()).toEqual([]);
  } finally {
    await app.close();
    removeFolder(dataFolder);
  }
});
