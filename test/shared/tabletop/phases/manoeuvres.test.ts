import { describe, expect, test } from 'vitest';
import { rectangle } from '#shared/geometry/polygon';
import { isStationary } from '#shared/tabletop/phases/board';
import { engagedWith } from '#shared/tabletop/phases/distances';
import { isInCoherency, whyNoRoom } from '#shared/tabletop/phases/standing';
import { aBattle, row, SEATS, TANK } from '#test/support/battle';
import { effect, gun, loaded, piece, squad } from '#test/support/table';

const FAR = squad('Foes', [[3, 3]]);
const HEAVY = gun('Cannon', { range: '60', abilities: 'Heavy' });

function moving(options) {
  const battle = aBattle(options);
  battle.goTo('movement');
  return battle;
}

describe('Falling Back', () => {
  const locked = (more = {}) =>
    moving({
      blue: [squad('A', row(20, 22, 2), { weapons: [gun('Sidearm', { abilities: 'Pistol, Assault' })], ...more })],
      pink: [squad('Foes', [[20, 20.5]])],
    });

  test('MOVE-1, MOVE-6, ENG-2, TRAP-17: an engaged unit cannot Advance, must end clear, and then neither shoots nor charges', () => {
    const battle = locked();
    expect(battle.attempt(battle.about('advance', 'A'))).toMatch(/only stay or Fall Back/);
    expect(battle.attempt(battle.slide('A', 0, 0.5))).toBe('A would be within 1" of Foes');
    expect(battle.attempt(battle.slide('A', 0, 1, { only: [1] }))).toBe('A would be within 1" of Foes');
    battle.play(battle.slide('A', 0, 3), () => expect.unreachable('No test is due'));
    battle.goTo('shooting');
    expect(battle.attempt(battle.shoot('A', 'Foes'))).toMatch(/Not after Falling Back/);
    battle.goTo('charge');
    expect(battle.attempt(battle.charge('A', 'Foes'))).toMatch(/after Falling Back/);
  });

  const testsOf = (battle) =>
    battle.events.filter(({ roll }) => roll === 'escape').flatMap(({ faces }) => faces).length;

  test.each([
    [2, 1],
    [3, 2],
  ])('MOVE-7: only the model that crosses an enemy tests, once, and a %i leaves %i', (escape, left) => {
    const battle = locked();
    battle.setPoints(0, 0);
    battle.play(battle.slide('A', 0, -4), loaded({ escape }));
    battle.play(battle.slide('A', 0, -1), loaded({ escape }));
    expect([testsOf(battle), battle.count('A')]).toEqual([1, left]);
  });

  test('MOVE-7, TRAP-11: flyers cross freely, unless Battle-shocked, when every model tests', () => {
    const [steady, shaken] = [1, 2].map(() => locked({ keywords: ['Infantry', 'Fly'] }));
    steady.play(steady.slide('A', 0, -4));
    shaken.play(shaken.about('set-shock', 'A', { isShocked: true }));
    shaken.play(shaken.slide('A', 0, 4), loaded({ escape: [2, 3] }));
    expect([testsOf(steady), testsOf(shaken), shaken.count('A')]).toEqual([0, 2, 1]);
  });

  test('MOVE-7: the owner may choose the model that is lost', () => {
    const battle = locked();
    battle.setPoints(0, 0);
    battle.play({ type: 'choose-casualties', side: 0, byHand: true });
    battle.play(battle.slide('A', 0, -4), loaded({ escape: 1 }));
    const [kept, lost] = battle.game().question.modelIds;
    battle.play({ type: 'allocate', modelId: lost });
    expect(battle.unit('A').models.map(({ id }) => id)).toEqual([kept]);
  });
});

