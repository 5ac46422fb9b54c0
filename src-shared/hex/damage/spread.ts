import { times } from '../../lists';
import { FULL_MORALE } from '../library/actor';
import type { Settings } from '../library/settings';
import type { DamageProfile } from '../library/weapon';
import { factorText } from './breakdown';
import { damageOf, EVEN_LUCK, type Damage, type FactorName, type Shot } from './formula';
import { productOf } from './fraction';

export interface DamageChance {
  damage: number;
  chance: number;
}

/** Every damage that a hit can deal, from least to most, with its exact chance. */
export function damageSpread(shot: Shot, settings: Settings): DamageChance[] {
  const { varianceMin, varianceMax, criticalChance } = settings;
  const ways = new Map<number, number>();
  for (const critical of [false, true]) {
    const weight = critical ? criticalChance : 100 - criticalChance;
    if (weight === 0) continue;
    for (let random = varianceMin; random <= varianceMax; random++) {
      const { final } = damageOf(shot, { random, critical }, settings);
      ways.set(final, (ways.get(final) ?? 0) + weight);
    }
  }
  const allWays = 100 * (varianceMax - varianceMin + 1);
  return [...ways].map(([damage, count]) => ({ damage, chance: count / allWays })).sort((a, b) => a.damage - b.damage);
}

export interface WaterfallStep {
  name: FactorName | 'Final';
  /** As in the breakdown line. */
  text: string;
  /** The running damage on either side of this step. */
  before: number;
  after: number;
}

/** From base to final damage. The last step is the rounding, or the rise to the minimum. */
export function waterfall({ factors, final }: Damage): WaterfallStep[] {
  const running = (count: number): number => (count === 0 ? 0 : productOf(factors.slice(0, count)));
  const steps = factors.map((factor, place): WaterfallStep => {
    return { name: factor.name, text: factorText(factor), before: running(place), after: running(place + 1) };
  });
  return [...steps, { name: 'Final', text: `${final}`, before: running(factors.length), after: final }];
}

/** Between actors of default figures on empty hexes. */
export function openShot(weapon: DamageProfile | null, distance: number): Shot {
  return {
    weapon,
    distance,
    lineOfSight: true,
    terrainAccuracy: 0,
    morale: FULL_MORALE,
    cover: 0,
    armor: 0,
    resistance: 0,
    braced: false,
  };
}

export interface CurvePoint {
  distance: number;
  /** With random at 100%, at its lowest and at its highest. None is critical. */
  damage: number;
  least: number;
  most: number;
}

/** Damage against distance, from 0 to one past the maximum range. */
export function damageCurve(
  weapon: DamageProfile,
  settings: Settings,
  against: Partial<Pick<Shot, 'armor' | 'cover'>> = {},
): CurvePoint[] {
  return times(weapon.maxRange + 2, (distance) => {
    const shot = { ...openShot(weapon, distance), ...against };
    const at = (random: number): number => damageOf(shot, { random, critical: false }, settings).final;
    return { distance, damage: at(EVEN_LUCK.random), least: at(settings.varianceMin), most: at(settings.varianceMax) };
  });
}
