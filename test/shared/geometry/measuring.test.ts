import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { block, isCoherent } from '#shared/geometry/formation';
import { areWithin, gap, overlap, whollyWithin } from '#shared/geometry/gap';
import { crosses } from '#shared/geometry/lines';
import { convexOutline, corners, furthest, outlineAt, pointOutline } from '#shared/geometry/outline';
import { isInPolygon, polygonFault } from '#shared/geometry/polygon';
import { loopsOf, ringAround } from '#shared/geometry/ring';
import { hasClearLine, hasFullView } from '#shared/geometry/sight';
import { atAngle, distance } from '#shared/geometry/vector';
import { roundBase, sizeOf } from '#shared/tabletop/army/base';

const shape =
  (kind, halfLength, halfWidth) =>
  (x, y, facing = 0) =>
    outlineAt({ shape: kind, halfLength, halfWidth }, { x, y, facing });
const [round, oval, hull] = [shape('round', 1, 1), shape('oval', 2, 1), shape('box', 2, 1)];

const between = (min, max) => fc.integer({ min: min * 97, max: max * 97 }).map((value) => value / 97);
const anyOutline = (kinds = ['round', 'oval', 'box']) =>
  fc
    .tuple(fc.constantFrom(...kinds), between(1, 3), between(1, 2), between(0, 24), between(0, 24), between(0, 180))
    .map(([kind, length, width, ...pose]) => shape(kind, length, kind === 'round' ? length : width)(...pose));

/** Points along the edge, found without the code under test. */
function rim(outline, count) {
  return Array.from({ length: count }, (_, index) => {
    const { x, y } = atAngle((2 * Math.PI * index) / count);
    const stretch = outline.shape === 'box' ? 1 / Math.max(Math.abs(x), Math.abs(y)) : 1;
    const [along, across] = [x * stretch * outline.halfLength, y * stretch * outline.halfWidth];
    return {
      x: outline.x + along * outline.ahead.x - across * outline.ahead.y,
      y: outline.y + along * outline.ahead.y + across * outline.ahead.x,
    };
  });
}

