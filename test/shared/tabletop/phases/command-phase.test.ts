import { describe, expect, test } from 'vitest';
import { shockStep } from '#shared/tabletop/phases/command-phase';
import { holdsOf, totalOf } from '#shared/tabletop/phases/objectives';
import { aBattle, row, SEATS, TANK } from '#test/support/battle';
import { effect, gun, loaded, squad } from '#test/support/table';

const FOES = squad('Foes', row(5, 3, 2));
const duel = (more = {}) => aBattle({ blue: [squad('A', row(5, 40, 2))], pink: [FOES], ...more });

test('TURN-1: five phases a turn, two turns a round, five rounds', () => {
  const battle = duel();
  battle.goTo('over');
  const phases = battle.events
    .filter(({ type }) => type === 'phase-started')
    .map(({ phase, side }) => `${side} ${phase}`);
  expect(phases.slice(0, 6)).toEqual(['0 command', '0 movement', '0 shooting', '0 charge', '0 fight', '1 command']);
  expect([phases.length, battle.game().verdict]).toEqual([51, { winner: null, by: 'points' }]);
  expect(battle.attempt({ type: 'next-phase' })).toBe('The game is over');
});

test('phases with nothing to decide can be skipped, and one with something cannot', () => {
  const battle = aBattle({
    blue: [squad('A', [[5, 30]], { weapons: [gun('Rifle')] })],
    pink: [squad('Foes', [[5, 10]])],
  });
  const stops = [1, 2, 3].map(() => {
    battle.play({ type: 'next-phase', skipsIdle: true });
    return `${battle.game().turn} ${battle.game().phase}`;
  });
  expect(stops).toEqual(['1 movement', '1 shooting', '2 movement']);
});

test('CMD-1, CMD-2, TRAP-25: 2 CP each after round 1, and one more at most from all else', () => {
  const battle = duel();
  expect(battle.game().commandPoints).toEqual([1, 1]);
  battle.play({ type: 'gain-point', side: 0 });
  battle.goTo('fight', { side: 1 });
  expect(battle.attempt({ type: 'gain-point', side: 0 })).toMatch(/at most 1 extra/);
  expect(battle.game().commandPoints).toEqual([3, 2]);
  battle.goTo('command');
  expect(battle.attempt({ type: 'gain-point', side: 0 })).toBeNull();
});

describe('Battle-shock', () => {
  const led = () =>
    aBattle({
      blue: [
        squad('A', row(5, 30, 5), { weapons: [gun('Rifle')] }),
        squad('Boss', [[11, 31.5]], {
          attachedTo: 'A',
          keywords: ['Character'],
          stats: { leadership: 6, wounds: 4 },
          weapons: [gun('Rifle')],
        }),
      ],
      pink: [squad('Foes', row(5, 10, 2))],
      objectives: [{ x: 9, y: 33 }],
    });
  const tested = (battle) => shockStep(battle.board()).filter((task) => task.do === 'shock-test').length;

  test('SHOCK-1, SHOCK-2, TRAP-14: five and a leader test at two models, not three; a lone leader by its wounds', () => {
    const battle = led();
    battle.slay('A', 3);
    expect(tested(battle)).toBe(0);
    battle.slay('A', 1);
    expect(tested(battle)).toBe(1);
    battle.slay('A', 1);
    const [{ id: modelId }] = battle.unit('A').models;
    expect([2, 1].map((left) => (battle.play({ type: 'set-wounds', modelId, left }), tested(battle)))).toEqual([0, 1]);
  });

  test.each([
    [[3, 3], false],
    [[3, 2], true],
  ])('SHOCK-3, TRAP-13: the best Leadership, 6+, against a roll of %j', (shock, isShocked) => {
    const battle = led();
    battle.slay('A', 4);
    battle.goTo('movement', { dice: loaded({ shock }) });
    expect(battle.unit('A').status.isShocked).toBe(isShocked);
  });

  test('SHOCK-4, SHOCK-5, TRAP-12: it loses no model and shoots, holds nothing, and recovers in its next Command phase', () => {
    const battle = led();
    battle.slay('A', 4);
    expect(holdsOf(battle.board())[0].totals).toEqual([2, 0]);
    battle.goTo('shooting', { dice: loaded({ shock: 1 }) });
    expect([battle.count('A'), holdsOf(battle.board())[0]]).toEqual([2, { totals: [0, 0], holder: null }]);
    expect(battle.attempt(battle.shoot('A', 'Foes'), loaded({}, 1))).toBeNull();
    battle.goTo('fight', { side: 1 });
    expect(battle.unit('A').status.isShocked).toBe(true);
    battle.goTo('command');
    expect([battle.unit('A').status.isShocked, tested(battle)]).toEqual([false, 1]);
  });

  test('SHOCK-5: a bonus to Objective Control counts from 0', () => {
    const banner = effect('Banner', [{ type: 'model', stat: 'control', by: 1 }]);
    const battle = aBattle({
      blue: [squad('A', [[55, 39]], { effects: [banner], stats: { control: 3 } })],
      pink: [FOES],
    });
    battle.play(battle.about('set-shock', 'A', { isShocked: true }));
    expect(holdsOf(battle.board())[0].totals).toEqual([1, 0]);
  });

  test('STRAT-BRAVERY, TRAP-23: offered before the roll, and once a battle', () => {
    const battle = led();
    battle.slay('A', 4);
    battle.play({ type: 'next-phase' }, () => expect.unreachable('No die is rolled before the offer'));
    expect(battle.offered()).toEqual(['bravery A']);
    battle.play(battle.use('bravery', 'A'), loaded({ shock: 1 }));
    expect([battle.unit('A').status.isShocked, battle.game().commandPoints[0]]).toEqual([false, 0]);
    battle.goTo('command');
    battle.play({ type: 'next-phase' }, loaded({ shock: 1 }));
    expect([battle.game().phase, battle.unit('A').status.isShocked]).toEqual(['movement', true]);
    expect(battle.attempt(battle.use('bravery', 'A'))).toMatch(/cannot use Insane Bravery now/);
  });

  test('TRN-1: passengers neither test nor hold', () => {
    const battle = aBattle({
      blue: [
        squad('Bus', [[54, 38]], { ...TANK, stats: { ...TANK.stats, control: 2 }, transport: SEATS }),
        squad('A', row(5, 40, 5)),
      ],
      pink: [FOES],
      away: { A: { aboard: 'Bus' } },
    });
    expect([tested(battle), holdsOf(battle.board())[0].totals]).toEqual([0, [2, 0]]);
  });
});

