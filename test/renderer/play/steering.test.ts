import { afterEach, expect, test } from 'vitest';
import { rectangle } from '#shared/geometry/polygon';
import { NO_ORDERS } from '#shared/tabletop/phases/orders';
import { meleeBreakdownOf } from '#shared/tabletop/tactics/melee-breakdown';
import { aTable, gun, loaded, piece, squad } from '#test/support/table';
import { BOTH_SEATS, takeSeats } from '../../../src-renderer/app/seats';
import { isPassedByGoingOn } from '../../../src-renderer/play/seating';
import { proposalOn, steered } from '../../../src-renderer/play/steering';

afterEach(() => takeSeats('tabletop', BOTH_SEATS));

const PAIR = [
  [20, 30],
  [22, 30],
];

function moving(pinkAt = [50, 5], more = {}, weapons = []) {
  const battle = aTable({
    mission: 'only-war',
    blue: [squad('A', PAIR, { weapons })],
    pink: [squad('B', [pinkAt], { weapons: [gun('Rifle')] })],
    ...more,
  });
  battle.nextPhase();
  return battle;
}

function drag(battle, x, y, { mode = 'flow', soFar = [], ...more } = {}) {
  const modelIds = battle.unit('A').models.map(({ id }) => id);
  return steered(battle.board(), soFar, { modelIds, by: { x, y }, turn: 0, ...more }, mode);
}

const endOf = ({ paths }, place = 0) => paths[place].through.at(-1);

test('MOVE-2: a flowing drag stops at the allowance, where a rigid one is refused with its figure', () => {
  const battle = moving();
  expect(drag(battle, 0, -9, { mode: 'rigid' }).refused.refusal.message).toBe('9" is more than its 6" Move');
  const held = drag(battle, 0, -9);
  expect(endOf(held).y).toBeCloseTo(24);
  expect(battle.attempt(held.command)).toBeNull();
});

test('MOVE-2: after a waypoint at 4", only 2" are left', () => {
  const battle = moving();
  const held = drag(battle, 5, 0, { soFar: drag(battle, 0, -4).paths });
  expect(held.paths[0].through).toHaveLength(2);
  expect(endOf(held).x).toBeCloseTo(22);
  expect(battle.attempt(held.command)).toBeNull();
});

test.each(['flow', 'rigid'])('TER-RUIN-1: a %s drag climbs to a floor, and keeps to it', (mode) => {
  const terrain = [piece('ruin', 16, 26, 26, 34, { floors: [{ height: 3, outline: rectangle(10, 8) }] })];
  const battle = moving(undefined, { terrain });
  const up = drag(battle, 0, 0, { mode, z: 3 });
  expect(up.travel.spent).toBe(3);
  battle.play(up.command);
  battle.play(drag(battle, 0, -1, { mode }).command);
  expect(battle.unit('A').models.map(({ z }) => z)).toEqual([3, 3]);
});

test('MOVE-7: a Fall Back names the models that would test before it is dropped', () => {
  const battle = moving();
  battle.play({ type: 'reposition', poses: { [battle.unit('B').models[0].id]: { x: 20, y: 28.5, facing: 0 } } });
  expect(drag(battle, 0, 4).escapingIds).toEqual([]);
  expect(drag(battle, 0, -5, { mode: 'rigid' }).escapingIds).toEqual([battle.unit('A').models[0].id]);
});

test('the referee’s drag goes any distance, but not onto another model', () => {
  const battle = moving();
  expect(battle.attempt(drag(battle, 0, -20, { mode: 'referee' }).command)).toBeNull();
  expect(drag(battle, 30, -5, { mode: 'referee' }).refused).not.toBeNull();
});

test('a side that is not ours is neither dragged nor passed for', () => {
  const battle = moving([20, 15]);
  battle.play(drag(battle, 0, -1).command);
  expect(isPassedByGoingOn(battle.board().game)).toBe(true);
  takeSeats('tabletop', [1]);
  expect(isPassedByGoingOn(battle.board().game)).toBe(false);
  expect(drag(battle, 0, -1).refused.refusal.message).toBe('A is for Blue to move');
});

test('CHG-3, WPN-LANCE: a charge is forecast as made, and an adjusted model pays only for its new way', () => {
  const lance = gun('Lance', { range: 'melee', abilities: 'Lance' });
  const battle = moving([21, 25], {}, [lance]);
  battle.nextPhase(2);
  const { isSupposed, blows, situation } = meleeBreakdownOf(
    battle.board(),
    battle.unit('A'),
    battle.unit('B'),
    NO_ORDERS,
  );
  expect([isSupposed, blows.length, situation.attacker.charged]).toEqual([true, 2, true]);

  battle.play({ type: 'charge', unitId: '0:A', targetIds: ['1:B'] }, loaded());
  battle.play({ type: 'pass' });
  const soFar = proposalOn(battle.board());
  const from = endOf({ paths: soFar });
  const held = drag(battle, 20 - from.x, 25 - from.y, { soFar, modelIds: [soFar[0].modelId] });
  expect(held.paths.at(-1).through).toHaveLength(1);
  expect(battle.attempt(held.command)).toBeNull();
});

test('AIR-1: a dragged aircraft flies straight on, at least 20"', () => {
  const battle = moving(undefined, { blue: [squad('A', [[10, 30]], { keywords: ['Aircraft', 'Vehicle', 'Fly'] })] });
  const held = drag(battle, 5, -8, { turn: 45 });
  expect(held.paths).toMatchObject([{ through: [{ x: 30, y: 30 }], facing: 45 }]);
  expect(battle.attempt(held.command)).toBeNull();
});
