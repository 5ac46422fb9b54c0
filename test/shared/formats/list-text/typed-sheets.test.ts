import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { rosterOf } from '#shared/formats/any-import-draft';
import { blankSheet, libraryOfTyped, readStatLine, readWeaponLine } from '#shared/formats/list-text/typed-sheets';
import { unwrap } from '#shared/result';
import { datasheetSchema } from '#shared/tabletop/army/datasheet';
import { rosterWarnings } from '#shared/tabletop/army/legality';
import { awaitsDatasheets } from '#shared/tabletop/army/roster';
import { weaponLine } from '#shared/tabletop/army/weapon-text';
import { draftFrom } from '#test/support/army-lists';
import { corpusPath, hasCorpus } from '#test/support/corpus';

const NOTHING = { datasheets: [], weapons: [] };
const refusalOf = (result) => result.refusal?.message;
const weaponsIn = (text) => readWeaponLine({ name: 'Gun', text }, 'gun');

test('a stat line is read in a datasheet’s order, however it is marked or spaced', () => {
  const stats = { move: 6, toughness: 4, save: 3, wounds: 2, leadership: 6, control: 1, feelNoPain: null };
  expect(unwrap(readStatLine('6 4 3 2 6 1'))).toEqual({ ...stats, invulnerable: null });
  expect(unwrap(readStatLine(' 6”\t4\t3+\t2\t6+\t1\t5++ '))).toEqual({ ...stats, invulnerable: 5 });
  expect(unwrap(readStatLine('- 9 - 10 - 0'))).toMatchObject({ move: null, save: 7, leadership: null });
  expect(['6 4 3+ 2', '6 x 3+ 2 6+ 1', '6 4 9+ 2 6+ 1'].map((text) => refusalOf(readStatLine(text)))).toEqual([
    'Type M, T, Sv, W, Ld and OC with spaces between, and then any invulnerable save',
    '“x” is not a number',
    'Save is a whole number from 2 to 7',
  ]);
});

test('a weapon is read with its abilities and its other profiles', () => {
  expect(unwrap(weaponsIn('12" D6+1 N/A 9 -4 D6 Torrent, Melta 2 or melee 3 3+ 5 0 1')).map(weaponLine)).toEqual([
    '12" · A D6+1 · N/A · S9 · AP-4 · D D6 · Torrent, Melta 2',
    'Melee · A3 · 3+ · S5 · AP0 · D1',
  ]);
  expect(refusalOf(weaponsIn('12" 1 4+ 9 -4'))).toMatch(/^Type Range/);
  expect(refusalOf(weaponsIn('12" D8 4+ 9 -4 1'))).toBe('There is no D8: dice are D3 or D6');
});

const LIST = `Spring tide (300 points)

Salt Wardens
Incursion (1000 points)
Salt Host (2 Detachment Points)

Attached Unit 1

Tide Marshal (80 points)
• Attached as: Leader (Character)
  • Warlord
  • 2x Lash

Brine Guard (90 points)
• Attached as: Bodyguard
  • 1x Serjeant
    • 1x Lash
      1x Flag
  • 4x Guard
    • 4x Lash

OTHER DATASHEETS

Brine Guard (130 points)
  • 1x Serjeant
    • 1x Harpoon
  • 9x Guard
    • 9x Lash
`;

const filled = (form, texts) => {
  const fill = (line) => ({ ...line, text: texts[line.name] ?? line.text });
  return { ...form, models: form.models.map(fill), weapons: form.weapons.map(fill) };
};

test('typed datasheets serve every unit of their name, and make a legal roster', () => {
  const bare = draftFrom(LIST, NOTHING);
  expect(awaitsDatasheets(unwrap(rosterOf(bare)))).toBe(true);
  const blank = blankSheet('Brine Guard', 'guard', bare, []);
  expect([blank.models, blank.weapons].map((lines) => lines.map(({ name }) => name))).toEqual([
    ['Serjeant', 'Guard'],
    ['Lash', 'Flag', 'Harpoon'],
  ]);
  expect(libraryOfTyped([blank])).toEqual(NOTHING);

  const guard = filled(blank, {
    Serjeant: '6 5 3 2 6 1',
    Lash: '12 2 3 4 0 1',
    Harpoon: '18 1 3 8 -2 3 or 18 2 3 5 0 1',
  });
  const marshal = filled(blankSheet('Tide Marshal', 'marshal', bare, [guard]), { 'Tide Marshal': '6 5 2 5 6 1 4' });
  const library = libraryOfTyped([guard, marshal]);
  expect(datasheetSchema.array().parse(library.datasheets)).toHaveLength(2);
  expect(library.weapons.map(({ name }) => name)).toEqual(['Lash', 'Harpoon - profile 1', 'Harpoon - profile 2']);

  const roster = unwrap(rosterOf(draftFrom(LIST, library)));
  const kinds = roster.units.map(({ models }) =>
    models.map(
      ({ count, stats, weapons }) =>
        `${count} W${stats.wounds} ${weapons.map((each) => `${each.count}×${each.profiles.length}`)}`,
    ),
  );
  expect(kinds).toEqual([['1 W5 2×1'], ['1 W2 1×1', '4 W2 1×1'], ['1 W2 1×2', '9 W2 1×1']]);
  expect([roster.listText, roster.units.map(({ points }) => points)]).toEqual([undefined, [80, 90, 130]]);
  expect(rosterWarnings(roster, new Map(library.datasheets.map((sheet) => [sheet.id, sheet])))).toEqual([]);
});

test.skipIf(!hasCorpus).each(['tau-app-french-11th.txt', 'dark-angels-app-11th.txt', 'world-eaters-wtc-full.txt'])(
  'every unit of %s keeps its models when its datasheet is typed',
  (name) => {
    const text = readFileSync(corpusPath('lists', name), 'utf8');
    const bare = draftFrom(text, NOTHING);
    const forms = [...new Set(bare.units.map(({ question }) => question.name))].map((unit, place) => {
      const { models, weapons, ...form } = blankSheet(unit, `sheet-${place}`, bare, []);
      const typing = (text) => (line) => ({ ...line, text });
      return { ...form, models: models.map(typing('6 4 3 2 6 1')), weapons: weapons.map(typing('24 1 3 4 0 1')) };
    });
    const library = libraryOfTyped(forms);
    datasheetSchema.array().parse(library.datasheets);
    const typed = draftFrom(text, library);
    const held = (items) => items.reduce((total, { count }) => total + count, 0);
    expect(typed.units.map(({ unit }) => unit.models.map((kind) => [kind.count, held(kind.weapons)]))).toEqual(
      bare.units.map(({ unit, gear }) => unit.models.map((kind) => [kind.count, held(gear[kind.id])])),
    );
  },
);
