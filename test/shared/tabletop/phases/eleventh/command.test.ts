import { describe, expect, test } from 'vitest';
import { holdsOf, tallyOf } from '#shared/tabletop/phases/objectives';
import { row, TANK } from '#test/support/battle';
import { eleventh } from '#test/support/eleventh';
import { effect, gun, loaded, piece, squad } from '#test/support/table';

const FAILS = loaded({ shock: 1 });

describe('Battle-shock', () => {
  test.each([
    [2, false],
    [3, true],
  ])('11-SHOCK-1, 11-SHOCK-2: having lost %i of 6, shocked as the phase opens: %s', (lost, isShocked) => {
    const battle = eleventh('movement', { blue: [squad('A', row(20, 30, 6))] });
    battle.slay('A', lost);
    battle.goTo('command', { dice: FAILS });
    battle.settle(FAILS);
    expect([battle.game().phase, battle.status('A').isShocked]).toEqual(['command', isShocked]);
  });

  test('11-SHOCK-1, 11-STRAT-OTHER: it lasts, off the table too, until a test is passed, and Insane Bravery cannot help', () => {
    const away = { A: { reserve: 'returning', isShocked: true } };
    const battle = eleventh('movement', { blue: [squad('B', [[9, 40]]), squad('A', [[0, 0]])], away });
    battle.play({ type: 'next-phase' });
    battle.play(battle.about('set-shock', 'B', { isShocked: true }));
    expect(battle.titles()).toContain('A: Battle-shock');
    battle.goTo('command', { dice: FAILS });
    expect([battle.status('B').isShocked, battle.offered()]).toEqual([true, []]);
    battle.goTo('movement');
    battle.goTo('command');
    expect(battle.status('B').isShocked).toBe(false);
  });

  test('11-SHOCK-2: no bonus gives a shocked unit Objective Control', () => {
    const effects = [effect('Banner', [{ type: 'model', stat: 'control', by: 1 }])];
    const battle = eleventh('movement', { blue: [squad('A', [[57, 41]], { effects })] });
    expect(holdsOf(battle.board())[0].totals).toEqual([2, 0]);
    battle.play(battle.about('set-shock', 'A', { isShocked: true }));
    expect(holdsOf(battle.board())[0].totals).toEqual([0, 0]);
  });

  test('11-ABL-ATTACHED: the unit never splits, and its unhurt leaders are below half of seven', () => {
    const hero = (name, x) =>
      squad(name, [[x, 31.5]], { attachedTo: 'A', keywords: ['Infantry', 'Character'], stats: { wounds: 4 } });
    const battle = eleventh('movement', { blue: [squad('A', row(20, 30, 5)), hero('Lord', 20), hero('Medic', 21.5)] });
    battle.play(battle.about('mortal-wounds', 'A', { count: 5 }));
    battle.goTo('command', { dice: FAILS });
    battle.settle(FAILS);
    expect(battle.unit('A')).toMatchObject({ name: 'Lord + Medic', status: { isShocked: true } });
  });
});

test('11-CMD-1: one extra command point a round', () => {
  const battle = eleventh('command', { blue: [squad('A', [[20, 30]])] });
  expect([1, 2].map(() => battle.attempt({ type: 'gain-point', side: 0 }))).toEqual([
    null,
    expect.stringMatching(/at most 1/),
  ]);
});

