import type { Question, Task } from './agenda';
import { dueSetUp } from './arrivals';
import { allocationDue, resumeAttack, startAttack } from './attacks';
import { aftermath, deadlyDemise, loseModel } from './casualties';
import { afterCharge, chargeRoll, chargeRolled } from './charge';
import { testShock } from './command-phase';
import { fights, strikeDue } from './fight';
import { closeIns, noteEngaged, rouse } from './fight-steps';
import type { Flow } from './flow';
import { advanceRolled, combatMove, escapeRolled } from './movement';
import { endGame, endPhase, startPhase, wipeOutVerdict } from './phase-changes';
import { deployment, scouting } from './setup/deployment';
import { formationsDue } from './setup/formations';
import { markerDue, rollForFirstTurn, rollForMarkers, rollForRoles } from './setup/opening';
import { offer } from './stratagems/offers';
import { bailOut, bailOutRoll } from './transports';
import { aim, hazard, hazardRolled, mortalWounds } from './volleys';

/** A task either does its work or asks. One that asks changes nothing, so it can be run again after a referee's change. */
type Runners = { [Do in Task['do']]: (flow: Flow, task: Task & { do: Do }) => Question | void };

const RUNNERS: Runners = {
  begin: () => ({ kind: 'begin', side: 0 }),
  'roll-for-markers': rollForMarkers,
  marker: markerDue,
  'roll-for-roles': rollForRoles,
  role: (_flow, { side }) => ({ kind: 'role', side }),
  formations: formationsDue,
  deploy: deployment,
  'roll-for-first-turn': rollForFirstTurn,
  scouts: scouting,
  'end-phase': endPhase,
  'start-phase': startPhase,
  offer,
  'shock-test': (flow, task) => testShock(flow, task),
  'advance-rolled': advanceRolled,
  'escape-rolled': escapeRolled,
  'lose-model': loseModel,
  'set-up': dueSetUp,
  'bail-out': bailOut,
  'bail-out-roll': bailOutRoll,
  aim,
  attack: startAttack,
  allocation: allocationDue,
  'resume-attack': resumeAttack,
  hazard,
  'hazard-rolled': hazardRolled,
  'mortal-wounds': mortalWounds,
  aftermath,
  demise: deadlyDemise,
  'charge-roll': chargeRoll,
  'charge-rolled': chargeRolled,
  move: combatMove,
  'after-charge': afterCharge,
  fights,
  'close-ins': closeIns,
  'note-engaged': noteEngaged,
  rouse,
  strike: strikeDue,
};

function runUntilQuestion(flow: Flow): Question | null {
  for (let task = flow.agenda.shift(); task; task = flow.agenda.shift()) {
    // The table's key picks the runner for this very kind of task, which the compiler cannot follow.
    const question = (RUNNERS[task.do] as (flow: Flow, task: Task) => Question | void)(flow, task);
    if (!question) continue;
    flow.next(task);
    return question;
  }
  return flow.board.game.attack ? flow.board.game.question : null;
}

/** Works through the agenda until a player must answer, and records where it stopped. */
export function runAgenda(flow: Flow): void {
  let question = runUntilQuestion(flow);
  const wipeOut = wipeOutVerdict(flow.board);
  if (wipeOut) {
    endGame(flow, wipeOut);
    question = null;
  }
  const { game } = flow.board;
  const isAsRecorded = JSON.stringify([game.agenda, game.question]) === JSON.stringify([flow.agenda, question]);
  if (!isAsRecorded) flow.emit({ type: 'waiting', agenda: [...flow.agenda], question });
}
