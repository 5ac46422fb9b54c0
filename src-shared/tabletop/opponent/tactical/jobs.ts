import { gap } from '../../../geometry/gap';
import { best, sum } from '../../../lists';
import { unitById, unitsOf, type BoardUnit } from '../../phases/board';
import { isAircraft } from '../../phases/contact';
import { isPinned } from '../../phases/move-legality';
import { OBJECTIVE_RANGE, type Objective } from '../../table/ground';
import { pointsOf } from '../../tactics/fire-plan/grid';
import { ADVANCE_SIDES } from '../../tactics/reach';
import { gainOn, stakesOf, USUAL_SURVIVAL } from './markers';
import { controlIn, paceOf, withPassengers, type Thought } from './mind';
import { waysOf } from './ways';

export const MEAN_ADVANCE = (ADVANCE_SIDES + 1) / 2;

/** The marker that a unit is to make for, and what its being there is worth. Those that add little there mostly hunt. */
export interface Job {
  place: number;
  marker: Objective;
  worth: number;
}

/** How sharply a marker is lost by being a turn too far from it. */
const PUNCTUALITY = 3;
const NEXT_SCORING = 0.7;

/** The scorings that a unit some turns from a marker can still be there for, the later counting for less. */
export function scoringsInReach({ board, mind }: Thought, turns: number, hasMoved: boolean): number {
  const { turn: now } = board.game;
  return sum(mind.own, ({ turn, isLate }) => {
    const moves = Math.floor((turn - now - (now === 0 ? 1 : 0)) / 2) + Number(isLate) - Number(hasMoved && now > 0);
    return moves > 0 ? NEXT_SCORING ** moves / (1 + Math.exp(PUNCTUALITY * (turns - moves))) : 0;
  });
}

/** What a unit gives up by tending a marker, as a share of its points. So the cheap are sent first. */
const DIVERSION = 0.1;

/** Gives markers out one unit at a time, each to the unit that adds most there for the time that it takes. */
function shareOut(thought: Thought): Map<string, Job> {
  const { board, side, mind } = thought;
  const isTied = (unit: BoardUnit): boolean => unit.models.length > 0 && isPinned(board, unit);
  const stakes = stakesOf(thought, (unit) => !isTied(unit));
  const zone = board.ground.zones[side];
  const wayFor = (unit: BoardUnit): ((marker: Objective) => number) => {
    if (unit.models.length === 0)
      return (marker) =>
        Math.max(0, Math.min(...(zone?.parts ?? []).map((part) => gap(part, marker))) - OBJECTIVE_RANGE);
    const wayTo = waysOf(board, unit);
    return (marker) => wayTo(marker, unit.extent);
  };
  let free = unitsOf(board, side)
    .filter(
      (unit) => !isTied(unit) && !isAircraft(unit) && !unit.status.reserve && !unitById(board, unit.status.aboard),
    )
    .map((unit) => ({
      unit,
      control: sum(withPassengers(board, unit), (each) => controlIn(board, each)),
      pace: paceOf(board, unit) + MEAN_ADVANCE / 2,
      ways: board.ground.objectives.map(wayFor(unit)),
    }));

  const jobs = new Map<string, Job>();
  for (;;) {
    const offers = free.flatMap(({ unit, control, pace, ways }) =>
      stakes.map((stake, place) => {
        const turns = (ways[place] ?? Infinity) / pace;
        const worth = gainOn(thought, stake, control, USUAL_SURVIVAL);
        const merit =
          worth * scoringsInReach(thought, turns, false) -
          DIVERSION * mind.material * sum(withPassengers(board, unit), pointsOf);
        return { unit, control, stake, place, worth, merit };
      }),
    );
    const offer = best(
      offers.filter(({ worth }) => worth > 0),
      ({ merit }) => merit,
    );
    if (!offer) return jobs;
    const { unit, control, stake, place, worth } = offer;
    jobs.set(unit.id, { place, marker: stake.marker, worth });
    stake.own += control;
    stake.presence = 1 - (1 - stake.presence) * (1 - USUAL_SURVIVAL);
    free = free.filter((each) => each.unit !== unit);
  }
}

/** A passenger shares the job of its transport, also just after it has got out. */
export function jobOf(thought: Thought, unit: BoardUnit): Job | undefined {
  const { board, side, mind } = thought;
  const jobs = mind.once('jobs', () => {
    const given = shareOut(thought);
    for (const { id, status } of unitsOf(board, side)) {
      const job = status.aboard && given.get(status.aboard);
      if (job) given.set(id, job);
    }
    return given;
  });
  return jobs.get(unit.id);
}
