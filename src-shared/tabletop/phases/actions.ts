import { refuse, type Refused } from '../../result';
import { hasKeyword } from '../rules/keywords';
import type { Board, BoardUnit } from './board';
import { engagedWith } from './distances';
import { unlessWaived, type Flow } from './flow';
import { sideToPlay } from './game';
import { controlOf } from './objectives';

function isTitanic({ keywords }: BoardUnit): boolean {
  return hasKeyword(keywords, 'Titanic');
}

function barOf(board: Board, unit: BoardUnit): string | null {
  const { isShocked, movement, action, hasShot } = unit.status;
  if (action !== 'none') return 'has already started one this turn';
  if (isShocked) return 'is Battle-shocked';
  if (hasKeyword(unit.keywords, 'Aircraft', 'Fortification')) return 'is an aircraft or a fortification';
  if (!unit.models.some((model) => controlOf(board, unit)(model) > 0)) return 'has no Objective Control';
  if (!isTitanic(unit) && engagedWith(board, unit).length > 0) return 'is engaged';
  if (movement === 'advanced') return 'has Advanced';
  if (movement === 'fell-back') return 'has Fallen Back';
  return hasShot && board.game.phase === 'shooting' ? 'has shot in this phase' : null;
}

/** 11-ACT-1. What an action is for, and what it scores, is the players' to know. */
export function whyCannotAct(board: Board, unit: BoardUnit): Refused | null {
  const { game, edition } = board;
  if (!edition.units.hasActions || !game.mission) return refuse('no-actions', 'This game has no actions');
  if (game.phase === 'setup' || unit.side !== sideToPlay(game))
    return refuse('wrong-side', `${unit.name} must wait for its own turn`);
  const bar = barOf(board, unit);
  return bar ? refuse('cannot-act', `${unit.name} cannot start an action: it ${bar}`) : null;
}

export function act(flow: Flow, board: Board, unit: BoardUnit): Refused | null {
  const refused = unlessWaived(board, whyCannotAct(board, unit));
  if (!refused) flow.emit({ type: 'acted', unitId: unit.id, name: unit.name, stage: 'started' });
  return refused;
}

export function whyBusy(unit: BoardUnit, deed: 'shoot' | 'charge'): Refused | null {
  if (unit.status.action === 'none' || (deed === 'shoot' && isTitanic(unit))) return null;
  return refuse('acting', `${unit.name} has started an action, so it cannot ${deed} this turn`);
}

export function spoilAction(flow: Flow, { id: unitId, name, status }: BoardUnit): void {
  if (status.action === 'started') flow.emit({ type: 'acted', unitId, name, stage: 'spoiled' });
}

/** 11-SHOCK-2: as a turn ends. */
export function finishActions(flow: Flow): void {
  for (const { id: unitId, name, status, models } of flow.board.units) {
    const stage = status.isShocked || models.length === 0 ? 'spoiled' : 'finished';
    if (status.action === 'started') flow.emit({ type: 'acted', unitId, name, stage });
  }
}
