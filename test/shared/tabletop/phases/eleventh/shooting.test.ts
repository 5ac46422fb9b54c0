import { describe, expect, test } from 'vitest';
import { weaponProfileSchema } from '#shared/tabletop/army/weapon';
import { NO_ORDERS } from '#shared/tabletop/phases/orders';
import { lineUpShot } from '#shared/tabletop/phases/shot';
import { stanceRingsOf } from '#shared/tabletop/tactics/stance-rings';
import { row, TANK } from '#test/support/battle';
import { eleventh } from '#test/support/eleventh';
import { gun, loaded, piece, squad } from '#test/support/table';

const armed = (abilities = '', more = {}) => ({ weapons: [gun('Rifle', { range: '48', abilities })], ...more });
const shotIn = (battle) => lineUpShot(battle.board(), battle.unit('A'), battle.unit('X'), NO_ORDERS);
/** The Hit roll of each group that fires. The rifle's own is 3+. */
const hitsIn = (battle) => shotIn(battle).plan.groups.map(({ hit }) => hit.succeedsOn);
const duel = (from, to, terrain = [], own = armed(), foe = {}, phase = 'shooting') =>
  eleventh(phase, { blue: [squad('A', from, own)], pink: [squad('X', to, foe)], terrain });
const RIDER = { keywords: ['Mounted'] };
const area = (type, more = {}) => piece(type, 10, 18, 30, 22, more);

