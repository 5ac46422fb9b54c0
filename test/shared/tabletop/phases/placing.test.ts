import { describe, expect, test } from 'vitest';
import { isWhollyIn } from '#shared/geometry/region';
import { STARTER_CATALOGUE } from '#shared/starter/first-table';
import { gapBetween } from '#shared/tabletop/phases/distances';
import { newGame } from '#shared/tabletop/phases/game';
import { lineUp, tryPlacing } from '#shared/tabletop/phases/placing';
import { isInCoherency } from '#shared/tabletop/phases/standing';
import { openBoard } from '#shared/tabletop/ruleset';
import { openingOf } from '#shared/tabletop/start';
import { aTable, squad } from '#test/support/table';

const pair = (name, x, y) =>
  squad(name, [
    [x, y],
    [x + 1.5, y],
  ]);
const spotsOf = (unit) => unit.models.map(({ outline: { x, y } }) => [x, y]);

describe('a slain model that returns', () => {
  const slay = (table, ...places) =>
    places.forEach((place) => table.play({ type: 'set-wounds', modelId: `0:A:m${place}:1`, left: 0 }));
  const put = (table, id, x, y) => table.play({ type: 'place', poses: { [id]: { x, y, facing: 0 } } });
  const restore = { type: 'restore', unitIds: ['0:A'] };
  const sandbox = () => aTable({ blue: [pair('A', 10, 10)], pink: [pair('B', 40, 30)] });

  test('stands where it fell if nothing has changed, even when the whole unit fell', () => {
    const table = sandbox();
    slay(table, 0, 1);
    table.play(restore);
    expect(spotsOf(table.unit('A'))).toEqual([
      [10, 10],
      [11.5, 10],
    ]);
  });

  test.each([
    ['a comrade has taken its place', '0:A:m1:1', 10, 10],
    ['an enemy has taken its place', '1:B:m0:1', 10, 10],
    ['its unit has moved on', '0:A:m1:1', 30, 20],
  ])('stands beside its unit when %s', (_, id, x, y) => {
    const table = sandbox();
    slay(table, 0);
    put(table, id, x, y);
    table.play(restore);
    const { models } = table.unit('A');
    expect([models.length, isInCoherency(table.board(), table.unit('A'))]).toEqual([2, true]);
    expect(Math.hypot(models[0].outline.x - x, models[0].outline.y - y)).toBeGreaterThanOrEqual(1);
  });

  test('COH-2: in a game it rejoins a unit that has moved', () => {
    const table = aTable({ mode: 'game', blue: [pair('A', 10, 10)], pink: [pair('B', 40, 30)] });
    slay(table, 0);
    table.play(table.slide('A', 6, 0));
    table.play({ type: 'set-wounds', modelId: '0:A:m0:1', left: 1 });
    expect(spotsOf(table.unit('A'))).toEqual([
      [16.5, 10],
      [17.5, 10],
    ]);
  });
});

test('in a sandbox, a unit whose bases have grown into each other can be moved, but not onto another', () => {
  const table = aTable({
    blue: [
      squad('A', [
        [10, 10],
        [10.5, 10],
      ]),
    ],
    pink: [pair('B', 40, 30)],
  });
  const slide = (x, y) =>
    table.attempt({
      type: 'place',
      poses: { '0:A:m0:1': { x, y, facing: 0 }, '0:A:m1:1': { x: x + 0.5, y, facing: 0 } },
    });
  expect([slide(20, 20), slide(40, 30)]).toEqual([null, 'A would stand on a model of B']);
  table.play({ type: 'place', poses: { '0:A:m1:1': { x: 22, y: 20, facing: 0 } } });
  expect(slide(10, 10)).toBe('A would stand on a model of A');
});

test('a game that starts from a sandbox names each unit that may not stand where it stood', () => {
  const { game, catalogue } = aTable({
    blue: [
      pair('Near', 10, 10),
      squad('Loose', [
        [20, 20],
        [30, 20],
      ]),
    ],
    pink: [pair('Foes', 10, 11.5), pair('Far', 40, 30)],
  }).board();
  const { state, leftOff } = openingOf({ ...game, mode: 'game' }, catalogue);
  expect(leftOff.map(({ name, reason }) => [name, reason])).toEqual([
    ['Loose', 'Loose must be one group, each model with a neighbour within 2"'],
    ['Foes', 'Foes would be within 1" of Near'],
  ]);
  expect(Object.keys(state.poses)).toEqual(['0:Near:m0:1', '0:Near:m1:1', '1:Far:m0:1', '1:Far:m1:1']);
  expect(openingOf(game, catalogue).leftOff).toEqual([]);
});

test.each(STARTER_CATALOGUE.tables.filter(({ zones }) => zones[0]).map(({ name, id }) => [name, id]))(
  'on %s, small armies line up wholly within their zones and clear of one another',
  (_, tableId) => {
    const [{ id }] = STARTER_CATALOGUE.rosters;
    const empty = openBoard(newGame({ mode: 'game', tableId, rosterIds: [id, id] }), STARTER_CATALOGUE);
    const { units, ground } = tryPlacing(empty, lineUp(empty, empty.units)).after;
    for (const unit of units) {
      const inZone = unit.models.filter(({ outline }) => isWhollyIn(outline, ground.zones[unit.side]));
      expect(inZone).toHaveLength(unit.members.length);
      for (const other of units.filter((each) => each !== unit)) expect(gapBetween(unit, other)).toBeGreaterThan(1);
    }
  },
);
