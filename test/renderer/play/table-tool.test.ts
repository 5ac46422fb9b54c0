import { expect, test } from 'vitest';
import { IDLE, tableTool } from '../../../src-renderer/play/table-tool';

const grip = { modelId: 'a', modelIds: ['a', 'b'] };
const press = (held = grip) => ({ type: 'press', at: { x: 1, y: 1 }, grip: held });
const move = (x, y) => ({ type: 'move', at: { x, y }, threshold: 0.3 });
const release = { type: 'release' };

function gestureOf(...inputs) {
  const [tool, gesture] = inputs.reduce(([before], input) => tableTool(before, input), [IDLE]);
  expect(tool).toEqual(IDLE);
  return gesture;
}

test('MH-9: a click, even a shaky one, is no move', () => {
  expect(gestureOf(press(), move(1.2, 1), release)).toEqual({ type: 'click', grip });
});

test('MH-9: a drag dropped where it began is a move of 0"', () => {
  expect(gestureOf(press(), move(3, 1), move(1, 1), release)).toEqual({
    type: 'drop',
    slide: { modelIds: ['a', 'b'], by: { x: 0, y: 0 }, turn: 0 },
  });
});

test('MH-9: a cancelled drag leaves nothing, even when the button comes up later', () => {
  expect(gestureOf(press(), move(3, 1), { type: 'cancel' }, move(4, 1), release)).toBeUndefined();
});

test('a drag is measured from its start and keeps its turns', () => {
  const turn = { type: 'turn', degrees: 15 };
  expect(gestureOf(press(), move(9, 9), turn, turn, move(4, 5), release).slide).toMatchObject({
    by: { x: 3, y: 4 },
    turn: 30,
  });
});

test('a drag from bare table is a box, drawn in any direction', () => {
  expect(gestureOf(press(null), move(-2, 5), release)).toEqual({
    type: 'box',
    bounds: { left: -2, top: 1, right: 1, bottom: 5 },
  });
});
