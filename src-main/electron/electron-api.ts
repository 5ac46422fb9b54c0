import type * as Electron from 'electron';

type Preventable = Pick<Electron.Event, 'preventDefault'>;
type Display = Pick<Electron.Display, 'workArea'>;

/** An emitter's `on` has dozens of overloads, so a fake could not be typed against it. Only those in use are listed. */
export interface AppWindow extends Pick<
  Electron.BrowserWindow,
  'loadURL' | 'isMinimized' | 'restore' | 'focus' | 'maximize' | 'isMaximized' | 'getNormalBounds'
> {
  on(name: 'close', listener: () => void): unknown;
  on(name: 'closed', listener: () => void): unknown;
  webContents: Pick<Electron.WebContents, 'send' | 'setWindowOpenHandler' | 'executeJavaScript'> & {
    mainFrame: Frame;
    on(name: 'will-navigate', listener: (event: Preventable & Frame) => void): unknown;
    on(name: 'will-prevent-unload', listener: (event: Preventable) => void): unknown;
    on(name: 'context-menu', listener: (event: unknown, at: { isEditable: boolean }) => void): unknown;
    on(name: 'render-process-gone', listener: (event: unknown, details: { reason: string }) => void): unknown;
    on(name: 'preload-error', listener: (event: unknown, path: string, error: Error) => void): unknown;
  };
}

export type Frame = Pick<Electron.WebFrameMain, 'url'>;

/** The part of Electron that the shell uses. The compiler checks the real thing against it in main.ts. */
export interface ElectronApi {
  app: Pick<
    Electron.App,
    'setName' | 'setPath' | 'setAboutPanelOptions' | 'requestSingleInstanceLock' | 'whenReady' | 'quit'
  > & {
    on(name: 'activate', listener: () => void): unknown;
    on(name: 'window-all-closed', listener: () => void): unknown;
    on(name: 'will-quit', listener: () => void): unknown;
    on(name: 'open-file', listener: (event: Preventable, path: string) => void): unknown;
    on(
      name: 'second-instance',
      listener: (event: unknown, argv: string[], cwd: string, data: unknown) => void,
    ): unknown;
  };
  BrowserWindow: new (options: Electron.BrowserWindowConstructorOptions) => AppWindow;
  dialog: Pick<Electron.Dialog, 'showErrorBox'> & {
    showMessageBoxSync(options: Electron.MessageBoxSyncOptions): number;
  };
  ipcMain: {
    handle(channel: string, listener: (event: { senderFrame: Frame | null }, text: unknown) => Promise<string>): void;
  };
  Menu: Pick<typeof Electron.Menu, 'buildFromTemplate' | 'setApplicationMenu'>;
  protocol: Pick<Electron.Protocol, 'registerSchemesAsPrivileged' | 'handle'>;
  /** Usable only once the app is ready. */
  screen: { getPrimaryDisplay(): Display; getAllDisplays(): Display[] };
  session: { defaultSession: Pick<Electron.Session, 'setPermissionRequestHandler' | 'setPermissionCheckHandler'> };
  shell: Pick<Electron.Shell, 'openPath'>;
}
