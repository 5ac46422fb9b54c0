import { expect, test } from 'vitest';
import { draftFrom, LAYOUTS, loadouts, saltLibrary, saltSheets } from '#test/support/army-lists';

const first = (...args: Parameters<typeof draftFrom>) => draftFrom(...args).units[0]!;
const crawler = saltSheets[2]!;
const withSheets = (...datasheets: typeof saltSheets) => ({ ...saltLibrary, datasheets });
const listOf = (faction: string, unit: string) => `+ FACTION KEYWORD: ${faction}\n1x ${unit} (100 pts): Flare launcher`;

test('case, apostrophes, accents, hyphens and plurals are forgiven without a word', () => {
  const text = "the BRINE-GUARDS (90 pts)\n• 1x Maitre d'Armes: brine-pistols\n• 4x brine guards: SALT RIFLES";
  expect(loadouts(text)).toEqual([["1 Maitre d'Armes: Brine pistol", '4 brine guards: Salt rifle']]);
  expect(first(text)).toMatchObject({ sheet: { id: 'guard' }, notes: [], doubts: [] });
});

test('a model takes its own profile of a shared name, and a weapon keeps its alternatives together', () => {
  const [master, ...guards] = draftFrom(LAYOUTS.app).units[1]!.unit.models;
  expect(master?.weapons.map(({ profiles }) => profiles)).toEqual([['pistol'], ['master-rake']]);
  expect(guards.at(-1)?.weapons.map(({ profiles }) => profiles)).toEqual([['kiln', 'kiln-focused'], ['rake']]);
});

test('the list’s faction is preferred, and a chapter falls back on its parent', () => {
  const library = withSheets(
    ...['Orks', 'Space Marines', 'Dark Angels', 'Necrons'].map((faction, n) => ({ ...crawler, id: `s${n}`, faction })),
  );
  const factionFor = (faction: string) => first(listOf(faction, 'Pan Crawler'), library).sheet?.faction;
  expect(['Xenos - Orks', 'Imperium - Adeptus Astartes - Dark Angels', 'Salamanders'].map(factionFor)).toEqual([
    'Orks',
    'Dark Angels',
    'Space Marines',
  ]);
});

test('a namesake in another faction is an ally only if the library has the list’s own faction', () => {
  const library = withSheets(crawler, { ...crawler, id: 'cart', name: 'Cart', faction: 'Orks' });
  expect(first(listOf('Orks', 'Pan Crawler'), library)).toMatchObject({
    sheet: { id: 'crawler' },
    notes: ['it uses the datasheet from Salt Wardens.'],
  });
  expect(first(listOf('Necrons', 'Pan Crawler'), library)).toMatchObject({ sheet: null, offers: [{ id: 'crawler' }] });
});

test('a near name is offered, never assumed, and the answer holds for that faction alone', () => {
  const text = listOf('Salt Wardens', 'Pan Crawler Mk II');
  const doubtful = first(text);
  expect(doubtful).toMatchObject({ sheet: null, offers: [{ id: 'crawler' }], unit: { models: [{ stats: null }] } });
  const answers = [{ ...doubtful.question, meaning: { is: 'datasheet', id: 'crawler' } as const }];
  expect(loadouts(text.replace('Mk II', 'MK ii'), saltLibrary, answers)).toEqual([['1 Pan Crawler: Flare launcher']]);
  expect(first(text.replace('Salt Wardens', 'Orks'), saltLibrary, answers).sheet).toBeNull();
  expect(first(text, withSheets(), answers).sheet).toBeNull();
});

test('a weapon with a word more in front is another weapon, and is only offered', () => {
  const text = '1x Pan Crawler (100 pts): Twin flare launcher, Crushing tracks';
  expect(loadouts(text)).toEqual([['1 Pan Crawler: (Twin flare launcher), Crushing tracks']]);
  const { question, offers } = first(text).doubts[0]!;
  expect(offers.map(({ label }) => label)).toEqual(['Flare launcher']);
  expect(loadouts(text, saltLibrary, [{ ...question, meaning: offers[0]!.meaning }])).toEqual([
    ['1 Pan Crawler: Crushing tracks, Flare launcher'],
  ]);
  const asEnhancement = first(text, saltLibrary, [{ ...question, meaning: { is: 'enhancement' } }]);
  expect(asEnhancement.unit.enhancement?.name).toBe('Twin flare launcher');
});

