import { describe, expect, test } from 'vitest';
import { lineText } from '#shared/session/log';
import { logOf } from '#shared/tabletop/phases/log';
import { holdsOf } from '#shared/tabletop/phases/objectives';
import { isInCoherency } from '#shared/tabletop/phases/standing';
import { freeUsesOf } from '#shared/tabletop/phases/stratagems/offers';
import { aBattle, row, SEATS, TANK } from '#test/support/battle';
import { effect, gun, loaded, piece, squad } from '#test/support/table';

const RIFLE = gun('Rifle');
const KILLS = loaded({ save: 1 });

function shooting(options, points = 0) {
  const battle = aBattle(options);
  for (const side of [0, 1]) battle.setPoints(side, points);
  battle.goTo('shooting');
  return battle;
}

const plansOf = (battle) =>
  battle.events
    .filter(({ type }) => type === 'attack-declared')
    .map(({ plan }) => [plan.targetName, ...plan.volleys.map(({ name, inRange }) => `${inRange} ${name}`)]);

describe('split fire', () => {
  const pink = [squad('Foes', row(20, 20, 3)), squad('Others', row(30, 20, 3))];

  test('SHOOT-2, SHOOT-4: weapons and models go to different units, one target after the other', () => {
    const battle = shooting({ blue: [squad('A', row(20, 30, 3), { weapons: [RIFLE, gun('Cannon')] })], pink });
    const modelIds = battle
      .unit('A')
      .models.slice(1)
      .map(({ id }) => id);
    battle.play(battle.shoot('A', 'Foes', { splits: [{ weaponId: 'Cannon', targetId: '1:Others', modelIds }] }), KILLS);
    expect(plansOf(battle)).toEqual([
      ['Foes', '3 Rifle', '1 Cannon'],
      ['Others', '2 Cannon'],
    ]);
    expect([battle.count('Foes'), battle.count('Others')]).toEqual([0, 1]);
  });

  test('WPN-PISTOL: a model fires its Pistol or its other guns, wherever each is aimed', () => {
    const battle = shooting({
      blue: [squad('A', [[25, 30]], { weapons: [RIFLE, gun('Sidearm', { abilities: 'Pistol' })] })],
      pink,
    });
    battle.play(battle.shoot('A', 'Foes', { splits: [{ weaponId: 'Sidearm', targetId: '1:Others' }] }));
    expect(plansOf(battle)).toEqual([['Others', '1 Sidearm']]);
  });

  test('a split that cannot fire is refused with the figure', () => {
    const battle = shooting({
      blue: [squad('A', [[20, 30]], { weapons: [RIFLE, gun('Flamer', { range: '12' })] })],
      pink,
    });
    expect(battle.attempt(battle.shoot('A', 'Foes', { splits: [{ weaponId: 'Flamer', targetId: '1:Others' }] }))).toBe(
      'Flamer: 13.1" is beyond its 12" range',
    );
  });

  test('SHOOT-4, SHOOT-8: range and the Blast count hold though the first weapon kills the nearest model', () => {
    const weapons = [gun('Lance', { attacks: '4' }), gun('Mortar', { range: '9', abilities: 'Blast' })];
    const battle = shooting({
      blue: [squad('A', [[20, 30]], { weapons })],
      pink: [
        squad(
          'Foes',
          [20, 18.5, 17, 15.5, 14].map((y) => [20, y]),
        ),
      ],
    });
    battle.play(battle.shoot('A', 'Foes'), KILLS);
    const attacks = battle.events.findLast(({ steps }) => steps).steps.filter(({ step }) => step === 'attacks');
    expect([attacks.map((step) => step.attacks), battle.count('Foes')]).toEqual([[4, 2], 0]);
  });
});

describe('WPN-HAZARDOUS', () => {
  const HOT = gun('Hot', { abilities: 'Hazardous', attacks: '3' });
  const fire = (models, more, hazard) => {
    const battle = shooting({ blue: [squad('A', models, more)], pink: [squad('Foes', row(20, 20, 3))] });
    battle.play(battle.shoot('A', 'Foes'), loaded({ hazard, 'feel no pain': [6, 6, 1] }, 1));
    return battle;
  };

  test('TRAP-27, ATK-14: a 1 kills a 2-wound carrier and hurts nobody else; a 4-wound carrier lives on 1', () => {
    const squadOf = (wounds) =>
      fire(
        [
          [20, 30],
          [21.5, 30, { weapons: [HOT] }],
        ],
        { stats: { wounds } },
        1,
      ).wounds('A');
    expect([squadOf(2), squadOf(4)]).toEqual([[2], [4, 1]]);
  });

  test('one die for each weapon, and a second 1 goes to the carrier that the first wounded', () => {
    const battle = fire(row(20, 30, 3), { weapons: [HOT], stats: { wounds: 4 } }, [1, 2, 1]);
    expect([battle.events.find(({ roll }) => roll === 'hazard').faces, battle.wounds('A')]).toEqual([
      [1, 2, 1],
      [4, 4],
    ]);
  });
});

