import { best, sum } from '../../../lists';
import { percent } from '../../../text';
import { expectedDamage } from '../../attack/odds/estimate';
import type { QuestionOf } from '../../phases/agenda';
import { unitById, type BoardUnit } from '../../phases/board';
import { chanceOfTotal, chargeTargetsOf, whyCannotCharge } from '../../phases/charge';
import { foesInReach } from '../../phases/contact';
import { gapBetween } from '../../phases/distances';
import { NO_ORDERS } from '../../phases/orders';
import { chargeNeeded } from '../../phases/solver/propose';
import { lineUpStrikes } from '../../phases/strike';
import { unitsStanding } from '../../phases/turns';
import { rollToCharge } from '../../tactics/threat';
import { ifLegal, type Decision } from '../player';
import { assaultOf } from './assault';
import { pointsLost, shareLost, type Thought } from './mind';
import { LEAST_CHANCE, priorityOf } from './prospects';
import { woundsOn } from './reasons';

export function charge(thought: Thought): Decision | null {
  const { board, side, mind, spend } = thought;
  const standing = unitsStanding(board, side);
  for (const unit of standing) if (unit.status.charge === 'declared') mind.aims.delete(unit.id);
  const options = standing
    .filter((unit) => !whyCannotCharge(board, unit))
    .flatMap((unit) =>
      chargeTargetsOf(board, unit).flatMap((target) => {
        const key = `charge ${unit.id} ${target.id}`;
        const chance = mind.settled.has(key) ? 0 : chanceOfTotal(rollToCharge(board, gapBetween(unit, target)));
        if (chance < LEAST_CHANCE) return [];
        spend(1);
        const assault = assaultOf(thought, unit, target);
        if (assault.points <= 0) mind.settled.add(key);
        return assault.points > 0 ? { unit, target, key, assault, hope: chance * assault.points } : [];
      }),
    );
  for (const { unit, target, key, assault } of options.sort((a, b) => b.hope - a.hope)) {
    mind.settled.add(key);
    spend(unit.models.length);
    const chance = chanceOfTotal(chargeNeeded(board, unit, [target.id]));
    if (chance < LEAST_CHANCE) continue;
    const trade = `to deal ${woundsOn(thought, target, assault.dealt)} and take ${woundsOn(thought, unit, assault.taken)}`;
    const aim = assault.takesMarker ? ', for the objective' : assault.tiesDown ? ', and to silence its guns' : '';
    const reason = `${unit.name} charges ${target.name}: ${percent(chance)} to get there, ${trade}${aim}`;
    const decision = ifLegal(thought, { type: 'charge', unitId: unit.id, targetIds: [target.id] }, reason);
    if (!decision) continue;
    mind.aims.set(unit.id, [{ targetId: target.id, wounds: assault.dealt }]);
    return decision;
  }
  return null;
}

/** 11-CHG-1: a roll that reaches only some other unit need not be used. */
export function declineCharge(thought: Thought, { unitId, manoeuvre, choiceIds }: QuestionOf<'move'>): Decision | null {
  const { board, mind } = thought;
  const [unit, target] = [unitById(board, unitId), unitById(board, manoeuvre.targetIds?.[0])];
  if (!choiceIds || !unit || !target || mind.aims.get(unitId)?.[0]?.targetId === target.id) return null;
  if (assaultOf(thought, unit, target).points > 0) return null;
  return ifLegal(thought, { type: 'pass' }, `${unit.name} holds back: it would lose by charging ${target.name}`);
}

/** The points that a unit gains by fighting now and not last: blows that it would lose, and blows that it prevents. */
export function urgencyOf(thought: Thought, unit: BoardUnit): { points: number; dealt: number } {
  const { board, mind } = thought;
  const foes = foesInReach(board, unit).map((foe) => {
    const wounds = mind.worths(unit, foe).melee(unit.status.charge === 'made').wounds;
    const back = foe.status.hasFought ? 0 : mind.worths(foe, unit).melee(foe.status.charge === 'made').wounds;
    const dealt = priorityOf(thought, foe) * pointsLost(board, foe, wounds);
    return { dealt, back, prevented: shareLost(board, foe, wounds) * mind.material * pointsLost(board, unit, back) };
  });
  const { dealt = 0, prevented = 0 } = best(foes, (foe) => foe.dealt) ?? {};
  return {
    dealt,
    points:
      prevented +
      dealt *
        shareLost(
          board,
          unit,
          sum(foes, ({ back }) => back),
        ),
  };
}

export function pickFighter(thought: Thought, { unitIds }: QuestionOf<'fighter'>): Decision | null {
  const units = unitIds
    .flatMap((id) => unitById(thought.board, id) ?? [])
    .map((unit) => ({ unit, ...urgencyOf(thought, unit) }));
  const first = best(units, ({ points, dealt }) => points + dealt / 100);
  if (!first) return null;
  const why =
    first.points >= 1
      ? `striking before the enemy does is worth ${first.points.toFixed(0)} points`
      : 'none of its units loses by waiting';
  return ifLegal(thought, { type: 'fight', unitId: first.unit.id }, `${first.unit.name} fights next: ${why}`);
}

export function bestStrike(
  thought: Thought,
  { unitId, targetIds }: QuestionOf<'strike'>,
): { unit: BoardUnit; target: BoardUnit; wounds: number } | undefined {
  const { board, spend } = thought;
  const unit = unitById(board, unitId);
  if (!unit) return undefined;
  spend(targetIds.length);
  const options = targetIds
    .flatMap((id) => unitById(board, id) ?? [])
    .map((target) => {
      const strikes = lineUpStrikes(board, unit, target, NO_ORDERS).map((strike) => ({
        foe: strike.target,
        wounds: expectedDamage(strike.plan),
      }));
      const points = sum(strikes, ({ foe, wounds }) => priorityOf(thought, foe) * pointsLost(board, foe, wounds));
      return { unit, target, points, wounds: strikes[0]?.wounds ?? 0 };
    });
  return best(options, ({ points }) => points);
}
