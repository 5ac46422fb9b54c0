import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gap, overlapOnTheWay, passesWithin, whollyWithin } from '#shared/geometry/gap';
import { outlineAt } from '#shared/geometry/outline';
import { chartOf, pointAlong, routesFrom } from '#shared/geometry/route';
import { isFree, keepoutOf, rimOf } from '#shared/geometry/route-keepout';
import { minus, pathLength } from '#shared/geometry/vector';

const shaped = (shape, x, y, halfLength, halfWidth = halfLength, facing = 0) =>
  outlineAt({ shape, halfLength, halfWidth }, { x, y, facing });
const EDGE = shaped('box', 30, 22, 30, 22);
const solid = (outline) => ({ outline, margin: 0 });
const routes = (base, obstacles, limit = 60) => routesFrom(chartOf(base, obstacles, EDGE), base, limit);

const between = (least, most) => fc.integer({ min: least * 100, max: most * 100 }).map((value) => value / 100);
const anyOutline = fc
  .tuple(fc.constantFrom('round', 'oval', 'box'), between(20, 40), between(12, 32), between(0.5, 3), between(0.3, 1))
  .chain(([shape, x, y, size, ratio]) =>
    between(0, 360).map((facing) => shaped(shape, x, y, size, shape === 'round' ? size : size * ratio, facing)),
  );
const anyObstacle = fc.record({ outline: anyOutline, margin: fc.constantFrom(0, 1) });
const anyPoint = fc.record({ x: between(15, 45), y: between(8, 36) });
const meets = (base, from, to, { outline, margin }) =>
  margin > 0
    ? passesWithin({ ...base, x: from.x, y: from.y }, minus(to, from), outline, margin)
    : overlapOnTheWay({ ...base, x: from.x, y: from.y }, minus(to, from), outline);

test('a free line is the route, and the limit is inclusive', () => {
  const open = routes(shaped('round', 10, 10, 0.5), [], 5);
  expect(open.routeTo({ x: 13, y: 14 })).toEqual([{ x: 13, y: 14 }]);
  expect(open.lengthTo({ x: 13, y: 14 })).toBe(5);
  expect(open.lengthTo({ x: 13, y: 14.01 })).toBe(Infinity);
});

test('MOVE-3: the way round a base and its margin is two tangents and an arc', () => {
  // A circle of radius 2.5 seen from 5 away on either side: tangents of 4.33 and a sixth of a turn.
  const exact = 2 * Math.sqrt(25 - 6.25) + (2.5 * Math.PI) / 3;
  const found = routes(shaped('round', 10, 20, 0.5), [{ outline: shaped('round', 15, 20, 1), margin: 1 }]);
  expect(found.lengthTo({ x: 20, y: 20 }) - exact).toBeGreaterThan(0);
  expect(found.lengthTo({ x: 20, y: 20 }) - exact).toBeLessThan(0.02);
});

test('a hull goes round the corners of a building, on the side where the table leaves room', () => {
  const found = routes(shaped('box', 10, 3, 2, 1), [solid(shaped('box', 18, 3.5, 2, 2.5))]);
  // Its centre passes (14, 7) and (22, 7): the 1" strip along the edge is too narrow.
  expect(found.lengthTo({ x: 26, y: 3 })).toBeCloseTo(8 + 2 * Math.hypot(4, 4), 1);
});

test('MOVE-10: a base passes a gap that it fits and no narrower one', () => {
  const through = (width) =>
    routes(shaped('round', 10, 15, 0.5), [
      solid(shaped('box', 15, 10, 0.2, 10)),
      solid(shaped('box', 15, 32 + width, 0.2, 12)),
    ]).lengthTo({ x: 20, y: 15 });
  expect(through(1.05)).toBeLessThan(16);
  expect(through(0.99)).toBe(Infinity);
});

test('a base that starts and ends touching an obstacle still finds its way round', () => {
  const found = routes(shaped('round', 13, 20, 1), [solid(shaped('round', 15, 20, 1))]);
  expect(Math.abs(found.lengthTo({ x: 17, y: 20 }) - 2 * Math.PI)).toBeLessThan(0.06);
});

test('a point along a route stops at its end', () => {
  const route = [
    { x: 3, y: 0 },
    { x: 3, y: 4 },
  ];
  expect([5, 9].map((length) => pointAlong({ x: 0, y: 0 }, route, length))).toEqual([{ x: 3, y: 2 }, route[1]]);
});

test('a keep-out blocks just what the gap function does, and its rim lies at the margin', () => {
  fc.assert(
    fc.property(anyOutline, anyObstacle, anyPoint, anyPoint, (base, obstacle, from, to) => {
      const keepout = keepoutOf(base, obstacle);
      expect(isFree([keepout], from, to)).toBe(!meets(base, from, to, obstacle));
      const misses = rimOf(keepout, 1).map((at) => gap({ ...base, ...at }, obstacle.outline) - obstacle.margin);
      expect(Math.max(...misses.map(Math.abs))).toBeLessThan(1e-6);
    }),
    { seed: 1, numRuns: 400 },
  );
});

test('every route is clear, and no detour by way of another point is shorter', () => {
  const obstacles = fc.array(anyObstacle, { minLength: 2, maxLength: 8 });
  fc.assert(
    fc.property(anyOutline, obstacles, anyPoint, anyPoint, (base, all, to, via) => {
      const found = routes(base, all);
      const onward = routes({ ...base, ...via }, all).lengthTo(to);
      expect(found.lengthTo(to)).toBeLessThanOrEqual(found.lengthTo(via) + onward + 0.05);
      const points = [base, ...(found.routeTo(to) ?? [])];
      if (points.length > 1) expect(pathLength(points)).toBeCloseTo(found.lengthTo(to), 9);
      for (const [index, end] of points.slice(1).entries()) {
        expect(whollyWithin({ ...base, ...end }, EDGE)).toBe(true);
        expect(all.some((obstacle) => meets(base, points[index], end, obstacle))).toBe(false);
      }
    }),
    { seed: 2, numRuns: 250 },
  );
});

test('a length does not depend on what was asked before it, or on how far the search had gone', () => {
  const obstacles = fc.array(anyObstacle, { minLength: 4, maxLength: 10 });
  fc.assert(
    fc.property(anyOutline, obstacles, fc.array(fc.tuple(anyPoint, between(2, 40))), (base, all, questions) => {
      const shared = routes(base, all);
      for (const [to, most] of questions) {
        const whole = routes(base, all).lengthTo(to);
        expect(shared.lengthTo(to, most)).toBeCloseTo(whole <= most + 1e-6 ? whole : Infinity, 9);
      }
    }),
    { seed: 3, numRuns: 60 },
  );
});
