import { ok, refuse, type Refused, type Result } from '../../../result';
import { mayLead } from '../../army/legality';
import type { Unit } from '../../army/roster';
import { hasKeyword } from '../../rules/keywords';
import type { Question } from '../agenda';
import { apply } from '../apply';
import { livingOf, unitById, unitsOf, type Board, type BoardUnit } from '../board';
import { boardWith } from '../build-board';
import type { Formations } from '../commands';
import { isAircraft } from '../contact';
import type { EventOf, GameEvent } from '../events';
import { asked, NOT_ASKED, unlessWaived, type Flow } from '../flow';
import { SIDES, type Side } from '../pieces';
import { firstRefusal } from '../standing';
import { whyNoSeat } from '../transports';
import { whyBadReserves, type Whereabouts } from './reserves';

function sheetOf(board: Board, side: Side, id: string): Unit | undefined {
  return board.rosters[side]?.units.find((unit) => `${side}:${unit.id}` === id);
}

/** ABL-LEADER-1, ABL-HOVER. What the roster itself attaches is trusted, as its datasheets may allow more. */
function whyBadLeaders(board: Board, side: Side, { leaders, hoveringIds }: Formations): Refused | null {
  const pairs = Object.entries(leaders).map(([id, hostId]) => ({
    leader: sheetOf(board, side, id),
    host: sheetOf(board, side, hostId),
  }));
  if (!board.edition.movement.hoverIsDeclared && hoveringIds.length > 0)
    return refuse('no-hover', 'In this edition Hover is not declared: it only makes taking to the skies free');
  if (board.edition.units.staysAttached) {
    const listed = usualFormations(board, side).leaders;
    const isAsListed = Object.keys({ ...listed, ...leaders }).every((id) => listed[id] === leaders[id]);
    return isAsListed
      ? null
      : refuse('fixed-leaders', 'In this edition leaders are attached in the roster, before the game'); // 11-ABL-SUPPORT
  }
  const isListed = ({ leader, host }: (typeof pairs)[number]): boolean => leader?.attachedTo === host?.id;
  return (
    firstRefusal(pairs, (pair) => {
      const { leader, host } = pair;
      if (!leader || !host || isListed(pair)) return null;
      if (!mayLead(leader, host))
        return refuse('may-not-lead', `${leader.name} is not listed as a leader of ${host.name}`);
      const isShared = pairs.some((other) => other !== pair && other.host === host);
      return isShared ? refuse('two-leaders', `${host.name} takes one leader, unless a datasheet allows more`) : null;
    }) ??
    firstRefusal(hoveringIds, (id) =>
      sheetOf(board, side, id)?.core.hover ? null : refuse('no-hover', 'Only a unit with Hover can hover'),
    )
  );
}

function whyBadPassengers(board: Board, { aboard }: Whereabouts): Refused | null {
  const rides = Object.entries(aboard).map(([id, carrierId]) => ({
    unit: unitById(board, id),
    carrier: unitById(board, carrierId),
  }));
  return firstRefusal(rides, ({ unit, carrier }) => {
    const others = rides.flatMap((ride) =>
      ride.carrier === carrier && ride.unit && ride.unit !== unit ? ride.unit : [],
    );
    return unit && carrier ? whyNoSeat(board, unit, carrier, others) : null;
  });
}

function declarationOf(
  board: Board,
  side: Side,
  { leaders, hoveringIds }: Pick<Formations, 'leaders' | 'hoveringIds'>,
): EventOf<'formations-declared'> {
  const entries = (board.rosters[side]?.units ?? []).map(({ id }) => [
    `${side}:${id}`,
    leaders[`${side}:${id}`] ?? null,
  ]);
  return { type: 'formations-declared', side, leaders: Object.fromEntries(entries), hoveringIds };
}

/** The armies as they would stand with one side's leaders and hovering. */
export function boardLedBy(board: Board, side: Side, formations: Pick<Formations, 'leaders' | 'hoveringIds'>): Board {
  return boardWith(board, apply(board.game, declarationOf(board, side, formations)));
}

