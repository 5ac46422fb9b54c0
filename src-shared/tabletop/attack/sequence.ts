import { choose, isRerolled, pickedOut, roll, type Asking, type Attack, type Living } from './asking';
import { hitAndWound, recordSavesDue, type Wounds } from './hit-and-wound';
import { resolve, type SaveDie } from './inflict';
import { IMPOSSIBLE, type AttackPlan } from './plan';
import { hasPools } from './plan-pools';
import { playPools } from './pool-sequence';
import type { AttackStep } from './steps';

export type { AttackRequest, RerollRequest } from './asking';

/** ATK-6, ATK-7 */
function* allocate(living: readonly Living[]): Asking<Living | undefined> {
  const exposed = living.some((model) => !model.isLeader) ? living.filter((model) => !model.isLeader) : living;
  const committed = exposed.filter((model) => model.isCommitted);
  return yield* choose(committed.length > 0 ? committed : exposed);
}

function* rollSave(attack: Attack, group: number, purpose: string, needed: number): Asking<SaveDie> {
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
    const model = pickedOut(attack, plan) ?? (yield* allocate(attack.living)); // WPN-PRECISION
    if (!model) return; // SHOOT-4: what is left over when the target dies is wasted.
    model.isCommitted = true;

    const purpose = `${group} ${devastating ? 'devastating' : 'wound'} ${wound}`;
    const saveOn = devastating ? IMPOSSIBLE : (plan.saves[model.defender]?.passesOn ?? IMPOSSIBLE);
    const save = yield* rollSave(attack, group, `${purpose} save`, saveOn);
    yield* resolve(attack, { group, purpose, model, devastating, save });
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
 * Plays a plan out in the order of ATK-17, or pool by pool, stopping whenever it needs dice or a choice. It holds no rule that
 * the plan does not state. `committedIds` are the models that have already taken an attack this phase.
 */
export function* attackSequence(
  plan: AttackPlan,
  committedIds: readonly string[],
  record: (step: AttackStep) => void,
  offersRerolls: boolean = false,
): Asking<void> {
  const attack: Attack = { plan, offersRerolls, living: livingOf(plan, committedIds), record };
  if (hasPools(plan)) return yield* playPools(attack);
  const setAside: Wounds[] = [];
  for (const volley of plan.volleys.keys()) {
    const due: Wounds[] = [];
    for (const [index, group] of plan.groups.entries()) {
      if (group.volley === volley) due.push(yield* hitAndWound(attack, group, index));
    }
    recordSavesDue(attack, volley, due);
    for (const { group, toSave } of due) yield* land(attack, group, toSave, false);
    setAside.push(...due);
  }
  for (const { group, devastating } of setAside) yield* land(attack, group, devastating, true);
}
