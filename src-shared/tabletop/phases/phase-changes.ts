import { refuse, type Refused } from '../../result';
import { finishActions } from './actions';
import type { Task, TaskOf } from './agenda';
import { leaveForReserves, loseLateReserves } from './arrivals';
import { unitsOf, type Board } from './board';
import { gainCommandPoints, shockStep } from './command-phase';
import { isAircraft } from './contact';
import { openFights } from './fight';
import type { Flow } from './flow';
import { sideToPlay, type Verdict } from './game';
import { missionOf } from './missions';
import { leaderOnPoints, scorePrimary, settleControl } from './objectives';
import { isIdlePhase } from './pending';
import { opponentOf, SIDES } from './pieces';
import { isInCoherency } from './standing';
import { isLastPhaseOfTurn, unitsStanding, upcomingPhase } from './turns';

function closingTasks(flow: Flow): Task[] {
  const { board } = flow;
  const side = sideToPlay(board.game);
  switch (board.game.phase) {
    case 'command':
      return board.edition.shock.comesFirst ? [] : shockStep(board);
    case 'movement':
      // AIR-1: one that has not flown on leaves the table.
      for (const unit of unitsStanding(board, side))
        if (isAircraft(unit) && unit.status.movement === 'undecided' && board.edition.movement.aircraftMove)
          leaveForReserves(flow, unit);
      return [{ do: 'offer', side: opponentOf(side), trigger: { on: 'movement-ended' } }];
    case 'charge':
      return [{ do: 'offer', side: opponentOf(side), trigger: { on: 'charges-ended' } }];
    case 'fight':
      finishActions(flow);
      // 11-AIR-1
      for (const unit of unitsStanding(board, opponentOf(side)))
        if (isAircraft(unit) && !board.edition.movement.aircraftMove) leaveForReserves(flow, unit);
      // COH-3
      return board.units.flatMap((unit) =>
        isInCoherency(board, unit) ? [] : { do: 'lose-model', unitId: unit.id, why: 'coherency' },
      );
    default:
      return [];
  }
}

function judgeObjectives(flow: Flow): void {
  scorePrimary(flow);
  settleControl(flow);
}

function openingTasks(board: Board): Task[] {
  const { game, edition } = board;
  if (game.phase === 'command') return edition.shock.comesFirst ? shockStep(board) : [];
  const side = opponentOf(sideToPlay(game));
  return game.phase === 'shooting' ? [{ do: 'offer', side, trigger: { on: 'shooting-began' } }] : [];
}

export function endPhase(flow: Flow, { skipsIdle }: TaskOf<'end-phase'>): void {
  if (flow.board.edition.settlesControlFirst) judgeObjectives(flow); // 11-OBJ-2
  flow.next(...(flow.board.game.mission ? closingTasks(flow) : []), { do: 'start-phase', skipsIdle });
}

export function endGame(flow: Flow, verdict: Verdict): void {
  const { game } = flow.board;
  flow.agenda = [];
  flow.emit(
    { type: 'decided', verdict },
    { type: 'phase-started', phase: 'over', turn: game.turn, side: sideToPlay(game), stationaryIds: [] },
  );
}

/** MIS-3: a wiped-out army loses. */
export function wipeOutVerdict(board: Board): Verdict | null {
  const { game } = board;
  if (!missionOf(game)?.endsOnWipeOut || game.phase === 'setup' || game.phase === 'over' || game.attack) return null;
  const [winner = null, other] = SIDES.filter((side) => unitsOf(board, side).length > 0);
  return other === undefined ? { winner, by: 'wipe-out' } : null;
}

export function startPhase(flow: Flow, { skipsIdle }: TaskOf<'start-phase'>): void {
  const { game } = flow.board;
  if (!game.mission) return flow.emit(upcomingPhase(flow.board));
  if (!flow.board.edition.settlesControlFirst) judgeObjectives(flow);
  if (isLastPhaseOfTurn(game) && game.turn % 2 === 0) loseLateReserves(flow);
  const started = upcomingPhase(flow.board);
  const wipeOut = wipeOutVerdict(flow.board);
  if (wipeOut || started.phase === 'over')
    return endGame(flow, wipeOut ?? { winner: leaderOnPoints(flow.board.game), by: 'points' });
  flow.emit(started);
  if (started.phase === 'command') gainCommandPoints(flow);
  const isSkipped = skipsIdle && isIdlePhase(flow.board);
  if (isSkipped) flow.next({ do: 'end-phase', skipsIdle });
  else if (started.phase === 'fight') flow.next(...openFights(flow.board));
  if (!isSkipped || started.phase === 'command') flow.next(...openingTasks(flow.board));
}

export function nextPhase(flow: Flow, board: Board, skipsIdle: boolean): Refused | null {
  const { game } = board;
  if (game.mode === 'sandbox') return refuse('sandbox', 'A sandbox has no phases: start a game from it instead');
  if (game.phase === 'setup' && SIDES.some((side) => unitsStanding(board, side).length === 0))
    return refuse('empty-side', 'Each side needs at least one unit on the table');
  flow.next({ do: 'end-phase', skipsIdle });
  return null;
}
