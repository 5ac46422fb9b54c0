import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hexDistance, hexesWithin, hexNeighbours, isLineClear, sameHex, type Hex } from '#shared/geometry/hex';
import { HEX_CORNERS, hexAtPoint, hexCentre } from '#shared/geometry/hex-layout';
import { at } from '#test/support/hex';

const aHex = fc.record({ x: fc.nat(11), y: fc.nat(11) });
const seeded = { seed: 1, numRuns: 1000 };
const clear = (from: Hex, to: Hex, walls: Hex[]) =>
  isLineClear(from, to, (x, y) => walls.some((wall) => sameHex(wall, { x, y })));

test('HEX-9: x is the row, and odd columns are shifted down', () => {
  expect(hexNeighbours(at(2, 2))).toEqual([at(1, 1), at(2, 1), at(1, 2), at(3, 2), at(1, 3), at(2, 3)]);
  expect(hexNeighbours(at(2, 1))).toEqual([at(2, 0), at(3, 0), at(1, 1), at(3, 1), at(2, 2), at(3, 2)]);
  expect([at(0, 5), at(5, 0), at(1, 1), at(3, 4)].map((hex) => hexDistance(at(0, 0), hex))).toEqual([5, 5, 2, 5]);
  expect(hexesWithin(at(5, 5), 2)).toHaveLength(19);
});

test('HEX-9: distance is symmetric and no detour is shorter', () => {
  fc.assert(
    fc.property(aHex, aHex, aHex, (a, b, c) => {
      expect(hexDistance(a, b)).toBe(hexDistance(b, a));
      expect(hexDistance(a, b)).toBeLessThanOrEqual(hexDistance(a, c) + hexDistance(c, b));
    }),
    seeded,
  );
});

test('HEX-11: only a hex strictly between the two stops sight', () => {
  expect(clear(at(0, 0), at(4, 0), [at(2, 0)])).toBe(false);
  expect(clear(at(0, 0), at(4, 0), [at(0, 0), at(4, 0), at(5, 0), at(2, 1)])).toBe(true);
});

test('HEX-11: a line along an edge is clear if either side is', () => {
  expect(clear(at(1, 0), at(1, 2), [at(0, 1)])).toBe(true);
  expect(clear(at(1, 0), at(1, 2), [at(1, 1)])).toBe(true);
  expect(clear(at(1, 0), at(1, 2), [at(0, 1), at(1, 1)])).toBe(false);
  expect(clear(at(1, 0), at(1, 4), [at(0, 1), at(1, 3)])).toBe(true);
});

test('HEX-11: sight is mutual', () => {
  fc.assert(
    fc.property(aHex, aHex, fc.array(aHex, { maxLength: 40, size: 'max' }), (a, b, walls) => {
      expect(clear(a, b, walls)).toBe(clear(b, a, walls));
    }),
    seeded,
  );
});

/** Clips the drawn line against a slightly shrunken hexagon. */
function crossesOnPaper(from: Hex, to: Hex, wall: Hex) {
  const [a, b, centre] = [hexCentre(from), hexCentre(to), hexCentre(wall)];
  let [enter, leave] = [0, 1];
  HEX_CORNERS.forEach((corner, side) => {
    const next = HEX_CORNERS[(side + 1) % 6]!;
    const beyond = (p: Hex) =>
      (p.x - centre.x) * (corner.x + next.x) + (p.y - centre.y) * (corner.y + next.y) - 1.499999;
    if (beyond(a) > 0 && beyond(b) > 0) leave = -1;
    else if (beyond(a) > 0) enter = Math.max(enter, beyond(a) / (beyond(a) - beyond(b)));
    else if (beyond(b) > 0) leave = Math.min(leave, beyond(a) / (beyond(a) - beyond(b)));
  });
  return enter < leave;
}

test('HEX-11: a lone hex stops exactly the lines that are drawn through it', () => {
  const wrong = [at(8, 8), at(8, 9)].flatMap((from) =>
    hexesWithin(from, 8).flatMap((to) =>
      hexesWithin(from, 8)
        .filter((wall) => !sameHex(wall, from) && !sameHex(wall, to))
        .filter((wall) => clear(from, to, [wall]) === crossesOnPaper(from, to, wall))
        .map((wall) => ({ from, to, wall })),
    ),
  );
  expect(wrong).toEqual([]);
});

test('a point just inside any corner of a hex belongs to it', () => {
  for (const hex of hexesWithin(at(3, 3), 3)) {
    const { x, y } = hexCentre(hex);
    for (const corner of HEX_CORNERS)
      expect(hexAtPoint({ x: x + 0.99 * corner.x, y: y + 0.99 * corner.y })).toEqual(hex);
  }
});
