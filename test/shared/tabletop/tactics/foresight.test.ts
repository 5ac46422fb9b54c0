import { describe, expect, test } from 'vitest';
import { unwrap } from '#shared/result';
import { openBoard } from '#shared/tabletop/ruleset';
import { NO_ORDERS } from '#shared/tabletop/phases/orders';
import { deploymentPlanSchema, followPlan, planOf } from '#shared/tabletop/tactics/deployment-plan';
import { exposureOf } from '#shared/tabletop/tactics/exposure';
import { surveyOf } from '#shared/tabletop/tactics/overlays/overlays';
import { advanceNeeded, chanceOfAdvance, moveReachOf } from '#shared/tabletop/tactics/reach';
import { sightOf } from '#shared/tabletop/tactics/sight';
import { stayOrMoveOf } from '#shared/tabletop/tactics/stay-or-move';
import { withoutUnit } from '#shared/tabletop/tactics/suppose';
import { chargeRunAt, chargeThreatOf, gunThreatOf } from '#shared/tabletop/tactics/threat';
import { worthsOn } from '#shared/tabletop/tactics/worth';
import { firstTable, STARTER_CATALOGUE } from '#shared/starter/first-table';
import { trySettingUp } from '#shared/tabletop/phases/arrivals';
import { unitById } from '#shared/tabletop/phases/board';
import { aTable, gun, piece, squad } from '#test/support/table';

// Hits on 4+ and wounds the tank on 3+, with no save: 1/3 of its Damage, or 4/9 with Heavy.
const melta = gun('Melta', {
  range: '12',
  skill: '4+',
  strength: '5',
  ap: '-4',
  damage: '3',
  abilities: 'Heavy, Melta 2',
});
// Hits on 3+ and wounds on 4+ against a 4+ save: 1/6 a shot, or 1/9 in cover.
const rifle = gun('Rifle', { abilities: 'Rapid Fire 1' });
const tank = (x: number, y: number) => squad('tank', [[x, y]], { stats: { wounds: 20, save: 4 } });
const along = (x: number) => ({ x, y: 20 });

function duel(enemyX: number, more = {}) {
  const table = aTable({ blue: [squad('own', [[10, 20]], { weapons: [melta] })], pink: [tank(enemyX, 20)], ...more });
  return { table, board: table.board(), unit: table.unit('own') };
}

function chanceToReach({ mayAdvance }, approach) {
  const needed = approach ? advanceNeeded(approach.excess) : Infinity;
  return needed === 0 || mayAdvance ? chanceOfAdvance(needed) : 0;
}

describe('threat', () => {
  test('MOVE-5: a 6" Move takes the edge of a base 6", and each inch more needs a pip more', () => {
    const { board, unit } = duel(50);
    const reach = moveReachOf(board, unit);
    const chanceAt = (x: number) => chanceToReach(reach, reach.comeWithin(along(x), 0));
    expect([16.5, 17.5, 17.51, 22.5, 22.51].map(chanceAt)).toEqual([1, 1, 5 / 6, 1 / 6, 0]);
  });

  test('a move that has begun has only what is left of it, and no Advance', () => {
    const { table } = duel(50, { mode: 'game' });
    table.play(table.slide('own', 4, 0));
    const reach = moveReachOf(table.board(), table.unit('own'));
    expect([16, 16.1].map((x) => chanceToReach(reach, reach.standAt(along(x))))).toEqual([1, 0]);
  });

  test('the side that is not playing is asked about its next turn', () => {
    const { table } = duel(50, { mode: 'game' });
    expect(moveReachOf(table.board(), table.unit('tank')).standAt(along(44))).toMatchObject({ cost: 6, excess: 0 });
  });

  test('MH-2: range and half range are added to the move, from the edge of the base', () => {
    const { board, unit } = duel(50);
    const { shotAt } = gunThreatOf(board, unit);
    expect([22.5, 22.52, 28.5, 28.52].map((x) => shotAt(along(x))?.isInHalfRange)).toEqual([
      true,
      false,
      false,
      undefined,
    ]);
  });

  test('CHG-2, CHG-3: the roll is the gap left less Engagement Range, and none is declared beyond 12"', () => {
    const { board, unit } = duel(50);
    const { neededAt } = chargeThreatOf(board, unit);
    expect([24.5, 24.51, 28.5, 28.51].map((x) => neededAt(along(x)))).toEqual([7, 8, 11, null]);
  });

  test('a charge at a real unit needs what the point at its edge does', () => {
    const { board, unit } = duel(25);
    expect(chargeRunAt(moveReachOf(board, unit), '1:tank')).toMatchObject({ needed: 7, chance: 21 / 36 });
  });

  test('11th edition: the roll must cover the whole gap', () => {
    const { board, unit } = duel(25, { edition: '11th' });
    expect(chargeRunAt(moveReachOf(board, unit), '1:tank').needed).toBe(8);
    const { neededAt } = chargeThreatOf(duel(50, { edition: '11th' }).board, unit);
    expect([24.5, 24.51, 28.5, 28.51].map((x) => neededAt(along(x)))).toEqual([8, 9, 12, null]);
  });

  test('a charge goes round a building', () => {
    const { board, unit } = duel(50, { terrain: [piece('hill', 14, 15, 16, 25, { height: 9 })] });
    // Two tangents of 6.38", two arcs of 0.49" and 2" along the side, less the base, 1" and the Move: 8.24".
    expect(chargeThreatOf(board, unit).neededAt(along(20))).toBe(9);
  });

  test('MOVE-6: a unit that must Fall Back threatens no Advance and no charge', () => {
    const { board, unit } = duel(11.5);
    expect(moveReachOf(board, unit).mayAdvance).toBe(false);
    expect(chargeThreatOf(board, unit).neededAt(along(5))).toBeNull();
    expect(gunThreatOf(board, unit).shotAt(along(5))).toBeNull();
  });
});

