import fc from 'fast-check';
import { expect, test } from 'vitest';
import { overlap } from '#shared/geometry/gap';
import { unitById } from '#shared/tabletop/phases/board';
import { defaultAnswer } from '#shared/tabletop/phases/defaults';
import { gapBetween } from '#shared/tabletop/phases/distances';
import { withMission } from '#shared/tabletop/start';
import { isInRangeOf } from '#shared/tabletop/phases/moving/goals';
import { ranks } from '#test/support/brawl';
import { between } from '#test/support/solver';
import { aTable, piece, squad } from '#test/support/table';
import { placed } from '../../../src-renderer/play/handling/holding';
import { carried, steered } from '../../../src-renderer/play/steering';

const RUIN = piece('ruin', 20, 18, 30, 24, { walls: [{ from: { x: -5, y: 0 }, to: { x: 5, y: 0 } }] });
const TEN = { blue: [squad('Us', ranks(10, 5, 22, 28))], pink: [squad('Foe', ranks(6, 3, 22, 12))], terrain: [RUIN] };

function drag(battle, x: number, y: number, mode = 'flow') {
  const modelIds = battle.unit('Us').models.map(({ id }) => id);
  return steered(battle.board(), [], { modelIds, by: { x, y }, turn: 0 }, mode);
}

function inWalls({ after }): number {
  return after.units[0].models.filter(({ outline }) => overlap(outline, after.ground.walls[0])).length;
}

test('in a sandbox a drag flows out of walls and off models, unless it is rigid', () => {
  const battle = aTable(TEN);
  expect([inWalls(drag(battle, 0, -7)), inWalls(drag(battle, 0, -7, 'rigid'))]).toEqual([0, 5]);
  expect(drag(battle, 0, -16).refused).toBeNull();
  expect(drag(battle, 0, -16, 'rigid').refused.refusal.code).toBe('overlap');
});

test('a boxed-in unit gets a sentence in place of a move of 0"', () => {
  const pen = [
    piece('hill', 8, 8, 9.5, 12),
    piece('hill', 10.5, 8, 12, 12),
    piece('hill', 8, 8, 12, 9.5),
    piece('hill', 8, 10.5, 12, 12),
  ];
  const terrain = pen.map((each) => ({ ...each, height: 9 }));
  const battle = aTable({ mode: 'game', blue: [squad('Us', [[10, 10]])], pink: [squad('Foe', [[50, 40]])], terrain });
  expect(drag(battle, 1, 0).refused.refusal.message).toMatch(/^Us can get no further: /);
  const formed = carried(
    battle.board(),
    { unitId: '0:Us', at: { x: 14, y: 10 }, formation: { type: 'line' }, turn: 0 },
    'flow',
  );
  expect(formed.refused.refusal.message).toMatch(/so it stays where it is$/);
});

test('OBJ-1: a ring puts every model in range of the nearest objective, and needs one', () => {
  const placing = { unitId: '0:Us', at: { x: 40, y: 30 }, formation: { type: 'ring' } };
  const objectives = [
    { x: 5, y: 5 },
    { x: 45, y: 30 },
  ];
  const { after } = carried(aTable({ ...TEN, objectives }).board(), placing, 'flow');
  expect(after.units[0].models.filter((model) => isInRangeOf(after.ground.objectives[1], model))).toHaveLength(10);
  expect(carried(aTable(TEN).board(), placing, 'flow').refused.refusal.message).toContain('no objective');
});

test('every formation that is shown is accepted, in a sandbox and in a move, with nobody in a wall', () => {
  const anyPoint = fc.record({ x: between(12, 38), y: between(10, 26) });
  const types = fc.constantFrom('block', 'line', 'screen', 'ring', 'along');
  fc.assert(
    fc.property(fc.constantFrom('sandbox', 'game'), types, anyPoint, between(-90, 90), (mode, type, at, turn) => {
      const battle = aTable({ ...TEN, mode, objectives: [{ x: 26, y: 26 }] });
      const formation = { type, points: [at, { x: 20, y: 27 }] };
      const held = carried(battle.board(), { unitId: '0:Us', at, turn, formation }, 'flow');
      expect([held.refused, battle.attempt(held.command), inWalls(held)]).toEqual([null, null, 0]);
    }),
    { seed: 2, numRuns: 30 },
  );
});

test('ABL-INFILTRATORS: a unit deploys as a screen, and snaps to just outside 9" of the enemy', () => {
  const mission = 'only-war';
  const sneaks = (name: string) => [squad(name, ranks(5, 5, 1, 1), { core: { infiltrators: true } })];
  const prepare = (game) => withMission({ ...game, poses: {} }, { mission, defender: 0 });
  const battle = aTable({ mission, prepare, blue: sneaks('Us'), pink: sneaks('Foe') });
  while (battle.board().game.question.kind !== 'deploy') battle.play(defaultAnswer(battle.board()));
  const hand = { mode: 'flow', pull: 0.3, targetId: null };
  const lineAt = (unitId: string, y: number, type: string) =>
    placed(battle.board(), { unitId, at: { x: 40, y }, formation: { type } }, hand);
  battle.play(lineAt('1:Foe', 22, 'line').command);
  const { after, snap, command } = lineAt('0:Us', 32.2, 'screen');
  const us = unitById(after, '0:Us');
  expect([snap.kind, gapBetween(us, battle.unit('Foe'))]).toEqual(['keep-away', expect.closeTo(9.01)]);
  expect(us.extent.reach).toBeCloseTo((4 * 2.97 + 1) / 2);
  expect(battle.attempt(command)).toBeNull();
});
