import type { Page } from '@playwright/test';
import { openBackend } from '#main/backend/backend';
import { unwrap } from '#shared/result';
import { ask } from '#test/support/backend';
import { bulkLibrary } from '#test/support/bulk-library';
import { inPage } from './in-page';
import { percentile, report } from './measure';

const FRAMES = 120;
const LISTS = [
  { screen: 'weapons', size: '20,000 weapons', word: 'gun', scroller: '.weapon-rows' },
  { screen: 'units', size: '3,000 datasheets', word: 'squad', scroller: '.item-list' },
  { screen: 'rosters', size: '500 rosters', word: 'army', scroller: '.item-list' },
];

/** The milliseconds from a key in a field until the page is laid out again. */
function typeInto(page: Page, selector: string, text: string): Promise<number> {
  return page.evaluate(`(async () => {
    const input = document.querySelector(${JSON.stringify(selector)});
    Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value').set.call(input, ${JSON.stringify(text)});
    const began = performance.now();
    input.dispatchEvent(new Event('input', { bubbles: true }));
    await null;
    document.body.offsetHeight;
    const took = performance.now() - began;
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    return took;
  })()`);
}

async function timeSearch(page: Page, name: string, selector: string, word: string): Promise<void> {
  const times = [];
  for (const query of ['123', '245', '367', '489'].map((number) => `${word} ${number}`)) {
    for (let length = 1; length <= query.length; length++)
      times.push(await typeInto(page, selector, query.slice(0, length)));
    times.push(await typeInto(page, selector, ''));
  }
  report({ name: `${name} (p95)`, value: percentile(times, 95), unit: 'ms', target: 30 });
}

/** At 3,600 pixels a second, which is a fast turn of the wheel. */
function scroll(page: Page, selector: string): Promise<number> {
  return page.evaluate(`(async () => {
    const list = document.querySelector('${selector}');
    const began = await new Promise(requestAnimationFrame);
    let now = began;
    for (let frame = 1; frame <= ${FRAMES}; frame++) {
      list.scrollTop = frame * 60;
      now = await new Promise(requestAnimationFrame);
    }
    return ${FRAMES} * 1000 / (now - began);
  })()`);
}

async function measure(page: Page): Promise<void> {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const worked = async () =>
    1000 * (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value;
  for (const { screen, size, word, scroller } of LISTS) {
    await page.evaluate((id) => (location.hash = id), screen);
    await page.getByRole('heading', { level: 1, name: screen }).waitFor();
    await timeSearch(page, `search among ${size}`, '.search-box input', word);
    const before = await worked();
    const rate = await scroll(page, scroller);
    report({ name: `scrolling ${size}`, value: rate, unit: 'fps', target: 57, higherIsBetter: true });
    report({
      name: `scrolling ${size}, processor time a frame`,
      value: ((await worked()) - before) / FRAMES,
      unit: 'ms',
      target: 16,
    });
    if (screen === 'units')
      await timeSearch(page, 'completing a weapon on a datasheet', '[placeholder^="Add a weapon"]', 'gun');
  }
  await timeSearch(page, 'completing a unit on a roster', '[placeholder^="Add a unit"]', 'squad');
}

function storeLargeLibrary(folder: string): void {
  const backend = unwrap(openBackend(folder));
  ask(backend, 'library.change', { put: bulkLibrary(20_000, 3000, 500) });
  backend.close();
}

export default function editors(): Promise<void> {
  return inPage(storeLargeLibrary, measure);
}
