import type { AppWindow, ElectronApi } from './electron-api';
import { TEXT_ITEMS } from './menu';
import { fitted, loadPlacement, savePlacement, SMALLEST } from './placement';

export const APP_SCHEME = 'app';
const APP_HOST = 'halfrange';

/** Node gives every custom scheme the origin "null", so the parts are compared. */
export function isAppUrl(text: string): boolean {
  if (!URL.canParse(text)) return false;
  const { protocol, host } = new URL(text);
  return protocol === `${APP_SCHEME}:` && host === APP_HOST;
}

function load(window: AppWindow): void {
  window.loadURL(`${APP_SCHEME}://${APP_HOST}/`).catch((error: unknown) => console.error('The page failed:', error));
}

/** The page objects to being closed only while it holds edits that the disk refused. */
function agreesToLoseEdits({ dialog }: ElectronApi): boolean {
  const choice = dialog.showMessageBoxSync({
    type: 'warning',
    title: 'Halfrange',
    message: 'Your latest edits could not be saved.',
    detail: 'They are only in this window. Go back to try again, or to export the library to another disk.',
    buttons: ['Go Back', 'Lose the Edits'],
    defaultId: 0,
    cancelId: 0,
    noLink: true,
  });
  return choice === 1;
}

/** It asks first, so that a page that stops at every start is not loaded for ever. */
function offerReload({ app, dialog }: ElectronApi, window: AppWindow, reason: string): void {
  const choice = dialog.showMessageBoxSync({
    type: 'error',
    title: 'Halfrange',
    message: `The window has stopped (${reason}).`,
    detail: 'Every move and edit that was saved is safe.',
    buttons: ['Reload', 'Quit'],
    defaultId: 0,
    cancelId: 0,
    noLink: true,
  });
  // Electron can crash if a page is loaded from inside the event that reports its end.
  setTimeout(() => (choice === 0 ? load(window) : app.quit()));
}

/** A sandboxed window, where it was last, that shows the app's page and can be led nowhere else. */
export function openWindow(electron: ElectronApi, preloadScript: string, placementFile: string): AppWindow {
  const { BrowserWindow, Menu, screen } = electron;
  const placement = loadPlacement(placementFile);
  const displays = screen.getAllDisplays().map(({ workArea }) => workArea);
  const bounds = fitted(placement?.bounds, screen.getPrimaryDisplay().workArea, displays);
  const window = new BrowserWindow({
    title: 'Halfrange',
    ...bounds,
    minWidth: Math.min(SMALLEST.width, bounds.width),
    minHeight: Math.min(SMALLEST.height, bounds.height),
    // The icon's ground, so that the dark theme does not start with a white flash.
    backgroundColor: '#1c232b',
    webPreferences: {
      preload: preloadScript,
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      // The spell checker would fetch dictionaries.
      spellcheck: false,
    },
  });
  if (placement?.isMaximized) window.maximize();
  window.on('close', () =>
    savePlacement(placementFile, { bounds: window.getNormalBounds(), isMaximized: window.isMaximized() }),
  );
  const { webContents } = window;
  webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
  webContents.on('will-navigate', (event) => {
    // The page may reload itself.
    if (!isAppUrl(event.url)) event.preventDefault();
  });
  webContents.on('will-prevent-unload', (event) => {
    // What is prevented here is the page's objection.
    if (agreesToLoseEdits(electron)) event.preventDefault();
  });
  webContents.on('context-menu', (_event, { isEditable }) => {
    if (isEditable) Menu.buildFromTemplate(TEXT_ITEMS).popup();
  });
  webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason !== 'clean-exit') offerReload(electron, window, reason);
  });
  webContents.on('preload-error', (_event, path, error) => console.error(`${path} failed:`, error));
  load(window);
  return window;
}
