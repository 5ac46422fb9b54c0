import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Endpoint, MenuPush } from '#shared/api/transport';
import { refuse, type Result } from '#shared/result';
import { causeOf } from '../system-error';
import { answer } from '../transport/answer';
import { pageFile, reply } from '../transport/page-files';
import { CHANNEL } from './channel';
import type { AppWindow, ElectronApi } from './electron-api';
import { menuTemplate } from './menu';
import { APP_SCHEME, isAppUrl, openWindow } from './window';

export interface ShellOptions {
  platform: NodeJS.Platform;
  dataFolder: string;
  pageFolder: string;
  preloadScript: string;
  openBackend(dataFolder: string): Result<Endpoint & { close(): void }>;
}

/** Runs the desktop app. Whatever Electron needs before `ready` is done before the first `await`. */
export async function startShell(electron: ElectronApi, options: ShellOptions): Promise<void> {
  const { app, dialog } = electron;
  try {
    if (!claimDataFolder(electron, options.dataFolder)) return app.quit();
    electron.protocol.registerSchemesAsPrivileged([
      { scheme: APP_SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true } },
    ]);
    await app.whenReady();
    const backend = options.openBackend(options.dataFolder);
    if (!backend.ok) throw new Error(backend.refusal.message);
    app.on('will-quit', () => backend.value.close());
    servePage(electron, options.pageFolder);
    limitPermissions(electron);
    runWindow(electron, options, backend.value);
  } catch (error) {
    dialog.showErrorBox('Halfrange cannot start', `${causeOf(error)}\n\nData folder: ${options.dataFolder}`);
    app.quit();
  }
}

/** Electron's instance lock lives in `userData`, so with that inside the data folder there is one app to a folder. */
function claimDataFolder({ app }: ElectronApi, dataFolder: string): boolean {
  const userData = join(dataFolder, 'window');
  mkdirSync(userData, { recursive: true });
  app.setName('Halfrange');
  app.setPath('userData', userData);
  return app.requestSingleInstanceLock();
}

function servePage({ protocol }: ElectronApi, pageFolder: string): void {
  protocol.handle(APP_SCHEME, async ({ url }) => {
    const { body, ...init } = isAppUrl(url) ? await pageFile(pageFolder, new URL(url).pathname) : reply(404, '');
    return new Response(body, init);
  });
}

/** Electron grants every permission by default. The page needs only to copy text. */
function limitPermissions({ session: { defaultSession } }: ElectronApi): void {
  const isAllowed = (permission: string): boolean => permission === 'clipboard-sanitized-write';
  defaultSession.setPermissionRequestHandler((_contents, permission, respond) => respond(isAllowed(permission)));
  defaultSession.setPermissionCheckHandler((_contents, permission) => isAllowed(permission));
}

function runWindow(electron: ElectronApi, options: ShellOptions, endpoint: Endpoint): void {
  const { app, ipcMain, Menu } = electron;
  let window: AppWindow | undefined;

  function show(): void {
    if (window) {
      if (window.isMinimized()) window.restore();
      return window.focus();
    }
    window = openWindow(electron, options.preloadScript);
    window.on('closed', () => (window = undefined));
  }

  function push(message: unknown): void {
    window?.webContents.send(CHANNEL, JSON.stringify(message));
  }

  function askPage(action: MenuPush['action']): void {
    const send = (): void => push({ type: 'menu', action } satisfies MenuPush);
    // A page may open a file dialog only just after a gesture, and a menu click is not one until this says so.
    window?.webContents.executeJavaScript('undefined', true).then(send, send);
  }

  ipcMain.handle(CHANNEL, ({ senderFrame }, text) => {
    const isOwnPage =
      senderFrame !== null && senderFrame === window?.webContents.mainFrame && isAppUrl(senderFrame.url);
    return JSON.stringify(isOwnPage ? answer(endpoint, text) : refuse('forbidden', 'Only the app may send requests.'));
  });
  endpoint.subscribe(push);
  Menu.setApplicationMenu(Menu.buildFromTemplate(menuTemplate(options.platform, askPage)));
  app.on('activate', show);
  app.on('second-instance', show);
  app.on('window-all-closed', () => {
    if (options.platform !== 'darwin') app.quit();
  });
  show();
}
