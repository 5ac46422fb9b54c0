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
