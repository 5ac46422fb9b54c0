import { gap } from '../../../geometry/gap';
import { distance, type Vec } from '../../../geometry/vector';
import { best, sum, unique } from '../../../lists';
import { enemiesOf, type BoardUnit } from '../../phases/board';
import { chanceOfTotal, CHARGE_RANGE } from '../../phases/charge';
import { quarryOf } from '../../phases/contact';
import { engagedWith } from '../../phases/distances';
import { isMonsterOrVehicle } from '../../rules/keywords';
import { hasCover, sees, type Viewpoint } from '../../table/visibility';
import { pointsOf } from '../../tactics/fire-plan/grid';
import { rollToCharge } from '../../tactics/threat';
import type { Bearing, Worth } from '../../tactics/worth';
import { gapTo, type Body } from './body';
import { forgoneOf, lockOf } from './locks';
import { prioritiesOf } from './markers';
import { pointsLost, roundsOfBlows, shareLost, woundsAimedAt, type Thought } from './mind';
import type { Reply } from './reply';
import { nearestModel } from './spots';
import type { Ways } from './ways';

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
  const retreats = board.units.filter(({ status }) => status.movement === 'fell-back').length;
  return enemiesOf(board, unit).map((target) => {
    const worth = mind.worths(unit, target);
    const aimed = woundsAimedAt(thought, target, unit.id);
    const [priority, before] = [priorityOf(thought, target), pointsLost(board, target, aimed)];
    const pointsFor = (wounds: number): number => priority * (pointsLost(board, target, aimed + wounds) - before);
    const isLocked = mind.once(`locked ${target.id} ${retreats}`, () => engagedWith(board, target).length > 0);
    let charged: number | undefined;
    function chargePoints(): number {
      if (!quarry.includes(target)) return 0;
      const { wounds } = worth.melee(true);
      const left = (1 - shareLost(board, target, aimed + wounds)) * (isLocked ? 0.5 : 1);
      const back = left * mind.worths(target, unit).melee(false).wounds;
      const guns = lockOf(thought, unit, target, aimed + wounds, back) - left * forgoneOf(thought, unit, target);
      return pointsFor(wounds) + guns - mind.weights.trade * mind.material * pointsLost(board, unit, back);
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

/** The best target for a unit whose models the `eyes` stand for. Sight is asked only about one that could be the best. */
export function shootingFrom(
  prey: readonly Prey[],
  eyes: readonly Viewpoint[],
  isStationary: boolean,
): Shooting | undefined {
  const meanOf = (worth: Worth, bearings: readonly Bearing[]): number =>
    sum(bearings, (bearing) => worth.ranged(bearing).wounds) / eyes.length;
  const options = prey.flatMap((each) => {
    const { target, worth } = each;
    const lines = (each.mayBeShot ? eyes : []).flatMap((eye) => {
      const isFar = distance(eye.outline, target.extent) - target.extent.reach - eye.outline.reach > worth.range;
      const nearest = isFar ? undefined : nearestModel(target, eye.outline);
      return nearest ? { eye, nearest, distance: gap(eye.outline, nearest.outline), inCover: false, isStationary } : [];
    });
    return lines.length > 0 ? { each, lines, most: each.pointsFor(meanOf(worth, lines)) } : [];
  });
  let found: Shooting | undefined;
  for (const { each, lines, most } of options.sort((a, b) => b.most - a.most)) {
    if (most <= (found?.points ?? 0)) break;
    const { target, worth } = each;
    let inCover: boolean | undefined;
    const bearings = lines.map(({ eye, nearest, distance: apart }): Bearing => {
      const marks = unique([nearest, target.models[0] ?? nearest, target.models.at(-1) ?? nearest]);
      const seen = marks.find(({ view }) => sees(eye, view));
      if (!seen) return { distance: apart, isStationary, isUnseen: true, inCover: true };
      inCover ??= hasCover(seen.view, eyes);
      return { distance: seen === nearest ? apart : gap(eye.outline, seen.outline), isStationary, inCover };
    });
    const wounds = meanOf(worth, bearings);
    const points = each.pointsFor(wounds);
    if (points <= (found?.points ?? 0)) continue;
    const moving = bearings.map((bearing) => ({ ...bearing, isStationary: false }));
    const forStaying = isStationary ? wounds - meanOf(worth, moving) : 0;
    const isClose = worth.bands.length > 1 && bearings.some((bearing) => bearing.distance <= (worth.bands[0] ?? 0));
    found = { target, wounds, points, forStaying, isClose };
  }
  return found;
}

/** A charge that is less likely than this only draws Overwatch. */
export const LEAST_CHANCE = 0.15;

export function chargingFrom(
  thought: Thought,
  prey: readonly Prey[],
  at: Vec,
  body: Body,
  ways: Ways,
): Charging | undefined {
  const options = prey.flatMap(({ target, worth, chargePoints }) => {
    const apart = gapTo(body, at, target);
    if (apart > CHARGE_RANGE) return [];
    const chance = chanceOfTotal(rollToCharge(thought.board, apart + ways.roundWalls(target, at)));
    if (chance < LEAST_CHANCE || chargePoints() <= 0) return [];
    const points = chance * chargePoints();
    return { target, chance, points, wounds: chance * worth.melee(true).wounds };
  });
  return best(options, ({ points }) => points);
}

/** What staying in the fight that a unit is in would take off the enemy, and off the unit. */
export function brawlOf(
  thought: Thought,
  unit: BoardUnit,
  prey: readonly Prey[],
): { fighting: Prospect | undefined; reply: Reply } {
  const { board, mind } = thought;
  const foes = engagedWith(board, unit);
  const taken = sum(foes, (foe) => mind.worths(foe, unit).melee(false).wounds / engagedWith(board, foe).length);
  const blows = prey
    .filter(({ target }) => foes.includes(target))
    .map(({ target, worth, pointsFor }) => {
      // It strikes in the enemy's turn too, with what it has left.
      const wounds =
        worth.melee(false).wounds * (mind.hasReply ? 2 - shareLost(board, unit, taken * roundsOfBlows(mind)) : 1);
      const locks = sum(foes, (foe) => lockOf(thought, unit, foe, foe === target ? wounds / 2 : 0, taken));
      return { target, wounds, points: pointsFor(wounds) + locks };
    });
  const fighting = best(blows, ({ points }) => points);
  return { fighting, reply: { wounds: taken * roundsOfBlows(mind), worst: fighting?.target, baits: {} } };
}
