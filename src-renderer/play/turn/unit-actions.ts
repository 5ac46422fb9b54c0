import { whyCannotAct } from '#shared/tabletop/phases/actions';
import type { Way } from '#shared/tabletop/phases/agenda';
import { arrivalOf, whyCannotFlyOff } from '#shared/tabletop/phases/arrivals';
import { passengersIn, unitById, type Board, type BoardUnit } from '#shared/tabletop/phases/board';
import { waysOpenTo } from '#shared/tabletop/phases/declarations';
import { isAircraft } from '#shared/tabletop/phases/contact';
import { isPinned, whyCannotAdvance, whyCannotChoose, whyCannotStay } from '#shared/tabletop/phases/move-legality';
import { proposeSetUp } from '#shared/tabletop/phases/solver/propose';
import { stratagemOf } from '#shared/tabletop/phases/stratagems/offers';
import { whyCannotEmbark } from '#shared/tabletop/phases/transports';
import { unitsStanding } from '#shared/tabletop/phases/turns';
import type { Action } from '../../app/actions';
import { notify } from '../../app/notices';
import { isOurs, isPassedByGoingOn } from '../seating';
import { sendIfSettled } from '../table-commands';
import { selectUnit } from '../table-ui';
import { shortName } from '../unit-name';
import { isArriving } from './phase-flow';
import { grenadesOn } from './prospects';

const NAME_LENGTH = 18;

function movementActions(board: Board, unit: BoardUnit): Action[] {
  const unitId = unit.id;
  return [
    {
      id: 'stay',
      name: board.game.mission ? 'Stay' : 'Remain stationary',
      keys: ['s'],
      once: true,
      disabled: whyCannotStay(board, unit) !== null,
      run: () => sendIfSettled({ type: 'remain-stationary', unitId }),
    },
    {
      id: 'advance',
      name: 'Advance',
      keys: ['a'],
      once: true,
      disabled: whyCannotAdvance(board, unit) !== null,
      run: () => sendIfSettled({ type: 'advance', unitId }),
    },
    {
      id: 'move-zero',
      name: 'Move 0"',
      disabled: board.game.mission !== null || whyCannotChoose(board, unit) !== null || isPinned(board, unit),
      run: () => sendIfSettled({ type: 'move', unitId, paths: [] }),
    },
    {
      id: 'fly-off',
      name: 'Fly off the table',
      disabled: !isAircraft(unit) || whyCannotFlyOff(board, unit) !== null,
      run: () => sendIfSettled({ type: 'fly-off', unitId }),
    },
  ];
}

const WAY_BUTTONS: Record<Way, { on: string; off: string; key: string }> = {
  skies: { on: 'To the skies', off: 'Keep low', key: 'k' },
  escape: { on: 'Desperate escape', off: 'Ordered retreat', key: 'Shift+e' },
  stride: { on: 'Stride', off: 'Walk', key: 'Shift+k' },
};

/** Ways of moving that are declared beforehand, and actions. */
function declarationActions(board: Board, unit: BoardUnit): Action[] {
  const unitId = unit.id;
  const ways = waysOpenTo(board, unit).map((way): Action => {
    const on = !unit.status.ways.includes(way);
    const name = WAY_BUTTONS[way][on ? 'on' : 'off'];
    return {
      id: `way-${way}`,
      name,
      keys: [WAY_BUTTONS[way].key],
      once: true,
      run: () => sendIfSettled({ type: 'declare', unitId, way, on }),
    };
  });
  const act: Action = {
    id: 'act',
    name: 'Start an action',
    keys: ['Shift+c'],
    once: true,
    // A move would spoil it, so it is offered once the unit has moved or stayed.
    disabled: whyCannotAct(board, unit) !== null || !whyCannotChoose(board, unit),
    run: () => sendIfSettled({ type: 'act', unitId }),
  };
  return [...ways, act];
}

function transportActions(board: Board, unit: BoardUnit): Action[] {
  if (!board.game.mission || board.game.phase !== 'movement') return [];
  const carriers = unitsStanding(board, unit.side).filter(
    (carrier) => carrier.sheets[0].transport && !whyCannotEmbark(board, unit, carrier),
  );
  const leaving = passengersIn(board, unit).filter((passenger) => isArriving(board, passenger));
  return [
    ...carriers.map(({ id, name }, place) => ({
      id: `embark-${id}`,
      name: carriers.length > 1 ? `Embark in ${shortName(name, NAME_LENGTH)}` : 'Embark',
      keys: place === 0 ? ['b'] : [],
      run: () => sendIfSettled({ type: 'embark', unitId: unit.id, transportId: id }),
    })),
    ...leaving.map((passenger, place) => ({
      id: `disembark-${passenger.id}`,
      name: leaving.length > 1 ? `Disembark ${shortName(passenger.name, NAME_LENGTH)}` : 'Disembark',
      keys: place === 0 ? ['d'] : [],
      run: () => selectUnit(passenger),
    })),
  ];
}

function arriveAnywhere(board: Board, unit: BoardUnit): void {
  const arrival = arrivalOf(board, unit);
  const poses = arrival.ok ? proposeSetUp(board, unit, arrival.value) : null;
  if (poses) sendIfSettled({ type: 'set-up', unitId: unit.id, poses });
  else notify({ tone: 'problem', text: `There is no room to set ${unit.name} up` });
}

function grenadeActions(board: Board, unit: BoardUnit, aimedId: string | null): Action[] {
  const uses = grenadesOn(board).filter(({ unitId }) => unitId === unit.id);
  const use = uses.find(({ targetId }) => targetId === aimedId) ?? uses[0];
  if (!use) return [];
  const target = shortName(unitById(board, use.targetId)?.name ?? '', NAME_LENGTH);
  const name = `${stratagemOf(board, use)?.name} at ${target}, ${stratagemOf(board, use)?.cost} CP`;
  return [{ id: 'grenade', name, keys: ['g'], once: true, run: () => sendIfSettled({ type: 'stratagem', use }) }];
}

/** What the selected unit can do now, besides being dragged and attacking. */
export function unitActions(board: Board, unit: BoardUnit, aimedId: string | null): Action[] {
  const { game } = board;
  if (!isOurs(unit.side) || (game.question && !isPassedByGoingOn(game))) return [];
  if (isArriving(board, unit))
    return [{ id: 'arrive', name: 'Place it for me', keys: ['d'], once: true, run: () => arriveAnywhere(board, unit) }];
  if (unit.models.length === 0) return [];
  return [
    ...movementActions(board, unit),
    ...declarationActions(board, unit),
    ...transportActions(board, unit),
    ...grenadeActions(board, unit, aimedId),
  ].filter(({ disabled }) => !disabled);
}
