import type { MenuItemConstructorOptions } from 'electron';
import type { MenuPush } from '#shared/api/transport';

type Item = MenuItemConstructorOptions;
const SEPARATOR: Item = { type: 'separator' };

/** Undo and redo are plain items, since their roles only undo typing. The page picks text or game by its focus. */
export function menuTemplate(platform: NodeJS.Platform, ask: (action: MenuPush['action']) => void): Item[] {
  const isMac = platform === 'darwin';
  const item = (label: string, accelerator: string, action: MenuPush['action']): Item => ({
    label,
    accelerator,
    click: () => ask(action),
  });
  const menus: Item[] = [
    {
      label: '&File',
      submenu: [item('Import Roster…', 'CmdOrCtrl+O', 'import'), SEPARATOR, { role: isMac ? 'close' : 'quit' }],
    },
    {
      label: '&Edit',
      submenu: [
        item('Undo', 'CmdOrCtrl+Z', 'undo'),
        item('Redo', 'CmdOrCtrl+Shift+Z', 'redo'),
        SEPARATOR,
        { role: 'cut' },
        { role: 'copy' },
        { role: 'paste' },
        { role: 'selectAll' },
      ],
    },
    {
      label: '&View',
      submenu: [item('Command Palette…', 'CmdOrCtrl+K', 'palette'), SEPARATOR, { role: 'togglefullscreen' }],
    },
  ];
  return isMac ? [{ role: 'appMenu' }, ...menus, { role: 'windowMenu' }] : menus;
}