describe('sight', () => {
  test('11-TER-1, 11-TER-3: light and dense areas block a line across them, however low, and an exposed one does not', () => {
    const across = (type) => hitsIn(duel([[20, 26]], [[20, 14]], [area(type, { height: 0.5 })])).length;
    expect(['crater', 'barricade', 'debris', 'woods', 'ruin', 'hill'].map(across)).toEqual([1, 0, 0, 0, 0, 0]);
  });

  test('11-TER-3: a toe in sees out, and neither Towering nor Aircraft is exempt', () => {
    expect([22.49, 22.5].map((y) => hitsIn(duel([[20, y]], [[20, 14]], [area('ruin')])))).toEqual([[3], []]);
    expect(
      hitsIn(
        duel([[20, 26]], [[20, 14]], [area('ruin')], armed('', { keywords: ['Towering'] }), { keywords: ['Aircraft'] }),
      ),
    ).toEqual([]);
  });

  test('11-TER-4: the wall of a dense area is solid, even to a model in that area', () => {
    const walled = (x) => [area('ruin', { walls: [{ from: { x, y: 0 }, to: { x: x + 6, y: 0 } }] })];
    expect([-3, 3].map((x) => hitsIn(duel([[20, 21]], [[20, 14]], walled(x))))).toEqual([[], [3]]);
  });

  const lurking = (gap, terrain = [area('woods')], foe = {}) =>
    duel([[20, 22 + gap]], [[20, 21]], terrain, armed(), foe);
  test('11-TER-5: Infantry in a light or dense area is seen only from within 15"', () => {
    expect([15, 15.01].map((gap) => hitsIn(lurking(gap)).length)).toEqual([1, 0]);
    expect(lurking(16).attempt(lurking(16).shoot('A', 'X'))).toMatch(/Hidden: seen only from within 15"/);
    expect([lurking(16, [area('crater')]), lurking(16, undefined, RIDER)].map((each) => hitsIn(each).length)).toEqual([
      1, 1,
    ]);
  });

  test('11-TER-5: firing gives it away for that turn and the next', () => {
    const battle = lurking(16, undefined, armed());
    battle.goTo('shooting', { side: 1 });
    battle.play(battle.shoot('X', 'A'), loaded({}, 1));
    battle.goTo('shooting');
    expect(hitsIn(battle)).toHaveLength(1);
    battle.goTo('command', { side: 1 });
    expect(hitsIn(battle)).toHaveLength(0);
  });

  test('11-TER-6: partly behind dense terrain as well, only from within 12"', () => {
    const terrain = [area('ruin', { walls: [{ from: { x: -5, y: 1.8 }, to: { x: -0.15, y: 1.8 } }] })];
    expect([12, 12.01].map((gap) => hitsIn(lurking(gap, terrain)).length)).toEqual([1, 0]);
  });

  test('11-ABL-LONE: a printed distance is held to 9" at least', () => {
    const lone = (loneOperative, gap) =>
      hitsIn(duel([[20, 11 + gap]], [[20, 10]], [], armed(), { core: { loneOperative } })).length;
    expect([lone(18, 18), lone(18, 18.01), lone(6, 9), lone(6, 9.01), lone(true, 12.01)]).toEqual([1, 0, 1, 0, 0]);
  });
});

describe('11-COVER-2', () => {
  test('every model must have it: Infantry by a toe in any area', () => {
    const crater = [area('crater')];
    expect(
      [22.49, 22.5].map((y) =>
        hitsIn(
          duel(
            [[20, 30]],
            [
              [20, 21],
              [22, y],
            ],
            crater,
          ),
        ),
      ),
    ).toEqual([[4], [3]]);
    expect(hitsIn(duel([[20, 30]], [[20, 21]], crater, armed(), RIDER))).toEqual([3]);
  });

  test('it is judged for each attacking model, which splits the pool', () => {
    const battle = duel(
      [
        [30, 26],
        [33, 26],
      ],
      [[30.3, 17]],
      [area('ruin')],
    );
    expect(hitsIn(battle)).toEqual([4, 3]);
  });
});

test('11-TER-7: Plunging Fire improves skill from 3" up, or for a Towering model within 12"', () => {
  const aloft = (height) => {
    const floors = [{ height, outline: area('ruin').footprint }];
    const battle = duel([[20, 20]], [[20, 5]], [area('ruin', { floors })]);
    battle.play({
      type: 'reposition',
      poses: { [battle.unit('A').models[0].id]: { x: 20, y: 20, z: height, facing: 0 } },
    });
    return hitsIn(battle)[0];
  };
  const towering = (gap, foe = {}) =>
    hitsIn(duel([[20, 6 + gap]], [[20, 5]], [], armed('', { keywords: ['Towering'] }), foe))[0];
  expect([aloft(3), aloft(2.9), towering(12), towering(12.01), towering(12, { keywords: ['Aircraft'] })]).toEqual([
    2, 3, 2, 3, 3,
  ]);
});

test('11-WPN-HEAVY: the table counts the furthest that any model has moved', () => {
  const after = (far) => {
    const battle = duel(row(20, 30, 2), [[20, 5]], [], armed('Heavy'), {}, 'movement');
    battle.play(battle.slide('A', 0, -2));
    battle.play(battle.slide('A', 0, 2 - far, { only: [0] }));
    return hitsIn(battle);
  };
  expect([after(3), after(3.01)]).toEqual([[2], [3]]);
  expect(hitsIn(duel([[20, 8]], [[20, 5]], [], armed('Heavy, Pistol')))).toEqual([3]);
});

test('11-WPN-INDIRECT: a friend who sees the target eases 6s to 4s', () => {
  const lob = (x) =>
    hitsIn(
      eleventh('shooting', {
        blue: [squad('A', [[20, 26]], armed('Indirect Fire')), squad('B', [[x, 24]])],
        pink: [squad('X', [[20, 14]])],
        terrain: [area('ruin')],
      }),
    );
  expect([lob(22), lob(55)]).toEqual([[6], [4]]);
});

test('11-WPN-CLOSE: an engaged unit may split its Close-quarters fire', () => {
  const battle = eleventh('shooting', {
    blue: [squad('A', row(20, 22, 2), armed('Close-quarters'))],
    pink: [squad('X', [[20, 20]]), squad('Y', [[22, 20]])],
  });
  const splits = [{ weaponId: 'Rifle', targetId: '1:Y', modelIds: [battle.unit('A').models[1].id] }];
  expect(battle.attempt(battle.shoot('A', 'X', { splits }))).toBeNull();
});

test('11-WPN-KEYWORD: Assault that is limited to Vehicles fires only at them after an Advance', () => {
  const ran = (foe) => {
    const battle = duel([[20, 30]], [[20, 10]], [], armed('Assault: Vehicle'), foe, 'movement');
    battle.play(battle.about('advance', 'A'));
    return hitsIn(battle).length;
  };
  expect([ran(TANK), ran({})]).toEqual([1, 0]);
});

test('11-ABL-DAMAGED: -1 to hit at its figure or fewer', () => {
  const hits = [5, 4].map((left) => {
    const battle = duel([[20, 30]], [[20, 10]], [], armed('', { ...TANK, core: { damaged: 4 } }));
    battle.play({ type: 'set-wounds', modelId: battle.unit('A').models[0].id, left });
    return hitsIn(battle);
  });
  expect(hits).toEqual([[3], [4]]);
});

test('11-WPN-HAZARDOUS, 11-HAZARD-1: 1 and 2 fail, for a mortal wound on any model, or 3 on a Vehicle', () => {
  const risky = [gun('Plasma', { abilities: 'Hazardous' })];
  const after = (unit, hazard) => {
    const battle = eleventh('shooting', { blue: [unit], pink: [squad('X', [[20, 15]], TANK)] });
    battle.play(battle.shoot('A', 'X'), loaded({ hazard }));
    return battle.wounds('A');
  };
  const pair = squad(
    'A',
    [
      [20, 30],
      [22, 30, { weapons: risky, stats: { wounds: 3 } }],
    ],
    { stats: { wounds: 2 } },
  );
  expect([after(pair, 2), after(pair, 3), after(squad('A', [[20, 30]], { ...TANK, weapons: risky }), 2)]).toEqual([
    [1, 3],
    [2, 3],
    [7],
  ]);
});

test('11-ATK-2, 11-ATK-7: the table shelters a Character in any unit, and gives each model its own Toughness', () => {
  const { plan } = shotIn(
    duel(
      [[20, 30]],
      [
        [20, 10, { stats: { wounds: 4, toughness: 6 } }],
        [22, 10],
      ],
      [],
      armed(),
      { keywords: ['Infantry', 'Character'] },
    ),
  );
  expect(plan.defenders.map(({ isLeader, pooled }) => [isLeader, pooled.toughness])).toEqual([
    [false, 4],
    [true, 6],
  ]);
});

test('11-ATK-9: a wreck explodes only after the attacking unit has finished', () => {
  const bomb = squad('X', [[20, 20]], { core: { deadlyDemise: { count: 0, sides: 6, bonus: 1 } }, stats: { save: 6 } });
  const battle = eleventh('shooting', {
    blue: [squad('A', row(20, 30, 2), armed())],
    pink: [bomb, squad('Y', [[40, 20]])],
  });
  const splits = [{ weaponId: 'Rifle', targetId: '1:Y', modelIds: [battle.unit('A').models[1].id] }];
  battle.play(battle.shoot('A', 'X', { splits }));
  const order = battle.events.flatMap(({ type, roll }) => (type === 'attack-declared' ? 'attack' : (roll ?? [])));
  expect(order).toEqual(['attack', 'attack', 'demise']);
});

test('an ability that was stored as unknown is read again, and one that is still unknown is kept', () => {
  const unknown = { id: 'unrecognised', text: 'Soul Drinker' };
  const { abilities } = weaponProfileSchema.parse({
    ...gun('Axe'),
    abilities: [{ id: 'unrecognised', text: 'Cleave 1' }, unknown],
  });
  expect(abilities).toEqual([...gun('Axe', { abilities: 'Cleave 1' }).abilities, unknown]);
});

test('rings show where Heavy survives, and from where a Hidden unit is seen', () => {
  const battle = duel([[20, 40]], [[20, 21]], [area('woods')], armed('Heavy'), {}, 'movement');
  const rings = () =>
    stanceRingsOf(battle.board(), battle.board(), '0:A', '1:X').map(({ label, radius }) => [label, radius]);
  battle.play(battle.slide('A', 0, -1));
  expect(rings()).toEqual([
    ['Heavy holds 2"', 2],
    ['Target hidden beyond 15"', 15],
    ['Gone to ground beyond 12"', 12], // 11-TER-6
  ]);
  battle.play(battle.slide('A', 0, -2.1));
  expect(rings().map(([, radius]) => radius)).toEqual([15, 12]);
});