test('WPN-ONE-SHOT: once a battle', () => {
  const battle = shooting({
    blue: [squad('A', [[20, 30]], { weapons: [gun('Rocket', { abilities: 'One Shot' })] })],
    pink: [squad('Foes', row(20, 20, 3))],
  });
  battle.play(battle.shoot('A', 'Foes'));
  battle.goTo('shooting', { round: 2 });
  expect(battle.attempt(battle.shoot('A', 'Foes'))).toBe('Rocket: It has had its one shot');
});

test('ABL-DECK: the transport fires one weapon of each of X passengers as its own, and no One Shot', () => {
  const weapons = [
    RIFLE,
    gun('Cannon', { abilities: 'Heavy', strength: '9' }),
    gun('Rocket', { abilities: 'One Shot', attacks: '9' }),
  ];
  const battle = shooting({
    blue: [
      squad('Bus', [[20, 30]], { ...TANK, transport: SEATS, core: { firingDeck: 2 } }),
      squad('A', row(0, 0, 3), { weapons }),
    ],
    pink: [squad('Foes', row(20, 20, 3))],
    away: { A: { aboard: 'Bus' } },
  });
  battle.play(battle.shoot('Bus', 'Foes'));
  expect([plansOf(battle), battle.lastPlan().groups[0].hit.net, battle.unit('A').status.hasShot]).toEqual([
    [['Foes', '2 Cannon']],
    1,
    true,
  ]);
});

test('WPN-PRECISION: only at a leader that the firer sees, and only if the attacker wishes', () => {
  const sniping = (terrain) =>
    aBattle({
      terrain,
      blue: [squad('A', [[20, 30]], { weapons: [gun('Longrifle', { abilities: 'Precision' })] })],
      pink: [squad('Foes', [[20, 20]]), squad('Boss', [[22.9, 20]], { attachedTo: 'Foes' })],
    });
  const isPrecise = (battle, orders?) => battle.shot('A', 'Foes', orders).plan.groups[0].precision;
  expect([
    isPrecise(sniping([])),
    isPrecise(sniping([]), { sparesLeader: true }),
    isPrecise(sniping([piece('ruin', 21, 21, 26, 22)])),
  ]).toEqual([true, false, false]);
});

test('VIS-1, VIS-2, TER-RUIN-2, TER-WOODS: a low ruin hides what is beyond it, woods only screen it, and models do neither', () => {
  const beyond = (terrain) => {
    const battle = aBattle({
      terrain,
      blue: [squad('A', [[20, 30]], { weapons: [RIFLE] }), squad('Car', [[20, 27]], TANK)],
      pink: [squad('Foes', [[20, 18]])],
    });
    const { groups, defenders } = battle.shot('A', 'Foes').plan;
    return groups.length === 0 ? 'hidden' : defenders[0].inCover ? 'screened' : 'in the open';
  };
  expect([[], [piece('woods', 15, 21, 25, 24)], [piece('ruin', 15, 21, 25, 24, { height: 0.5 })]].map(beyond)).toEqual([
    'in the open',
    'screened',
    'hidden',
  ]);
});

test('MEAS-3, TER-RUIN-4: a hull is measured from its corner, and must be wholly in a ruin to have its cover', () => {
  const hull = { ...TANK, base: { shape: 'hull', length: 152.4, width: 50.8 } };
  const shotAt = (right) =>
    aBattle({
      terrain: [piece('ruin', 10, 15, right, 21)],
      blue: [squad('A', [[26, 25]], { weapons: [RIFLE], base: { shape: 'round', diameter: 50.8 } })],
      pink: [squad('Car', [[20, 20]], hull)],
    }).shot('A', 'Car');
  expect(shotAt(23).lines[0].distance).toBeCloseTo(4);
  expect(shotAt(23).shooters[0].nearest.view.whollyIn).toHaveLength(1);
  expect(shotAt(22.9).shooters[0].nearest.view.whollyIn).toHaveLength(0);
});

