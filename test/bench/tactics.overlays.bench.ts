import type { Page } from '@playwright/test';
import { openBackend } from '#main/backend/backend';
import { unwrap } from '#shared/result';
import { tableOn } from '../e2e/table';
import { packedTable } from '../support/packed-table';
import { inPage } from './in-page';
import { median, report } from './measure';

const OVERLAYS = [
  { key: '1', name: 'threat of a move', first: 50, final: 1000 },
  { key: '2', name: 'threat of shooting', first: 50, final: 1000 },
  { key: '3', name: 'threat of a charge', first: 50, final: 1000 },
  { key: '4', name: 'Deep Strike', first: 50, final: 1000 },
  { key: 'v', name: 'sight', first: 50, final: 1000 },
  { key: '5', name: 'exposure', first: 150, final: 1000 },
  { key: '6', name: 'stay or move', first: 150, final: 1000 },
];
/** Each is asked about once, so no answer is remembered. The first only warms the worker up. */
const UNITS = ['0:u0', '0:u1', '0:u2', '0:u3', '0:u5', '0:u6'];

/** In the page: from the next key press until the frames that draw the first picture and the last have been made. */
function watchOverlay() {
  window.overlayTimes = new Promise((resolve) => {
    let start = 0;
    let first: Promise<number> | undefined;
    window.addEventListener('keydown', () => (start = performance.now()), { capture: true, once: true });
    const drawn = () =>
      new Promise<number>((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now() - start))));
    const observer = new MutationObserver(() => {
      const legend = document.querySelector('.overlay-legend[data-drawn=true]');
      if (!legend) return;
      first ??= drawn();
      if (legend.ariaBusy === 'true') return;
      observer.disconnect();
      resolve(Promise.all([first, drawn()]));
    });
    observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ['data-drawn', 'aria-busy'] });
  });
}

async function timesOf(page: Page, { board }, key: string): Promise<number[][]> {
  const times = [];
  for (const unitId of UNITS) {
    const { x, y } = board.units.find(({ id }) => id === unitId).models[0].outline;
    await tableOn(page).click([x, y]);
    await page.mouse.move(0, 0);
    await page.waitForTimeout(100);
    await page.evaluate(watchOverlay);
    await page.keyboard.down(key);
    times.push(await page.evaluate(() => window.overlayTimes));
    await page.keyboard.up(key);
    if (key !== 'v') await page.keyboard.press(key);
    await page.keyboard.press('Escape');
  }
  return times.slice(1);
}

export default async function overlays(): Promise<void> {
  const packed = packedTable();
  const fill = (folder: string) => {
    const backend = unwrap(openBackend(folder));
    const { rosters, tables } = packed.catalogue;
    unwrap(backend.handle({ name: 'library.change', params: { put: { rosters, tables } } }));
    unwrap(backend.handle({ name: 'game.create', params: { kind: 'tabletop', name: 'Packed', setup: packed.setup } }));
    backend.close();
  };
  await inPage(fill, async (page) => {
    for (const { key, name, first, final } of OVERLAYS) {
      const times = await timesOf(page, packed, key);
      const row = (stage: string, place: number, target: number) =>
        report({
          name: `Chromium, 300 models: ${name}, ${stage}`,
          value: median(times.map((each) => each[place])),
          unit: 'ms',
          target,
        });
      row('first drawn', 0, first);
      row('final', 1, final);
    }
  });
}
