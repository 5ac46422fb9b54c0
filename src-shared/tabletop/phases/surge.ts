// MOVE-12, 11-MOVE-4: a move that an ability grants. When, and how far, is the players' to know.
import { within } from '../../geometry/tolerance';
import { scaled } from '../../geometry/vector';
import { best } from '../../lists';
import { refuse, type Refused } from '../../result';
import { inches } from '../../text';
import type { Manoeuvre, MoveKind } from './agenda';
import type { Board, BoardUnit } from './board';
import { CONTACT, isAircraft, quarryOf } from './contact';
import { engagedWith, gapBetween, rangeBetween } from './distances';
import { setStatus, type Flow } from './flow';
import { phaseKey } from './game';
import { tryManoeuvre } from './moving/manoeuvre';
import type { Path } from './pieces';
import { headingTo, proposeCharge, proposeMove } from './solver/propose';

/** Records a move that leaves the unit no surge in this phase. */
export function spendSurge(flow: Flow, { game, edition }: Board, unit: BoardUnit, kind: MoveKind | 'set-up'): void {
  const isSpent = kind === 'surge' || edition.movement.surgeIsStrict;
  if (isSpent && unit.status.noSurgeIn !== phaseKey(game)) setStatus(flow, unit.id, { noSurgeIn: phaseKey(game) });
}

function barOf(board: Board, unit: BoardUnit): string | null {
  const { game, edition } = board;
  if (isAircraft(unit)) return 'is an aircraft';
  if (unit.status.isShocked) return 'is Battle-shocked';
  if (unit.status.noSurgeIn === phaseKey(game))
    return `has already ${edition.movement.surgeIsStrict ? 'moved' : 'surged'} in this phase`;
  if (game.agenda.some((task) => task.do === 'move' && task.unitId === unit.id)) return 'has a move to finish';
  if (engagedWith(board, unit).length > 0) return 'is in Engagement Range';
  return edition.movement.surgeIsStrict && quarryOf(board, unit).length === 0 ? 'has no enemy to head for' : null;
}

function nearestEnemies(board: Board, unit: BoardUnit): BoardUnit[] {
  const enemies = quarryOf(board, unit);
  const least = Math.min(...enemies.map((enemy) => gapBetween(unit, enemy)));
  return enemies.filter((enemy) => within(gapBetween(unit, enemy), least));
}

export function surge(flow: Flow, board: Board, unit: BoardUnit, distance: number): Refused | null {
  const { game, edition } = board;
  if (!game.mission) return refuse('no-mission', 'Only a game with a mission has surge moves');
  if (game.phase === 'setup') return refuse('wrong-phase', 'No unit surges before the battle begins');
  const bar = barOf(board, unit);
  if (bar) return refuse('cannot-surge', `${unit.name} cannot surge: it ${bar}`);
  const aim = edition.movement.surgeIsStrict && { targetIds: nearestEnemies(board, unit).map(({ id }) => id) };
  flow.emit({ type: 'refereed', side: unit.side, text: `${unit.name} may surge ${inches(distance)}` });
  flow.next({ do: 'move', unitId: unit.id, manoeuvre: { kind: 'surge', distance, ...aim } });
  return null;
}

/** Into the nearest enemy as a charge would go, or else as far towards it as the unit gets. Empty if it must stay. */
export function proposeSurge(board: Board, unit: BoardUnit, manoeuvre: Manoeuvre): Path[] {
  const { distance = 0 } = manoeuvre;
  const [target] = nearestEnemies(board, unit);
  const pairs = unit.models.flatMap((own) => (target?.models ?? []).map((foe) => [own, foe] as const));
  const nearest = best(pairs, ([own, foe]) => -rangeBetween(own, foe));
  if (!target || !nearest) return [];
  const storming = proposeCharge(board, unit, { kind: 'charge', distance, targetIds: [target.id] });
  if (storming && !tryManoeuvre(board, unit, manoeuvre, storming).refused) return storming;
  const [own, foe] = nearest;
  const by = scaled(headingTo(own.outline, foe.outline), Math.min(distance, rangeBetween(own, foe) - CONTACT));
  return proposeMove(board, unit, manoeuvre, { by }) ?? [];
}
