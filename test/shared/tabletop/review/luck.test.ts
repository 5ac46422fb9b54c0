import { describe, expect, test } from 'vitest';
import { keyedDice } from '#shared/dice/generator';
import { times } from '#shared/lists';
import { luckOf } from '#shared/tabletop/review/luck';
import { percentileOf } from '#shared/tabletop/review/percentile';
import { replayOf } from '#shared/tabletop/review/replay';
import { turningPointsOf } from '#shared/tabletop/review/review';
import { aBattle, blade, row } from '#test/support/battle';
import { distanceFromUniform, recordOf } from '#test/support/review';
import { aTable, gun, loaded, squad } from '#test/support/table';

const near = (value: number) => expect.closeTo(value, 6);
const luckAfter = (table, ...deeds) => luckOf(replayOf(recordOf(table, deeds)));
const tally = (luck, kind: string, side = 0) => luck.kinds.find((each) => each.kind === kind)?.sides[side];
const victim = (more = {}) => squad('Victim', [[10, 20]], { points: 90, ...more });
const shooter = (weapon = gun('Rifle'), more = {}) =>
  squad('A', [[10, 10]], { weapons: [weapon], points: 60, ...more });

function battleIn(phase: string, armies) {
  const battle = aBattle(armies);
  battle.goTo(phase);
  for (const side of [0, 1]) battle.setPoints(side, 0);
  return battle;
}

describe('an attack', () => {
  // It hits 2 in 3, wounds 1 in 2 and gets past the save 1 in 3: 1 in 9, so 10 of 90 points are expected.
  const shot = (dice) => {
    const table = aTable({ blue: [shooter()], pink: [victim()] });
    return luckAfter(table, () => table.play(table.shoot('A', 'Victim'), dice));
  };

  test('that kills gains 80 points, and beats 8 in 9 with half of the ties', () => {
    const luck = shot(loaded({ save: 1 }));
    expect(luck.sides[0]).toEqual({ rolls: 1, got: 90, expected: near(10), percentile: near(17 / 18) });
    expect(luck.swings).toMatchObject([{ favours: 0, points: near(80), before: 0, after: 1 }]);
    expect(tally(luck, 'hit')).toMatchObject({ got: 1, expected: near(2 / 3), percentile: near(2 / 3) });
    expect(tally(luck, 'save', 1)).toMatchObject({ got: 0, expected: near(2 / 3), percentile: near(1 / 6) });
  });

  test('that misses loses 10 points, and is no turning point', () => {
    const luck = shot(loaded({}, 1));
    expect(luck.net).toEqual({ rolls: 1, got: 0, expected: near(10), percentile: near(4 / 9) });
    expect(turningPointsOf(luck.swings)).toEqual([]);
  });

  test('gets no credit for overkill, and prices an army without points at 10 a wound', () => {
    const table = aTable({ blue: [shooter(gun('Cannon', { damage: '6' }))], pink: [squad('Victim', [[10, 20]])] });
    const luck = luckAfter(table, () => table.play(table.shoot('A', 'Victim'), loaded({ save: 1 })));
    expect(luck.sides[0]).toMatchObject({ got: 10, expected: near(10 / 9) });
  });

  test('that waits for the defender is not counted until it is over', () => {
    const table = aTable({ blue: [shooter()], pink: [squad('Victim', row(10, 20, 2))] });
    table.play({ type: 'choose-casualties', side: 1, byHand: true });
    const record = recordOf(table, [
      () => table.play(table.shoot('A', 'Victim'), loaded({ save: 1 })),
      () => table.play({ type: 'allocate', modelId: null }, loaded({ save: 1 })),
    ]);
    const paused = { ...record, events: record.events.slice(0, record.ends[1]), ends: record.ends.slice(0, 2) };
    expect(luckOf(replayOf(paused)).kinds).toEqual([]);
    expect(luckOf(replayOf(record)).swings).toMatchObject([{ before: 0, after: 2, attack: { got: 1 } }]);
  });
});

