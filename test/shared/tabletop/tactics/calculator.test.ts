import { describe, expect, test } from 'vitest';
import { tenthEdition } from '#shared/tabletop/editions/tenth';
import { partialDefences } from '#shared/tabletop/tactics/bout';
import { distanceCurve } from '#shared/tabletop/tactics/distance-curve';
import { matchupCell } from '#shared/tabletop/tactics/matchups';
import { whatIfs, yieldIn } from '#shared/tabletop/tactics/what-if';
import { aFighter, anEffect, aPairing, aUnit } from '#test/support/fighters';

const armedWith = (...weapons) => aFighter(aUnit({ weapons }));
const lost = ({ bout }) => yieldIn([bout], tenthEdition).meanWoundsLost;
const steps = (bout) =>
  distanceCurve([bout], tenthEdition).stretches.map(({ to, meanWoundsLost }) => [
    to,
    Number(meanWoundsLost.toFixed(4)),
  ]);
const names = (volleys) => volleys.map(({ weapon }) => weapon.name);
const PLUS_ONE_TO_HIT = [{ type: 'roll', roll: 'hit', by: 1 }];

describe('damage against distance', () => {
  test('steps at each half range and each range', () => {
    const { bout } = aPairing(armedWith('rifle', 'melta'));
    expect(steps(bout)).toEqual([
      [6, 1.5],
      [12, 1],
      [24, 0.25],
    ]);
    const { stretches, now } = distanceCurve([bout], tenthEdition);
    expect(stretches.map(({ causes }) => causes)).toEqual([
      ['melta: Melta 2'],
      ['rifle: Rapid Fire 1', 'melta: range'],
      ['rifle: range'],
    ]);
    expect(now).toBe(12);
  });

  test('a model further back crosses its rings sooner', () => {
    const { bout } = aPairing(armedWith('melta'));
    const firers = [
      { count: 1, distance: 3 },
      { count: 1, distance: 5 },
    ];
    expect(steps({ ...bout, volleys: [{ ...bout.volleys[0], firers }] })).toEqual([
      [4, 2],
      [6, 1.5],
      [10, 1],
      [12, 0.5],
    ]);
  });

  test('a rule with a range of its own makes a step', () => {
    const effects = [anEffect(PLUS_ONE_TO_HIT, { when: [{ type: 'foe-within', range: 9 }] })];
    expect(steps(aPairing(aFighter(aUnit({ weapons: ['pistol'], effects }))).bout)).toEqual([
      [9, 0.3333],
      [12, 0.25],
    ]);
  });

  test('there is none in melee', () => {
    expect(distanceCurve([aPairing(armedWith('sword'), undefined, { kind: 'melee' }).bout], tenthEdition)).toBeNull();
  });
});

describe('what if', () => {
  const table = ({ bout }) =>
    Object.fromEntries(whatIfs([bout], tenthEdition).map(({ name, meanWoundsLost }) => [name, meanWoundsLost]));

  test('each row changes one thing about a Heavy shot at long range', () => {
    expect(table(aPairing(armedWith('rifle'), undefined, { distance: 20 }))).toEqual({
      '+1 to hit': expect.closeTo(1 / 3, 9),
      'Re-roll hits of 1': expect.closeTo(7 / 24, 9),
      'Re-roll misses': expect.closeTo(3 / 8, 9),
      '+1 to wound': expect.closeTo(1 / 3, 9),
      'Re-roll wounds of 1': expect.closeTo(7 / 24, 9),
      'Re-roll failed wounds': expect.closeTo(3 / 8, 9),
      'AP better by 1': expect.closeTo(1 / 4, 9),
      'Stand still': expect.closeTo(1 / 3, 9),
      'All in half range': expect.closeTo(1 / 2, 9),
    });
  });

  test('melee is asked about a charge, not about standing still (WPN-LANCE)', () => {
    const rows = table(aPairing(armedWith('sword'), undefined, { kind: 'melee' }));
    expect(rows.Charge).toBeCloseTo(4 / 3, 9);
    expect(rows).not.toHaveProperty('Stand still');
  });
});

describe('a unit from a roster', () => {
  test('fires its Pistol or its other guns (WPN-PISTOL)', () => {
    const { bout, passedOver } = aPairing(armedWith('pistol', 'rifle', 'knife'));
    expect([names(bout.volleys), names(passedOver)]).toEqual([['rifle'], ['pistol']]);
  });

  test('fights with its best weapon and its Extra Attacks (FIGHT-6, WPN-EXTRA)', () => {
    expect(names(aPairing(armedWith('knife', 'tail', 'sword'), undefined, { kind: 'melee' }).bout.volleys)).toEqual([
      'sword',
      'tail',
    ]);
  });

  test.each([
    ['unit', 1],
    ['bearer', 1 / 3 + 1 / 2],
  ])('shares a leader’s rule for the %s', (type, mean) => {
    const effects = [
      anEffect(PLUS_ONE_TO_HIT, { who: { type }, when: [{ type: 'state', whose: 'own', state: 'leading' }] }),
    ];
    const leader = aUnit({ id: 'leader', weapons: ['pistol'], attachedTo: 'unit', effects });
    expect(lost(aPairing(aFighter(aUnit({ count: 2, weapons: ['pistol'] }), leader)))).toBeCloseTo(mean, 9);
  });

  test('leaves a rule with a switch off', () => {
    const effects = [anEffect(PLUS_ONE_TO_HIT, { switch: { until: 'phase', onceABattle: true } })];
    expect(lost(aPairing(aFighter(aUnit({ weapons: ['pistol'], effects }))))).toBeCloseTo(1 / 4, 9);
  });

  test('has its defences, and says when only some models have one', () => {
    const halving = (type) => [anEffect([{ type: 'halve-damage' }], { who: { type } })];
    expect(lost(aPairing(armedWith('melta'), aFighter(aUnit({ effects: halving('unit') }))))).toBeCloseTo(1 / 4, 9);
    const led = aPairing(
      armedWith('melta'),
      aFighter(aUnit(), aUnit({ id: 'leader', attachedTo: 'unit', effects: halving('bearer') })),
    );
    expect(lost(led)).toBeCloseTo(1 / 2, 9);
    expect(partialDefences(led.bout.target)).toMatchObject([{ name: 'Rule' }]);
  });
});

describe('a cell of the grid', () => {
  const cell = (attacker, defender, distance = 6) =>
    matchupCell(
      aFighter(attacker),
      aFighter(defender),
      { kind: 'shooting', distance, states: [], inCover: false },
      tenthEdition,
    );
  const gunner = aUnit({ weapons: ['melta'], points: 50 });

  test('counts points by the share of wounds lost', () => {
    // One time in four it takes 4 of 8 wounds, worth 100 points.
    expect(cell(gunner, aUnit({ wounds: 8, points: 200 })).value).toMatchObject({
      pointsRatio: expect.closeTo(0.5, 9),
      destroyed: 0,
    });
    expect(cell(gunner, aUnit({ wounds: 4 })).value).toMatchObject({
      pointsRatio: null,
      destroyed: expect.closeTo(0.25, 9),
    });
  });

  test('says why it has no figure', () => {
    const blank = { ...aUnit(), models: [{ ...aUnit().models[0], stats: null }] };
    expect(cell(gunner, aUnit(), 12.1).refusal.message).toBe('No gun in range');
    expect(cell(gunner, blank).refusal.code).toBe('no-stats');
    expect(cell(gunner, aUnit({ count: 11 })).refusal.message).toBe(
      '1100 wounds in the unit is above the limit of 1000',
    );
  });
});
