import { useMemo } from 'react';
import { hexLibraryOf } from '#shared/api/hex-items';
import type { HexLibrary } from '#shared/hex/library/library';
import type { HexSetup } from '#shared/hex/rules/assemble';
import { useLibrary } from '../app/library';

export function useHexLibrary(): HexLibrary {
  const library = useLibrary((state) => state.library);
  return useMemo(() => hexLibraryOf(library), [library]);
}

/** The choices made before, with the library's first items in place of any that are gone. */
export function availableSetup({ maps, squads, settings }: HexLibrary, wanted: HexSetup | null): HexSetup {
  const pick = (items: readonly { id: string }[], id: string | undefined, place: number = 0): string =>
    (items.find((item) => item.id === id) ?? items[place] ?? items[0])?.id ?? '';
  return {
    mapId: pick(maps, wanted?.mapId),
    squadIds: [pick(squads, wanted?.squadIds[0]), pick(squads, wanted?.squadIds[1], 1)],
    settingsId: pick(settings, wanted?.settingsId),
  };
}
