import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { z } from 'zod';
import { hexItemsOf } from '#shared/api/hex-items';
import { libraryOf, type Kind } from '#shared/api/library';
import { usersOf } from '#shared/api/library-needs';
import { validate } from '#shared/fields';
import { actorSchema, squadSchema } from '#shared/hex/library/actor';
import type { HexLibrary } from '#shared/hex/library/library';
import { blankMap, mapSchema, paintMap, resizeMap, terrainIdAt, toggleStart } from '#shared/hex/library/map';
import { settingsSchema } from '#shared/hex/library/settings';
import { terrainSchema } from '#shared/hex/library/terrain';
import { weaponSchema } from '#shared/hex/library/weapon';
import { assembleGame } from '#shared/hex/rules/assemble';
import { contentSchema } from '#shared/hex/rules/content';
import { HEX_STARTER, starterGames, starterSetup } from '#shared/starter/hex/library';
import { DEFAULT_SETTINGS, resetSettings } from '#shared/starter/hex/settings';
import { SQUADS } from '#shared/starter/hex/squads';
import { TERRAIN } from '#shared/starter/hex/terrain';
import { WEAPONS } from '#shared/starter/hex/weapons';
import { accepted, at, refusalOf } from '#test/support/hex';

const map = blankMap({ id: 'yard', name: 'Yard', rows: 6, columns: 8 }, 'empty');
const actor = { id: 'a', name: 'A', weaponId: null };
const ITEMS = {
  weapon: [weaponSchema, WEAPONS.assaultRifle],
  actor: [actorSchema, actor],
  squad: [squadSchema, SQUADS.wardens],
  terrain: [terrainSchema, TERRAIN.forest],
  settings: [settingsSchema, DEFAULT_SETTINGS],
  map: [mapSchema, map],
  content: [contentSchema, starterGames()[0]!],
} satisfies Record<string, [z.ZodType, object]>;

test.each<[keyof typeof ITEMS, object, string | undefined, string]>([
  ['weapon', { minRange: 9 }, 'minRange', 'from 0 to the maximum range, 8'],
  ['weapon', { optimalRange: 0 }, 'optimalRange', 'from 1 to 8'],
  ['weapon', { optimalRange: 9 }, 'optimalRange', 'from 1 to 8'],
  ['weapon', { penetration: 101 }, 'penetration', 'from 0 to 100'],
  ['weapon', { baseDamage: Number.NaN }, 'baseDamage', 'from 1 to 1000'],
  ['weapon', { damageType: 'ice' }, 'damageType', 'kinetic, energy, explosive, melee'],
  ['weapon', { inflicts: { kind: 'burning', turns: 0 } }, 'inflicts.turns', 'from 1 to 20'],
  ['weapon', { range: 3 }, undefined, 'no field "range"'],
  ['actor', { armor: 80 }, 'armor', 'from 0 to 50'],
  ['actor', { health: 101 }, 'health', 'from 1 to the maximum health, 100'],
  ['actor', { resistances: { melee: 91 } }, 'resistances.melee', 'from -100 to 90'],
  ['squad', { actorIds: [] }, 'actorIds', '1 to 12'],
  ['squad', { actorIds: Array(13).fill('a') }, 'actorIds', '1 to 12'],
  ['terrain', { cover: 51 }, 'cover', 'from 0 to 50'],
  ['terrain', { accuracy: -21 }, 'accuracy', 'from -20 to 20'],
  ['terrain', { movementCost: null, cover: 101 }, 'cover', 'from 0 to 100'],
  ['terrain', { colour: 'green' }, 'colour', 'six hexadecimal digits'],
  ['settings', { varianceMin: 115, varianceMax: 85 }, 'varianceMin', 'from 1 to the highest variance, 85'],
  ['settings', { coverEffectiveness: 1.005 }, 'coverEffectiveness', 'at most two decimals'],
  ['map', { rows: 65 }, 'rows', 'from 2 to 64'],
  ['map', { rows: 7 }, 'cells', 'has 56 hexes, not 48'],
  ['map', { cells: map.cells.with(3, 1) }, 'cells[3]', 'from 0 to 0'],
  ['map', { starts: [[at(6, 0)], []] }, 'starts[0][0]', 'rows 0 to 5 and columns 0 to 7'],
  ['map', { starts: [[at(1, 1)], [at(1, 1)]] }, 'starts[1][0]', 'Only one actor'],
  ['content', { actors: [] }, 'actors', '1 to 12'],
])('bad %s %#: refused at its field with the allowed values', (kind, changes, field, message) => {
  const [schema, item] = ITEMS[kind];
  const refusal = refusalOf(validate<unknown>(schema, { ...item, ...changes }));
  expect(refusal.field).toBe(field);
  expect(refusal.message).toContain(message);
});

