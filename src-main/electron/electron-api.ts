import type * as Electron from 'electron';

/** An emitter's `on` has dozens of overloads, so a fake could not be typed against it. */
interface Emits<Events> {
  on<Name extends keyof Events>(name: Name, listener: Events[Name]): unknown;
}

export interface AppWindow extends Pick<Electron.BrowserWindow, 'loadURL' | 'isMinimized' | 'restore' | 'focus'> {
  on(name: 'closed', listener: () => void): unknown;
  webContents: Pick<Electron.WebContents, 'send' | 'setWindowOpenHandler' | 'executeJavaScript'> & {
    mainFrame: Frame;
    on(name: 'will-navigate', listener: (event: Pick<Electron.Event, 'preventDefault'> & Frame) => void): unknown;
    on(name: 'preload-error', listener: (event: unknown, path: string, error: Error) => void): unknown;
  };
}

export type Frame = Pick<Electron.WebFrameMain, 'url'>;

/** The part of Electron that the shell uses. The compiler checks the real thing against it in main.ts. */
export interface ElectronApi {
  app: Pick<Electron.App, 'setName' | 'setPath' | 'requestSingleInstanceLock' | 'whenReady' | 'quit'> &
    Emits<Record<'activate' | 'second-instance' | 'window-all-closed' | 'will-quit', () => void>>;
  BrowserWindow: new (options: Electron.BrowserWindowConstructorOptions) => AppWindow;
  dialog: Pick<Electron.Dialog, 'showErrorBox'>;
  ipcMain: {
    handle(channel: string, listener: (event: { senderFrame: Frame | null }, text: unknown) => string): void;
  };
  Menu: Pick<typeof Electron.Menu, 'buildFromTemplate' | 'setApplicationMenu'>;
  protocol: Pick<Electron.Protocol, 'registerSchemesAsPrivileged' | 'handle'>;
  session: { defaultSession: Pick<Electron.Session, 'setPermissionRequestHandler' | 'setPermissionCheckHandler'> };
}
