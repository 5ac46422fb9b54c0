import fc from 'fast-check';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { isCommunityFile, readCommunityLibrary, type NamedFile } from '#shared/formats/community-library';
import { times } from '#shared/lists';
import { datasheetSchema, sheetWeaponIds } from '#shared/tabletop/army/datasheet';
import { remindersInPlay, WARGEAR_OPTIONS } from '#shared/tabletop/army/unit-rules';
import {
  bsData,
  catalogue,
  entry,
  gameSystem,
  group,
  jsonFile,
  kindsIn,
  libraryFrom,
  limits,
  link,
  SALT_TABLES,
  saltCatalogue,
  typed,
  wahapedia,
  weapon,
  when,
  xmlFile,
} from '#test/support/community-files';
import { ability, asJson, saltPatrol, statLine, type Entry } from '#test/support/roster-files';

const zipOf = (files: NamedFile[]): NamedFile => ({
  name: 'data.zip',
  bytes: zipSync(Object.fromEntries(files.map(({ name, bytes }) => [`data-main/${name}`, bytes]))),
});
const recoded = (files: NamedFile[], code: (text: string) => Uint8Array) =>
  files.map(({ name, bytes }) => ({ name, bytes: code(new TextDecoder().decode(bytes)) }));
const refusalOf = (files: NamedFile[]) => {
  const result = readCommunityLibrary(files);
  return result.ok ? 'read' : result.refusal.message;
};
const hero = (fields: Entry) => entry('model', 'Hero', { profiles: [typed(statLine('Hero'))], ...fields });
const heroLibrary = (fields: Entry, shared: Entry[] = []) => libraryFrom(bsData(catalogue([hero(fields)], shared)));
const one = limits(1, 1);

describe('BSData', () => {
  const library = libraryFrom(bsData());

  test('links are followed, defaults are built, and loadouts of one model become its options', () => {
    expect(kindsIn(library, 'Brine Guard')).toEqual([
      '1-1 Maître d’armes: 1 Rake / 1 Salt rifle',
      '4-9 Guard: 1 Salt rifle, 2 Rake / 1 Kiln gun',
    ]);
    expect([library.skipped, library.warnings]).toEqual([[], []]);
  });

  test('modifiers set the price of each size and complete the names of rules', () => {
    expect(library.datasheets).toMatchObject([
      {
        faction: 'Salt Wardens',
        keywords: ['Infantry', 'Salt Wardens'],
        core: { scouts: 6 },
        sizes: [
          { models: 5, points: 90 },
          { models: 10, points: 200 },
        ],
      },
      {
        leads: ['Brine Guard'],
        effects: [{ name: 'Drill' }],
        reminders: [{ name: 'Almanac' }],
        models: [{ stats: { invulnerable: 4, feelNoPain: 5 } }],
      },
    ]);
  });

  test('a default is also a default amount, or a minimum that is always lifted', () => {
    const lifted = { ...limits(2, 4), modifiers: [{ type: 'set', field: 'limit-min', value: 0 }] };
    const selectionEntries = [weapon('Claw', {}, lifted), weapon('Dart', {}, { defaultAmount: 1 }), weapon('Net')];
    expect(kindsIn(heroLibrary({ selectionEntries }), 'Hero')).toEqual(['1-1 Hero: 1 Dart, 2 Claw / 1 Net']);
  });

  test('an option for another chapter or another loadout is offered, and one for a campaign is not', () => {
    const hiddenIf = (condition: Entry) => ({
      modifiers: [{ type: 'set', field: 'hidden', value: true, ...condition }],
    });
    const selectionEntries = [
      weapon('Net', {}, hiddenIf(when('notInstanceOf', 1, 'primary-catalogue', 'other'))),
      weapon('Dart', {}, hiddenIf(when('lessThan', 1, 'parent', 'net'))),
      weapon('Relic', {}, hiddenIf(when('lessThan', 1, 'roster', 'campaign'))),
    ];
    expect(kindsIn(heroLibrary({ selectionEntries }), 'Hero')).toEqual(['1-1 Hero:  / 1 Dart, 1 Net']);
  });

  test('wargear changes the profiles that it affects, and a link those of its target', () => {
    const shield = entry('upgrade', 'Shield', {
      ...one,
      modifiers: [{ type: 'increment', value: 1, field: 'W', scope: 'model', affects: 'profiles.Unit' }],
    });
    const stronger = {
      ...one,
      modifiers: [{ type: 'increment', value: 2, field: 'A', affects: 'profiles.Ranged Weapons' }],
    };
    const { datasheets, weapons } = heroLibrary({ selectionEntries: [shield], entryLinks: [link('Dart', stronger)] }, [
      weapon('Dart', { A: 'D6' }),
    ]);
    expect([datasheets[0]?.models[0]?.stats.wounds, weapons[0]?.attacks]).toEqual([
      3,
      { count: 1, sides: 6, bonus: 2 },
    ]);
  });

  test('a choice between whole compositions gives the least and the most of each model', () => {
    const pack = (name: string, hounds: number) =>
      entry('upgrade', name, { entryLinks: [link('Hound', limits(hounds, hounds))] });
    const unit = entry('unit', 'Pack', {
      selectionEntryGroups: [group('Size', { ...one, selectionEntries: [pack('Small', 3), pack('Large', 6)] })],
    });
    const hound = entry('model', 'Hound', { profiles: [statLine('Hound')], entryLinks: [link('Rake', one)] });
    expect(kindsIn(libraryFrom(bsData(catalogue([unit], [hound]))), 'Pack')).toEqual(['3-6 Hound: 1 Rake /']);
  });

  test('the rule of optional wargear is shown and not applied', () => {
    const dome = entry('upgrade', 'Dome', { profiles: [ability('Dome', 'The bearer has a 5+ invulnerable save.')] });
    expect(heroLibrary({ selectionEntries: [dome] }).datasheets).toMatchObject([
      { reminders: [{ name: 'Dome (if taken)' }], models: [{ stats: { invulnerable: null } }] },
    ]);
  });

  test('what cannot be read is listed with the reason', () => {
    const document = catalogue([hero({ entryLinks: [link('Lost gun')] }), entry('model', 'Mirage')]);
    document.catalogue.entryLinks.push(link('Ally'));
    const { skipped, warnings } = libraryFrom(bsData(document));
    expect(skipped).toEqual([
      { name: 'Mirage', reason: 'The catalogue gives no stat line that can be read for Mirage.' },
      { name: 'Ally', reason: 'It is defined in a file that is not among these.' },
    ]);
    expect(warnings).toContain('Hero: these links lead to nothing in the files, and are left out: Lost gun.');
  });

  test.each<[string, NamedFile[]]>([
    ['JSON', [jsonFile('a', gameSystem()), jsonFile('b', saltCatalogue())]],
    ['zipped files', bsData().map((file) => zipOf([file]))],
    ['a repository’s zip', [zipOf([{ name: 'README.md', bytes: Buffer.from('# Data') }, ...bsData()])]],
    ['zipped files in a zip', [zipOf(bsData().map((file) => ({ ...zipOf([file]), name: `${file.name}z` })))]],
    ['another order, with a copy', [...bsData().toReversed(), ...bsData()]],
  ])('%s read the same', (_, files) => {
    expect(files.every(({ name, bytes }) => isCommunityFile(name, bytes))).toBe(true);
    expect(libraryFrom(files)).toEqual(library);
  });

  test('progress rises to its total', () => {
    const shares: number[] = [];
    readCommunityLibrary(bsData(), (done, total) => shares.push(done / total));
    expect([shares.length, shares.at(-1), shares]).toEqual([4, 1, shares.toSorted((a, b) => a - b)]);
  });
});

