import type { Outline } from '../../../geometry/outline';
import { direction, plus, scaled, type Vec } from '../../../geometry/vector';
import { clamp, sum } from '../../../lists';
import { passengersIn, type BoardUnit } from '../../phases/board';
import { DISEMBARK_RANGE } from '../../phases/moving/set-up';
import { modelAt, typicalOf, withModels } from '../../tactics/suppose';
import { controlIn, type Thought } from './mind';
import { preyOf, shootingFrom } from './prospects';
import { shortOf } from './ways';

/** What passengers would add by getting out once their transport has moved. */
export interface Drop {
  /** Their Objective Control on each marker. */
  controls: number[];
  /** For their shooting. */
  points: number;
}

/** The share of the passengers that finds room on a marker that the hull is beside. */
const ROOM = 0.7;
/** How far from the hull the first of them stand. */
const DOORSTEP = 0.5;

/** TRN-3. `ahead` is the way to the enemy. Null for a unit that carries nobody. */
export function dropsOf(thought: Thought, carrier: BoardUnit): ((hull: Outline, ahead: Vec) => Drop) | null {
  const { board, mind } = thought;
  const passengers = passengersIn(board, carrier);
  if (passengers.length === 0) return null;
  const control = ROOM * sum(passengers, (unit) => controlIn(board, unit));
  const guns = passengers.map((unit) => ({
    model: typicalOf(withModels(board, unit).unit),
    prey: preyOf(thought, { ...unit, status: { ...unit.status, movement: 'moved' } }),
  }));
  return (hull, ahead) => {
    const door = plus(hull, scaled(direction(ahead), hull.halfWidth + 2 * DOORSTEP));
    const shots = guns.map(({ model, prey }) => shootingFrom(prey, [modelAt(board, model, door).view], false));
    return {
      controls: board.ground.objectives.map(
        (marker) => control * clamp((DISEMBARK_RANGE - shortOf(marker, hull)) / (DISEMBARK_RANGE - DOORSTEP), 0, 1),
      ),
      points: mind.weights.cargo * sum(shots, (shot) => shot?.points ?? 0),
    };
  };
}
