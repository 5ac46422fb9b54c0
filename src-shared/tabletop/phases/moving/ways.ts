import { hasKeyword } from '../../rules/keywords';
import { FREE_HEIGHT, type Stride } from '../../table/footing';
import type { Way } from '../agenda';
import { allHave, type Board, type BoardModel, type BoardUnit } from '../board';
import { flies } from '../contact';

export const WAY_NAMES: Record<Way, string> = {
  skies: 'Take to the skies',
  escape: 'Make a desperate escape',
  stride: 'Stride through terrain',
};

const WALKER_HEIGHT = 4;

function hasDeclared({ game }: Board, unitId: string, way: Way): boolean {
  return game.units[unitId]?.ways.includes(way) ?? false;
}

/** 11-MOVE-3: it ignores height, and passes through every model and all terrain. */
export function isInTheSkies(board: Board, model: BoardModel): boolean {
  return hasDeclared(board, model.unitId, 'skies') && flies(model.sheet);
}

/** MOVE-11, 11-MOVE-3: whether Fly does anything for a model in this move. */
export function isFlying(board: Board, model: BoardModel): boolean {
  return board.edition.movement.skiesCost === null ? flies(model.sheet) : isInTheSkies(board, model);
}

/** 11-MOVE-3, 11-ABL-HOVER: what comes off a unit's distance. */
export function skiesCostOf(board: Board, unit: BoardUnit): number {
  const pays = hasDeclared(board, unit.id, 'skies') && !allHave(board, unit, 'hover');
  return pays ? (board.edition.movement.skiesCost ?? 0) : 0;
}

/** 11-ABL-WALKER */
export function isWalking({ edition, game }: Board, { sheet }: BoardModel): boolean {
  return edition.units.hasWalkers && sheet.core.superHeavyWalker === true && game.phase !== 'charge';
}

/** TER-RUIN-1, MOVE-9, 11-TER-2, 11-ABL-WALKER */
export function strideOf(board: Board, model: BoardModel): Stride {
  const { passWalls, areas } = board.edition.terrain;
  const passesWalls = hasKeyword(model.sheet.keywords, ...passWalls) || hasDeclared(board, model.unitId, 'stride');
  const freeHeight = isInTheSkies(board, model) ? Infinity : isWalking(board, model) ? WALKER_HEIGHT : FREE_HEIGHT;
  return { freeHeight, passesWalls, passesBlocks: passesWalls && areas !== null };
}

/** 11-MOVE-2: a Fall Back in which the whole unit tests. */
export function isDesperate(board: Board, unit: BoardUnit): boolean {
  return unit.status.isShocked || hasDeclared(board, unit.id, 'escape');
}

/** MOVE-6, 11-MOVE-2 */
export function fallsBackThroughEnemies(board: Board, unit: BoardUnit): boolean {
  return board.edition.movement.escapeTests === 'crossing' || isDesperate(board, unit);
}
