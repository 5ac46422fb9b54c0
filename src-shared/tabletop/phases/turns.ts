import { refuse, type Refused } from '../../result';
import type { Board, BoardUnit } from './board';
import type { EventOf } from './events';
import { sideToPlay, type Game, type Phase } from './game';
import { SIDES, type Side } from './pieces';

export const PHASE_NAMES: Record<Phase, string> = {
  setup: 'Set-up',
  command: 'Command',
  movement: 'Movement',
  shooting: 'Shooting',
  charge: 'Charge',
  fight: 'Fight',
  over: 'Game over',
};

/** TURN-1. A drill has only two of the five. */
export function phasesOf({ mission }: Pick<Game, 'mission'>): [Phase, ...Phase[]] {
  return mission ? ['command', 'movement', 'shooting', 'charge', 'fight'] : ['movement', 'shooting'];
}

const VERBS = { movement: 'move', shooting: 'shoot', charge: 'charge' };

export function whyNotTheirPhase({ game }: Board, unit: BoardUnit, phase: keyof typeof VERBS): Refused | null {
  if (game.phase === 'over') return refuse('wrong-phase', 'The game is over');
  if (game.phase !== 'setup' && unit.side !== sideToPlay(game)) {
    return refuse('wrong-side', `${unit.name} must wait for its own turn`);
  }
  return game.phase === phase
    ? null
    : refuse('wrong-phase', `Units ${VERBS[phase]} in the ${PHASE_NAMES[phase]} phase`);
}

export function unitsStanding(board: Board, side: Side): BoardUnit[] {
  return board.units.filter((unit) => unit.side === side && unit.models.length > 0);
}

export function isLastPhaseOfTurn(game: Game): boolean {
  return game.phase === phasesOf(game).at(-1);
}

/** The phase that follows, until the last round ends. A drill also ends when an army is gone. */
export function upcomingPhase(board: Board): EventOf<'phase-started'> {
  const { game, edition } = board;
  const phases = phasesOf(game);
  const isWipedOut =
    !game.mission && game.phase !== 'setup' && SIDES.some((side) => unitsStanding(board, side).length === 0);
  const isLast = isLastPhaseOfTurn(game) && game.turn === 2 * edition.rounds;
  const phase = isWipedOut || isLast ? 'over' : (phases[phases.indexOf(game.phase) + 1] ?? phases[0]);
  const turn = phase === phases[0] ? game.turn + 1 : game.turn;
  const side = sideToPlay({ turn, firstSide: game.firstSide });
  const stationaryIds = phase === 'movement' ? unitsStanding(board, side).map((unit) => unit.id) : [];
  const keepsShock = phase === 'command' && edition.shock.persists;
  return { type: 'phase-started', phase, turn, side, stationaryIds, ...(keepsShock && { keepsShock }) };
}
