import { z } from 'zod';
import { idSchema, MAX_NAME_LENGTH } from '../../fields';
import { ok, refuse, type Result } from '../../result';
import { clipped, plural } from '../../text';
import type { Squad } from '../library/actor';
import type { HexLibrary } from '../library/library';
import { cellIndex, hexName, SIDES, type HexMap, type Side } from '../library/map';
import type { Terrain } from '../library/terrain';
import type { GameMap, HexContent, Profile } from './content';

export const setupSchema = z.strictObject({
  mapId: idSchema,
  squadIds: z.tuple([idSchema, idSchema]),
  settingsId: idSchema,
});
export type HexSetup = z.infer<typeof setupSchema>;

function find<Item extends { id: string }>(
  items: readonly Item[],
  id: string,
  what: string,
  field: string,
): Result<Item> {
  const item = items.find((candidate) => candidate.id === id);
  return item ? ok(item) : refuse('missing', `${what} is not in the library`, field);
}

/** A map with its terrain types copied in. */
export function resolveMap(map: HexMap, library: Pick<HexLibrary, 'terrains'>): Result<GameMap> {
  const terrains: Terrain[] = [];
  for (const id of map.terrainIds) {
    const terrain = find(library.terrains, id, `A terrain type of ${map.name}`, 'mapId');
    if (!terrain.ok) return terrain;
    terrains.push(terrain.value);
  }
  return ok({ name: map.name, rows: map.rows, columns: map.columns, cells: map.cells, terrains });
}

function deploy(
  library: HexLibrary,
  squad: Squad,
  side: Side,
  map: GameMap,
  starts: HexMap['starts'],
): Result<Profile[]> {
  const field = `squadIds[${side}]`;
  const profiles: Profile[] = [];
  for (const [place, actorId] of squad.actorIds.entries()) {
    const start = starts[side][place];
    if (!start) {
      const size = plural(squad.actorIds.length, 'actor');
      const room = plural(starts[side].length, 'start hex', 'start hexes');
      return refuse('does-not-fit', `${squad.name} has ${size}, but ${map.name} has ${room} for its side`, field);
    }
    if (!map.terrains[map.cells[cellIndex(map, start)] ?? -1]?.movementCost) {
      return refuse('does-not-fit', `The start hex at ${hexName(start)} of ${map.name} must be passable`, 'mapId');
    }
    const actor = find(library.actors, actorId, `Actor ${place + 1} of ${squad.name}`, field);
    if (!actor.ok) return actor;
    const { id: _id, weaponId, health, ...figures } = actor.value;
    const weapon = weaponId === null ? ok(null) : find(library.weapons, weaponId, `${figures.name}'s weapon`, field);
    if (!weapon.ok) return weapon;
    profiles.push({ ...figures, health: health ?? figures.maxHealth, side, start, weapon: weapon.value });
  }
  return ok(profiles);
}

/** Numbers the names that are shared, so that a log line points at one thing. */
function tellApart(names: readonly string[]): string[] {
  const taken = new Set(names);
  return names.map((name) => {
    if (names.indexOf(name) === names.lastIndexOf(name)) return name;
    const numbered = (number: number): string => `${clipped(name, MAX_NAME_LENGTH - 3)} ${number}`;
    let number = 1;
    while (taken.has(numbered(number))) number++;
    taken.add(numbered(number));
    return numbered(number);
  });
}

/** Copies what a game needs out of the library. A refusal's field is one of the setup's. */
export function assembleGame(library: HexLibrary, setup: HexSetup): Result<HexContent> {
  const stored = find(library.maps, setup.mapId, 'That map', 'mapId');
  if (!stored.ok) return stored;
  const map = resolveMap(stored.value, library);
  if (!map.ok) return map;
  const settings = find(library.settings, setup.settingsId, 'That set of balance settings', 'settingsId');
  if (!settings.ok) return settings;

  const profiles: Profile[] = [];
  const squadNames: string[] = [];
  for (const side of SIDES) {
    const squad = find(library.squads, setup.squadIds[side], 'That squad', `squadIds[${side}]`);
    if (!squad.ok) return squad;
    const deployed = deploy(library, squad.value, side, map.value, stored.value.starts);
    if (!deployed.ok) return deployed;
    profiles.push(...deployed.value);
    squadNames.push(squad.value.name);
  }
  const names = tellApart(profiles.map((profile) => profile.name));
  const [first = '', second = ''] = tellApart(squadNames);
  return ok({
    version: 1,
    map: map.value,
    settings: settings.value,
    squadNames: [first, second],
    actors: profiles.map((profile, id) => ({ ...profile, name: names[id] ?? profile.name })),
  });
}
