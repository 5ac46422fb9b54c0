import { isCoherent } from '../../geometry/formation';
import { areWithin, overlap, whollyWithin } from '../../geometry/gap';
import { refuse, type Refused } from '../../result';
import { inches } from '../../text';
import { whyNoFooting } from '../table/footing';
import { enemiesOf, isNear, type Board, type BoardModel, type BoardUnit } from './board';

/** COH-1 */
export function isInCoherency({ edition }: Board, unit: BoardUnit): boolean {
  const outlines = unit.models.map((model) => model.outline);
  return isCoherent(outlines, edition.coherencyRange, edition.neighboursNeeded(outlines.length));
}

/** Whether any of a unit's own bases overlap. */
export function isJumbled({ models }: BoardUnit): boolean {
  return models.some(({ outline }, place) => models.slice(0, place).some((other) => overlap(outline, other.outline)));
}

function whyNotHere(board: Board, unit: BoardUnit, model: BoardModel): Refused | null {
  const { outline, kind } = model;
  if (!whollyWithin(outline, board.ground.edge)) return refuse('off-table', `${kind.name} would be off the table`);
  const under = board.units.find(
    (other) =>
      areWithin(outline, other.extent, 0) &&
      other.models.some((each) => each !== model && overlap(outline, each.outline)),
  );
  if (under) return refuse('overlap', `${kind.name} would stand on a model of ${under.name}`);
  if (board.game.mode === 'sandbox') return null;

  const noFooting = whyNoFooting(board.ground, outline);
  if (noFooting) return refuse('no-footing', `${kind.name} ${noFooting}`);
  const range = board.edition.engagementRange;
  const enemy = enemiesOf(board, unit).find((other) => isNear(other, outline, range));
  return enemy ? refuse('engagement-range', `${kind.name} would be within ${inches(range)} of ${enemy.name}`) : null;
}

/** Why the given models of a unit may not stand where `board` has them (MOVE-2, ENG-2, TER-RUIN-1). */
export function whyCannotStand(board: Board, unit: BoardUnit, modelIds: readonly string[]): Refused | null {
  for (const model of unit.models) {
    const refused = modelIds.includes(model.id) ? whyNotHere(board, unit, model) : null;
    if (refused) return refused;
  }
  return null;
}

/** COH-2. A sandbox does not ask for coherency. */
export function whyIncoherent(board: Board, unit: BoardUnit): Refused | null {
  if (board.game.mode === 'sandbox' || isInCoherency(board, unit)) return null;
  const neighbours = board.edition.neighboursNeeded(unit.models.length) === 1 ? 'a neighbour' : 'two neighbours';
  const range = inches(board.edition.coherencyRange);
  return refuse('incoherent', `${unit.name} must be one group, each model with ${neighbours} within ${range}`);
}
