import { mayLead } from '#shared/tabletop/army/legality';
import type { Roster, Unit } from '#shared/tabletop/army/roster';
import { unitsOf, type Board, type BoardUnit } from '#shared/tabletop/phases/board';
import type { Formations } from '#shared/tabletop/phases/commands';
import { isAircraft } from '#shared/tabletop/phases/contact';
import { whyNotHeldAs } from '#shared/tabletop/phases/setup/reserves';
import { whyNoSeat } from '#shared/tabletop/phases/transports';

const ON_THE_TABLE = 'table';
export const ALONE = 'alone';

const RESERVES = [
  { id: 'deep-strike', name: 'Deep Strike' },
  { id: 'strategic', name: 'Strategic Reserves' },
] as const;

function without<Value>(record: Record<string, Value>, id: string): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).filter(([key]) => key !== id));
}

export function hostsFor({ units }: Roster, leader: Unit): Unit[] {
  const isFit = ({ models }: Unit): boolean => models.every(({ stats }) => stats);
  return units.filter(
    (host) =>
      host !== leader && isFit(leader) && isFit(host) && (mayLead(leader, host) || leader.attachedTo === host.id),
  );
}

/** Where a unit may start: on the table, in either kind of Reserves, or aboard a transport, named by its id. */
export function placesFor(board: Board, unit: BoardUnit): { id: string; name: string }[] {
  if (isAircraft(unit)) return [{ id: ON_THE_TABLE, name: 'Reserves (Aircraft)' }];
  const carriers = unitsOf(board, unit.side).filter((carrier) => !whyNoSeat(board, unit, carrier, []));
  return [
    { id: ON_THE_TABLE, name: 'On the table' },
    ...carriers.map(({ id, name }) => ({ id, name: `Aboard ${name}` })),
    ...RESERVES.filter(({ id }) => !whyNotHeldAs(board, unit, id)),
  ];
}

export function placeOf({ aboard, reserves }: Formations, unitId: string): string {
  return aboard[unitId] ?? reserves[unitId] ?? ON_THE_TABLE;
}

export function withPlace(formations: Formations, unitId: string, place: string): Formations {
  const [aboard, reserves] = [without(formations.aboard, unitId), without(formations.reserves, unitId)];
  const reserve = RESERVES.find(({ id }) => id === place);
  if (reserve) reserves[unitId] = reserve.id;
  else if (place !== ON_THE_TABLE) aboard[unitId] = place;
  return { ...formations, aboard, reserves };
}

/** An attached leader goes where its Bodyguard goes, so it gives up a place of its own. */
export function withHost(formations: Formations, leaderId: string, hostId: string): Formations {
  const leaders = { ...without(formations.leaders, leaderId), ...(hostId !== ALONE && { [leaderId]: hostId }) };
  return { ...withPlace(formations, leaderId, ON_THE_TABLE), leaders };
}

export function withHover(formations: Formations, unitId: string, hovers: boolean): Formations {
  const hoveringIds = [...formations.hoveringIds.filter((id) => id !== unitId), ...(hovers ? [unitId] : [])];
  return { ...withPlace(formations, unitId, ON_THE_TABLE), hoveringIds };
}
