import { groupBy, sum, times } from '../../lists';
import { choose, isRerolled, pickedOut, roll, type Asking, type Attack, type Living } from './asking';
import { hitAndWound, recordSavesDue, type Wounds } from './hit-and-wound';
import { resolve, type SaveDie } from './inflict';
import { IMPOSSIBLE, type AttackGroup } from './plan';
import { toughnessOf } from './plan-defenders';
import { againstToughness, poolsOf } from './plan-pools';

function isWounded({ plan }: Attack, { defender, woundsLeft }: Living): boolean {
  return woundsLeft < (plan.defenders[defender]?.wounds ?? 0);
}

/** Of some models, those that may be hit next: Characters last, and the wounded before the others (11-ATK-3, 11-ATK-8). */
function foremost(attack: Attack, models: readonly Living[]): Living[] {
  const turnOf = (model: Living): number => (model.isLeader ? 2 : 0) + (isWounded(attack, model) ? 0 : 1);
  const first = Math.min(...models.map(turnOf));
  return models.filter((model) => turnOf(model) === first);
}

/** 11-ATK-2, 11-ATK-3: the allocation groups in the order that the defender fixes, as far as so many dice can reach. */
function* orderGroups(attack: Attack, picked: Living | undefined, dice: number): Asking<Living[][]> {
  const keyOf = ({ id, isLeader, defender }: Living): string | number =>
    isLeader ? id : (attack.plan.defenders[defender]?.pooled?.group ?? defender);
  const order = picked ? [[picked]] : [];
  let waiting = attack.living.filter((model) => model !== picked);
  while (waiting.length > 0 && sum(order, (group) => group.length) < dice) {
    const front = yield* choose(groupBy(foremost(attack, waiting), keyOf).map(([first]) => first));
    if (!front) break;
    order.push(waiting.filter((model) => keyOf(model) === keyOf(front)));
    waiting = waiting.filter((model) => keyOf(model) !== keyOf(front));
  }
  return order;
}

/** 11-ATK-4: all at once, and lowest first. A Command Re-roll takes the lowest. */
function* rollSaves(attack: Attack, group: number, count: number, needed: number | undefined): Asking<SaveDie[]> {
  if (needed === undefined) return times(count, () => ({ saveFace: null }));
  const faces = (yield* roll(`${group} saves`, count)).toSorted((a, b) => a - b);
  const dice: { saveFace: number; firstSave?: number }[] = faces.map((saveFace) => ({ saveFace }));
  const [lowest = needed] = faces;
  if (lowest >= needed || !(yield* isRerolled(attack, { roll: 'save', group, faces, needed }))) return dice;
  const [again = lowest] = yield* roll(`${group} saves command re-roll`, 1);
  return dice.with(0, { saveFace: again, firstSave: lowest }).toSorted((a, b) => a.saveFace - b.saveFace);
}

/** 11-ATK-5: each die is judged against the group that it reaches. */
function* landOrdinary(attack: Attack, pool: AttackGroup, group: number, count: number, picked?: Living): Asking<void> {
  const neededBy = ({ defender }: Living): number => pool.saves[defender]?.passesOn ?? IMPOSSIBLE;
  const order = yield* orderGroups(attack, picked, count);
  const firstSave = order
    .flat()
    .map(neededBy)
    .find((needed) => needed < IMPOSSIBLE);
  for (const [place, die] of (yield* rollSaves(attack, group, count, firstSave)).entries()) {
    const current = order
      .map((models) => models.filter(({ woundsLeft }) => woundsLeft > 0))
      .find(({ length }) => length > 0);
    const candidates = foremost(attack, current ?? []);
    const [front] = candidates;
    if (!front) return;
    // Who makes a save that passes matters to nobody, so the defender is not asked.
    const model = (die.saveFace ?? 0) >= neededBy(front) ? front : yield* choose(candidates);
    if (!model) return;
    const save = neededBy(model) < IMPOSSIBLE ? die : { saveFace: null };
    yield* resolve(attack, { group, purpose: `${group} wound ${place}`, model, devastating: false, save });
  }
}

/** 11-ATK-8, 11-WPN-DEVASTATING */
function* landDevastating(attack: Attack, { group, devastating }: Wounds, picked?: Living): Asking<void> {
  for (let wound = 0; wound < devastating; wound++) {
    const model = picked?.woundsLeft ? picked : yield* choose(foremost(attack, attack.living));
    if (!model) return;
    const purpose = `${group} devastating ${wound}`;
    yield* resolve(attack, { group, purpose, model, devastating: true, save: { saveFace: null } });
  }
}

/** 11-ATK-1: each pool is finished before the next begins, and none is rolled at a unit that is gone. */
export function* playPools(attack: Attack): Asking<void> {
  const { groups, defenders } = attack.plan;
  for (const places of poolsOf(attack.plan)) {
    const [first = 0] = places;
    const pool = groups[first];
    if (!pool || attack.living.length === 0) return;
    const toughness = toughnessOf(attack.living.flatMap(({ defender }) => defenders[defender] ?? [])); // 11-ATK-7
    const due: Wounds[] = [];
    for (const place of places) {
      due.push(yield* hitAndWound(attack, againstToughness(groups[place] ?? pool, toughness), place, toughness));
    }
    recordSavesDue(attack, pool.volley, due);
    const picked = pickedOut(attack, pool); // 11-WPN-PRECISION
    yield* landOrdinary(
      attack,
      pool,
      first,
      sum(due, ({ toSave }) => toSave),
      picked,
    );
    for (const wounds of due) yield* landDevastating(attack, wounds, picked);
  }
}
