import { clamp } from '../../lists';
import type { Settings } from '../library/settings';
import type { DamageProfile } from '../library/weapon';
import { floorOfProduct, inPercent, productOf, type Fraction } from './fraction';

/** All that decides a hit's damage before the dice. */
export interface Shot {
  weapon: DamageProfile | null;
  distance: number;
  lineOfSight: boolean;
  /** Of the attacker's hex. */
  terrainAccuracy: number;
  /** The attacker's. */
  morale: number;
  /** Of the defender's hex. The rest is the defender's own. */
  cover: number;
  armor: number;
  resistance: number;
  braced: boolean;
}

export interface Luck {
  /** A whole percentage. */
  random: number;
  critical: boolean;
}

export const EVEN_LUCK: Luck = { random: 100, critical: false };

export type NoDamageReason = 'Attacker has no weapon' | 'Target out of range' | 'No line of sight';
export type FactorName = 'Base' | 'Distance' | 'Terrain' | 'Cover' | 'Armor' | 'Random' | 'Critical' | 'Resistance';

export interface Factor extends Fraction {
  name: FactorName;
}

export interface Damage {
  /** Why there is none (HEX-7), in which case there are no factors either. */
  reason: NoDamageReason | null;
  /** In the order of the breakdown. Critical and Resistance are there only when they apply. */
  factors: Factor[];
  final: number;
}

export function optimalRange(weapon: DamageProfile): number {
  return weapon.optimalRange ?? Math.floor((weapon.minRange + weapon.maxRange) / 2);
}

export function isInRange(weapon: DamageProfile, distance: number): boolean {
  return distance >= weapon.minRange && distance <= weapon.maxRange;
}

/** HEX-2, with an attacker bonus of (100 + morale) / 200 (HEX-15) and a defender bonus of 5 / 4 (HEX-12). */
function baseFactor(weapon: DamageProfile, { morale, braced }: Shot): Factor {
  return { name: 'Base', over: weapon.baseDamage * (100 + morale) * (braced ? 4 : 5), under: 200 * 5 };
}

/** HEX-3 */
function distanceFactor(weapon: DamageProfile, distance: number): Factor {
  const optimal = optimalRange(weapon);
  if (distance === optimal) return { name: 'Distance', over: 1, under: 1 };
  const span = distance < optimal ? optimal - weapon.minRange : weapon.maxRange - optimal;
  const lossAtEnd = distance < optimal ? 30 : 50;
  return { name: 'Distance', over: 100 * span - lossAtEnd * Math.abs(distance - optimal), under: 100 * span };
}

function factorsOf(weapon: DamageProfile, shot: Shot, luck: Luck, settings: Settings): Factor[] {
  const cover = shot.cover * Math.round(settings.coverEffectiveness * 100);
  const armor = clamp(shot.armor - weapon.penetration, 0, settings.maxArmorReduction);
  const factors: Factor[] = [
    baseFactor(weapon, shot),
    distanceFactor(weapon, shot.distance),
    { name: 'Terrain', over: 100 + shot.terrainAccuracy, under: 100 },
    { name: 'Cover', over: Math.max(0, 10_000 - cover), under: 10_000 },
    { name: 'Armor', over: 100 - armor, under: 100 },
    { name: 'Random', over: luck.random, under: 100 },
  ];
  if (luck.critical) factors.push({ name: 'Critical', ...inPercent(Math.round(settings.criticalMultiplier * 100)) });
  if (shot.resistance !== 0) factors.push({ name: 'Resistance', ...inPercent(100 - shot.resistance) });
  return factors;
}

const noDamage = (reason: NoDamageReason): Damage => ({ reason, factors: [], final: 0 });

/** The damage of one hit (HEX-1 to HEX-7, HEX-14). */
export function damageOf(shot: Shot, luck: Luck, settings: Settings): Damage {
  if (!shot.weapon) return noDamage('Attacker has no weapon');
  if (!isInRange(shot.weapon, shot.distance)) return noDamage('Target out of range');
  if (!shot.lineOfSight) return noDamage('No line of sight');
  const factors = factorsOf(shot.weapon, shot, luck, settings);
  return { reason: null, factors, final: Math.max(settings.minimumDamage, floorOfProduct(factors)) };
}

/** A quick estimate of a hit's mean damage, within about half a point, for ranking many shots. */
export function estimateDamage(shot: Shot, settings: Settings): number {
  const { reason, factors } = damageOf(shot, EVEN_LUCK, settings);
  if (reason) return 0;
  const random = (settings.varianceMin + settings.varianceMax) / 200;
  const critical = 1 + (settings.criticalChance / 100) * (settings.criticalMultiplier - 1);
  const lostToRounding = 0.5;
  return Math.max(settings.minimumDamage, productOf(factors) * random * critical - lostToRounding);
}
