import type { DiceExpression } from '../../dice/expression';
import { sum } from '../../lists';
import { IMPOSSIBLE, type AttackGroup, type AttackPlan, type DamagePlan, type RollPlan } from './plan';
import type { AttackStep, DamageStep, Die } from './steps';

/** What an attack waits for. Dice are answered with their faces, a choice with the place of the one chosen. */
export type AttackRequest =
  { wants: 'dice'; purpose: string; count: number; sides: number } | { wants: 'allocation'; modelIds: string[] };

type Asking<T> = Generator<AttackRequest, T, number[]>;

interface Living {
  id: string;
  defender: number;
  isLeader: boolean;
  woundsLeft: number;
  /** ATK-6: it has lost wounds or taken an attack this phase, so it takes the next one too. */
  isCommitted: boolean;
}

interface Attack {
  plan: AttackPlan;
  living: Living[];
  record: (step: AttackStep) => void;
}

function* roll(purpose: string, count: number, sides: number = 6): Asking<number[]> {
  return count === 0 ? [] : yield { wants: 'dice', purpose, count, sides };
}

function total(faces: readonly number[]): number {
  return sum(faces, (face) => face);
}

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

function reaching(dice: readonly Die[], needed: number): number {
  return sum(dice, ({ face }) => (face >= needed ? 1 : 0));
}

interface Wounds {
  group: number;
  attacks: number;
  toSave: number;
  devastating: number;
}

function* hitAndWound({ record }: Attack, plan: AttackGroup, group: number): Asking<Wounds> {
  const faces: number[] = [];
  let attacks = 0;
  for (const [part, dice] of plan.attacks.entries()) {
    const rolled = yield* rollEach(`${group} attacks ${part}`, dice, plan.weapons);
    faces.push(...rolled.faces);
    attacks += rolled.total;
  }
  record({ step: 'attacks', group, faces, attacks });

  const hitDice = plan.hit ? yield* rollWithRerolls(`${group} hit`, attacks, plan.hit) : [];
  const criticals = plan.hit ? reaching(hitDice, plan.hit.criticalOn) : 0;
  const extra = plan.extraHits ? yield* rollEach(`${group} extra hits`, plan.extraHits, criticals) : null;
  const extraHits = extra?.total ?? 0;
  const hits = (plan.hit ? reaching(hitDice, plan.hit.succeedsOn) : attacks) + extraHits;
  record({ step: 'hits', group, dice: hitDice, extraFaces: extra?.faces ?? [], extraHits, hits });

  const automatic = plan.lethal ? criticals : 0;
  const unrolled = plan.wound.criticalOn === 1 ? hits - automatic : 0; // ATK-13
  const dice = yield* rollWithRerolls(`${group} wound`, hits - automatic - unrolled, plan.wound);
  const devastating = plan.devastating ? unrolled + reaching(dice, plan.wound.criticalOn) : 0;
  const toSave = automatic + unrolled + reaching(dice, plan.wound.succeedsOn) - devastating;
  record({ step: 'wounds', group, dice, automatic, toSave, devastating });
  return { group, attacks, toSave, devastating };
}

/** ATK-6, ATK-7, WPN-PRECISION. The first candidate is the default, which the odds assume. */
function* allocate(living: readonly Living[], precision: boolean): Asking<Living | undefined> {
  const leader = precision ? living.find((model) => model.isLeader) : undefined;
  if (leader) return leader;
  const exposed = living.some((model) => !model.isLeader) ? living.filter((model) => !model.isLeader) : living;
  const committed = exposed.filter((model) => model.isCommitted);
  const candidates = committed.length > 0 ? committed : exposed;
  if (candidates.length < 2) return candidates[0];
  const [choice = 0] = yield { wants: 'allocation', modelIds: candidates.map((model) => model.id) };
  return candidates[choice];
}