describe('stratagems of the Shooting phase', () => {
  const facing = (blue = {}, pink = {}, points = 2, armies = {}) =>
    shooting(
      {
        blue: [squad('A', [[21.5, 28.5]], { weapons: [RIFLE], ...blue }), squad('B', [[30, 29]], { weapons: [RIFLE] })],
        pink: [squad('Foes', row(20, 20, 3), { stats: { save: 5 }, ...pink })],
        ...armies,
      },
      points,
    );

  test('STRAT-GRENADE, TRAP-3: six dice from within 8", mortal wounds that carry on, and the unit still shoots', () => {
    const battle = facing({ keywords: ['Grenades'] });
    expect(freeUsesOf(battle.board(), 0)).toEqual([{ id: 'grenade', unitId: '0:A', targetId: '1:Foes' }]);
    battle.play(battle.use('grenade', 'A', 'Foes'), loaded({ grenade: [4, 3, 3] }));
    expect(battle.count('Foes')).toBe(1);
    expect(battle.attempt(battle.use('grenade', 'A', 'Foes'))).toBe('Grenade is used once a phase, and has been');
    expect(battle.attempt(battle.shoot('A', 'Foes'))).toBeNull();
  });

  test('STRAT-1, STRAT-2, SHOCK-5: it needs the points, less 1 if made free, and an unshocked unit', () => {
    const battle = facing({ keywords: ['Grenades'] }, {}, 0);
    const free = battle.use('grenade', 'A', 'Foes', { isDiscounted: true });
    expect(battle.attempt(battle.use('grenade', 'A', 'Foes'))).toBe('Grenade costs 1 CP, and the player has 0');
    battle.play(battle.about('set-shock', 'A', { isShocked: true }));
    expect(battle.attempt(free)).toMatch(/Battle-shocked/);
    battle.play(battle.about('set-shock', 'A', { isShocked: false }));
    expect([battle.attempt(free), battle.game().commandPoints[0]]).toEqual([null, 0]);
  });

  test.each([
    ['8', []],
    ['10', ['smoke Foes']],
  ])('Smokescreen is offered unasked only from 2 expected wounds: %s shots of 2/9 each', (attacks, offered) => {
    const battle = facing({ weapons: [gun('Repeater', { attacks })] }, { keywords: ['Smoke'] });
    battle.play(battle.shoot('A', 'Foes'));
    expect(battle.offered()).toEqual(offered);
  });

  test('STRAT-GROUND, STRAT-SMOKE, STRAT-1: one unit takes both after it is picked, for the whole phase', () => {
    const battle = facing({}, { keywords: ['Infantry', 'Smoke'] });
    for (const key of ['ground', 'smoke-light']) battle.standing(1, key, 'ask');
    battle.play(battle.shoot('A', 'Foes'));
    expect(battle.offered()).toEqual(['ground Foes', 'smoke Foes']);
    battle.play(battle.use('ground', 'Foes'));
    battle.play(battle.use('smoke', 'Foes'));
    const figures = ({ groups: [{ hit, saves }] }) => [hit.succeedsOn, saves[0].passesOn];
    expect([figures(battle.lastPlan()), figures(battle.shot('B', 'Foes').plan)]).toEqual([
      [4, 4],
      [4, 4],
    ]);
    expect(battle.shot('B', 'Foes').situation.target.models[0].invulnerable).toBe(6);
    battle.goTo('charge');
    expect(figures(battle.shot('B', 'Foes').plan)).toEqual([3, 5]);
  });

  test.each([
    ['hit', 0, 'A', { hit: 1, save: 1 }, 2],
    ['wound', 0, 'A', { save: 1, wound: 1 }, 2],
    ['save', 1, 'Foes', { save: 1 }, 3],
  ])('STRAT-REROLL, DICE-2: one failed %s die is rolled again', (_roll, side, name, faces, left) => {
    const battle = facing();
    battle.standing(side, 'reroll-minor', 'ask');
    battle.play(battle.shoot('A', 'Foes'), loaded(faces));
    expect(battle.offered()).toEqual([`reroll ${name}`]);
    battle.play(battle.use('reroll', name), loaded({ 'command re-roll': 6, save: 1 }));
    expect([
      battle.count('Foes'),
      battle.game().question,
      logOf(battle.events).at(-2).lines.map(lineText).join(),
    ]).toEqual([left, null, expect.stringContaining('[1→6]')]);
  });

  test('STRAT-REROLL, DICE-2: Damage can be re-rolled, and a die that was re-rolled already cannot', () => {
    const battle = facing(
      { weapons: [gun('Lance', { damage: 'D6', abilities: 'Twin-linked' })] },
      { stats: { wounds: 9 } },
    );
    battle.standing(0, 'reroll-major', 'always');
    battle.play(battle.shoot('A', 'Foes'), loaded({ 'damage re-roll': 5, damage: 1, save: 1 }));
    expect(battle.wounds('Foes').toSorted()).toEqual([4, 9, 9]);
    battle.goTo('shooting', { round: 2 });
    const before = battle.game().commandPoints[0];
    battle.play(battle.shoot('A', 'Foes'), loaded({ wound: 1 }));
    expect(battle.game().commandPoints[0]).toBe(before);
  });

  test('an army’s stratagem costs its points and lasts its time, in its own phases', () => {
    const focus = {
      id: 'focus',
      name: 'Focus',
      cost: 2,
      text: '',
      turn: 'own',
      phases: ['shooting'],
      keywords: ['Infantry'],
      effect: effect('Any', [{ type: 'roll', roll: 'hit', by: 1 }]),
    };
    const battle = facing({}, {}, 4, { blueArmy: { stratagems: [focus] } });
    battle.play(battle.use('army:focus', 'A'));
    const nets = () => ['A', 'B'].map((name) => battle.shot(name, 'Foes').plan.groups[0].hit.net);
    expect([nets(), battle.game().commandPoints[0]]).toEqual([[1, 0], 2]);
    battle.goTo('charge');
    expect([nets(), battle.attempt(battle.use('army:focus', 'A'))]).toEqual([
      [0, 0],
      expect.stringContaining('cannot use Focus now'),
    ]);
  });
});

