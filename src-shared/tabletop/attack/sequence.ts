import type { DiceExpression } from '../../dice/expression';
import { best, sum, times } from '../../lists';
import { IMPOSSIBLE, type AttackGroup, type AttackPlan, type DamagePlan, type RollPlan } from './plan';
import type { AttackStep, DamageStep, Die } from './steps';

/** What an attack waits for. Dice are answered with their faces, a choice with the place of the one chosen. */
export type AttackRequest =
  | { wants: 'dice'; purpose: string; count: number; sides: number }
  | { wants: 'allocation'; modelIds: string[] }
  | RerollRequest;

/** STRAT-REROLL: a poor roll that has not been re-rolled. An answer of 1 rolls it again. */
export interface RerollRequest {
  wants: 'reroll';
  roll: 'attacks' | 'hit' | 'wound' | 'save' | 'damage';
  group: number;
  faces: number[];
  needed: number | null;
}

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
  offersRerolls: boolean;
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

function* isRerolled({ offersRerolls }: Attack, request: Omit<RerollRequest, 'wants'>): Asking<boolean> {
  return offersRerolls && (yield { wants: 'reroll', ...request })[0] === 1;
}

function isBelowAverage(faces: readonly number[], sides: number): boolean {
  return 2 * total(faces) < faces.length * (sides + 1);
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
  const again = yield* roll(`${purpose} command re-roll`, dice.count, dice.sides);
  return {
    faces: byWeapon.flatMap((faces) => (faces === worst ? again : faces)),
    total: rolled.total - total(worst) + total(again),
  };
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

function* hitAndWound(attack: Attack, plan: AttackGroup, group: number): Asking<Wounds> {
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

function* rollDamage(
  attack: Attack,
  group: number,
  purpose: string,
  plan: DamagePlan,
): Asking<{ dice: Die[]; dealt: number }> {
  const first = yield* roll(purpose, plan.count, plan.sides);
  const isAgain =
    total(first) < plan.rerollBelow ||
    (isBelowAverage(first, plan.sides) &&
      (yield* isRerolled(attack, { roll: 'damage', group, faces: first, needed: null })));
  const faces = isAgain ? yield* roll(`${purpose} re-roll`, plan.count, plan.sides) : first;
  const dice = faces.map((face, index) => (isAgain ? { face, first: first[index] } : { face }));
  return { dice, dealt: plan.dealt[total(faces) - plan.count] ?? 0 };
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

function* rollSave(
  attack: Attack,
  group: number,
  purpose: string,
  needed: number,
): Asking<{ saveFace: number | null; firstSave?: number }> {
  const faces = yield* roll(purpose, needed < IMPOSSIBLE ? 1 : 0);
  const [face = null] = faces;
  if (face === null || face >= needed || !(yield* isRerolled(attack, { roll: 'save', group, faces, needed })))
    return { saveFace: face };
  const [again = face] = yield* roll(`${purpose} command re-roll`, 1);
  return { saveFace: again, firstSave: face };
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
    const { saveFace, ...replaced } = yield* rollSave(attack, group, `${purpose} save`, saveOn);
    const isSaved = saveFace !== null && saveFace >= saveOn;
    const feelNoPainOn = devastating ? defender.feelNoPainMortal : defender.feelNoPain;
    const damage = isSaved ? null : yield* inflict(attack, group, purpose, plan.damage, model, feelNoPainOn);
    if (damage?.slain) attack.living = attack.living.filter((other) => other !== model);
    attack.record({
      step: 'allocated',
      group,
      defender: model.defender,
      modelId: model.id,
      devastating,
      saveFace,
      ...replaced,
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
  offersRerolls: boolean = false,
): Asking<void> {
  const attack: Attack = { plan, offersRerolls, living: livingOf(plan, committedIds), record };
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
