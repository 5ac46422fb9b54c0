import { describe, expect, test } from 'vitest';
import { MAX_LIST_CHARACTERS, readList } from '#shared/formats/list-text/read-list';
import { unwrap } from '#shared/result';
import { draftFrom, LAYOUTS, loadouts } from '#test/support/army-lists';

const NO_LIBRARY = { datasheets: [], weapons: [] };
const read = (text: string) => unwrap(readList(text));
const refusal = (text: string) => {
  const list = readList(text);
  return list.ok ? null : list.refusal.message;
};

describe.each(Object.entries(LAYOUTS))('%s', (_, text) => {
  test('gives each model its own weapons, with nothing in doubt', () => {
    expect(loadouts(text)).toEqual([
      ['1 Tide Marshal: Brine pistol, Tidecaller’s staff, Tidecaller’s staff'],
      ['1 Brine Guard: Kiln gun, Rake', '1 Maître d’armes: Brine pistol, Rake', '3 Brine Guard: Rake, Salt rifle'],
      ['1 Pan Crawler: 2 Flare launcher, Crushing tracks'],
    ]);
    expect(draftFrom(text).units.flatMap(({ notes, doubts }) => [...notes, ...doubts])).toEqual([]);
    expect(read(text).skipped).toEqual([]);
  });

  test('gives the header, prices, sizes, warlord and enhancement with no library', () => {
    const { roster, units } = draftFrom(text, NO_LIBRARY);
    expect(roster).toMatchObject({
      faction: 'Salt Wardens',
      detachment: 'Shore Patrol',
      points: 1300,
      edition: '10th',
    });
    const sizes = units.map(({ unit }) => unit.models.reduce((total, { count }) => total + count, 0));
    expect(sizes).toEqual([1, 5, 1]);
    expect(units.map(({ unit }) => [unit.name, unit.points, unit.isWarlord, unit.enhancement?.name])).toEqual([
      ['Tide Marshal', 95, true, 'Pearl of Command'],
      ['Brine Guard', 90, false, undefined],
      ['Pan Crawler', 1115, false, undefined],
    ]);
  });

  test.each<[string, (text: string) => string]>([
    ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ['bare CR', (text) => text.replaceAll('\n', '\r')],
    ['no-break spaces', (text) => text.replaceAll(' ', '\u00a0')],
    ['a code fence', (text) => `\`\`\`text\n${text}\n\`\`\``],
    ['a fence on the same lines', (text) => `\`\`\`${text.trim()}\`\`\``],
    ['quote marks', (text) => `"${text}"`],
    ['curly quote marks', (text) => `“${text.trim()}”\n`],
    ['a quotation', (text) => text.replace(/^/gm, '> ')],
    ['an indent', (text) => text.replace(/^/gm, '    ')],
    ['blank lines', (text) => `\n\n${text.replaceAll('\n', '\n\n')}`],
    ['no blank lines', (text) => text.replace(/\n+/g, '\n')],
    ['colour codes', (text) => text.replace(/^.+$/gm, '\u001b[1m$&\u001b[0m')],
    ['long dashes', (text) => text.replaceAll(' - ', ' – ')],
    ['wide brackets', (text) => text.replaceAll('(', '（').replaceAll(')', '）')],
    ['a remark after a price', (text) => text.replace(/Guard .90 \w+.$/m, '$& ✅ painted')],
    ['trailing spaces', (text) => text.replaceAll('\n', '  \n')],
    ['decomposed accents', (text) => text.normalize('NFD')],
    ['title lines', (text) => `My list for Saturday\nRound 2: table 4\n\n${text}`],
    ['a title in a fence', (text) => `Here it is:\n\`\`\`\n${text}\n\`\`\``],
    ['a title above quote marks', (text) => `Here it is:\n"${text.trim()}"`],
  ])('is the same with %s', (_, vary) => {
    expect(draftFrom(vary(text))).toEqual(draftFrom(text));
  });

  test('takes no unit and no total from a priced line above it', () => {
    const { roster, units } = draftFrom(`Club night (2000 points)\n\n${text}`);
    expect(roster).toMatchObject({ points: 1300, faction: 'Salt Wardens' });
    expect(units).toEqual(draftFrom(text).units);
  });
});

