import { areWithin, gap } from '#shared/geometry/gap';
import { pointOutline, type Bounds } from '#shared/geometry/outline';
import { distance, type Vec } from '#shared/geometry/vector';
import { best, clamp, groupBy } from '#shared/lists';
import { unitById, unitIdOf, type Board, type BoardModel, type BoardUnit } from '#shared/tabletop/phases/board';
import type { PointerInput } from '../board/Viewport';
import { currentHand } from './handling/hand';
import { pin } from './handling/handling-ui';
import { dragged, placed } from './handling/holding';
import { isFreeSetUp } from './relocation';
import { atRest, proposalOn } from './steering';
import { answerAt, click, isTarget, notePress } from './table-clicks';
import { putDown, refuseWhileWaiting, springBack } from './table-commands';
import { currentBoard, tableLens, useWaiver } from './table-game';
import { tableTool, type Gesture, type Grip, type Tool, type ToolInput } from './table-tool';
import { draftPaths, select, selectUnit, useCarried, usePointer, useTableUi } from './table-ui';
import { isArriving } from './turn/phase-flow';

/** In pixels: how far a press must travel to be a drag, and how near a base counts as on it. */
const DRAG_THRESHOLD = 4;
const GRAB_SLACK = 3;
/** One notch of a mouse wheel, in pixels, and the turn that it gives. A trackpad sends fractions of it. */
const NOTCH = 100;
const NOTCH_DEGREES = 15;

function shownBoard(board: Board): Board {
  const paths = draftPaths(useTableUi.getState(), board);
  return paths.length > 0 ? atRest(board, paths).after : board;
}

function modelAt(board: Board, at: Vec, slack: number): BoardModel | undefined {
  const dot = pointOutline(at);
  const near = shownBoard(board).units.flatMap(({ models, extent }) =>
    areWithin(dot, extent, slack) ? models.filter(({ outline }) => gap(dot, outline) <= slack) : [],
  );
  return best(near, ({ outline }) => -gap(dot, outline));
}

function gripOn(board: Board, model: BoardModel, { alt, shift }: PointerInput): Grip {
  const ui = useTableUi.getState();
  const isDrafting =
    board.game.question?.kind !== 'set-up' &&
    draftPaths(ui, board).some(({ modelId }) => unitIdOf(modelId) === model.unitId);
  const isSameUnit = ui.unitId === model.unitId;
  if (shift && isSameUnit) return { modelId: model.id, modelIds: [...new Set([...ui.modelIds, model.id])] };
  if (ui.isBoxed && ui.modelIds.includes(model.id) && !alt) return { modelId: model.id, modelIds: ui.modelIds };
  const takesOne = isDrafting || alt !== (ui.grab === 'model');
  const unitModels = unitById(shownBoard(board), model.unitId)?.models ?? [];
  return { modelId: model.id, modelIds: takesOne ? [model.id] : unitModels.map(({ id }) => id) };
}

function takeHold(board: Board, grip: Grip, shift: boolean): void {
  const ui = useTableUi.getState();
  const unitId = unitIdOf(grip.modelId);
  if (isTarget(board, unitId)) return;
  // Another unit's drop that is still on its way must not become part of this one's move.
  if (ui.draft?.isSent && ui.draft.paths.some(({ modelId }) => unitIdOf(modelId) !== unitId))
    useTableUi.setState({ draft: null });
  if (grip.modelIds !== ui.modelIds) select(grip.modelIds, unitId);
  useTableUi.setState(shift ? { page: 'shot', isBoxed: true } : { page: 'shot' });
}

/** Units move one at a time once a game has begun, so there a box keeps the unit that it caught most of. */
function boxSelect(board: Board, { left, top, right, bottom }: Bounds): void {
  const caught = shownBoard(board).units.flatMap(({ models }) =>
    models.filter(({ outline: { x, y } }) => x >= left && x <= right && y >= top && y <= bottom),
  );
  const largest =
    best(
      groupBy(caught, ({ unitId }) => unitId),
      (models) => models.length,
    ) ?? [];
  select(
    (isFreeSetUp(board) ? caught : largest).map(({ id }) => id),
    largest[0]?.unitId ?? null,
  );
  useTableUi.setState({ isBoxed: true });
}

function complete(board: Board, gesture: Gesture, at: Vec): void {
  if (gesture.type === 'click') return click(board, gesture.grip);
  if (gesture.type === 'box') return boxSelect(board, gesture.bounds);
  if (gesture.type === 'ruler') return pin(gesture.ruler);
  if (refuseWhileWaiting(board, gesture.type === 'drop' ? gesture.slide.modelIds : [gesture.unitId])) return;
  const ui = useTableUi.getState();
  const hand = currentHand(board);
  if (gesture.type === 'place') {
    const relocation = placed(board, gesture, hand);
    if (relocation) putDown(relocation, at);
    return;
  }
  const { slide, pinned = draftPaths(ui, board) } = gesture;
  const proposedId = proposalOn(board)[0]?.modelId;
  if (proposedId && unitIdOf(proposedId) !== unitIdOf(slide.modelIds[0] ?? '')) return;
  const held = dragged(board, pinned, slide, hand);
  if (held && !putDown(held, at) && !slide.formation) springBack(slide);
}

/** Makes the place where the dragged models are a waypoint. */
export function pinWaypoint(): void {
  const [board, ui] = [currentBoard(), useTableUi.getState()];
  if (!board || ui.tool.is !== 'dragging') return;
  const { slide, pinned = draftPaths(ui, board) } = ui.tool;
  feedTool({ type: 'pin', paths: dragged(board, pinned, slide, currentHand(board))?.paths ?? pinned });
}

