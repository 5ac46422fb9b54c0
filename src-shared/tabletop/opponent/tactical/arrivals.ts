import { outlineAt } from '../../../geometry/outline';
import { isPartlyIn } from '../../../geometry/region';
import { pointAlong } from '../../../geometry/route';
import { centreOf, distance, type Vec } from '../../../geometry/vector';
import { best, clamp, sum } from '../../../lists';
import { inches } from '../../../text';
import type { Arrival } from '../../phases/agenda';
import { arrivalOf } from '../../phases/arrivals';
import { allHave, enemiesOf, livingOf, unitById, type BoardUnit } from '../../phases/board';
import { roundOf } from '../../phases/game';
import { isPinned } from '../../phases/move-legality';
import { EDGE_STRIP, hullOf, whyNotSetUpHere } from '../../phases/moving/set-up';
import type { Poses } from '../../phases/pieces';
import { proposeSetUp } from '../../phases/solver/propose';
import { stanceAt } from '../../phases/solver/vicinity';
import { whyCannotEmbark } from '../../phases/transports';
import { unitsStanding } from '../../phases/turns';
import { isAtObjective } from '../../table/ground';
import { pointsOf } from '../../tactics/fire-plan/grid';
import { ifLegal, type Decision } from '../player';
import { jobOf } from './jobs';
import { judgeOf, type Judge } from './judge';
import { MEAN_ADVANCE, paceOf, withPassengers, type Thought } from './mind';
import { goalsOf, sheltersOf } from './places';
import { groundsFor } from './reasons';
import { gridOver, homeOf, ringRound } from './spots';
import { waysOf } from './ways';
import { commitTo, gainsNow, type Gait, type Verdict } from './verdict';

const MOST_PLACES = 36;
const MOST_TRIED = 3;

function candidatesFor(thought: Thought, judge: Judge, arrival: Arrival): Vec[] {
  const { board } = thought;
  const { unit, spread, typical, lures } = judge;
  const room = spread + typical.outline.reach;
  if (arrival.kind === 'disembark') {
    const hull = hullOf(board, arrival.transportId);
    return hull ? ringRound(hull, hull.halfWidth + arrival.range / 2, 8) : [];
  }
  const { width, height } = board.table;
  const inset = Math.min(room, EDGE_STRIP / 2);
  const grid = gridOver(board, arrival.kind === 'deploy' ? 20 : 7);
  const edges = gridOver(board, 6).map(({ x, y }) =>
    Math.min(x, width - x) < Math.min(y, height - y)
      ? { x: x < width / 2 ? inset : width - inset, y }
      : { x, y: y < height / 2 ? inset : height - inset },
  );
  const landings = lures.flatMap(({ target: { extent } }) =>
    ringRound(extent, extent.reach + board.edition.movement.keepAway + room, 8),
  );
  const base = outlineAt(typical.size, { x: 0, y: 0, facing: 0 });
  const isAllowed = (at: Vec): boolean => !whyNotSetUpHere(board, unit, arrival, stanceAt(typical, base, at));
  const chosen = [
    ...board.ground.objectives.flatMap((marker) => ringRound(marker, typical.outline.reach + marker.reach, 2)),
    ...sheltersOf(thought, judge),
    ...(arrival.kind === 'reserves' ? landings : []),
  ].filter(isAllowed);
  const others = [...grid, ...(arrival.kind === 'reserves' ? edges : [])].filter(isAllowed);
  const thin = (places: Vec[], most: number): Vec[] =>
    places.length > most ? thought.chance.shuffled(places).slice(0, most) : places;
  if (arrival.kind === 'deploy') return [...chosen, ...others];
  const first = thin(chosen, MOST_PLACES / 2);
  return [...first, ...thin(others, MOST_PLACES - first.length)].map(({ x, y }) => ({
    x: clamp(x, 0, width),
    y: clamp(y, 0, height),
  }));
}

export interface Landing {
  judge: Judge;
  verdict: Verdict;
  poses: Poses;
}

export function bestLanding(thought: Thought, unit: BoardUnit, arrival: Arrival, gait: Gait): Landing | null {
  const { board, side, spend } = thought;
  const from =
    arrival.kind === 'disembark'
      ? hullOf(board, arrival.transportId)
      : arrival.kind === 'deploy'
        ? homeOf(board, side)
        : undefined;
  const judge = judgeOf(thought, unit, from);
  const wishes = judge.rank(candidatesFor(thought, judge, arrival).map((at) => ({ at, gait })));
  let found: Landing | null = null;
  for (const wish of wishes.length > 0 ? wishes.slice(0, MOST_TRIED) : [undefined]) {
    if (found && wish && wish.total <= found.verdict.total + 0.1 * Math.abs(wish.total)) break;
    spend(1);
    const poses = proposeSetUp(board, unit, arrival, wish?.at);
    if (!poses) break;
    const spots = livingOf(board, unit).flatMap(({ id }) => poses[id] ?? []);
    const verdict = judge.weigh({ at: centreOf(spots), gait, spots });
    if (!found || verdict.total > found.verdict.total) found = { judge, verdict, poses };
  }
  return found;
}

