import { groupBy } from '../../lists';
import type { AttackGroup, AttackPlan, RollPlan } from './plan';

function faces(roll: RollPlan | null): number[] | null {
  return roll && [roll.succeedsOn, roll.criticalOn, roll.rerollBelow];
}

function likenessOf(group: AttackGroup): string {
  const { hit, extraHits, lethal, strength, wound, devastating, precision, picks, ap, damage, mortalDamage } = group;
  const rolls = [hit?.base, faces(hit), faces(wound), group.saves.map(({ passesOn }) => passesOn)];
  return JSON.stringify([rolls, extraHits, lethal, strength, devastating, precision, picks, ap, damage, mortalDamage]);
}

/** 11-ATK-1: like attacks join the first of their kind. With `byVolley`, only those of one volley do. */
export function inPools(groups: readonly AttackGroup[], byVolley: boolean): AttackGroup[] {
  const volleys = byVolley ? groupBy(groups, ({ volley }) => volley) : [groups];
  const pools = volleys.flatMap((some) => (some.length < 2 ? [some] : groupBy(some, likenessOf)));
  return pools.flatMap((alike, pool) => alike.map((group) => Object.assign(group, { pool })));
}

export function hasPools({ groups }: AttackPlan): boolean {
  return groups[0]?.pool !== undefined;
}

/** The places in the plan of each pool's groups, in the order that the pools resolve. */
export function poolsOf({ groups }: AttackPlan): number[][] {
  return groupBy([...groups.keys()], (place) => groups[place]?.pool ?? 0);
}

/** The group as it wounds a unit that has this Toughness by now (11-ATK-7). */
export function againstToughness(group: AttackGroup, toughness: number): AttackGroup {
  const later = group.laterWounds?.find((each) => each.toughness === toughness);
  return later ? { ...group, wound: later.wound } : group;
}
