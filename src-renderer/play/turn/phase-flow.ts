import { arrivalOf } from '#shared/tabletop/phases/arrivals';
import { unitById, type Board, type BoardUnit } from '#shared/tabletop/phases/board';
import { phaseKey, sideToPlay } from '#shared/tabletop/phases/game';
import { PHASE_NAMES, upcomingPhase } from '#shared/tabletop/phases/turns';
import type { Action } from '../../app/actions';
import { isOurs, isPassedByGoingOn } from '../seating';
import { sendIfSettled } from '../table-commands';
import { selectUnit, useTableUi } from '../table-ui';
import { stillToAct } from './prospects';

/** The units to choose among now: those that the open question names, or else those that have yet to act. */
export function candidatesOn(board: Board): BoardUnit[] {
  const { question } = board.game;
  const units =
    question && 'unitIds' in question ? question.unitIds.flatMap((id) => unitById(board, id) ?? []) : stillToAct(board);
  return units.filter(({ side }) => isOurs(side));
}

export function after<T extends { id: string }>(items: readonly T[], id: string | null): T | undefined {
  return items[(items.findIndex((item) => item.id === id) + 1) % items.length];
}

export function selectNext(board: Board): void {
  const waiting = candidatesOn(board);
  const next = after(
    waiting.length > 0 ? waiting : board.units.filter(({ models }) => models.length > 0),
    useTableUi.getState().unitId,
  );
  if (next) selectUnit(next);
  useTableUi.setState({ page: next?.models.length === 0 ? 'armies' : 'shot' });
}

/** Whether a click on the table would set this unit up there. */
export function isArriving(board: Board, unit: BoardUnit | undefined): boolean {
  const { mission, question } = board.game;
  if (!unit || !mission || unit.models.length > 0 || !isOurs(unit.side)) return false;
  return (
    (!question || question.kind === 'deploy' || question.kind === 'scout' || isPassedByGoingOn(board.game)) &&
    arrivalOf(board, unit).ok
  );
}

function nameOfNext(board: Board): string {
  const { phase, side } = upcomingPhase(board);
  if (board.game.phase === 'setup') return 'Begin the battle';
  if (phase === 'over') return 'End the game';
  return side === sideToPlay(board.game) ? `To ${PHASE_NAMES[phase]}` : 'End turn';
}

/** In a game with a mission, the first try only names the units that have not acted. */
export function nextPhaseAction(board: Board): Action {
  const { game } = board;
  const isOurTurn = game.phase === 'setup' ? isOurs(0) || isOurs(1) : isOurs(sideToPlay(game));
  const isAsking = game.question !== null && !isPassedByGoingOn(game);
  return {
    id: 'next-phase',
    name: nameOfNext(board),
    keys: ['$mod+Enter'],
    once: true,
    disabled: game.mode === 'sandbox' || game.phase === 'over' || game.attack !== null || isAsking || !isOurTurn,
    run() {
      if (!game.mission) return sendIfSettled({ type: 'next-phase' });
      if (stillToAct(board).length > 0 && useTableUi.getState().mentionedIn !== phaseKey(game))
        return useTableUi.setState({ mentionedIn: phaseKey(game) });
      sendIfSettled({ type: 'next-phase', skipsIdle: true });
    },
  };
}
