import { test as base, expect, type BrowserContext, type Page } from '@playwright/test';
import { startServing, type Served } from '../support/cli';
import { OUTSIDE_REQUEST } from '../support/network-watch.js';
import { makeTempFolder, removeFolder } from '../support/temp-folder';

export interface App {
  page: Page;
  dataFolder: string;
  /** The current address, token included. */
  url(): string;
  /** Ends the backend with SIGKILL, and leaves the page as it is. */
  kill(): Promise<void>;
  /** Starts the backend again on the same port and data, and leaves the page as it is. */
  restart(): Promise<void>;
  /** Both of those, and then opens the new address. */
  killAndRestart(): Promise<void>;
}

/** Collects what must never happen in a page: an uncaught error, a logged error, or a request to anywhere else. */
export function watchForFaults(context: BrowserContext, ownAddress: string): string[] {
  const faults: string[] = [];
  const ownOrigin = new URL(ownAddress).origin;
  context.on('weberror', (error) => faults.push(`Uncaught: ${error.error().stack}`));
  context.on('console', (message) => {
    // The browser itself logs each call to a backend that a test has killed.
    const isLostBackend = message.location().url.startsWith(`${ownOrigin}/api/`);
    if (message.type() === 'error' && !isLostBackend)
      faults.push(`Logged: ${message.text()} ${message.location().url}`);
  });
  context.on('request', (request) => {
    const { origin, protocol } = new URL(request.url());
    if (origin !== ownOrigin && protocol !== 'data:') faults.push(`Outside request: ${request.url()}`);
  });
  const watchSockets = (page: Page) => page.on('websocket', (socket) => faults.push(`Socket: ${socket.url()}`));
  context.on('page', watchSockets).pages().forEach(watchSockets);
  return faults;
}

/** Starts the backend with its way out of this computer barred, and adds each attempt to `attempts`. */
function serveOffline(dataFolder: string, attempts: string[], port = 0): Promise<Served> {
  const nodeArgs = ['--import', new URL('../support/offline.js', import.meta.url).href];
  const onStderr = (line: string) => void (line.includes(OUTSIDE_REQUEST) && attempts.push(line));
  return startServing(dataFolder, { port, nodeArgs, onStderr });
}

async function runApp(page: Page, runTest: (app: App) => Promise<void>): Promise<void> {
  const dataFolder = makeTempFolder();
  const outsideRequests: string[] = [];
  let served: Served = await serveOffline(dataFolder, outsideRequests);
  const port = Number(new URL(served.url).port);
  const faults = watchForFaults(page.context(), served.url);
  const app: App = {
    page,
    dataFolder,
    url: () => served.url,
    async kill() {
      await served.stop('SIGKILL');
    },
    async restart() {
      served = await serveOffline(dataFolder, outsideRequests, port);
    },
    async killAndRestart() {
      await app.kill();
      await app.restart();
      await page.goto(served.url);
    },
  };
  try {
    await page.goto(served.url);
    await runTest(app);
    expect(faults, 'faults in the page').toEqual([]);
    expect(outsideRequests, 'outside requests by the backend').toEqual([]);
  } finally {
    await app.kill();
    removeFolder(dataFolder);
  }
}

/** `app` is the built product on an empty data folder, open in `page`. `otherApp` is another player's. */
export const test = base.extend<{ app: App; otherApp: App }>({
  app: ({ page }, runTest) => runApp(page, runTest),
  otherApp: async ({ browser, viewport }, runTest) => {
    const context = await browser.newContext({ viewport });
    await runApp(await context.newPage(), runTest).finally(() => context.close());
  },
});

export { expect };