test('an actor has the default figures', () => {
  expect(actorSchema.parse(actor)).toMatchObject({ maxHealth: 100, armor: 0, accuracy: 50, evasion: 0, morale: 100 });
});

test('resetting keeps the name of a set of settings', () => {
  const mine = { ...DEFAULT_SETTINGS, id: 'mine', name: 'Mine' };
  expect(resetSettings({ ...mine, criticalChance: 50 })).toEqual(mine);
});

test('painting, resizing and placing starts leave a valid map', () => {
  const painted = paintMap(map, [at(1, 2), at(0, 8), at(-1, 0)], 'rock');
  expect(painted.cells.filter((cell) => painted.terrainIds[cell] === 'rock')).toHaveLength(1);
  expect(paintMap(painted, [at(1, 2)], 'empty')).toEqual(map);

  const resized = mapSchema.parse(resizeMap(painted, { rows: 64, columns: 3 }, 'forest'));
  expect([at(1, 2), at(5, 2), at(6, 2)].map((hex) => terrainIdAt(resized, hex))).toEqual(['rock', 'empty', 'forest']);
  expect(resized.starts).toEqual([map.starts[0], [0, 1, 2, 3, 4].map((x) => at(x, 2))]);

  const taken = accepted(toggleStart(map, 1, at(0, 0)));
  expect(taken.starts.map((starts) => starts.length)).toEqual([4, 6]);
  expect(accepted(toggleStart(taken, 1, at(0, 0))).starts[1]).toEqual(map.starts[1]);
  expect(refusalOf(toggleStart(HEX_STARTER.maps[0]!, 0, at(0, 0))).message).toContain('at most 12');
});

const assemble = (changes: Partial<HexLibrary>) =>
  assembleGame({ ...HEX_STARTER, maps: [map], ...changes }, starterSetup('yard'));
const wardensOf = (count: number) => [{ ...SQUADS.wardens, actorIds: Array(count).fill('gunner') }, SQUADS.raiders];

test.each<[Partial<HexLibrary>, string, string]>([
  [{ squads: wardensOf(6) }, 'squadIds[0]', 'Wardens has 6 actors, but Yard has 5 start hexes for its side'],
  [
    { maps: [paintMap(map, [at(0, 7)], 'blocked')] },
    'mapId',
    'The start hex at row 0, column 7 of Yard must be passable',
  ],
  [{ weapons: [] }, 'squadIds[0]', "Sergeant's weapon is not in the library"],
  [{ actors: [] }, 'squadIds[0]', 'Actor 1 of Wardens is not in the library'],
  [{ terrains: [] }, 'mapId', 'A terrain type of Yard is not in the library'],
  [{ settings: [] }, 'settingsId', 'That set of balance settings is not in the library'],
])('a game that cannot be assembled is refused %#', (changes, field, message) => {
  expect(refusalOf(assemble(changes))).toMatchObject({ field, message });
});

test('shared names are numbered, within the limit on names', () => {
  const names = accepted(assemble({ squads: wardensOf(2) })).actors.map(({ name }) => name);
  expect(names.slice(0, 3)).toEqual(['Gunner 1', 'Gunner 2', 'Chief']);
  const actors = HEX_STARTER.actors.map((one) => ({ ...one, name: 'n'.repeat(200) }));
  const content = contentSchema.parse(accepted(assemble({ actors })));
  expect(new Set(content.actors.map(({ name }) => name)).size).toBe(10);
});

test('the users of an item are named', () => {
  const library = { ...libraryOf(() => []), ...hexItemsOf({ ...HEX_STARTER, maps: [map] }) };
  const names = (kind: Kind, id: string) => usersOf(library, kind, id).map(({ name }) => name);
  expect(names('hexWeapons', 'blade')).toEqual(['Duellist']);
  expect(names('hexActors', 'scout')).toEqual(['Raiders']);
  expect(names('hexTerrains', 'empty')).toEqual(['Yard']);
  expect(names('hexTerrains', 'rock')).toEqual([]);
});

test('any resize leaves a valid map', () => {
  const length = fc.integer({ min: 2, max: 24 });
  fc.assert(
    fc.property(fc.constantFrom(map, ...HEX_STARTER.maps), length, length, (before, rows, columns) => {
      expect(validate(mapSchema, resizeMap(before, { rows, columns }, 'empty'))).toMatchObject({ ok: true });
    }),
    { seed: 1 },
  );
});
