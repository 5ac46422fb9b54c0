import { expect, test } from 'vitest';
import { BY_NAME, folded, inSameOrder, matcher, sorted } from '../../../src-renderer/editors/listing';

const items = (...names: string[]) => names.map((name) => ({ id: name, name }));
const names = (list) => list.map(({ name }) => name);

test('search takes words in any order, and forgives case, accents and curly quotes', () => {
  const text = folded('Épée d’Or – 火炎 Меч');
  expect(['or epee', "D'OR -", '火', 'меч', ' ', 'epee axe'].map((query) => matcher(query)(text))).toEqual([
    true,
    true,
    true,
    true,
    true,
    false,
  ]);
});

test('numbers in names sort as numbers, and ties go by name in either direction', () => {
  const list = items('Gun 10', 'gun 2', 'Axe', 'Bow');
  expect(names(sorted(list, BY_NAME))).toEqual(['Axe', 'Bow', 'gun 2', 'Gun 10']);
  const byLength = { id: 'length', name: 'Length', keyOf: ({ name }) => name.length };
  expect(names(sorted(list, byLength, true))).toEqual(['Gun 10', 'gun 2', 'Axe', 'Bow']);
});

test('a renamed item keeps its place, until an item comes or goes', () => {
  const earlier = items('a', 'b');
  expect(names(inSameOrder(earlier, [earlier[1], { id: 'a', name: 'z' }]))).toEqual(['z', 'b']);
  expect(inSameOrder(earlier, items('a', 'c'))).toBeNull();
  expect(inSameOrder(earlier, items('a'))).toBeNull();
});
