import { app, BrowserWindow, dialog, ipcMain, Menu, protocol, session } from 'electron';
import { join } from 'node:path';
import { openBackend } from '../backend/backend';
import { dataFolder } from '../data-folder';
import { startShell } from './shell';

void startShell(
  { app, BrowserWindow, dialog, ipcMain, Menu, protocol, session },
  {
    platform: process.platform,
    dataFolder: dataFolder(),
    pageFolder: join(__dirname, '..', 'page'),
    preloadScript: join(__dirname, '..', 'preload', 'preload.cjs'),
    openBackend,
  },
);
