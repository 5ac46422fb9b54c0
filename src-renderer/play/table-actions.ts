import { scaled, ZERO } from '#shared/geometry/vector';
import { enemiesOf, gapBetween, unitById, type Board, type BoardUnit } from '#shared/tabletop/phases/board';
import { sideToPlay } from '#shared/tabletop/phases/game';
import { whyCannotChoose } from '#shared/tabletop/phases/movement';
import { whyCannotShoot } from '#shared/tabletop/phases/shooting';
import { PHASE_NAMES, upcomingPhase } from '#shared/tabletop/phases/turns';
import { prospectsOf } from '#shared/tabletop/tactics/breakdown';
import type { Action } from '../app/actions';
import { nudge, sendIfSettled, setUp } from './table-commands';
import { currentBoard, send } from './table-game';
import { escape, feedTool } from './table-input';
import { selectUnit, useTableUi } from './table-ui';

const TURN_DEGREES = 15;

const ARROWS = { Left: { x: -1, y: 0 }, Right: { x: 1, y: 0 }, Up: { x: 0, y: -1 }, Down: { x: 0, y: 1 } };

/** The units that still have something to do in this phase. */
export function unitsToAct(board: Board): BoardUnit[] {
  const canAct = (unit: BoardUnit): boolean =>
    board.game.phase === 'movement'
      ? !whyCannotChoose(board, unit)
      : !whyCannotShoot(board, unit) && prospectsOf(board, unit).some(({ reach }) => reach === 'in-range');
  return board.units.filter((unit) => unit.models.length > 0 && canAct(unit));
}

function after<T extends { id: string }>(items: readonly T[], id: string | null): T | undefined {
  return items[(items.findIndex((item) => item.id === id) + 1) % items.length];
}

function selectNext(board: Board): void {
  const waiting = unitsToAct(board);
  const next = after(
    waiting.length > 0 ? waiting : board.units.filter(({ models }) => models.length > 0),
    useTableUi.getState().unitId,
  );
  if (next) selectUnit(next);
  useTableUi.setState({ page: 'shot' });
}

function aimAtNext(board: Board, unit: BoardUnit): void {
  const nearestFirst = enemiesOf(board, unit).toSorted((a, b) => gapBetween(unit, a) - gapBetween(unit, b));
  useTableUi.setState(({ aimedId }) => ({
    aimedId: after(nearestFirst, aimedId)?.id ?? null,
    pointedId: null,
    page: 'shot',
  }));
}

function turn(degrees: number): void {
  if (useTableUi.getState().tool.is === 'dragging') feedTool({ type: 'turn', degrees });
  else void nudge(ZERO, degrees);
}

export function movementActions(board: Board, unit: BoardUnit): Action[] {
  const disabled = whyCannotChoose(board, unit) !== null;
  const unitId = unit.id;
  return [
    {
      id: 'stay',
      name: 'Remain stationary',
      keys: ['s'],
      once: true,
      disabled,
      run: () => sendIfSettled({ type: 'remain-stationary', unitId }),
    },
    {
      id: 'advance',
      name: 'Advance',
      keys: ['a'],
      once: true,
      disabled,
      run: () => sendIfSettled({ type: 'advance', unitId }),
    },
    { id: 'move-zero', name: 'Move 0"', disabled, run: () => sendIfSettled({ type: 'move', unitId, paths: [] }) },
  ];
}

export function setUpActions(board: Board, unit: BoardUnit): Action[] {
  const isSetUp = board.game.phase === 'setup';
  const isPlaced = unit.members.some(({ id }) => board.game.poses[id]);
  const isHurt = unit.slainCount > 0 || unit.models.some(({ woundsLost }) => woundsLost > 0);
  const unitIds = [unit.id];
  return [
    {
      id: 'set-up',
      name: 'Set up',
      disabled: !isSetUp || unit.models.length + unit.slainCount === unit.members.length,
      run: () => setUp([unit]),
    },
    {
      id: 'withdraw',
      name: 'Take off the table',
      keys: ['Delete', 'Backspace'],
      disabled: !isSetUp || !isPlaced,
      run: () => send({ type: 'withdraw', unitIds }),
    },
    {
      id: 'restore',
      name: 'Restore',
      disabled: board.game.mode !== 'sandbox' || !isHurt,
      run: () => send({ type: 'restore', unitIds }),
    },
  ];
}

export function nextPhaseAction(board: Board): Action {
  const { game } = board;
  const { phase, side } = upcomingPhase(board);
  const name =
    game.phase === 'setup'
      ? 'Begin the battle'
      : phase === 'over'
        ? 'End the game'
        : side === sideToPlay(game)
          ? `To ${PHASE_NAMES[phase]}`
          : 'End turn';
  const disabled = game.mode === 'sandbox' || game.phase === 'over' || game.attack !== null;
  return {
    id: 'next-phase',
    name,
    keys: ['$mod+Enter'],
    once: true,
    disabled,
    run: () => sendIfSettled({ type: 'next-phase' }),
  };
}

/** Everything that can be done at the table by name or key, other than firing. */
export function tableActions(board: Board, unitId: string | null): Action[] {
  const unit = unitById(board, unitId);
  const isHeld = (unit?.models.length ?? 0) > 0;
  const latest = (): Board => currentBoard() ?? board;
  return [
    nextPhaseAction(board),
    ...(unit ? [...movementActions(board, unit), ...setUpActions(board, unit)] : []),
    { id: 'next-unit', name: 'Select the next unit', keys: ['n'], run: () => selectNext(latest()) },
    {
      id: 'next-target',
      name: 'Aim at the next target',
      keys: ['t'],
      disabled: !isHeld,
      run: () => unit && aimAtNext(latest(), unit),
    },
    {
      id: 'rings',
      name: 'Show or hide range rings',
      keys: ['r'],
      run: () => useTableUi.setState(({ showsRings }) => ({ showsRings: !showsRings })),
    },
    {
      id: 'grab',
      name: 'Switch between dragging units and models',
      keys: ['m'],
      run: () => useTableUi.setState(({ grab }) => ({ grab: grab === 'unit' ? 'model' : 'unit' })),
    },
    { id: 'turn-left', name: 'Turn anticlockwise', keys: ['q'], disabled: !isHeld, run: () => turn(-TURN_DEGREES) },
    { id: 'turn-right', name: 'Turn clockwise', keys: ['e'], disabled: !isHeld, run: () => turn(TURN_DEGREES) },
    ...Object.entries(ARROWS).flatMap(([arrow, by]) => [
      {
        id: `nudge-${arrow}`,
        name: `Move 1" ${arrow.toLowerCase()}`,
        keys: [`Arrow${arrow}`],
        disabled: !isHeld,
        run: () => nudge(by, 0),
      },
      {
        id: `inch-${arrow}`,
        name: `Move 0.1" ${arrow.toLowerCase()}`,
        keys: [`Shift+Arrow${arrow}`],
        disabled: !isHeld,
        run: () => nudge(scaled(by, 0.1), 0),
      },
    ]),
    { id: 'escape', name: 'Cancel or deselect', keys: ['Escape'], run: escape },
  ];
}
