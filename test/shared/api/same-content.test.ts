import fc from 'fast-check';
import { expect, test } from 'vitest';
import { keepingParts } from '#shared/api/same-content';

test('the parts that have not changed are the very ones from before', () => {
  const before = { ids: ['a', 'b'], poses: { a: { x: 1 }, b: { x: 2 } }, gone: {} };
  const kept = keepingParts(before, { ids: ['a', 'b'], poses: { a: { x: 1 }, b: { x: 3 } } });
  expect(kept).toEqual({ ids: ['a', 'b'], poses: { a: { x: 1 }, b: { x: 3 } } });
  expect(kept.ids).toBe(before.ids);
  expect(kept.poses.a).toBe(before.poses.a);
  expect(before.poses.b).toEqual({ x: 2 });
});

test('whatever came before, the content and the order of its keys are those of the new value', () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(0, 1, null, false),
      fc.array(tie('value'), { maxLength: 2 }),
      fc.dictionary(fc.constantFrom('0', 'a', 'b', '__proto__'), tie('value'), { maxKeys: 2 }),
    ),
  }));
  fc.assert(
    fc.property(value, value, (before, after) => JSON.stringify(keepingParts(before, after)) === JSON.stringify(after)),
    { seed: 1, numRuns: 2000 },
  );
});
