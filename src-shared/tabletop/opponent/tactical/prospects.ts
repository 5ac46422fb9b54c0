import { gap } from '../../../geometry/gap';
import { distance, type Vec } from '../../../geometry/vector';
import { best, sum, unique } from '../../../lists';
import { enemiesOf, type BoardModel, type BoardUnit } from '../../phases/board';
import { chanceOfTotal } from '../../phases/charge';
import { quarryOf } from '../../phases/contact';
import { engagedWith } from '../../phases/distances';
import { isMonsterOrVehicle } from '../../rules/keywords';
import { hasCover, sees, type Viewpoint } from '../../table/visibility';
import { pointsOf } from '../../tactics/fire-plan/grid';
import { rollToCharge } from '../../tactics/threat';
import type { Worth } from '../../tactics/worth';
import { prioritiesOf } from './markers';
import { paceOf, pointsLost, shareLost, woundsAimedAt, type Thought } from './mind';

/** What a unit could do to one enemy from some place. */
export interface Prospect {
  target: BoardUnit;
  wounds: number;
  points: number;
}

export interface Shooting extends Prospect {
  /** The wounds that it owes to standing still. */
  forStaying: number;
  /** Whether it is within a range at which its guns do more. */
  isClose: boolean;
}

export interface Charging extends Prospect {
  chance: number;
}

/** An enemy, as one unit sees it. */
export interface Prey {
  target: BoardUnit;
  worth: Worth;
  /** The points that more wounds on it would add to those already meant for it. */
  pointsFor(wounds: number): number;
  mayBeShot: boolean;
  /** Of a charge that gets there, with the blows that come back taken off. */
  chargePoints(): number;
}

export function priorityOf(thought: Thought, target: BoardUnit): number {
  return thought.mind.once('priorities', () => prioritiesOf(thought, pointsOf))[target.id] ?? thought.mind.material;
}

export function preyOf(thought: Thought, unit: BoardUnit): Prey[] {
  const { board, mind } = thought;
  const quarry = quarryOf(board, unit);
  return enemiesOf(board, unit).map((target) => {
    const worth = mind.worths(unit, target);
    const aimed = woundsAimedAt(thought, target, unit.id);
    const [priority, before] = [priorityOf(thought, target), pointsLost(board, target, aimed)];
    const pointsFor = (wounds: number): number => priority * (pointsLost(board, target, aimed + wounds) - before);
    const isLocked = mind.once(`locked ${target.id}`, () => engagedWith(board, target).length > 0);
    let charged: number | undefined;
    function chargePoints(): number {
      if (!quarry.includes(target)) return 0;
      const { wounds } = worth.melee(true);
      const left = (1 - shareLost(board, target, aimed + wounds)) * (isLocked ? 0.5 : 1);
      const back = left * mind.worths(target, unit).melee(false).wounds;
      return pointsFor(wounds) - mind.weights.caution * mind.material * pointsLost(board, unit, back);
    }
    return {
      target,
      worth,
      pointsFor,
      mayBeShot: !isLocked || isMonsterOrVehicle(target.keywords),
      chargePoints: () => (charged ??= chargePoints()),
    };
  });
}

export function nearestModel({ models }: BoardUnit, at: Vec): BoardModel | undefined {
  return best(models, ({ outline }) => -((outline.x - at.x) ** 2 + (outline.y - at.y) ** 2));
}

