import { groupBy } from '../../lists';
import type { Base } from '../../tabletop/army/base';
import type { CarriedWeapon, Stats } from '../../tabletop/army/roster';
import type { Grant } from './grants';
import { nameKey, withoutLoadout } from './names';
import type { Selection } from './tree';

/** One single model while its unit is being read. Those that end up alike become one kind. */
export interface Trooper {
  model: Selection;
  /** Its name without its loadout, as a name key. */
  key: string;
  stats: Stats | null;
  /** Where its stat line states one. */
  base: Base | undefined;
  stealth: boolean;
  /** By their profiles' ids, joined. */
  weapons: Map<string, CarriedWeapon>;
  /** How many weapons it carries, copies included. */
  load: number;
}

export function newTrooper(model: Selection, stats: Stats | null, base: Base | undefined): Trooper {
  return { model, key: nameKey(withoutLoadout(model.name)), stats, base, stealth: false, weapons: new Map(), load: 0 };
}

/** Shares out `total` copies exactly. Those left over go to the models that carry least, as they replace something. */
export function shareOut(profiles: string[], total: number, troopers: readonly Trooper[]): void {
  const each = Math.floor(total / troopers.length);
  const spare = total % troopers.length;
  const key = profiles.toSorted().join();
  const order = spare === 0 ? troopers : troopers.toSorted((a, b) => a.load - b.load);
  for (const [index, trooper] of order.entries()) {
    const count = each + (index < spare ? 1 : 0);
    if (count === 0) break;
    trooper.weapons.set(key, { count: count + (trooper.weapons.get(key)?.count ?? 0), profiles });
    trooper.load += count;
  }
}

function easier(a: number | null, b: number | undefined): number | null {
  return b === undefined ? a : Math.min(a ?? b, b);
}

export function receive(trooper: Trooper, grant: Grant): void {
  const { stats } = trooper;
  trooper.stealth ||= grant.stealth === true;
  trooper.stats = stats && {
    ...stats,
    save: grant.save ?? stats.save,
    wounds: grant.wounds ?? stats.wounds,
    invulnerable: easier(stats.invulnerable, grant.invulnerable),
    feelNoPain: easier(stats.feelNoPain, grant.feelNoPain),
  };
}

/** ABL-STEALTH: it counts only when every model has it. */
export function hasStealth(troopers: readonly Trooper[]): boolean {
  return troopers.every((trooper) => trooper.stealth);
}

export function groupAlike(troopers: readonly Trooper[]): [Trooper, ...Trooper[]][] {
  return groupBy(troopers, ({ model, stats, weapons }) => {
    const carried = [...weapons].map(([key, { count }]) => `${count} ${key}`).toSorted();
    return JSON.stringify([model.name, stats, carried]);
  });
}