describe('Wahapedia', () => {
  const library = libraryFrom(wahapedia());

  test('compositions and loadouts are read from their prose', () => {
    expect(kindsIn(library, 'Brine Guard')).toEqual([
      '1-1 Maître d’armes: 1 Rake / 1 Kiln gun, 1 Salt rifle',
      '4-9 Guards: 1 Salt rifle, 2 Rake / 1 Kiln gun',
    ]);
    expect(kindsIn(library, 'Pan Crawler')).toEqual(['1-2 Pan Crawlers: 2 Flare gun - wide | Flare gun - tight /']);
    expect(library.skipped).toEqual([{ name: 'Mirage', reason: 'The export gives no stat line for it.' }]);
  });

  test('bases, prices, leaders, core abilities, transports and saves', () => {
    expect(library.datasheets).toMatchObject([
      {
        models: [{ base: { diameter: 40 } }, { base: { diameter: 28 } }],
        sizes: [{ models: 5 }, { models: 10, points: 200 }],
      },
      { leads: ['Brine Guard', 'Pan Crawler'], models: [{ name: 'Tide Reeve', stats: { invulnerable: 4 } }] },
      {
        core: { deadlyDemise: { count: 1, sides: 3 } },
        transport: { capacity: 6, keywords: ['Salt Wardens', 'Infantry'] },
        effects: [{ attacks: 'ranged', changes: [{ type: 'invulnerable', on: 5 }] }],
        models: [{ base: { shape: 'oval', length: 120, width: 92 }, stats: { invulnerable: null } }],
      },
    ]);
  });

  test('wargear options stay on the datasheet for writing a list, and are no reminder in play', () => {
    const Datasheets_options = ['datasheet_id|line|button|description', '001|1|•|1 Guard may take a Kiln gun.'];
    const [sheet] = libraryFrom(wahapedia({ ...SALT_TABLES, Datasheets_options })).datasheets;
    expect(sheet?.reminders).toContainEqual({ name: WARGEAR_OPTIONS, text: '1 Guard may take a Kiln gun.' });
    expect(sheet && remindersInPlay(sheet)).toEqual(library.datasheets[0]?.reminders);
  });

  test('tables are told by their columns, in any order and under any name', () => {
    const reversed = Object.values(SALT_TABLES).map((rows, index) => [
      `${index}`,
      rows.map((row) => row.split('|').toReversed().join('|')),
    ]);
    expect(libraryFrom([zipOf(wahapedia(Object.fromEntries(reversed)))])).toEqual(library);
  });
});

