import { create } from 'zustand';
import type { Kind } from '#shared/api/library';
import { goTo } from '../app/navigation';

/** Kept outside the screens, so that each editor is found as it was left. */
export const useSelection = create<Partial<Record<Kind, string>>>(() => ({}));

export function selectItem(kind: Kind, id: string): void {
  useSelection.setState({ [kind]: id });
}

/** The latest call for an item to be shown, which an editor answers by dropping a search that hides it. */
export const useRevealed = create<{ kind?: Kind; id?: string }>(() => ({}));

export function revealItem(kind: Kind, id: string): void {
  selectItem(kind, id);
  useRevealed.setState({ kind, id });
}

/** The rail entry that edits each kind. */
export const SCREEN_OF: Partial<Record<Kind, string>> = {
  weapons: 'weapons',
  datasheets: 'units',
  rosters: 'rosters',
  tables: 'tables',
  hexActors: 'hex/actors',
  hexSquads: 'hex/squads',
  hexMaps: 'hex/maps',
};

export function openItem(kind: Kind, id: string): void {
  revealItem(kind, id);
  const screen = SCREEN_OF[kind];
  if (screen) goTo(screen);
}
