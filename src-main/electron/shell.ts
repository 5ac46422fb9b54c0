import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Endpoint } from '#shared/api/transport';
import type { Result } from '#shared/result';
import { causeOf } from '../system-error';
import { pageFile, reply } from '../transport/page-files';
import { runDesk, type Desk, type DeskOptions } from './desk';
import type { ElectronApi } from './electron-api';
import { errandsToOpen, filesAmong, handoverSchema } from './opened-files';
import { APP_SCHEME, isAppUrl } from './window';

export interface ShellOptions extends Omit<DeskOptions, 'placementFile'> {
  argv: readonly string[];
  workingFolder: string;
  version: string;
  pageFolder: string;
  openBackend(dataFolder: string): Result<Endpoint & { close(): void }>;
}

/** Runs the desktop app. Whatever Electron needs before `ready` is done before the first `await`. */
export async function startShell(electron: ElectronApi, options: ShellOptions): Promise<void> {
  const { app, dialog } = electron;
  try {
    const userData = join(options.dataFolder, 'window');
    const files = filesAmong(options.argv, options.workingFolder);
    if (!claim(electron, userData, files)) return app.quit();
    const handTo = takeOpenedFiles(electron, files);
    electron.protocol.registerSchemesAsPrivileged([
      { scheme: APP_SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true } },
    ]);
    await app.whenReady();
    const backend = options.openBackend(options.dataFolder);
    if (!backend.ok) throw new Error(backend.refusal.message);
    app.on('will-quit', () => backend.value.close());
    app.setAboutPanelOptions({
      applicationName: 'Halfrange',
      applicationVersion: options.version,
      copyright: 'MIT licence. Unofficial, and ships no Games Workshop data.',
    });
    servePage(electron, options.pageFolder);
    limitPermissions(electron);
    handTo(runDesk(electron, { ...options, placementFile: join(userData, 'placement.json') }, backend.value));
  } catch (error) {
    dialog.showErrorBox('Halfrange cannot start', `${causeOf(error)}\n\nData folder: ${options.dataFolder}`);
    app.quit();
  }
}

/**
 * Electron's instance lock lives in `userData`, so with that inside the data folder there is one app to a folder.
 * If another holds the lock, it is handed the files.
 */
function claim({ app }: ElectronApi, userData: string, files: string[]): boolean {
  mkdirSync(userData, { recursive: true });
  app.setName('Halfrange');
  app.setPath('userData', userData);
  return app.requestSingleInstanceLock({ files });
}

/** Files can come before `ready`, and wait until the function that this gives is called. */
function takeOpenedFiles({ app }: ElectronApi, atLaunch: string[]): (desk: Desk) => void {
  let handTo: (desk: Desk) => void = () => {};
  const running = new Promise<Desk>((resolve) => (handTo = resolve));
  async function open(paths: string[]): Promise<void> {
    const desk = await running;
    desk.ask(...(await errandsToOpen(paths)));
  }
  if (atLaunch.length > 0) void open(atLaunch);
  app.on('open-file', (event, path) => {
    event.preventDefault();
    void open([path]);
  });
  app.on('second-instance', (_event, _argv, _folder, handover) => void open(handoverSchema.parse(handover).files));
  return handTo;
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
