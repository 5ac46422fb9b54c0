import { expect, test } from 'vitest';
import { forecastInOrder } from '#shared/tabletop/attack/odds/forecast';
import { exactOdds } from '#shared/tabletop/attack/odds/odds';
import { rolledOdds } from '#shared/tabletop/attack/odds/rolled';
import { streamDice } from '#shared/dice/generator';
import { anEntry, aTarget, read } from '#test/support/matchups';

test('a second unit finds the wounded model, and is credited only with what it has left (ATK-12)', () => {
  // Each shot wounds half the time and deals 2 to a model of 3 wounds.
  const attacks = [anEntry({ skill: null, damage: 2, abilities: ['Torrent'] })];
  const odds = forecastInOrder(read({ attacks, moreUnits: [{ attacks }], target: aTarget({ wounds: 3 }) }).plans);
  expect(odds.stages.map(({ woundsLost }) => woundsLost)).toEqual([expect.closeTo(1), expect.closeTo(0.75)]);
  expect(odds.meanWasted).toBeCloseTo(0.25);
  expect(odds.slain[1]).toBeCloseTo(0.25);
});

test.each([
  [false, [0, 0, 0, 1, 0, 0, 0]],
  [true, [0, 0, 1, 0, 0, 0, 0]],
])('3 mortal wounds with Precision %s, which takes the 2-wound leader first (ATK-15)', (precision, slain) => {
  const target = aTarget({ models: 5, wounds: 1, leaders: [{ wounds: 2, save: 2 }] });
  const { plans } = read({ attacks: [], mortalWounds: [{ count: 3, precision }], target });
  expect(exactOdds(plans).slain).toEqual(slain);
  expect(rolledOdds(plans, 5, streamDice(1)).slain).toEqual(slain);
});
