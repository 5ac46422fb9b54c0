import { refuse, type Refused } from '../../result';
import { WAYS, type Way } from './agenda';
import { allHave, type Board, type BoardUnit } from './board';
import { whyCannotCharge } from './charge';
import { flies } from './contact';
import { asked, unlessWaived, type Flow } from './flow';
import { sideToPlay } from './game';
import { isPinned, whyCannotChoose } from './move-legality';

/** 11-MOVE-2, 11-MOVE-3, 11-ABL-WALKER: the ways that a unit has in this phase, whether or not it is too late. */
function isOpenTo(board: Board, unit: BoardUnit, way: Way): boolean {
  const { edition, game } = board;
  if (way === 'skies') return edition.movement.skiesCost !== null && flies(unit);
  if (game.phase !== 'movement') return false;
  if (way === 'stride') return edition.units.hasWalkers && allHave(board, unit, 'superHeavyWalker');
  return edition.movement.escapeTests === 'chosen' && isPinned(board, unit) && !unit.status.isShocked;
}

/** A way is declared, or taken back, before the unit has rolled or moved. */
function whyCannotDeclare(board: Board, unit: BoardUnit, way: Way): Refused | null {
  if (!isOpenTo(board, unit, way)) return refuse('no-such-way', `${unit.name} has no such choice to make now`);
  const roll = asked(board, 'reaction')?.trigger;
  if (roll?.on === 'roll' && roll.unitId === unit.id)
    return refuse('already-rolled', `${unit.name} has already rolled`);
  if (board.game.phase !== 'charge') return whyCannotChoose(board, unit);
  const mayIntervene = unit.side !== sideToPlay(board.game) && unit.status.charge === 'none';
  return mayIntervene ? null : whyCannotCharge(board, unit);
}

export function waysOpenTo(board: Board, unit: BoardUnit): Way[] {
  return WAYS.filter((way) => !whyCannotDeclare(board, unit, way));
}

export function declareWay(flow: Flow, board: Board, unit: BoardUnit, way: Way, on: boolean): Refused | null {
  const refused = unlessWaived(board, whyCannotDeclare(board, unit, way));
  if (!refused) flow.emit({ type: 'way-declared', unitId: unit.id, name: unit.name, way, on });
  return refused;
}
