import { describe, expect, test } from 'vitest';
import { changed, libraryChangeSchema, libraryOf } from '#shared/api/library';
import { whyBroken } from '#shared/api/library-needs';
import { groupBy, sum, unique } from '#shared/lists';
import {
  EMBER_VANGUARD,
  MUSTERED_ARMIES,
  RUSTBORN_HOST,
  STARTER_DATASHEETS,
  STARTER_ROSTERS,
} from '#shared/starter/armies';
import { STARTER_LIBRARY } from '#shared/starter/library';
import { STARTER_WEAPONS } from '#shared/starter/weapons';
import { firstEditionOf } from '#shared/tabletop/abilities/ability';
import { refreshedUnit, sheetWeaponIds } from '#shared/tabletop/army/datasheet';
import { rosterWarnings } from '#shared/tabletop/army/legality';
import { modelCount, weaponIdsOf, type Unit } from '#shared/tabletop/army/roster';

const units = MUSTERED_ARMIES.flatMap((roster) => roster.units);
const has = (unit: Unit, keyword: string) => unit.keywords.includes(keyword);

test('the starter library is valid, and whole in itself', () => {
  const change = libraryChangeSchema.parse({ put: STARTER_LIBRARY });
  expect(
    whyBroken(
      changed(
        libraryOf(() => []),
        change,
      ),
      change,
    ),
  ).toBeNull();
  for (const items of Object.values(STARTER_LIBRARY))
    expect(unique(items.map(({ id }) => id))).toHaveLength(items.length);
  expect(unique(STARTER_DATASHEETS.flatMap(sheetWeaponIds))).toHaveLength(STARTER_WEAPONS.length);
});

test('each faction has a roster at 500, 1,000 and 2,000 points, and one has 100 models', () => {
  expect(MUSTERED_ARMIES.map(({ faction, pointsLimit }) => `${faction} ${pointsLimit}`)).toEqual(
    ['Ember', 'Rustborn'].flatMap((faction) => [500, 1000, 2000].map((limit) => `${faction} ${limit}`)),
  );
  expect(Math.max(...MUSTERED_ARMIES.map((roster) => sum(roster.units, modelCount)))).toBeGreaterThanOrEqual(100);
});

test('the rosters carry the 21 weapon abilities of 10th edition, and none that is not understood', () => {
  const carried = weaponIdsOf(units);
  const used = STARTER_WEAPONS.filter(({ id }) => carried.includes(id)).flatMap(({ abilities }) => abilities);
  expect(used.filter((ability) => ability.id === 'unrecognised' || firstEditionOf(ability) !== '10th')).toEqual([]);
  expect(unique(used.map(({ id }) => id))).toHaveLength(21);
});

test.each(['Ember', 'Rustborn'])('%s fields leaders, passengers, Deep Strike, enhancements and effects', (faction) => {
  const own = units.filter((unit) => has(unit, faction));
  const effects = own.flatMap((unit) => unit.effects);
  expect(own.some((unit) => unit.attachedTo)).toBe(true);
  expect(own.some((unit) => unit.aboard)).toBe(true);
  expect(own.some((unit) => unit.core.deepStrike)).toBe(true);
  expect(own.some((unit) => unit.enhancement)).toBe(true);
  expect(effects.some(({ who }) => who.type === 'aura')).toBe(true);
  expect(effects.some((effect) => effect.switch?.onceABattle)).toBe(true);
  expect(effects.flatMap(({ when }) => when)).toContainEqual({ type: 'state', whose: 'own', state: 'leading' });
});

test('between them the 2,000-point armies have all that the phases of a game speak of', () => {
  const large = MUSTERED_ARMIES.filter(({ pointsLimit }) => pointsLimit === 2000).flatMap((roster) => roster.units);
  expect(large.flatMap(({ keywords }) => keywords)).toEqual(
    expect.arrayContaining(['Aircraft', 'Fly', 'Grenades', 'Smoke', 'Transport']),
  );
  expect(unique(large.flatMap(({ core }) => Object.keys(core))).toSorted()).toEqual([
    'deadlyDemise',
    'deepStrike',
    'fightsFirst',
    'firingDeck',
    'hover',
    'infiltrators',
    'loneOperative',
    'scouts',
    'stealth',
  ]);
  expect(large.flatMap(({ models }) => models).some(({ base }) => 'stem' in base)).toBe(true);
});