function* rollDamage(purpose: string, plan: DamagePlan): Asking<{ dice: Die[]; dealt: number }> {
  const first = yield* roll(purpose, plan.count, plan.sides);
  const isRerolled = total(first) < plan.rerollBelow;
  const faces = isRerolled ? yield* roll(`${purpose} re-roll`, plan.count, plan.sides) : first;
  const dice = faces.map((face, index) => (isRerolled ? { face, first: first[index] } : { face }));
  return { dice, dealt: plan.dealt[total(faces) - plan.count] ?? 0 };
}

/** ATK-12, ATK-16: Feel No Pain is rolled against the full Damage, and only then is the surplus lost. */
function* inflict(purpose: string, plan: DamagePlan, model: Living, feelNoPainOn: number): Asking<DamageStep> {
  const { dice, dealt } = yield* rollDamage(`${purpose} damage`, plan);
  const feelNoPain = yield* roll(`${purpose} feel no pain`, feelNoPainOn < IMPOSSIBLE ? dealt : 0);
  const suffered = dealt - feelNoPain.filter((face) => face >= feelNoPainOn).length;
  const lost = Math.min(suffered, model.woundsLeft);
  model.woundsLeft -= lost;
  return { dice, dealt, feelNoPain, lost, wasted: suffered - lost, slain: model.woundsLeft === 0 };
}

function* land(attack: Attack, group: number, count: number, devastating: boolean): Asking<void> {
  const plan = attack.plan.groups[group];
  for (let wound = 0; plan && wound < count; wound++) {
    const model = yield* allocate(attack.living, plan.precision);
    const defender = model && attack.plan.defenders[model.defender];
    if (!model || !defender) return; // SHOOT-4: what is left over when the target dies is wasted.
    model.isCommitted = true;

    const purpose = `${group} ${devastating ? 'devastating' : 'wound'} ${wound}`;
    const saveOn = devastating ? IMPOSSIBLE : (plan.saves[model.defender]?.passesOn ?? IMPOSSIBLE);
    const [saveFace = null] = yield* roll(`${purpose} save`, saveOn < IMPOSSIBLE ? 1 : 0);
    const isSaved = saveFace !== null && saveFace >= saveOn;
    const feelNoPainOn = devastating ? defender.feelNoPainMortal : defender.feelNoPain;
    const damage = isSaved ? null : yield* inflict(purpose, plan.damage, model, feelNoPainOn);
    if (damage?.slain) attack.living = attack.living.filter((other) => other !== model);
    attack.record({
      step: 'allocated',
      group,
      defender: model.defender,
      modelId: model.id,
      devastating,
      saveFace,
      damage,
    });
  }
}

function livingOf({ defenders }: AttackPlan, committedIds: readonly string[]): Living[] {
  const living: Living[] = [];
  defenders.forEach(({ modelIds, wounds, woundsLost, isLeader }, defender) => {
    modelIds.forEach((id, place) => {
      const woundsLeft = place === 0 ? wounds - woundsLost : wounds;
      living.push({
        id,
        defender,
        isLeader,
        woundsLeft,
        isCommitted: woundsLeft < wounds || committedIds.includes(id),
      });
    });
  });
  return living;
}

/**
 * Plays a plan out in the order of ATK-17, stopping whenever it needs dice or a choice. It holds no rule that
 * the plan does not state. `committedIds` are the models that have already taken an attack this phase.
 */
export function* attackSequence(
  plan: AttackPlan,
  committedIds: readonly string[],
  record: (step: AttackStep) => void,
): Asking<void> {
  const attack: Attack = { plan, living: livingOf(plan, committedIds), record };
  const setAside: Wounds[] = [];
  for (const volley of plan.volleys.keys()) {
    const due: Wounds[] = [];
    for (const [index, group] of plan.groups.entries()) {
      if (group.volley === volley) due.push(yield* hitAndWound(attack, group, index));
    }
    if (attack.living.length > 0 && due.some(({ toSave }) => toSave > 0)) {
      record({
        step: 'saves-due',
        volley,
        groups: due.map(({ group, attacks, toSave }) => ({ group, attacks, toSave })),
      });
    }
    for (const { group, toSave } of due) yield* land(attack, group, toSave, false);
    setAside.push(...due);
  }
  for (const { group, devastating } of setAside) yield* land(attack, group, devastating, true);
}
