import type { DiceExpression } from '../../dice/expression';
import { best, sum, times } from '../../lists';
import { isBelowAverage, isRerolled, roll, rollAgain, total, type Asking, type Attack } from './asking';
import type { AttackGroup, RollPlan } from './plan';
import type { Die } from './steps';

function* rollEach(purpose: string, dice: DiceExpression, copies: number): Asking<{ faces: number[]; total: number }> {
  const faces = yield* roll(purpose, dice.count * copies, dice.sides);
  return { faces, total: total(faces) + dice.bonus * copies };
}

/** DICE-2: no die is rolled a third time. */
function* rollWithRerolls(purpose: string, count: number, plan: RollPlan): Asking<Die[]> {
  const dice: Die[] = (yield* roll(purpose, count)).map((face) => ({ face }));
  const again = dice.filter(({ face }) => face < plan.rerollBelow);
  const single = plan.rerollOne && dice.find(({ face }) => face >= plan.rerollBelow && face < plan.succeedsOn);
  if (single) again.push(single);
  const faces = yield* roll(`${purpose} re-roll`, again.length);
  again.forEach((die, index) => Object.assign(die, { first: die.face, face: faces[index] }));
  return dice;
}

function* rollAgainst(
  attack: Attack,
  group: number,
  kind: 'hit' | 'wound',
  count: number,
  plan: RollPlan,
): Asking<Die[]> {
  const dice = yield* rollWithRerolls(`${group} ${kind}`, count, plan);
  const failed = attack.offersRerolls && dice.find(({ face, first }) => first === undefined && face < plan.succeedsOn);
  if (!failed) return dice;
  const faces = dice.map(({ face }) => face);
  if (yield* isRerolled(attack, { roll: kind, group, faces, needed: plan.succeedsOn })) {
    const [face] = yield* roll(`${group} ${kind} command re-roll`, 1);
    Object.assign(failed, { first: failed.face, face });
  }
  return dice;
}

/** DICE-9: each weapon rolls for itself, so a re-roll is of the worst weapon's dice. */
function* rollAttacks(
  attack: Attack,
  group: number,
  purpose: string,
  dice: DiceExpression,
  copies: number,
): Asking<{ faces: number[]; total: number }> {
  const rolled = yield* rollEach(purpose, dice, copies);
  if (!attack.offersRerolls || dice.count === 0) return rolled;
  const byWeapon = times(copies, (copy) => rolled.faces.slice(copy * dice.count, (copy + 1) * dice.count));
  const worst = best(byWeapon, (faces) => -total(faces)) ?? [];
  if (!isBelowAverage(worst, dice.sides)) return rolled;
  if (!(yield* isRerolled(attack, { roll: 'attacks', group, faces: worst, needed: null }))) return rolled;
  const again = yield* rollAgain(attack, `${purpose} command re-roll`, worst, dice.sides);
  return {
    faces: byWeapon.flatMap((faces) => (faces === worst ? again : faces)),
    total: rolled.total - total(worst) + total(again),
  };
}

function reaching(dice: readonly Die[], needed: number): number {
  return sum(dice, ({ face }) => (face >= needed ? 1 : 0));
}

export interface Wounds {
  group: number;
  attacks: number;
  toSave: number;
  devastating: number;
}

export function* hitAndWound(
  attack: Attack,
  plan: AttackGroup,
  group: number,
  toughness: number = attack.plan.toughness,
): Asking<Wounds> {
  const { record } = attack;
  const faces: number[] = [];
  let attacks = 0;
  for (const [part, dice] of plan.attacks.entries()) {
    const rolled = yield* rollAttacks(attack, group, `${group} attacks ${part}`, dice, plan.weapons);
    faces.push(...rolled.faces);
    attacks += rolled.total;
  }
  record({ step: 'attacks', group, faces, attacks });

  const hitDice = plan.hit ? yield* rollAgainst(attack, group, 'hit', attacks, plan.hit) : [];
  const criticals = plan.hit ? reaching(hitDice, plan.hit.criticalOn) : 0;
  const extra = plan.extraHits ? yield* rollEach(`${group} extra hits`, plan.extraHits, criticals) : null;
  const extraHits = extra?.total ?? 0;
  const hits = (plan.hit ? reaching(hitDice, plan.hit.succeedsOn) : attacks) + extraHits;
  record({ step: 'hits', group, dice: hitDice, extraFaces: extra?.faces ?? [], extraHits, hits });

  const automatic = plan.lethal ? criticals : 0;
  const unrolled = plan.wound.criticalOn === 1 ? hits - automatic : 0; // ATK-13
  const dice = yield* rollAgainst(attack, group, 'wound', hits - automatic - unrolled, plan.wound);
  const devastating = plan.devastating ? unrolled + reaching(dice, plan.wound.criticalOn) : 0;
  const toSave = automatic + unrolled + reaching(dice, plan.wound.succeedsOn) - devastating;
  record({
    step: 'wounds',
    group,
    dice,
    automatic,
    toSave,
    devastating,
    ...(toughness !== attack.plan.toughness && { toughness }),
  });
  return { group, attacks, toSave, devastating };
}

export function recordSavesDue({ living, record }: Attack, volley: number, due: readonly Wounds[]): void {
  if (living.length === 0 || due.every(({ toSave }) => toSave === 0)) return;
  record({ step: 'saves-due', volley, groups: due.map(({ group, attacks, toSave }) => ({ group, attacks, toSave })) });
}
