import { join } from 'node:path';
import { openBackend } from '#main/backend/backend';
import { createBridge } from '#main/electron/bridge';
import { startShell } from '#main/electron/shell';

/** Starts the real shell on a fake Electron, with all its files in `folder`, and gives its window. */
export async function startFake(electron, folder, options = {}) {
  await startShell(electron, {
    platform: 'linux',
    argv: ['halfrange'],
    workingFolder: folder,
    version: '1.2.3',
    dataFolder: join(folder, 'data'),
    pageFolder: folder,
    preloadScript: join(folder, 'preload.cjs'),
    noticesFile: join(folder, 'notices.txt'),
    openBackend,
    ...options,
  });
  return electron.windows[0];
}

/** The real preload code, joined to the shell through the fake. */
export function bridgeTo(electron, { webContents }) {
  const invoke = async (channel, text) =>
    electron.ipcHandlers.get(channel)({ senderFrame: webContents.mainFrame }, text);
  return createBridge(Object.assign(webContents.renderer, { invoke }));
}

export function menuItems(items) {
  return items.flatMap((item) => [item, ...menuItems(item.submenu ?? [])]);
}

/** Labels are given as they are shown, without the marks of access keys. */
export function clickMenu(electron, label) {
  const item = menuItems(electron.menu).find((each) => each.label?.replace(/&(.)/g, '$1') === label);
  if (!item) throw new Error(`The menu has no "${label}"`);
  item.click();
}
