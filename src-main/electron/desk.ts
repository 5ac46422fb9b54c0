import { isDeepStrictEqual } from 'node:util';
import { errandsRequestSchema, type Errand, type ErrandsPush } from '#shared/api/desktop';
import type { Endpoint } from '#shared/api/transport';
import { ok, refuse, type Result } from '#shared/result';
import { answer, parseRequest } from '../transport/answer';
import { CHANNEL } from './channel';
import type { AppWindow, ElectronApi } from './electron-api';
import { menuTemplate, type MenuCommands, type MenuContent } from './menu';
import { recentGames } from './recent-games';
import { isAppUrl, openWindow } from './window';

export interface DeskOptions {
  platform: NodeJS.Platform;
  dataFolder: string;
  preloadScript: string;
  noticesFile: string;
  placementFile: string;
}

export interface Desk {
  /** Brings the window forward, opening one if need be, and has its page run the errands once it can. */
  ask(...errands: Errand[]): void;
}

/** Requests after which the saved games may be different. */
const ABOUT_GAMES = /^(game\.|data\.restore)/;

/** Joins the window, the menu and the backend. */
export function runDesk(electron: ElectronApi, options: DeskOptions, backend: Endpoint): Desk {
  const { app, dialog, ipcMain, Menu, shell } = electron;
  const waiting: Errand[] = [];
  let window: AppWindow | undefined;
  let menu: MenuContent | undefined;

  function show(): void {
    if (window) {
      if (window.isMinimized()) window.restore();
      return window.focus();
    }
    window = openWindow(electron, options.preloadScript, options.placementFile);
    window.on('closed', () => (window = undefined));
  }

  function push(message: unknown): void {
    window?.webContents.send(CHANNEL, JSON.stringify(message));
  }

  function ask(...errands: Errand[]): void {
    show();
    waiting.push(...errands);
    const tell = (): void => push({ type: 'errands' } satisfies ErrandsPush);
    // A page may open a file dialog only just after a gesture, and a menu click is not one until this says so.
    window?.webContents.executeJavaScript('undefined', true).then(tell, tell);
  }

  async function openPath(path: string): Promise<void> {
    const problem = await shell.openPath(path);
    if (problem) dialog.showErrorBox('It cannot be opened', `${path}\n\n${problem}`);
  }

  const commands: MenuCommands = {
    ask,
    showDataFolder: () => void openPath(options.dataFolder),
    showNotices: () => void openPath(options.noticesFile),
  };

  function refreshMenu(screens = menu?.screens ?? []): void {
    const latest = { screens, games: recentGames(backend) };
    if (isDeepStrictEqual(latest, menu)) return;
    menu = latest;
    Menu.setApplicationMenu(Menu.buildFromTemplate(menuTemplate(options.platform, latest, commands)));
  }

  function handle(message: unknown): Result<unknown> {
    const own = errandsRequestSchema.safeParse(message);
    if (own.success) {
      refreshMenu(own.data.screens);
      return ok(waiting.splice(0));
    }
    const result = backend.handle(message);
    if (result.ok && ABOUT_GAMES.test(String((message as { name?: unknown }).name))) refreshMenu();
    return result;
  }

  ipcMain.handle(CHANNEL, async ({ senderFrame }, text) => {
    const isOwnPage =
      senderFrame !== null && senderFrame === window?.webContents.mainFrame && isAppUrl(senderFrame.url);
    return JSON.stringify(
      isOwnPage
        ? await answer({ ...backend, handle }, parseRequest(text))
        : refuse('forbidden', 'Only the app may send requests.'),
    );
  });
  backend.subscribe(push);
  refreshMenu();
  app.on('activate', show);
  app.on('window-all-closed', () => {
    if (options.platform !== 'darwin') app.quit();
  });
  show();
  return { ask };
}
