import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readArmySource } from '#shared/formats/any-import';
import { draftOf, rosterOf } from '#shared/formats/any-import-draft';
import { readArmyFile } from '#shared/formats/army-file';
import { planLibraryUpdate } from '#shared/formats/community-library';
import { recallFrom, shelve } from '#shared/formats/list-text/shelf';
import { unwrap } from '#shared/result';
import { printAbility } from '#shared/tabletop/abilities/ability';
import { editionOfSheet, refreshedUnit } from '#shared/tabletop/army/datasheet';
import { rosterWarnings } from '#shared/tabletop/army/legality';
import { draftFrom } from '#test/support/army-lists';
import {
  catalogue,
  cost,
  entry,
  gameSystem,
  jsonFile,
  libraryFrom,
  limits,
  weapon,
} from '#test/support/community-files';
import { corpusPath, hasCorpus } from '#test/support/corpus';
import { ability, asJson, gun, model, roster, rule, statLine, upgrade } from '#test/support/roster-files';

const ELEVENTH = { gameSystemName: 'Warhammer 40,000 11th Edition' };
const read = (selections, fields = ELEVENTH) => unwrap(readArmyFile('army', asJson(roster(selections, fields))));
const lone = (name, ...parts) => model(name, 1, statLine(name), upgrade('Gun', 1, gun('Gun')), ...parts);
const JOINS = 'This model can be attached to the following units:\nBRINE GUARD, REEF GUARD';

describe('a roster file', () => {
  const host = { ...upgrade('Salt Host', 1), costs: [{ name: 'Detachment Points', value: 2 }] };
  const watch = { ...upgrade('Reef Watch', 1), costs: [{ name: 'Detachment Points', value: 1 }] };

  test.each([
    [ELEVENTH, []],
    [{ gameSystemName: null, gameSystemId: 'sys-352e-adc2-7639-d610' }, []],
    [{ gameSystemName: 'Warhammer 40,000' }, [upgrade('Force Disposition', 1)]],
    [{ gameSystemName: null }, [upgrade('Detachment', 1, host)]],
  ])('is known for 11th edition by %j and %j', (fields, settings) => {
    expect(read([...settings, lone('Reeve')], fields)).toMatchObject({ roster: { edition: '11th' }, warnings: [] });
  });

  test('11-ARMY-1: its detachments and their cost are read', () => {
    expect(read([upgrade('Detachments', 1, host, watch), lone('Reeve')]).roster).toMatchObject({
      detachment: 'Salt Host, Reef Watch',
      detachmentPoints: 3,
    });
  });

  test('11-ABL-WALKER, 11-ABL-DAMAGED, 11-ABL-LONE: core abilities, of which 10th edition has two as rules of its own', () => {
    const giant = lone('Giant', rule('Super-Heavy Walker'), rule('Damaged 8'), rule('Lone Operative 18"'));
    expect(read([giant]).roster.units[0]).toMatchObject({
      core: { superHeavyWalker: true, damaged: 8, loneOperative: 18 },
      reminders: [],
    });
    const { core, reminders } = read([giant], {}).roster.units[0]!;
    expect([core, reminders.map(({ name }) => name)]).toEqual([
      { loneOperative: 18 },
      ['Super-Heavy Walker', 'Damaged 8'],
    ]);
  });

  test('11-ABL-SUPPORT: Support is told by its ability, its rule or its category', () => {
    const { units } = read([
      lone('Bearer', ability('Support', JOINS)),
      lone('Healer', ability('Leader', JOINS), rule('Support')),
      { ...lone('Scribe', ability('Leader', JOINS)), categories: [{ name: 'Support' }] },
      lone('Marshal', ability('Leader', JOINS), rule('Leader')),
    ]).roster;
    expect(units.map(({ core }) => core.support)).toEqual([true, true, true, undefined]);
    for (const unit of units) expect(unit).toMatchObject({ leads: ['Brine Guard', 'Reef Guard'], reminders: [] });
  });

  test('11-ARMY-3: an enhancement is an Upgrade by its tag, or by being on a unit that is no Character', () => {
    const costs = [
      { name: 'pts', value: 15 },
      { name: 'Enhancements', value: 1 },
    ];
    const bought = (name) => ({ ...upgrade(name, 1, ability(name, 'It hums.')), costs });
    const hero = (name) => ({ ...lone('Marshal', bought(name)), categories: [{ name: 'Character' }] });
    const { units } = read([lone('Skiff', bought('Fins')), hero('Fins (Upgrade)'), hero('Pearl')]).roster;
    expect(units.map(({ enhancement }) => [enhancement!.name, enhancement!.points, enhancement!.isUpgrade])).toEqual([
      ['Fins', 15, true],
      ['Fins', 15, true],
      ['Pearl', 15, undefined],
    ]);
  });
});

