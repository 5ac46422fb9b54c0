import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plus, ZERO } from '#shared/geometry/vector';
import { unitById } from '#shared/tabletop/phases/board';
import { gapBetween } from '#shared/tabletop/phases/distances';
import { tryPlacing } from '#shared/tabletop/phases/placing';
import { measured } from '#shared/tabletop/tactics/rulers';
import { snapped } from '#shared/tabletop/tactics/snap';
import { chargeThreatOf } from '#shared/tabletop/tactics/threat';
import { between, TANK } from '#test/support/solver';
import { aTable, gun, squad } from '#test/support/table';

const MELTER = gun('Melter', { range: '12', abilities: 'Melta 2' });

/** The snap for `us` where it stands in a sandbox, with a pull of 0.3", and its gap to `them` afterwards. */
function snapOf(us, them, more = {}) {
  const stored = aTable({ blue: [us], pink: [them], ...more }).board();
  const holdAt = (by) => {
    const poses = Object.fromEntries(
      stored.units[0].models.map(({ id, outline }) => [id, { ...plus(outline, by), facing: 0 }]),
    );
    const { after: board } = tryPlacing(stored, poses);
    return { stored, board, unit: board.units[0], models: board.units[0].models };
  };
  const found = snapped(holdAt(ZERO), 0.3, holdAt);
  return found && { ...found.snap, ...found.held, gap: gapBetween(...found.held.board.units) };
}

const FOE = squad('Foe', [[30, 10]]);
const at = (gap: number, more = {}) => squad('Us', [[30, 11 + gap]], more);

test('MH-2: a melta snaps to just inside half range from either side, and only from close by', () => {
  for (const gap of [5.75, 6, 6.25]) {
    const snap = snapOf(at(gap, { weapons: [MELTER] }), FOE);
    expect([snap.text, snap.gap]).toEqual(['Melter just inside half range, 6"', expect.closeTo(5.99)]);
  }
  expect([5.6, 6.4].map((gap) => snapOf(at(gap, { weapons: [MELTER] }), FOE))).toEqual([null, null]);
  expect(snapOf(at(6.1, { weapons: [gun('Rifle', { range: '12' })] }), FOE)).toBeNull();
});

test('a squad snaps as its first gun and as its last comes into half range', () => {
  const file = (y: number) =>
    squad(
      'Us',
      [0, 2].map((back) => [30, y + back]),
      { weapons: [MELTER] },
    );
  expect(snapOf(file(17.1), FOE).text).toMatch(/^The first Melter/);
  expect(snapOf(file(15.1), FOE)).toMatchObject({ text: expect.stringMatching(/^Every/), gap: expect.closeTo(3.99) });
});

test('ABL-DEEP-STRIKE: a unit that can drop in snaps to just outside 9"', () => {
  expect(snapOf(at(8.8, { core: { deepStrike: true } }), FOE)).toMatchObject({
    kind: 'keep-away',
    gap: expect.closeTo(9.01),
  });
  expect(snapOf(at(8.8), FOE)).toBeNull();
});

test('CHG-2: just out of a 6" Move and a 12" charge, where the threat overlay ends too', () => {
  const { text, gap, stored } = snapOf(at(17.8), FOE);
  expect([text, gap]).toEqual(['Just out of reach: Foe cannot move and charge', expect.closeTo(18.01)]);
  const threat = chargeThreatOf(stored, unitById(stored, '1:Foe'));
  expect([18.01, 17.99].map((apart) => threat.neededAt({ x: 30.5 + apart, y: 10 }))).toEqual([null, 11]);
});

test('OBJ-1: onto an objective, and out of an overlap to base to base', () => {
  const onto = snapOf(squad('Us', [[14.5, 30]]), FOE, { objectives: [{ x: 10, y: 30 }] });
  expect([onto.kind, onto.base.x]).toEqual(['objective', expect.closeTo(10 + 20 / 25.4 + 3 + 0.5 - 0.01)]);
  for (const gap of [-0.2, 0.2])
    expect(snapOf(at(gap), FOE)).toMatchObject({ kind: 'contact', gap: expect.closeTo(0.01) });
});

test('round hulls and ovals, a snap to half range is never outside it', () => {
  let snaps = 0;
  const oval = { weapons: [MELTER], base: { shape: 'oval', length: 75, width: 42 } };
  fc.assert(
    fc.property(between(26, 38), between(17.5, 18.5), (x, y) => {
      const snap = snapOf(squad('Us', [[x, y]], oval), squad('Tank', [[30, 10]], TANK));
      if (snap) snaps++;
      return !snap || (snap.gap <= 6 && snap.gap > 5.96);
    }),
    { seed: 1, numRuns: 40 },
  );
  expect(snaps).toBeGreaterThan(5);
});

test('MEAS-1: a ruler runs from edge to edge, square to the side of a hull', () => {
  const board = aTable({ blue: [squad('Us', [[31, 20]])], pink: [squad('Tank', [[30, 10]], TANK)] }).board();
  const [us, tank] = board.units.map(({ models }) => ({ modelIds: models.map(({ id }) => id) }));
  const near = (x, y) => ({ x: expect.closeTo(x), y: expect.closeTo(y) });
  expect(measured(board, { from: tank, to: us })).toEqual({
    from: near(31, 11.5),
    to: near(31, 19.5),
    length: expect.closeTo(8),
  });
  expect(measured(board, { from: { at: { x: 34, y: 24 } }, to: us }).length).toBeCloseTo(4.5);
  expect(measured(board, { from: us, to: { modelIds: ['1:gone:m0:0'] } })).toBeNull();
});
