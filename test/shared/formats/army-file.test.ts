import fc from 'fast-check';
import { Zip, ZipDeflate, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { adoptArmy, MAX_ARMY_FILE_BYTES, readArmyFile } from '#shared/formats/army-file';
import { times } from '#shared/lists';
import { rosterSchema, weaponIdsOf } from '#shared/tabletop/army/roster';
import { weaponProfileSchema } from '#shared/tabletop/army/weapon';
import {
  asJson,
  asXml,
  guns,
  model,
  points,
  roster,
  saltPatrol,
  unit,
  upgrade,
  type Entry,
} from '#test/support/roster-files';

function read(bytes: Uint8Array, fileName = 'army.dat') {
  const army = readArmyFile(fileName, bytes);
  if (!army.ok) throw new Error(army.refusal.message);
  return army.value;
}

const json = asJson(saltPatrol);
const xml = asXml(saltPatrol);
const zip = zipSync({ 'Any name.ros': xml });
const patrolWith = (fields: Entry) => asJson({ roster: { ...saltPatrol.roster, ...fields } });
const utf16 = (text: string) => Buffer.from(text, 'utf16le');

/** Sizes follow the content, as BattleScribe writes them. */
function streamedZip(content: Uint8Array) {
  const chunks: Uint8Array[] = [];
  const archive = new Zip((_, chunk) => chunks.push(chunk));
  const file = new ZipDeflate('army.ros');
  archive.add(file);
  file.push(content, true);
  archive.end();
  return Buffer.concat(chunks);
}

function understated(archive: Buffer) {
  archive.writeUInt32LE(1000, archive.lastIndexOf('PK\x01\x02') + 24);
  return archive;
}

test('a roster gives its units, points, keywords and one profile for each distinct weapon', () => {
  const { roster, weapons, warnings } = read(json);
  expect(roster).toMatchObject({ name: 'Salt patrol', faction: 'Salt Wardens', edition: '10th', points: 220 });
  expect(roster.units).toMatchObject([
    { name: 'Brine Guard', points: 90, keywords: ['Infantry', 'Salt Wardens'], reminders: [{ name: 'Tide & Time' }] },
    { name: 'Pan Crawler', points: 130, models: [{ base: { shape: 'hull' }, stats: { toughness: 10, wounds: 12 } }] },
  ]);
  expect(weapons.map((weapon) => weapon.name)).toEqual(['Salt rifle', 'Kiln gun', 'Rake']);
  expect(warnings).toEqual([]);
});

test.each<[string, Uint8Array]>([
  ['XML', xml],
  ['a zip', zip],
  ['a zip with trailing sizes', streamedZip(xml)],
  ['a stored zip of JSON', zipSync({ army: json }, { level: 0 })],
  [
    'a zip made on a Mac',
    zipSync({ '__MACOSX/._a.ros': json.subarray(9), 'notes.txt': json.subarray(9), 'a.ros': xml }),
  ],
  ['a byte-order mark and blank lines', Buffer.from(`\ufeff\r\n\r\n${xml}\r\n`)],
  ['a code fence', Buffer.from(['```json', json, '```'].join('\n'))],
  ['en dashes', Buffer.from(`${json}`.replace(' - ', ' – '))],
  ['UTF-16', utf16(`\ufeff${json}`)],
  ['big-endian UTF-16', utf16(`\ufeff${xml}`).swap16()],
  ['UTF-16 with no mark', utf16(`${json}`)],
  ['Windows-1252', Buffer.from(`${json}`.replace('’', '\x92'), 'latin1')],
  ['JSON with no wrapper', asJson(saltPatrol.roster)],
  ['values as numbers', Buffer.from(`${json}`.replace(/"(\d+)"/g, '$1'))],
  ['allied forces', patrolWith({ forces: [{ catalogueName: 'Salt Wardens', forces: saltPatrol.roster.forces }] })],
])('%s reads the same', (_, bytes) => {
  expect(read(bytes)).toEqual(read(json));
});

test.each<[Entry, string | null, string]>([
  [{ gameSystemName: 'Warhammer 40k' }, null, 'names no edition'],
  [{ costs: points(500) }, '10th', 'states 500 points, but its units add up to 220'],
])('%j is read with a warning', (fields, edition, warning) => {
  expect(read(patrolWith(fields))).toMatchObject({ roster: { edition }, warnings: [expect.stringContaining(warning)] });
});

test('a roster with no name takes that of its file', () => {
  expect(read(patrolWith({ name: ' ' }), 'lists/Saturday.json').roster.name).toBe('Saturday');
});

describe('a bad file is refused by name, with the cause', () => {
  const tooLarge = Buffer.alloc(MAX_ARMY_FILE_BYTES + 1, ' ');
  const bomb = streamedZip(tooLarge);
  const nested = times(150, () => 0).reduce<Entry>((inner) => upgrade('Box', 1, inner), guns('Rifle', 1));
  const entities = (declaration: string) => `<!DOCTYPE roster [${declaration}]><roster name="&b;"/>`;
  test.each<[string, Uint8Array | string, string]>([
    ['empty', ' \n', 'It is empty'],
    ['a picture', Buffer.from('89504e470d0a1a0a', 'hex'), 'a picture'],
    ['a PDF', '%PDF-1.7', 'a PDF'],
    ['a web page', '<!DOCTYPE html><p>Hello', 'a web page'],
    ['a text list', 'Brine Guard (90 points)', 'plain text'],
    ['other JSON', '{"name":"x"}', 'holds no roster'],
    ['a JSON list', '[null]', 'holds no roster'],
    ['a catalogue', '<catalogue name="x"/>', 'a catalogue'],
    ['broken JSON', '{"roster":}', 'not valid JSON'],
    ['cut-off JSON', json.subarray(0, 500), 'cut off'],
    ['cut-off XML', xml.subarray(0, 500), 'cut off'],
    ['a cut-off zip', zip.subarray(0, 200), 'cut off'],
    ['a zip of other things', zipSync({ 'a.txt': json, 'b.txt': json }), 'no roster in it'],
    ['a zip of two rosters', zipSync({ 'a.ros': xml, 'b.ros': xml }), 'one roster at a time'],
    ['a zip of many files', zipSync(Object.fromEntries(times(51, (n) => [`${n}`, json]))), 'more than 50 files'],
    ['a zip in a zip', zipSync({ 'a.rosz': zip }), 'not a roster'],
    ['too large', tooLarge, 'limit of 20 MB'],
    ['too large unpacked', bomb, 'unpacks to more than the limit of 20 MB'],
    ['a zip that understates its size', understated(Buffer.from(bomb)), 'damaged'],
    ['entities', entities('<!ENTITY a "aaaa"><!ENTITY b "&a;&a;">'), "isn't defined"],
    ['an external entity', entities('<!ENTITY b SYSTEM "other.txt">'), "isn't defined"],
    ['deep JSON', asJson(roster([nested])), 'more than 200 levels'],
    ['deep XML', asXml(roster([nested])), 'more than 200 levels'],
    ['very deep XML', '<a>'.repeat(100_000), 'more than 200 levels'],
    ['wide JSON', `[${'{},'.repeat(400_000)}{}]`, '400000 entries'],
    ['wide XML', `<a>${'<b/>'.repeat(400_000)}</a>`, '400000 entries'],
    ['an old edition', patrolWith({ gameSystemName: 'Warhammer 40,000 9th Edition' }), 'the 9th edition'],
    ['another game', patrolWith({ gameSystemName: 'Warhammer 40,000: Kill Team (2021)' }), 'Kill Team'],
    ['no units', asJson(roster([upgrade('Battle Size', 1)])), 'no units'],
    ['a long name', asJson(roster([unit('x'.repeat(10_000))])), 'selections[0].name: A name has at most 200'],
    ['a wrong type', patrolWith({ forces: 'many' }), 'roster.forces: It should be a list'],
    ['half a model', asJson(roster([model('Scout', 1.5)])), 'number: It should be a whole number'],
    ['many units', asJson(roster(times(201, () => unit('Scouts')))), 'at most 200 units'],
    ['a huge unit', asJson(roster([model('Scout', 1e9)])), 'Scout: A unit has at most 200 models'],
    ['many models', asJson(roster(times(6, () => model('Scout', 200)))), 'at most 1000 models'],
    ['many copies', asJson(roster([model('Scout', 1, guns('Rifle', 51))])), 'Scout: The number of one weapon'],
    [
      'much wargear',
      asJson(roster([unit('Scouts', ...times(500, () => guns('Rifle', 1)))])),
      'at most 1000 selections',
    ],
  ])('%s', (_, content, cause) => {
    const army = readArmyFile('my army.rosz', Buffer.from(content));
    const message = army.ok ? 'accepted' : army.refusal.message;
    expect(message).toMatch(/^my army\.rosz: /);
    expect(message).toContain(cause);
  });
});

describe('a damaged file gives a valid army or a refusal', () => {
  function expectSound(bytes: Uint8Array) {
    const army = readArmyFile('army', bytes);
    if (!army.ok) return expect(army.refusal.message).toMatch(/^army: \S/);
    const ids = army.value.weapons.map((weapon) => weaponProfileSchema.parse(weapon).id);
    expect(weaponIdsOf(rosterSchema.parse(army.value.roster).units).toSorted()).toEqual(ids.toSorted());
  }

  test('with bytes cut, repeated or changed', () => {
    const damage = [
      fc.constantFrom<Uint8Array>(json, xml, zip, streamedZip(xml)),
      fc.nat(),
      fc.integer({ min: -40, max: 40 }),
      fc.uint8Array({ maxLength: 2 }),
    ] as const;
    const property = fc.property(...damage, (bytes, place, skip, noise) => {
      const at = place % bytes.length;
      expectSound(Buffer.concat([bytes.subarray(0, at), noise, bytes.subarray(Math.max(0, at + skip))]));
      expectSound(bytes.map((byte, index) => (index === at ? (noise[0] ?? 0) : byte)));
    });
    fc.assert(property, { seed: 2, numRuns: 400 });
  });

  test('with any one value replaced', () => {
    const odd = [null, undefined, true, -1, 0, 1e300, '', '➤', '__proto__', 'model', 'unit', [], [null], {}, [{}]];
    let values = 0;
    JSON.stringify(saltPatrol, (_, value) => (values++, value));
    const property = fc.property(
      fc.integer({ min: 1, max: values - 1 }),
      fc.constantFrom<unknown>(...odd),
      (place, value) => {
        let seen = 0;
        expectSound(Buffer.from(JSON.stringify(saltPatrol, (_, old) => (seen++ === place ? value : old))));
      },
    );
    fc.assert(property, { seed: 3, numRuns: 1000 });
  });
});

test('adopting an army reuses a library profile only when every figure matches', () => {
  const army = read(json);
  const [rifle, kiln] = army.weapons;
  const library = [
    { ...rifle!, id: 'same' },
    { ...kiln!, id: 'edited', ap: -4 },
  ];
  let next = 0;
  const { roster, newWeapons } = adoptArmy(army, library, () => `new-${++next}`);
  expect(newWeapons).toMatchObject([
    { id: 'new-1', name: 'Kiln gun', ap: -1 },
    { id: 'new-2', name: 'Rake' },
  ]);
  expect(weaponIdsOf(rosterSchema.parse(roster).units)).toEqual(['same', 'new-1', 'new-2']);
  expect([...roster.units, roster].map(({ id }) => id)).toEqual(['new-3', 'new-4', 'new-5']);
  expect(army).toEqual(read(json));
});
