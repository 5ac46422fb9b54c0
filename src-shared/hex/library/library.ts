import type { Actor, Squad } from './actor';
import type { HexMap } from './map';
import type { Settings } from './settings';
import type { Terrain } from './terrain';
import type { Weapon } from './weapon';

/** Everything that the editors keep. Items refer to each other by id. */
export interface HexLibrary {
  weapons: readonly Weapon[];
  actors: readonly Actor[];
  squads: readonly Squad[];
  terrains: readonly Terrain[];
  maps: readonly HexMap[];
  settings: readonly Settings[];
}

/** The names of the items that would be left with a gap if this one were deleted. */
export function usersOf(library: HexLibrary, kind: keyof HexLibrary, id: string): string[] {
  const names = (items: { name: string }[]): string[] => items.map((item) => item.name);
  if (kind === 'weapons') return names(library.actors.filter((actor) => actor.weaponId === id));
  if (kind === 'actors') return names(library.squads.filter((squad) => squad.actorIds.includes(id)));
  if (kind === 'terrains') return names(library.maps.filter((map) => map.terrainIds.includes(id)));
  return [];
}
