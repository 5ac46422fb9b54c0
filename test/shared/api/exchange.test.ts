import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { openBackend } from '#main/backend/backend';
import { excerptOf, planImport, readLibraryFile } from '#shared/api/exchange';
import { hexItemsOf } from '#shared/api/hex-items';
import { changed, inverseOf, KINDS, libraryOf } from '#shared/api/library';
import { needsOf, whyBroken, withNeeds } from '#shared/api/library-needs';
import { isLibraryFile, MAX_LIBRARY_FILE_BYTES, writeLibraryFile } from '#shared/formats/library-file';
import { unwrap } from '#shared/result';
import { HEX_STARTER } from '#shared/starter/hex/library';
import { STARTER_LIBRARY } from '#shared/starter/library';
import { ask, gun, tryChange } from '#test/support/backend';
import { bulkLibrary } from '#test/support/bulk-library';
import { makeTempFolder, removeFolder } from '#test/support/temp-folder';

const EMPTY = libraryOf(() => []);
const STARTERS = { ...EMPTY, ...STARTER_LIBRARY, ...hexItemsOf(HEX_STARTER) };
const fileOf = (library) => Buffer.from(writeLibraryFile(library));
const plan = (library, incoming) =>
  planImport(library, unwrap(readLibraryFile(fileOf(incoming), 'a.json')), randomUUID);
const idsOf = (library) => Object.fromEntries(KINDS.map((kind) => [kind, library[kind].map(({ id }) => id)]));

const anyName = fc.oneof(
  fc.constantFrom('Twin', 'blade', 'starter-meltagun', '#0', '"\\\n', "'; DROP TABLE items"),
  fc.string({ unit: 'binary', minLength: 1, maxLength: 20 }).filter((name) => name.trim() !== ''),
);

/** Some items of every kind with what they need, some of them renamed, and weapons that differ only in id. */
const anyLibrary = fc
  .tuple(
    fc.record(Object.fromEntries(KINDS.map((kind) => [kind, fc.subarray(idsOf(STARTERS)[kind])]))),
    fc.array(fc.option(anyName, { freq: 2 }), { minLength: 1, maxLength: 30 }),
    fc.array(fc.record({ name: anyName, range: fc.double({ min: 1, max: 1000, noNaN: true }) }), { maxLength: 3 }),
  )
  .map(([ids, names, guns]) => {
    const chosen = withNeeds(ids, (kind, id) => STARTERS[kind].find((item) => item.id === id));
    const named = libraryOf((kind) =>
      chosen[kind].map((item, n) => ({ ...item, name: names[n % names.length] ?? item.name })),
    );
    return changed(named, { put: { weapons: [...guns, ...guns].map((own, n) => ({ ...gun(`own-${n}`), ...own })) } });
  });

test('export, then import into an empty store, gives equal data', () => {
  fc.assert(
    fc.property(anyLibrary, (library) => {
      const folder = makeTempFolder();
      const backend = unwrap(openBackend(folder));
      try {
        const stored = () => ask(backend, 'library.load').library;
        unwrap(tryChange(backend, { remove: idsOf(stored()) }));
        unwrap(tryChange(backend, { put: plan(stored(), library).added }));
        const sorted = (items) => libraryOf((kind) => items[kind].toSorted((a, b) => (a.id < b.id ? -1 : 1)));
        expect(sorted(stored())).toEqual(sorted(library));
      } finally {
        backend.close();
        removeFolder(folder);
      }
    }),
    { seed: 5, numRuns: 12 },
  );
});

test('into any library, an import overwrites nothing, breaks nothing, adds nothing twice and can be undone', () => {
  fc.assert(
    fc.property(anyLibrary, anyLibrary, (held, incoming) => {
      const change = { put: plan(held, incoming).added };
      const after = changed(held, change);
      expect(libraryOf((kind) => after[kind].slice(0, held[kind].length))).toEqual(held);
      expect(whyBroken(after, change)).toBeNull();
      expect(plan(after, incoming).added).toEqual(EMPTY);
      expect(changed(after, inverseOf(held, change))).toEqual(held);
    }),
    { seed: 5, numRuns: 25 },
  );
});

