import { describe, expect, test } from 'vitest';
import { streamDice } from '#shared/dice/generator';
import { situationOf, type MatchupInput } from '#shared/formats/matchup';
import { sum, times } from '#shared/lists';
import { bestReroll } from '#shared/tabletop/attack/odds/best-reroll';
import { expectedDamage } from '#shared/tabletop/attack/odds/estimate';
import { forecast } from '#shared/tabletop/attack/odds/forecast';
import { exactOdds } from '#shared/tabletop/attack/odds/odds';
import { rolledOdds } from '#shared/tabletop/attack/odds/rolled';
import { attackPlanSchema, type AttackPlan } from '#shared/tabletop/attack/plan';
import { planAttack } from '#shared/tabletop/attack/plan-attack';
import type { Defender, Situation } from '#shared/tabletop/attack/situation';
import type { AttackStep } from '#shared/tabletop/attack/steps';
import { tenthEdition } from '#shared/tabletop/editions/tenth';
import { forecastOf, planOf, rollAttack, stagesOf } from '#test/support/attack';
import { anEntry, aTarget, read, standardErrors, type Entry } from '#test/support/matchups';

const torrent = { skill: null, abilities: ['Torrent'] };
const situationFor = (input: MatchupInput) => situationOf(read(input).matchup);

/** The situation with its first models changed one by one, as only the table can. */
function withModels(situation: Situation, changes: Partial<Defender>[]): Situation {
  const models = situation.target.models.map((model, place) => ({ ...model, ...changes[place] }));
  return { ...situation, target: { ...situation.target, models } };
}

function mixedPlan(entries: Partial<Entry>[]): AttackPlan {
  const leaders = [
    { wounds: 3, save: 3, invulnerable: 4 },
    { wounds: 4, save: 5, feelNoPain: 5, feelNoPainMortal: 3 },
  ];
  const target = aTarget({ models: 5, wounds: 3, save: 4, leaders });
  const models = [
    {},
    { inCover: true },
    { inCover: true, woundsLost: 1 },
    { woundsLost: 2 },
    {},
    {},
    { woundsLost: 1 },
  ];
  return planAttack(withModels(situationFor({ attacks: entries.map(anEntry), target }), models), tenthEdition);
}

describe('mixed targets', () => {
  test('ATK-6, ATK-7: wounded models come first, and a wounded leader only first among leaders', () => {
    const order = mixedPlan([{}]).defenders.flatMap(({ modelIds }) => modelIds);
    expect(order).toEqual(['model-2', 'model-3', 'model-0', 'model-1', 'model-4', 'leader-1', 'leader-0']);
  });

  test('ATK-10: cover is judged for each model', () => {
    const situation = situationFor({
      attacks: [anEntry({ ...torrent, count: 2 })],
      target: aTarget({ models: 2, wounds: 1, save: 4 }),
    });
    const { slain } = forecast(planAttack(withModels(situation, [{}, { inCover: true }]), tenthEdition));
    expect(slain[2]).toBeCloseTo((1 / 4) * (1 / 6), 12);
  });

  test('a single re-roll is one die for a volley that half range splits', () => {
    const entry = anEntry({ abilities: ['Melta 2'], modifiers: { rerollHits: 'oneFailed' } });
    const situation = situationFor({ attacks: [entry], target: aTarget() });
    const firers = [20, 6].map((distance) => ({ count: 1, distance }));
    const { groups } = planAttack({ ...situation, volleys: [{ ...situation.volleys[0]!, firers }] }, tenthEdition);
    expect(groups.map(({ hit }) => hit?.rerollOne)).toEqual([true, false]);
  });

  const plan = mixedPlan([
    {
      count: 3,
      damage: 'D3',
      abilities: ['Precision', 'Devastating Wounds'],
      modifiers: { rerollWounds: 'oneFailed' },
    },
    { count: 2, attacks: 'D6', damage: 2, abilities: ['Sustained Hits D3', 'Lethal Hits', 'Devastating Wounds'] },
    { count: 2, damage: 'D6', modifiers: { rerollHits: 'oneFailed', rerollWounds: 'oneFailed', rerollDamageBelow: 3 } },
  ]);

  test('the odds agree with the dice', () => {
    expect(standardErrors(forecast(plan), rolledOdds([plan], 10_000, streamDice(2)), 10_000)).toBeLessThan(4.5);
  });

  test('every stage of every group, and the damage wasted, agree with the dice', () => {
    const dice = streamDice(3);
    const attacks = times(10_000, () => rollAttack(plan, dice));
    const expectMean = (mean: number, amountIn: (step: AttackStep) => number) => {
      const totals = attacks.map((steps) => sum(steps, amountIn));
      const rolled = sum(totals, (total) => total) / totals.length;
      const error = Math.sqrt(sum(totals, (total) => (total - rolled) ** 2)) / totals.length;
      expect(Math.abs(rolled - mean)).toBeLessThanOrEqual(4 * error);
    };
    const { stages, meanWasted } = forecast(plan);
    stages.forEach((stage, group) => {
      expectMean(stage.attacks, (step) => (step.step === 'attacks' && step.group === group ? step.attacks : 0));
      expectMean(stage.hits, (step) => (step.step === 'hits' && step.group === group ? step.hits : 0));
      expectMean(stage.wounds, (step) =>
        step.step === 'wounds' && step.group === group ? step.toSave + step.devastating : 0,
      );
      expectMean(stage.unsaved, (step) => (step.step === 'allocated' && step.group === group && step.damage ? 1 : 0));
      expectMean(stage.woundsLost, (step) =>
        step.step === 'allocated' && step.group === group ? (step.damage?.lost ?? 0) : 0,
      );
    });
    expectMean(meanWasted, (step) => (step.step === 'allocated' ? (step.damage?.wasted ?? 0) : 0));
  });
});

