// Invented data, in the shapes and the wording that 11th-edition catalogues have.
import { expect, test } from 'vitest';
import { readEffects } from '#shared/formats/rule-text/effects';
import { vocabularyOf } from '#shared/formats/rule-text/keywords';
import { changeText } from '#shared/tabletop/army/effect-text';
import { draftFrom } from '#test/support/army-lists';
import {
  catalogue,
  cost,
  entry,
  gameSystem,
  group,
  jsonFile,
  libraryFrom,
  limits,
  link,
  typed,
  weapon,
} from '#test/support/community-files';
import { ability, statLine } from '#test/support/roster-files';

const self = (type, childId) => ({ type, value: 1, field: 'selections', scope: 'self', childId });

/** A change of price that counts the selections which pass some conditions. */
const priced = (value, type, count, scope, ...conditions) => ({
  type: 'increment',
  field: 'points',
  value,
  conditionGroups: [
    { type: 'and', localConditionGroups: [{ type, value: count, field: 'selections', scope, conditions }] },
  ],
});

function libraryOf(...modifiers) {
  const unit = entry('unit', 'Brine Guard', {
    ...cost(90),
    modifiers,
    categoryLinks: [link('Infantry'), link('Faction: Salt Wardens')],
    selectionEntries: [
      entry('model', 'Guard', {
        ...limits(5, 5),
        profiles: [typed(statLine('Guard', { InSv: '' }))],
        selectionEntries: [
          weapon(
            'Lash',
            { BS: '-', Keywords: 'Close-Quarters, Torrent' },
            { ...limits(1, 1), infoLinks: [link('Close-quarters')] },
          ),
        ],
      }),
    ],
    profiles: [ability('Keen', 'This unit’s ranged attacks have [Lethal Hits].')],
  });
  const sharedRules = [group('Close-quarters', { description: 'It fires up close.' })];
  const system = gameSystem('Warhammer 40,000 11th Edition');
  return libraryFrom([jsonFile('system.json', system), jsonFile('salt.json', catalogue([unit], [], { sharedRules }))]);
}

const priceOf = (...modifiers) => libraryOf(...modifiers).datasheets[0].sizes[0].points;

test('a surcharge for a later copy of a unit is not in the price of the first', () => {
  const earlierCopies = [self('before', 'any'), self('instanceOf', 'brine-guard')];
  expect(priceOf(priced(10, 'atLeast', 1, 'parent', ...earlierCopies))).toBe(90);
  expect(priceOf(priced(10, 'atLeast', 2, 'force', ...earlierCopies))).toBe(90);
  expect(priceOf(priced(10, 'lessThan', 1, 'parent', ...earlierCopies))).toBe(100);
});

test('a price that counts the unit’s own models is applied', () => {
  const guards = (count) => priceOf(priced(10, 'atLeast', count, 'self', self('instanceOf', 'guard')));
  expect([5, 6].map(guards)).toEqual([100, 90]);
});

test('an empty InSv, a dash for a Torrent’s skill and a weapon’s glossary rule leave nothing to check', () => {
  const { datasheets, warnings } = libraryOf();
  expect([warnings, datasheets[0].reminders, datasheets[0].models[0].stats.invulnerable]).toEqual([[], [], null]);
  expect(datasheets[0].effects).toMatchObject([{ attacks: 'ranged', changes: [{ ability: { id: 'lethal-hits' } }] }]);
});

test('a French list finds its faction’s datasheets, and takes their spelling of its name', () => {
  const list = `Marée (90 points)

Wardens Salt
Force de Frappe (2000 points)
Salt Host (3 Points de Détachement)

Brine Guard (90 points)
  • 5x Guard
    • 5x Lash`;
  const { roster, units, notes } = draftFrom(list, libraryOf());
  expect(roster).toMatchObject({ faction: 'Salt Wardens', edition: '11th' });
  expect([notes, units[0].notes, units[0].unit.models[0].weapons.length, roster.listText]).toEqual([
    [],
    [],
    1,
    undefined,
  ]);
});

const read = (text) =>
  readEffects('Rule', text, vocabularyOf([])).map(({ who, attacks, when, changes }) =>
    [
      who.type,
      attacks,
      ...when.map((each) => each.keywords?.join('/') ?? each.state),
      changes.map(changeText).join(', '),
    ].join(' | '),
  );

test.each([
  ['This unit’s ranged attacks have [Lethal Hits] and [Ignores Cover].', 'unit | ranged | Lethal Hits, Ignores Cover'],
  ['This model’s melee attacks can re-roll hit rolls of 1.', 'bearer | melee | re-rolls of Hit rolls of 1'],
  [
    'This unit’s attacks that target a MONSTER/VEHICLE unit have:\n- +1 to wound rolls.\n- +1 AP.',
    'unit | all | Monster/Vehicle | +1 to Wound rolls, AP better by 1',
  ],
  [
    'If this unit made a charge move this turn, this unit’s melee attacks have +1 S.',
    'unit | melee | charged | Strength better by 1',
  ],
  ['Ranged attacks that target this unit have -1 to hit rolls.', 'unit | ranged | -1 to enemy Hit rolls'],
  ['Attacks that target this model have -1 D.', 'bearer | all | enemy Damage worse by 1'],
  ['This unit has 4+ InSv against ranged attacks.', 'unit | ranged | a 4+ invulnerable save'],
  ['This unit’s attacks have [Lethal Hits: non-MONSTER/VEHICLE].', 'unit | all | Lethal Hits: non-Monster/Vehicle'],
])('the short wording is applied: %s', (text, effect) => {
  expect(read(text)).toEqual([effect]);
});

test.each([
  'This unit’s ranged attacks have [Lethal Hits], or [Sustained Hits 1].',
  'This unit’s ranged attacks have +1 S.',
  'This unit’s attacks that target a non-MONSTER/VEHICLE unit have +1 to hit rolls.',
  'This unit’s melee attacks can:\n- Re-roll wound rolls of 1.\n- Or: If the tide is in, re-roll wound rolls.',
  '(Once per battle, per unit)\nThis unit’s ranged attacks have [Lethal Hits].',
  'When this unit is selected to shoot, this unit’s ranged attacks have [Lethal Hits].',
  'Attacks that target this unit with a S greater than this unit’s T have -1 to wound rolls.',
])('it stays a reminder where a word is not understood, or the profile may hold it already: %s', (text) => {
  expect(read(text)).toEqual([]);
});
