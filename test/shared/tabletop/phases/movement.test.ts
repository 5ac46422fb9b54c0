import { describe, expect, test } from 'vitest';
import { firstTable, STARTER_CATALOGUE } from '#shared/starter/first-table';
import { newGame, sideToPlay } from '#shared/tabletop/phases/game';
import { lineUp, tryPlacing } from '#shared/tabletop/phases/placing';
import { openBoard } from '#shared/tabletop/ruleset';
import { startGame } from '#shared/tabletop/start';
import { aTable, loaded, piece, squad } from '#test/support/table';

const TANK = { keywords: ['Vehicle'], base: { shape: 'hull', length: 101.6, width: 50.8 } }; // 4" by 2"
const WALLED = piece('ruin', 12, 5, 14, 15, { walls: [{ from: { x: 0, y: -5 }, to: { x: 0, y: 5 } }] }); // A wall along x = 13.

function game(blue, { pink = [[50, 40]], terrain = [], mode = 'game' } = {}) {
  return aTable({ mode, blue, pink: [squad('Foes', pink)], terrain });
}

describe('MOVE-3', () => {
  test('exactly the allowance is legal, and more is refused with the measured figure', () => {
    const table = game([squad('A', [[10, 10]])]);
    expect(table.attempt(table.slide('A', 6.001, 0))).toBe('6.001" is more than its 6" Move');
    expect(table.attempt(table.slide('A', 3.6, 4.8))).toBeNull();
    expect(table.unit('A').models[0].outline).toMatchObject({ x: 13.6, y: 14.8 });
  });

  test('several drags add up, until another unit moves', () => {
    const table = game([squad('A', [[10, 10]]), squad('B', [[10, 30]])]);
    table.play(table.slide('A', 4, 0));
    expect(table.attempt(table.slide('A', -2.5, 0))).toBe('6.5" is more than its 6" Move');
    table.play(table.slide('B', 1, 0));
    expect(table.attempt(table.slide('A', 1, 0))).toBe('A has already moved this turn');
  });

  test('ENG-1, ENG-2: it may neither end in Engagement Range nor pass through it', () => {
    const table = game([squad('A', [[10, 10]])], { pink: [[13, 12]] });
    expect(table.attempt(table.slide('A', 3, 0))).toBe('A would come within 1" of Foes');
    expect(table.attempt(table.slide('A', 6, 0))).toBe('A would come within 1" of Foes');
    expect(table.attempt(table.slide('A', 3, -0.01))).toBeNull();
  });

  test('a model with no Move stays where it is', () => {
    const table = game([squad('A', [[10, 10]], { stats: { move: null } })]);
    expect(table.attempt(table.slide('A', 0.1, 0))).toBe('A cannot move');
  });
});

describe('MOVE-2', () => {
  test('it may pass through friends and touch them, but not end on one', () => {
    const table = game([squad('A', [[10, 10]]), squad('B', [[12, 10]])]);
    expect(table.attempt(table.slide('A', 2.9, 0))).toBe('A would stand on a model of B');
    expect(table.attempt(table.slide('A', 3, 0))).toBeNull();
  });

  test('it stays on the table, all the way', () => {
    const table = game([squad('A', [[1, 10]])]);
    expect(table.attempt(table.slide('A', -0.51, 0))).toBe('A would be off the table');
    const detour = {
      modelId: '0:A:m0:1',
      through: [
        { x: -1, y: 10 },
        { x: 1, y: 11 },
      ],
      facing: 0,
    };
    expect(table.attempt({ type: 'move', unitId: '0:A', paths: [detour] })).toBe('A would be off the table');
    expect(table.attempt(table.slide('A', -0.5, 0))).toBeNull();
  });

  test('a Vehicle cannot pass through another', () => {
    const table = game([squad('A', [[10, 10]], TANK), squad('B', [[10, 13]], TANK)]);
    expect(table.attempt(table.slide('A', 0, 6))).toBe('A cannot pass through B');
  });

  test("a path for another unit's model is refused", () => {
    const table = game([squad('A', [[10, 10]]), squad('B', [[20, 10]])]);
    expect(table.attempt({ ...table.slide('B', 1, 0), unitId: '0:A' })).toMatch(/different living model of A/);
  });
});

