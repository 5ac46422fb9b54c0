import fc from 'fast-check';
import { expect, test } from 'vitest';
import { streamDice } from '#shared/dice/generator';
import { situationOf, type MatchupInput } from '#shared/formats/matchup';
import { sum } from '#shared/lists';
import { forecast, forecastInOrder } from '#shared/tabletop/attack/odds/forecast';
import { exactOdds } from '#shared/tabletop/attack/odds/odds';
import { rolledOdds } from '#shared/tabletop/attack/odds/rolled';
import { sample } from '#shared/tabletop/attack/odds/sample';
import { planAttack } from '#shared/tabletop/attack/plan-attack';
import { EDITIONS } from '#shared/tabletop/editions/index';
import { eleventhMatchup, tinyEleventhMatchup } from '#test/support/arbitrary-matchup';
import { enumerate11th } from '#test/support/enumerate-11th';
import { anEntry, aTarget, read, standardErrors, vectors } from '#test/support/matchups';

const oddsOf = (input: MatchupInput) => exactOdds(read(input).plans);
const runs = (numRuns: number) => ({ seed: 11, numRuns: numRuns * Number(process.env.ODDS_RUNS ?? 1) });

function expectSameOdds(actual, expected) {
  for (const measure of ['slain', 'woundsLost']) {
    expect(actual[measure]).toHaveLength(expected[measure].length);
    expected[measure].forEach((chance, value) => {
      expect(actual[measure][value]).toBeCloseTo(chance, 12);
      expect(actual[measure][value] > 0).toBe(chance > 0);
    });
  }
}

test('11-ATK-6: the odds are those that enumerating every die gives', () => {
  fc.assert(
    fc.property(tinyEleventhMatchup, (input) => {
      const expected = enumerate11th(input);
      expectSameOdds(oddsOf(input), expected);
      expectSameOdds(forecast(read(input).plans[0]!), expected);
    }),
    runs(25),
  );
}, 600_000);

test('11-ATK-6: two save dice against a 5+ Bodyguard and a 3+ Leader, worked by hand', () => {
  // Both die only if both dice are 1 or 2. Nobody dies only if both are 5 or 6. Taken one by one, both die in 8 of 36.
  const attacks = [anEntry({ attacks: 2, skill: null, strength: 8, abilities: ['Torrent'] })];
  const target = aTarget({ wounds: 1, save: 5, leaders: [{ wounds: 1, save: 3 }] });
  const bothWound = (5 / 6) ** 2;
  expect(oddsOf({ ruleset: '11th', attacks, target }).slain[2]).toBeCloseTo((bothWound * 4) / 36, 14);
  expect(oddsOf({ attacks, target }).slain[2]).toBeCloseTo((bothWound * 8) / 36, 14);
});

test('11-ATK-1: like volleys that join in a pool have the odds of one volley of all their weapons', () => {
  fc.assert(
    fc.property(tinyEleventhMatchup, ({ attacks: [first], ...rest }) => {
      const entry = {
        ...first!,
        modifiers: { ...first!.modifiers, rerollHits: 'ones', rerollWounds: 'none' },
      } as const;
      const apart = situationOf(read({ ...rest, attacks: [entry, { ...entry, count: 2 }] }).matchup);
      const joined = planAttack({ ...apart, poolsByVolley: false }, EDITIONS['11th']);
      const whole = forecast(read({ ...rest, attacks: [{ ...entry, count: 3 }] }).plans[0]!);
      expectSameOdds(exactOdds([joined]), whole);
      expect(forecast(joined).meanWasted).toBeCloseTo(whole.meanWasted, 10);
    }),
    runs(60),
  );
});

test('the dice of a game, and the sampler, agree with the odds', () => {
  fc.assert(
    fc.property(eleventhMatchup, (input) => {
      const { plans } = read(input);
      const odds = exactOdds(plans);
      expect(odds.exact).toBe(true);
      expect(standardErrors(odds, sample(plans, 2000).odds, 2000)).toBeLessThan(5);
      expect(standardErrors(odds, rolledOdds(plans, 300, streamDice('pools')), 300)).toBeLessThan(5);
    }),
    runs(60),
  );
}, 600_000);

test('each stage of a forecast has the mean that trials give, and the damage adds up', () => {
  const trials = 5000;
  fc.assert(
    fc.property(tinyEleventhMatchup, (input) => {
      const { plans } = read(input);
      const { stages, meanWoundsLost, meanWasted } = forecastInOrder(plans);
      const { groups } = sample(plans, trials);
      const expectNear = (exact: number, sampled: number) =>
        expect(Math.abs(exact - sampled)).toBeLessThan((6 * (1 + exact)) / Math.sqrt(trials));
      expect(sum(stages, ({ woundsLost }) => woundsLost)).toBeCloseTo(meanWoundsLost, 10);
      expectNear(
        meanWasted,
        sum(groups, ({ wasted }) => wasted),
      );
      groups.forEach(({ wounds, saved }, place) => {
        expectNear(stages[place]!.wounds, wounds);
        expectNear(stages[place]!.unsaved, wounds - saved);
      });
    }),
    runs(60),
  );
});

test('the horde is exact with two leaders added, and no outcome is lost with the unlikeliest counts', () => {
  const { input, expected } = vectors('speed').find(({ input }) => input.ruleset === '11th')!;
  expect(oddsOf(input).meanSlain).toBeCloseTo(expected.meanSlain!, 6);
  const leaders = [
    { wounds: 5, save: 3, invulnerable: 4 },
    { wounds: 4, save: 2 },
  ];
  const { plans } = read({ ...input, target: { ...input.target, leaders } });
  const odds = exactOdds(plans);
  expect(odds.exact).toBe(true);
  expect(sum(odds.slain, (chance) => chance)).toBeCloseTo(1, 13);
  expect(Math.min(...odds.woundsLost)).toBeGreaterThan(0);
  expect(standardErrors(odds, sample(plans, 20_000).odds, 20_000)).toBeLessThan(4);
});
