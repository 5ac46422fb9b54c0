import type { AppWindow, ElectronApi } from './electron-api';

export const APP_SCHEME = 'app';
const APP_HOST = 'halfrange';

/** Node gives every custom scheme the origin "null", so the parts are compared. */
export function isAppUrl(text: string): boolean {
  if (!URL.canParse(text)) return false;
  const { protocol, host } = new URL(text);
  return protocol === `${APP_SCHEME}:` && host === APP_HOST;
}

/** A sandboxed window that shows the app's page and can be led nowhere else. */
export function openWindow({ BrowserWindow }: ElectronApi, preloadScript: string): AppWindow {
  const window = new BrowserWindow({
    title: 'Halfrange',
    width: 1440,
    height: 900,
    minWidth: 1024,
    minHeight: 640,
    webPreferences: {
      preload: preloadScript,
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      // The spell checker would fetch dictionaries.
      spellcheck: false,
    },
  });
  window.webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
  window.webContents.on('will-navigate', (event) => {
    // The page may reload itself.
    if (!isAppUrl(event.url)) event.preventDefault();
  });
  window.webContents.on('preload-error', (_event, path, error) => console.error(`${path} failed:`, error));
  window.loadURL(`${APP_SCHEME}://${APP_HOST}/`).catch((error: unknown) => console.error('The page failed:', error));
  return window;
}
