import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unwrap } from '#shared/result';
import { STARTER_DATASHEETS, STARTER_ROSTERS } from '#shared/starter/armies';
import { datasheetSchema, refreshedUnit, unitFrom } from '#shared/tabletop/army/datasheet';
import { refreshedRosters, rostersWithoutSheet, sheetFromUnit, unlinked } from '#shared/tabletop/army/datasheet-edits';
import { rosterWarnings } from '#shared/tabletop/army/legality';
import { modelCount, rosterSchema, weaponIdsOf } from '#shared/tabletop/army/roster';
import {
  copyOfUnit,
  repriced,
  resized,
  withCount,
  withEnhancement,
  withLeader,
  withOneApart,
  withoutRow,
  withoutUnit,
  withPassenger,
  withUnit,
  withUnits,
} from '#shared/tabletop/army/roster-edits';
import { rosterText } from '#shared/tabletop/army/roster-text';
import { rulesStanding } from '#shared/tabletop/army/rule-standing';
import { readNumber } from '#shared/tabletop/army/typed-figure';
import { disarmed, profileFamilies } from '#shared/tabletop/army/wargear';
import { weaponFromText } from '#shared/tabletop/army/weapon-text';
import { aRoster, aSquadSheet, aUnit } from '#test/support/army';

const SHEET = aSquadSheet();
const SQUAD = unitFrom(SHEET, 'squad-1');
const ORB = { name: 'Orb', points: 25, text: '', effects: [] };
const counts = (unit) => unit.models.map(({ count }) => count);
const weapon = (id, fields) => unwrap(weaponFromText(id, fields));
let last = 0;
const newId = () => `new-${++last}`;

test('a size is filled with plain models and priced by the datasheet, and special wargear outlasts shrinking', () => {
  const large = resized(withOneApart(SQUAD, 'trooper', 'gunner'), SHEET, 10, newId);
  expect([counts(large), large.points]).toEqual([[1, 8, 1], 150]);
  const small = resized(large, SHEET, 5, newId);
  expect([counts(small), small.points]).toEqual([[1, 3, 1], 80]);
});

test('a split row trades models with its plain row, and one model past a size pays for the next', () => {
  const split = withOneApart(SQUAD, 'trooper', 'gunner');
  expect(counts(unwrap(withCount(split, 'gunner', 2)))).toEqual([1, 2, 2]);
  expect(counts(unwrap(withoutRow(split, 'gunner')))).toEqual([1, 4]);
  expect(repriced(SQUAD, unwrap(withCount(SQUAD, 'trooper', 5)), SHEET).points).toBe(150);
  expect(withoutRow(aUnit('a'), 'model-1').ok).toBe(false);
});

test('from any listed size to any other, a starter unit has that size and stays within its datasheet', () => {
  const sheets = new Map(STARTER_DATASHEETS.map((sheet) => [sheet.id, sheet]));
  fc.assert(
    fc.property(fc.constantFrom(...STARTER_DATASHEETS), fc.array(fc.nat(), { maxLength: 4 }), (sheet, picks) => {
      let unit = unitFrom(sheet, 'unit');
      for (const pick of picks) {
        const size = sheet.sizes[pick % sheet.sizes.length];
        unit = resized(withOneApart(unit, unit.models[0].id, newId()), sheet, size.models, newId);
        expect([modelCount(unit), unit.points]).toEqual([size.models, size.points]);
      }
      const roster = rosterSchema.parse(aRoster([unit]));
      expect(rosterWarnings(roster, sheets).filter(({ rule }) => rule === 'Datasheet')).toEqual([]);
    }),
    { seed: 5 },
  );
});

test('ARMY-4: an enhancement costs points, and a copy of the unit goes without it', () => {
  const gifted = withEnhancement(SQUAD, ORB);
  expect([gifted.points, withEnhancement(gifted, { ...ORB, points: 10 }).points]).toEqual([105, 90]);
  expect(copyOfUnit({ ...gifted, isWarlord: true }, 'copy')).toEqual({ ...SQUAD, id: 'copy' });
});

test('the first Character is the Warlord, and a stated total stands until points change', () => {
  const hero = (id) => aUnit(id, { keywords: ['Character'] });
  const roster = [aUnit('a'), hero('b'), hero('c')].reduce(
    (each, unit) => withUnit(each, unit, 'First'),
    aRoster([], { faction: '' }),
  );
  expect([roster.faction, roster.points, roster.units.map(({ isWarlord }) => isWarlord)]).toEqual([
    'First',
    300,
    [false, true, false],
  ]);
  expect(withUnits({ ...roster, points: 310 }, roster.units.toReversed()).points).toBe(310);
});

test('a leader rides with its Bodyguard, no two units lead each other, and a removed unit leaves no links', () => {
  const led = withLeader(aRoster(['boss', 'mob', 'truck'].map((id) => aUnit(id))), 'boss', 'mob');
  const aboard = withPassenger(led, 'boss', 'truck');
  const links = ({ units }) => units.map((unit) => `${unit.attachedTo} ${unit.aboard}`);
  expect(links(aboard)).toEqual(['mob truck', 'null truck', 'null null']);
  expect(links(withLeader(led, 'mob', 'boss'))).toEqual(['null null', 'boss null', 'null null']);
  expect(links(withoutUnit(withoutUnit(aboard, 'truck'), 'mob'))).toEqual(['null null']);
});

