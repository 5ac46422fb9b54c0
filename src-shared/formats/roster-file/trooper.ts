import { groupBy, sum } from '../../lists';
import type { CarriedWeapon, Stats } from '../../tabletop/army/roster';
import type { Grant } from './grants';
import type { Selection } from './tree';

/** One single model while its unit is being read. Those that end up alike become one kind. */
export interface Trooper {
  model: Selection;
  stats: Stats | null;
  grants: Grant[];
  weapons: CarriedWeapon[];
}

/** Shares out `total` copies exactly. Those left over go to the models that carry least, as they replace something. */
export function shareOut(profiles: string[], total: number, troopers: readonly Trooper[]): void {
  const each = Math.floor(total / troopers.length);
  const spare = total % troopers.length;
  const load = (trooper: Trooper): number => sum(trooper.weapons, (weapon) => weapon.count);
  const order = spare === 0 ? troopers : troopers.toSorted((a, b) => load(a) - load(b));
  for (const [index, { weapons }] of order.entries()) {
    const count = each + (index < spare ? 1 : 0);
    if (count === 0) break;
    const same = weapons.find((weapon) => weapon.profiles.join() === profiles.join());
    if (same) same.count += count;
    else weapons.push({ count, profiles });
  }
}

function easier(a: number | null, b: number | undefined): number | null {
  return b === undefined ? a : Math.min(a ?? b, b);
}

export function statsOf({ stats, grants }: Trooper): Stats | null {
  if (!stats) return null;
  return grants.reduce<Stats>(
    (now, grant) => ({
      ...now,
      save: grant.save ?? now.save,
      wounds: grant.wounds ?? now.wounds,
      invulnerable: easier(now.invulnerable, grant.invulnerable),
      feelNoPain: easier(now.feelNoPain, grant.feelNoPain),
    }),
    stats,
  );
}

export function groupAlike(troopers: readonly Trooper[]): [Trooper, ...Trooper[]][] {
  return groupBy(troopers, (trooper) => {
    const weapons = trooper.weapons.map(({ count, profiles }) => `${count} ${profiles.join()}`).toSorted();
    return JSON.stringify([trooper.model.name, statsOf(trooper), weapons]);
  });
}
