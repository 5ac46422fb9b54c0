import { produce } from 'immer';
import { expect, test } from 'vitest';
import { changed, libraryChangeSchema, libraryOf, type Library } from '#shared/api/library';
import { whyBroken } from '#shared/api/library-needs';
import { planLibraryUpdate, type NamedFile } from '#shared/formats/community-library';
import { unitFrom } from '#shared/tabletop/army/datasheet';
import { PLAIN_ROSTER } from '#shared/tabletop/army/roster';
import { bsData, libraryFrom, saltCatalogue, wahapedia } from '#test/support/community-files';

let lastId = 0;
const NOTHING = { datasheets: [], weapons: [], rosters: [] };

function imported(files: NamedFile[], before: Library = libraryOf(() => [])) {
  const update = planLibraryUpdate(libraryFrom(files), before, () => `id-${++lastId}`);
  const change = libraryChangeSchema.parse({ put: update.put });
  const library = changed(before, change);
  expect(whyBroken(library, change)).toBeNull();
  // Whatever came before, the same release once more changes nothing.
  expect(planLibraryUpdate(libraryFrom(files), library, () => 'unused')).toMatchObject({
    put: NOTHING,
    added: [],
    changed: [],
  });
  return { ...update, library };
}

const first = imported(bsData());
const withRoster: Library = {
  ...first.library,
  rosters: [{ ...PLAIN_ROSTER, id: 'army', name: 'Army', units: [unitFrom(first.library.datasheets[0]!, 'squad')] }],
};
const newer = bsData(saltCatalogue({ rifleAttacks: '3', toughness: '5', points: 95, drill: 'Wound' }));
const rifleOf = ({ weapons, rosters }: Library) =>
  weapons.find(({ id }) => id === rosters[0]?.units[0]?.models[1]?.weapons[0]?.profiles[0]);

test('a first import adds each datasheet, and each profile once', () => {
  expect([first.added, first.put.weapons.length]).toEqual([['Brine Guard', 'Tide Reeve'], 3]);
  expect(imported(bsData(), withRoster)).toMatchObject({ put: NOTHING, unchanged: 2, keptEdits: [] });
});

test('a newer release says what changed, and rewrites the units of rosters', () => {
  const { changed: changes, library } = imported(newer, withRoster);
  expect(changes).toEqual([
    {
      name: 'Brine Guard',
      differences: [
        'Salt rifle: attacks 2 → 3',
        'Points: 90 for 5, 200 for 10 → 95 for 5, 200 for 10',
        'Maître d’armes, Toughness: 4 → 5',
        'Guard, Toughness: 4 → 5',
      ],
    },
    { name: 'Tide Reeve', differences: ['Salt rifle: attacks 2 → 3', 'Drill: changed'] },
  ]);
  expect(library.rosters[0]?.units[0]).toMatchObject({
    points: 95,
    models: [{ stats: { toughness: 5 } }, { count: 4 }],
  });
  expect(rifleOf(library)?.attacks.bonus).toBe(3);
});

test('the player’s edits and effects outlast a release, and all else follows it', () => {
  const edited = produce(withRoster, ({ datasheets: [guard, reeve], weapons }) => {
    guard!.name = 'My Guard';
    guard!.models[1]!.stats.toughness = 6;
    guard!.effects.push({ ...reeve!.effects[0]!, id: 'mine', name: 'House rule' });
    reeve!.reminders = [];
    weapons.find(({ name }) => name === 'Salt rifle')!.range = 30;
  });
  expect(imported(bsData(), edited).put).toEqual(NOTHING);
  const { library, keptEdits } = imported(newer, edited);
  expect(library.datasheets).toMatchObject([
    {
      name: 'My Guard',
      effects: [{ name: 'House rule' }],
      models: [{ stats: { toughness: 5 } }, { stats: { toughness: 6 } }],
    },
    { reminders: [], effects: [{ changes: [{ roll: 'wound' }] }] },
  ]);
  expect(rifleOf(library)).toMatchObject({ range: 30, attacks: { bonus: 2 } });
  expect(keptEdits[0]?.differences).toEqual([
    'Salt rifle: your profile is kept (the release would give range 30" → 24", attacks 2 → 3)',
    'Guard, Toughness: 6 is kept, and the release has 5',
  ]);
});

test('a datasheet that the player made is never taken for an imported one', () => {
  const own = produce(first.library, ({ datasheets }) => datasheets.forEach((sheet) => delete sheet.origin));
  expect(imported(newer, own).library.datasheets.slice(0, 2)).toEqual(own.datasheets);
});

test.each([
  ['after', () => imported(wahapedia(), first.library)],
  ['before', () => imported(bsData(), imported(wahapedia()).library)],
  ['along with', () => imported([...wahapedia(), ...bsData()])],
])('Wahapedia, imported %s BSData, supplies bases and leaders that outlast a release', (_, run) => {
  const { library, keptEdits } = imported(newer, run().library);
  expect(keptEdits).toEqual([]);
  expect(library.datasheets).toMatchObject([
    { name: 'Brine Guard', core: { scouts: 6 }, models: [{ base: { diameter: 40 } }, { base: { diameter: 28 } }] },
    { name: 'Tide Reeve', leads: ['Brine Guard', 'Pan Crawler'] },
    { name: 'Pan Crawler' },
  ]);
});

test('Wahapedia leaves a base that the player set', () => {
  const edited = produce(
    first.library,
    ({ datasheets }) => void (datasheets[0]!.models[1]!.base = { shape: 'round', diameter: 50 }),
  );
  expect(imported(wahapedia(), edited).library.datasheets[0]?.models).toMatchObject([
    { base: { diameter: 40 } },
    { base: { diameter: 50 } },
  ]);
});