/** The best target from a place. Sight is asked only about one that could be the best. */
export function shootingFrom(prey: readonly Prey[], eye: Viewpoint, isStationary: boolean): Shooting | undefined {
  const options = prey.flatMap((each) => {
    const { target, worth } = each;
    const isFar = distance(eye.outline, target.extent) - target.extent.reach - eye.outline.reach > worth.range;
    const nearest = each.mayBeShot && !isFar ? nearestModel(target, eye.outline) : undefined;
    if (!nearest) return [];
    const bearing = { distance: gap(eye.outline, nearest.outline), inCover: false, isStationary };
    return { each, nearest, bearing, most: each.pointsFor(worth.ranged(bearing).wounds) };
  });
  let found: Shooting | undefined;
  for (const { each, nearest, bearing: open, most } of options.sort((a, b) => b.most - a.most)) {
    if (most <= (found?.points ?? 0)) break;
    const { target, worth } = each;
    const marks = unique([nearest, target.models[0] ?? nearest, target.models.at(-1) ?? nearest]);
    const seen = marks.find(({ view }) => sees(eye, view));
    const bearing = { ...open, isUnseen: !seen, inCover: !seen || hasCover(seen.view, [eye]) };
    const { wounds } = worth.ranged(bearing);
    const points = each.pointsFor(wounds);
    if (points <= (found?.points ?? 0)) continue;
    const forStaying = isStationary ? wounds - worth.ranged({ ...bearing, isStationary: false }).wounds : 0;
    const isClose = bearing.distance <= (worth.bands[0] ?? 0) && worth.bands.length > 1;
    found = { target, wounds, points, forStaying, isClose };
  }
  return found;
}

/** `front` is how far the unit's nearest base lies ahead of the point. */
export function chargingFrom(thought: Thought, prey: readonly Prey[], at: Vec, front: number): Charging | undefined {
  const options = prey.flatMap(({ target, worth, chargePoints }) => {
    if (rollToCharge(thought.board, distance(at, target.extent) - target.extent.reach - front) === null) return [];
    const { outline } = nearestModel(target, at) ?? { outline: target.extent };
    const chance = chanceOfTotal(rollToCharge(thought.board, distance(at, outline) - outline.halfWidth - front));
    if (chance === 0 || chargePoints() <= 0) return [];
    const points = thought.mind.weights.charge * chance * chargePoints();
    return { target, chance, points, wounds: chance * worth.melee(true).wounds };
  });
  return best(options, ({ points }) => points);
}

/** An enemy worth making for: what the unit would take off it, and from how near. */
export interface Lure {
  target: BoardUnit;
  points: number;
  range: number;
  isMelee: boolean;
}

/** A gap that a charge usually covers. */
const LIKELY_CHARGE = 3.5;
const LURES = 4;

export function luresOf(thought: Thought, unit: BoardUnit, prey: readonly Prey[], from: Vec): Lure[] {
  const pace = Math.max(1, paceOf(thought.board, unit));
  const nearest = prey.toSorted((a, b) => distance(a.target.extent, from) - distance(b.target.extent, from));
  const lures = nearest.slice(0, 2 * LURES).flatMap(({ target, worth, pointsFor, chargePoints }): Lure[] => {
    const range = Math.min(worth.range / 2, worth.bands.at(-2) ?? Infinity);
    const shot = pointsFor(worth.ranged({ distance: range, inCover: false, isStationary: false }).wounds);
    return [
      { target, points: shot, range, isMelee: false },
      { target, points: chargePoints() + shot / 2, range: LIKELY_CHARGE, isMelee: true },
    ];
  });
  return lures.toSorted((a, b) => pullOf(thought, b, from, pace) - pullOf(thought, a, from, pace)).slice(0, LURES);
}

export function pullOf({ mind }: Thought, { target, points, range }: Lure, at: Vec, pace: number): number {
  const turns = Math.max(0, distance(at, target.extent) - target.extent.reach - range) / pace;
  // Half of it fades slowly, so that a slow unit far from everything still sets out.
  return (points * (mind.weights.patience ** turns + 1 / (1 + turns / 2))) / 2;
}

/** What another round of the fight that a unit is in would take off the enemy, and off the unit, in wounds. */
export function brawlOf(
  { board, mind }: Thought,
  unit: BoardUnit,
  prey: readonly Prey[],
): [Prospect | undefined, number] {
  const foes = engagedWith(board, unit);
  const blows = prey
    .filter(({ target }) => foes.includes(target))
    .map(({ target, worth, pointsFor }) => {
      const { wounds } = worth.melee(false);
      return { target, wounds, points: pointsFor(wounds) };
    });
  const taken = sum(foes, (foe) => mind.worths(foe, unit).melee(false).wounds / engagedWith(board, foe).length);
  return [best(blows, ({ points }) => points), taken];
}