describe('objectives', () => {
  const AREA = {
    terrain: [piece('crater', 10, 20, 30, 22)],
    objectives: [
      { x: 11, y: 21 },
      { x: 50, y: 21 },
    ],
  };
  const holders = (...at) =>
    holdsOf(eleventh('command', { ...AREA, blue: [squad('A', [at])] }).board()).map(({ holder }) => holder);

  test('11-OBJ-1: a toe in the area holds it, however far from its marker, and a bare marker has its 3"', () => {
    expect([holders(29, 22.49), holders(11, 22.5), holders(50, 25.28), holders(50, 25.3)]).toEqual([
      [0, null],
      [null, null],
      [null, 0],
      [null, null],
    ]);
  });

  test('11-OBJ-2: a secured one is lost only to a higher total as a phase ends', () => {
    const after = (foes) => {
      const battle = eleventh('movement', {
        ...AREA,
        blue: [squad('A', [[12, 21]])],
        pink: [squad('X', row(25, 21, foes))],
      });
      battle.play({ type: 'secure', marker: 0, side: 0 });
      battle.nextPhase();
      return battle.game().secured;
    };
    expect([after(1), after(2)]).toEqual([{ 0: 0 }, {}]);
  });

  test('11-OBJ-2: the last turn is scored before stragglers are removed', () => {
    const battle = eleventh('movement', { ...AREA, blue: [squad('A', [[5, 40]])], pink: [squad('X', row(40, 5, 3))] });
    battle.goTo('fight', { side: 1, round: 5 });
    battle.play({ type: 'reposition', poses: { [battle.unit('X').models[0].id]: { x: 25, y: 21, facing: 0 } } });
    battle.goTo('over');
    expect([tallyOf(battle.game(), 1, 'primary'), battle.count('X')]).toEqual([3, 2]);
  });

  test('11-MIS-1: 15 primary points a round, and 45 in all', () => {
    const battle = eleventh('command', { blue: [squad('A', [[5, 40]])] });
    const totals = [1, 2, 3, 4].map((round) => {
      battle.goTo('movement', { round });
      battle.attempt({ type: 'tally', side: 0, kind: 'primary', points: 16 });
      return tallyOf(battle.game(), 0, 'primary');
    });
    expect(totals).toEqual([15, 30, 45, 45]);
  });
});

describe('11-ACT-1', () => {
  const ready = (more = {}, y = 30) =>
    eleventh('movement', {
      blue: [squad('A', [[20, y]], { weapons: [gun('Rifle')], ...more })],
      pink: [squad('X', row(20, 20, 3))],
    });
  const act = (battle) => battle.attempt(battle.about('act', 'A'));

  test.each([
    ['has no Objective Control', () => ready({ stats: { control: 0 } })],
    ['is an aircraft or a fortification', () => ready({ keywords: ['Fortification'] })],
    ['is engaged', () => ready({}, 23)],
    ['has Advanced', ready, (battle) => battle.play(battle.about('advance', 'A'))],
    ['has Fallen Back', () => ready({}, 23), (battle) => battle.play(battle.slide('A', 0, 2))],
    ['is Battle-shocked', ready, (battle) => battle.play(battle.about('set-shock', 'A', { isShocked: true }))],
    ['has already started one this turn', ready, act],
    ['has shot in this phase', ready, (battle) => [battle.goTo('shooting'), battle.play(battle.shoot('A', 'X'))]],
  ])('not by a unit that %s', (bar, make, first = () => {}) => {
    const battle = make();
    first(battle);
    expect(act(battle)).toBe(`A cannot start an action: it ${bar}`);
  });

  test('it bars shooting and charging, and is finished as the turn ends unless the unit has moved', () => {
    const battle = ready();
    act(battle);
    battle.goTo('shooting');
    expect(battle.attempt(battle.shoot('A', 'X'))).toMatch(/cannot shoot this turn/);
    battle.goTo('charge');
    expect(battle.attempt(battle.charge('A', 'X'))).toMatch(/cannot charge this turn/);
    battle.goTo('movement');
    act(battle);
    battle.play(battle.slide('A', 1, 0));
    battle.goTo('command');
    expect(battle.titles().filter((title) => title.includes('its action'))).toEqual([
      'A finished its action',
      'A failed to finish its action',
    ]);
  });

  test('a Titanic unit acts while engaged, and still shoots', () => {
    const battle = ready({ ...TANK, keywords: ['Vehicle', 'Titanic'] }, 23);
    battle.goTo('shooting');
    expect([act(battle), battle.attempt(battle.shoot('A', 'X'))]).toEqual([null, null]);
  });
});