describe.each([
  ['BSData', bsData()],
  ['Wahapedia', wahapedia()],
])('%s, saved another way', (_, files) => {
  test.each<[string, (text: string) => Uint8Array]>([
    ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['Windows-1252', (text) => Buffer.from(text.replaceAll('’', '\x92').replaceAll('–', '\x96'), 'latin1')],
    ['other line ends and blank lines', (text) => Buffer.from(`\n${text.replaceAll('\r', '')}\n\n`)],
    ['no-break spaces', (text) => Buffer.from(text.replaceAll('Brine Guard', 'Brine\u00a0Guard'))],
    ['a code fence', (text) => Buffer.from(`\`\`\`\n${text}\n\`\`\``)],
  ])('%s', (_, code) => expect(libraryFrom(recoded(files, code))).toEqual(libraryFrom(files)));
});

test('Wahapedia’s tables may have a title above them, or a spreadsheet’s quotes', () => {
  const quoted = (text: string) => Buffer.from(text.replace(/[^|\r\n]+/g, (cell) => `"${cell.replaceAll('"', '""')}"`));
  expect(libraryFrom(recoded(wahapedia(), quoted))).toEqual(libraryFrom(wahapedia()));
  expect(libraryFrom(recoded(wahapedia(), (text) => Buffer.from(`My export||\n\n${text}`)))).toEqual(
    libraryFrom(wahapedia()),
  );
});