describe('MEAS-1, MEAS-2', () => {
  test.each([
    ['two round bases', round(0, 0), round(3, 4), 3],
    ["an oval's end", oval(0, 0), round(10, 0), 7],
    ["an oval's side", oval(0, 0, 90), round(10, 0), 8],
    ['two ovals', oval(0, 0), oval(10, 0, 90), 7],
    ["a hull's corner", hull(0, 0), round(5, 5), 4],
    ['two hulls, corner to corner', hull(0, 0), hull(7, 6), 5],
    ['a turned hull', hull(0, 0, 90), hull(10, 1), 7],
    ['one inside another', hull(0, 0), pointOutline({ x: 0.5, y: 0.5 }), 0],
  ])('%s', (_, a, b, expected) => {
    expect(gap(a, b)).toBeCloseTo(expected, 7);
  });

  test('a gap is the same both ways, and matches the nearest points of the two edges', () => {
    fc.assert(
      fc.property(anyOutline(), anyOutline(), (a, b) => {
        fc.pre(distance(a, b) > a.reach + b.reach + 0.5);
        const others = rim(b, 160);
        const sampled = Math.min(
          ...rim(a, 160).map((point) => Math.min(...others.map((other) => distance(point, other)))),
        );
        expect(gap(b, a)).toBeCloseTo(gap(a, b), 6);
        expect(sampled - gap(a, b)).toBeGreaterThan(-1e-7);
        expect(sampled - gap(a, b)).toBeLessThan(0.02);
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  test('the loops of a ring enclose the ground in range, and leave out a hole among the bases', () => {
    const enclose = (loops, point) => loops.filter((loop) => isInPolygon(loop, point)).length % 2 === 1;
    const square = loopsOf(ringAround([round(0, 0), round(8, 0), round(8, 8), round(0, 8)], 3.5));
    expect(enclose(square, { x: 4, y: 0 })).toBe(true);
    expect(enclose(square, { x: 4, y: 4 })).toBe(false);
    fc.assert(
      fc.property(
        fc.uniqueArray(fc.oneof(anyOutline(), anyOutline(['round'])), {
          minLength: 1,
          maxLength: 6,
          selector: ({ x }) => x,
        }),
        between(3, 12),
        fc.array(fc.record({ x: between(-12, 36), y: between(-12, 36) }), { minLength: 20 }),
        (outlines, range, points) => {
          const loops = loopsOf(ringAround(outlines, range));
          for (const point of points) {
            const beyond = Math.min(...outlines.map((outline) => gap(pointOutline(point), outline))) - range;
            if (Math.abs(beyond) > 0.1) expect(enclose(loops, point)).toBe(beyond < 0);
          }
        },
      ),
      { seed: 3, numRuns: 40 },
    );
  });

  test('every point of a ring is its range from the nearest base', () => {
    fc.assert(
      fc.property(
        fc.oneof(
          fc.array(anyOutline(), { minLength: 1, maxLength: 4 }),
          fc.array(anyOutline(['round']), { minLength: 1, maxLength: 9 }),
        ),
        between(3, 24),
        (outlines, range) => {
          const points = ringAround(outlines, range).flat();
          const misses = points.map((point) =>
            Math.abs(Math.min(...outlines.map((outline) => gap(pointOutline(point), outline))) - range),
          );
          for (const angle of [0.1, 1, 2, 3, 4, 5, 6]) {
            const extent = (point) => point.x * Math.cos(angle) + point.y * Math.sin(angle);
            const furthestOut = Math.max(...outlines.map((outline) => extent(furthest(outline, atAngle(angle)))));
            expect(Math.max(...points.map(extent))).toBeCloseTo(furthestOut + range, 1);
          }
          expect(Math.max(...misses)).toBeLessThan(1e-5);
        },
      ),
      { seed: 2, numRuns: 40 },
    );
  });
});

test('bases that touch do not overlap', () => {
  expect([overlap(round(0, 0), round(2, 0)), overlap(round(0, 0), round(1.99, 0))]).toEqual([false, true]);
  expect([overlap(hull(0, 0), hull(4, 1)), overlap(hull(0, 0), oval(3.99, 0))]).toEqual([false, true]);
});

test('MEAS-5: wholly within includes the edge', () => {
  const area = shape('box', 5, 5)(0, 0);
  expect([oval(3, 0), oval(3.01, 0), oval(4, 0, 90)].map((outline) => whollyWithin(outline, area))).toEqual([
    true,
    false,
    true,
  ]);
});

describe('sight', () => {
  const scene = fc.tuple(anyOutline(), anyOutline(), fc.array(anyOutline(['box']), { minLength: 3, maxLength: 6 }));
  const isApart = ([a, b, boxes]) => gap(a, b) > 0.1 && boxes.every((box) => gap(box, b) > 0);

  test('whenever sampling finds a clear line so does the search, which is symmetric and can also say no', () => {
    const answers = fc
      .sample(scene, { seed: 3, numRuns: 700 })
      .filter(isApart)
      .map(([a, b, boxes]) => {
        const ends = rim(b, 16);
        const isSampled = rim(a, 16).some((from) => ends.some((to) => !boxes.some((box) => crosses(box, from, to))));
        const isFound = hasClearLine(a, b, boxes);
        expect(isFound || !isSampled).toBe(true);
        if (boxes.every((box) => gap(box, a) > 0)) expect(hasClearLine(b, a, boxes)).toBe(isFound);
        if (hasFullView(a, b, boxes)) expect(isFound).toBe(true);
        return { isSampled, isFound };
      });
    expect(answers.filter(({ isFound }) => !isFound).length).toBeGreaterThan(20);
    // Only a sliver of a view can escape the samples.
    expect(answers.filter(({ isSampled, isFound }) => isFound && !isSampled).length).toBeLessThan(answers.length / 20);
  });

  test('a post between the two edges of the view still spoils a full view', () => {
    expect(hasFullView(round(0, 0), hull(20, 0, 90), [shape('box', 0.1, 0.1)(15, 0)])).toBe(false);
  });
});

test('a block of troopers on any usual base, with or without a leader on another, is coherent and free of overlaps', () => {
  const bases = [25, 28, 32, 40, 50]
    .map(roundBase)
    .concat({ shape: 'oval', length: 60, width: 35 }, { shape: 'oval', length: 75, width: 42 });
  const anySize = fc.constantFrom(...bases.map(sizeOf));
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 30 }),
      anySize,
      anySize,
      between(0, 360),
      (count, trooper, leader, facing) => {
        const sizes = [...Array(count - 1).fill(trooper), leader];
        const outlines = block(sizes, { x: 0, y: 0, facing }).map((pose, index) => outlineAt(sizes[index], pose));
        expect(outlines.some((a) => outlines.some((b) => a !== b && overlap(a, b)))).toBe(false);
        expect(isCoherent(outlines, (a, b) => areWithin(a, b, 2), count >= 7 ? 2 : Math.min(1, count - 1))).toBe(true);
      },
    ),
    { seed: 4, numRuns: 400 },
  );
});

test('the furthest point of a turned oval lies on its edge', () => {
  expect(furthest(oval(0, 0, 45), { x: 1, y: 0 }).x).toBeCloseTo(Math.sqrt(2.5), 12);
});

test.each([
  [
    [
      [0, 0],
      [4, 0],
      [4, 4],
      [2, 1],
      [0, 4],
    ],
    null,
  ],
  [
    [
      [0, 0],
      [4, 4],
      [4, 0],
      [0, 4],
    ],
    'The shape crosses itself: side 1 meets side 3',
  ],
  [
    [
      [0, 0],
      [4, 0],
      [4, 0],
      [0, 4],
    ],
    'Corners 2 and 3 are in the same place',
  ],
  [
    [
      [0, 0],
      [1, 1],
      [2, 2],
    ],
    'The shape has no area: its corners lie on one line',
  ],
  [
    [
      [0, 0],
      [1, 1],
    ],
    'A shape needs at least three corners',
  ],
])('the fault of the polygon %j is %s', (corners, fault) => {
  expect(polygonFault(corners.map(([x, y]) => ({ x, y })))).toBe(fault);
});

test('MEAS-4: the quick tests agree with the gap on both sides of a limit, and a hull is as far as its corners', () => {
  fc.assert(
    fc.property(anyOutline(), anyOutline(), anyOutline(['box']), (a, b, box) => {
      const polygon = convexOutline(corners(box));
      expect(gap(a, polygon)).toBeCloseTo(gap(a, box), 6);
      for (const other of [b, polygon]) {
        const apart = gap(a, other);
        const limits = [apart - 1, apart - 1e-5, apart, apart + 1];
        expect(limits.map((limit) => areWithin(a, other, limit))).toEqual([false, false, true, true]);
      }
    }),
    { seed: 3, numRuns: 300 },
  );
});

test('a side of a region has no inside, even for a base in line with it', () => {
  const side = convexOutline([
    { x: 0, y: 0 },
    { x: 0.3, y: 0.4 },
  ]);
  expect(gap(round(3, 4), side)).toBeCloseTo(3.5, 9);
});
