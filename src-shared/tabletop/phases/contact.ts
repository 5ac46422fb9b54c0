import { areWithin } from '../../geometry/gap';
import { crosses } from '../../geometry/lines';
import { hasKeyword } from '../rules/keywords';
import { enemiesOf, type Board, type BoardModel, type BoardUnit } from './board';
import { areBeside, unitsAreWithin } from './distances';
import type { Stance } from './standing';

/** Bases this close are touching: a hand, or a pointer, can place them no finer. */
export const CONTACT = 0.05;
export const ACROSS_BARRICADE = 2;
const BEHIND_BARRICADE = 1;

export function isAircraft({ keywords }: { keywords: readonly string[] }): boolean {
  return hasKeyword(keywords, 'Aircraft');
}

export function flies({ keywords }: { keywords: readonly string[] }): boolean {
  return hasKeyword(keywords, 'Fly', 'Aircraft');
}

export function touches(a: Stance, b: Stance): boolean {
  return a.z === b.z && areWithin(a.outline, b.outline, CONTACT);
}

/** TER-BARRICADE-1 */
function meetAcrossBarricade({ ground }: Board, a: Stance, b: BoardModel): boolean {
  if (!areBeside(a, b, ACROSS_BARRICADE)) return false;
  return ground.features.some(
    ({ type, region: { parts } }) =>
      type === 'barricade' &&
      parts.some((part) => crosses(part, a.outline, b.outline)) &&
      parts.some((part) => [a, b].some(({ outline }) => areWithin(outline, part, BEHIND_BARRICADE))),
  );
}

/** Whether a model is near enough to fight a unit: in Engagement Range, or across a barricade. */
export function reaches(board: Board, model: Stance, enemy: BoardUnit): boolean {
  const range = board.edition.engagementRange;
  return (
    areWithin(model.outline, enemy.extent, Math.max(range, ACROSS_BARRICADE)) &&
    enemy.models.some((other) => areBeside(model, other, range) || meetAcrossBarricade(board, model, other))
  );
}

/** AIR-2: the enemies that a unit can charge, close in on and strike. */
export function quarryOf(board: Board, unit: BoardUnit): BoardUnit[] {
  return enemiesOf(board, unit).filter((enemy) =>
    isAircraft(enemy) || isAircraft(unit) ? flies(unit) && flies(enemy) : true,
  );
}

export function foesInReach(board: Board, unit: BoardUnit): BoardUnit[] {
  return quarryOf(board, unit).filter(
    (enemy) =>
      areWithin(unit.extent, enemy.extent, Math.max(board.edition.engagementRange, ACROSS_BARRICADE)) &&
      unit.models.some((model) => reaches(board, model, enemy)),
  );
}

/** FIGHT-4, 11-FIGHT-2, 11-FIGHT-7: the units that a pile-in or a consolidation may go for. */
export function closingTargetsOf(board: Board, unit: BoardUnit, kind: 'pile-in' | 'consolidate'): BoardUnit[] {
  const { closesInFrom } = board.edition.combat;
  if (!closesInFrom) return quarryOf(board, unit);
  const engaged = foesInReach(board, unit);
  return engaged.length > 0
    ? engaged
    : quarryOf(board, unit).filter((enemy) => unitsAreWithin(unit, enemy, closesInFrom[kind]));
}

/** CHG-4, 11-CHG-2: as near to an enemy as a charge must bring a model if it can. */
export function isCloseEnough({ edition }: Board, model: Stance, enemy: BoardUnit): boolean {
  const range = edition.combat.closeEnough;
  return range === null
    ? isTouching(model, enemy)
    : enemy.models.some((other) => model.z === other.z && areBeside(model, other, range));
}

export function isTouching(model: Stance, enemy: BoardUnit): boolean {
  return areWithin(model.outline, enemy.extent, CONTACT) && enemy.models.some((other) => touches(model, other));
}

/** FIGHT-5: in reach itself, or touching a model of its own unit that touches the enemy. */
export function mayStrike(board: Board, unit: BoardUnit, model: BoardModel, enemy: BoardUnit): boolean {
  return (
    reaches(board, model, enemy) ||
    (board.edition.combat.strikesThroughFriends &&
      unit.models.some((friend) => friend !== model && touches(model, friend) && isTouching(friend, enemy)))
  );
}
