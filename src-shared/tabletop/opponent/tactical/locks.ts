// What it is worth to keep a unit in a fight, where it cannot shoot or be shot at.
import { distance } from '../../../geometry/vector';
import { sum } from '../../../lists';
import { enemiesOf, type BoardUnit } from '../../phases/board';
import { engagedWith } from '../../phases/distances';
import { unitsStanding } from '../../phases/turns';
import { isMonsterOrVehicle } from '../../rules/keywords';
import { controlsOf } from './markers';
import { controlIn, paceOf, pointsLost, shareLost, type Thought } from './mind';

const MOST_TARGETS = 4;
/** The share of its fire that a fight costs a unit: a Monster or Vehicle shoots on, and others have pistols. */
const SILENCED = { bulky: 0.25, other: 0.85 };

function woundsAfterMoving({ board, mind }: Thought, firer: BoardUnit, target: BoardUnit): number {
  const apart = distance(firer.extent, target.extent) - target.extent.reach - paceOf(board, firer);
  const steady = { ...firer, status: { ...firer.status, movement: 'undecided' as const } };
  return mind.worths(steady, target).ranged({ distance: Math.max(0, apart), inCover: true, isStationary: false })
    .wounds;
}

/** The points that a turn in a fight takes off a unit's shooting. */
function silenceOf(thought: Thought, unit: BoardUnit): number {
  const { board, mind } = thought;
  return mind.once(`silence ${unit.id} ${unit.slainCount}`, () => {
    const shots = enemiesOf(board, unit)
      .toSorted((a, b) => distance(a.extent, unit.extent) - distance(b.extent, unit.extent))
      .slice(0, MOST_TARGETS)
      .map((target) => pointsLost(board, target, woundsAfterMoving(thought, unit, target)));
    return mind.material * Math.max(0, ...shots) * SILENCED[isMonsterOrVehicle(unit.keywords) ? 'bulky' : 'other'];
  });
}

/** The Objective Control that wins a marker about half of the time. */
const USUAL_GARRISON = 8;

/** The points of one scoring that a unit misses by fighting a target that is on no marker. */
function absenceOf(thought: Thought, unit: BoardUnit, target: BoardUnit): number {
  const { board, mind } = thought;
  if (controlsOf(thought, target).some((control) => control > 0)) return 0;
  const control = controlIn(board, unit);
  return (mind.markerWorth * Math.min(1, mind.turnsLeft / 2) * control) / (control + USUAL_GARRISON);
}

/** The points of shooting and scoring that a unit gives up by charging a target that outlives the fight. */
export function forgoneOf(thought: Thought, unit: BoardUnit, target: BoardUnit): number {
  const { turnsLeft, weights } = thought.mind;
  if (turnsLeft === 0 || unit.models.length === 0) return 0;
  return weights.mute * silenceOf(thought, unit) + weights.mire * absenceOf(thought, unit, target);
}

function isLockedByOthers({ board }: Thought, foe: BoardUnit, unit: BoardUnit): boolean {
  return engagedWith(board, foe).some(({ id }) => id !== unit.id);
}

/** The points that a unit saves by tying an enemy down, after blows with these means have been traded. */
export function lockOf(thought: Thought, unit: BoardUnit, foe: BoardUnit, dealt: number, taken: number): number {
  const { board, mind } = thought;
  if (!mind.hasReply || isLockedByOthers(thought, foe, unit)) return 0;
  const holds = 1 - shareLost(board, unit, taken) ** 2;
  return mind.weights.lock * holds * (1 - shareLost(board, foe, dealt)) * silenceOf(thought, foe);
}

/** The points that the rest of the army gains by being able to shoot at the enemies that a unit falls back from. */
export function releaseOf(thought: Thought, unit: BoardUnit): number {
  const { board, mind } = thought;
  const freed = (unit.models.length > 0 ? engagedWith(board, unit) : []).filter(
    (foe) => !isMonsterOrVehicle(foe.keywords) && !isLockedByOthers(thought, foe, unit),
  );
  return sum(freed, (foe) => {
    const guns = unitsStanding(board, unit.side).filter((other) => engagedWith(board, other).length === 0);
    const wounds = sum(guns, (firer) => woundsAfterMoving(thought, firer, foe));
    return mind.weights.release * mind.material * pointsLost(board, foe, wounds);
  });
}
