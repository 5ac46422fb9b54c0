import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gap } from '#shared/geometry/gap';
import { boundsOf } from '#shared/geometry/outline';
import { rectangle } from '#shared/geometry/polygon';
import { centreOf, plus } from '#shared/geometry/vector';
import { tryManoeuvre } from '#shared/tabletop/phases/moving/manoeuvre';
import { proposeFormation, proposeMove } from '#shared/tabletop/phases/solver/propose';
import { ranks } from '#test/support/brawl';
import { after, anyScene, between, gapsTo, scene, TANK } from '#test/support/solver';
import { piece, squad } from '#test/support/table';

const NORMAL = { kind: 'normal' };
const FALL_BACK = { kind: 'fall-back' };
const drag = (at, by, manoeuvre = NORMAL, more = {}) =>
  after(at, manoeuvre, proposeMove(at.board, at.us, manoeuvre, { by, ...more }));
const middleOf = ({ models }) => centreOf(models.map(({ outline }) => outline));
const horde = (more = {}) => squad('us', ranks(20, 5, 20, 20), more);

test('MOVE-3: a goal beyond reach gives the full move towards it, each model by its own Move', () => {
  const at = scene(
    [
      squad('us', [
        [10, 10],
        [10, 12, { stats: { move: 5 } }],
      ]),
    ],
    [],
  );
  expect(drag(at, { x: 30, y: 0 }).models.map(({ outline }) => outline.x)).toEqual([16, 15]);
});

test('COH-2: a unit stretches back to a model that is much slower', () => {
  const models = [...ranks(9, 3, 20, 20), [18.7, 21.3, { stats: { move: 3 } }]];
  const moved = drag(scene([squad('us', models, { stats: { move: 10 } })], []), { x: 10, y: 0 });
  expect(Math.max(...moved.models.map(({ outline }) => outline.x))).toBeCloseTo(32.6, 6);
});

test('MOVE-9: twenty models flow round a sealed building', () => {
  const at = scene([horde({ stats: { move: 12 } })], [], {
    terrain: [piece('hill', 27, 20.5, 29, 23.5, { height: 9 })],
  });
  const moved = drag(at, { x: 11, y: 0 });
  expect(moved.models.filter(({ outline }) => outline.x > 29).length).toBeGreaterThanOrEqual(18);
});

test('TER-RUIN-1: infantry cross a wall and only those that would end in it shift', () => {
  const walls = [{ from: { x: 0, y: -5 }, to: { x: 0, y: 5 } }];
  const at = scene([horde()], [], { terrain: [piece('ruin', 25, 16, 30.2, 28, { walls })] });
  const moved = drag(at, { x: 5, y: 0 });
  expect(moved.models.filter(({ outline }, index) => outline.x === at.us.models[index].outline.x + 5)).toHaveLength(16);
});

test('MOVE-2: a tank drives round a wall in one drag', () => {
  const walls = [{ from: { x: -2, y: 0 }, to: { x: 2, y: 0 } }];
  const at = scene([squad('us', [[20, 20]], TANK)], [], { terrain: [piece('ruin', 14.5, 22, 18.5, 24, { walls })] });
  expect(drag(at, { x: 0, y: 6 }).models[0].outline).toMatchObject({ x: 20, y: 26 });
});

test('TER-RUIN-1: a squad asked onto a floor climbs as far as its Move allows', () => {
  const terrain = [piece('ruin', 18, 18, 26, 24, { floors: [{ height: 3, outline: rectangle(8, 6) }] })];
  const moved = drag(scene([squad('us', ranks(5, 5, 19, 17))], [], { terrain }), { x: 0, y: 2 }, NORMAL, { z: 3 });
  expect(moved.models.map(({ z }) => z)).toEqual([3, 3, 3, 3, 3]);
});

