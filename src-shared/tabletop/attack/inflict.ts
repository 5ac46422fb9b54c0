import { isBelowAverage, isRerolled, roll, rollAgain, total, type Asking, type Attack, type Living } from './asking';
import { damageOf, IMPOSSIBLE, type DamagePlan } from './plan';
import type { DamageStep, Die, StepOf } from './steps';

function* rollDamage(
  attack: Attack,
  group: number,
  purpose: string,
  plan: DamagePlan,
): Asking<{ dice: Die[]; dealt: number }> {
  const first = yield* roll(purpose, plan.count, plan.sides);
  const isFree = total(first) < plan.rerollBelow;
  const isBought =
    !isFree &&
    isBelowAverage(first, plan.sides) &&
    (yield* isRerolled(attack, { roll: 'damage', group, faces: first, needed: null }));
  const isAgain = isFree || isBought;
  let faces = first;
  if (isFree) faces = yield* roll(`${purpose} re-roll`, plan.count, plan.sides);
  if (isBought) faces = yield* rollAgain(attack, `${purpose} re-roll`, first, plan.sides);
  const dice = faces.map((face, index) => (isAgain ? { face, first: first[index] } : { face }));
  const { added } = plan;
  if (!added) return { dice, dealt: plan.dealt[total(faces) - plan.count] ?? 0 };
  const more = yield* roll(`${purpose} bonus`, added.count, added.sides);
  const dealt = added.dealt[total(more) - added.count]?.[total(faces) - plan.count] ?? 0;
  return { dice: [...dice, ...more.map((face) => ({ face }))], dealt };
}

/** ATK-12, ATK-16: Feel No Pain is rolled against the full Damage, and only then is the surplus lost. */
function* inflict(
  attack: Attack,
  group: number,
  purpose: string,
  plan: DamagePlan,
  model: Living,
  feelNoPainOn: number,
): Asking<DamageStep> {
  const { dice, dealt } = yield* rollDamage(attack, group, `${purpose} damage`, plan);
  const feelNoPain = yield* roll(`${purpose} feel no pain`, feelNoPainOn < IMPOSSIBLE ? dealt : 0);
  const suffered = dealt - feelNoPain.filter((face) => face >= feelNoPainOn).length;
  const lost = Math.min(suffered, model.woundsLeft);
  model.woundsLeft -= lost;
  return { dice, dealt, feelNoPain, lost, wasted: suffered - lost, slain: model.woundsLeft === 0 };
}

export type SaveDie = Pick<StepOf<'allocated'>, 'saveFace' | 'firstSave'>;

interface Allocation {
  group: number;
  purpose: string;
  model: Living;
  devastating: boolean;
  save: SaveDie;
}

/** Finishes one wounding attack whose model is known and whose save, if any, is rolled. */
export function* resolve(attack: Attack, { group, purpose, model, devastating, save }: Allocation): Asking<void> {
  const plan = attack.plan.groups[group];
  const defender = attack.plan.defenders[model.defender];
  if (!plan || !defender) return;
  const isSaved = save.saveFace !== null && save.saveFace >= (plan.saves[model.defender]?.passesOn ?? IMPOSSIBLE);
  const feelNoPainOn = devastating ? defender.feelNoPainMortal : defender.feelNoPain;
  const damage = isSaved
    ? null
    : yield* inflict(attack, group, purpose, damageOf(plan, devastating), model, feelNoPainOn);
  if (damage?.slain) attack.living = attack.living.filter((other) => other !== model);
  attack.record({
    step: 'allocated',
    group,
    defender: model.defender,
    modelId: model.id,
    devastating,
    ...save,
    damage,
  });
}