test('MOVE-4: a unit that remained stationary cannot then move', () => {
  const table = game([squad('A', [[10, 10]])]);
  table.play({ type: 'remain-stationary', unitId: '0:A' });
  expect(table.attempt(table.slide('A', 1, 0))).toBe('A has already remained stationary this turn');
});

test('MOVE-5: one D6 adds to the Move for this turn only, and is declared before moving', () => {
  const table = game([squad('A', [[10, 10]]), squad('B', [[10, 30]])]);
  table.play({ type: 'advance', unitId: '0:A' }, loaded({}, 3));
  expect(table.attempt(table.slide('A', 9.5, 0))).toBe('9.5" is more than its 9" Advance');
  table.play(table.slide('A', 9, 0));
  table.play(table.slide('B', 1, 0));
  expect(table.attempt({ type: 'advance', unitId: '0:B' })).toBe('B has already moved this turn');
  table.nextPhase(4);
  expect(table.attempt(table.slide('A', 7, 0))).toBe('7" is more than its 6" Move');
});

test('MOVE-8: a hull pays 2" for its first turn and nothing for later ones, and a round base nothing', () => {
  const table = game([squad('A', [[10, 10]], TANK), squad('B', [[10, 30]])]);
  expect(table.attempt(table.slide('A', 4.5, 0, { facing: 30 }))).toBe(
    '6.5", with 2" for turning, is more than its 6" Move',
  );
  table.play(table.slide('A', 2, 0, { facing: 30 }));
  expect(table.attempt(table.slide('A', 2, 0, { facing: 90 }))).toBeNull();
  expect(table.attempt(table.slide('B', 6, 0, { facing: 90 }))).toBeNull();
});

test('MOVE-11: a flyer crosses enemies but does not stop beside them', () => {
  const table = game([squad('A', [[10, 10]], { keywords: ['Fly'] })], { pink: [[13, 10]] });
  expect(table.attempt(table.slide('A', 5, 0))).toBe('A would be within 1" of Foes');
  expect(table.attempt(table.slide('A', 6, 0))).toBeNull();
});

describe('terrain in the way', () => {
  test('TER-RUIN-1: Infantry go through a wall but do not stop in it, and others go round', () => {
    const table = game([squad('A', [[10, 8]]), squad('B', [[10, 12]], { keywords: ['Mounted'] })], {
      terrain: [WALLED],
    });
    expect(table.attempt(table.slide('A', 3, 0))).toBe('A would stand in a wall');
    expect(table.attempt(table.slide('A', 5, 0))).toBeNull();
    expect(table.attempt(table.slide('B', 5, 0))).toMatch(/cannot go through walls/);
  });

  test('MOVE-9: terrain of up to 2" is crossed for free, and taller terrain costs its height up and down', () => {
    const over = (height) => {
      const table = game([squad('A', [[10, 10]], { stats: { move: 9 } })], {
        terrain: [piece('hill', 11, 5, 12, 15, { height })],
      });
      return table.attempt(table.slide('A', 4, 0));
    };
    expect([over(2), over(2.5), over(3)]).toEqual([null, null, '10", with 6" for climbing, is more than its 9" Move']);
  });

  test('TER-BARRICADE, TER-DEBRIS, TER-HILL: nobody stops on the first two, or overhanging the last', () => {
    const onto = (type, by) => {
      const table = game([squad('A', [[10, 10]])], { terrain: [piece(type, 12, 5, 15, 15, { height: 1 })] });
      return table.attempt(table.slide('A', by, 0));
    };
    expect([onto('barricade', 3), onto('debris', 3), onto('hill', 2), onto('hill', 3), onto('woods', 2)]).toEqual([
      'A cannot stop on a barricade',
      'A cannot stop on debris',
      'A would overhang the edge of a hill',
      null,
      null,
    ]);
  });
});

