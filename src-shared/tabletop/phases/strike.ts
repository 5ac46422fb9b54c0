import { fixed } from '../../dice/expression';
import { groupBy, sum, unique } from '../../lists';
import { hasTrait } from '../abilities/ability';
import { isRanged } from '../army/weapon';
import { aimAt, type Aim, type Rank, type Salvo } from './aim';
import { meleeArmouryOf, type Armoury, type Wielded } from './armoury';
import type { Board, BoardModel, BoardUnit } from './board';
import { foesInReach, mayStrike } from './contact';
import { inSequence, type Orders } from './orders';
import { chooseMelee } from './weapon-choice';

/** One model's use of one melee profile against one target. */
export interface Blow {
  model: BoardModel;
  weapon: Wielded;
  count: number;
  isSplit: boolean;
}

export interface Strike extends Salvo {
  blows: Blow[];
  /** Every profile that the models in reach of this target could use. */
  offered: Wielded[];
}

function isArmed({ weapons }: BoardModel): boolean {
  return weapons.some(({ profiles }) => profiles.some((profile) => !isRanged(profile)));
}

/** FIGHT-5, AIR-2 */
export function strikeTargetsOf(board: Board, unit: BoardUnit): BoardUnit[] {
  return foesInReach(board, unit).filter((enemy) =>
    unit.models.some((model) => isArmed(model) && mayStrike(board, unit, model, enemy)),
  );
}

interface Front extends Aim<Wielded> {
  target: BoardUnit;
  armoury: Armoury<Wielded>;
  blows: Blow[];
  offered: Wielded[];
}

/** WPN-EXTRA, 11-WPN-EXTRA: in some editions nothing changes the number of a weapon's Extra Attacks. */
function withAttacks({ edition }: Board, weapon: Wielded, attacks: number | null): Wielded {
  const isFixed = edition.attack.fixesExtraAttacks && hasTrait(weapon.abilities, 'extra');
  if (attacks === null && !isFixed) return weapon;
  const modifiers = weapon.modifiers.filter(({ what }) => what !== 'attacks');
  return { ...weapon, modifiers, attacks: attacks === null ? weapon.attacks : fixed(attacks) };
}

/** Null where the number is rolled, and so cannot be shared out beforehand. */
function attacksOf(board: Board, weapon: Wielded): number | null {
  const { attacks, modifiers } = withAttacks(board, weapon, null);
  const parts = [
    attacks,
    ...modifiers.flatMap((modifier) =>
      modifier.what === 'attacks' && typeof modifier.value === 'object' ? modifier.value : [],
    ),
  ];
  return parts.some(({ count }) => count > 0) ? null : sum(parts, ({ bonus }) => bonus);
}

/** FIGHT-6: each weapon goes to the first front, less what `orders` send elsewhere. */
function shareOut(board: Board, model: BoardModel, fronts: readonly [Front, ...Front[]], orders: Orders): void {
  const [first] = fronts;
  for (const front of fronts) front.offered.push(...front.armoury(model).flatMap(({ profiles }) => profiles));
  const splits = (orders.splits ?? []).filter(({ modelIds }) => modelIds?.includes(model.id) ?? true);
  const prefer = [...orders.prefer, ...splits.map(({ weaponId }) => weaponId)];
  for (const { weapon, count } of chooseMelee(first.armoury(model), (each) => first.worthAt(each, 0), {
    ...orders,
    prefer,
  })) {
    const all = attacksOf(board, weapon);
    let left = all ?? 1;
    const send = (front: Front, wanted: number): void => {
      const share = all === null ? left : Math.min(left, wanted);
      const same = front
        .armoury(model)
        .flatMap(({ profiles }) => profiles)
        .find(({ id }) => id === weapon.id);
      const isSplit = all !== null && share < all;
      if (same && share > 0)
        front.blows.push({ model, count, isSplit, weapon: withAttacks(board, same, isSplit ? share : null) });
      left -= share;
    };
    for (const split of splits.filter(({ weaponId }) => weaponId === weapon.id)) {
      const front = fronts.find(({ target }) => target.id === split.targetId);
      if (front) send(front, split.count ?? left);
    }
    send(first, left);
  }
}

function strikeOf({ blows, offered, sightOf, salvoOf }: Front, orders: Orders): Strike {
  const alike = groupBy(
    inSequence(blows, orders, ({ weapon }) => weapon.id),
    ({ weapon }) => JSON.stringify([weapon.id, weapon.attacks, weapon.under.map(({ id }) => id)]),
  );
  const ranks = alike.map((same): Rank => ({
    weapon: same[0].weapon,
    firers: same.map(({ model, weapon, count, isSplit }) => ({
      count,
      distance: 0,
      ...(isSplit && { splits: true }),
      ...sightOf(model, weapon),
    })),
  }));
  return { ...salvoOf(ranks), blows, offered: unique(offered) };
}

/**
 * The main target's attack first, then one for each other unit that is struck. A model that cannot reach the main
 * target strikes whatever it can reach. With `asIfAll`, every model counts as reaching it, as for a forecast.
 */
export function lineUpStrikes(
  board: Board,
  unit: BoardUnit,
  target: BoardUnit,
  orders: Orders,
  asIfAll: boolean = false,
): [Strike, ...Strike[]] {
  const frontOf = (enemy: BoardUnit): Front => ({
    ...aimAt<Wielded>(board, { unit, target: enemy, orders }, { distance: 0, isUnseen: false, isMelee: true }),
    target: enemy,
    armoury: meleeArmouryOf(board, unit, enemy),
    blows: [],
    offered: [],
  });
  const main = frontOf(target);
  const others = asIfAll
    ? []
    : foesInReach(board, unit)
        .filter(({ id }) => id !== target.id)
        .map(frontOf);
  for (const model of unit.models) {
    const [first, ...rest] = [main, ...others].filter(
      (front) => asIfAll || mayStrike(board, unit, model, front.target),
    );
    if (first) shareOut(board, model, [first, ...rest], orders);
  }
  return [
    strikeOf(main, orders),
    ...others.filter(({ blows }) => blows.length > 0).map((front) => strikeOf(front, orders)),
  ];
}
