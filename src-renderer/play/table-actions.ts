import { scaled, ZERO } from '#shared/geometry/vector';
import { best } from '#shared/lists';
import { enemiesOf, unitById, type Board, type BoardUnit } from '#shared/tabletop/phases/board';
import { gapBetween } from '#shared/tabletop/phases/distances';
import { floorsUnder } from '#shared/tabletop/table/footing';
import type { Action } from '../app/actions';
import { notify } from '../app/notices';
import { ARROWS } from '../ui/arrows';
import { carryBy } from './handling/handling-actions';
import { isFreeSetUp } from './relocation';
import type { Scene } from './scene';
import { isOurs, isPassedByGoingOn } from './seating';
import type { DragMode } from './steering';
import { nudge, setUp } from './table-commands';
import { currentBoard, send } from './table-game';
import { escape, feedTool, pinWaypoint } from './table-input';
import { dragModeOf, hasMeleeOdds, useTableUi } from './table-ui';
import { after, nextPhaseAction, selectNext } from './turn/phase-flow';
import { unitActions } from './turn/unit-actions';

const TURN_DEGREES = 15;

function aimAtNext(board: Board, unit: BoardUnit): void {
  const nearestFirst = enemiesOf(board, unit).toSorted((a, b) => gapBetween(unit, a) - gapBetween(unit, b));
  useTableUi.setState(({ aimedId }) => ({
    aimedId: after(nearestFirst, aimedId)?.id ?? null,
    pointedId: null,
    page: 'shot',
  }));
}

function isInHand(): boolean {
  const { is } = useTableUi.getState().tool;
  return is === 'dragging' || is === 'placing';
}

function turn(degrees: number): void {
  if (isInHand()) feedTool({ type: 'turn', degrees });
  else void nudge(ZERO, degrees);
}

/** The next floor above or below the selected models, where they are drawn. */
export function nextFloor({ board, selected }: Pick<Scene, 'board' | 'selected'>, way: 1 | -1): number | undefined {
  const level = Math.max(0, ...selected.map(({ z }) => z));
  const floors = [0, ...selected.flatMap(({ outline }) => floorsUnder(board.ground, outline))];
  return best(
    floors.filter((z) => (z - level) * way > 0),
    (z) => -z * way,
  );
}

function climb(scene: Scene, way: 1 | -1): void {
  const z = nextFloor(scene, way);
  if (z === undefined) notify({ tone: 'info', text: `There is no floor ${way > 0 ? 'above' : 'below'} these models` });
  else if (isInHand()) feedTool({ type: 'climb', z });
  else void nudge(ZERO, 0, z);
}

export function floorActions(scene: Scene): Action[] {
  const disabled = scene.selected.length === 0;
  return [
    { id: 'floor-up', name: 'Go up a floor', keys: ['PageUp', ']'], disabled, run: () => climb(scene, 1) },
    { id: 'floor-down', name: 'Go down a floor', keys: ['PageDown', '['], disabled, run: () => climb(scene, -1) },
  ];
}

function toggleDrag(board: Board, mode: DragMode, otherwise: DragMode | null): void {
  useTableUi.setState((ui) => ({ dragMode: dragModeOf(ui, board) === mode ? otherwise : mode }));
}

export function setUpActions(board: Board, unit: BoardUnit): Action[] {
  const isSetUp = isFreeSetUp(board) && isOurs(unit.side);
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

/** Everything that can be done at the table by name or key, other than firing. */
export function tableActions(board: Board, unitId: string | null, aimedId: string | null): Action[] {
  const unit = unitById(board, unitId);
  const isHeld = unit !== undefined;
  const latest = (): Board => currentBoard() ?? board;
  return [
    // At any other moment it is the prompt's own button.
    ...(isPassedByGoingOn(board.game) ? [nextPhaseAction(board)] : []),
    ...(unit ? [...unitActions(board, unit, aimedId), ...setUpActions(board, unit)] : []),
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
    {
      id: 'flow',
      name: 'Switch between flowing and rigid drags',
      keys: ['Shift+f'],
      run: () => toggleDrag(board, 'flow', 'rigid'),
    },
    {
      id: 'referee-drag',
      name: 'Referee: drag any model anywhere',
      keys: ['Shift+r'],
      disabled: isFreeSetUp(board),
      run: () => toggleDrag(board, 'referee', null),
    },
    {
      id: 'other-attack',
      name: 'Switch between the odds of shooting and of melee',
      keys: ['x'],
      disabled: !hasMeleeOdds(board.game),
      run: () => useTableUi.setState((ui) => ({ showsOtherAttack: !ui.showsOtherAttack, page: 'shot' })),
    },
    {
      id: 'waypoint',
      name: 'Pin a waypoint, during a drag',
      keys: ['w'],
      once: true,
      disabled: !isHeld,
      run: pinWaypoint,
    },
    { id: 'turn-left', name: 'Turn anticlockwise', keys: ['q'], disabled: !isHeld, run: () => turn(-TURN_DEGREES) },
    { id: 'turn-right', name: 'Turn clockwise', keys: ['e'], disabled: !isHeld, run: () => turn(TURN_DEGREES) },
    ...Object.entries(ARROWS).flatMap(([arrow, by]) => [
      {
        id: `nudge-${arrow}`,
        name: `Move 1" ${arrow.toLowerCase()}`,
        keys: [`Arrow${arrow}`],
        disabled: !isHeld,
        run: () => carryBy(by) || nudge(by, 0),
      },
      {
        id: `inch-${arrow}`,
        name: `Move 0.1" ${arrow.toLowerCase()}`,
        keys: [`Shift+Arrow${arrow}`],
        disabled: !isHeld,
        run: () => carryBy(scaled(by, 0.1)) || nudge(scaled(by, 0.1), 0),
      },
    ]),
    { id: 'escape', name: 'Cancel or deselect', keys: ['Escape'], run: escape },
  ];
}