describe('several units', () => {
  const target = aTarget({ models: 2, wounds: 3 });

  test("the wounded model is carried along, and a unit's Devastating wounds land before the next unit fires", () => {
    const first = anEntry({ ...torrent, damage: 3, abilities: ['Torrent', 'Devastating Wounds'] });
    const inOrder = (a: Entry, b: Entry) =>
      exactOdds(read({ attacks: [a], moreUnits: [{ attacks: [b] }], target }).plans);
    expect(inOrder(first, anEntry(torrent)).woundsLost[4]).toBeCloseTo(1 / 4, 12);
    expect(inOrder(anEntry(torrent), first).woundsLost[4]).toBe(0);
  });

  test('each unit meets the cover that the models have from it', () => {
    const situation = situationFor({ attacks: [anEntry(torrent)], target: aTarget({ models: 2, wounds: 1, save: 4 }) });
    const plans = [situation, withModels(situation, [{}, { inCover: true }])].map((each) =>
      planAttack(each, tenthEdition),
    );
    expect(exactOdds(plans).slain[2]).toBeCloseTo((1 / 4) * (1 / 6), 12);
  });
});

describe('the edges', () => {
  test('what is impossible is exactly 0, and what is barely possible is above it', () => {
    const { woundsLost } = forecastOf({ count: 100, damage: 2 }, { wounds: 250 });
    expect(woundsLost.filter((_, lost) => lost % 2 === 1 || lost > 200).every((chance) => chance === 0)).toBe(true);
    expect(woundsLost[200]! / 0.25 ** 100).toBeCloseTo(1, 10);
    expect(forecastOf({ count: 1000 }, { wounds: 1 }).slain[0]! / 0.75 ** 1000).toBeCloseTo(1, 10);
  });

  test('no weapon in range, no model left and no unit firing all leave nothing lost', () => {
    expect(forecastOf({ distance: 24.1 }, { wounds: 1 })).toMatchObject({ slain: [1, 0], stages: [], meanWasted: 0 });
    const situation = situationFor({ attacks: [anEntry()], target: aTarget() });
    const empty = planAttack({ ...situation, target: { ...situation.target, models: [] } }, tenthEdition);
    expect(forecast(empty)).toMatchObject({ slain: [1], exact: true });
    expect(expectedDamage(empty)).toBe(0);
    expect(exactOdds([]).slain).toEqual([1]);
  });

  test('Damage set to 0 fails saves and costs nothing', () => {
    const situation = situationFor({ attacks: [anEntry({ count: 8 })], target: aTarget({ wounds: 1, save: 4 }) });
    const modifiers = [{ what: 'damage', op: 'set', value: 0, source: 'A rule' } as const];
    const plan = planAttack({ ...situation, target: { ...situation.target, modifiers } }, tenthEdition);
    expect(forecast(plan)).toMatchObject({
      slain: [expect.closeTo(1, 12), 0],
      stages: [{ unsaved: 1, woundsLost: 0 }],
    });
  });

  test("wounds left over when the target is dead count as unsaved by its last model's save", () => {
    expect(stagesOf({ count: 40 }, { wounds: 1, save: 4 }).unsaved).toBeCloseTo(5, 12);
  });

  test('a plan with mortal wounds survives being stored', () => {
    const plan = planOf({}, {}, { mortalWounds: [{ count: 'D3' }] });
    expect(attackPlanSchema.parse(JSON.parse(JSON.stringify(plan)))).toEqual(plan);
  });

  const profiles = (count: number) =>
    ['1', '2', 'D3', 'D6'].map((damage) => ({ count, damage, abilities: ['Devastating Wounds'] }));
  const squad = { models: 10, wounds: 3, save: 3 };

  test('four large Devastating profiles are exact against alike models, though the credit for damage is sampled', () => {
    const plan = planOf(profiles(30), squad);
    const odds = forecast(plan);
    expect(odds).toMatchObject({ exact: true, margin: 0, isDamageSampled: true });
    expect(standardErrors(odds, rolledOdds([plan], 2000, streamDice(4)), 2000)).toBeLessThan(4.5);
    expect(sum(odds.stages, (stage) => stage.woundsLost)).toBeCloseTo(odds.meanWoundsLost, 0);
  });

  test('four large Devastating profiles are exact against a unit with a leader too', () => {
    const plan = planOf(profiles(20), { ...squad, leaders: [{ wounds: 5, save: 2 }] });
    const odds = exactOdds([plan]);
    expect(odds.exact).toBe(true);
    expect(standardErrors(odds, rolledOdds([plan], 1000, streamDice(4)), 1000)).toBeLessThan(4.5);
  });

  test('past the limit the odds are sampled, with a margin, and the same every time', () => {
    const plan = planOf(profiles(30), { ...squad, models: 40, leaders: [{ wounds: 5, save: 2 }] });
    const odds = exactOdds([plan]);
    expect(odds.exact).toBe(false);
    expect(odds.margin).toBeGreaterThan(0);
    expect(odds.margin).toBeLessThan(0.01);
    expect(exactOdds([plan])).toEqual(odds);
  });
});