test('sight counts the models that see a target, and names what blocks the rest', () => {
  const terrain = [piece('ruin', 15, 10, 17, 22), piece('ruin', 20, 10, 22, 18)];
  const table = aTable({
    blue: [
      squad('own', [
        [10, 12],
        [10, 15],
        [10, 30],
      ]),
    ],
    pink: [tank(30, 20)],
    terrain,
  });
  const { seeing, blocker } = sightOf(table.unit('own'), [table.unit('tank').models[0].view]);
  expect(seeing.map(({ outline }) => outline.y)).toEqual([30]);
  expect(blocker).toBe(table.board().ground.features[0]);
});

describe('worth', () => {
  test('changes at half range, with standing still and with cover', () => {
    const table = aTable({ blue: [squad('own', [[10, 20]], { weapons: [melta, rifle] })], pink: [tank(50, 20)] });
    const worth = worthsOn(table.board())(table.unit('own'), table.unit('tank'));
    const woundsAt = (distance: number, more = {}) =>
      worth.ranged({ distance, inCover: false, isStationary: false, ...more }).wounds;
    expect(worth.bands).toEqual([6, 12, 24]);
    expect(woundsAt(6)).toBeCloseTo(5 / 3 + 2 / 6);
    expect(woundsAt(6.01)).toBeCloseTo(1 + 2 / 6);
    expect(woundsAt(12, { isStationary: true })).toBeCloseTo(4 / 3 + 2 / 6);
    expect(woundsAt(24, { inCover: true })).toBeCloseTo(1 / 9);
    expect(woundsAt(24.01) + woundsAt(3, { isUnseen: true })).toBe(0);
  });

  test('is that of the real shot, for a unit that stands in one band', () => {
    const table = aTable({
      blue: [
        squad(
          'own',
          [
            [10, 20],
            [10, 21],
          ],
          { weapons: [melta, rifle] },
        ),
      ],
      pink: [tank(15, 20)],
    });
    const worth = worthsOn(table.board())(table.unit('own'), table.unit('tank'));
    const { wounds } = worth.ranged({ distance: 4, inCover: false, isStationary: false });
    expect(wounds).toBeCloseTo(table.shot('own', 'tank').odds.meanWoundsLost, 10);
  });
});

describe('exposure', () => {
  const axe = gun('Axe', { range: 'Melee', attacks: '6' });
  const exposed = (weapons, terrain = []) => {
    const table = aTable({ blue: [tank(50, 40)], pink: [squad('foe', [[10, 20]], { weapons })], terrain });
    return exposureOf(table.board(), table.unit('tank'));
  };

  test('takes the better of the enemy standing still and closing in', () => {
    const { at } = exposed([melta]);
    const expected = [5 / 3, 1, 1, 0].map((wounds) => expect.closeTo(wounds));
    expect([23, 23.1, 29, 29.1].map((x) => at(along(x)).wounds)).toEqual(expected);
    expect(exposed([gun('Cannon', { skill: '4+', abilities: 'Heavy' })]).at(along(35)).wounds).toBeCloseTo(1 / 6);
  });

  test('is nothing behind a ruin, and less inside it', () => {
    const { at } = exposed([rifle], [piece('ruin', 30, 2, 34, 42)]);
    expect([29, 32, 35].map((x) => at(along(x)).wounds)).toEqual([expect.closeTo(2 / 6), expect.closeTo(1 / 9), 0]);
  });

  test('weighs a fight by the chance of its charge, and names the enemy', () => {
    const [danger] = exposed([axe]).at(along(25)).dangers;
    expect(danger).toMatchObject({ enemy: { name: 'foe' }, shooting: 0, chargeChance: 21 / 36 });
    expect(danger.wounds).toBeCloseTo(21 / 36);
  });

  test('is known for a unit that is not on the table yet', () => {
    const table = aTable({ blue: [tank(50, 40)], pink: [squad('foe', [[10, 20]], { weapons: [melta] })] });
    const board = withoutUnit(table.board(), table.unit('tank'));
    expect(exposureOf(board, unitById(board, '0:tank')).at(along(29)).wounds).toBeCloseTo(1);
  });
});

