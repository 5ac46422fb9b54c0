import { best, sum } from '../../lists';
import { isInRange, type Shot } from '../damage/formula';
import { damageSpread, openShot } from '../damage/spread';
import type { Settings } from '../library/settings';
import type { Weapon } from '../library/weapon';
import { aimOf, hitChanceOf } from '../rules/shot';

export type Circumstance = Pick<Shot, 'distance' | 'armor' | 'cover'>;

const DEFAULT_ACCURACY = 50;

/**
 * The mean damage a turn when a default actor keeps firing, with misses, criticals and reloading counted.
 * A hit that sets the target burning adds one turn's burn, since the next hit only refreshes it.
 */
export function damagePerTurn(weapon: Weapon, circumstance: Circumstance, settings: Settings): number {
  if (!isInRange(weapon, circumstance.distance)) return 0;
  const spread = damageSpread({ ...openShot(weapon, circumstance.distance), ...circumstance }, settings);
  const burn = weapon.inflicts?.kind === 'burning' ? settings.burningDamage : 0;
  const aim = aimOf(weapon.accuracy, DEFAULT_ACCURACY);
  const hits = hitChanceOf({ aim, highGround: 0, evasion: 0, suppression: 0 }).chance / 100;
  const firing = weapon.ammo === null ? 1 : weapon.ammo / (weapon.ammo + 1);
  return firing * hits * (burn + sum(spread, ({ damage, chance }) => damage * chance));
}

/** The weapon that deals the most a turn, if any reaches. */
export function bestWeapon(
  weapons: readonly Weapon[],
  circumstance: Circumstance,
  settings: Settings,
): Weapon | undefined {
  const reaching = weapons.filter((weapon) => isInRange(weapon, circumstance.distance));
  return best(reaching, (weapon) => damagePerTurn(weapon, circumstance, settings));
}
