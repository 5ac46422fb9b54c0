import { EventEmitter } from 'node:events';
import { existsSync } from 'node:fs';
import type {
  BrowserWindowConstructorOptions,
  Menu,
  MenuItemConstructorOptions,
  MessageBoxSyncOptions,
  Rectangle,
} from 'electron';
import type { AppWindow, ElectronApi, Frame } from '#main/electron/electron-api';

type Session = ElectronApi['session']['defaultSession'];
type WindowOpenHandler = Parameters<AppWindow['webContents']['setWindowOpenHandler']>[0];

class FakeContents extends EventEmitter {
  mainFrame = { url: '' };
  /** Stands for `ipcRenderer` in this window's preload. */
  renderer = new EventEmitter();
  hadGesture = false;
  onWindowOpen?: WindowOpenHandler;

  send(channel: string, ...args: unknown[]): void {
    this.renderer.emit(channel, { sender: this.renderer }, ...structuredClone(args));
  }
  setWindowOpenHandler(handler: WindowOpenHandler): void {
    this.onWindowOpen = handler;
  }
  async executeJavaScript(_code: string, userGesture = false): Promise<void> {
    this.hadGesture ||= userGesture;
  }
}

class FakeWindow extends EventEmitter implements AppWindow {
  webContents = new FakeContents();
  minimized = false;
  maximized = false;
  focused = false;
  loads = 0;
  bounds: Rectangle;

  constructor(readonly options: BrowserWindowConstructorOptions) {
    super();
    const { x = 0, y = 0, width = 800, height = 600 } = options;
    this.bounds = { x, y, width, height };
  }
  async loadURL(url: string): Promise<void> {
    this.webContents.mainFrame.url = url;
    this.loads += 1;
  }
  isMinimized = (): boolean => this.minimized;
  isMaximized = (): boolean => this.maximized;
  maximize = (): void => void (this.maximized = true);
  getNormalBounds = (): Rectangle => this.bounds;
  restore = (): void => void (this.minimized = false);
  focus = (): void => void (this.focused = true);
}

/** Records what the shell does, and throws where Electron's documentation says that the order matters. */
export class FakeElectron implements ElectronApi {
  isReady = false;
  hasQuit = false;
  isOnlyInstance = true;
  handedOver: unknown;
  displays = [{ workArea: { x: 0, y: 0, width: 1920, height: 1040 } }];
  /** The button that the player presses in a message box. */
  choice = '';
  questions: MessageBoxSyncOptions[] = [];
  openedPaths: string[] = [];
  popUps: MenuItemConstructorOptions[][] = [];
  paths: Record<string, string> = {};
  errors: string[] = [];
  windows: FakeWindow[] = [];
  menu: MenuItemConstructorOptions[] = [];
  schemes: Parameters<ElectronApi['protocol']['registerSchemesAsPrivileged']>[0] = [];
  ipcHandlers = new Map<string, (event: { senderFrame: Frame | null }, text: unknown) => Promise<string>>();
  protocolHandlers = new Map<string, Parameters<ElectronApi['protocol']['handle']>[1]>();
  onPermissionRequest: Parameters<Session['setPermissionRequestHandler']>[0] = null;
  onPermissionCheck: Parameters<Session['setPermissionCheckHandler']>[0] = null;

  app = Object.assign(new EventEmitter(), {
    setName: (): void => this.only('before'),
    setPath: (name: string, path: string): void => {
      this.only('before');
      this.paths[name] = path;
    },
    setAboutPanelOptions: (): void => {},
    requestSingleInstanceLock: (data: unknown): boolean => {
      this.handedOver = data;
      return this.isOnlyInstance;
    },
    whenReady: async (): Promise<void> => {
      await Promise.resolve();
      this.isReady = true;
    },
    quit: (): void => {
      this.hasQuit = true;
      this.app.emit('will-quit');
    },
  });

  BrowserWindow = windowClassOf(this);

  dialog: ElectronApi['dialog'] = {
    showErrorBox: (_title, content) => void this.errors.push(content),
    showMessageBoxSync: (options) => {
      this.questions.push(options);
      return options.buttons?.includes(this.choice) ? options.buttons.indexOf(this.choice) : (options.cancelId ?? 0);
    },
  };

  screen: ElectronApi['screen'] = {
    getPrimaryDisplay: () => this.displays[0]!,
    getAllDisplays: () => {
      this.only('after');
      return this.displays;
    },
  };

  shell: ElectronApi['shell'] = {
    openPath: async (path) => {
      this.openedPaths.push(path);
      return existsSync(path) ? '' : 'No such file';
    },
  };

  ipcMain: ElectronApi['ipcMain'] = {
    handle: (channel, listener) => {
      if (this.ipcHandlers.has(channel)) throw new Error(`A second handler for ${channel}`);
      this.ipcHandlers.set(channel, listener);
    },
  };

  Menu: ElectronApi['Menu'] = {
    buildFromTemplate: (template) =>
      Object.assign([...template], {
        popup: () => this.popUps.push(template as MenuItemConstructorOptions[]),
      }) as unknown as Menu,
    setApplicationMenu: (menu) => void (this.menu = menu as unknown as MenuItemConstructorOptions[]),
  };

  protocol: ElectronApi['protocol'] = {
    registerSchemesAsPrivileged: (schemes) => {
      this.only('before');
      this.schemes = schemes;
    },
    handle: (scheme, handler) => {
      this.only('after');
      this.protocolHandlers.set(scheme, handler);
    },
  };

  session: ElectronApi['session'] = {
    defaultSession: {
      setPermissionRequestHandler: (handler) => {
        this.only('after');
        this.onPermissionRequest = handler;
      },
      setPermissionCheckHandler: (handler) => void (this.onPermissionCheck = handler),
    },
  };

  only(when: 'before' | 'after'): void {
    if (this.isReady !== (when === 'after')) throw new Error(`This may be called only ${when} the app is ready`);
  }
}

function windowClassOf(electron: FakeElectron): typeof FakeWindow {
  return class extends FakeWindow {
    constructor(options: BrowserWindowConstructorOptions) {
      super(options);
      electron.only('after');
      electron.windows.push(this);
    }
  };
}
