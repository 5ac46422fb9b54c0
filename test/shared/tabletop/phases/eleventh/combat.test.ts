import { describe, expect, test } from 'vitest';
import { NO_ORDERS } from '#shared/tabletop/phases/orders';
import { chargeNeeded } from '#shared/tabletop/phases/solver/propose';
import { lineUpStrikes } from '#shared/tabletop/phases/strike';
import { blade } from '#test/support/battle';
import { eleventh, MISSES } from '#test/support/eleventh';
import { loaded, piece, squad } from '#test/support/table';

const fighter = (name, at, more = {}) => squad(name, at, { weapons: [blade()], ...more });
const FIRST = { core: { fightsFirst: true } };
const deeds = (battle, pattern) => battle.titles().flatMap((title) => pattern.exec(title)?.[0] ?? []);
const strikers = (battle) => deeds(battle, /^\w+(?= struck )/);

describe('charges', () => {
  const across = (gap, others = [], more = {}) =>
    eleventh('charge', { blue: [fighter('A', [[20, 21 + gap]], more)], pink: [fighter('X', [[20, 20]]), ...others] });
  const roll = (battle, ...charge) => battle.play(battle.charge('A', 'X'), loaded({ charge }));

  test('11-CHG-1: the roll must cover the whole gap', () => {
    const needed = (battle) => chargeNeeded(battle.board(), battle.unit('A'), ['1:X']);
    expect([7, 8.01, 12].map((gap) => needed(across(gap)))).toEqual([7, 9, 12]);
    const battle = across(7);
    roll(battle, 3, 3);
    expect(battle.game().question).toBeNull();
  });

  test('11-MOVE-3: taking to the skies takes 2" off the roll', () => {
    const [short, enough] = [4, 5].map((face) => {
      const battle = across(7, [], { keywords: ['Fly'] });
      battle.play(battle.declare('A', 'skies'));
      roll(battle, 4, face);
      return battle.game().question?.manoeuvre.distance;
    });
    expect([short, enough]).toEqual([undefined, 7]);
  });

  test('11-CHG-1: targets are chosen after the roll, from those within it', () => {
    const others = [fighter('Near', [[26, 28]]), fighter('Far', [[10, 28]])];
    const battle = across(7, others);
    roll(battle, 4, 4);
    expect(battle.game().question.choiceIds).toEqual(['1:Near', '1:X']);
    expect(battle.attempt(battle.charge('A', 'Far'))).toBe('Far is 9" away, beyond the 8" rolled');
    battle.play(battle.charge('A', 'Near'));
    battle.settle();
    expect(battle.gap('A', 'Near')).toBeLessThanOrEqual(1);

    const short = across(7, others);
    roll(short, 2, 3);
    expect(short.game().question.manoeuvre.targetIds).toEqual(['1:Near']);
    short.play({ type: 'pass' });
    expect([short.game().question, short.gap('A', 'Near'), short.status('A').charge]).toEqual([null, 5, 'declared']);
  });

  test('11-CHG-2: engaged with its targets and nobody else, and within 1" if it can, but not in contact', () => {
    const battle = across(7, [fighter('Y', [[24, 21]])]);
    roll(battle, 4, 4);
    expect(battle.attempt(battle.slide('A', 1.2, -6.8))).toBe('A would be within 2" of Y');
    expect(battle.attempt(battle.slide('A', 0, -4.9))).toMatch(/must end within 2" of every target/);
    expect(battle.attempt(battle.slide('A', 0, -5.5))).toBe('A can end within 1" of a target, so it must');
    expect(battle.attempt(battle.slide('A', 0, -6))).toBeNull();
  });

  test('11-CHG-2: a model that cannot get within 1" must still end engaged if it can', () => {
    const battle = eleventh('charge', {
      blue: [
        fighter('A', [
          [20, 28],
          [21.2, 29.5],
        ]),
      ],
      pink: [fighter('X', [[20, 20]])],
    });
    roll(battle, 3, 4);
    expect(battle.attempt(battle.slide('A', 0, -6))).toBe('A can end engaged, so it must');
    battle.settle();
    expect(battle.status('A').charge).toBe('made');
  });
});

describe('the Fight phase', () => {
  /** Pairs that stand `gap` apart, 10" from the next pair. */
  const pairs = (gap, blue, pink, more = {}) =>
    eleventh('fight', {
      blue: blue.map((own, at) => fighter('AB'[at], [[10 + 10 * at, 21 + gap]], own)),
      pink: pink.map((own, at) => fighter('XY'[at], [[10 + 10 * at, 20]], own)),
      ...more,
    });

  test('11-FIGHT-1, 11-TURN-1: the active player piles in with all units, then the other, before anyone strikes', () => {
    const wide = (name, x, y, back) =>
      fighter(name, [
        [x, y],
        [x, y + back],
      ]);
    const battle = eleventh('fight', {
      blue: [wide('A', 10, 21, 3), wide('B', 20, 21, 3)],
      pink: [wide('X', 10, 20, -3), wide('Y', 20, 20, -3)],
    });
    battle.settle(MISSES);
    expect(deeds(battle, /^\w (piled|struck)/)).toEqual([
      'A piled',
      'B piled',
      'X piled',
      'Y piled',
      'A struck',
      'X struck',
      'B struck',
      'Y struck',
    ]);
  });

  test('11-FIGHT-2: nearer to the unit that it is engaged with, and never out of one', () => {
    const lone = pairs(1.8, [{}], [{}]);
    expect(lone.attempt(lone.slide('A', 0.5, 0))).toMatch(/must end nearer/);
    expect(lone.attempt(lone.slide('A', 0, -0.1))).toBeNull();
    const caught = eleventh('fight', {
      blue: [
        fighter('A', [
          [20, 22.5],
          [22.9, 23],
        ]),
      ],
      pink: [fighter('X', [[20, 20]]), fighter('Y', [[20, 25.5]])],
    });
    expect(caught.attempt(caught.slide('A', 0, -0.1, { only: [0] }))).toBe('A must stay engaged with Y');
  });

  test.each([
    [[{}, {}], [{}, {}], 'AXBY'],
    [[{}, FIRST], [{}, FIRST], 'BYAX'],
    [[FIRST, FIRST], [{}, {}], 'ABXY'],
    [[{}, {}], [{}, FIRST], 'YAXB'],
  ])('11-FIGHT-3: the active player picks first, and whoever is due opens the rest: %#', (blue, pink, order) => {
    const battle = pairs(0, blue, pink);
    battle.settle(MISSES);
    expect(strikers(battle).join('')).toBe(order);
  });

  /** A and B both face X, whom A kills. Y stands some way behind B. */
  function overkill(gap, more = []) {
    const battle = eleventh('fight', {
      blue: [fighter('A', [[20, 19]]), fighter('B', [[20, 21]]), ...more.slice(0, 1)],
      pink: [fighter('X', [[20, 20]], { stats: { save: 6 } }), fighter('Y', [[20, 22 + gap]]), ...more.slice(1)],
    });
    battle.accept();
    battle.accept();
    return battle;
  }

  test('11-FIGHT-4, 11-FIGHT-5: a unit whose foe has died is still eligible, and overruns into an enemy within 5"', () => {
    const struck = [4.9, 5.1].map((gap) => {
      const battle = overkill(gap);
      battle.settle(MISSES);
      return strikers(battle).join('');
    });
    expect(struck).toEqual(['ABY', 'A']);
  });

  test('11-FIGHT-4: a player may pass only while all their eligible units are more than 5" from any enemy', () => {
    const mayPass = [5, 5.01].map((gap) => {
      const battle = overkill(gap, [
        fighter('C', [[40, 21]], { stats: { save: 6 } }),
        fighter('Z', [[40, 20]]),
        fighter('W', [[40, 22]]),
      ]);
      battle.accept();
      battle.accept();
      return battle.attempt({ type: 'pass' }) === null;
    });
    expect(mayPass).toEqual([false, true]);
  });

  test('11-FIGHT-6: touching a friend in the front rank is not enough', () => {
    const big = { base: { shape: 'round', diameter: 63.5 } };
    const battle = eleventh('charge', {
      blue: [
        fighter('A', [
          [20, 21.75, big],
          [20, 23.5],
        ]),
      ],
      pink: [fighter('X', [[20, 20]])],
    });
    expect(lineUpStrikes(battle.board(), battle.unit('A'), battle.unit('X'), NO_ORDERS)[0].blows).toHaveLength(1);
  });

  function afterKill(others, more = {}) {
    const battle = eleventh('fight', {
      blue: [fighter('A', [[20, 21]])],
      pink: [fighter('X', [[20, 20]], { stats: { save: 6 } }), ...others],
      ...more,
    });
    battle.accept();
    return battle;
  }

  test('11-FIGHT-7: it may consolidate into an enemy within 3", who then fights at once, or stay', () => {
    const near = () => afterKill([fighter('Y', [[20, 25]])]);
    const [bold, shy, far] = [near(), near(), afterKill([fighter('Y', [[20, 25.01]])])];
    bold.settle(MISSES);
    shy.play(shy.about('move', 'A', { paths: [] }));
    expect([bold, shy].map((each) => strikers(each).join(''))).toEqual(['AY', 'A']);
    expect(far.game().question).toBeNull();
  });

  test('11-FIGHT-7: with no enemy near, onto an objective within 3"', () => {
    const moved = [24.2, 24.6].map((top) => {
      const battle = afterKill([fighter('Y', [[50, 5]])], {
        terrain: [piece('crater', 10, top, 30, 30)],
        objectives: [{ x: 20, y: 27 }],
      });
      battle.settle();
      return battle.unit('A').models[0].outline.y > 21;
    });
    expect(moved).toEqual([true, false]);
  });
});