test('the rough estimate caps Damage at the wounds of a model, and counts saves and Feel No Pain', () => {
  expect(expectedDamage(planOf({ count: 4, damage: 'D6' }, { models: 5, wounds: 2 }))).toBeCloseTo(11 / 6, 12);
  expect(expectedDamage(planOf({ count: 8 }, { save: 4, feelNoPain: 4 }))).toBeCloseTo(1 / 2, 12);
  const sniper = { count: 12, strength: 1, damage: 3, abilities: ['Precision', 'Devastating Wounds'] };
  expect(expectedDamage(planOf(sniper, { wounds: 1, leaders: [{ wounds: 5, save: 2 }] }))).toBeCloseTo(3, 12);
});

describe('DICE-3: which re-roll is better', () => {
  const adviceFor = (entries: Partial<Entry>[], save: number, volley?: number) =>
    bestReroll(situationFor({ attacks: entries.map(anEntry), target: aTarget({ save }) }), tenthEdition, volley);

  test('failures, where a critical gains nothing', () => {
    const { hits, wounds } = adviceFor([{ count: 24, modifiers: { rerollHits: 'nonCritical' } }], 7);
    expect(hits).toEqual({ better: 'failed', failed: expect.closeTo(9, 9), nonCritical: expect.closeTo(7, 9) });
    expect(wounds.better).toBe('failed');
  });

  test('fishing for Lethal Hits that would otherwise wound on 6s, for the weapon that has it', () => {
    const entries = [{ count: 36, skill: 3, strength: 2, abilities: ['Lethal Hits'] }, {}];
    // Failures: 8 criticals and 24 other hits. Fishing: 11 and 15. The other weapon adds a quarter.
    expect(adviceFor(entries, 7, 0).hits).toEqual({
      better: 'nonCritical',
      failed: expect.closeTo(8 + 24 / 6 + 1 / 4, 9),
      nonCritical: expect.closeTo(11 + 15 / 6 + 1 / 4, 9),
    });
    expect(adviceFor(entries, 7, 1).hits.better).toBe('failed');
  });

  test('fishing for Devastating Wounds against a good save only', () => {
    const entries = [{ abilities: ['Devastating Wounds', 'Twin-linked'] }];
    expect([adviceFor(entries, 2).wounds.better, adviceFor(entries, 7).wounds.better]).toEqual([
      'nonCritical',
      'failed',
    ]);
  });
});
