import { expect, test } from 'vitest';
import { draftFrom, LAYOUTS, loadouts, saltLibrary } from '#test/support/army-lists';

const MARSHAL = '1x Tide Marshal (70 pts): Brine pistol';
const GUARD = '5x Brine Guard (90 pts): 5 with Rake';
const joins = (lines: string[], library = saltLibrary) =>
  draftFrom(lines.join('\n'), library).units.map(({ unit }) => unit.attachedTo);

test.each([
  [[MARSHAL, 'Leading Brine Guard[2]', '• Warlord', GUARD, GUARD]],
  [[MARSHAL, 'Attached to: Brine Guard[2]', GUARD, GUARD]],
  [[MARSHAL, GUARD, GUARD, '  Attached to Tide Marshal']],
  [[MARSHAL, GUARD, GUARD, 'Led by: Tide Marshal']],
  [[MARSHAL, 'Leading Brine Guard[2]', GUARD, 'Attached to Tide Marshal', GUARD]],
])('a leader joins its bodyguard whichever of them says so: %j', (lines) => {
  expect(joins(lines)).toEqual(['unit-3', null, null]);
  expect(joins(lines, { ...saltLibrary, datasheets: [] })).toEqual(['unit-3', null, null]);
});

test('a link to a unit that is not there is reported', () => {
  expect(draftFrom(`${GUARD}\nAttached to Harbour Master`).units[0]?.notes).toEqual([
    'it is attached to “Harbour Master”, which is not in the list.',
  ]);
});

test('the priced heading of an attached unit is no unit', () => {
  const pair = (n: number) => [
    `Attached Unit ${n} (160 points)`,
    'Tide Marshal (70 points)',
    '• Attached as: Leader',
    'Brine Guard (90 points)',
    'Attaché en tant que : Gardes du corps',
  ];
  expect(joins([...pair(1), ...pair(2)])).toEqual(['unit-2', null, 'unit-4', null]);
});

test.each([
  ['• 6x Brine Guard: 5x Salt rifle, Kiln gun', 5],
  ['• 6x Brine Guard\n    5x Salt rifle, 1x Kiln gun', 5],
])('totals on one line are not multiplied by the models: %j', (body, rifles) => {
  expect(loadouts(`Brine Guard (90 pts)\n${body}`)).toEqual([
    ['1 Brine Guard: Kiln gun', `${rifles} Brine Guard: Salt rifle`],
  ]);
});

test('a small squad’s totals are told by a "1x" beside its size', () => {
  expect(loadouts('Brine Guard (90 pts)\n• 3x Brine Guard: 3x Rake, 1x Kiln gun')).toEqual([
    ['1 Brine Guard: Kiln gun, Rake', '2 Brine Guard: Rake'],
  ]);
});

test.each(['Kiln gun, ➤ Kiln gun - wide, ➤ Kiln gun - focused', 'Kiln gun - wide, Kiln gun - focused'])(
  'a weapon’s profiles are not more weapons: %s',
  (items) => {
    expect(loadouts(`Brine Guard (90 pts)\n• 4x Brine Guard: 4 with ${items}`)).toEqual([['4 Brine Guard: Kiln gun']]);
  },
);

test('a line that only bundles models is no model', () => {
  const text = 'Brine Guard [90pts]\n. 1 Maître and 9 Guards\n. . 9x Brine Guard: 9x Rake\n. . Maître d’armes: Rake';
  expect(loadouts(text)).toEqual([['1 Maître d’armes: Rake', '9 Brine Guard: Rake']]);
});

test('with its nesting lost, a model may head two groups, and too few models are reported', () => {
  const flat = (...lines: string[]) => ['Brine Guard (90 points)', ...lines].join('\n• ');
  const start = ['1x Maître d’armes', '1x Rake', '1x Brine Guard', '1x Kiln gun'];
  expect(loadouts(flat(...start, '3x Brine Guard', '3x Salt rifle'))).toEqual([
    ['1 Brine Guard: Kiln gun', '1 Maître d’armes: Rake', '3 Brine Guard: Salt rifle'],
  ]);
  expect(draftFrom(flat(...start)).units[0]?.notes).toEqual(['it has 2 models, though the datasheet has at least 5.']);
});

test.each(Object.entries(LAYOUTS))('garbled, escaped or hidden as a spoiler, %s reads the same', (_, text) => {
  const garbled = text.replaceAll('•', 'â€¢').replaceAll('◦', 'â—¦').replaceAll('’', 'â€™').replaceAll('î', 'Ã®');
  for (const variant of [garbled, text.replace(/[[\]+#]/g, '\\$&'), `||${text.trim()}||`, text.replaceAll('◦', '+')])
    expect(draftFrom(variant)).toEqual(draftFrom(text));
});

test('a line that sums up the models below it arms nobody and is no unit', () => {
  const master = '• 1x Maître d’armes: Rake';
  const [summary, guards] = ['  1 kiln gun, 3 salt rifles', '• 1x Brine Guard: Kiln gun\n• 3x Brine Guard: Salt rifle'];
  for (const lines of [
    [master, summary, guards],
    [summary, guards, master],
  ])
    expect(loadouts(['Brine Guard [90 pts]:', ...lines].join('\n'))).toEqual([
      ['1 Brine Guard: Kiln gun', '1 Maître d’armes: Rake', '3 Brine Guard: Salt rifle'],
    ]);
});

test('points may follow another cost, and the title prices all the forces', () => {
  const force = (points: number, unit: string) => `# ++ Army Roster ++ [${points} pts]\n${unit}`;
  const { roster, units } = draftFrom(
    [
      'Xenos - Salt Wardens - Ebb - [170 pts]',
      force(70, 'Tide Marshal [3 Tide Points, 70pts]: Brine pistol'),
      force(100, 'Pan Crawler [100 pts]: Flare launcher'),
    ].join('\n'),
  );
  expect([roster.points, ...units.map(({ unit }) => unit.points)]).toEqual([170, 70, 100]);
});