describe('COH-1, COH-2', () => {
  const line = (count) => Array.from({ length: count }, (_, place) => [10 + 3 * place, 10]);

  test('neighbours may be exactly 2" apart', () => {
    const table = game([
      squad('A', [
        [10, 10],
        [12, 10],
      ]),
    ]);
    expect(table.attempt(table.slide('A', 1.01, 0, { only: [1] }))).toBe(
      'A must be one group, each model with a neighbour within 2"',
    );
    expect(table.attempt(table.slide('A', 1, 0, { only: [1] }))).toBeNull();
  });

  test('six models may stand in a line, and seven need two neighbours each', () => {
    const [six, seven] = [game([squad('A', line(6))]), game([squad('A', line(7))])];
    expect(six.attempt(six.slide('A', 0, 1))).toBeNull();
    expect(seven.attempt(seven.slide('A', 0, 1))).toMatch(/two neighbours/);
  });

  test('two pairs are not one group', () => {
    const table = game([squad('A', line(4))]);
    expect(table.attempt(table.slide('A', 0, 3, { only: [2, 3] }))).toMatch(/one group/);
  });
});

describe('turns', () => {
  test('TURN-1: Movement then Shooting, by turns, for five rounds', () => {
    const table = game([squad('A', [[10, 10]])]);
    const seen = [];
    for (let { game: now } = table.board(); now.phase !== 'over'; now = table.board().game) {
      seen.push(`${sideToPlay(now)}${now.phase[0]}`);
      table.nextPhase();
    }
    expect(seen.join(' ')).toBe(Array(5).fill('0m 0s 1m 1s').join(' '));
    expect(table.attempt({ type: 'next-phase' })).toBe('The game is over');
  });

  test('a unit acts only in its own turn and phase, and set-up is over once the game begins', () => {
    const table = game([squad('A', [[10, 10]])]);
    expect(table.attempt(table.slide('Foes', 1, 0))).toBe('Foes must wait for its own turn');
    expect(table.attempt({ type: 'place', poses: { '0:A:m0:1': { x: 5, y: 5, facing: 0 } } })).toMatch(/has begun/);
    expect(table.attempt({ type: 'mark', unitId: '0:A', as: 'stayed' })).toMatch(/only be done in a sandbox/);
    table.nextPhase();
    expect(table.attempt(table.slide('A', 1, 0))).toBe('Units move in the Movement phase');
  });

  test('the game ends with the phase in which an army is wiped out', () => {
    const table = game([squad('A', [[10, 10]])]);
    table.play({ type: 'set-wounds', modelId: '1:Foes:m0:1', left: 0 });
    table.nextPhase();
    expect(table.board().game.phase).toBe('over');
  });
});

describe('setting up', () => {
  test('a sandbox refuses only overlaps and the edge', () => {
    const table = game(
      [
        squad('A', [
          [10, 10],
          [11, 10],
        ]),
      ],
      { mode: 'sandbox', terrain: [WALLED] },
    );
    const place = (x, y) => table.attempt({ type: 'place', poses: { '0:A:m0:1': { x, y, facing: 0 } } });
    expect([place(13, 10), place(49, 40), place(49.5, 40), place(60, 10)]).toEqual([
      null,
      null,
      'A would stand on a model of Foes',
      'A would be off the table',
    ]);
  });

  test('the first table is legal in a game, so a game can start from it whole', () => {
    const { tableId, rosterIds, poses } = firstTable();
    const started = startGame(
      { mode: 'game', tableId, rosterIds, poses, cover: 'save', firstSide: 0 },
      STARTER_CATALOGUE,
    );
    expect(started.value.state.poses).toEqual(poses);
    expect(started.value.content.rosters).toHaveLength(2);
  });

  test.each(STARTER_CATALOGUE.tables.map((table) => [table.name, table.id]))(
    'the largest starter army lines up legally against itself on %s',
    (_, tableId) => {
      const { id } = STARTER_CATALOGUE.rosters.toSorted((a, b) => b.units.length - a.units.length)[0];
      const board = openBoard(newGame({ mode: 'game', tableId, rosterIds: [id, id] }), STARTER_CATALOGUE);
      const poses = lineUp(board, board.units);
      expect(Object.keys(poses)).toHaveLength(board.units.flatMap(({ members }) => members).length);
      expect(tryPlacing(board, poses).refused).toBeNull();
    },
  );
});
