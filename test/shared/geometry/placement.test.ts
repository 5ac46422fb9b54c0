import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isCoherent } from '#shared/geometry/formation';
import { areWithin, gap, overlap } from '#shared/geometry/gap';
import { boundsOf, outlineAt } from '#shared/geometry/outline';
import { place, placeSome } from '#shared/geometry/placement';
import { posesIn, sharedOut } from '#shared/geometry/placement-shapes';
import { distance } from '#shared/geometry/vector';
import { times } from '#shared/lists';

const ORIGIN = { x: 0, y: 0, facing: 0 };
const round = (half) => ({ shape: 'round', halfLength: half, halfWidth: half });
const cohesionOf = (count) => ({ range: 2, height: 5, neighbours: count >= 7 ? 2 : Math.min(1, count - 1) });
const pieceOf = (wish, allows = (_at) => true, size = round(0.5)) => ({ base: outlineAt(size, ORIGIN), wish, allows });
const isSound = (outlines) =>
  isCoherent(outlines, (a, b) => areWithin(a, b, 2), cohesionOf(outlines.length).neighbours) &&
  !outlines.some((a) => outlines.some((b) => a !== b && overlap(a, b)));
const formed = (shape, count, size = round(0.5)) =>
  posesIn(shape, Array(count).fill(size), cohesionOf(count)).map((pose) => outlineAt(size, pose));

const between = (least, most) => fc.integer({ min: least * 100, max: most * 100 }).map((value) => value / 100);
const anyPoint = fc.record({ x: between(-8, 8), y: between(-8, 8) });

test('wishes that are already legal are kept exactly', () => {
  const wishes = times(5, (index) => ({ x: 3 * index, y: 0 }));
  const placed = place(
    wishes.map((wish) => pieceOf(wish)),
    cohesionOf(5),
  );
  expect(placed).toMatchObject(wishes);
});

test('COH-1: the rest hang back for a model that cannot keep up', () => {
  const pieces = times(9, (index) => pieceOf({ x: 9, y: 1.2 * index }));
  const placed = place([...pieces, pieceOf({ x: 0, y: 4 }, ({ x }) => x <= 0)], cohesionOf(10));
  expect(isSound(placed)).toBe(true);
});

test('COH-1: models more than 5" apart in height are not neighbours', () => {
  const pair = (z) =>
    place([pieceOf(ORIGIN, (at) => !at.z), pieceOf({ ...ORIGIN, z }, (at) => at.z === z)], cohesionOf(2));
  expect(pair(5)).toMatchObject([{ z: 0 }, { x: 0, y: 0, z: 5 }]);
  expect(pair(5.1)).toBeNull();
});

test('TRN-6: where there is room for only some, those are placed', () => {
  const pieces = times(6, () => pieceOf(ORIGIN, ({ x, y }) => Math.abs(x) < 1.4 && Math.abs(y) < 0.2));
  expect(place(pieces, cohesionOf(6))).toBeNull();
  expect(placeSome(pieces, cohesionOf).filter(Boolean)).toHaveLength(3);
});

test('any wishes, for mixed bases among forbidden ground, end allowed, coherent and apart', () => {
  const anySize = fc.constantFrom(round(0.5), round(0.63), round(1), {
    shape: 'oval',
    halfLength: 1.2,
    halfWidth: 0.7,
  });
  const models = fc.array(fc.tuple(anyPoint, anySize), { minLength: 1, maxLength: 20, size: 'max' });
  fc.assert(
    fc.property(models, fc.array(anyPoint, { maxLength: 5 }), (wishes, holes) => {
      const allows = (at) => holes.every((hole) => distance(hole, at) > 2);
      const pieces = wishes.map(([wish, size]) => pieceOf(wish, allows, size));
      const placed = place(pieces, cohesionOf(pieces.length));
      expect(placed).toHaveLength(pieces.length);
      expect(isSound(placed) && placed.every(allows)).toBe(true);
    }),
    { seed: 3, numRuns: 60 },
  );
});

test('on open ground every shape is legal as it is wished', () => {
  const types = fc.constantFrom('block', 'line', 'screen', 'ring', 'along');
  const counts = fc.integer({ min: 1, max: 30 });
  fc.assert(
    fc.property(types, counts, between(0.49, 1), between(0, 360), anyPoint, (type, count, half, facing, end) => {
      const shape = { type, at: ORIGIN, facing, points: [ORIGIN, end], radius: 3.787, hole: 0.787 };
      expect(isSound(formed(shape, count, round(half)))).toBe(true);
    }),
    { seed: 4, numRuns: 500 },
  );
});

test('the widest screen is single file up to six models, and has a pair at each end from seven', () => {
  const widthOf = (count) => {
    const { left, right } = boundsOf(formed({ type: 'screen', at: ORIGIN, facing: 90 }, count));
    return right - left;
  };
  // Six bases and five gaps; then eight files and seven gaps, less a little for the slant to each pair.
  expect(widthOf(6)).toBeCloseTo(6 + 5 * 1.97, 6);
  expect(widthOf(10)).toBeCloseTo(8 + 7 * 1.97 - 0.1, 1);
});

test('OBJ-1: twenty models in a ring are all in range of the marker, and none is on it', () => {
  const marker = outlineAt(round(0.787), ORIGIN);
  const bases = formed({ type: 'ring', at: ORIGIN, facing: 0, radius: 3.787, hole: 0.787 }, 20, round(0.8));
  expect(bases.filter((base) => gap(base, marker) > 0 && gap(base, marker) <= 3)).toHaveLength(20);
});

test('places in a shape go to the models nearest them', () => {
  const poses = times(4, (index) => ({ x: index, y: 5, facing: 0 }));
  const bases = [3, 0, 2, 1].map((x) => ({ ...round(0.5), x, y: 0 }));
  expect(sharedOut(poses, bases).map(({ x }) => x)).toEqual([3, 0, 2, 1]);
});
