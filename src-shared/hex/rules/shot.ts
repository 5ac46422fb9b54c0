import { hexDistance, type Hex } from '../../geometry/hex';
import { clamp } from '../../lists';
import { ok, refuse, type Result } from '../../result';
import { damageOf, EVEN_LUCK, isInRange, type Shot } from '../damage/formula';
import type { Terrain } from '../library/terrain';
import type { Weapon } from '../library/weapon';
import { boardOf } from './board';
import { profileOf, type HexContent } from './content';
import { hasStatus, type ActorState } from './state';

/** Where two actors stand, as far as a shot between them cares. */
export interface Ground {
  from: Terrain;
  to: Terrain;
  distance: number;
  lineOfSight: boolean;
}

/** The parts of HEX-13, in percentage points. */
export interface HitChance {
  /** Weapon accuracy × (0.5 + actor accuracy / 100), rounded down. */
  aim: number;
  highGround: number;
  evasion: number;
  suppression: number;
  /** Aim + high ground − evasion − suppression, held to 5-95. */
  chance: number;
}

/** The dice, the preview and the computer all read this. */
export interface ShotPlan {
  weapon: Weapon;
  shot: Shot;
  toHit: HitChance;
}

export function groundBetween(content: HexContent, from: Hex, to: Hex): Ground {
  const { cellAt, canSee } = boardOf(content.map);
  const distance = hexDistance(from, to);
  return { from: cellAt(from).terrain, to: cellAt(to).terrain, distance, lineOfSight: canSee(from, to) };
}

/** With no defender, the shot is at an actor of default figures. */
export function shotOver(content: HexContent, attacker: ActorState, defender: ActorState | null, ground: Ground): Shot {
  const { weapon } = profileOf(content, attacker.id);
  const target = defender && profileOf(content, defender.id);
  return {
    weapon,
    distance: ground.distance,
    lineOfSight: ground.lineOfSight,
    terrainAccuracy: ground.from.accuracy,
    morale: attacker.morale,
    cover: ground.to.cover,
    armor: target?.armor ?? 0,
    resistance: target && weapon ? target.resistances[weapon.damageType] : 0,
    braced: defender?.braced ?? false,
  };
}

export function hitChanceOf(parts: Omit<HitChance, 'chance'>): HitChance {
  const { aim, highGround, evasion, suppression } = parts;
  return { aim, highGround, evasion, suppression, chance: clamp(aim + highGround - evasion - suppression, 5, 95) };
}

export function aimOf(weaponAccuracy: number, actorAccuracy: number): number {
  return Math.floor((weaponAccuracy * (50 + actorAccuracy)) / 100);
}

export function hitChanceOver(
  content: HexContent,
  attacker: ActorState,
  defender: ActorState,
  ground: Ground,
): HitChance {
  const { weapon, accuracy } = profileOf(content, attacker.id);
  return hitChanceOf({
    aim: aimOf(weapon?.accuracy ?? 0, accuracy),
    highGround: ground.from.highGround && !ground.to.highGround ? content.settings.highGroundBonus : 0,
    evasion: profileOf(content, defender.id).evasion,
    suppression: hasStatus(attacker, 'suppressed') ? content.settings.suppressionPenalty : 0,
  });
}

/** Whether a weapon reaches from one hex to another, by range and sight. */
export function bearsOn(content: HexContent, weapon: Weapon, from: Hex, to: Hex): boolean {
  return isInRange(weapon, hexDistance(from, to)) && boardOf(content.map).canSee(from, to);
}

/** A shot from a hex, or HEX-7's reason why there is none. Turn order and ammunition are not looked at. */
export function planShot(content: HexContent, attacker: ActorState, defender: ActorState, from: Hex): Result<ShotPlan> {
  const { weapon } = profileOf(content, attacker.id);
  if (!weapon) return refuse('no-weapon', 'Attacker has no weapon');
  const ground = groundBetween(content, from, defender.at);
  const shot = shotOver(content, attacker, defender, ground);
  const { reason } = damageOf(shot, EVEN_LUCK, content.settings);
  if (reason === 'Target out of range') {
    const range = `${weapon.name} reaches ${weapon.minRange} to ${weapon.maxRange}`;
    return refuse('out-of-range', `${reason}: the distance is ${ground.distance} and ${range}`);
  }
  if (reason) return refuse('no-sight', reason);
  return ok({ weapon, shot, toHit: hitChanceOver(content, attacker, defender, ground) });
}
