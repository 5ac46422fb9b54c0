import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readArmySource, readImports } from '#shared/formats/any-import';
import { adoptRoster, completedFrom, draftOf, rosterOf, warningsOf } from '#shared/formats/any-import-draft';
import { writeLibraryFile } from '#shared/formats/library-file';
import { recallFrom, shelve } from '#shared/formats/list-text/shelf';
import { unwrap } from '#shared/result';
import { refreshedUnit } from '#shared/tabletop/army/datasheet';
import { draftFrom, LAYOUTS, saltLibrary } from '#test/support/army-lists';
import { asJson, asXml, model, roster, saltPatrol } from '#test/support/roster-files';

const shelf = shelve(saltLibrary);
const recall = recallFrom([]);
const bytesOf = (content: string | Uint8Array) => (typeof content === 'string' ? strToU8(content) : content);
const source = (content: string | Uint8Array) => readArmySource({ name: 'army.dat', bytes: bytesOf(content) });
const kindsOf = (contents: (string | Uint8Array)[], isFromFolder = false) =>
  readImports(contents.map((content) => ({ name: 'army.ros', bytes: bytesOf(content), isFromFolder }))).map((read) =>
    read.ok ? read.value.is : read.refusal.message,
  );

test('the content decides what a file is', () => {
  const lists = [LAYOUTS.app, `[WIP] ${LAYOUTS.app}`, `<3 ${LAYOUTS.app}`, `{Sam} ${LAYOUTS.app}`];
  expect(kindsOf(lists)).toEqual(['list', 'list', 'list', 'list']);
  const rosters = [asJson(saltPatrol), zipSync({ x: asXml(saltPatrol) })];
  expect(kindsOf([...rosters, writeLibraryFile({})])).toEqual(['roster', 'roster', 'export']);
});

test('a cut-off file, an empty one, a picture and prose each get their own message', () => {
  const png = new Uint8Array([0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0]);
  expect(kindsOf([asJson(saltPatrol).subarray(0, 300), ' \n', png, 'See you on Saturday'])).toEqual(
    ['cut off', 'empty', 'a picture', 'no army list'].map((cause) => expect.stringMatching(`^army.ros: .*${cause}`)),
  );
});

test('in a folder, what is nothing to import is passed over', () => {
  expect(kindsOf(['Read me', LAYOUTS.app], true)).toEqual(['list']);
  expect(kindsOf(['Read me'], true)).toEqual([expect.stringContaining('holds no roster')]);
});

const WINDOWS_1252: Record<string, number> = { '•': 0x95, '’': 0x92, '◦': 0x3f };

