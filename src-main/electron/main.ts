import { app, BrowserWindow, dialog, ipcMain, Menu, protocol, screen, session, shell } from 'electron';
import { join } from 'node:path';
import { version } from '../../package.json';
import { dataFolder } from '../data-folder';
import { openNetworkedBackend } from '../lan/lan';
import { startShell } from './shell';

const bundles = join(__dirname, '..');

void startShell(
  { app, BrowserWindow, dialog, ipcMain, Menu, protocol, screen, session, shell },
  {
    platform: process.platform,
    argv: process.argv,
    workingFolder: process.cwd(),
    version,
    dataFolder: dataFolder(),
    pageFolder: join(bundles, 'page'),
    preloadScript: join(bundles, 'preload', 'preload.cjs'),
    // Other programs cannot read inside the packed archive.
    noticesFile: join(app.isPackaged ? process.resourcesPath : bundles, 'THIRD-PARTY-NOTICES.txt'),
    openBackend: openNetworkedBackend,
  },
);