describe('objectives and the score', () => {
  // A 1" base is in range with its centre 3 + 0.787 + 0.5 from the marker's.
  const EDGE = 3 + 20 / 25.4 + 0.5;

  test('OBJ-1, OBJ-2, MEAS-4: models count one by one, exactly 3" is in range, and a tie leaves it to nobody', () => {
    const holdWith = (y: number) =>
      holdsOf(
        aBattle({
          blue: [
            squad(
              'A',
              [
                [30, 25],
                [30, y],
              ],
              { stats: { control: 2 } },
            ),
          ],
          pink: [squad('Foes', row(29, 19, 2))],
          objectives: [{ x: 30, y: 22 }],
        }).board(),
      )[0];
    expect([holdWith(22 + EDGE), holdWith(22.01 + EDGE)]).toEqual([
      { totals: [4, 2], holder: 0 },
      { totals: [2, 2], holder: null },
    ]);
  });

  test('OBJ-2: walking away loses a marker, unless a rule keeps it, and then until the enemy takes it', () => {
    const battle = aBattle({
      blue: [squad('A', [[30, 40]])],
      pink: [squad('Foes', [[30, 14]])],
      objectives: [{ x: 30, y: 22 }],
    });
    battle.play({ type: 'secure', marker: 0, side: 0 });
    battle.goTo('movement', { side: 1 });
    expect(holdsOf(battle.board())[0].holder).toBe(0);
    battle.play(battle.slide('Foes', 0, 5));
    battle.goTo('movement', { side: 1, round: 2 });
    battle.play(battle.slide('Foes', 0, -5));
    expect(holdsOf(battle.board())[0].holder).toBeNull();
  });

  test.each([
    ['only-war', /cannot stop on an objective marker/],
    ['take-and-hold', /^$/],
  ])('OBJ-3: in %s, stopping on a marker', (mission, refusal) => {
    const battle = aBattle({ mission, blue: [squad('A', [[30, 25]])], pink: [FOES], objectives: [{ x: 30, y: 22 }] });
    battle.goTo('movement');
    expect(battle.attempt(battle.slide('A', 0, -3)) ?? '').toMatch(refusal);
    expect(battle.attempt(battle.slide('A', 0, -3 - (mission === 'only-war' ? 3 : 0)))).toBeNull();
  });

  const markers = [10, 20, 30, 40, 50].map((x) => ({ x, y: 22 }));
  const holders = (mission) =>
    aBattle({
      mission,
      objectives: markers,
      blue: [10, 20, 30, 40].map((x) => squad(`A${x}`, [[x, 24]])),
      pink: [squad('Foes', [[50, 20]])],
    });
  const scoresOf = (battle, side) =>
    battle
      .game()
      .scores.filter((each) => each.side === side)
      .map(({ round, points }) => [round, points]);

  test('MIS-3: from round 2, 1 VP a marker and 3 at most', () => {
    const battle = holders('only-war');
    battle.goTo('over');
    expect(scoresOf(battle, 0)).toEqual([2, 3, 4, 5].map((round) => [round, 3]));
    expect([totalOf(battle.game(), 1), battle.game().verdict]).toEqual([4, { winner: 0, by: 'points' }]);
  });

  test('MIS-3, MIS-5: a wiped-out army loses Only War at once, and plays Take and Hold to the end', () => {
    const [war, hold] = [holders('only-war'), holders('take-and-hold')];
    for (const battle of [war, hold]) battle.slay('Foes', 1);
    expect([war.game().phase, war.game().verdict]).toEqual(['over', { winner: 0, by: 'wipe-out' }]);
    hold.goTo('over');
    expect([hold.game().turn, hold.game().verdict.by]).toEqual([10, 'points']);
  });

  test('MIS-4, MIS-5: 5 VP a marker, 15 a turn and 50 in all; the second player scores round 5 as the turn ends', () => {
    const battle = holders('take-and-hold');
    battle.goTo('fight', { side: 1, round: 5 });
    expect(scoresOf(battle, 0)).toEqual([
      [2, 15],
      [3, 15],
      [4, 15],
      [5, 5],
    ]);
    expect(scoresOf(battle, 1)).toEqual([
      [2, 5],
      [3, 5],
      [4, 5],
    ]);
    battle.goTo('over');
    expect(totalOf(battle.game(), 1)).toBe(20);
  });

  test('MIS-5: entered points stop at their caps, and can change the verdict afterwards', () => {
    const battle = holders('take-and-hold');
    battle.goTo('over');
    const tally = (side, kind, points) => battle.attempt({ type: 'tally', side, kind, points });
    tally(1, 'secondary', 45);
    expect([totalOf(battle.game(), 1), battle.game().verdict.winner]).toEqual([60, 1]);
    expect(tally(1, 'secondary', 1)).toMatch(/at most 40/);
    for (const kind of ['secondary', 'challenger', 'painted']) tally(0, kind, 50);
    expect(totalOf(battle.game(), 0)).toBe(100);
  });
});

