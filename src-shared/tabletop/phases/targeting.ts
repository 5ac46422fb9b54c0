import { within } from '../../geometry/tolerance';
import { best } from '../../lists';
import { hasTrait } from '../abilities/ability';
import type { RangedProfile } from '../army/weapon';
import { isMonsterOrVehicle } from '../rules/keywords';
import { sees } from '../table/visibility';
import { armouryOf, deckWeaponsOf, isSpent, rangedProfilesOf } from './armoury';
import { isStationary, type Board, type BoardModel, type BoardUnit } from './board';
import { engagedWith, isNear, rangeBetween } from './distances';

/** ABL-LONE, 11-ABL-LONE: from how far a unit can be shot. */
export function loneRangeOf({ edition: { units } }: Pick<Board, 'edition'>, target: BoardUnit): number {
  if (target.isAttached && !units.staysAttached) return Infinity;
  let longest = 0;
  for (const { sheet } of target.models) {
    if (!sheet.core.loneOperative) return Infinity;
    longest = Math.max(longest, units.loneRange(sheet.core.loneOperative));
  }
  return longest;
}

/** WPN-INDIRECT, WPN-TORRENT */
export function lobs({ abilities }: RangedProfile): boolean {
  return hasTrait(abilities, 'needs-no-sight') && !abilities.some(({ id }) => id === 'torrent');
}

/** 11-WPN-INDIRECT, 11-STRAT-OVERWATCH */
function isCalm({ isOverwatch }: Board, { status }: BoardUnit, isEngaged: boolean): boolean {
  return !isEngaged && !isOverwatch && status.movement !== 'advanced';
}

/** 11-WPN-INDIRECT: whether a unit has the choice between shooting normally and indirectly. */
export function choosesToLob(board: Board, unit: BoardUnit): boolean {
  if (!board.edition.units.indirectNeedsCalm) return false;
  const armoury = armouryOf(board, unit);
  const lent = deckWeaponsOf(board, unit).flatMap(rangedProfilesOf);
  const isArmed =
    lent.some(lobs) || unit.models.some((model) => armoury(model).some(({ profiles }) => profiles.some(lobs)));
  return isArmed && isCalm(board, unit, engagedWith(board, unit).length > 0);
}

/** 11-WPN-INDIRECT: whether a friend sees the target for a unit that has stood still to fire indirectly. */
export function isSpotted(board: Board, unit: BoardUnit, target: BoardUnit): boolean {
  if (!isStationary(board, unit) || !choosesToLob(board, unit)) return false;
  const range = loneRangeOf(board, target);
  return board.units.some(
    ({ side, models }) => side === unit.side && models.some((model) => sightingOf(model, target, range).nearestSeen),
  );
}

/** How one firing model stands towards a target unit. */
export interface Sighting {
  model: BoardModel;
  /** MH-2: the nearest living model, seen or not. */
  nearest: BoardModel;
  distance: number;
  /** SHOOT-3: the nearest model that it sees, and the gap to that one or else Infinity. */
  nearestSeen: BoardModel | undefined;
  seenDistance: number;
}

/** Sight is not looked for beyond `limit`. */
export function sightingOf(model: BoardModel, target: BoardUnit, limit: number = Infinity): Sighting {
  const gaps = target.models.map((other) => ({ other, size: rangeBetween(model, other) }));
  const least = best(gaps, ({ size }) => -size);
  const isSeen = ({ other, size }: (typeof gaps)[number]): boolean =>
    within(size, limit) && sees(model.view, other.view);
  // The nearest is usually seen, which saves putting the rest in order.
  const seen =
    least && isSeen(least)
      ? least
      : gaps
          .filter((each) => each !== least && within(each.size, limit))
          .toSorted((a, b) => a.size - b.size)
          .find(isSeen);
  return {
    model,
    nearest: least?.other ?? model,
    distance: least?.size ?? Infinity,
    nearestSeen: seen?.other,
    seenDistance: seen?.size ?? Infinity,
  };
}

/** WPN-INDIRECT, 11-WPN-INDIRECT: where firing blind is a way of shooting, only the sight of those who could do it counts. */
export function firesBlind({ edition, isWaived }: Board, sightings: readonly Sighting[]): boolean {
  if (isWaived) return false;
  const lobbers = (edition.units.indirectNeedsCalm ? sightings : []).flatMap(({ model, distance, seenDistance }) =>
    rangedProfilesOf(model)
      .filter((weapon) => lobs(weapon) && within(distance, weapon.range))
      .map(({ range }) => ({ sees: within(seenDistance, range) })),
  );
  return lobbers.length > 0 ? lobbers.every((each) => !each.sees) : sightings.every(({ nearestSeen }) => !nearestSeen);
}

