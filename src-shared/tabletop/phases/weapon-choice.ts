import { best, preferring, sum } from '../../lists';
import { hasTrait } from '../abilities/ability';
import { isRanged, type RangedProfile, type WeaponProfile } from '../army/weapon';
import { NO_ORDERS, type Orders } from './orders';

export interface Pick<Weapon = RangedProfile> {
  weapon: Weapon & RangedProfile;
  count: number;
}

export interface Chooser<Weapon = RangedProfile> {
  orders: Orders;
  /** WPN-PISTOL: Monsters and Vehicles fire Pistols along with everything else. */
  firesAll: boolean;
  canFire(weapon: Weapon & RangedProfile): boolean;
  /** The wounds that one copy of the weapon is expected to take off the target. */
  worth(weapon: Weapon & RangedProfile): number;
}

function bestOf<T>(items: readonly T[], worth: (item: T) => number): T | undefined {
  return items.length === 1 ? items[0] : best(items, worth);
}

/** What one model fires: one profile of each weapon, and its Pistols or the rest. Risky profiles must be asked for. */
export function chooseWeapons<Weapon extends WeaponProfile>(
  model: { weapons: readonly { count: number; profiles: readonly Weapon[] }[] },
  { orders, firesAll, canFire, worth }: Chooser<Weapon>,
): readonly Pick<Weapon>[] {
  const isPreferred = (weapon: RangedProfile): boolean => orders.prefer.includes(weapon.id);
  const picks = model.weapons.flatMap(({ count, profiles }) => {
    const legal = profiles.filter(isRanged).filter((weapon) => !orders.hold.includes(weapon.id) && canFire(weapon));
    const safest = preferring(preferring(legal, isPreferred), (weapon) => !hasTrait(weapon.abilities, 'risky'));
    const weapon = bestOf(safest, worth);
    return weapon ? [{ weapon, count }] : [];
  });
  if (firesAll) return picks;
  const pistols = picks.filter(({ weapon }) => hasTrait(weapon.abilities, 'sidearm'));
  const sets = [picks.filter((pick) => !pistols.includes(pick)), pistols].filter((set) => set.length > 0);
  const wanted = preferring(sets, (set) => set.some(({ weapon }) => isPreferred(weapon)));
  return bestOf(wanted, (set) => sum(set, ({ weapon, count }) => count * worth(weapon))) ?? [];
}

/** FIGHT-6, WPN-EXTRA: one profile of one weapon, and every weapon with Extra Attacks. */
export function chooseMelee<Weapon extends WeaponProfile>(
  weapons: readonly { count: number; profiles: readonly Weapon[] }[],
  worth: (weapon: Weapon) => number,
  orders: Orders = NO_ORDERS,
): { weapon: Weapon; count: number }[] {
  const pickOf = (profiles: readonly Weapon[]): Weapon | undefined => {
    const preferred = preferring(
      profiles.filter(({ id }) => !orders.hold.includes(id)),
      ({ id }) => orders.prefer.includes(id),
    );
    return bestOf(
      preferring(preferred, ({ abilities }) => !hasTrait(abilities, 'risky')),
      worth,
    );
  };
  const isExtra = ({ abilities }: Weapon): boolean => hasTrait(abilities, 'extra');
  const extra = weapons.flatMap(({ count, profiles }) => {
    const weapon = pickOf(profiles.filter(isExtra));
    return weapon ? { weapon, count } : [];
  });
  const main = pickOf(weapons.flatMap(({ profiles }) => profiles).filter((weapon) => !isExtra(weapon)));
  return main ? [{ weapon: main, count: 1 }, ...extra] : extra;
}
