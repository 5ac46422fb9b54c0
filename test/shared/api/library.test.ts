import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changed, combined, inverseOf } from '#shared/api/library';
import { usersOf } from '#shared/api/library-needs';
import { gun } from '#test/support/backend';
import { bulkLibrary } from '#test/support/bulk-library';

const anyId = fc.constantFrom('w0', 'w1', 'a', 'b');
const anyChange = fc.record({
  put: fc.record({ weapons: fc.array(fc.tuple(anyId, fc.string()).map(([id, name]) => gun(id, name))) }),
  remove: fc.record({ weapons: fc.array(anyId, { maxLength: 2 }) }),
});
const weaponsOf = ({ weapons }) => weapons.toSorted((a, b) => a.id.localeCompare(b.id));

test('changes combined do what they do in turn, and the inverse takes them back', () => {
  const before = bulkLibrary(3, 0, 0);
  fc.assert(
    fc.property(fc.array(anyChange, { maxLength: 4 }), (changes) => {
      const all = combined(changes);
      const after = changed(before, all);
      expect(weaponsOf(after)).toEqual(weaponsOf(changes.reduce(changed, before)));
      expect(weaponsOf(changed(after, inverseOf(before, all)))).toEqual(before.weapons);
      expect(after.rosters).toBe(before.rosters);
    }),
    { seed: 5 },
  );
});

test('each user is named once, and the answer follows the library', () => {
  const library = bulkLibrary(1, 1, 2);
  const users = (of, kind, id) => usersOf(of, kind, id).map(({ name }) => name);
  expect(users(library, 'weapons', 'w0')).toEqual(['Army 0', 'Army 1', 'Squad 0']);
  expect(users(library, 'datasheets', 'd0')).toEqual(['Army 0', 'Army 1']);
  const emptied = changed(library, { put: { rosters: [{ ...library.rosters[0], units: [] }] } });
  expect([users(emptied, 'datasheets', 'd0'), users(emptied, 'rosters', 'd0')]).toEqual([['Army 1'], []]);
});