test.each<[string, (text: string) => Uint8Array]>([
  ['UTF-8 with a mark', (text) => strToU8(`\ufeff${text}`)],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['UTF-16, big end first', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ['UTF-16 with no mark', (text) => Buffer.from(text, 'utf16le')],
  ['Windows-1252', (text) => Uint8Array.from(text, (letter) => WINDOWS_1252[letter] ?? letter.charCodeAt(0))],
])('a list in %s reads the same', (_, encode) => {
  for (const text of [LAYOUTS.app, LAYOUTS['app without indents'], LAYOUTS['WTC full']])
    expect(draftOf(unwrap(source(encode(text))), shelf, recall)).toEqual(draftFrom(text));
});

test('a roster’s unit with no stat line is offered its datasheet, and takes it only when asked', () => {
  const file = unwrap(source(asJson(roster([model('Pan Crawler', 1)]))));
  const { unit, offers } = draftOf(file, shelf, recall).units[0]!;
  expect([unit.models[0]?.stats, offers.map(({ id }) => id)]).toEqual([null, ['crawler']]);
  expect(completedFrom(unit, offers[0]!, shelf).models).toMatchObject([
    { stats: { toughness: 4 }, weapons: [{ profiles: ['flare'] }, { profiles: ['tracks'] }] },
  ]);
});

test('a leader keeps its bodyguard under lasting ids, and loses one that is left out', () => {
  const draft = draftFrom(LAYOUTS.app.replace('• Warlord', '• Leading: Brine Guard'));
  let count = 0;
  const adopted = adoptRoster(unwrap(rosterOf(draft)), [], saltLibrary.weapons, () => `new-${++count}`);
  expect(adopted.roster.units[0]?.attachedTo).toBe(adopted.roster.units[1]?.id);
  expect(adopted.newWeapons).toEqual([]);
  expect(unwrap(rosterOf({ ...draft, units: draft.units.slice(0, 1) })).units[0]?.attachedTo).toBeNull();
});

test('a shield’s save outlasts an edit of the datasheet', () => {
  const [unit] = unwrap(rosterOf(draftFrom('5x Brine Guard (90 pts): 1 with Rake, Crust shield, 4 with Rake'))).units;
  const sheet = saltLibrary.datasheets[1]!;
  const tougher = {
    ...sheet,
    models: sheet.models.map((kind) => ({ ...kind, stats: { ...kind.stats, toughness: 5 } })),
  };
  expect(refreshedUnit(unit!, tougher).models.map(({ stats }) => [stats?.toughness, stats?.invulnerable])).toEqual([
    [5, 4],
    [5, null],
  ]);
});

test('a list that is cut, repeated, reordered or garbled gives a valid roster or a refusal', () => {
  const place = fc.nat(2000);
  const junk = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 5 }),
    fc.constantFrom(
      '\n',
      '0x ',
      '-3x ',
      '51x ',
      '999x ',
      '0 with ',
      ' (',
      ')',
      ':',
      ', ',
      '• ',
      '◦ ',
      ' and ',
      '9'.repeat(30),
      'a'.repeat(300),
      '__proto__',
    ),
  );
  const mutation = fc.tuple(fc.constantFrom('cut', 'repeat', 'move', 'insert', 'number'), place, place, junk);
  const mutated = (text: string, [kind, a, b, extra]: [string, number, number, string]) => {
    const [from = 0, to = 0] = [a % (text.length + 1), b % (text.length + 1)].toSorted((x, y) => x - y);
    const [head, middle, tail] = [text.slice(0, from), text.slice(from, to), text.slice(to)];
    if (kind === 'number') return head + (middle + tail).replace(/\d+/, extra);
    return (
      head + { cut: tail, repeat: middle + middle + tail, move: tail + middle, insert: extra + middle + tail }[kind]
    );
  };
  let accepted = 0;
  fc.assert(
    fc.property(fc.constantFrom(...Object.values(LAYOUTS)), fc.array(mutation, { maxLength: 5 }), (text, mutations) => {
      const read = source(mutations.reduce(mutated, text));
      const draft = read.ok ? draftOf(read.value, shelf, recall) : null;
      const result = draft ? rosterOf(draft) : read;
      if (read.ok && draft) expect(warningsOf(read.value, draft, shelf).join()).not.toMatch(/undefined|NaN/);
      if (result.ok) accepted++;
      else
        expect(result.refusal.message).toMatch(/at most|from \d+ to|no army list|empty|not a roster|cut off|not valid/);
    }),
    { seed: 6, numRuns: 1500 },
  );
  expect(accepted).toBeGreaterThan(1000);
});

test('a roster file inside a chat message is still that roster', () => {
  const texts = [JSON.stringify(saltPatrol, null, 2), Buffer.from(asXml(saltPatrol)).toString()];
  for (const text of texts) {
    expect(source(`Here it is:\n\`\`\`text\n${text}\n\`\`\`\nThanks`)).toEqual(source(text));
    expect(kindsOf([text, `My army\n\n${text.slice(0, 900)}`])).toEqual(['roster', expect.stringContaining('cut off')]);
  }
});

test('rich text is refused by name, and a list with a tab in its header is no table', () => {
  expect(kindsOf(['{\\rtf1\\ansi Brine Guard (90 points)\\par}', `Detachment\tShore\n${LAYOUTS.app}`])).toEqual([
    expect.stringContaining('rich-text'),
    'list',
  ]);
});