test('MOVE-6: the least drag takes every model out of Engagement Range, and a unit with no way out stays', () => {
  const them = squad('them', ranks(5, 5, 20, 19));
  const at = scene([horde()], [them]);
  expect(Math.min(...gapsTo(drag(at, { x: 0, y: 0.1 }, FALL_BACK), at.them))).toBeGreaterThan(1);
  const stuck = scene([squad('us', [[22, 20]], { stats: { move: 1 } })], [them, squad('more', ranks(5, 5, 20, 21))]);
  expect(proposeMove(stuck.board, stuck.us, FALL_BACK, { by: { x: 0, y: 1 } })).toBeNull();
});

test('AIR-1: an aircraft flies at least 20" ahead, past a model in its way, or not at all', () => {
  const flight = (x) =>
    scene(
      [squad('us', [[x, 20]], { keywords: ['Aircraft', 'Fly'] })],
      [squad('them', [[30, 20]])],
      {},
      { mission: 'take-and-hold' },
    );
  const [{ outline }] = drag(flight(10), { x: 3, y: 4 }, NORMAL, { turn: 120 }).models;
  expect(outline).toMatchObject({ x: 32.5, y: 20, facing: 90 });
  const late = flight(45);
  expect(proposeMove(late.board, late.us, NORMAL, { by: { x: 20, y: 0 } })).toBeNull();
});

test('only the chosen models move, and no further than coherency lets them', () => {
  const at = scene([squad('us', ranks(3, 3, 20, 20))], []);
  const moved = drag(at, { x: 6, y: 0 }, NORMAL, { modelIds: [at.us.models[2].id] });
  expect(moved.models.slice(0, 2)).toEqual(at.us.models.slice(0, 2));
  expect(gap(moved.models[1].outline, moved.models[2].outline)).toBeGreaterThan(1.5);
});

test('a wish that is not a number gets no proposal', () => {
  const { board, us } = scene([horde()], []);
  expect(proposeMove(board, us, NORMAL, { by: { x: NaN, y: 0 } })).toBeNull();
});

test('a unit forms along a drawn line, and as far into a screen as its Move allows', () => {
  const at = scene([squad('us', ranks(6, 3, 20, 20))], []);
  const formed = (shape) => after(at, NORMAL, proposeFormation(at.board, at.us, NORMAL, shape));
  const line = formed({
    type: 'along',
    points: [
      { x: 17, y: 23 },
      { x: 27, y: 23 },
    ],
    facing: 90,
  });
  expect(line.models.map(({ outline }) => Math.round(outline.x * 10)).sort()).toEqual([170, 190, 210, 230, 250, 270]);
  const screen = formed({ type: 'screen', at: middleOf(at.us), facing: 90 });
  const { left, right } = boundsOf(screen.models.map(({ outline }) => outline));
  expect(right - left).toBeGreaterThan(15);
});

test('on random tables every drag gets a legal move, and it is the slide whenever that is legal', () => {
  let slides = 0;
  const anyManoeuvre = fc.constantFrom(NORMAL, FALL_BACK);
  fc.assert(
    fc.property(anyScene(8), anyManoeuvre, between(-8, 8), between(-8, 8), (at, manoeuvre, x, y) => {
      const paths = proposeMove(at.board, at.us, manoeuvre, { by: { x, y } });
      after(at, manoeuvre, paths);
      const slide = at.us.models.map(({ id, outline }) => ({
        modelId: id,
        through: [plus(outline, { x, y })],
        facing: 0,
      }));
      if (tryManoeuvre(at.board, at.us, manoeuvre, slide).refused) return;
      slides++;
      expect(paths).toEqual(slide);
    }),
    { seed: 5, numRuns: 100 },
  );
  expect(slides).toBeGreaterThan(10);
});

test('on random tables every formation gets a legal move', () => {
  const anyPoint = fc.record({ x: between(14, 36), y: between(14, 34) });
  const types = fc.constantFrom('block', 'line', 'screen', 'ring', 'along');
  fc.assert(
    fc.property(anyScene(8), types, anyPoint, anyPoint, between(-180, 180), (at, type, from, to, facing) => {
      const shape = { type, at: from, points: [from, to], facing, radius: 3.787, hole: 0.787 };
      after(at, NORMAL, proposeFormation(at.board, at.us, NORMAL, shape));
    }),
    { seed: 6, numRuns: 40 },
  );
});
