import { describe, expect, test } from 'vitest';
import { fightsFirst } from '#shared/tabletop/phases/fight';
import { NO_ORDERS } from '#shared/tabletop/phases/orders';
import { lineUpShot } from '#shared/tabletop/phases/shot';
import { freeUsesOf, stratagemsOf } from '#shared/tabletop/phases/stratagems/offers';
import { blade, row, TANK } from '#test/support/battle';
import { eleventh, MISSES } from '#test/support/eleventh';
import { gun, loaded, squad } from '#test/support/table';

const fighter = (name, at, more = {}) => squad(name, at, { weapons: [blade()], ...more });
const rich = (phase, blue, pink, more = {}) => eleventh(phase, { points: 5, blue, pink, ...more });

test('11-STRAT-1, 11-STRAT-OTHER: Go to Ground is gone, Explosives takes either keyword, and a unit has one stratagem a phase', () => {
  const risky = [gun('Plasma', { abilities: 'Hazardous' })];
  const thrower = (name, x, keyword) => squad(name, [[x, 28]], { keywords: [keyword], weapons: risky });
  const battle = rich(
    'shooting',
    [thrower('A', 20, 'Explosives'), thrower('B', 22, 'Grenades')],
    [squad('X', [[20, 20]], TANK)],
  );
  expect(stratagemsOf(battle.board(), 0).map(({ id }) => id)).not.toContain('ground');
  expect(freeUsesOf(battle.board(), 0)).toHaveLength(2);
  battle.play(battle.use('grenade', 'A', 'X'));
  battle.play(battle.shoot('A', 'X'), loaded({ hazard: 1 }));
  expect(battle.offered()).toEqual([]);
  battle.play(battle.shoot('B', 'X'), loaded({ hazard: 1 }));
  expect(battle.offered()).toEqual(['reroll B']);
});

test('11-STRAT-OVERWATCH: only as the Movement phase ends, within 24", on 6s that are neither critical nor re-rolled', () => {
  const watcher = squad('X', [[20, 5]], {
    weapons: [gun('Rifle', { range: '36', abilities: 'Lethal Hits, Sustained Hits 1' })],
  });
  const battle = rich('movement', [squad('A', [[20, 31]], TANK), squad('B', [[20, 36]])], [watcher]);
  battle.play(battle.slide('A', 0, -1));
  battle.play(battle.slide('B', 10, 0, { only: [] }));
  expect(battle.offered()).toEqual([]);
  battle.play({ type: 'next-phase' });
  expect(battle.game().question.uses).toEqual([{ id: 'overwatch', unitId: '1:X', targetId: '0:A' }]);
  battle.play(battle.use('overwatch', 'X', 'A'), loaded({ hit: 6 }, 1));
  const [{ hit, trace }] = battle.lastPlan().groups;
  expect(hit.succeedsOn).toBe(6);
  expect(trace.map(({ what }) => what)).toEqual(expect.arrayContaining(['no-hit-reroll', 'no-critical-hit']));
  expect([battle.wounds('A'), battle.game().phase]).toEqual([[10], 'shooting']);
});

describe('11-STRAT-HEROIC', () => {
  function afterCharge(hero) {
    const battle = rich(
      'charge',
      [fighter('A', [[20, 25]]), fighter('B', [[35, 26]])],
      [fighter('X', [[20, 20]]), hero],
    );
    battle.play(battle.charge('A', 'X'), MISSES);
    battle.play(battle.slide('A', 0, -4));
    expect(battle.offered()).toEqual([]);
    battle.play({ type: 'next-phase' });
    return battle;
  }

  test('as the phase ends, from within 12" of a unit that charged, and it gains Fights First', () => {
    expect(afterCharge(fighter('Y', [[6.99, 21]])).offered()).toEqual([]);
    expect(afterCharge(fighter('Y', [[7, 21]], { keywords: ['Vehicle'] })).offered()).toEqual([]);
    const battle = afterCharge(fighter('Y', [[7, 21]], { keywords: ['Vehicle', 'Character'] }));
    battle.play(battle.use('heroic', 'Y', 'A'), MISSES);
    battle.accept(MISSES);
    expect(fightsFirst(battle.board(), battle.unit('Y'))).toBe(true);
  });

  test('for a point more at any unit within 6", with the roll held to 6', () => {
    expect(afterCharge(fighter('Y', [[42.01, 26]])).offered()).toEqual([]);
    const battle = afterCharge(fighter('Y', [[42, 26]]));
    battle.play(battle.use('heroic-any', 'Y', 'B'), MISSES);
    expect([battle.game().question.manoeuvre.distance, battle.game().commandPoints[1]]).toEqual([6, 3]);
  });
});