test('every model of a mustered army can fight, and has Leadership and Objective Control', () => {
  const melee = STARTER_WEAPONS.filter(({ range }) => range === 'melee').map(({ id }) => id);
  for (const { name, weapons, stats } of units.flatMap(({ models }) => models)) {
    expect(
      weapons.some(({ profiles }) => melee.includes(profiles[0]!)),
      name,
    ).toBe(true);
    expect([stats!.leadership, stats!.control]).not.toContain(null);
  }
  for (const { stratagems } of MUSTERED_ARMIES) expect(stratagems).toHaveLength(3);
});

test('every unit is as its datasheet allows', () => {
  for (const unit of STARTER_ROSTERS.flatMap((roster) => roster.units)) {
    const sheet = STARTER_DATASHEETS.find(({ id }) => id === unit.datasheetId)!;
    expect(refreshedUnit(unit, sheet)).toEqual(unit);
    expect(sheet.sizes.map(({ models }) => models)).toContain(modelCount(unit));
    for (const kind of unit.models) {
      const { weapons, options } = sheet.models.find(({ id }) => id === kind.sheetKindId)!;
      for (const weapon of kind.weapons) expect([...weapons, ...options]).toContainEqual(weapon);
    }
  }
});

describe.each(MUSTERED_ARMIES)('$name', (roster) => {
  const byId = (id: string | null) => roster.units.find((unit) => unit.id === id)!;

  test('draws no warning in the roster editor', () => {
    expect(rosterWarnings(roster, new Map(STARTER_DATASHEETS.map((sheet) => [sheet.id, sheet])))).toEqual([]);
  });

  test('ARMY-1: one faction, and within 5% under its limit', () => {
    const points = sum(roster.units, (unit) => unit.points!);
    expect(points).toBeLessThanOrEqual(roster.pointsLimit!);
    expect(points).toBeGreaterThanOrEqual(0.95 * roster.pointsLimit!);
    expect(roster.units.filter((unit) => !has(unit, roster.faction))).toEqual([]);
  });

  test('ARMY-2 to ARMY-5: copies, heroes, enhancements and the warlord', () => {
    for (const copies of groupBy(roster.units, ({ name }) => name)) {
      const isCommon = has(copies[0], 'Battleline') || has(copies[0], 'Dedicated Transport');
      expect(copies.length).toBeLessThanOrEqual(has(copies[0], 'Epic Hero') ? 1 : isCommon ? 6 : 3);
    }
    const enhanced = roster.units.filter((unit) => unit.enhancement);
    expect(enhanced.length).toBeLessThanOrEqual(3);
    expect(unique(enhanced.map((unit) => unit.enhancement!.name))).toHaveLength(enhanced.length);
    expect(enhanced.filter((unit) => !has(unit, 'Character') || has(unit, 'Epic Hero'))).toEqual([]);
    expect(roster.units.filter((unit) => unit.isWarlord).map((unit) => has(unit, 'Character'))).toEqual([true]);
  });

  test('ARMY-6, TRN-1, ABL-LEADER-1: transports start with passengers who fit, and leaders ride with their units', () => {
    for (const { id, transport } of roster.units.filter((unit) => unit.transport)) {
      const passengers = roster.units.filter((unit) => unit.aboard === id);
      const places = (unit: Unit) => transport!.bulky.find(({ keyword }) => has(unit, keyword))?.places ?? 1;
      expect(passengers.length).toBeGreaterThan(0);
      expect(sum(passengers, (unit) => modelCount(unit) * places(unit))).toBeLessThanOrEqual(transport!.capacity);
      for (const unit of passengers) expect(unit.keywords).toEqual(expect.arrayContaining(transport!.keywords));
    }
    for (const leader of roster.units.filter((unit) => unit.attachedTo)) {
      expect(leader.leads).toContain(byId(leader.attachedTo).name);
      expect(leader.aboard).toBe(byId(leader.attachedTo).aboard);
    }
  });
});

test('the armies of the first table have no leaders and no effects', () => {
  for (const roster of [EMBER_VANGUARD, RUSTBORN_HOST]) {
    expect([...roster.effects, ...roster.units.flatMap((unit) => [...unit.effects, ...unit.leads])]).toEqual([]);
    expect(roster.points).toBe(450);
  }
});