test('MOVE-5, WPN-ASSAULT, TRAP-18: after an Advance it fires Assault weapons and cannot charge', () => {
  const battle = moving({
    blue: [squad('A', [[20, 26]], { weapons: [gun('Carbine', { abilities: 'Assault' })] })],
    pink: [squad('Foes', row(20, 20, 3))],
  });
  battle.play(battle.about('advance', 'A'));
  battle.goTo('shooting');
  expect(battle.attempt(battle.shoot('A', 'Foes'))).toBeNull();
  battle.goTo('charge');
  expect(battle.attempt(battle.charge('A', 'Foes'))).toBe('A cannot charge after an Advance');
});

describe('floors and heights', () => {
  const floors = [4, 6].map((height) => ({ height, outline: rectangle(8, 8) }));
  const RUIN = piece('ruin', 16, 16, 24, 24, { height: 9, floors });
  const climb = (battle, name, x, y, z) => {
    const command = battle.slide(name, x, y);
    return battle.attempt({ ...command, paths: command.paths.map((path) => ({ ...path, z })) });
  };
  function put(battle, name, z, place = 0) {
    const {
      id,
      outline: { x, y },
    } = battle.unit(name).models[place];
    battle.play({ type: 'reposition', poses: { [id]: { x, y, facing: 0, z } } });
  }

  test('TER-RUIN-1, MOVE-9: Infantry pay for the height and may not overhang; others keep to the ground', () => {
    const battle = moving({
      terrain: [RUIN],
      blue: [squad('A', [[20, 22]]), squad('Bike', [[18, 18]], { keywords: ['Mounted'] })],
      pink: [FAR],
    });
    expect(climb(battle, 'A', 0, -2.1, 4)).toBe('6.1", with 4" for climbing, is more than its 6" Move');
    expect(climb(battle, 'A', 0, 1.6, 4)).toMatch(/not be wholly on a floor 4" up/);
    expect(climb(battle, 'Bike', 0, 0, 4)).toMatch(/keeps to the ground/);
    expect([climb(battle, 'A', 0, -2, 4), battle.unit('A').models[0].z]).toEqual([null, 4]);
  });

  test('MOVE-11: a flyer that ends on a floor measures the diagonal, 3" by 4" being 5"', () => {
    const battle = moving({
      terrain: [RUIN],
      blue: [squad('A', [[20, 23]], { keywords: ['Fly'], stats: { move: 5 } })],
      pink: [FAR],
    });
    expect(climb(battle, 'A', 0, -3.1, 4)).toMatch(/more than its 5" Move/);
    expect(climb(battle, 'A', 0, -3, 4)).toBeNull();
  });

  test('MOVE-9, MOVE-11: a tall wall is climbed up and down, by a flyer too', () => {
    const wall = piece('ruin', 10, 19, 30, 21, { height: 3, walls: [{ from: { x: -10, y: 0 }, to: { x: 10, y: 0 } }] });
    const battle = moving({
      terrain: [wall],
      blue: [squad('A', [[20, 22]], { keywords: ['Mounted', 'Fly'], stats: { move: 10 } })],
      pink: [FAR],
    });
    expect(battle.attempt(battle.slide('A', 0, -4.1))).toMatch(
      /cannot go through walls, and 10.1", with 6" for climbing/,
    );
    expect(battle.attempt(battle.slide('A', 0, -4))).toBeNull();
  });

  test('ENG-1, COH-1, MEAS-6, TRAP-22: a model 4" above is near, and one 6" above is not', () => {
    const at = (z) => {
      const battle = aBattle({
        terrain: [RUIN],
        blue: [squad('A', [[20, 20]]), squad('B', row(21, 23, 2))],
        pink: [squad('Foes', [[20, 18.5]])],
      });
      put(battle, 'Foes', z);
      put(battle, 'B', z, 1);
      return [engagedWith(battle.board(), battle.unit('A')).length, isInCoherency(battle.board(), battle.unit('B'))];
    };
    expect([at(4), at(6)]).toEqual([
      [1, true],
      [0, false],
    ]);
  });

  test('MEAS-6, TER-PLUNGE: range is a straight line, 8" by 6" being 10", and from 6" up AP improves', () => {
    const shotFrom = (z, range) => {
      const battle = aBattle({
        terrain: [RUIN],
        blue: [squad('A', [[20, 20]], { weapons: [gun('Rifle', { range })] })],
        pink: [squad('Foes', [[20, 11]])],
      });
      put(battle, 'A', z);
      return battle.shot('A', 'Foes').plan.groups.map(({ ap }) => ap);
    };
    expect([shotFrom(6, '10'), shotFrom(6, '9'), shotFrom(4, '9')]).toEqual([[-1], [], [0]]);
  });
});

test('MOVE-8: a Vehicle on a stem pays 2" to pivot if its round base is over 32 mm', () => {
  const turn = (diameter) => {
    const battle = moving({
      blue: [squad('A', [[20, 30]], { ...TANK, base: { shape: 'round', diameter, stem: true } })],
      pink: [FAR],
    });
    return battle.attempt(battle.slide('A', 9, 0, { facing: 90 }));
  };
  expect([turn(32), turn(60)]).toEqual([null, '11", with 2" for turning, is more than its 10" Move']);
});

describe('transports', () => {
  const riding = ({ bus = {}, pink = [FAR], ...rest } = {}) =>
    moving({
      blue: [
        squad('Bus', [[20, 30]], { ...TANK, transport: SEATS, ...bus }),
        squad('A', row(0, 0, 2), { weapons: [HEAVY], stats: { wounds: 2 } }),
      ],
      pink,
      away: { A: { aboard: 'Bus' } },
      ...rest,
    });
  // The hull's radius is 1.5", so a 1" base is wholly within 3" with its centre up to 4" from the hull's.
  const OUT = [
    [20, 26],
    [20, 27.5],
  ];

  test('TRN-3, TRN-4, MH-10: wholly within 3"; before the transport moves the unit acts freely, but is never stationary', () => {
    const battle = riding();
    expect(
      battle.attempt(
        battle.setUp('A', [
          [20, 25.9],
          [20, 27.5],
        ]),
      ),
    ).toBe('A must be wholly within 3" of Bus');
    battle.play(battle.setUp('A', OUT));
    expect(battle.attempt(battle.about('remain-stationary', 'A'))).toMatch(/cannot Remain Stationary/);
    expect(battle.attempt(battle.about('embark', 'A', { transportId: '0:Bus' }))).toMatch(/has disembarked this phase/);
    expect(battle.shot('A', 'Foes').plan.groups[0].hit.net).toBe(0);
    expect(battle.attempt(battle.slide('A', 0, -6))).toBeNull();
  });

  test('TRN-4: after a Normal move it may only shoot, and after an Advance nobody gets out', () => {
    const [moved, advanced] = [riding({ pink: [squad('Foes', [[20, 20]])] }), riding()];
    moved.play(moved.slide('Bus', 0, 0));
    moved.play(moved.setUp('A', OUT));
    expect(moved.attempt(moved.slide('A', 1, 0))).toMatch(/already moved/);
    moved.goTo('charge');
    expect(moved.attempt(moved.charge('A', 'Foes'))).toMatch(/cannot charge/);
    advanced.play(advanced.about('advance', 'Bus'));
    expect(advanced.attempt(advanced.setUp('A', OUT))).toBe('Nobody leaves Bus after it has Advanced');
  });

  test('TRN-2, TRN-3, TURN-4: it embarks with every model within 3", stays in that phase, and keeps a timed effect', () => {
    const rite = effect('Rite', [{ type: 'stealth' }], { switch: { until: 'round', onceABattle: false } });
    const battle = moving({
      blue: [
        squad('Bus', [[20, 30]], { ...TANK, transport: SEATS }),
        squad(
          'A',
          [
            [20, 24],
            [20, 26],
          ],
          { effects: [rite] },
        ),
      ],
      pink: [FAR],
    });
    const embark = () => battle.attempt(battle.about('embark', 'A', { transportId: '0:Bus' }));
    battle.play(battle.about('switch', 'A', { key: '0:A:A:datasheet:Rite', on: true }));
    expect(embark()).toBe('A model is 4" from Bus: every model must be within 3"');
    battle.play(battle.slide('A', 0, 1));
    expect([embark(), battle.unit('A').models, battle.attempt(battle.setUp('A', OUT))]).toEqual([
      null,
      [],
      'A has only just embarked',
    ]);
    battle.goTo('movement', { side: 1 });
    expect(Object.keys(battle.game().switches)).toHaveLength(1);
  });

  test('TRN-5, ABL-DEMISE: the blast spares passengers, who get out shocked and lose a wound on each 1', () => {
    const battle = riding({
      bus: { core: { deadlyDemise: { count: 1, sides: 3, bonus: 0 } } },
      pink: [squad('Foes', [[28, 30]], { stats: { wounds: 5 } }), squad('Safe', [[11.9, 30]])],
    });
    battle.play(battle.about('mortal-wounds', 'Bus', { count: 10 }), loaded({ blast: 2, demise: 6 }));
    expect([battle.wounds('Foes'), battle.count('Safe'), battle.game().question.arrival.range]).toEqual([[3], 1, 3]);
    battle.accept(loaded({ 'bail-out': [1, 2] }));
    expect(battle.wounds('A').toSorted()).toEqual([1, 2]);
    expect(battle.unit('A').status).toMatchObject({ isShocked: true, movement: 'moved', charge: 'barred' });
  });

  test('TRN-6: with no room within 3" they go up to 6", and are hurt on 1 to 3', () => {
    const ring = Array.from({ length: 9 }, (_, step) => [
      20 + 3.2 * Math.cos(step * 0.698),
      30 + 3.2 * Math.sin(step * 0.698),
    ]);
    const battle = riding({ pink: [squad('Foes', ring)] });
    battle.play(battle.about('mortal-wounds', 'Bus', { count: 10 }));
    expect(battle.game().question.arrival.range).toBe(6);
    battle.accept(loaded({ 'bail-out': [3, 4] }));
    expect(battle.wounds('A').toSorted()).toEqual([1, 2]);
  });
});

describe('Reserves', () => {
  const waiting = (reserve, options = {}) =>
    moving({
      blue: [
        squad('A', [[0, 0]], { weapons: [HEAVY], core: reserve === 'deep-strike' ? { deepStrike: true } : {} }),
        squad('B', [[50, 40]]),
      ],
      pink: [squad('Foes', [[30, 10]])],
      away: { A: { reserve } },
      ...options,
    });
  const arrive = (battle, x, y) => battle.attempt(battle.setUp('A', [[x, y]]));

  test('RES-1, RES-4, MOVE-1, MH-10, TRAP-15: Deep Strike at more than 9", without Heavy, after all other moves', () => {
    expect(arrive(waiting('deep-strike'), 30, 25)).toBe('A cannot arrive before round 2');
    const battle = waiting('deep-strike', { mission: 'only-war' });
    expect(arrive(battle, 30, 20)).toBe('A would be 9" from Foes: it must be more than 9" away');
    expect(arrive(battle, 30, 20.1)).toBeNull();
    expect(isStationary(battle.board(), battle.unit('A'))).toBe(false);
    expect(battle.attempt(battle.slide('A', 1, 0))).toMatch(/already moved/);
    expect(battle.attempt(battle.slide('B', 1, 0))).toMatch(/Units move before Reserves arrive/);
    battle.goTo('charge');
    battle.play(battle.charge('A', 'Foes'), loaded({ charge: [4, 5] }));
    expect(battle.events.findLast(({ roll }) => roll === 'charge').needed).toBe(9);
  });

  test('RES-3: wholly within 6" of an edge, and in the enemy’s zone only from round 3', () => {
    const battle = waiting('strategic');
    battle.goTo('movement', { round: 2 });
    expect(arrive(battle, 5.51, 22)).toMatch(/wholly within 6" of a table edge/);
    expect(arrive(battle, 5.5, 12.4)).toMatch(/enemy’s deployment zone before round 3/);
    battle.goTo('movement', { round: 3 });
    expect(arrive(battle, 5.5, 12.4)).toBeNull();
  });

  test('RES-1, RES-4: what has not come is destroyed after round 3 of Take and Hold, or at the end of Only War', () => {
    const [hold, war] = [waiting('strategic'), waiting('strategic', { mission: 'only-war' })];
    for (const battle of [hold, war]) battle.goTo('command', { round: 4 });
    expect([hold.count('A'), war.count('A')]).toEqual([0, 1]);
    war.goTo('over');
    expect(war.count('A')).toBe(0);
  });

  test('STRAT-INGRESS: offered as the enemy’s Movement phase ends, in a round in which the unit could arrive', () => {
    const battle = waiting('strategic');
    const offers = [1, 2].map((round) => {
      battle.goTo('movement', { side: 1, round });
      battle.nextPhase();
      return battle.offered();
    });
    expect(offers).toEqual([[], ['ingress A']]);
    battle.play(battle.use('ingress', 'A'));
    battle.accept();
    expect([battle.unit('A').models.length, battle.game().phase]).toEqual([1, 'shooting']);
  });
});

describe('aircraft', () => {
  const JET = { ...TANK, keywords: ['Vehicle', 'Fly', 'Aircraft'] };

  test('AIR-1: 20" or more straight ahead, then up to a quarter turn', () => {
    const battle = moving({ blue: [squad('Jet', [[5, 30]], JET)], pink: [squad('Foes', [[7.5, 30]])] });
    const fly = (x, y, facing = 0) => battle.attempt(battle.slide('Jet', x, y, { facing }));
    expect([fly(19.9, 0), fly(25, 1), fly(25, 0, 91)]).toEqual([
      '19.9" is less than the 20" that an aircraft must fly',
      'Jet flies straight ahead, and turns afterwards',
      '91° is more than the 90° that it may turn',
    ]);
    for (const type of ['advance', 'remain-stationary'])
      expect(battle.attempt(battle.about(type, 'Jet'))).not.toBeNull();
    expect([fly(45, 0, -90), battle.unit('Jet').status.movement]).toEqual([null, 'moved']);
  });

  test('AIR-1, RES-4: one that does not fly on leaves the table, and can return in its next turn, whatever the round', () => {
    const battle = moving({ blue: [squad('Jet', [[50, 30]], JET), squad('B', [[50, 40]])], pink: [FAR] });
    battle.goTo('shooting');
    expect(battle.unit('Jet').status.reserve).toBe('returning');
    battle.goTo('movement', { round: 4 });
    expect(battle.attempt(battle.setUp('Jet', [[3, 30]]))).toBeNull();
  });

  test('AIR-2: others cross it and are not pinned by it, and only flyers charge it', () => {
    const battle = moving({
      blue: [squad('A', [[20, 22.5]]), squad('Wings', [[26, 20]], { keywords: ['Fly'] })],
      pink: [squad('Jet', [[20, 20]], JET)],
    });
    battle.play(battle.slide('A', 0, -6));
    battle.goTo('charge');
    expect(battle.unit('A').status.movement).toBe('moved');
    expect(battle.attempt(battle.charge('A', 'Jet'))).toBe('Only a unit that flies can charge Jet');
    expect(battle.attempt(battle.charge('Wings', 'Jet'))).toBeNull();
  });
});

test('MOVE-2: an oval and a round base that barely touch both have room', () => {
  const hound = [29.094871317627124, 19.819719682988374, { base: { shape: 'oval', length: 60, width: 35 } }];
  const scrapper = [28.448783778241975, 18.583567081331353, { base: { shape: 'round', diameter: 32 } }];
  const battle = aBattle({ blue: [squad('A', [hound, scrapper])], pink: [FAR] });
  expect(battle.unit('A').models.map((model) => whyNoRoom(battle.board(), model))).toEqual([null, null]);
});
