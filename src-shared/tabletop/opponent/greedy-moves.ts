import { direction, distance, minus, scaled, type Vec } from '../../geometry/vector';
import { best } from '../../lists';
import type { Arrival } from '../phases/agenda';
import { rangedProfilesOf } from '../phases/armoury';
import { arrivalOf } from '../phases/arrivals';
import { unitById, unitsOf, type Board, type BoardUnit } from '../phases/board';
import { CHARGE_RANGE } from '../phases/charge';
import { isAircraft } from '../phases/contact';
import { gapBetween } from '../phases/distances';
import { roundOf } from '../phases/game';
import { allowancesOf, isPinned, manoeuvreOf, whyCannotChoose } from '../phases/move-legality';
import { isInRangeOf } from '../phases/moving/goals';
import { controlOf, holdsOf } from '../phases/objectives';
import { proposeMove, proposeSetUp } from '../phases/solver/propose';
import { unitsStanding } from '../phases/turns';
import { middleOf, nearestEnemy, unitAdvancing } from './bearings';
import { firstOf, ifLegal, type Decision, type Prompt } from './player';

/** How far outside Engagement Range a unit stops. */
const STANDOFF = 0.2;

interface Goal {
  at: Vec;
  /** How far the unit has to go. */
  away: number;
  name: string;
  isObjective: boolean;
}

/** Whether a marker that the unit stands on would not be its side's without it. */
function isNeededWhereItIs(board: Board, unit: BoardUnit): boolean {
  const without = holdsOf({ ...board, units: board.units.filter((other) => other !== unit) });
  const counted = unit.models.filter((model) => controlOf(board, unit)(model) > 0);
  return board.ground.objectives.some(
    (marker, place) => without[place]?.holder !== unit.side && counted.some((model) => isInRangeOf(marker, model)),
  );
}

/** The nearest enemy, or marker that its side does not hold. */
function goalOf(board: Board, unit: BoardUnit, from: Vec = unit.extent): Goal {
  const holds = holdsOf(board);
  const goals = board.ground.objectives
    .filter((_marker, place) => holds[place]?.holder !== unit.side && !isAircraft(unit))
    .map((at): Goal => ({ at, away: distance(from, at), name: 'the nearest objective', isObjective: true }));
  const enemy = nearestEnemy(board, unit, from);
  if (enemy) {
    const away =
      unit.models.length > 0
        ? gapBetween(unit, enemy) - (board.edition.engagementRange + STANDOFF)
        : distance(from, enemy.extent);
    goals.push({ at: enemy.extent, away, name: `${enemy.name}, the nearest enemy`, isObjective: false });
  }
  const at = middleOf(board);
  return best(goals, ({ away }) => -away) ?? { at, away: distance(from, at), name: 'the middle', isObjective: false };
}

function paceOf(board: Board, unit: BoardUnit): number {
  return Math.min(...unit.models.map(allowancesOf(board, unit)));
}

function moveOn(prompt: Prompt, unit: BoardUnit, goal: Goal = goalOf(prompt.board, unit)): Decision | null {
  const { board } = prompt;
  const by = scaled(direction(minus(goal.at, unit.extent)), Math.max(0, goal.away));
  prompt.spend(1);
  const paths = proposeMove(board, unit, manoeuvreOf(board, unit), { by });
  return ifLegal(prompt, paths && { type: 'move', unitId: unit.id, paths }, `${unit.name}: heads for ${goal.name}`);
}

/** An Advance costs nothing if a Normal move would bring no enemy within reach of a gun or a charge. */
function losesNothingByAdvancing(board: Board, unit: BoardUnit): boolean {
  const enemy = nearestEnemy(board, unit);
  const reach = Math.max(CHARGE_RANGE, ...unit.models.flatMap(rangedProfilesOf).map(({ range }) => range));
  return !enemy || gapBetween(unit, enemy) - paceOf(board, unit) > reach;
}

function choose(prompt: Prompt, unit: BoardUnit): Decision | null {
  const { board } = prompt;
  const { id: unitId, name } = unit;
  const stay = (why: string): Decision | null =>
    ifLegal(prompt, { type: 'remain-stationary', unitId }, `${name}: ${why}`);
  if (isPinned(board, unit)) return stay('stays in the fight');
  if (!isAircraft(unit) && isNeededWhereItIs(board, unit)) return stay('stays on its objective');
  const goal = goalOf(board, unit);
  const runs = goal.away > paceOf(board, unit) && losesNothingByAdvancing(board, unit);
  return (
    (runs ? ifLegal(prompt, { type: 'advance', unitId }, `${name}: has nothing in reach, so it runs`) : null) ??
    moveOn(prompt, unit, goal) ??
    stay('has no way forward')
  );
}

function setUp(prompt: Prompt, unit: BoardUnit, arrival: Arrival, near: Vec, why: string): Decision | null {
  prompt.spend(1);
  const poses = proposeSetUp(prompt.board, unit, arrival, { x: near.x, y: near.y });
  return ifLegal(prompt, poses && { type: 'set-up', unitId: unit.id, poses }, `${unit.name}: ${why}`);
}

/** Passengers ride for the first round, unless the enemy is already near. */
function arrive(prompt: Prompt, unit: BoardUnit): Decision | null {
  const { board } = prompt;
  const arrival = arrivalOf(board, unit);
  if (!arrival.ok) return null;
  const carrier = unitById(board, unit.status.aboard);
  const enemy = carrier && nearestEnemy(board, carrier);
  const isNear = carrier && enemy && gapBetween(carrier, enemy) <= CHARGE_RANGE;
  if (carrier && roundOf(board.game.turn) === 1 && !isNear) return null;
  const goal = goalOf(board, unit, carrier?.extent ?? middleOf(board));
  return setUp(prompt, unit, arrival.value, goal.at, `${carrier ? 'gets out' : 'arrives'} towards ${goal.name}`);
}

export function greedyMovement(prompt: Prompt): Decision | null {
  const { board, side } = prompt;
  const advancing = unitAdvancing(board);
  const army = unitsOf(board, side);
  const passengers = army.filter(({ status }) => status.aboard);
  const reserves = army.filter(({ status }) => status.reserve);
  // Those in front go first, and so out of the way.
  const ready = unitsStanding(board, side)
    .filter((unit) => !whyCannotChoose(board, unit))
    .sort((a, b) => distance(a.extent, middleOf(board)) - distance(b.extent, middleOf(board)));
  return (
    (advancing ? moveOn(prompt, advancing) : null) ??
    firstOf(passengers, (unit) => arrive(prompt, unit)) ??
    firstOf(ready, (unit) => choose(prompt, unit)) ??
    firstOf(reserves, (unit) => arrive(prompt, unit))
  );
}

/** Each unit in turn stands as near as it may to the next marker. */
export function greedyDeployment(prompt: Prompt, unitIds: readonly string[]): Decision | null {
  const { board, side } = prompt;
  const { objectives } = board.ground;
  const unit = unitById(board, unitIds[0]);
  const near = objectives[unitsStanding(board, side).length % objectives.length] ?? middleOf(board);
  return unit ? setUp(prompt, unit, { kind: 'deploy' }, near, 'deploys as near as it may to an objective') : null;
}

export function greedyScouting(prompt: Prompt, unitIds: readonly string[]): Decision | null {
  const { board, side } = prompt;
  const scouts = unitsStanding(board, side).filter(
    (unit) => unitIds.includes(unit.id) && unit.status.movement === 'undecided' && !isNeededWhereItIs(board, unit),
  );
  return firstOf(scouts, (unit) => moveOn(prompt, unit));
}