test('a datasheet’s edit rewrites only its own units, and its deletion leaves them whole', () => {
  const rosters = [aRoster([withEnhancement(SQUAD, ORB), aUnit('other')]), aRoster([aUnit('other')])];
  const [refreshed, ...rest] = refreshedRosters(rosters, [
    { ...SHEET, name: 'Cohort', sizes: [{ models: 5, points: 90 }] },
  ]);
  expect([rest, refreshed.points, refreshed.units.map(({ name }) => name)]).toEqual([[], 215, ['Cohort', 'other']]);
  expect(rostersWithoutSheet(rosters, 'squad')[0].units[0]).toMatchObject({
    datasheetId: null,
    name: 'Squad',
    points: 105,
  });
});

test('any starter unit saved as a datasheet is unchanged by following it', () => {
  for (const unit of STARTER_ROSTERS.flatMap(({ units }) => units).map(unlinked)) {
    const made = unwrap(sheetFromUnit(unit, 'saved', 'Test'));
    expect(unlinked(refreshedUnit(made.unit, datasheetSchema.parse(made.sheet)))).toEqual(unit);
  }
  const bare = { ...SQUAD, models: [{ ...SQUAD.models[0], stats: null }] };
  expect(sheetFromUnit(bare, 'saved', '')).toMatchObject({ refusal: { message: 'Give “Sergeant” a stat line first' } });
});

test('a deleted profile comes off its carriers, and its weapon keeps the others', () => {
  const carriers = { datasheets: [SHEET], rosters: [aRoster([SQUAD])] };
  expect(disarmed(carriers, 'wide').datasheets[0].models[1].options).toEqual([{ count: 1, profiles: ['tight'] }]);
  expect(disarmed(carriers, 'wide').rosters).toEqual([]);
  expect(weaponIdsOf(disarmed(carriers, 'rifle').rosters[0].units)).toEqual([]);
});

test('profiles are one weapon by their family, or by being carried as one', () => {
  const weapons = [
    ...['a', 'b'].map((id) => ({ ...weapon(id, {}), family: 'f' })),
    { ...weapon('alone', {}), family: 'g' },
  ];
  const families = profileFamilies({ weapons, datasheets: [SHEET], rosters: [] });
  expect(['b', 'wide', 'alone'].map((id) => families.get(id))).toEqual([['a', 'b'], ['wide', 'tight'], undefined]);
});

test('no rule is dropped: each is applied or a reminder', () => {
  const unit = {
    ...SQUAD,
    core: { stealth: true, deepStrike: true },
    reminders: [{ name: 'Grit', text: 'Be brave.' }],
    enhancement: { ...ORB, text: 'Glows.' },
  };
  const rules = rulesStanding(unit, [weapon('gun', { abilities: 'Melta 2, Wobbly' })]);
  expect(Object.fromEntries(rules.map(({ name, isApplied }) => [name, isApplied]))).toEqual({
    Stealth: true,
    'Deep Strike': true,
    Orb: false,
    Grit: false,
    Wobbly: false,
  });
});

test('the list as text', () => {
  const boss = aUnit('Boss', {
    keywords: ['Character'],
    isWarlord: true,
    attachedTo: 'squad-1',
    enhancement: ORB,
    models: [SQUAD.models[0]],
  });
  expect(
    rosterText(aRoster([SQUAD, boss], { pointsLimit: 500 }), new Map([['rifle', weapon('rifle', { name: 'Rifle' })]])),
  ).toBe(`Roster (180 of 500 points)
Test
Drill

CHARACTERS

Boss (1 model, 100 points)
  • Warlord
  • Enhancement: Orb
  • Leads Squad
  • 1 × Sergeant: Rifle

OTHER UNITS

Squad (5 models, 80 points)
  • 1 × Sergeant: Rifle
  • 4 × Trooper: Rifle
`);
});

test.each([
  ['−1', -1],
  ['+2', 2],
  ['7,5', 7.5],
  ['2,000', 2000],
  ['1 500', 1500],
  ['١٢', 12],
  ['۱۲', 12],
  ['-0', 0],
])('%s is read as %d', (text, value) => {
  expect(readNumber(text, 'a number')).toEqual({ ok: true, value });
});

test.each(['', '1e3', '0x10', '1,2,3', '--1', 'Infinity'])('%j is not a number', (text) => {
  expect(readNumber(text, 'a number').ok).toBe(false);
});

test.each([
  ['7½', 7.5],
  ['1 ¼', 1.25],
  ['¾', 0.75],
  ['.5', 0.5],
  [',5', 0.5],
  ['− 1', -1],
  ['-.5', -0.5],
])('%s is read as %d', (text, value) => {
  expect(readNumber(text, 'a number')).toEqual({ ok: true, value });
});

test.each(['12/24', '1.5½', '½½', '.', '- -1'])('%s is not guessed at', (text) => {
  expect(readNumber(text, 'a number').ok).toBe(false);
});