/** A squad and its two characters, in the shape of BSData's JSON. */
function library(edition: string, toughness: string) {
  const only = (childId, childName) => ({ type: 'instanceOf', scope: 'self', field: 'selections', childId, childName });
  const joining = (name) => ({
    associations: [
      {
        name,
        action: 'group',
        childId: 'unit',
        conditionGroups: [{ type: 'or', conditions: [only('brine-guard', 'Old name'), only('absent', 'Reef Guard')] }],
      },
    ],
  });
  const lash = weapon('Lash', { Keywords: 'Close-quarters, Blast 2, LETHAL HITS: non-MONSTER/VEHICLE' }, limits(1, 1));
  const body = (name, Base) => ({
    profiles: [statLine(name, { T: toughness, InSv: '4+', Base })],
    selectionEntries: [lash],
  });
  const units = [
    entry('unit', 'Brine Guard', {
      ...cost(90),
      selectionEntries: [entry('model', 'Guard', { ...body('Guard', '28.5mm'), ...limits(5, 5) })],
    }),
    entry('model', 'Tide Marshal', { ...body('Tide Marshal', '60mm flying base'), ...joining('Leading') }),
    entry('model', 'Flag Bearer', { ...body('Flag Bearer', 'Hull'), ...joining('Supporting') }),
  ];
  return libraryFrom([
    jsonFile('system.json', gameSystem(`Warhammer 40,000 ${edition} Edition`)),
    jsonFile('salt.json', catalogue(units)),
  ]);
}

function stored(...imports) {
  const items = { datasheets: [], weapons: [], rosters: [] } as any;
  let ids = 0;
  for (const imported of imports) {
    const { put } = planLibraryUpdate(imported, items, () => `id-${++ids}`);
    items.datasheets.push(...put.datasheets);
    items.weapons.push(...put.weapons);
  }
  return items;
}

test('BSData’s JSON gives associations, stated bases and 11th-edition weapon abilities', () => {
  const { source, datasheets, weapons, warnings } = library('11th', '5');
  expect([source, warnings]).toEqual(['BSData, 11th edition', []]);
  expect(
    datasheets.map(({ core, leads, models }) => [core, leads, models[0]!.base, models[0]!.stats.invulnerable]),
  ).toEqual([
    [{}, [], { shape: 'round', diameter: 28.5 }, 4],
    [{}, ['Brine Guard', 'Reef Guard'], { shape: 'round', diameter: 60, stem: true }, 4],
    [{ support: true }, ['Brine Guard', 'Reef Guard'], { shape: 'round', diameter: 32 }, 4],
  ]);
  expect(weapons[0]!.abilities.map(printAbility)).toEqual([
    'Close-quarters',
    'Blast 2',
    'Lethal Hits: non-Monster/Vehicle',
  ]);
});

