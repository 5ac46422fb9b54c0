import { gap } from '../../geometry/gap';
import { within } from '../../geometry/tolerance';
import { centreOf, distance } from '../../geometry/vector';
import { hasTrait } from '../abilities/ability';
import type { WeaponProfile } from '../army/weapon';
import type { Defender, Target } from '../attack/situation';
import { isMonsterOrVehicle } from '../rules/keywords';
import { hasCover, sees } from '../table/visibility';
import { engagedWith, type Board, type BoardModel, type BoardUnit } from './board';

export type RangedProfile = WeaponProfile & { range: number };

export function isRanged(weapon: WeaponProfile): weapon is RangedProfile {
  return weapon.range !== 'melee';
}

export function rangedProfilesOf(model: BoardModel): RangedProfile[] {
  return model.weapons.flatMap((weapon) => weapon.profiles).filter(isRanged);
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
  const gaps = target.models
    .map((other) => ({ other, size: gap(model.outline, other.outline) }))
    .toSorted((a, b) => a.size - b.size);
  const seen = gaps.find(({ other, size }) => within(size, limit) && sees(model.view, other.view));
  return {
    model,
    nearest: gaps[0]?.other ?? model,
    distance: gaps[0]?.size ?? Infinity,
    nearestSeen: seen?.other,
    seenDistance: seen?.size ?? Infinity,
  };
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
export type Bar = 'advanced' | 'engaged' | 'target-engaged' | 'out-of-range' | 'unseen';

/** SHOOT-1, SHOOT-5 to SHOOT-7, WPN-ASSAULT, WPN-PISTOL, WPN-BLAST: what holds wherever the model stands. */
export function unitBar(weapon: RangedProfile, unit: BoardUnit, target: BoardUnit, engagement: Engagement): Bar | null {
  const { abilities } = weapon;
  if (unit.status.movement === 'advanced' && !hasTrait(abilities, 'fires-after-advance')) return 'advanced';
  const isBigGun = isMonsterOrVehicle(unit.sheet.keywords);
  const isPointBlank = engagement.withEachOther && (isBigGun || hasTrait(abilities, 'sidearm'));
  if (engagement.firerEngaged && !isBigGun && !isPointBlank) return 'engaged';
  if (!engagement.targetEngaged) return null;
  const isExposed = isPointBlank || isMonsterOrVehicle(target.sheet.keywords);
  return isExposed && !hasTrait(abilities, 'never-at-engaged') ? null : 'target-engaged';
}

/** SHOOT-3, WPN-INDIRECT */
export function modelBar(weapon: RangedProfile, sighting: Sighting): Bar | null {
  if (!within(sighting.distance, weapon.range)) return 'out-of-range';
  const isIndirect =
    hasTrait(weapon.abilities, 'needs-no-sight') && !weapon.abilities.some(({ id }) => id === 'torrent');
  return isIndirect || within(sighting.seenDistance, weapon.range) ? null : 'unseen';
}

export type Reach = 'in-range' | 'unseen' | 'none';

/** Whether any weapon of a unit could fire at a target, stopping at the first that can. */
export function reachOf(board: Board, unit: BoardUnit, target: BoardUnit, firerFoes: readonly BoardUnit[]): Reach {
  let engagement: Engagement | undefined;
  let reach: Reach = 'none';
  for (const model of unit.models) {
    const weapons = rangedProfilesOf(model);
    const sighting = sightingOf(model, target, Math.max(0, ...weapons.map((weapon) => weapon.range)));
    for (const weapon of weapons) {
      const bar = modelBar(weapon, sighting);
      if (bar === 'out-of-range') continue;
      engagement ??= engagementOf(board, firerFoes, target);
      if (unitBar(weapon, unit, target, engagement)) continue;
      if (bar === null) return 'in-range';
      reach = 'unseen';
    }
  }
  return reach;
}

/**
 * The defender's default order (ATK-6): whoever must take the attack, then the frailest and commonest models,
 * those in cover first, and from the outside of the unit inwards so that it tends to stay in coherency.
 */
function defendersOf(board: Board, target: BoardUnit, attacker: BoardUnit): Defender[] {
  const centre = centreOf(target.models.map((model) => model.outline));
  const views = attacker.models.map((model) => model.view);
  return target.models
    .map((model) => ({
      model,
      isCommitted: model.woundsLost > 0 || board.game.committedIds.includes(model.id),
      inCover: hasCover(model.view, views),
    }))
    .toSorted(
      (a, b) =>
        Number(b.isCommitted) - Number(a.isCommitted) ||
        a.model.stats.wounds - b.model.stats.wounds ||
        b.model.kind.count - a.model.kind.count ||
        Number(b.inCover) - Number(a.inCover) ||
        distance(b.model.outline, centre) - distance(a.model.outline, centre),
    )
    .map(({ model: { id, kind, stats, woundsLost }, inCover }) => {
      const { wounds, save, invulnerable, feelNoPain } = stats;
      const name = kind.name;
      return {
        id,
        name,
        wounds,
        woundsLost,
        save,
        invulnerable,
        feelNoPain,
        feelNoPainMortal: null,
        inCover,
        isLeader: false,
      };
    });
}

export function targetOf(board: Board, target: BoardUnit, attacker: BoardUnit, isUnseen: boolean): Target {
  return {
    name: target.name,
    keywords: target.sheet.keywords,
    toughness: Math.max(...target.models.map((model) => model.stats.toughness)), // ATK-5
    models: defendersOf(board, target, attacker),
    stealth: target.sheet.core.stealth === true,
    isUnseen,
    modifiers: [],
  };
}
