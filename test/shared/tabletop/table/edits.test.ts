import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ZERO } from '#shared/geometry/vector';
import { times } from '#shared/lists';
import { unwrap } from '#shared/result';
import { MISSION_TABLES } from '#shared/starter/tables';
import { deploymentOf } from '#shared/tabletop/table/deployments';
import {
  addObjective,
  addPiece,
  addToPiece,
  changePiece,
  duplicate,
  mirror,
  remove,
  reshape,
  resized,
  setZone,
  shift,
  unmatchedParts,
} from '#shared/tabletop/table/edits';
import { pointsOf, type Part } from '#shared/tabletop/table/parts';
import { boxAround, drawnPiece, pulled, retyped } from '#shared/tabletop/table/piece-shape';
import { revised, type TableEdit } from '#shared/tabletop/table/revision';
import { tableSchema, type Table } from '#shared/tabletop/table/table';

const BARE: Table = { id: 't', name: 'T', width: 60, height: 44, terrain: [], objectives: [], zones: [null, null] };
const FIRST: Part = { kind: 'piece', index: 0 };
const at = (x: number, y: number) => ({ x, y });
const RUIN = drawnPiece('ruin', boxAround([at(4, 30), at(16, 36)]));
const after = (table: Table, isMirrored: boolean, ...edits: TableEdit[]) =>
  edits.reduce((each, edit) => unwrap(revised(each, edit, isMirrored)).table, table);
const refusal = (table: Table, edit: TableEdit) => {
  const result = revised(table, edit, true);
  return result.ok ? null : result.refusal.message;
};
const poses = ({ terrain }: Table) => terrain.map(({ x, y, facing }) => [x, y, facing]);
const PAIR = after(BARE, true, addPiece(RUIN));

test('a mirrored piece gets a twin, which follows it', () => {
  expect(poses(PAIR)).toEqual([
    [10, 33, 0],
    [50, 11, 180],
  ]);
  expect(poses(after(PAIR, true, shift([FIRST], at(2, -1), -30)))).toEqual([
    [12, 32, 330],
    [48, 12, 150],
  ]);
  expect(after(PAIR, true, remove([FIRST])).terrain).toEqual([]);
});

test('what is its own twin in the centre is not doubled', () => {
  const table = after(BARE, true, addPiece({ ...RUIN, x: 30, y: 22 }), addObjective(at(30, 22)));
  expect([table.terrain.length, table.objectives.length, unmatchedParts(table)]).toEqual([1, 1, []]);
});

test('twins that pass through the centre are still twins', () => {
  expect(poses(after(PAIR, true, shift([FIRST], at(20, -11)), shift([FIRST], at(5, 0))))).toEqual([
    [35, 22, 0],
    [25, 22, 180],
  ]);
});

test('without mirroring an edit is alone, and mirroring adds only what is missing', () => {
  const table = after(
    PAIR,
    false,
    addPiece({ ...RUIN, y: 10 }),
    addObjective(at(14, 34)),
    setZone(1, boxAround([ZERO, at(60, 12)])),
  );
  expect(unmatchedParts(table).map(({ kind }) => kind)).toEqual(['piece', 'objective', 'zone']);
  const fair = after(table, true, mirror([FIRST, ...unmatchedParts(table)]));
  expect([fair.terrain.length, fair.objectives, unmatchedParts(fair)]).toEqual([4, [at(14, 34), at(46, 10)], []]);
  expect(fair.zones[0]).toContainEqual(at(0, 32));
});

test('a wall that only one twin has makes them differ', () => {
  expect(unmatchedParts(after(PAIR, false, addToPiece('wall', [at(4, 30), at(10, 30)])))).toHaveLength(2);
});

test('walls and floors join the piece under them, however it is turned', () => {
  const floor = addToPiece('floor', boxAround([at(7, 27), at(10, 31)]));
  const table = after(PAIR, true, shift([FIRST], ZERO, 90), addToPiece('wall', [at(13, 27), at(13, 35)]), floor, floor);
  expect(table.terrain[0]).toMatchObject({
    walls: [{ from: at(-6, -3), to: at(2, -3) }],
    floors: [{ height: 3 }, { height: 6 }],
    height: 6,
  });
  expect(pointsOf(table, { kind: 'wall', index: 1, within: 0 })).toEqual([at(47, 17), at(47, 9)]);
});