/** Who is locked in combat with whom, as far as one shot is concerned. */
export interface Engagement {
  firerEngaged: boolean;
  targetEngaged: boolean;
  withEachOther: boolean;
}

export function engagementOf(board: Board, firerFoes: readonly BoardUnit[], target: BoardUnit): Engagement {
  return {
    firerEngaged: firerFoes.length > 0,
    targetEngaged: engagedWith(board, target).length > 0,
    withEachOther: firerFoes.includes(target),
  };
}

/** Why a weapon cannot fire at a target, most general cause first. */
export type Bar =
  'fell-back' | 'spent' | 'advanced' | 'engaged' | 'target-engaged' | 'out-of-range' | 'lone' | 'unseen';

/** SHOOT-1, SHOOT-5 to SHOOT-7, WPN-ASSAULT, WPN-PISTOL, WPN-BLAST: what holds wherever the model stands. */
function unitBar(weapon: RangedProfile, unit: BoardUnit, target: BoardUnit, engagement: Engagement): Bar | null {
  const { abilities } = weapon;
  if (unit.status.movement === 'fell-back') return 'fell-back';
  if (unit.status.movement === 'advanced' && !hasTrait(abilities, 'fires-after-advance')) return 'advanced';
  const isBigGun = isMonsterOrVehicle(unit.keywords);
  const isPointBlank = engagement.withEachOther && (isBigGun || hasTrait(abilities, 'sidearm'));
  if (engagement.firerEngaged && !isBigGun && !isPointBlank) return 'engaged';
  if (!engagement.targetEngaged) return null;
  const isExposed = isPointBlank || isMonsterOrVehicle(target.keywords);
  return isExposed && !hasTrait(abilities, 'never-at-engaged') ? null : 'target-engaged';
}

/** SHOOT-3, WPN-INDIRECT, ABL-LONE */
function modelBar(weapon: RangedProfile, sighting: Sighting, loneRange: number, mayLob: boolean): Bar | null {
  if (!within(sighting.distance, weapon.range)) return 'out-of-range';
  if (!within(sighting.distance, loneRange)) return 'lone';
  return (mayLob && lobs(weapon)) || within(sighting.seenDistance, weapon.range) ? null : 'unseen';
}

/** Every bar on one model's weapon. The referee can waive all but its range. */
export function barOn(
  board: Board,
  unit: BoardUnit,
  target: BoardUnit,
  engagement: Engagement,
  weapon: RangedProfile,
  sighting: Sighting,
  isBlind: boolean = true,
): Bar | null {
  if (board.isWaived) return within(sighting.distance, weapon.range) ? null : 'out-of-range';
  if (isSpent(board, sighting.model, weapon)) return 'spent';
  const mayLob = !board.edition.units.indirectNeedsCalm || (isBlind && isCalm(board, unit, engagement.firerEngaged));
  return unitBar(weapon, unit, target, engagement) ?? modelBar(weapon, sighting, loneRangeOf(board, target), mayLob);
}

export type Reach = 'in-range' | 'unseen' | 'none';

/** Whether any weapon of a unit could fire at a target, stopping at the first that can. */
export function reachOf(board: Board, unit: BoardUnit, target: BoardUnit, firerFoes: readonly BoardUnit[]): Reach {
  let known: { engagement: Engagement; armoury: ReturnType<typeof armouryOf> } | undefined;
  let reach: Reach = 'none';
  const deck = deckWeaponsOf(board, unit).flatMap(({ weapons }) => weapons);
  for (const own of unit.models) {
    const model = deck.length > 0 ? { ...own, weapons: [...own.weapons, ...deck] } : own;
    const longest = Math.max(0, ...rangedProfilesOf(model).map((weapon) => weapon.range));
    if (!isNear(target, model.outline, longest)) continue;
    known ??= { engagement: engagementOf(board, firerFoes, target), armoury: armouryOf(board, unit, target) };
    const sighting = sightingOf(model, target, longest);
    for (const weapon of known.armoury(model, sighting.distance).flatMap(({ profiles }) => profiles)) {
      const bar = barOn(board, unit, target, known.engagement, weapon, sighting);
      if (bar === null) return 'in-range';
      if (bar === 'unseen') reach = 'unseen';
    }
  }
  return reach;
}