test('COH-3: as a turn ends, stragglers of both sides are removed and set nothing off', () => {
  const core = { deadlyDemise: { count: 0, sides: 6, bonus: 3 } };
  const line = (name, y) =>
    squad(
      name,
      [5, 7.5, 10, 12.5, 15].map((x) => [x, y]),
      { core },
    );
  const battle = aBattle({ blue: [line('A', 40)], pink: [line('Foes', 3)] });
  for (const name of ['A', 'Foes'])
    battle.play({ type: 'set-wounds', modelId: battle.unit(name).models[1].id, left: 0 });
  battle.goTo('fight');
  expect(battle.count('A')).toBe(4);
  battle.goTo('command', { side: 1, dice: loaded({}, 6) });
  expect(['A', 'Foes'].map((name) => battle.unit(name).models.map(({ outline }) => outline.x))).toEqual([
    [10, 12.5, 15],
    [10, 12.5, 15],
  ]);
});

test('the referee can waive a refusal, but not an overlap, and each change is logged', () => {
  const battle = aBattle({
    blue: [squad('A', [[5, 40]]), squad('B', [[15, 40]], { stats: { wounds: 3 } })],
    pink: [FOES],
  });
  battle.goTo('movement');
  expect(battle.attempt({ type: 'waive', command: battle.slide('A', 10, 0) })).toMatch(/would stand on a model of B/);
  battle.play({ type: 'waive', command: battle.slide('A', 0, -9) });
  battle.play({ type: 'reposition', poses: { [battle.unit('B').models[0].id]: { x: 30, y: 30, facing: 0 } } });
  battle.play(battle.about('mortal-wounds', 'B', { count: 2 }));
  battle.setPoints(1, 4);
  expect(battle.titles().slice(-5)).toEqual([
    'Waived: 9" is more than its 6" Move',
    'A moved 9"',
    'B was put in place by hand',
    'By hand: 2 mortal wounds on B',
    'By hand: Pink has 4 CP',
  ]);
  expect(battle.wounds('B')).toEqual([1]);
});