test('the title and the battle size are not units, whatever they are called', () => {
  const body = '\nPan Crawler (115 pisteet)\n• 1x Crushing tracks';
  expect(
    read(`2x the salt (115 pisteet)\nSalt Wardens\nIskujoukko (2 000 pisteet)\nShore Patrol\nMUUT${body}`),
  ).toMatchObject({
    name: '2x the salt',
    points: 115,
    pointsLimit: 2000,
    units: [{ name: 'Pan Crawler', points: 115 }],
  });
  expect(read(`Strike Force (115 points)\nStrike Force (2000 points)${body}`).points).toBe(115);
  expect(read(`Strike Force (2000 points)${body}`)).toMatchObject({ points: null, pointsLimit: 2000 });
  expect(read(`A long\nname\n(115 points)${body}`)).toMatchObject({ points: 115, units: [{ name: 'Pan Crawler' }] });
});

test('a list of names and prices alone has no title', () => {
  const list = read('Pan Crawler (115 points)\nTide Marshal (95 points)\nBrine Guard (90 points)');
  expect([list.points, list.units.length]).toEqual([null, 3]);
});

test('a chapter comes before its parent, and a known faction is found wherever it stands', () => {
  const list = read(
    'Mine (90 points)\nSpace Marines\nDark Angels\nStrike Force (2000 points)\nShore Patrol\nA (90 points)\n• 1x B',
  );
  expect(list).toMatchObject({ factions: ['Dark Angels', 'Space Marines'], detachment: 'Shore Patrol' });
});

const ELEVENTH = `Haute mer (280 points)
Salt Wardens
Force de Frappe (2000 points)
Shore Patrol (3 Points de Détachement)
Dispositions des Forces : Tenir

Unités Attachées
Unité 1 Attachée
Tide Marshal (95 points)
• Attachée en tant que : Meneur (Personnage)
  • Seigneur de Guerre
  • 1x Brine pistol
  • Optimisation : Pearl of Command (Amélioration)
Brine Guard (90 points)
• Attachée en tant que : Gardes du Corps
  • 5x Brine Guard
    • 5x Rake
.
PERSONNAGES
Tide Marshal (95 points)
  • 1x Brine pistol`;

test('an 11th-edition list is labelled, and its leaders join their bodyguards', () => {
  const { roster, units } = draftFrom(ELEVENTH);
  expect(roster).toMatchObject({
    edition: '11th',
    faction: 'Salt Wardens',
    detachment: 'Shore Patrol',
    pointsLimit: 2000,
  });
  expect(units.map(({ unit }) => unit.attachedTo)).toEqual(['unit-2', null, null]);
  expect(units[0]?.unit).toMatchObject({ isWarlord: true, enhancement: { name: 'Pearl of Command' } });
});

test('"Leading" names the nth unit of a name', () => {
  const guard = 'Brine Guard [90 pts]:\n• 5x Brine Guard: Rake\n';
  const { units } = draftFrom(
    `Tide Marshal [95 pts]: Brine pistol\n  • Leading: Brine Guard[2]\n${guard}${guard}  • Led by: Tide Marshal[1]`,
  );
  expect(units.map(({ unit, doubts }) => [unit.attachedTo, doubts])).toEqual([
    ['unit-3', []],
    [null, []],
    [null, []],
  ]);
});

test('"2 with" gives each model every item, and what stands before it belongs to the unit', () => {
  expect(loadouts('3x Eels (80 pts): Lamp, 3 with Bite, 2x Spine', NO_LIBRARY)).toEqual([
    ['1 Eels: (2 Spine), (Bite), (Lamp)', '2 Eels: (2 Spine), (Bite)'],
  ]);
});

test('what most models have goes together, and the odd one out takes the rest', () => {
  const text = 'Brine Guard (90 pts)\n• 4x Brine Guard\n◦ 3x Rake\n◦ 3x Brine pistol\n◦ 1x Kiln gun';
  expect(loadouts(text)).toEqual([['1 Brine Guard: Kiln gun', '3 Brine Guard: Brine pistol, Rake']]);
});

test('models that list no weapons are counted with a datasheet, and doubted without one', () => {
  const text = 'Brine Guard - 180 pts\n• 9x Brine Guard\n• 1x Maître d’armes';
  expect(loadouts(text)).toEqual([['1 Maître d’armes: Brine pistol, Rake', '9 Brine Guard: Rake, Salt rifle']]);
  expect(draftFrom(text, NO_LIBRARY).units[0]?.notes).toEqual([expect.stringContaining('its size may be wrong')]);
});

