import { describe, expect, test } from 'vitest';
import { isStationary } from '#shared/tabletop/phases/board';
import { chanceOfTotal } from '#shared/tabletop/phases/charge';
import { gapBetween } from '#shared/tabletop/phases/distances';
import { NO_ORDERS } from '#shared/tabletop/phases/orders';
import { chargeNeeded } from '#shared/tabletop/phases/solver/propose';
import { lineUpStrikes } from '#shared/tabletop/phases/strike';
import { aBattle, blade, TANK } from '#test/support/battle';
import { gun, loaded, piece, squad } from '#test/support/table';

const ARMED = { weapons: [blade()] };
const MISSES = loaded({ charge: 6 }, 1);

function at(phase, options, points = 0) {
  const battle = aBattle(options);
  for (const side of [0, 1]) battle.setPoints(side, points);
  battle.goTo(phase, { dice: MISSES });
  return battle;
}

const gapOf = (battle, a, b) => gapBetween(battle.unit(a), battle.unit(b));
const strikers = (battle) =>
  battle
    .titles()
    .filter((title) => title.includes(' struck '))
    .map((title) => title.split(' ')[0]);

describe('charges', () => {
  const across = (gap, more = {}) =>
    at('charge', { blue: [squad('A', [[20, 21 + gap]], ARMED)], pink: [squad('Foes', [[20, 20]], ARMED)], ...more });

  test('CHG-1, CHG-2: once, from within 12", and not from Engagement Range', () => {
    expect(across(12.1).attempt(across(1).charge('A', 'Foes'))).toBe(
      'Foes is 12.1" away: a charge is declared within 12"',
    );
    expect(across(1).attempt(across(1).charge('A', 'Foes'))).toBe('A is already in Engagement Range');
    const battle = across(12);
    battle.play(battle.charge('A', 'Foes'), loaded({ charge: 1 }));
    expect(battle.attempt(battle.charge('A', 'Foes'))).toMatch(/already declared/);
  });

  test.each([
    [[2, 3], 7],
    [[3, 3], 1],
    [[3, 4], 0],
  ])('CHG-3, CHG-4, CHG-5, TRAP-21: across 7", a roll of %j leaves a gap of %i"', (charge, gap) => {
    const battle = across(7);
    expect(chanceOfTotal(chargeNeeded(battle.board(), battle.unit('A'), ['1:Foes']))).toBe(26 / 36);
    battle.play(battle.charge('A', 'Foes'), loaded({ charge }));
    battle.settle();
    expect(gapOf(battle, 'A', 'Foes')).toBeCloseTo(gap, 1);
  });

  test('CHG-3, CHG-4: a charge that succeeds must be made, into contact if it can', () => {
    const battle = across(7);
    battle.play(battle.charge('A', 'Foes'), loaded({ charge: 4 }));
    expect(battle.attempt({ type: 'next-phase' })).toBe('First finish the charge of A');
    expect(battle.attempt(battle.slide('A', 0, -5))).toMatch(/would be 2" from Foes/);
    expect(battle.attempt(battle.slide('A', 0, -6.5))).toMatch(/contact/);
    expect(battle.attempt(battle.slide('A', 0, -7))).toBeNull();
  });

  test('CHG-3: every target must be reached, and no other unit come near', () => {
    const battle = at('charge', {
      blue: [squad('A', [[20, 27]])],
      pink: [squad('Foes', [[20, 20]]), squad('Others', [[28, 22]]), squad('Screen', [[21, 23.5]])],
    });
    const needed = (...ids) => chargeNeeded(battle.board(), battle.unit('A'), ids);
    expect([needed('1:Foes'), needed('1:Foes', '1:Others')]).toEqual([6, null]);
  });

  test('TER-BARRICADE-1: a unit behind a barricade is charged and fought from 2"', () => {
    const battle = across(5, { terrain: [piece('barricade', 5, 20.6, 35, 22.2, { height: 1 })] });
    battle.play(battle.charge('A', 'Foes'), loaded({ charge: 2 }));
    battle.accept();
    battle.goTo('fight');
    for (const name of ['A', 'Foes']) {
      if (battle.game().question.kind === 'move') battle.play(battle.about('move', name, { paths: [] }));
      battle.accept(MISSES);
      if (battle.game().question?.unitId === battle.idOf(name)) battle.play(battle.about('move', name, { paths: [] }));
    }
    expect(gapOf(battle, 'A', 'Foes')).toBeGreaterThan(1);
    expect(strikers(battle)).toEqual(['A', 'Foes']);
  });

  test('CHG-6, WPN-LANCE: a charger strikes first, with Lance’s bonus', () => {
    const battle = across(3, { blue: [squad('A', [[20, 24]], { weapons: [blade('Spear', { abilities: 'Lance' })] })] });
    battle.play(battle.charge('A', 'Foes'));
    battle.goTo('fight');
    battle.accept(MISSES);
    expect([strikers(battle), battle.lastPlan().groups[0].wound.net]).toEqual([['A'], 1]);
  });
});

describe('the order of fighting', () => {
  const pairs = (blueCore = [], pinkCore = []) => ({
    blue: [0, 1].map((place) => squad(`A${place}`, [[10 + 20 * place, 21]], { ...ARMED, core: blueCore[place] ?? {} })),
    pink: [0, 1].map((place) => squad(`X${place}`, [[10 + 20 * place, 20]], { ...ARMED, core: pinkCore[place] ?? {} })),
  });
  const FIRST = { fightsFirst: true };

  test.each([
    [[], [], ['X0', 'A0', 'X1', 'A1']],
    [[FIRST, FIRST], [], ['A0', 'A1', 'X0', 'X1']],
    [[FIRST], [{}, FIRST], ['X1', 'A0', 'X0', 'A1']],
    [[], [FIRST], ['X0', 'X1', 'A0', 'A1']],
  ])('FIGHT-1, ABL-FIRST: each step starts with the player whose turn it is not (%j, %j)', (blue, pink, order) => {
    const battle = at('fight', pairs(blue, pink));
    expect(battle.attempt({ type: 'next-phase' })).toMatch(/^First/);
    battle.settle(MISSES);
    expect(strikers(battle)).toEqual(order);
  });

  test('STRAT-COUNTER: for 2 CP a unit goes before the enemy’s second Fights First unit', () => {
    const battle = at('fight', pairs([FIRST, FIRST]), 2);
    while (battle.offered().length === 0) battle.accept(MISSES);
    battle.play(battle.use('counter', 'X1'));
    battle.settle(MISSES);
    expect([strikers(battle), battle.game().commandPoints]).toEqual([
      ['A0', 'X1', 'A1', 'X0'],
      [2, 0],
    ]);
  });

  test('FIGHT-2, FIGHT-3, FIGHT-7, TRAP-20: a unit that is consolidated into fights, in the second step', () => {
    const battle = at('fight', {
      blue: [squad('A', [[20, 21]], { ...ARMED, core: FIRST })],
      pink: [squad('Foes', [[20, 20]], ARMED), squad('Next', [[24, 21]], { ...ARMED, core: FIRST })],
    });
    battle.play(battle.strike('A', 'Foes'), loaded({ save: 1 }));
    expect(battle.game().question.manoeuvre.kind).toBe('consolidate');
    battle.settle(MISSES);
    expect(strikers(battle)).toEqual(['A', 'Next']);
  });
});

describe('piling in and consolidating', () => {
  const pilingIn = () =>
    at('fight', {
      blue: [
        squad(
          'A',
          [
            [20, 21],
            [20, 23.5],
          ],
          { ...ARMED, core: { fightsFirst: true } },
        ),
      ],
      pink: [squad('Foes', [[20, 20]], { stats: { wounds: 9 } })],
    });

  test('FIGHT-4, MH-10: up to 3", nearer the nearest enemy, never from base contact; the stationary mark stays', () => {
    const battle = pilingIn();
    expect(battle.attempt(battle.slide('A', 0.1, 0, { only: [0] }))).toMatch(/touches an enemy base/);
    expect(battle.attempt(battle.slide('A', 0, 0.3, { only: [1] }))).toMatch(/nearer to the nearest enemy/);
    expect(battle.attempt(battle.slide('A', 1, -3, { only: [1] }))).toBe('3.2" is more than its 3" pile-in');
    battle.accept();
    expect(battle.unit('A').models[1].outline.y).toBeLessThan(22.1);
    expect(isStationary(battle.board(), battle.unit('A'))).toBe(true);
  });

  test('FIGHT-4: a unit may also stay as it is', () => {
    const battle = pilingIn();
    battle.play(battle.about('move', 'A', { paths: [] }));
    expect(battle.game().question.kind).toBe('strike');
  });

  test.each([
    [{ x: 27, y: 21 }, true],
    [{ x: 27.4, y: 21 }, false],
  ])('FIGHT-7: with no enemy in reach it goes for a marker at %j only if it can end in range', (marker, moves) => {
    const battle = at('fight', {
      blue: [squad('A', [[20, 21]], { ...ARMED, core: { fightsFirst: true } })],
      pink: [squad('Foes', [[20, 20]]), squad('Far', [[3, 3]])],
      objectives: [marker],
    });
    battle.settle(loaded({ save: 1 }));
    expect(battle.unit('A').models[0].outline.x > 20).toBe(moves);
  });
});

describe('strikes', () => {
  const volleysOf = (battle, target, orders = {}) =>
    lineUpStrikes(battle.board(), battle.unit('A'), battle.unit(target), { ...NO_ORDERS, ...orders }).map(
      ({ target: { name }, plan }) => [
        name,
        ...plan.groups.map(
          ({ volley, weapons, attacks }) => `${weapons} ${plan.volleys[volley].name} A${attacks[0].bonus}`,
        ),
      ],
    );

  test('FIGHT-5: in Engagement Range, or touching a friend that touches the enemy, and no further', () => {
    const base = { shape: 'round', diameter: 50.8 };
    const column = (first) =>
      aBattle({
        blue: [
          squad(
            'A',
            [0, 2, 4].map((behind) => [20, first + behind]),
            { ...ARMED, base },
          ),
        ],
        pink: [squad('Foes', [[20, 20]])],
      });
    expect([volleysOf(column(21.5), 'Foes'), volleysOf(column(22.5), 'Foes')]).toEqual([
      [['Foes', '2 Blade A1']],
      [['Foes', '1 Blade A1']],
    ]);
  });

  test('FIGHT-6, WPN-EXTRA: one weapon and all Extra Attacks, which may be shared out between targets', () => {
    const weapons = [
      blade('Axe', { attacks: '5' }),
      blade('Knife'),
      blade('Tail', { attacks: '2', abilities: 'Extra Attacks' }),
    ];
    const battle = aBattle({
      blue: [squad('A', [[20, 21]], { weapons })],
      pink: [squad('Foes', [[20, 20]]), squad('Others', [[21.5, 21]])],
    });
    expect(volleysOf(battle, 'Foes')).toEqual([['Foes', '1 Axe A5', '1 Tail A2']]);
    expect(volleysOf(battle, 'Foes', { prefer: ['Knife'] })).toEqual([['Foes', '1 Knife A1', '1 Tail A2']]);
    expect(volleysOf(battle, 'Foes', { splits: [{ weaponId: 'Axe', targetId: '1:Others', count: 2 }] })).toEqual([
      ['Foes', '1 Axe A3', '1 Tail A2'],
      ['Others', '1 Axe A2'],
    ]);
  });

  test('STRAT-CHALLENGE: a Character’s blows go to the enemy’s leader', () => {
    const hero = { keywords: ['Character'], core: { fightsFirst: true } };
    const battle = at(
      'fight',
      {
        blue: [squad('A', [[20, 21]], { ...ARMED, ...hero })],
        pink: [squad('Foes', [[20, 20]]), squad('Boss', [[21.5, 20]], { keywords: ['Character'], attachedTo: 'Foes' })],
      },
      1,
    );
    battle.play(battle.use('challenge', 'A'));
    battle.play(battle.strike('A', 'Foes'), loaded({ save: 1 }));
    expect(battle.unit('Foes').name).toBe('Foes');
  });

  test('ABL-LEADER-3: two leaders who outlive their Bodyguard become two units, with their wounds', () => {
    const leader = (name, x) =>
      squad(name, [[x, 18.5]], { keywords: ['Character'], attachedTo: 'Foes', stats: { wounds: 4 } });
    const battle = aBattle({
      blue: [squad('A', [[20, 40]])],
      pink: [squad('Foes', [[20, 20]]), leader('Boss', 19), leader('Aide', 21)],
    });
    battle.play({ type: 'set-wounds', modelId: battle.unit('Foes').models[2].id, left: 3 });
    battle.play(battle.about('mortal-wounds', 'Foes', { count: 1 }));
    expect([battle.unit('Foes').name, battle.wounds('Foes'), battle.wounds('Aide')]).toEqual(['Boss', [4], [3]]);
  });
});

describe('stratagems of the Charge phase', () => {
  test('STRAT-REROLL, STRAT-1: a failed charge is offered, both dice are rolled again, and only once a phase', () => {
    const battle = at(
      'charge',
      { blue: [squad('A', [[20, 28]]), squad('B', [[24, 28]])], pink: [squad('Foes', [[20, 20]])] },
      3,
    );
    battle.play(battle.charge('A', 'Foes'), loaded({ charge: [1, 4] }));
    battle.play(battle.use('reroll', 'A'), loaded({ 're-roll': [3, 3] }));
    battle.settle();
    expect(battle.events.findLast(({ roll }) => roll === 'charge')).toMatchObject({ first: [1, 4], faces: [3, 3] });
    battle.play(battle.charge('B', 'Foes'), loaded({ charge: 1 }));
    expect([battle.offered(), battle.game().commandPoints[0]]).toEqual([[], 2]);
  });

  test('STRAT-TANK: a die for each point of Toughness, and 6 mortal wounds at most', () => {
    const battle = at(
      'charge',
      { blue: [squad('A', [[20, 25]], TANK)], pink: [squad('Foes', [[20, 20]], { stats: { wounds: 10 } })] },
      1,
    );
    battle.play(battle.charge('A', 'Foes'));
    battle.accept();
    battle.play(battle.use('tank', 'A', 'Foes'), loaded({}, 5));
    expect([battle.events.findLast(({ roll }) => roll).faces.length, battle.wounds('Foes')]).toEqual([9, [4]]);
  });

  test('STRAT-HEROIC: within 6", no Vehicle but a Walker, and without Fights First', () => {
    const pink = [
      squad('Foes', [[20, 20]]),
      squad('Near', [[27, 21]], ARMED),
      squad('Far', [[12.9, 21]]),
      squad('Car', [[20, 16]], TANK),
    ];
    const battle = at('charge', { blue: [squad('A', [[20, 24]], ARMED)], pink }, 1);
    battle.play(battle.charge('A', 'Foes'));
    battle.play(battle.slide('A', 0, -3));
    expect(battle.offered()).toEqual(['heroic Near']);
    battle.play(battle.use('heroic', 'Near', 'A'));
    battle.goTo('command', { side: 1, dice: MISSES });
    expect(strikers(battle)).toEqual(['A', 'Near']);
  });

  test('WPN-HAZARDOUS: after Overwatch at a charge, the test waits until the charger has moved', () => {
    const battle = at(
      'charge',
      {
        blue: [squad('A', [[20, 24]])],
        pink: [squad('Foes', [[20, 20]], { weapons: [gun('Hot', { abilities: 'Hazardous' })] })],
      },
      1,
    );
    battle.play(battle.charge('A', 'Foes'));
    battle.play(battle.use('overwatch', 'Foes', 'A'), MISSES);
    expect(battle.count('Foes')).toBe(1);
    battle.accept(loaded({ hazard: 1 }));
    expect([battle.count('Foes'), battle.unit('A').status.charge]).toEqual([0, 'made']);
  });
});
