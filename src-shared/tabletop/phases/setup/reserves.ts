import { sum } from '../../../lists';
import { refuse, type Refused } from '../../../result';
import { ARMY_LIMITS } from '../../army/limits';
import type { Roster } from '../../army/roster';
import type { EditionId } from '../../rules/edition';
import { hasKeyword } from '../../rules/keywords';
import { allHave, pointsOf, unitsOf, type Board, type BoardUnit } from '../board';
import type { Formations } from '../commands';
import { isAircraft } from '../contact';
import { missionOf } from '../missions';
import type { Side } from '../pieces';
import { firstRefusal } from '../standing';

/** A list that states no limit is taken to be for the smallest battle that holds it. */
function pointsLimitOf({ pointsLimit, units }: Roster, edition: EditionId): number {
  const total = sum(units, ({ points }) => points ?? 0);
  return pointsLimit ?? ARMY_LIMITS[edition].sizes.find(({ points }) => points >= total)?.points ?? total;
}

export type Whereabouts = Pick<Formations, 'aboard' | 'reserves'>;

export function declaredBy(board: Board, side: Side): Whereabouts {
  const declared: Whereabouts = { aboard: {}, reserves: {} };
  for (const { id, status } of unitsOf(board, side)) {
    if (status.aboard) declared.aboard[id] = status.aboard;
    if (status.reserve && status.reserve !== 'returning') declared.reserves[id] = status.reserve;
  }
  return declared;
}

export interface Allowance {
  of: 'strategic' | 'units' | 'points';
  used: number;
  most: number;
}

/** RES-2, RES-4: how much of each limit on Reserves is taken, passengers included. */
export function reserveAllowances(board: Board, side: Side, { aboard, reserves }: Whereabouts): Allowance[] {
  const roster = board.rosters[side];
  if (!roster) return [];
  const army = unitsOf(board, side);
  const withPassengers = (isAway: (unit: BoardUnit) => unknown): BoardUnit[] =>
    army.filter(isAway).flatMap((unit) => [unit, ...army.filter(({ id }) => aboard[id] === unit.id)]);
  const { strategicShare, allAreStrategic } = board.edition.arrivals;
  const strategic: Allowance = {
    of: 'strategic',
    used: sum(
      withPassengers((unit) =>
        allAreStrategic
          ? (reserves[unit.id] ?? isAircraft(unit))
          : reserves[unit.id] === 'strategic' && !isAircraft(unit),
      ),
      pointsOf,
    ),
    most: pointsLimitOf(roster, board.edition.id) * strategicShare,
  };
  if (allAreStrategic || !missionOf(board.game)?.isTournament) return [strategic]; // 11-RES-1
  const away = withPassengers((unit) => reserves[unit.id] ?? isAircraft(unit));
  return [
    strategic,
    { of: 'units', used: away.length, most: army.length / 2 },
    { of: 'points', used: sum(away, pointsOf), most: sum(army, pointsOf) / 2 },
  ];
}

/** ABL-DEEP-STRIKE, RES-2 */
export function whyNotHeldAs(board: Board, unit: BoardUnit, reserve: Formations['reserves'][string]): Refused | null {
  if (reserve === 'deep-strike')
    return allHave(board, unit, 'deepStrike')
      ? null
      : refuse('no-deep-strike', `Not every model of ${unit.name} has Deep Strike`);
  return hasKeyword(unit.keywords, 'Fortification')
    ? refuse('fortification', `${unit.name} cannot wait in Reserves`)
    : null;
}

function excessText({ of, used, most }: Allowance): string {
  return of === 'strategic'
    ? `Strategic Reserves of ${used} points are more than the ${most} allowed`
    : `${used} of ${2 * most} ${of} in Reserves is more than half`;
}

/** Aircraft have no choice, so they alone never break a limit. */
export function whyBadReserves(board: Board, side: Side, whereabouts: Whereabouts): Refused | null {
  const { aboard, reserves } = whereabouts;
  const chosen = unitsOf(board, side).filter((unit) => reserves[unit.id] && !isAircraft(unit));
  const refused = firstRefusal(chosen, (unit) =>
    aboard[unit.id]
      ? refuse('aboard', `${unit.name} is aboard a transport, and goes where that goes`)
      : whyNotHeldAs(board, unit, reserves[unit.id] ?? 'strategic'),
  );
  if (refused || chosen.length === 0) return refused;
  const broken = reserveAllowances(board, side, whereabouts).find(({ used, most }) => used > most);
  return broken ? refuse('too-many-reserves', excessText(broken)) : null;
}