test('a datasheet whose name is within a longer one is offered, and so is another datasheet’s weapon', () => {
  expect(first(listOf('Salt Wardens', 'Pan Crawler with Very Heavy Flares')).offers).toEqual([crawler]);
  const { doubts, unit } = first('1x Pan Crawler (100 pts): Salt rifle');
  expect(doubts[0]?.offers.map(({ label }) => label)).toEqual(['Salt rifle, as on Brine Guard']);
  expect(unit.models[0]?.weapons).toEqual([]);
});

test('one wrong letter, or a last word left off a default weapon, is read and reported', () => {
  const text = '1x Pan Crawler (100 pts): Flare launsher, Crushing';
  expect(loadouts(text)).toEqual([['1 Pan Crawler: Crushing tracks, Flare launcher']]);
  expect(first(text).doubts.map(({ text }) => text)).toEqual([
    '“Flare launsher” is read as Flare launcher.',
    '“Crushing” is read as Crushing tracks.',
  ]);
});

test.each([
  '2 flare launchers and tracks (2x Flare launcher, Crushing tracks)',
  '2 Flare launchers and crushing tracks',
  'Two flare launchers, Crushing tracks',
])('the bundle "%s" is taken apart', (items) => {
  expect(loadouts(`Pan Crawler [100 pts]: ${items}`)).toEqual([['1 Pan Crawler: 2 Flare launcher, Crushing tracks']]);
});

test('optional wargear protects its bearer alone, and only the rules of what is taken stay', () => {
  const { unit, doubts } = first(
    '5x Brine Guard (90 pts)\n• 1x Maître d’armes: Rake, Crust shield\n• 4x Brine Guard: Rake',
  );
  expect(unit.models.map(({ stats }) => stats?.invulnerable)).toEqual([4, null]);
  expect([unit.reminders, doubts]).toEqual([[], []]);
  const lit = first('5x Brine Guard (90 pts): Salt lamp, 5 with Rake').unit;
  expect(lit.reminders.map(({ name }) => name)).toEqual(['Salt Lamp']);
});

test('a shield that the datasheet has by default protects only those that the list gives it to', () => {
  const guard = saltSheets[1]!;
  const shielded = (...ids: string[]) =>
    withSheets({
      ...guard,
      models: guard.models.map((kind) =>
        ids.includes(kind.id) ? { ...kind, stats: { ...kind.stats, invulnerable: 4 } } : kind,
      ),
    });
  const text = '5x Brine Guard (90 pts)\n• 1x Maître d’armes: Rake, Crust shield\n• 4x Brine Guard: Rake';
  expect(first(text, shielded('guard')).unit.models.map(({ stats }) => stats?.invulnerable)).toEqual([4, null]);
  expect(first(text, shielded('guard', 'master')).notes).toEqual([
    'the stat line of Brine Guard may include Crust Shield, which is not listed.',
  ]);
});

test('a bare name takes its size from its price, with the default weapons, and says so', () => {
  const text = 'Mine (180 points)\nBrine Guard (180 points)';
  expect(loadouts(text)).toEqual([['1 Maître d’armes: Brine pistol, Rake', '9 Brine Guard: Rake, Salt rifle']]);
  expect(first(text).notes[0]).toBe('the list gives no size, so it has 10 models.');
});

test('with every line at one level, the datasheet tells models from weapons', () => {
  expect(loadouts(LAYOUTS.app.replace(/^ *[•◦]/gm, '-'))).toEqual(loadouts(LAYOUTS.app));
  expect(loadouts(LAYOUTS.app.replace(/^ *[•◦] /gm, ''))).toEqual(loadouts(LAYOUTS.app));
});

test('what has no datasheet keeps its wargear by name', () => {
  expect(first('2x Eels (80 pts): 2 with Bite, 2x Spine').unit.reminders).toEqual([
    { name: 'Listed wargear', text: '2 × Eels: Bite, 2 × Spine' },
  ]);
});