describe('other rolls', () => {
  test('MOVE-5: an Advance of 6 is counted in inches, and has no price', () => {
    const battle = battleIn('movement', { blue: [shooter()], pink: [victim()] });
    const luck = luckAfter(battle, () => battle.play(battle.about('advance', 'A'), loaded({}, 6)));
    expect(tally(luck, 'advance')).toMatchObject({ got: 6, expected: near(3.5), percentile: near(11 / 12) });
    expect(luck.net.rolls).toBe(0);
  });

  // A gap of 7.5" needs a 7, which is 21 in 36. The blow that hangs on it is worth 10 points.
  const charging = () =>
    battleIn('charge', { blue: [squad('A', [[10, 11.5]], { weapons: [blade()] })], pink: [victim()] });

  test('CHG-3: a failed charge loses its chance of the blows that would have followed', () => {
    const battle = charging();
    const luck = luckAfter(battle, () => battle.play(battle.charge('A', 'Victim'), loaded({}, 3)));
    expect(luck.sides[0]).toEqual({ rolls: 1, got: 0, expected: near(210 / 36), percentile: near(15 / 72) });
  });

  test('STRAT-REROLL: a re-rolled charge is two rolls and one swing', () => {
    const battle = charging();
    battle.setPoints(0, 1);
    const luck = luckAfter(
      battle,
      () => battle.play(battle.charge('A', 'Victim'), loaded({}, 1)),
      () => battle.play(battle.use('reroll', 'A'), loaded({}, 6)),
    );
    expect(tally(luck, 'charge')).toMatchObject({ rolls: 2, got: 1, expected: near(42 / 36) });
    expect(luck.swings).toMatchObject([{ before: 0, after: 2 }]);
  });

  test('WPN-HAZARDOUS: a failed test costs its bearer, where a sixth of it was expected', () => {
    const battle = battleIn('shooting', { blue: [shooter(gun('Hot', { abilities: 'Hazardous' }))], pink: [victim()] });
    const luck = luckAfter(battle, () => battle.play(battle.shoot('A', 'Victim'), loaded({}, 1)));
    expect(tally(luck, 'hazard')).toMatchObject({ got: 0, expected: near(5 / 6), percentile: near(1 / 12) });
    expect(luck.swings.at(-1)).toMatchObject({ side: 0, favours: 1, points: near(50) });
  });

  test('MOVE-7: a failed Desperate Escape costs the model, where a third of it was expected', () => {
    const battle = battleIn('movement', {
      blue: [squad('A', [[10, 18.5]], { points: 60 }), squad('B', [[40, 5]])],
      pink: [victim()],
    });
    battle.play(battle.about('set-shock', 'A', { isShocked: true }));
    const luck = luckAfter(battle, () => battle.play(battle.slide('A', 0, -5), loaded({ escape: 2 })));
    expect(luck.sides[0]).toEqual({ rolls: 1, got: -60, expected: near(-20), percentile: near(1 / 6) });
  });

  test('ABL-DEMISE: an explosion that catches a friend of 30 points costs 25', () => {
    const core = { deadlyDemise: { count: 0, sides: 6, bonus: 1 } };
    const pink = [victim({ core }), squad('Friend', [[14, 20]], { points: 30 }), squad('Far', [[50, 40]])];
    const battle = battleIn('shooting', { blue: [shooter()], pink });
    const luck = luckAfter(battle, () => battle.play(battle.shoot('A', 'Victim'), loaded({ save: 1, demise: 6 })));
    expect(luck.sides[1]).toEqual({ rolls: 1, got: -30, expected: near(-5), percentile: near(1 / 12) });
  });

  test('STRAT-GRENADE: five mortal wounds where three were expected', () => {
    const thrower = squad('A', [[10, 14]], { weapons: [gun('Rifle')], keywords: ['Infantry', 'Grenades'] });
    const battle = battleIn('shooting', { blue: [thrower], pink: [victim({ stats: { wounds: 9 } })] });
    battle.setPoints(0, 1);
    const dice = loaded({ grenade: [4, 4, 4, 4, 4, 3] });
    const luck = luckAfter(battle, () => battle.play(battle.use('grenade', 'A', 'Victim'), dice));
    expect(luck.sides[0]).toEqual({ rolls: 1, got: 50, expected: near(30), percentile: near(60 / 64) });
  });

  test.each([
    ['on', 10, [{ favours: 1, points: near((21 / 36) * 15) }]],
    ['off', 50, []],
  ])('SHOCK-5: Battle-shock %s a marker that is about to score', (_where, x, swings) => {
    const blue = [squad('A', row(10, 10, 3), { points: 300 })];
    const battle = aBattle({ blue, pink: [victim()], objectives: [{ x, y: 10 }] });
    battle.goTo('fight', { side: 1 });
    battle.slay('A', 2);
    const luck = luckAfter(battle, () => battle.goTo('movement', { dice: loaded({ shock: 1 }) }));
    expect(tally(luck, 'shock')).toMatchObject({ got: 0, expected: near(21 / 36) });
    expect(luck.swings).toMatchObject(swings);
  });
});

test('the percentile of 2D6 showing 9 is 26 in 36 and half of 4', () => {
  const die = (got: number) => ({ chances: times(6, () => 1 / 6), values: [1, 2, 3, 4, 5, 6], got });
  expect(percentileOf([die(3), die(4)])).toBeCloseTo(28 / 36, 9);
  expect(percentileOf([])).toBe(0.5);
});

describe('over seeded firefights', () => {
  const army = (name: string, y: number) => [
    squad(name, row(10, y, 5), {
      weapons: [gun('Cannon', { attacks: 'D3', ap: '-1', damage: 'D3', abilities: 'Sustained Hits 1' })],
      stats: { wounds: 3, feelNoPain: 6 },
      points: 175,
    }),
  ];
  function firefight(diceOf) {
    const table = aTable({ blue: army('Blue', 10), pink: army('Pink', 25) });
    const volley = (place: number) => () =>
      table.attempt(place % 2 === 0 ? table.shoot('Blue', 'Pink') : table.shoot('Pink', 'Blue'), diceOf(place));
    return luckAfter(table, ...times(6, volley));
  }

  test('percentiles are about uniform', { timeout: 60_000 }, () => {
    const games = times(80, (seed) => firefight(() => keyedDice(`luck ${seed}`, 0)));
    for (const pick of [(luck) => luck.net, (luck) => luck.sides[1], (luck) => tally(luck, 'hit')])
      expect(distanceFromUniform(games.map((luck) => pick(luck).percentile))).toBeLessThan(1.63 / Math.sqrt(80));
  });

  test('a side whose dice are loaded stands out', () => {
    const luck = firefight((place) =>
      place % 2 === 0 ? loaded({ save: 1, 'feel no pain': 1 }, 6) : keyedDice('x', 0),
    );
    expect(luck.net.percentile).toBeGreaterThan(0.99);
  });
});