test('pulling a corner of a rectangle stretches it and its walls from the opposite corner', () => {
  const table = after(
    PAIR,
    true,
    addToPiece('wall', [at(4, 30), at(10, 30)]),
    changePiece(0, (piece) => pulled(piece, 2, at(28, 33))),
  );
  expect(pointsOf(table, FIRST)).toEqual(boxAround([at(4, 30), at(28, 33)]));
  expect(pointsOf(table, { kind: 'wall', index: 0, within: 0 })).toEqual([at(4, 30), at(16, 30)]);
  expect(poses(table)[0]).toEqual([16, 31.5, 0]);
});

test('a second copy does not hide under the first', () => {
  expect(poses(after(BARE, false, addPiece(RUIN), duplicate([FIRST]), duplicate([FIRST])))).toEqual([
    [10, 33, 0],
    [12, 31, 0],
    [14, 29, 0],
  ]);
});

test('a zone stays wholly on the table', () => {
  const table = after(BARE, true, setZone(0, boxAround([ZERO, at(60, 12)])));
  expect(refusal(table, shift([{ kind: 'zone', index: 0 }], at(0, 1)))).toBeNull();
  expect(refusal(table, shift([{ kind: 'zone', index: 0 }], at(1, 0)))).toMatch(/^That is off the table/);
});

test('a new type brings its height, unless the height was chosen', () => {
  expect([retyped(RUIN, 'crater').height, retyped({ ...RUIN, height: 9 }, 'crater').height]).toEqual([0.5, 9]);
});

test('what cannot be is refused with the reason', () => {
  expect(
    refusal(
      PAIR,
      reshape(FIRST, ([a, b, c, d]) => [a!, c!, b!, d!]),
    ),
  ).toBe('The shape crosses itself: side 1 meets side 3');
  expect(refusal(PAIR, addToPiece('wall', [at(10, 33), at(20, 33)]))).toMatch(/^A wall belongs to a piece/);
  expect(refusal(PAIR, addToPiece('wall', [at(10, 33), at(10, 33)]))).toBe('A wall is at least 0.1" long');
  expect(refusal(PAIR, shift([FIRST], at(-16, 0)))).toBeNull();
  expect(refusal(PAIR, shift([FIRST], at(-16.1, 0)))).toBe('That is off the table, which is 60" by 44"');
  expect(refusal({ ...BARE, terrain: times(99, () => RUIN) }, addPiece(RUIN))).toBe(
    'A table has at most 100 pieces of terrain',
  );
  expect(refusal(BARE, shift([FIRST], at(1, 1)))).toBe('It is no longer on the table');
});

test.each(MISSION_TABLES)('$name keeps its map and its fairness at another size, and comes back the same', (table) => {
  const larger = resized(table, { width: 90, height: 44 });
  expect([deploymentOf(larger), unmatchedParts(larger)]).toEqual([deploymentOf(table), []]);
  expect(resized(larger, table)).toEqual(table);
});

test('mirrored edits keep a table valid and fair', () => {
  const step = fc.integer({ min: -80, max: 80 }).map((tenths) => tenths / 10);
  const part = fc.nat(13).map((index): Part => ({ kind: 'piece', index }));
  const edit = fc.oneof(
    fc.tuple(part, step, step, fc.nat(359)).map(([one, x, y, turn]) => shift([one], { x, y }, turn)),
    fc
      .tuple(part, step)
      .map(([one, by]) => reshape(one, (points) => points.with(0, at(points[0]!.x + by, points[0]!.y)))),
    part.map((one) => remove([one])),
    part.map((one) => duplicate([one])),
  );
  fc.assert(
    fc.property(fc.constantFrom(...MISSION_TABLES), fc.array(edit, { maxLength: 12 }), (start, edits) => {
      const end = edits.reduce((table, each) => {
        const result = revised(table, each, true);
        return result.ok ? result.value.table : table;
      }, start);
      expect(unmatchedParts(tableSchema.parse(end))).toEqual([]);
    }),
    { seed: 1, numRuns: 60 },
  );
});