describe('stay or move', () => {
  test.each(['sandbox', 'game'])('MH-9: in a %s, moving loses Heavy and half range more than repays it', (mode) => {
    const { board, unit } = duel(21, { mode });
    const { staying, from } = stayOrMoveOf(board, unit, '1:tank');
    expect(staying.wounds).toBeCloseTo(4 / 3);
    expect(from(along(13.9))).toMatchObject({ wounds: expect.closeTo(1), inHalfRange: 0 });
    expect(from(along(14))).toMatchObject({ wounds: expect.closeTo(5 / 3), inHalfRange: 1 });
    expect(from(along(16.1))).toBeNull();
  });

  test('11-WPN-HEAVY: a unit held within 3" of where it stood keeps Heavy, as it will when put down', () => {
    const { board, unit } = duel(21, { mode: 'game', edition: '11th' });
    const { heldAt } = stayOrMoveOf(board, unit, '1:tank');
    const woundsAt = (x: number) => heldAt({ [unit.models[0].id]: { ...along(x), facing: 0 } }).wounds;
    expect(woundsAt(13)).toBeCloseTo(4 / 3);
    expect(woundsAt(13.1)).toBeCloseTo(1);
  });

  const choiceAt = (enemyX: number) => {
    const { table, board } = duel(enemyX, { mode: 'game' });
    const enquiry = { overlay: 'stay-or-move', unitId: '0:own', targetId: '1:tank', orders: NO_ORDERS };
    return { table, ...[...surveyOf(board, enquiry).draw()].findLast(Boolean).choice };
  };

  test('the best move is the shortest into half range, and deals what it promised', () => {
    const { table, moving } = choiceAt(21);
    expect(Math.abs(moving.at.x - 14.1)).toBeLessThan(0.15);
    table.play({ type: 'move', unitId: '0:own', paths: moving.paths });
    expect(table.shot('own', 'tank').odds.meanWoundsLost).toBeCloseTo(moving.wounds, 10);
  });

  test('no move is offered where none beats staying', () => {
    const table = aTable({
      blue: [squad('own', [[10, 20]], { weapons: [melta], stats: { move: 3 } })],
      pink: [tank(21, 20)],
    });
    const enquiry = { overlay: 'stay-or-move', unitId: '0:own', targetId: '1:tank', orders: NO_ORDERS };
    expect([...surveyOf(table.board(), enquiry).draw()].findLast(Boolean).choice.moving).toBeNull();
  });
});

describe('deployment plans', () => {
  const armies = { blue: [squad('a', [[10, 40]]), squad('b', [[20, 40]])], pink: [squad('c', [[30, 5]])] };

  test('a plan puts every unit back by one command, and names one whose place is taken', () => {
    const table = aTable(armies);
    const plan = deploymentPlanSchema.parse(unwrap(planOf(table.board(), 0, 'plan', 'Plan')));
    const put = (name: string, x: number) =>
      table.play({ type: 'place', poses: { [table.unit(name).members[0].id]: { x, y: 40, facing: 0 } } });
    put('b', 50);
    put('a', 20);
    table.play(unwrap(followPlan(table.board(), 0, plan)).command);
    expect(['a', 'b'].map((name) => table.unit(name).extent.x)).toEqual([10, 20]);
    put('b', 50);
    put('c', 20);
    expect(unwrap(followPlan(table.board(), 0, plan)).leftOut).toEqual([expect.stringMatching(/^b: .*would stand on/)]);
  });

  test.each([0, 1])('MIS-1: with side %i defending, it is turned to fit the zone and deploys one unit', (defender) => {
    const sandbox = openBoard(firstTable(), STARTER_CATALOGUE);
    const plan = unwrap(planOf(sandbox, 0, 'plan', 'Plan'));
    const unitIds = sandbox.units.filter(({ side }) => side === 0).map(({ id }) => id);
    const question = { kind: 'deploy', side: 0, unitIds };
    const game = { ...sandbox.game, mode: 'game', mission: 'only-war', defender, poses: {}, question };
    const board = openBoard(game, STARTER_CATALOGUE);
    const { command } = unwrap(followPlan(board, 0, plan, '0:cinder-strider'));
    expect(command).toMatchObject({ type: 'set-up', unitId: '0:cinder-strider' });
    expect(Object.values(command.poses)).toMatchObject([defender === 0 ? { x: 33, y: 38 } : { x: 27, y: 6 }]);
    expect(trySettingUp(board, unitById(board, command.unitId), command.poses).refused).toBeNull();
  });
});

test('11-WPN-HEAVY: two units that are off the table are not supposed to be engaged with each other', () => {
  const { table } = duel(50, { edition: '11th' });
  const board = withoutUnit(withoutUnit(table.board(), table.unit('own')), table.unit('tank'));
  const worth = worthsOn(board)(unitById(board, '0:own'), unitById(board, '1:tank'));
  const woundsIf = (isStationary: boolean) => worth.ranged({ distance: 10, inCover: false, isStationary }).wounds;
  expect(woundsIf(false)).toBeCloseTo(3 / 3);
  expect(woundsIf(true)).toBeCloseTo((3 * 4) / 9);
});