test('an item is exported with all that it needs and no more', () => {
  const library = bulkLibrary(500, 30, 2);
  const excerpt = excerptOf(library, 'rosters', ['r1']);
  expect(idsOf(excerpt).datasheets).toEqual(Array.from({ length: 12 }, (_, n) => `d${12 + n}`));
  expect(new Set(idsOf(excerpt).weapons)).toEqual(
    new Set(excerpt.datasheets.flatMap((sheet) => needsOf('datasheets', sheet).weapons)),
  );
  expect(idsOf(excerpt).rosters).toEqual(['r1']);
});

test('references follow a new id, and texts that merely read the same do not', () => {
  const [weapon, actor, squad] = ['hexWeapons', 'hexActors', 'hexSquads'].map((kind) => ({
    ...STARTERS[kind][0],
    id: 'x',
    name: 'x',
  }));
  const incoming = {
    ...EMPTY,
    hexWeapons: [weapon],
    hexActors: [{ ...actor, weaponId: 'x' }],
    hexSquads: [{ ...squad, actorIds: ['x', 'x'] }],
  };
  const held = { ...incoming, hexWeapons: [{ ...STARTERS.hexWeapons[1], id: 'x', name: 'x' }] };
  const { added, namesakes } = plan(held, incoming);
  const [weaponId, actorId] = [added.hexWeapons[0].id, added.hexActors[0].id];
  expect(new Set(['x', weaponId, actorId, added.hexSquads[0].id]).size).toBe(4);
  expect([added.hexActors, added.hexSquads]).toMatchObject([
    [{ name: 'x', weaponId }],
    [{ name: 'x', actorIds: [actorId, actorId] }],
  ]);
  expect(namesakes).toHaveLength(3);
});

test('an item held under another id is used, not copied', () => {
  const incoming = bulkLibrary(1, 1, 0);
  const { added, known } = plan({ ...EMPTY, weapons: [{ ...incoming.weapons[0], id: 'mine' }] }, incoming);
  expect([added.weapons, known, needsOf('datasheets', added.datasheets[0]).weapons]).toEqual([[], 1, ['mine']]);
});

describe('the reader', () => {
  const library = { ...EMPTY, weapons: [gun('a', 'Épée')] };
  const text = writeLibraryFile(library);
  const edited = (edit) => JSON.stringify({ ...JSON.parse(text), ...edit });

  test.each([
    ['a byte-order mark and CRLF', Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`)],
    ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['Windows-1252', Buffer.from(text, 'latin1')],
    [
      'its mark at the end',
      Buffer.from(`{"items":${JSON.stringify(library)},${' '.repeat(9000)}"version":1,"format":"halfrange-library"}`),
    ],
  ])('takes a file with %s', (_, bytes) => {
    expect([isLibraryFile(bytes), unwrap(readLibraryFile(bytes, 'a.json'))]).toEqual([true, library]);
  });

  test('the sniffer passes over other files, even one that quotes the mark', () => {
    expect(
      ['', '{"roster":{}}', JSON.stringify({ note: text })].filter((other) => isLibraryFile(Buffer.from(other))),
    ).toEqual([]);
  });

  test.each([
    [text.slice(0, -10), 'it is cut short'],
    ['null', 'it is not a Halfrange library file'],
    [edited({ version: 2, items: 0 }), 'it was written by a newer Halfrange'],
    [edited({ version: '1' }), 'version: The version is a whole number'],
    [edited({ items: { constructor: [] } }), 'it holds “constructor”'],
    [edited({ items: { weapons: [null] } }), 'items.weapons[0]: '],
    [edited({ items: { weapons: [gun('a'), gun('a')] } }), 'items.weapons[1].id (“a”): Another item has the same id'],
    [edited({ items: { weapons: [{ ...gun('a'), range: -1 }] } }), 'items.weapons[0].range (“a”): Range is from'],
  ])('names the cause of refusal %#', (bad, words) => {
    expect(readLibraryFile(Buffer.from(bad), 'a.json').refusal.message).toContain(`a.json: ${words}`);
  });

  test('refuses a file over the limit', () => {
    expect(readLibraryFile(new Uint8Array(MAX_LIBRARY_FILE_BYTES + 1), 'a.json').refusal.code).toBe('too-large');
  });
});
