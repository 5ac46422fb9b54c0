// The page's transport and the host together in a real browser, with a small page and backend of their own.
import { expect, test } from '@playwright/test';
import { realpathSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { pageConfig } from '../../build/bundles.js';
import { root } from '../../build/paths.js';
import { startBrowserHost } from '../../src-main/browser-host/host';
import { MAX_REQUEST_BYTES } from '../../src-shared/api/transport';
import { echoEndpoint } from '../support/echo-endpoint';
import { makeTempFolder, removeFolder } from '../support/temp-folder';
import { watchForFaults } from './app';

const PAGE_SCRIPT = `
  import { connect } from 'transport';
  import { z } from 'zod';
  z.object({}).parse({});
  window.transport = connect();
  window.pushes = [];
  transport.onPush((push) => pushes.push(push));
  window.startWorker = () => new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
`;

let folder, endpoint, host;
const startHost = async (port) => (await startBrowserHost({ endpoint, pageFolder: join(folder, 'page'), port })).value;
const request = (page, message) => page.evaluate((sent) => transport.request(sent), message);
const lastPush = (page) => expect.poll(() => page.evaluate(() => pushes.at(-1)));

test.describe.configure({ mode: 'default' });

test.beforeAll(async () => {
  folder = realpathSync.native(makeTempFolder());
  writeFileSync(
    join(folder, 'index.html'),
    '<html><head><script type="module" src="./main.js"></script></head></html>',
  );
  writeFileSync(join(folder, 'main.js'), PAGE_SCRIPT);
  writeFileSync(join(folder, 'worker.js'), "import('./late.js').then(({ word }) => postMessage(word));");
  writeFileSync(join(folder, 'late.js'), "export const word = 'ready';");
  await build({
    ...pageConfig,
    root: folder,
    resolve: { alias: { transport: join(root, 'src-renderer/app/transport.ts'), zod: join(root, 'node_modules/zod') } },
    build: { ...pageConfig.build, outDir: join(folder, 'page') },
  });
});
test.afterAll(() => removeFolder(folder));

test.beforeEach(async ({ page }) => {
  endpoint = echoEndpoint();
  host = await startHost(0);
  await page.goto(host.url);
  await expect.poll(() => endpoint.listeners.size).toBe(1);
});
test.afterEach(() => host.close());

test('requests arrive in the order they were made, and pushes come back', async ({ page }) => {
  await page.evaluate(() => Promise.all(['x'.repeat(2e6), 'yy', 'z'].map((text) => transport.request(text))));
  expect(endpoint.received.map((text) => text.length)).toEqual([2e6, 2, 1]);
  endpoint.push({ revision: 4 });
  await lastPush(page).toEqual({ revision: 4 });
});

test('a request past the limit is refused as too large, and the next one works', async ({ page }) => {
  const answer = await page.evaluate((size) => transport.request('x'.repeat(size)), MAX_REQUEST_BYTES + 8e6);
  expect(answer.refusal.code).toBe('too-large');
  expect(await request(page, 1)).toEqual({ ok: true, value: 1 });
});

test('a page left open says that Halfrange stopped, and then that it restarted', async ({ page }) => {
  await host.close();
  await lastPush(page).toEqual({ type: 'connection', problem: expect.stringContaining('has stopped') });
  expect((await request(page, 1)).refusal).toMatchObject({
    code: 'unreachable',
    message: expect.stringContaining('Start it again'),
  });

  host = await startHost(Number(new URL(host.url).port));
  await lastPush(page).toEqual({ type: 'connection', problem: expect.stringContaining('Open the new address') });
  expect((await request(page, 1)).refusal.message).toContain('Open the new address');
});

test('zod and a module worker run under the content policy', async ({ page, context }) => {
  const faults = watchForFaults(context, host.url);
  await page.reload();
  const word = page.evaluate(() => new Promise((resolve) => (startWorker().onmessage = ({ data }) => resolve(data))));
  expect(await word).toBe('ready');
  expect(faults).toEqual([]);
});

test('inline script is blocked, and the watch for faults sees that and uncaught errors', async ({ page, context }) => {
  const faults = watchForFaults(context, host.url);
  await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' }));
    void Promise.reject(new Error('lost dice'));
  });
  await expect.poll(() => faults.join()).toMatch(/Content Security Policy[^]*lost dice/);
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
});

test('the watch for faults sees a request to another address', async ({ page, context }) => {
  const other = await startHost(0);
  const faults = watchForFaults(context, host.url);
  await page.goto(other.url);
  await other.close();
  expect(faults).toContain(`Outside request: ${other.url}`);
});