export function tryFormations(board: Board, side: Side, formations: Formations): Result<GameEvent[]> {
  const { leaders, aboard, reserves, hoveringIds } = formations;
  const led = boardLedBy(board, side, formations);
  const army = unitsOf(led, side);
  const isUnit = (id: string): boolean => army.some((unit) => unit.id === id);
  const isWhole =
    [...Object.entries(leaders).flat(), ...hoveringIds].every((id) => sheetOf(board, side, id)) &&
    [...Object.values(leaders), ...Object.entries(aboard).flat(), ...Object.keys(reserves)].every(isUnit) &&
    Object.values(aboard).every((id) => !aboard[id]);
  if (!isWhole) return refuse('no-such-unit', 'Those formations name a unit that this army does not have as such');
  const refused =
    whyBadLeaders(board, side, formations) ??
    whyBadPassengers(led, formations) ??
    whyBadReserves(led, side, formations);
  return (
    unlessWaived(board, refused) ??
    ok([
      declarationOf(board, side, formations),
      ...army.flatMap((unit): GameEvent[] => {
        const { id: unitId, name } = unit;
        // ARMY-6
        if (
          hasKeyword(unit.keywords, 'Dedicated Transport') &&
          !board.isWaived &&
          !Object.values(aboard).includes(unitId)
        )
          return [
            { type: 'lost', unitId, name, modelIds: livingOf(led, unit).map(({ id }) => id), why: 'empty-transport' },
          ];
        const reserve = reserves[unitId] ?? (isAircraft(unit) ? 'strategic' : null); // AIR-1
        const change = aboard[unitId] ? { aboard: aboard[unitId] } : { reserve };
        return aboard[unitId] || reserve ? [{ type: 'status-set', unitId, change }] : [];
      }),
    ])
  );
}

/** The roster's own leaders and passengers where they are legal, and someone for each empty Dedicated Transport. */
export function usualFormations(board: Board, side: Side): Formations {
  const roster = board.rosters[side]?.units ?? [];
  const attached = roster.filter(({ attachedTo }) => roster.some((host) => host.id === attachedTo && !host.attachedTo));
  const leaders = Object.fromEntries(attached.map(({ id, attachedTo }) => [`${side}:${id}`, `${side}:${attachedTo}`]));
  // A leader with no stat line would take its whole unit off the table.
  for (const { id, attachedTo } of attached) {
    const isUnfit = roster.some(
      (unit) => [id, attachedTo].includes(unit.id) && unit.models.some(({ stats }) => !stats),
    );
    if (isUnfit) delete leaders[`${side}:${id}`];
  }
  const led = boardLedBy(board, side, { leaders, hoveringIds: [] });
  const army = unitsOf(led, side);
  const aboard: Formations['aboard'] = {};
  const seat = (unit: BoardUnit, carrier: BoardUnit | undefined): boolean => {
    const others = army.filter(({ id }) => aboard[id] === carrier?.id);
    if (!carrier || aboard[unit.id] || whyNoSeat(led, unit, carrier, others)) return false;
    aboard[unit.id] = carrier.id;
    return true;
  };
  for (const unit of army)
    seat(
      unit,
      army.find(({ id }) => id === `${side}:${unit.sheets[0].aboard}`),
    );
  for (const carrier of army.filter(({ keywords }) => hasKeyword(keywords, 'Dedicated Transport')))
    if (!Object.values(aboard).includes(carrier.id)) army.some((unit) => seat(unit, carrier));
  return { leaders, aboard, reserves: {}, hoveringIds: [] };
}

export function formationsDue({ board }: Flow): Question | void {
  const side = SIDES.find((each) => !board.game.hasDeclared[each]);
  if (side !== undefined) return { kind: 'formations', side };
}

/** The two sides may declare in either order. */
export function declareFormations(flow: Flow, board: Board, side: Side, formations: Formations): Refused | null {
  if (!asked(board, 'formations') || board.game.hasDeclared[side]) return NOT_ASKED;
  const events = tryFormations(board, side, formations);
  if (!events.ok) return events;
  flow.emit(...events.value);
  return null;
}
