import type { Vec } from '#shared/geometry/vector';
import { unique } from '#shared/lists';
import { unitById, unitIdOf, type Board, type BoardModel, type BoardUnit } from '#shared/tabletop/phases/board';
import { sideOf } from '#shared/tabletop/phases/pieces';
import { whyCannotShoot } from '#shared/tabletop/phases/shooting';
import { isOurs, sideInHand } from './seating';
import { attack, showRefusal } from './table-commands';
import { play, send } from './table-game';
import type { Grip } from './table-tool';
import { ordersFor, select, toggleCharged, useTableUi } from './table-ui';

/** Whether pointing at a unit means aiming at it. In a game, the side in hand is always selected instead. */
export function isTarget({ game }: Board, unitId: string): boolean {
  const { unitId: selectedId, dragMode } = useTableUi.getState();
  if (selectedId === null || dragMode === 'referee' || sideOf(selectedId) === sideOf(unitId)) return false;
  return game.mode === 'sandbox' || (game.phase !== 'setup' && sideOf(unitId) !== sideInHand(game));
}

/** A second click on a target does what the phase is for. */
function attackOn(board: Board, unit: BoardUnit, targetId: string): boolean {
  const ui = useTableUi.getState();
  const { phase, question, mission } = board.game;
  const aim = { unitId: unit.id, targetId, orders: ordersFor(ui, unit.id) };
  if (!isOurs(unit.side) || ui.showsOtherAttack) return false;
  if (question?.kind === 'strike') void attack({ type: 'strike', ...aim });
  else if (phase === 'charge')
    void attack({ type: 'charge', unitId: unit.id, targetIds: unique([...ui.chargedIds, targetId]) });
  else if ((mission && phase === 'shooting') || !whyCannotShoot(board, unit)) void attack({ type: 'shoot', ...aim });
  else return false;
  return true;
}

/** What was true as the button went down. */
let press = { shift: false, selectedId: null as string | null };

export function notePress(shift: boolean): void {
  press = { shift, selectedId: useTableUi.getState().unitId };
}

export function click(board: Board, grip: Grip | null): void {
  const { unitId, aimedId, chargedIds, draft } = useTableUi.getState();
  const { phase, question } = board.game;
  if (!grip) return draft || (question && 'unitId' in question) ? undefined : select([]);
  const clickedId = unitIdOf(grip.modelId);
  const isPicked = question?.kind === 'fighter' && isOurs(question.side) && question.unitIds.includes(clickedId);
  if (isPicked && press.selectedId === clickedId) return void send({ type: 'fight', unitId: clickedId });
  const unit = unitById(board, unitId);
  if (!unit || !isTarget(board, clickedId)) return;
  if (question?.kind === 'move' && question.choiceIds && isOurs(question.side)) {
    const targetIds = unique([...(press.shift ? (question.manoeuvre.targetIds ?? []) : []), clickedId]);
    return void attack({ type: 'charge', unitId: question.unitId, targetIds });
  }
  if (phase === 'charge' && press.shift)
    return toggleCharged(clickedId, unique([...chargedIds, ...(aimedId ? [aimedId] : [])]));
  const isAimed = aimedId === clickedId || chargedIds.includes(clickedId);
  if (!(isAimed && attackOn(board, unit, clickedId)))
    useTableUi.setState({ aimedId: clickedId, chargedIds: [], page: 'shot' });
}

/** A press that answers the open question, and so takes hold of nothing. */
export function answerAt(board: Board, at: Vec, model: BoardModel | undefined): boolean {
  const { question, attack: waiting } = board.game;
  const isChoosing = question ? question.kind === 'allocation' || question.kind === 'casualty' : waiting !== null;
  if (!isChoosing && question?.kind !== 'marker') return false;
  if (question && !isOurs(question.side)) return true;
  if (isChoosing && model) void send({ type: 'allocate', modelId: model.id });
  if (!isChoosing)
    void play({ type: 'place-marker', at }).then((result) => result.ok || showRefusal(at, result.refusal.message));
  return true;
}
