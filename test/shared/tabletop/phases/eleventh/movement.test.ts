import { describe, expect, test } from 'vitest';
import { engagedWith } from '#shared/tabletop/phases/distances';
import { proposeFormation } from '#shared/tabletop/phases/solver/propose';
import { isInCoherency } from '#shared/tabletop/phases/standing';
import { row, TANK } from '#test/support/battle';
import { eleventh } from '#test/support/eleventh';
import { loaded, piece, squad } from '#test/support/table';

const FLYER = { keywords: ['Mounted', 'Fly'], stats: { move: 10 } };
const WALL = (height) =>
  piece('ruin', 10, 20, 30, 24, { height, walls: [{ from: { x: -10, y: 0 }, to: { x: 10, y: 0 } }] });

test('11-ENG-1: engaged at 2", and only the end of a move must be clear', () => {
  const battle = eleventh('movement', { blue: [squad('A', [[20, 23]])], pink: [squad('X', [[22, 20]])] });
  expect(battle.attempt(battle.slide('A', 0, -3))).toBe('A would be within 2" of X');
  expect(battle.attempt(battle.slide('A', 0, -6))).toBeNull();
  const across = (gap) =>
    eleventh('movement', { blue: [squad('A', [[20, 21 + gap]])], pink: [squad('X', [[20, 20]])] });
  expect([2, 2.01].map(across).map((each) => engagedWith(each.board(), each.unit('A')).length)).toEqual([1, 0]);
});

