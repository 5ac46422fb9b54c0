import { expect, test } from 'vitest';
import { hexDistance } from '#shared/geometry/hex';
import { damagePerTurn } from '#shared/hex/balance/niches';
import { actorSchema, squadSchema } from '#shared/hex/library/actor';
import { mapSchema } from '#shared/hex/library/map';
import { settingsSchema } from '#shared/hex/library/settings';
import { terrainSchema } from '#shared/hex/library/terrain';
import { DAMAGE_TYPES, weaponSchema } from '#shared/hex/library/weapon';
import { assembleGame } from '#shared/hex/rules/assemble';
import { boardOf } from '#shared/hex/rules/board';
import { contentSchema } from '#shared/hex/rules/content';
import { routesFrom } from '#shared/hex/rules/movement';
import { HEX_STARTER, starterSetup } from '#shared/starter/hex/library';
import { DEFAULT_SETTINGS } from '#shared/starter/hex/settings';
import { WEAPONS } from '#shared/starter/hex/weapons';
import { accepted } from '#test/support/hex';

const { weapons, actors, squads, terrains, maps, settings } = HEX_STARTER;

test('every starter item passes its schema unchanged', () => {
  expect({
    weapons: weaponSchema.array().parse(weapons),
    actors: actorSchema.array().parse(actors),
    squads: squadSchema.array().parse(squads),
    terrains: terrainSchema.array().parse(terrains),
    maps: mapSchema.array().parse(maps),
    settings: settingsSchema.array().parse(settings),
  }).toEqual(HEX_STARTER);
});

test('seven weapons span base damage 10 to 75 and the four types, and each is carried', () => {
  const damages = weapons.map((weapon) => weapon.baseDamage);
  expect([damages.length, Math.min(...damages), Math.max(...damages)]).toEqual([7, 10, 75]);
  expect(new Set(weapons.map((weapon) => weapon.damageType))).toEqual(new Set(DAMAGE_TYPES));
  expect(new Set(actors.map((actor) => actor.weaponId))).toEqual(new Set(weapons.map((weapon) => weapon.id)));
});

test.each(maps)('$name is even, connected and fits twelve a side', (map) => {
  const full = squads.map((squad) => ({ ...squad, actorIds: Array(12).fill('trooper') }));
  const content = contentSchema.parse(accepted(assembleGame({ ...HEX_STARTER, squads: full }, starterSetup(map.id))));
  const { cells, cellAt } = boardOf(content.map);
  const view = (side: 0 | 1) =>
    map.starts[side].map((start) => cells.map((cell) => `${cell.kind} at ${hexDistance(start, cell.hex)}`).sort());
  expect(view(0)).toEqual(view(1));
  expect(routesFrom(cellAt(map.starts[0][0]!), Infinity)).toHaveLength(cells.filter(({ cost }) => cost < 9).length);
});

const circumstances = [0, 20, 50].flatMap((armor) =>
  [0, 40].flatMap((cover) => Array.from({ length: 12 }, (_, step) => ({ distance: step + 1, armor, cover }))),
);
const { blade, flamer, machineGun, beamRifle, rocketLauncher } = WEAPONS;

test.each([flamer, machineGun, beamRifle, rocketLauncher, blade])(
  '$name is best somewhere, not everywhere',
  (weapon) => {
    const leads = circumstances.map((circumstance) => {
      const perTurn = (one: typeof weapon | (typeof weapons)[number]) =>
        damagePerTurn(one, circumstance, DEFAULT_SETTINGS);
      const rival = Math.max(...weapons.filter((other) => other !== weapon).map(perTurn));
      return rival === 0 ? 0 : perTurn(weapon) / rival;
    });
    // Being the only weapon that reaches does not count.
    expect(Math.max(...leads)).toBeGreaterThan(1.1);
    expect(leads.filter((lead) => lead > 1).length).toBeLessThan(circumstances.length / 4);
  },
);
