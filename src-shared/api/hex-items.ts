import { actorSchema, squadSchema } from '../hex/library/actor';
import type { HexLibrary } from '../hex/library/library';
import { mapSchema } from '../hex/library/map';
import { settingsSchema } from '../hex/library/settings';
import { terrainSchema } from '../hex/library/terrain';
import { weaponSchema } from '../hex/library/weapon';

/** Hex Skirmish's kinds of library item. The keys are stored, so they never change. */
export const HEX_ITEM_SCHEMAS = {
  hexWeapons: weaponSchema,
  hexActors: actorSchema,
  hexSquads: squadSchema,
  hexTerrains: terrainSchema,
  hexMaps: mapSchema,
  hexSettings: settingsSchema,
};

type HexItems = { [K in keyof HexLibrary as `hex${Capitalize<K>}`]: HexLibrary[K][number][] };

export function hexLibraryOf(items: HexItems): HexLibrary {
  return {
    weapons: items.hexWeapons,
    actors: items.hexActors,
    squads: items.hexSquads,
    terrains: items.hexTerrains,
    maps: items.hexMaps,
    settings: items.hexSettings,
  };
}

export function hexItemsOf(library: HexLibrary): HexItems {
  return {
    hexWeapons: [...library.weapons],
    hexActors: [...library.actors],
    hexSquads: [...library.squads],
    hexTerrains: [...library.terrains],
    hexMaps: [...library.maps],
    hexSettings: [...library.settings],
  };
}
