import { expect, test } from 'vitest';
import { unwrap } from '#shared/result';
import { pointsOf, type Part } from '#shared/tabletop/table/parts';
import { boxAround, drawnPiece } from '#shared/tabletop/table/piece-shape';
import { revised } from '#shared/tabletop/table/revision';
import {
  IDLE,
  layoutTool,
  type Bench,
  type Tool,
  type ToolInput,
} from '../../../../src-renderer/editors/tables/layout-tool';

const at = (x: number, y: number) => ({ x, y });
const RUIN = { ...drawnPiece('ruin', boxAround([at(4, 30), at(16, 36)])), walls: [{ from: at(-4, 1), to: at(4, 1) }] };
const FIRST: Part = { kind: 'piece', index: 0 };
const BENCH: Bench = {
  table: { id: 't', name: 'T', width: 60, height: 44, terrain: [RUIN], objectives: [at(30, 22)], zones: [null, null] },
  selection: [],
  mode: 'select',
  terrainType: 'woods',
  side: 1,
  snap: 0.5,
  isMirrored: false,
};

const pointer = (type: 'press' | 'move' | 'release', x: number, y: number, keys = {}): ToolInput => ({
  type,
  at: at(x, y),
  pixel: 1 / 13,
  alt: false,
  shift: false,
  ...keys,
});
const click = (x: number, y: number, keys = {}) =>
  (['move', 'press', 'release'] as const).map((type) => pointer(type, x, y, keys));
const drag = (a: number, b: number, c: number, d: number, keys = {}) => [
  pointer('press', a, b, keys),
  pointer('move', (a + c) / 2, (b + d) / 2, keys),
  pointer('move', c, d, keys),
  pointer('release', c, d, keys),
];

function run(setting: Partial<Bench>, inputs: ToolInput[], start: Tool = IDLE) {
  let state = { ...BENCH, ...setting, tool: start, edits: 0 };
  for (const input of inputs) {
    const [tool, gesture] = layoutTool(state.tool, input, state);
    state = { ...state, tool, selection: gesture?.select ?? state.selection };
    if (!gesture?.edit) continue;
    const { table, select } = unwrap(revised(state.table, gesture.edit, false));
    state = { ...state, table, selection: select ?? state.selection, edits: state.edits + 1 };
  }
  return { ...state, points: state.selection[0] && pointsOf(state.table, state.selection[0]) };
}

test('a click selects and edits nothing; a second goes in to the wall; Shift adds; a box takes what is inside', () => {
  expect(run({}, click(10, 34))).toMatchObject({ selection: [FIRST], edits: 0 });
  expect(run({}, [...click(10, 34), ...click(10, 34)]).selection).toEqual([{ kind: 'wall', index: 0, within: 0 }]);
  expect(run({}, [...click(10, 32), ...click(30, 22, { shift: true })]).selection).toHaveLength(2);
  expect(run({}, drag(40, 15, 10, 40)).selection).toEqual([{ kind: 'objective', index: 0 }]);
});

test('a drag is one edit, on the grid unless Alt is held', () => {
  expect(run({}, drag(10, 32, 13.3, 29.9))).toMatchObject({ edits: 1, table: { terrain: [{ x: 13.5, y: 31 }] } });
  expect(run({}, drag(10, 32, 13.3, 29.9, { alt: true })).table.terrain[0]).toMatchObject({ x: 13.3, y: 30.9 });
});

test('a box begun on the edge of a zone selects, and leaves the zone alone', () => {
  const table: Bench['table'] = { ...BENCH.table, zones: [boxAround([at(0, 32), at(60, 44)]), null] };
  expect(run({ table }, drag(0.2, 43.8, 20, 25))).toMatchObject({ edits: 0, selection: [FIRST] });
  expect(run({ table }, click(30, 32)).selection).toEqual([{ kind: 'zone', index: 0 }]);
});

test('cancelling leaves no trace', () => {
  expect(run({}, drag(10, 32, 20, 20).toSpliced(3, 0, { type: 'cancel' }))).toMatchObject({ edits: 0, tool: IDLE });
});

test('handles resize, free a corner, add a corner and turn', () => {
  const selection = [FIRST];
  expect(run({ selection }, drag(16, 36, 18, 40)).points).toEqual(boxAround([at(4, 30), at(18, 40)]));
  expect(run({ selection }, drag(16, 36, 18, 40, { shift: true })).points).toEqual([
    at(4, 30),
    at(16, 30),
    at(18, 40),
    at(4, 36),
  ]);
  expect(run({ selection }, drag(10, 36, 10, 40)).points?.[3]).toEqual(at(10, 40));
  expect(run({ selection }, drag(10, 28.3, 15, 28.1)).table.terrain[0]?.facing).toBe(45);
});

test('a thin piece can be moved by its middle while selected', () => {
  const table = { ...BENCH.table, terrain: [drawnPiece('barricade', boxAround([at(5, 5), at(11, 6)]))] };
  expect(run({ table, selection: [FIRST] }, drag(8, 5.5, 8, 9.5)).points).toEqual(boxAround([at(5, 9), at(11, 10)]));
});

test('a rectangle is drawn by a drag or by two clicks, and stops at the edge', () => {
  for (const inputs of [drag(50.1, 10, 70, 4.2), [...click(50.1, 10), ...click(70, 4.2)]])
    expect(run({ mode: 'rectangle' }, inputs)).toMatchObject({ edits: 1, points: boxAround([at(50, 4), at(60, 10)]) });
});

test('a polygon is closed on its first corner, by a double click, or by Enter', () => {
  const corners = [...click(20, 5), ...click(28, 5), ...click(24, 12)];
  for (const closing of [click(20.2, 5), click(24, 12), [{ type: 'finish' } as const]])
    expect(run({ mode: 'zone' }, [...corners, ...closing]).table.zones).toEqual([
      null,
      [at(20, 5), at(28, 5), at(24, 12)],
    ]);
});

test('a polygon that crosses itself stays with the reason, to be put right', () => {
  const bow: ToolInput[] = [...click(20, 5), ...click(28, 12), ...click(28, 5), ...click(20, 12), { type: 'finish' }];
  expect(run({ mode: 'polygon' }, bow)).toMatchObject({
    edits: 0,
    tool: { points: { length: 4 }, problem: 'The shape crosses itself: side 1 meets side 3' },
  });
  expect(run({ mode: 'polygon' }, [...bow, { type: 'back' }, { type: 'finish' }]).points).toHaveLength(3);
  expect(run({ mode: 'polygon' }, [...bow, ...drag(28, 12, 24, 1), { type: 'finish' }]).points?.[1]).toEqual(at(24, 1));
});

test('a carried piece turns, and is put down by a click', () => {
  const { table } = run({}, [{ type: 'turn', degrees: 90 }, ...click(40.1, 20.2)], { is: 'carrying', piece: RUIN });
  expect(table.terrain[1]).toMatchObject({ x: 40, y: 20, facing: 90 });
});
