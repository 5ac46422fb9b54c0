// Vite serves the page and swaps modules as they change. The backend is rebuilt and restarted behind its proxy.
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { root } from './paths.js';
import { runScript } from './processes.js';
import { startServing } from './served.js';
import { setUp } from './setup.js';

// Half-written code is kept away from the games that a developer plays.
const dataFolder = process.env.HALFRANGE_DATA || join(root, '.dev-data');
// The backend's token changes at each restart, so the page holds this one and the proxy exchanges it.
const pageToken = randomUUID();

/** @type {import('./served.js').Served | undefined} */
let backend;
/** @type {URL} */
let backendUrl;

/** @returns {Promise<void>} */
async function restartBackend() {
  await backend?.stop();
  backend = await startServing(dataFolder, { port: Number(backendUrl?.port ?? 0), onStderr: console.error });
  backendUrl = new URL(backend.url);
}

/** @returns {import('vite').ProxyOptions} */
function backendProxy() {
  return {
    target: backendUrl.origin,
    changeOrigin: true,
    rewrite: (path) => path.replace(pageToken, backendUrl.searchParams.get('token') ?? ''),
    configure(proxy) {
      proxy.on('proxyReq', (forwarded, { headers }) => {
        if (headers.origin === `http://${headers.host}`) forwarded.setHeader('Origin', backendUrl.origin);
      });
    },
  };
}

await runScript(async () => {
  await setUp();
  const { build, createServer } = await import('vite');
  const { buildApp, cliConfig, pageConfig } = await import('./bundles.js');
  await buildApp(['page', 'cli']);
  await restartBackend();
  process.on('exit', () => void backend?.stop());

  const page = await createServer({
    ...pageConfig,
    server: { host: '127.0.0.1', proxy: { '^/api/(request|pushes)\\?': backendProxy() } },
  });
  await page.listen();

  /** @type {import('vite').Plugin} */
  const restartOnBuild = {
    name: 'restart-backend',
    async writeBundle() {
      await restartBackend().catch((error) => console.error(error.message));
      page.ws.send({ type: 'full-reload' });
    },
  };
  await build({ ...cliConfig, plugins: [restartOnBuild], build: { ...cliConfig.build, watch: {} } });
  console.log(`${page.resolvedUrls?.local[0]}?token=${pageToken}`);
});
