import { describe, expect, test } from 'vitest';
import { arrivalOf } from '#shared/tabletop/phases/arrivals';
import { engagedWith } from '#shared/tabletop/phases/distances';
import { proposeSetUp } from '#shared/tabletop/phases/solver/propose';
import { aBattle, row, SEATS, TANK } from '#test/support/battle';
import { eleventh, FAR_OFF } from '#test/support/eleventh';
import { gun, loaded, squad } from '#test/support/table';

const NONE = { leaders: {}, aboard: {}, reserves: {}, hoveringIds: [] };
const one = (name, more = {}) => squad(name, [[0, 0]], { points: 250, ...more });
const HOME = squad('Home', [[40, 40]]);

function opening(blue, pink = [FAR_OFF]) {
  const battle = aBattle({
    edition: '11th',
    mission: 'hold-the-ground',
    blue,
    pink,
    opening: { defender: 0 },
    blueArmy: { pointsLimit: 1000 },
  });
  battle.play({ type: 'begin' });
  return {
    ...battle,
    form: (more) => battle.attempt({ type: 'formations', side: 0, formations: { ...NONE, ...more } }),
  };
}

describe('Reserves', () => {
  const DEEP = { core: { deepStrike: true } };
  function waiting(more = {}, round = 2) {
    const battle = eleventh('movement', {
      blue: [HOME, one('A', more)],
      pink: [squad('X', [[20, 20]])],
      away: { A: { reserve: 'strategic' } },
    });
    if (round > 1) battle.goTo('movement', { round });
    return { ...battle, land: (x, y) => battle.attempt(battle.setUp('A', [[x, y]])) };
  }

  test('11-RES-1: half the points limit, Deep Strike included', () => {
    const reserves = { '0:A': 'strategic', '0:B': 'deep-strike' };
    expect(opening([one('A'), one('B', DEEP)]).form({ reserves })).toBeNull();
    expect(opening([one('A'), one('B', { ...DEEP, points: 251 })]).form({ reserves })).toMatch(
      /501 points are more than the 500/,
    );
  });

  test('11-RES-1: other units may still move after an arrival', () => {
    const battle = waiting();
    expect([battle.land(3, 30), battle.attempt(battle.slide('Home', 1, 0))]).toEqual([null, null]);
  });

  test('11-RES-2, 11-ABL-DISTANCE: from round 2, more than 8" away, by an edge unless it has Deep Strike', () => {
    expect(waiting(DEEP, 1).land(20, 30)).toMatch(/before round 2/);
    expect(waiting(DEEP).land(20, 29)).toMatch(/more than 8" away/);
    expect(waiting(DEEP).land(20, 29.01)).toBeNull();
    expect(waiting().land(20, 30)).toMatch(/within 6" of a table edge/);
    expect([2, 3].map((round) => waiting({}, round).land(50, 3))).toEqual([
      expect.stringMatching(/before round 3/),
      null,
    ]);
  });

  test('11-RES-2: those still away are lost as round 3 ends', () => {
    const battle = waiting({}, 3);
    battle.goTo('fight', { side: 1 });
    expect(battle.count('A')).toBe(1);
    battle.goTo('command');
    expect(battle.count('A')).toBe(0);
  });

  test('11-AIR-1: an aircraft never moves, and leaves as the enemy’s turn ends', () => {
    const battle = eleventh('movement', {
      blue: [HOME, squad('Jet', [[10, 30]], { keywords: ['Aircraft', 'Vehicle'] })],
    });
    expect(battle.attempt(battle.slide('Jet', 20, 0))).toMatch(/makes no move/);
    battle.goTo('fight', { side: 1 });
    expect(battle.unit('Jet').models).toHaveLength(1);
    battle.goTo('movement');
    expect(battle.status('Jet').reserve).toBe('returning');
    expect(battle.attempt(battle.setUp('Jet', [[3, 30]]))).toBeNull();
  });
});

test('11-ABL-SUPPORT, 11-ABL-HOVER: attachments are the roster’s, and Hover is not declared', () => {
  const joins = { leads: ['A'], attachedTo: 'A' };
  const army = () =>
    opening([
      one('A', { core: { hover: true } }),
      one('Lord', joins),
      one('Medic', { ...joins, core: { support: true } }),
    ]);
  const leaders = { '0:Lord': '0:A', '0:Medic': '0:A' };
  expect(army().form({ leaders: { '0:Lord': '0:A' } })).toMatch(/attached in the roster/);
  expect(army().form({ leaders, hoveringIds: ['0:A'] })).toMatch(/not declared/);
  expect(army().form({ leaders })).toBeNull();
});

describe('11-ABL-SCOUTS', () => {
  const scout = (name, x, y) => squad(name, [[x, y]], { core: { scouts: 6 } });
  test('the sides take turns, a unit at a time, and only from wholly within their zones', () => {
    const blue = [scout('A', 10, 32.5), scout('B', 20, 40), scout('Out', 30, 32.4)];
    const battle = aBattle({
      edition: '11th',
      mission: 'hold-the-ground',
      blue,
      pink: [scout('X', 10, 5)],
      opening: { defender: 0 },
    });
    while (battle.game().question.kind !== 'deploy') battle.accept();
    battle.play({
      type: 'reposition',
      poses: Object.fromEntries(
        [...blue, scout('X', 10, 5)].map(({ name, models: [{ x, y }] }) => [
          battle.unit(name).members[0].id,
          { x, y, facing: 0 },
        ]),
      ),
    });
    while (battle.game().question.kind !== 'scout') battle.accept();
    const asked = [];
    for (const name of ['A', 'X', 'B']) {
      asked.push(battle.game().question.unitIds);
      battle.play(battle.slide(name, 1, 0));
      battle.play({ type: 'pass' });
    }
    expect(asked).toEqual([['0:A', '0:B'], ['1:X'], ['0:B']]);
    expect(battle.game().phase).toBe('command');
  });

  test('one in Reserves may deploy in its zone instead', () => {
    const battle = opening([HOME, scout('A', 0, 0)]);
    battle.form({ reserves: { '0:A': 'strategic' } });
    while (battle.game().question.kind !== 'scout') battle.accept();
    expect(battle.attempt(battle.setUp('A', [[10, 30]]))).toMatch(/deployment zone/);
    battle.play(battle.setUp('A', [[10, 40]]));
    expect([battle.game().phase, battle.unit('A').status.reserve]).toEqual(['command', null]);
  });
});

describe('transports', () => {
  const truck = (more = {}) => squad('Truck', [[20, 22]], { ...TANK, transport: SEATS, ...more });
  const riders = squad('A', row(0, 0, 3), { weapons: [gun('Rifle')] });
  const aboard = (phase, more = {}, own = {}) =>
    eleventh(phase, { blue: [truck(own), riders], away: { A: { aboard: 'Truck' } }, ...more });

  test('11-TRN-1: out of an arrival passengers keep to its limits, and neither move, charge nor get back in', () => {
    const battle = aboard('movement', {
      blue: [HOME, truck(), riders],
      away: { A: { aboard: 'Truck' }, Truck: { reserve: 'strategic' } },
    });
    battle.goTo('movement', { round: 2 });
    battle.play(battle.setUp('Truck', [[4, 25]]));
    expect(
      battle.attempt(
        battle.setUp('A', [
          [6.2, 24],
          [6.2, 25.1],
          [6.2, 26.2],
        ]),
      ),
    ).toMatch(/within 6" of a table edge/);
    battle.play(battle.setUp('A', row(2.5, 27.5, 3)));
    expect(battle.status('A')).toMatchObject({ movement: 'moved', charge: 'barred' });
    expect(battle.attempt(battle.about('embark', 'A', { transportId: '0:Truck' }))).not.toBeNull();
  });

  test('11-TRN-2: with no room within 3" they go out to 6", among the enemy, with a hazard roll each', () => {
    expect(arrivalOf(aboard('movement').board(), aboard('movement').unit('A')).value.range).toBe(3);
    const ring = [0, 1, 2, 3, 4, 5].map((at) => [
      20 + 3 * Math.cos((at * Math.PI) / 3),
      22 + 3 * Math.sin((at * Math.PI) / 3),
    ]);
    const battle = aboard('movement', { pink: [squad('X', ring)] });
    const arrival = arrivalOf(battle.board(), battle.unit('A')).value;
    expect(arrival.range).toBe(6);
    const poses = proposeSetUp(battle.board(), battle.unit('A'), arrival);
    battle.play(battle.about('set-up', 'A', { poses }), loaded({ 'bail-out': [2, 3, 3] }));
    expect(battle.status('A')).toMatchObject({ isShocked: true, charge: 'barred' });
    expect([battle.count('A'), engagedWith(battle.board(), battle.unit('A')).length]).toEqual([2, 1]);
  });

  test('11-TRN-3, 11-ABL-DEMISE: out of a wreck with a hazard roll each, and then caught in its blast', () => {
    const battle = aboard('movement', {}, { core: { deadlyDemise: { count: 0, sides: 6, bonus: 1 } } });
    const dice = loaded({ 'bail-out': [2, 3, 3], demise: 6 });
    battle.play(battle.about('mortal-wounds', 'Truck', { count: 10 }), dice);
    expect(battle.game().question.arrival.range).toBe(6);
    battle.settle(dice);
    expect([battle.count('A'), battle.status('A').isShocked]).toEqual([1, true]);
  });

  test('11-ABL-DECK: once it is used, nobody aboard may shoot', () => {
    const other = squad('B', [[0, 0]], { weapons: [gun('Rifle')] });
    const away = { A: { aboard: 'Truck' }, B: { aboard: 'Truck' } };
    const battle = aboard('shooting', {
      blue: [truck({ core: { firingDeck: 1 } }), riders, other],
      pink: [squad('X', row(20, 10, 3))],
      away,
    });
    battle.play(battle.shoot('Truck', 'X'));
    expect(['A', 'B'].map((name) => battle.status(name).hasShot)).toEqual([true, true]);
  });
});
