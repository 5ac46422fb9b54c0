import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitted, panned, toScreen, toWorld, zoomed } from '../../../src-renderer/board/camera';
import { around, layOutLabels } from '../../../src-renderer/board/label-layout';

const world = { width: 60, height: 44 };
const view = { width: 624, height: 600 };

test('a fitted table is centred with a margin', () => {
  expect(fitted(world, view)).toEqual({ scale: 10, x: 12, y: 80 });
});

test('zooming keeps the point under the pointer', () => {
  const [before, pixel] = [fitted(world, view), { x: 212, y: 180 }];
  expect(toScreen(zoomed(before, 2, pixel, world, view), toWorld(before, pixel))).toEqual(pixel);
});

test('the table cannot be panned out of sight', () => {
  const camera = panned(fitted(world, view), { x: 5000, y: -5000 }, world, view);
  expect(toWorld(camera, { x: 312, y: 300 })).toEqual({ x: 0, y: 44 });
});

test('labels never overlap or leave the view', () => {
  const spot = fc.record({
    x: fc.integer({ min: 100, max: 400 }),
    y: fc.integer({ min: 0, max: 200 }),
    mustShow: fc.boolean(),
  });
  fc.assert(
    fc.property(fc.array(spot, { minLength: 10, maxLength: 40 }), (spots) => {
      const labels = spots.map(({ x, y, mustShow }) => ({
        width: 90,
        height: 20,
        mustShow,
        perches: around({ left: x, top: y, right: x + 20, bottom: y + 20 }),
      }));
      const placed = layOutLabels(labels, [], view).filter(Boolean);
      expect(placed.length).toBeGreaterThan(3);
      for (const a of placed) {
        expect(Math.min(a.left, a.top)).toBeGreaterThanOrEqual(0);
        expect(
          placed.filter((b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom),
        ).toEqual([a]);
      }
    }),
    { seed: 1 },
  );
});

test('a label with no room gives way to its brief form, and only then', () => {
  const view = { width: 200, height: 200 };
  const perches = [{ x: 100, y: 100, side: { x: 0, y: 0 } }];
  const label = {
    width: 80,
    height: 20,
    mustShow: false,
    perches,
    brief: { width: 10, height: 10, mustShow: true, perches },
  };
  const piece = { left: 90, top: 90, right: 110, bottom: 110 };
  expect(layOutLabels([label], [], view)).toMatchObject([{ left: 60, isBrief: false }]);
  expect(layOutLabels([label], [piece], view)).toMatchObject([{ left: 95, isBrief: true }]);
});