describe('bad input', () => {
  const cut = (file: NamedFile) => ({ ...file, bytes: file.bytes.subarray(0, file.bytes.length - 30) });
  const chain = (length: number, width: number) =>
    times(length, (level) =>
      entry('upgrade', `Step ${level}`, { entryLinks: times(width, () => link(`Step ${level + 1}`)) }),
    );
  const linked = (shared: Entry[]) => bsData(catalogue([hero({ entryLinks: [link('Step 0')] })], shared));
  const blank = (megabytes: number) => ({ name: 'big.cat', bytes: new Uint8Array(megabytes * 2 ** 20) });
  const understated = Buffer.from(zipOf(bsData()).bytes);
  understated.writeUInt32LE(5, understated.indexOf('PK\x01\x02') + 24);

  test.each<[string, NamedFile[]]>([
    ['another game, “Salt Skirmish”', [xmlFile('a', gameSystem('Salt Skirmish')), xmlFile('b', saltCatalogue())]],
    ['the 9th edition', [xmlFile('a', gameSystem('Warhammer 40,000 9th Edition')), xmlFile('b', saltCatalogue())]],
    ['together with its game system file', bsData().slice(1)],
    ['no datasheet that can be read', bsData().slice(0, 1)],
    ['system.gst: It is cut off', bsData().map(cut)],
    ['data.zip: It is a zip file that is cut off', [cut(zipOf(bsData()))]],
    [
      'Datasheets.csv: It is cut off',
      wahapedia()
        .slice(2, 3)
        .map((file) => ({ ...file, bytes: file.bytes.subarray(0, 100) })),
    ],
    ['missing: Datasheets_models.csv, Datasheets_wargear.csv', wahapedia().slice(0, 3)],
    ['the 9th edition', wahapedia({ ...SALT_TABLES, Source: ['id|name|edition', '1|Old book|9'] })],
    ['a.cat: It is empty', [{ name: 'a.cat', bytes: new Uint8Array() }]],
    ['“Step 0” go round in a loop', linked([entry('upgrade', 'Step 0', { entryLinks: [link('Step 0')] })])],
    ['go round in a loop', linked([{ id: 'step-0', targetId: 'step-0' }])],
    [
      'go round in a loop',
      bsData(
        catalogue([hero({ infoLinks: [link('Notes')] })], [], {
          sharedInfoGroups: [group('Notes', { infoLinks: [link('Notes')] })],
        }),
      ),
    ],
    ['more than 200 levels deep', linked(chain(300, 1))],
    ['The links multiply', linked(chain(40, 3))],
    ['limit of 50 MB', [blank(51)]],
    ['limit of 500 MB', Array(51).fill(blank(10))],
    ['damaged', [{ name: 'a.zip', bytes: understated }]],
    [
      'not valid XML',
      [{ name: 'a', bytes: Buffer.from('<!DOCTYPE catalogue [<!ENTITY x "y">]><catalogue name="&x;"/>') }],
    ],
  ])('is refused: %s', (message, files) => expect(refusalOf(files)).toContain(message));

  test('a roster, a list and a picture are no community data', () => {
    const others = [
      asJson(saltPatrol),
      zipOf([jsonFile('army.ros', saltPatrol)]).bytes,
      Buffer.from('Guard | 90'),
      Buffer.from('\x89PNG'),
    ];
    expect(others.map((bytes) => isCommunityFile('salt.cat', bytes))).toEqual([false, false, false, false]);
  });

  function expectSound(files: NamedFile[]) {
    const result = readCommunityLibrary(files);
    if (!result.ok) return expect(result.refusal.message).toMatch(/^.{10,}\.$/s);
    const ids = result.value.weapons.map(({ id }) => id);
    for (const sheet of result.value.datasheets)
      expect(ids).toEqual(expect.arrayContaining(sheetWeaponIds(datasheetSchema.parse(sheet))));
  }

  test('files that are cut, repeated or reordered give a library or a refusal', () => {
    const sources = fc.constantFrom(bsData(), wahapedia(), [zipOf(bsData())]);
    fc.assert(
      fc.property(
        sources,
        fc.nat(),
        fc.nat(),
        fc.nat(),
        fc.array(fc.nat(2), { maxLength: 4 }),
        (files, which, a, b, order) => {
          const { name, bytes } = files[which % files.length]!;
          const [from, to] = [a % bytes.length, b % bytes.length].toSorted((x, y) => x - y);
          const pieces = [bytes.subarray(0, from), bytes.subarray(from, to), bytes.subarray(to)];
          expectSound(
            files.with(which % files.length, {
              name,
              bytes: Buffer.concat([pieces[0]!, ...order.map((index) => pieces[index]!)]),
            }),
          );
        },
      ),
      { seed: 6, numRuns: 150 },
    );
  });

  const odd = fc.constantFrom<unknown>(
    null,
    -1,
    1e9,
    0.5,
    '',
    'x',
    'model',
    'guards',
    'brine-guard',
    '__proto__',
    true,
    [],
    {},
    [null],
    [{}],
    'x'.repeat(6000),
  );

  test('a catalogue with values of the wrong type gives a library or a refusal', () => {
    let count = 0;
    JSON.stringify(saltCatalogue(), (_, value) => (count++, value));
    fc.assert(
      fc.property(fc.array(fc.tuple(fc.nat(count), odd), { minLength: 1, maxLength: 8, size: 'max' }), (changes) => {
        const [replaced, at] = [new Map(changes), { index: 0 }];
        const text = JSON.stringify(saltCatalogue(), (_, value) =>
          replaced.has(++at.index) ? replaced.get(at.index) : value,
        );
        expectSound([jsonFile('a', gameSystem()), { name: 'b', bytes: Buffer.from(text) }]);
      }),
      { seed: 6, numRuns: 150 },
    );
  });

  test('tables with cells of the wrong type give a library or a refusal', () => {
    fc.assert(
      fc.property(fc.array(fc.tuple(fc.nat(300), odd), { minLength: 1, maxLength: 8 }), (changes) => {
        const [replaced, at] = [new Map(changes), { index: 0 }];
        expectSound(
          recoded(wahapedia(), (text) =>
            Buffer.from(
              text.replace(/[^|\r\n]+/g, (cell) => (replaced.has(++at.index) ? `${replaced.get(at.index)}` : cell)),
            ),
          ),
        );
      }),
      { seed: 6, numRuns: 100 },
    );
  });
});

test('a weapon that is taken only for being first in its group is reported', () => {
  const warningsWith = (fields: object) => {
    const choice = group('Arms', { ...limits(1, 1), selectionEntries: [weapon('Net'), weapon('Dart')], ...fields });
    const document = saltCatalogue();
    Object.assign(document.catalogue.sharedSelectionEntries[1]!, { selectionEntryGroups: [choice] });
    return libraryFrom(bsData(document)).warnings;
  };
  expect(warningsWith({})).toEqual(['Tide Reeve: the catalogue names no default, so the first choice is taken: Net.']);
  expect(warningsWith({ defaultSelectionEntryId: 'dart' })).toEqual([]);
});

test('a catalogue of more than two million tags is refused before it is parsed', () => {
  const bytes = Buffer.from(`<catalogue>${'<a/>'.repeat(2_000_000)}</catalogue>`);
  expect(readCommunityLibrary([{ name: 'big.cat', bytes }])).toMatchObject({
    refusal: { message: 'big.cat: It has more than the limit of 2000000 entries.' },
  });
});