describe('11-COH-1', () => {
  const line = (last) => eleventh('movement', { blue: [squad('A', [...row(10, 30, 6), [last, 30]])] });
  test('seven models need one neighbour each, and all within 9"', () => {
    expect([20, 20.01].map(line).map((each) => isInCoherency(each.board(), each.unit('A')))).toEqual([true, false]);
    expect(line(20).attempt(line(20).slide('A', 0.1, 0, { only: [6] }))).toMatch(/all the others within 9"/);
  });

  test('a screen is drawn no wider than that', () => {
    const battle = line(20);
    const paths = proposeFormation(
      battle.board(),
      battle.unit('A'),
      { kind: 'normal' },
      { type: 'screen', at: { x: 15, y: 28 }, facing: 90 },
    );
    expect(battle.attempt(battle.about('move', 'A', { paths }))).toBeNull();
  });
});

test('11-MOVE-1: pivots are free, and a Vehicle drives through enemy Infantry but not another Vehicle', () => {
  const hull = { ...TANK, base: { shape: 'hull', length: 76.2, width: 50.8 } };
  const past = (foe) => {
    const battle = eleventh('movement', {
      blue: [squad('Tank', [[20, 25]], hull)],
      pink: [squad('X', [[20, 20]], foe)],
    });
    return battle.attempt(battle.slide('Tank', 0, -10, { facing: 90 }));
  };
  expect(past({})).toBeNull();
  expect(past({ keywords: ['Vehicle'] })).toBe('Tank cannot pass through X');
});

describe('11-MOVE-2, 11-HAZARD-1', () => {
  const locked = () => eleventh('movement', { blue: [squad('A', row(20, 21.5, 3))], pink: [squad('X', [[20, 20]])] });
  test('an ordered retreat costs nothing, and cannot cross an enemy', () => {
    const battle = locked();
    expect(battle.attempt(battle.slide('A', 0, -6))).toBe('A cannot pass through X');
    battle.play(battle.slide('A', 0, 3), loaded({}, 1));
    expect(battle.count('A')).toBe(3);
  });

  test('a desperate escape may: every model rolls, 1 and 2 are a mortal wound, and the unit then tests', () => {
    const battle = locked();
    battle.play(battle.declare('A', 'escape'));
    battle.play(battle.slide('A', 0, -5), loaded({ shock: 3, escape: [1, 2, 3] }));
    expect([battle.count('A'), battle.status('A').isShocked]).toEqual([1, true]);
  });

  test('a shocked unit has no choice, and rolls once however many drags it takes', () => {
    const battle = locked();
    battle.play(battle.about('set-shock', 'A', { isShocked: true }));
    battle.play(battle.slide('A', 0, 3), loaded({ escape: [3, 3, 2] }));
    battle.play(battle.slide('A', 0, 1), loaded({}, 1));
    expect(battle.count('A')).toBe(2);
  });
});

describe('11-MOVE-3', () => {
  const flyer = (more = {}) =>
    eleventh('movement', { blue: [squad('A', [[20, 26]], { ...FLYER, ...more })], terrain: [WALL(5)] });
  test('Fly does nothing until the unit takes to the skies, for 2" of its move', () => {
    const battle = flyer();
    expect(battle.attempt(battle.slide('A', 0, -8))).toMatch(/cannot go through walls/);
    battle.play(battle.declare('A', 'skies'));
    expect(battle.attempt(battle.slide('A', 0, -8.1))).toBe('8.1" is more than its 8" Move');
    expect(battle.attempt(battle.slide('A', 0, -8))).toBeNull();
  });

  test('it is declared before the Advance roll, and only by a flyer', () => {
    const battle = flyer();
    battle.play(battle.about('advance', 'A'));
    expect(battle.attempt(battle.declare('A', 'skies'))).toMatch(/already Advanced/);
    expect(flyer({ keywords: ['Infantry'] }).attempt(battle.declare('A', 'skies'))).toMatch(/no such choice/);
  });

  test('11-ABL-HOVER: Hover waives the 2"', () => {
    const battle = flyer({ core: { hover: true } });
    battle.play(battle.declare('A', 'skies'));
    expect(battle.attempt(battle.slide('A', 0, -10))).toBeNull();
  });
});

describe('11-TER-2', () => {
  const cross = (terrain, unit, by = 6) => {
    const battle = eleventh('movement', { blue: [squad('A', [[20, 25]], unit)], terrain: [terrain] });
    return battle.attempt(battle.slide('A', 0, -by));
  };
  const RIDER = { keywords: ['Mounted'] };
  test('light terrain hinders nobody, however tall', () => {
    expect([6, 3].map((by) => cross(piece('debris', 10, 21, 30, 23), RIDER, by))).toEqual([null, null]);
  });

  test.each([WALL(5), piece('hill', 10, 21, 30, 23)])(
    'Swarms and Mobile models pass through a dense $type, and others climb',
    (dense) => {
      expect(['Swarm', 'Mobile'].map((keyword) => cross(dense, { keywords: [keyword] }))).toEqual([null, null]);
      expect(cross(dense, RIDER)).toMatch(/10" for climbing/);
    },
  );

  test('a Monster may stop above the ground, and a Vehicle may not', () => {
    const block = piece('hill', 10, 21, 30, 24, { height: 2.5 });
    expect(cross(block, { keywords: ['Monster'] }, 3)).toBeNull();
    expect(cross(block, { keywords: ['Vehicle'] }, 3)).toMatch(/keeps to the ground/);
  });
});

test('11-ABL-WALKER: it steps over 4" and over models, and higher only at the risk of Battle-shock', () => {
  const walker = squad('A', [[20, 26]], {
    keywords: ['Vehicle', 'Titanic'],
    stats: { move: 12 },
    core: { superHeavyWalker: true },
  });
  const at = (height) =>
    eleventh('movement', {
      blue: [walker],
      pink: [squad('X', [[20, 19]], { keywords: ['Vehicle'] })],
      terrain: [WALL(height)],
    });
  expect(at(4).attempt(at(4).slide('A', 0, -11))).toBeNull();
  const shocks = [1, 2].map((stride) => {
    const battle = at(4.1);
    expect(battle.attempt(battle.slide('A', 0, -11))).toMatch(/walls/);
    battle.play(battle.declare('A', 'stride'));
    battle.play(battle.slide('A', 0, -11), loaded({ stride }));
    return battle.status('A').isShocked;
  });
  expect(shocks).toEqual([true, false]);
});