describe('STRAT-OVERWATCH', () => {
  function watched(pink, more = {}) {
    const battle = aBattle({ blue: [squad('A', row(20, 30, 2)), squad('B', [[30, 30]])], pink, ...more });
    battle.setPoints(1, 3);
    battle.goTo('movement');
    return battle;
  }
  const guard = (name, x, y, more = {}) => squad(name, [[x, y]], { weapons: [gun('Rifle', { range: '48' })], ...more });

  test('a unit within 24" that is neither Titanic nor engaged, once a turn', () => {
    const battle = watched([
      guard('Foes', 20, 4),
      guard('Far', 21.5, 3.9),
      guard('Titan', 10, 20, { keywords: ['Titanic'] }),
      guard('Locked', 32.5, 30, TANK),
    ]);
    battle.play(battle.slide('A', 0, -1));
    expect(battle.offered()).toEqual(['overwatch Foes']);
    battle.play(battle.use('overwatch', 'Foes', 'A'));
    battle.play(battle.slide('B', 0, -6));
    expect([battle.offered(), battle.game().commandPoints[1]]).toEqual([[], 2]);
  });

  test('a player can go without offers that would take under half a wound, and under a tenth of those left', () => {
    // Torrent, wounds on 4+ and no save: half a wound for each attack. The rifle takes 1/6 × 1/2 × 1/3 = 1/36.
    const flamer = gun('Flamer', { ap: '-4', abilities: 'Torrent' });
    // 3 × 1/6 × 1/2 = a quarter of a wound.
    const cannon = gun('Cannon', { ap: '-4', attacks: '3' });
    const offeredAgainst = (wounds: number, answer: string) => {
      const battle = watched(
        [
          guard('Rifle', 20, 14),
          guard('Flamer', 23, 14, { weapons: [flamer] }),
          guard('Cannon', 26, 14, { weapons: [cannon] }),
        ],
        { blue: [squad('A', [[20, 30]], { stats: { wounds } })] },
      );
      battle.standing(1, 'overwatch-light', answer);
      battle.play(battle.slide('A', 0, -2));
      return battle.offered();
    };
    expect(offeredAgainst(10, 'ask')).toEqual(['overwatch Rifle', 'overwatch Flamer', 'overwatch Cannon']);
    expect(offeredAgainst(10, 'never')).toEqual(['overwatch Flamer']);
    expect(offeredAgainst(2, 'never')).toEqual(['overwatch Flamer', 'overwatch Cannon']);
  });

  test('TURN-3, TRAP-24: only 6s hit, whatever helps in its own phase, and Torrent still hits', () => {
    const rule = effect('Keen', [
      { type: 'critical', roll: 'hit', on: 5 },
      { type: 'roll', roll: 'hit', by: 1 },
    ]);
    const focus = {
      id: 'focus',
      name: 'Focus',
      cost: 0,
      text: '',
      turn: 'either',
      phases: ['shooting'],
      keywords: [],
      effect: rule,
    };
    const weapons = [RIFLE, gun('Flamer', { abilities: 'Torrent', skill: 'N/A' })];
    const battle = watched([guard('Foes', 20, 20, { weapons, effects: [rule] })], {
      pinkArmy: { stratagems: [focus] },
    });
    battle.play(battle.slide('A', 0, -1));
    expect(battle.attempt(battle.use('army:focus', 'Foes'))).toMatch(/cannot use Focus now/);
    battle.play(battle.use('overwatch', 'Foes', 'A'));
    expect(battle.lastPlan().groups.map(({ hit }) => hit && [hit.succeedsOn, hit.criticalOn])).toEqual([[6, 6], null]);
    battle.goTo('shooting', { side: 1 });
    expect(battle.attempt(battle.shoot('Foes', 'B'))).toBeNull();
  });

  test('a unit that runs out of range is fired at where it started', () => {
    const battle = watched([guard('Foes', 20, 20, { weapons: [gun('Rifle', { range: '10' })] })]);
    battle.play(battle.slide('A', 0, 6));
    battle.play(battle.use('overwatch', 'Foes', 'A'), loaded({ save: 1 }, 6));
    expect(battle.count('A')).toBe(1);
  });

  test('a move that was let go is not offered again, and an offer can be silenced for the phase', () => {
    const battle = watched([guard('Foes', 20, 20)], {
      blue: ['A', 'B', 'C'].map((name, place) => squad(name, [[20 + 4 * place, 30]])),
    });
    const offersAfter = (name, forThePhase = false) => {
      battle.play(battle.slide(name, 0, -1));
      const { length } = battle.offered();
      if (length > 0) battle.play({ type: 'pass', forThePhase });
      return length;
    };
    expect([offersAfter('A'), offersAfter('A'), offersAfter('B', true), offersAfter('C')]).toEqual([1, 0, 1, 0]);
  });
});