describe('an app list', () => {
  const LIST = `Spring tide (300 points)

Salt Wardens
Incursion (1000 points)
Salt Host and Reef Watch (2 Detachment Points)

Attached Unit 1

Tide Marshal (80 points)
• Attached as: Leader (Character)
  • 1x Lash

Flag Bearer (60 points)
• Attached as: Support (Character)
  • 1x Lash

Brine Guard (160 points)
• Attached as: Bodyguard
  • Enhancement: Fins (Upgrade)
  • 5x Guard
    • 5x Lash
`;
  const [tenth, eleventh] = [library('10th', '4'), library('11th', '5')];
  const toughnessIn = (text, items) => draftFrom(text, items).units.map(({ unit }) => unit.models[0]!.stats!.toughness);

  test('11-ABL-SUPPORT: a Leader and a Support join one Bodyguard', () => {
    const draft = draftFrom(LIST, stored(eleventh));
    expect(draft).toMatchObject({ notes: [], roster: { edition: '11th', detachmentPoints: 2 } });
    expect(draft.units.map(({ unit }) => [unit.attachedTo, unit.core.support, unit.enhancement?.isUpgrade])).toEqual([
      ['unit-3', undefined, undefined],
      ['unit-3', true, undefined],
      [null, undefined, true],
    ]);
  });

  test('takes the datasheets of its own edition, whichever was imported last', () => {
    for (const items of [stored(tenth, eleventh), stored(eleventh, tenth)]) {
      expect(items.datasheets.map(editionOfSheet).toSorted().join()).toBe('10th,10th,10th,11th,11th,11th');
      expect(toughnessIn(LIST, items)).toEqual([5, 5, 5]);
      expect(toughnessIn('Tide Marshal (80 points)\n• 1x Lash', items)).toEqual([4]);
    }
  });

  test('says so when it borrows the other edition’s, and its Support outlasts an edit of them', () => {
    const { notes, units } = draftFrom(LIST, stored(tenth));
    expect(notes).toEqual([
      'The list is for 11th edition, but the library has only 10th-edition datasheets for 3 of its units.',
    ]);
    expect(refreshedUnit(units[1]!.unit, { ...units[1]!.sheet!, core: {} }).core).toEqual({ support: true });
  });

  test('11-ARMY-1: detachments on lines of their own, or after a label, add up', () => {
    const headed = (lines) => draftFrom(LIST.replace(/Salt Host and .*/, lines)).roster;
    for (const lines of [
      'Salt Host (2 Detachment Points)\nReef Watch (1 Detachment Point)',
      '+ DETACHMENT: Salt Host (2 DP), Reef Watch (1 DP)',
    ])
      expect(headed(lines)).toMatchObject({ detachment: 'Salt Host, Reef Watch', detachmentPoints: 3 });
  });
});

describe.skipIf(!hasCorpus)('the real files', () => {
  const sourceOf = (path) => unwrap(readArmySource({ name: path, bytes: readFileSync(corpusPath(path)) }));
  const rosterFrom = (path) =>
    unwrap(rosterOf(draftOf(sourceOf(path), shelve({ datasheets: [], weapons: [] }), recallFrom([]))));

  test('the roster has every weapon ability understood', () => {
    const { army } = sourceOf('rosters/dark-angels-11th.json') as any;
    expect([army.roster.edition, army.warnings]).toEqual(['11th', []]);
  });

  test.each([
    ['lists/dark-angels-app-11th.txt', 2, 2, 1],
    ['lists/tau-app-french-11th.txt', 4, 0, 0],
  ])(
    '%s has %i attached, %i as Support and %i Upgrades, within 11th edition’s limits',
    (path, attached, supports, upgrades) => {
      const army = rosterFrom(path);
      const count = (test) => army.units.filter(test).length;
      expect([army.edition, army.detachmentPoints]).toEqual(['11th', 3]);
      expect([
        count((unit) => unit.attachedTo),
        count((unit) => unit.core.support),
        count((unit) => unit.enhancement?.isUpgrade),
      ]).toEqual([attached, supports, upgrades]);
      expect(rosterWarnings(army, new Map()).filter(({ rule }) => rule.startsWith('11-'))).toEqual([]);
    },
  );
});