export function feedTool(input: ToolInput): void {
  const before = useTableUi.getState().tool;
  const [tool, gesture] = tableTool(before, input);
  if (tool !== before) useTableUi.setState({ tool });
  const board = currentBoard();
  if (gesture && board) complete(board, gesture, usePointer.getState().at ?? { x: 0, y: 0 });
}

function point(board: Board, model: BoardModel | undefined): void {
  const pointedId = model && isTarget(board, model.unitId) ? model.unitId : null;
  if (pointedId === useTableUi.getState().pointedId) return;
  useTableUi.setState(pointedId ? { pointedId, lastPointedId: pointedId } : { pointedId });
}

function onPress(board: Board, input: PointerInput, model: BoardModel | undefined): void {
  const { at, shift } = input;
  notePress(shift);
  useTableUi.setState({ refusal: null });
  if (answerAt(board, at, model)) return;
  const grip = model ? gripOn(board, model, input) : null;
  const proposedId = proposalOn(board)[0]?.modelId;
  // While a placement waits to be accepted, no other unit is picked up.
  if (model && proposedId && model.unitId !== unitIdOf(proposedId)) return click(board, grip);
  if (grip && !isTarget(board, unitIdOf(grip.modelId)) && refuseWhileWaiting(board, grip.modelIds)) return;
  if (grip) takeHold(board, grip, shift);
  feedTool({ type: 'press', at, grip });
}

/** True if a ruler or a formation is in hand, and has taken the input. */
function draw(board: Board, tool: Tool, { type, at, pixel, shift }: PointerInput): boolean {
  if (type === 'release' || type === 'cancel') return false;
  const goesOn = (hasBegun: boolean): boolean => type === 'press' || (type === 'move' && hasBegun);
  if (tool.is === 'measuring') {
    const model = modelAt(board, at, GRAB_SLACK * pixel);
    if (goesOn(tool.ruler !== null)) feedTool({ type: 'stretch', end: model ? { modelIds: [model.id] } : { at } });
    return true;
  }
  if (tool.is !== 'placing' || !tool.formation) return false;
  if (tool.formation.type !== 'along') {
    if (goesOn(true)) feedTool({ type: 'carry', unitId: tool.unitId, at });
  } else if (goesOn(tool.formation.points.length > 0)) feedTool({ type: 'trace', at, isStraight: shift });
  return true;
}

/** True if models are in hand, which the wheel then turns. */
export function onTableWheel(pixels: number): boolean {
  const { is } = useTableUi.getState().tool;
  if (is !== 'dragging' && is !== 'placing') return false;
  feedTool({ type: 'turn', degrees: Math.round(NOTCH_DEGREES * clamp(pixels / NOTCH, -1, 1)) });
  return true;
}

export function onTablePointer(input: PointerInput): void {
  const board = currentBoard();
  if (!board) return;
  const { type, at, pixel } = input;
  const { tool, unitId, draft } = useTableUi.getState();
  const isIdle = tool.is === 'idle';
  const isPointing = isIdle ? type !== 'leave' : tool.is === 'pressing' && type === 'release';
  const model = isPointing ? modelAt(board, at, GRAB_SLACK * pixel) : undefined;
  usePointer.setState({ at: type === 'leave' ? null : at, modelId: model?.id ?? null });
  if (isIdle) point(board, model);
  if (draw(board, tool, input)) return;

  // A selected unit that may come onto the table follows the pointer until a click puts it down.
  const unit = unitById(board, unitId);
  const isFollowing = (isIdle || tool.is === 'placing') && !draft?.isSent && isArriving(board, unit);
  if (unit && isFollowing && (type === 'move' || type === 'press')) feedTool({ type: 'carry', unitId: unit.id, at });
  else if (type === 'leave' && tool.is === 'placing') feedTool({ type: 'cancel' });
  else if (type === 'move') feedTool({ type, at, threshold: DRAG_THRESHOLD * pixel });
  else if (type === 'release' || type === 'cancel') feedTool({ type });
  else if (type === 'press') onPress(board, input, model);
}

/** Follows a press on a unit in the roster, carrying the unit whenever the pointer is over the table. */
export function carryFromRoster(unit: BoardUnit, from: Vec): void {
  const listening = new AbortController();
  const finish = (type: 'release' | 'cancel'): void => {
    listening.abort();
    useCarried.setState({ carried: null });
    feedTool({ type });
  };
  window.addEventListener(
    'pointermove',
    ({ clientX: x, clientY: y }) => {
      const { at, isInside } = tableLens.locate({ x, y });
      usePointer.setState({ at: isInside ? at : null });
      // A unit with no stat line has no models to draw, so its name goes with the pointer all the way.
      const isNamed = (!isInside || unit.members.length === 0) && distance({ x, y }, from) > DRAG_THRESHOLD;
      useCarried.setState({ carried: isNamed ? { unit, x, y } : null });
      if (isInside && useTableUi.getState().unitId !== unit.id) selectUnit(unit);
      feedTool(isInside ? { type: 'carry', unitId: unit.id, at } : { type: 'cancel' });
    },
    listening,
  );
  window.addEventListener('pointerup', () => finish('release'), listening);
  window.addEventListener('pointercancel', () => finish('cancel'), listening);
  window.addEventListener('keydown', ({ key }) => key === 'Escape' && finish('cancel'), listening);
}

/** Lets go of one thing at a time, the most recent first. */
export function escape(): void {
  useWaiver.setState({ waiver: null });
  const { tool, draft, aimedId } = useTableUi.getState();
  if (tool.is === 'placing' && !tool.formation) select([]);
  else if (tool.is !== 'idle') feedTool({ type: 'cancel' });
  else if (draft) useTableUi.setState({ draft: null });
  else if (aimedId) useTableUi.setState({ aimedId: null, chargedIds: [] });
  else select([]);
}