test('a stray line is reported with its number, and a chat’s time stamp does not split a unit', () => {
  const text = LAYOUTS.app
    .replace('  • 4x Brine', 'Sam — Today at 18:02\n  • 4x Brine')
    .replace('OTHER', 'Maybe a boat\nOTHER');
  expect(read(text).skipped).toEqual([
    { number: 21, text: 'Sam — Today at 18:02' },
    { number: 27, text: 'Maybe a boat' },
  ]);
  expect(loadouts(text)).toEqual(loadouts(LAYOUTS.app));
});

test('a list that stops early says so', () => {
  const text = LAYOUTS['WTC compact'].replace(/\n1x Pan.*/, '');
  expect(draftFrom(text).notes).toEqual(['The list states 3 units, but has 2. It may be cut off.']);
});

test('other games, older editions and prose are refused by name', () => {
  expect(refusal('++ Patrol Detachment 0CP (Salt Wardens) [5 PL, 90pts] ++\nBrine Guard [5 PL, 90pts]')).toContain(
    '9th edition',
  );
  expect(refusal("Tide 2000/2000 pts\nGeneral's Regiment\nSea King (160)\n• General")).toContain('Age of Sigmar');
  expect(refusal('++ Kill Team (Salt Wardens) [100pts] ++\nGuard [10pts]: Rake')).toContain('Kill Team');
  expect(refusal('Reef Kill Team (100 points)\n• 5x Diver\n◦ 5x Rake')).toBeNull();
  expect(refusal('Shopping\nApples (5 kilos)\nPears (20 kilos)')).toContain('no army list');
  expect(refusal('A history of salt (1987)\n- by nobody')).toContain('no army list');
});

test('each limit is met exactly, and passing it is refused', () => {
  expect(refusal('1x Eel (5 pts): Bite\n'.repeat(200))).toBeNull();
  expect(refusal('1x Eel (5 pts): Bite\n'.repeat(201))).toContain('200 units');
  expect(refusal('200x Eel (5 pts): Bite\n'.repeat(5))).toBeNull();
  expect(refusal('201x Eel (5 pts): Bite')).toContain('200 models');
  expect(refusal('Eel (5 pts)\n• 99999999999999x Eel\n◦ 1x Bite')).toContain('200 models');
  expect(refusal(`${'200x Eel (5 pts): Bite\n'.repeat(5)}1x Eel (5 pts): Bite`)).toContain('1000 models');
  expect(refusal(`Eel (5 pts)\n${'• 1x Bite\n'.repeat(301)}`)).toContain('300 models and items');
  expect(refusal('Salt\n'.repeat(5001))).toContain('5000 lines');
  expect(refusal(`Eel (5 pts): ${'A, '.repeat(250)}\n`.repeat(21))).toContain('5000 models and items');
  expect(refusal('x'.repeat(MAX_LIST_CHARACTERS + 1))).toContain('1,000,000 characters');
});

test('a warlord and enhancements named only in the header reach their units, and a doubt is reported', () => {
  const { units, notes } = draftFrom(
    [
      '+++++++++++++++',
      '+ FACTION KEYWORD: Salt Wardens',
      '+ WARLORD: Char2: Tide Marshal',
      '+ ENHANCEMENT: Pearl of Command (on Char3: Reef Seer)',
      '& Lost Lantern (on Char4: Nobody)',
      '+++++++++++++++',
      'Char1: 1x Tide Marshal (80 pts): Brine pistol',
      'Char2: 1x Tide Marshal (80 pts): Brine pistol',
      'Char3: 1x Reef Seer (95 pts): Rake',
    ].join('\n'),
    NO_LIBRARY,
  );
  expect(units.map(({ unit }) => [unit.isWarlord, unit.enhancement?.name])).toEqual([
    [true, undefined],
    [false, undefined],
    [false, 'Pearl of Command'],
  ]);
  expect(notes).toEqual([
    'The header does not say which “Tide Marshal” has the role of Warlord, so the first does.',
    'The header gives “Lost Lantern” to “Nobody”, but no such unit below can take it.',
  ]);
});
