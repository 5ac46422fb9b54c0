import { direction, minus, plus, scaled } from '../../../geometry/vector';
import { sum } from '../../../lists';
import type { BoardUnit } from '../../phases/board';
import { CHARGE_RANGE } from '../../phases/charge';
import { engagedWith, gapBetween } from '../../phases/distances';
import { sideToPlay } from '../../phases/game';
import { isMonsterOrVehicle } from '../../rules/keywords';
import { isAtObjective } from '../../table/ground';
import { modelAt } from '../../tactics/suppose';
import { outpostsOf } from './body';
import { STORMING } from './claims';
import { forgoneOf, lockOf } from './locks';
import { controlsOf, gainOn, stakesOf, survivalOf } from './markers';
import { controlIn, pointsLost, roundsOfBlows, shareLost, steadinessOf, woundsAimedAt, type Thought } from './mind';
import { priorityOf } from './prospects';
import { repliesTo, type Reply } from './reply';

export interface Assault {
  dealt: number;
  taken: number;
  takesMarker: boolean;
  /** Whether it counts most that the target cannot shoot. */
  tiesDown: boolean;
  points: number;
}

/** The wounds that the enemy's turn would take off a unit where it stands, and beside a target of which a share is `left`. */
function exposureIn(
  thought: Thought,
  unit: BoardUnit,
  target: BoardUnit,
  left: number,
): { now: number; after: number } {
  const { board } = thought;
  const [model] = unit.models;
  if (!model || sideToPlay(board.game) !== unit.side) return { now: 0, after: 0 };
  const replies = thought.mind.once(`replies ${unit.id}`, () => repliesTo(thought, unit, CHARGE_RANGE));
  const ahead = minus(target.extent, unit.extent);
  const replyAfter = (far: number): Reply => {
    const by = scaled(direction(ahead), far);
    const spots = unit.models.map(({ outline }) => plus(outline, by));
    const views = outpostsOf(spots, ahead).map((at) => modelAt(board, model, at).view);
    return replies(views, plus(unit.extent, by), { spots, radius: model.outline.halfWidth });
  };
  const [here, there] = [replyAfter(0), replyAfter(gapBetween(unit, target) + 1)];
  // Infantry is not shot at for as long as its opponent lives.
  const open = isMonsterOrVehicle(unit.keywords) ? 1 : (1 - left) ** 2;
  const after = sum(Object.entries(there.baits), ([id, { hit, struck }]) =>
    id === target.id ? 0 : open * hit + struck,
  );
  return { now: here.wounds, after };
}

/** What comes of a charge that gets there: blows both ways, guns silenced on both sides, and markers won or left. */
export function assaultOf(thought: Thought, unit: BoardUnit, target: BoardUnit): Assault {
  const { board, mind } = thought;
  const [ours, theirs] = [mind.worths(unit, target), mind.worths(target, unit)];
  const aimed = woundsAimedAt(thought, target, unit.id);
  const dealt = ours.melee(true).wounds;
  const left = 1 - shareLost(board, target, aimed + dealt);
  const shared = 1 + engagedWith(board, target).filter(({ id }) => id !== unit.id).length;
  const blows = (left * theirs.melee(false).wounds) / shared;
  const taken = blows * roundsOfBlows(mind);
  const lock = lockOf(thought, unit, target, aimed + dealt, blows);
  const exposed = exposureIn(thought, unit, target, left);
  const survival = steadinessOf(board, unit, taken + exposed.after);
  const stakes = stakesOf(thought, unit);
  const markers = sum([...stakes.entries()], ([place, stake]) => {
    const now = controlsOf(thought, unit)[place] ?? 0;
    const isThere = target.models.some(({ outline }) => isAtObjective(stake.marker, outline));
    const isNear = now > 0 && isAtObjective(stake.marker, target.extent, unit.extent.reach);
    const then = isThere ? Math.max(now, STORMING * controlIn(board, unit)) : isNear ? now / 2 : 0;
    return gainOn(thought, stake, then, survival) - gainOn(thought, stake, now, survivalOf(thought, unit));
  });
  const gain =
    priorityOf(thought, target) * (pointsLost(board, target, aimed + dealt) - pointsLost(board, target, aimed));
  const lost = (wounds: number): number => mind.material * pointsLost(board, unit, wounds);
  const loss =
    left * forgoneOf(thought, unit, target) +
    mind.weights.trade * lost(taken) +
    mind.weights.aftermath * (lost(taken + exposed.after) - lost(taken) - lost(exposed.now));
  return { dealt, taken, takesMarker: markers > gain / 2, tiesDown: lock > gain, points: gain + lock + markers - loss };
}