test('a unit that the referee lets shoot again does not meet the same dice', () => {
  const battle = shooting({
    blue: [squad('A', [[20, 30]], { weapons: [RIFLE] })],
    pink: [squad('Foes', row(20, 20, 3))],
  });
  const purposes = [];
  const misses = (purpose) => (purposes.push(purpose), [1]);
  battle.play(battle.shoot('A', 'Foes'), misses);
  battle.play({ type: 'waive', command: battle.shoot('A', 'Foes') }, misses);
  expect(new Set(purposes).size).toBe(2);
});

test('ATK-6, OBJ-1: by default a model in range of an objective falls after those that are not', () => {
  // Whichever end of the row it is at, only the end model is in range.
  for (const x of [16.5, 27.5]) {
    const pink = [
      squad(
        'Foes',
        [20, 22, 24].map((at) => [at, 20]),
      ),
    ];
    const battle = shooting({ blue: [squad('A', [[20, 30]], { weapons: [RIFLE] })], pink, objectives: [{ x, y: 20 }] });
    battle.play(battle.shoot('A', 'Foes'), KILLS);
    expect([battle.count('Foes'), holdsOf(battle.board())[0].totals]).toEqual([2, [0, 1]]);
  }
});

test('ATK-6, COH-1: by default a model falls whose loss leaves the unit coherent', () => {
  // A hook, held together by the model at its bend, which is the furthest from its middle.
  const hook = squad('Foes', [
    [20, 20],
    [22.9, 20],
    [25, 22],
    [22.9, 24],
    [20, 24],
  ]);
  const battle = shooting({ blue: [squad('A', [[20, 30]], { weapons: [RIFLE] })], pink: [hook] });
  battle.play(battle.shoot('A', 'Foes'), KILLS);
  expect([battle.count('Foes'), isInCoherency(battle.board(), battle.unit('Foes'))]).toEqual([4, true]);
});