/** The most points for their width choose first. Those that stay at home can wait, and Infiltrators gain by it. */
export function nextToDeploy(thought: Thought, units: readonly BoardUnit[]): BoardUnit | undefined {
  const { board, side } = thought;
  const zone = board.ground.zones[side];
  return best(units, (unit) => {
    if (allHave(board, unit, 'infiltrators')) return -1;
    const marker = jobOf(thought, unit)?.marker;
    if (marker && zone && isPartlyIn(marker, zone)) return 0;
    const width = Math.sqrt(sum(unit.members, ({ size }) => size.halfLength * size.halfWidth));
    return sum(withPassengers(board, unit), pointsOf) / width;
  });
}

export function setUp(thought: Thought, landing: Landing | null, verb: string): Decision | null {
  if (!landing) return null;
  const { judge, verdict, poses } = landing;
  commitTo(thought, judge.unit, verdict);
  const reason = `${judge.unit.name} ${verb}: ${groundsFor(thought, judge, verdict)}`;
  return ifLegal(thought, { type: 'set-up', unitId: judge.unit.id, poses }, reason);
}

/** Reserves wait for the first round in which markers are scored, when the enemy has left room behind it. */
export function arrive(thought: Thought, unit: BoardUnit): Decision | null {
  const arrival = arrivalOf(thought.board, unit);
  if (!arrival.ok || roundOf(thought.board.game.turn) === 1) return null;
  return setUp(thought, bestLanding(thought, unit, arrival.value, 'move'), 'arrives');
}

/** Passengers get out for a gain of this share of their points. They ask less as the game runs out. */
const WORTH_WALKING = 0.15;
/** They stay aboard to be set down later for this many times the gain, supposing that share of the transport's pace. */
const WORTH_RIDING = 1.3;
const HEADWAY = 0.8;

export function disembark(thought: Thought, unit: BoardUnit): Decision | null {
  const { board, mind } = thought;
  const carrier = unitById(board, unit.status.aboard);
  const arrival = arrivalOf(board, unit);
  if (!carrier || !arrival.ok || arrival.value.kind !== 'disembark') return null;
  const job = jobOf(thought, carrier);
  const hasArrived = job !== undefined && isAtObjective(job.marker, carrier.extent);
  const least = WORTH_WALKING * pointsOf(unit) * (hasArrived ? 0 : mind.turnsLeft / 2 - 1);
  if (carrier.status.movement === 'moved') {
    const landing = bestLanding(thought, unit, arrival.value, 'land');
    return landing && gainsNow(landing.verdict) - landing.verdict.loss > least
      ? setUp(thought, landing, 'gets out')
      : null;
  }
  const judge = judgeOf(thought, unit, carrier.extent);
  const doorstep = carrier.extent.reach + arrival.value.range / 2;
  const bestWithin = (far: number, gait: Gait): Verdict | undefined =>
    judge.rank(goalsOf(thought, judge, far).map((goal) => ({ at: pointAlong(judge.middle, [goal], far), gait })))[0];
  const verdict = bestWithin(doorstep + paceOf(board, unit), 'move');
  if (!verdict || gainsNow(verdict) - verdict.loss / 2 <= least) return null;
  const mayRide = carrier.status.movement === 'undecided' && !isPinned(board, carrier);
  const ridden = mayRide ? bestWithin(doorstep + HEADWAY * paceOf(board, carrier), 'land') : undefined;
  if (ridden && ridden.total > verdict.total && gainsNow(ridden) > WORTH_RIDING * gainsNow(verdict)) return null;
  const poses = proposeSetUp(board, unit, arrival.value, pointAlong(judge.middle, [verdict.at], doorstep));
  return setUp(thought, poses && { judge, verdict, poses }, 'gets out');
}

/** A unit with nothing in reach for two turns rides, if a faster transport that has yet to move is beside it. */
export function embark(thought: Thought, unit: BoardUnit): Decision | null {
  const { board, side, mind } = thought;
  const pace = paceOf(board, unit);
  const carrier = unitsStanding(board, side).find(
    (other) =>
      other.sheets[0].transport &&
      other.status.movement === 'undecided' &&
      paceOf(board, other) > pace + MEAN_ADVANCE &&
      !whyCannotEmbark(board, unit, other),
  );
  if (!carrier || mind.turnsLeft < 2) return null;
  const job = jobOf(thought, unit);
  const toEnemy = Math.min(
    ...enemiesOf(board, unit).map((foe) => distance(foe.extent, unit.extent) - mind.worths(unit, foe).range),
  );
  const way = job ? waysOf(board, unit).toMarker(job.marker, unit.extent) : toEnemy;
  if (way < 2 * pace + MEAN_ADVANCE || toEnemy < pace) return null;
  const reason = `${unit.name} boards ${carrier.name}: it has ${inches(way, 0)} to go, and walks ${inches(pace)}`;
  return ifLegal(thought, { type: 'embark', unitId: unit.id, transportId: carrier.id }, reason);
}
