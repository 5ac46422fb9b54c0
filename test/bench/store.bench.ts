import { chromium, type Browser } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { openBackend } from '#main/backend/backend';
import { planImport } from '#shared/api/exchange';
import { changed, inverseOf, type Library } from '#shared/api/library';
import { usersOf } from '#shared/api/library-needs';
import { unwrap } from '#shared/result';
import { ask, askServed, FIRST_SHOT, openLatest } from '#test/support/backend';
import { bulkLibrary } from '#test/support/bulk-library';
import { startServing, type Served } from '#test/support/cli';
import { makeTempFolder, removeFolder } from '#test/support/temp-folder';
import { BROWSER_FLAGS, findBrowser } from '../../build/browser.js';
import { buildProduct, median, percentile, report, timeOnce, timeRuns } from './measure';

const STARTS = 3;

/** The most memory that the process has ever held. Only Linux keeps that figure. */
function reportPeak(name: string, servers: number[]): void {
  if (process.platform === 'linux') report({ name, value: Math.max(...servers), unit: 'MB', target: 200 });
}

function peakOf({ pid }: Served): number {
  if (process.platform !== 'linux') return NaN;
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024;
}

/** From starting the backend's process until the table is drawn, and on until an editor has its library. */
async function start(browser: Browser, folder: string) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  const began = performance.now();
  const served = await startServing(folder);
  try {
    await page.goto(served.url, { waitUntil: 'commit' });
    await page.waitForFunction(() => document.querySelector('[data-camera] canvas'));
    const table = performance.now() - began;
    await page.evaluate(() => (location.hash = 'weapons'));
    await page.waitForFunction(() => document.querySelector('main input') && !document.querySelector('[data-camera]'));
    return { table, editor: performance.now() - began, peak: peakOf(served) };
  } finally {
    await page.close();
    await served.stop('SIGKILL');
  }
}

async function fill(folder: string, library: Library, what: string): Promise<void> {
  const served = await startServing(folder);
  try {
    const value = await timeOnce(async () => unwrap(await askServed(served.url, 'library.change', { put: library })));
    const size = `${Math.round(JSON.stringify(library).length / 1024 ** 2)} MB`;
    report({ name: `${what} (${size}) stored as one change`, value, unit: 'ms', target: 5000 });
    reportPeak('backend memory at its peak, storing that', [peakOf(served)]);
  } finally {
    await served.stop('SIGKILL');
  }
}

async function timeEdits(folder: string): Promise<void> {
  const backend = unwrap(openBackend(folder));
  let { library, revision } = ask(backend, 'library.load');
  const p95 = (name: string, target: number, work: (run: number) => unknown): void =>
    report({ name: `${name} (p95)`, value: percentile(timeRuns(work, { runs: 60 }), 95), unit: 'ms', target });
  for (const kind of ['weapons', 'datasheets', 'rosters'] as const) {
    p95(`a keystroke in one of the ${kind}, stored and applied`, 30, (run) => {
      const item = { ...library[kind].at(-1), name: `Typed ${run}` };
      const change = { put: { [kind]: [item] } };
      revision = ask(backend, 'library.change', { ...change, base: revision }).revision;
      inverseOf(library, change);
      library = changed(library, change);
      usersOf(library, kind, item.id);
    });
  }
  p95('the check on window focus, with nothing new', 2, () =>
    ask(backend, 'library.read', { since: revision, after: 0 }),
  );
  const { id } = openLatest(backend);
  p95('a shot in a sandbox, and its undo', 50, (run) => {
    ask(backend, 'game.play', { id, revision: 2 * run, command: FIRST_SHOT });
    ask(backend, 'game.step', { id, revision: 2 * run + 1, step: 'undo' });
  });
  report({ name: 'a backup', value: await timeOnce(() => ask(backend, 'data.back-up')), unit: 'ms', target: 1000 });
  const again = await timeOnce(() => planImport(library, structuredClone(library), () => 'unused'));
  report({ name: 'finding that an import of all of it holds nothing new', value: again, unit: 'ms', target: 5000 });
  backend.close();
}

export default async function store(): Promise<void> {
  buildProduct();
  const [empty, community, large] = [makeTempFolder(), makeTempFolder(), makeTempFolder()];
  const browser = await chromium.launch({ executablePath: findBrowser(), args: BROWSER_FLAGS });
  try {
    await fill(community, bulkLibrary(6000, 1500, 0), '6,000 weapons, 1,500 datasheets');
    await fill(large, bulkLibrary(20_000, 3000, 500), '20,000, 3,000 and 500 rosters');
    // A backend that is closed folds its log into the file, as after any day's use.
    for (const folder of [empty, large]) unwrap(openBackend(folder)).close();
    await start(browser, empty);
    const [few, many] = [[], []];
    for (let run = 0; run < STARTS; run++) {
      few.push(await start(browser, empty));
      many.push(await start(browser, large));
    }
    const baseline = median(few.map(({ table }) => table));
    const value = median(many.map(({ table }) => table));
    report({
      name: 'start to the table, large library',
      value,
      unit: 'ms',
      target: Math.round(1.5 * baseline),
      baseline,
    });
    const editor = median(many.map((run) => run.editor));
    report({ name: 'start to the weapons editor, large library', value: editor, unit: 'ms', target: 5000 });
    reportPeak(
      'backend memory at its peak, starting and sending it all',
      many.map(({ peak }) => peak),
    );
    await timeEdits(large);
  } finally {
    await browser.close();
    [empty, community, large].forEach(removeFolder);
  }
}