test('11-STRAT-TANK: a Monster may use Crushing Impact, and each 1 hurts it', () => {
  const battle = rich(
    'charge',
    [squad('A', [[20, 26]], { ...TANK, keywords: ['Monster'] })],
    [squad('X', [[20, 20]], { stats: { wounds: 9 } })],
  );
  battle.play(battle.charge('A', 'X'), MISSES);
  battle.accept();
  battle.play(battle.use('tank', 'A', 'X'), loaded({ 'tank-shock': [1, 4, 5] }));
  expect([battle.wounds('A'), battle.wounds('X')]).toEqual([[7], [6]]);
});

test('11-STRAT-SMOKE: as the phase starts, cover alone, for the unit and for one partly behind it', () => {
  const pink = [
    squad('X', [[20, 20]], { ...TANK, keywords: ['Smoke'] }),
    squad('Y', [[21, 15]]),
    squad('Z', [[30, 20]]),
  ];
  const battle = rich('shooting', [squad('A', [[20, 30]], { weapons: [gun('Rifle')] })], pink);
  battle.play(battle.use('smoke', 'X'));
  const hitOn = (name) =>
    lineUpShot(battle.board(), battle.unit('A'), battle.unit(name), NO_ORDERS).plan.groups[0].hit.succeedsOn;
  expect(['X', 'Y', 'Z'].map(hitOn)).toEqual([4, 4, 3]);
});

test('11-STRAT-COUNTER: only in the enemy’s turn, where it jumps the queue', () => {
  const FIRST = { core: { fightsFirst: true } };
  const lines = (blue, pink) =>
    rich(
      'fight',
      [fighter('A', [[10, 21]], blue), fighter('B', [[20, 21]], blue)],
      [fighter('X', [[10, 20]], pink), fighter('Y', [[20, 20]], pink)],
    );
  const [theirs, own] = [lines(FIRST, {}), lines({}, FIRST)];
  for (const battle of [theirs, own, theirs, own]) battle.accept(MISSES);
  expect([theirs.offered(), own.offered()]).toEqual([['counter X', 'counter Y'], []]);
  theirs.play(theirs.use('counter', 'Y'));
  expect(theirs.game().question).toMatchObject({ kind: 'strike', unitId: '1:Y' });
});

test('11-STRAT-OTHER: Epic Challenge needs no Attached enemy', () => {
  const HEROES = { keywords: ['Infantry', 'Character'] };
  const battle = rich(
    'fight',
    [fighter('A', [[20, 21]], HEROES)],
    [
      squad(
        'X',
        [
          [20, 20],
          [20, 22, { stats: { wounds: 4 } }],
        ],
        HEROES,
      ),
    ],
  );
  expect(battle.offered()).toEqual(['challenge A']);
});

test('11-STRAT-OTHER: Rapid Ingress is not for aircraft, nor for round 1', () => {
  const pink = [squad('X', [[50, 5]]), squad('Y', row(0, 0, 2)), squad('Jet', [[0, 0]], { keywords: ['Aircraft'] })];
  const battle = rich('movement', [squad('A', [[20, 40]])], pink, {
    away: { Y: { reserve: 'strategic' }, Jet: { reserve: 'strategic' } },
  });
  battle.nextPhase();
  expect(battle.offered()).toEqual([]);
  battle.goTo('movement');
  battle.nextPhase();
  expect(battle.offered()).toEqual(['ingress Y']);
});

test('11-STRAT-OTHER: Command Re-roll changes one die of 2D6 Damage, and both of a charge', () => {
  const cannon = gun('Cannon', { strength: '20', ap: '-5', damage: '2D6' });
  const battle = rich('shooting', [squad('A', [[20, 30]], { weapons: [cannon] })], [squad('X', [[20, 20]], TANK)]);
  battle.standing(0, 'reroll-major', 'always');
  battle.play(battle.shoot('A', 'X'), loaded({ 'damage re-roll': 6, damage: [1, 3] }));
  expect(battle.wounds('X')).toEqual([1]);
  battle.goTo('charge');
  battle.play(battle.charge('A', 'X'), loaded({ charge: [1, 2] }));
  battle.play(battle.use('reroll', 'A'), loaded({ 're-roll': 5 }));
  expect(battle.game().question.manoeuvre.distance).toBe(10);
});
