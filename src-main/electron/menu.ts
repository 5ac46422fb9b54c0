import type { MenuItemConstructorOptions } from 'electron';
import type { Errand, ScreenName } from '#shared/api/desktop';
import { clipped } from '#shared/text';
import type { RecentGame } from './recent-games';

type Item = MenuItemConstructorOptions;
const SEPARATOR: Item = { type: 'separator' };

export const TEXT_ITEMS: Item[] = [{ role: 'cut' }, { role: 'copy' }, { role: 'paste' }, { role: 'selectAll' }];

/** The parts of the menu that change. */
export interface MenuContent {
  games: RecentGame[];
  screens: ScreenName[];
}

export interface MenuCommands {
  ask(errand: Errand): void;
  showDataFolder(): void;
  showNotices(): void;
}

/** In a label, a lone ampersand marks the access key and a tab starts the shortcut's column. */
function labelFor(name: string): string {
  return clipped(name, 60).replaceAll('&', '&&').replace(/\s+/g, ' ');
}

/** Undo and redo are plain items, since their roles only undo typing. The page picks text or game by its focus. */
export function menuTemplate(platform: NodeJS.Platform, { games, screens }: MenuContent, to: MenuCommands): Item[] {
  const isMac = platform === 'darwin';
  const action = (label: string, id: string, accelerator?: string): Item => ({
    label,
    accelerator,
    click: () => to.ask({ is: 'action', id }),
  });
  const file: Item[] = [
    action('&Open or Import…', 'import', 'CmdOrCtrl+O'),
    {
      label: '&Recent Games',
      enabled: games.length > 0,
      submenu: games.map(({ id, kind, name }) => ({
        label: labelFor(name),
        click: () => to.ask({ is: 'game', kind, id }),
      })),
    },
    SEPARATOR,
    action('Import a &Folder…', 'import-folder'),
    action('&Paste an Army List…', 'import-list'),
    action('&Export the Library…', 'export-library'),
    SEPARATOR,
    action('Your Data and &Backups…', 'data'),
    { label: 'Show the &Data Folder', click: () => to.showDataFolder() },
    SEPARATOR,
    { role: isMac ? 'close' : 'quit' },
  ];
  const edit: Item[] = [
    action('&Undo', 'undo', 'CmdOrCtrl+Z'),
    action('&Redo', 'redo', 'CmdOrCtrl+Shift+Z'),
    SEPARATOR,
    ...TEXT_ITEMS,
  ];
  const view: Item[] = [
    action('&All Commands…', 'palette', 'CmdOrCtrl+K'),
    SEPARATOR,
    ...screens.map(({ id, name }, index) =>
      action(labelFor(name), `go-${id}`, index < 9 ? `Alt+${index + 1}` : undefined),
    ),
    SEPARATOR,
    action('Switch the &Theme', 'theme'),
    { role: 'zoomIn' },
    { role: 'zoomOut' },
    { role: 'resetZoom' },
    { role: 'togglefullscreen' },
  ];
  const help: Item[] = [{ label: 'Third-Party &Notices', click: () => to.showNotices() }];
  const menus: Item[] = [
    { label: '&File', submenu: file },
    { label: '&Edit', submenu: edit },
    { label: '&View', submenu: view },
  ];
  return isMac
    ? [{ role: 'appMenu' }, ...menus, { role: 'windowMenu' }, { role: 'help', submenu: help }]
    : [...menus, { label: '&Help', submenu: [...help, { role: 'about' }] }];
}
