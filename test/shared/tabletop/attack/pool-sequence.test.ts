import { expect, test } from 'vitest';
import { situationOf } from '#shared/formats/matchup';
import { explainGroup } from '#shared/tabletop/attack/explain';
import { explainDice } from '#shared/tabletop/attack/explain-dice';
import { attackPlanSchema } from '#shared/tabletop/attack/plan';
import { planAttack } from '#shared/tabletop/attack/plan-attack';
import { runAttack } from '#shared/tabletop/attack/roll';
import { EDITIONS } from '#shared/tabletop/editions/index';
import { forecastOf, planOf, play } from '#test/support/attack';
import { anEntry, aTarget, read } from '#test/support/matchups';

const in11th = { ruleset: '11th' } as const;
const auto = (count, ...abilities) => ({ count, skill: null, abilities });
const led = { wounds: 1, save: 5, leaders: [{ wounds: 3, save: 3 }] };

/** Dice that give these faces, one list for each roll. */
const scripted =
  (...rolls) =>
  () =>
    rolls.shift();

test('11-ATK-4, 11-ATK-6: of 1, 3 and 6, the 1 kills the Bodyguard and the Leader saves the rest', () => {
  expect(play(planOf(auto(3), led, in11th), [4, 4, 4], [6, 3, 1]).losses).toEqual([
    ['model-0', 1],
    ['leader-0', 'saved'],
    ['leader-0', 'saved'],
  ]);
});

test('11-ATK-5: a natural 1 fails, and any other die saves if it meets either save', () => {
  const plan = planOf({ ...auto(3), ap: -3 }, { save: 2, invulnerable: 4 }, in11th);
  expect(play(plan, [4, 4, 4], [4, 1, 3]).losses.map(([, lost]) => lost)).toEqual([1, 1, 'saved']);
});

test('11-ATK-7: each pool wounds against the Toughness that it finds, and the log says so', () => {
  const target = { wounds: 1, toughness: 3, leaders: [{ wounds: 3, save: 7, toughness: 5 }] };
  const plan = planOf([auto(2), auto(2)], target, in11th);
  const { steps, losses } = play(plan, [3, 3], [4, 5]);
  expect(losses.map(([id]) => id)).toEqual(['model-0', 'leader-0', 'leader-0']);
  expect(explainDice(plan, steps).map(({ label }) => label)).toEqual(
    expect.arrayContaining(['Wound 3+', 'Wound 5+ (now T5)']),
  );
  // One shot each: 2/3 for the first, then 1/3 against the Leader or 2/3 against the Bodyguard.
  expect(forecastOf([auto(1), auto(1)], target, in11th).meanWoundsLost).toBeCloseTo(2 / 3 + 2 / 9 + 2 / 9, 12);
});

test('11-ATK-8, 11-WPN-DEVASTATING: mortal wounds follow their own pool, and stay on one model', () => {
  const entries = [{ ...auto(2, 'Devastating Wounds'), damage: 3 }, auto(1)];
  const { landed } = play(planOf(entries, { models: 3, wounds: 2 }, in11th), [6, 4], [4]);
  expect(landed.map(({ group, devastating, modelId, damage }) => [group, devastating, modelId, damage.lost])).toEqual([
    [0, false, 'model-0', 2],
    [0, true, 'model-1', 2],
    [1, false, 'model-2', 1],
  ]);
});

test('11-WPN-PRECISION: one leader for the pool, then the usual order; the next pool picks again', () => {
  const target = {
    models: 2,
    wounds: 1,
    leaders: [
      { wounds: 1, save: 7 },
      { wounds: 2, save: 7 },
    ],
  };
  const plan = planOf([auto(2, 'Precision'), auto(1, 'Precision', 'Devastating Wounds')], target, in11th);
  expect(play(plan, [4, 4], [6]).losses.map(([id]) => id)).toEqual(['leader-0', 'model-0', 'leader-1']);
});

test('11-ATK-1: the saves of like weapons are rolled together', () => {
  const situation = situationOf(
    read({ ...in11th, attacks: [auto(1), auto(2)].map(anEntry), target: aTarget(led) }).matchup,
  );
  const plan = planAttack({ ...situation, poolsByVolley: false }, EDITIONS['11th']);
  expect(attackPlanSchema.parse(JSON.parse(JSON.stringify(plan)))).toEqual(plan);
  expect(play(plan, [4], [4, 4], [4, 4, 2]).losses.map(([, lost]) => lost)).toEqual([1, 'saved', 'saved']);
});

test('11-ATK-3: the defender orders tied groups before the saves are rolled, and picks who fails one', () => {
  const { target, ...rest } = situationOf(
    read({ ...in11th, attacks: [anEntry(auto(2))], target: aTarget({ models: 3, wounds: 1, save: 3 }) }).matchup,
  );
  const models = target.models.map((model, place) => (place > 0 ? { ...model, save: 5 } : model));
  const plan = planAttack({ ...rest, target: { ...target, models } }, EDITIONS['11th']);
  const dice = scripted([4, 4], [5, 4]);
  const run = (answers, choice?) =>
    runAttack({ plan, committedIds: [], answers }, dice, { asksDefender: true, choice });

  const ordering = run([]);
  expect(ordering).toMatchObject({ choices: ['model-0', 'model-1'], answers: [[4, 4]] });
  const picking = run(ordering.answers, 1);
  expect(picking.choices).toEqual(['model-1', 'model-2']);
  expect(run(picking.answers, 1)).toMatchObject({
    choices: null,
    steps: [
      { modelId: 'model-2', saveFace: 4, damage: { slain: true } },
      { modelId: 'model-1', saveFace: 5, damage: null },
    ],
  });
});

test('a Command Re-roll takes the lowest save die, which is then sorted with the others', () => {
  const plan = planOf(auto(2), led, in11th);
  const dice = scripted([4, 4], [4, 1], [6]);
  const run = (answers, choice?) =>
    runAttack({ plan, committedIds: [], answers }, dice, { asksDefender: false, stopsAt: () => true, choice });
  const paused = run([]);
  expect(paused.reroll).toMatchObject({ roll: 'save', faces: [1, 4], needed: 5 });
  expect(run(paused.answers, 1).steps).toMatchObject([
    { modelId: 'model-0', saveFace: 4 },
    { modelId: 'leader-0', saveFace: 6, firstSave: 1, damage: null },
  ]);
});

test.each([
  ['10th', 'D6÷2+D3', 5, 4],
  ['11th', '(D6+D3)÷2', 3, 3],
] as const)(
  'WPN-MELTA: Melta D3 is rolled for each attack, against halved Damage in %s',
  (ruleset, text, dealt, mean) => {
    const args = [{ ...auto(1, 'Melta D3'), damage: 'D6', distance: 1 }, { halveDamage: true }, { ruleset }] as const;
    expect(planOf(...args).groups[0].damage.text).toBe(text);
    expect(play(planOf(...args), [4], [3], [3]).losses).toEqual([['model-0', dealt]]);
    expect(forecastOf(...args).meanWoundsLost).toBeCloseTo(mean / 2, 12);
  },
);

test('ATK-13: mortal wounds are explained without a Strength', () => {
  const plan = planOf([], { feelNoPainMortal: 5 }, { mortalWounds: [{ count: 6, on: 4 }] });
  expect(explainGroup(plan, plan.groups[0])).toMatchObject({
    wound: { needs: '4+', reasons: ['Each is a mortal wound'] },
    damage: { reasons: ['Feel No Pain 5+'] },
  });
});
