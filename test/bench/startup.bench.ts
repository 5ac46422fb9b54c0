import { chromium, type Browser, type Page } from '@playwright/test';
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { sum } from '#shared/lists';
import { BROWSER_FLAGS, findBrowser } from '../../build/browser.js';
import { dist, root } from '../../build/paths.js';
import { tableOn } from '../e2e/table';
import { startServing } from '../support/cli';
import { makeTempFolder, removeFolder } from '../support/temp-folder';
import { buildProduct, median, report } from './measure';

const LAUNCHES = 5;
const SETTLE_MS = 15_000;
const IDLE_MS = 10_000;

interface Launch {
  browser: Browser;
  page: Page;
  /** From starting the backend and the browser together, until the units are drawn. */
  ms: number;
  backendCpuMs(): Promise<number>;
}

/** A first run, which also creates the database and its starter library. */
async function launched<T>(use: (launch: Launch) => Promise<T>): Promise<T> {
  const folder = makeTempFolder();
  const bell = join(folder, 'bell');
  writeFileSync(bell, '');
  const probe = `${pathToFileURL(join(root, 'test', 'bench', 'cpu-probe.js'))}?${new URLSearchParams({ watch: bell })}`;
  let onCpu = (_ms: number) => {};
  const backendCpuMs = () =>
    new Promise<number>((resolve) => {
      onCpu = resolve;
      appendFileSync(bell, '.');
    });
  const onStderr = (line: string) => line.startsWith('cpu ') && onCpu(Number(line.slice(4)));

  const start = performance.now();
  const serving = startServing(join(folder, 'data'), { nodeArgs: ['--import', probe], onStderr });
  const opening = chromium.launch({ executablePath: findBrowser(), args: BROWSER_FLAGS });
  try {
    const [served, [browser, page]] = await Promise.all([
      serving,
      opening.then(async (browser) => [browser, await browser.newPage({ viewport: { width: 1280, height: 720 } })]),
    ]);
    await page.goto(served.url, { waitUntil: 'commit' });
    await page.waitForFunction(() => document.querySelector('.viewport canvas') && document.querySelector('.label'));
    return await use({ browser, page, ms: performance.now() - start, backendCpuMs });
  } finally {
    await Promise.allSettled([opening.then((browser) => browser.close()), serving.then((served) => served.stop())]);
    removeFolder(folder);
  }
}

/** The entry script and all that must be read before it runs. */
function firstScriptKb(): number {
  const html = readFileSync(join(dist, 'page', 'index.html'), 'utf8');
  const paths = html.match(/assets\/[^"]+\.js/g);
  return sum(paths, (path) => gzipSync(readFileSync(join(dist, 'page', path))).length) / 1000;
}

async function reportIdle({ browser, page, backendCpuMs }: Launch): Promise<void> {
  const table = tableOn(page);
  await table.click([28, 27.38]);
  await table.panel.waitFor();
  const [whole, own] = [await browser.newBrowserCDPSession(), await page.context().newCDPSession(page)];
  await own.send('Performance.enable');
  async function used() {
    const { processInfo } = await whole.send('SystemInfo.getProcessInfo');
    const { metrics } = await own.send('Performance.getMetrics');
    const drawing = metrics.filter(({ name }) => /^(Script|Layout|RecalcStyle)Duration$/.test(name));
    return {
      all: 1000 * sum(processInfo, ({ cpuTime }) => cpuTime) + (await backendCpuMs()),
      page: 1000 * sum(drawing, ({ value }) => value),
    };
  }
  await sleep(SETTLE_MS);
  const before = await used();
  await sleep(IDLE_MS);
  const after = await used();
  report({ name: 'Idle for 10 s: scripts, style and layout', value: after.page - before.page, unit: 'ms', target: 0 });
  // A browser's own housekeeping never quite stops.
  const share = (100 * (after.all - before.all)) / IDLE_MS;
  report({ name: 'Idle for 10 s: the backend and all of the browser', value: share, unit: '% core', target: 1 });
}

export default async function (): Promise<void> {
  buildProduct();
  const times = [];
  for (let run = 0; run < LAUNCHES; run++) times.push(await launched(async ({ ms }) => ms));
  report({
    name: 'First usable table, from launching backend and browser',
    value: median(times),
    unit: 'ms',
    target: 1500,
  });
  report({ name: 'The page’s first script, gzipped', value: firstScriptKb(), unit: 'kB', target: 400 });
  await launched(reportIdle);
}
