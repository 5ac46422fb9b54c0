import { chromium, type Page } from '@playwright/test';
import { BROWSER_FLAGS, findBrowser } from '../../build/browser.js';
import { startServing } from '../support/cli';
import { makeTempFolder, removeFolder } from '../support/temp-folder';
import { buildProduct } from './measure';

/** Opens the built product at 1280×720, on a data folder that `fill` has prepared. */
export async function inPage<T>(fill: (dataFolder: string) => void, measure: (page: Page) => Promise<T>): Promise<T> {
  buildProduct();
  const folder = makeTempFolder();
  fill(folder);
  const served = await startServing(folder);
  try {
    const browser = await chromium.launch({ executablePath: findBrowser(), args: BROWSER_FLAGS });
    try {
      const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
      await page.goto(served.url);
      return await measure(page);
    } finally {
      await browser.close();
    }
  } finally {
    await served.stop();
    removeFolder(folder);
  }
}
