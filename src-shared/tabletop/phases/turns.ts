import { ok, refuse, type Refused, type Result } from '../../result';
import type { Board, BoardUnit } from './board';
import type { EventOf, GameEvent } from './events';
import { SIDES, sideToPlay, type Phase, type Side } from './game';

export const PHASE_NAMES: Record<Phase, string> = {
  setup: 'Set-up',
  movement: 'Movement',
  shooting: 'Shooting',
  over: 'Game over',
};

export function whyNotTheirPhase({ game }: Board, unit: BoardUnit, phase: 'movement' | 'shooting'): Refused | null {
  if (game.phase === 'over') return refuse('wrong-phase', 'The game is over');
  if (game.phase !== 'setup' && unit.side !== sideToPlay(game)) {
    return refuse('wrong-side', `${unit.name} must wait for its own turn`);
  }
  const verb = phase === 'movement' ? 'move' : 'shoot';
  return game.phase === phase ? null : refuse('wrong-phase', `Units ${verb} in the ${PHASE_NAMES[phase]} phase`);
}

function unitsStanding(board: Board, side: Side): BoardUnit[] {
  return board.units.filter((unit) => unit.side === side && unit.models.length > 0);
}

/** The phase that follows: Movement and Shooting by turns, until the last round ends or an army is gone. */
export function upcomingPhase(board: Board): EventOf<'phase-started'> {
  const { game, edition } = board;
  const isWipedOut = game.phase !== 'setup' && SIDES.some((side) => unitsStanding(board, side).length === 0);
  const isLastPhase = game.phase === 'shooting' && game.turn === 2 * edition.rounds;
  const phase = isWipedOut || isLastPhase ? 'over' : game.phase === 'movement' ? 'shooting' : 'movement';
  const turn = phase === 'movement' ? game.turn + 1 : game.turn;
  const side = sideToPlay({ turn, firstSide: game.firstSide });
  const stationaryIds = phase === 'movement' ? unitsStanding(board, side).map((unit) => unit.id) : [];
  return { type: 'phase-started', phase, turn, side, stationaryIds };
}

export function decideNextPhase(board: Board): Result<GameEvent[]> {
  const { game } = board;
  if (game.mode === 'sandbox') return refuse('sandbox', 'A sandbox has no phases: start a game from it instead');
  if (game.phase === 'over') return refuse('wrong-phase', 'The game is over');
  if (game.phase === 'setup' && SIDES.some((side) => unitsStanding(board, side).length === 0)) {
    return refuse('empty-side', 'Each side needs at least one unit on the table');
  }
  return ok([upcomingPhase(board)]);
}
