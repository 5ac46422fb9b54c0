import { isWhollyIn } from '../../../geometry/region';
import { refuse, type Refused } from '../../../result';
import { hasKeyword } from '../../rules/keywords';
import type { Question, TaskOf } from '../agenda';
import { livingOf, passengersIn, unitsOf, type Board, type BoardUnit } from '../board';
import { answered, asked, NOT_ASKED, setStatus, type Flow } from '../flow';
import { missionOf } from '../missions';
import { scoutDistance } from '../move-legality';
import { forSide, opponentOf, type Side } from '../pieces';
import { bulkOf } from '../placing';
import { proposeSetUp } from '../solver/propose';
import { declaredBy, whyBadReserves } from './reserves';

/** The bulkiest first, since the small fit into what is left. */
function waitingOf(board: Board, side: Side): BoardUnit[] {
  return unitsOf(board, side)
    .filter(({ models, status }) => models.length === 0 && !status.aboard && !status.reserve)
    .toSorted((a, b) => bulkOf(b) - bulkOf(a));
}

/** MIS-1, MIS-2, MIS-5 */
export function deployment(flow: Flow, task: TaskOf<'deploy'>): Question | void {
  const { board } = flow;
  const { defender } = board.game;
  const side = task.side ?? (missionOf(board.game)?.isTournament ? defender : opponentOf(defender));
  const unitIds = waitingOf(board, side).map(({ id }) => id);
  const hasOthers = waitingOf(board, opponentOf(side)).length > 0;
  if (unitIds.length > 0 && !(hasOthers && task.skips[side] > 0)) return { kind: 'deploy', side, unitIds };
  if (hasOthers) flow.next({ do: 'deploy', side: opponentOf(side), skips: forSide(task.skips, side, 0) });
}

export function afterDeploying(flow: Flow, unit: BoardUnit): void {
  const [task] = flow.agenda;
  if (task?.do === 'scouts') {
    setStatus(flow, unit.id, { movement: 'moved' });
    yieldScouting(flow);
  }
  if (task?.do !== 'deploy') return;
  const forfeits = missionOf(flow.board.game)?.isTournament && hasKeyword(unit.keywords, 'Titanic');
  flow.agenda[0] = {
    do: 'deploy',
    side: opponentOf(unit.side),
    skips: forSide(task.skips, unit.side, forfeits ? 1 : 0),
  };
}

/** A unit with no room goes into Strategic Reserves if they can take it, and is otherwise left out. */
export function holdBack(flow: Flow, board: Board, unit: BoardUnit): Refused | null {
  if (!asked(board, 'deploy')?.unitIds.includes(unit.id)) return NOT_ASKED;
  if (proposeSetUp(board, unit, { kind: 'deploy' })) return refuse('has-room', `There is room to deploy ${unit.name}`);
  const { aboard, reserves } = declaredBy(board, unit.side);
  if (!whyBadReserves(board, unit.side, { aboard, reserves: { ...reserves, [unit.id]: 'strategic' } })) {
    setStatus(flow, unit.id, { reserve: 'strategic' });
    flow.emit({ type: 'refereed', side: unit.side, text: `${unit.name} has no room to deploy, and waits in Reserves` });
    return null;
  }
  for (const each of [unit, ...passengersIn(board, unit)]) {
    const modelIds = livingOf(board, each).map(({ id }) => id);
    flow.emit({ type: 'lost', unitId: each.id, name: each.name, modelIds, why: 'no-room' });
  }
  return null;
}

/** ABL-SCOUTS: the first player makes all their Scout moves, then the second. */
export function scouting({ board }: Flow, { isFirstPlayer }: TaskOf<'scouts'>): Question | void {
  const { firstSide } = board.game;
  const side = isFirstPlayer ? firstSide : opponentOf(firstSide);
  const able = unitsOf(board, side).filter((unit) => scoutDistance(board, unit) > 0);
  const scouts = board.edition.movement.scoutsAlternate
    ? nextScouts(board, able)
    : able.filter(({ models }) => models.length > 0);
  if (scouts.length > 0) return { kind: 'scout', side, unitIds: scouts.map(({ id }) => id) };
}

/** 11-ABL-SCOUTS: the one that has set off, or else all that are in Reserves or wholly in their zone. */
function nextScouts({ game, ground }: Board, able: readonly BoardUnit[]): BoardUnit[] {
  const underWay = able.filter(({ id }) => id === game.moving?.unitId);
  if (underWay.length > 0) return underWay;
  return able.filter(({ side, models, status }) => {
    const zone = ground.zones[side];
    if (status.movement !== 'undecided' || status.aboard) return false;
    return models.every(({ outline }) => !zone || isWhollyIn(outline, zone));
  });
}

/** 11-ABL-SCOUTS: the other side has its turn, and then this one again. */
function yieldScouting(flow: Flow): void {
  const task = flow.agenda.shift();
  if (task) flow.agenda.splice(flow.agenda[0]?.do === 'scouts' ? 1 : 0, 0, task);
}

/** Ends one unit's Scout move where the sides alternate, and otherwise all of a side's. */
export function passScouting(flow: Flow, { game, edition }: Board): null {
  if (!edition.movement.scoutsAlternate || !game.moving) answered(flow);
  else {
    flow.emit({ type: 'move-closed' });
    yieldScouting(flow);
  }
  return null;
}
