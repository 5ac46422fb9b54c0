import { isCoherent } from '../../geometry/formation';
import { areWithin, overlap, whollyWithin } from '../../geometry/gap';
import { isPartlyIn } from '../../geometry/region';
import { onceEach } from '../../once-each';
import { refuse, type Refused } from '../../result';
import { inches } from '../../text';
import { hasKeyword } from '../rules/keywords';
import { floorsUnder, FREE_HEIGHT, isSolid, whyNoFooting } from '../table/footing';
import { enemiesOf, type Board, type BoardModel, type BoardUnit } from './board';
import { areBeside, isEngagedBy } from './distances';
import { missionOf } from './missions';

/** A model where it stands, or where it is being tried. */
export type Stance = Pick<BoardModel, 'id' | 'kind' | 'sheet' | 'outline' | 'z'>;

/** COH-1, counting floors. */
export function neighboursOf({ edition }: Board, model: BoardModel, models: readonly BoardModel[]): BoardModel[] {
  return models.filter((other) => other !== model && areBeside(model, other, edition.coherencyRange));
}

/** 11-COH-1: the models that are too far from this one. */
export function strangersTo({ edition }: Board, model: BoardModel, models: readonly BoardModel[]): BoardModel[] {
  const span = edition.coherencySpan;
  return span === null ? [] : models.filter((other) => !areBeside(model, other, span));
}

/** COH-1 */
export function isInCoherency(board: Board, { models }: Pick<BoardUnit, 'models'>): boolean {
  if (models.some((model) => strangersTo(board, model, models).length > 0)) return false;
  const { coherencyRange, neighboursNeeded } = board.edition;
  return isCoherent(models, (a, b) => areBeside(a, b, coherencyRange), neighboursNeeded(models.length));
}

/** Asked both ways, since for bases that barely touch `overlap` can depend on which comes first. */
function collide(a: Stance, b: Stance): boolean {
  return a.id !== b.id && a.z === b.z && overlap(a.outline, b.outline) && overlap(b.outline, a.outline);
}

/** Whether any of a unit's own bases overlap. */
export const isJumbled = onceEach(({ models }: BoardUnit): boolean =>
  models.some((model, place) => models.slice(0, place).some((other) => collide(model, other))),
);

/** What not even the referee can allow. The model's own place on `board` is ignored. */
export function whyNoRoom(board: Board, model: Stance): Refused | null {
  const { outline, kind, z } = model;
  if (!whollyWithin(outline, board.ground.edge)) return refuse('off-table', `${kind.name} would be off the table`);
  const under = board.units.find(
    (other) => areWithin(outline, other.extent, 0) && other.models.some((each) => collide(model, each)),
  );
  if (under) return refuse('overlap', `${kind.name} would stand on a model of ${under.name}`);
  if (z === 0 || floorsUnder(board.ground, outline).includes(z)) return null;
  return refuse('no-floor', `${kind.name} would not be wholly on a floor ${inches(z)} up`);
}

/** The TER- rows and OBJ-3. */
export function whyBadGround(board: Board, { outline, kind, sheet, z }: Stance): Refused | null {
  const noFooting = whyNoFooting(board.ground, outline);
  if (noFooting) return refuse('no-footing', `${kind.name} ${noFooting}`);
  const isOnBlock = board.ground.features.some(
    (each) => each.area && isSolid(each) && each.height > FREE_HEIGHT && isPartlyIn(outline, each.region),
  ); // 11-TER-2
  if (z > 0 || isOnBlock) {
    const { climb, climbers } = board.edition.terrain;
    return hasKeyword(sheet.keywords, ...climb)
      ? null
      : refuse('no-footing', `${kind.name} keeps to the ground: floors are for ${climbers}`);
  }
  const isOnMarker =
    missionOf(board.game)?.mayStopOnMarkers === false &&
    board.ground.objectives.some((marker) => overlap(outline, marker));
  return isOnMarker ? refuse('on-marker', `${kind.name} cannot stop on an objective marker in this mission`) : null;
}

/** MOVE-2, ENG-2, TER-RUIN-1. `mayEngage` is for the moves of the Charge and Fight phases. */
export function whyNotHere(
  board: Board,
  unit: BoardUnit,
  model: Stance,
  mayEngage: (enemy: BoardUnit) => boolean = () => false,
): Refused | null {
  const noRoom = whyNoRoom(board, model);
  if (noRoom || board.game.mode === 'sandbox') return noRoom;
  const badGround = whyBadGround(board, model);
  if (badGround) return badGround;
  const enemy = enemiesOf(board, unit).find((other) => !mayEngage(other) && isEngagedBy(board, model, other));
  if (!enemy) return null;
  const range = inches(board.edition.engagementRange);
  return refuse('engagement-range', `${model.kind.name} would be within ${range} of ${enemy.name}`);
}

export function firstRefusal<T>(items: readonly T[], whyNot: (item: T) => Refused | null): Refused | null {
  for (const item of items) {
    const refused = whyNot(item);
    if (refused) return refused;
  }
  return null;
}

/** Why the given models of a unit may not stand where `board` has them. */
export function whyCannotStand(board: Board, unit: BoardUnit, modelIds: readonly string[]): Refused | null {
  return firstRefusal(unit.models, (model) => (modelIds.includes(model.id) ? whyNotHere(board, unit, model) : null));
}

/** COH-2. A sandbox does not ask for coherency. */
export function whyIncoherent(board: Board, unit: BoardUnit): Refused | null {
  if (board.game.mode === 'sandbox' || isInCoherency(board, unit)) return null;
  const neighbours = board.edition.neighboursNeeded(unit.models.length) === 1 ? 'a neighbour' : 'two neighbours';
  const range = inches(board.edition.coherencyRange);
  const span = board.edition.coherencySpan;
  const all = span === null ? '' : ` and all the others within ${inches(span)}`;
  return refuse('incoherent', `${unit.name} must be one group, each model with ${neighbours} within ${range}${all}`);
}
