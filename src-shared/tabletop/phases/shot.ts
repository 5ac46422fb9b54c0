import { groupBy, sum, unique } from '../../lists';
import { onceEach } from '../../once-each';
import type { Salvo } from './aim';
import type { Gun } from './armoury';
import { enemiesOf, type Board, type BoardUnit } from './board';
import { inSequence, type Orders } from './orders';
import { armedSights, type Shooter, type Sights } from './sights';
import { choosesToLob, lobs, loneRangeOf, type Bar } from './targeting';

/** One profile that the unit carries, firing or not. */
export interface WeaponLine {
  weapon: Gun;
  carried: number;
  /** Its place in the plan's volleys, if any copy fires. */
  volley: number | null;
  /** Why no copy fires. `passed-over` is for another profile, or for Pistols against the other weapons. */
  idle: Bar | 'held' | 'passed-over' | null;
  /** The gap from the nearest model that carries it. */
  distance: number;
  /** From how far the target can be shot, and whether all of it is Hidden. */
  loneRange: number;
  isTargetHidden: boolean;
}

export interface Shot extends Salvo {
  lines: WeaponLine[];
  shooters: Shooter[];
}

function idleCause(bars: readonly (Bar | null)[], isHeld: boolean): WeaponLine['idle'] {
  if (bars.includes(null)) return isHeld ? 'held' : 'passed-over';
  return bars.find((bar) => bar !== 'out-of-range') ?? 'out-of-range';
}

function shotOf(board: Board, { target, shooters, barOf, givesCover, sightOf, salvoOf }: Sights, orders: Orders): Shot {
  const carried = shooters.flatMap((shooter) =>
    shooter.weapons.flatMap(({ count, profiles }) => profiles.map((weapon) => ({ weapon, count, shooter }))),
  );
  const guns = unique(carried.map(({ weapon }) => weapon));
  const ranks: Parameters<typeof salvoOf>[0][number][] = [];
  const ordered = inSequence(carried, orders, ({ weapon }) => weapon.id);
  const lines = groupBy(ordered, ({ weapon }) => guns.indexOf(weapon)).map((copies): WeaponLine => {
    const [{ weapon }] = copies;
    const firing = shooters.filter(({ picks }) => picks.some((pick) => pick.weapon === weapon));
    const firers = firing.flatMap(({ picks, distance, model }) =>
      picks
        .filter((pick) => pick.weapon === weapon)
        .map(({ count }) => ({
          count,
          distance,
          ...(givesCover(model) && { givesCover: true }),
          ...sightOf(model, weapon),
        })),
    );
    const fires = firers.length > 0;
    if (fires) ranks.push({ weapon, firers });
    const bars = fires ? [] : copies.map(({ shooter }) => barOf(weapon, shooter));
    return {
      weapon,
      carried: sum(copies, ({ count }) => count),
      volley: fires ? ranks.length - 1 : null,
      idle: fires ? null : idleCause(bars, orders.hold.includes(weapon.id)),
      distance: Math.min(...copies.map(({ shooter }) => shooter.distance)),
      loneRange: loneRangeOf(board, target),
      isTargetHidden: target.models.every(({ view }) => view.isHidden),
    };
  });
  return { ...salvoOf(ranks), lines, shooters };
}

/** Whether some weapon is fired indirectly. */
export function isLobbed({ situation, lines }: Shot): boolean {
  return situation.target.isUnseen && lines.some(({ weapon, volley }) => volley !== null && lobs(weapon));
}

function lineUpAfresh(board: Board, unit: BoardUnit, target: BoardUnit, orders: Orders): [Shot, ...Shot[]] {
  const splitIds = unique((orders.splits ?? []).map(({ targetId }) => targetId));
  const others = splitIds.flatMap(
    (id) => enemiesOf(board, unit).find((enemy) => enemy.id === id && id !== target.id) ?? [],
  );
  const [main, ...rest] = armedSights(board, unit, [target, ...others], orders);
  const shots: [Shot, ...Shot[]] = [
    shotOf(board, main, orders),
    ...rest.map((sights) => shotOf(board, sights, orders)),
  ];
  // 11-WPN-INDIRECT: it is the whole unit's way of shooting, so one target that needs it brings it on the others.
  const isMixed =
    orders.isIndirect === undefined && shots.some(isLobbed) && shots.some((shot) => !shot.situation.target.isUnseen);
  return isMixed && choosesToLob(board, unit)
    ? lineUpAfresh(board, unit, target, { ...orders, isIndirect: true })
    : shots;
}

// A shot is weighed, checked and then fired, with nothing changed between.
const latestOn = onceEach(
  (_board: Board) => new Map<BoardUnit, { unit: BoardUnit; orders: Orders; shots: [Shot, ...Shot[]] }>(),
);

/** Turns the board into attack plans: the main target's, then one for each unit that `orders` split fire to. */
export function lineUpShots(
  board: Board,
  unit: BoardUnit,
  target: BoardUnit,
  orders: Orders,
): readonly [Shot, ...Shot[]] {
  const known = latestOn(board).get(target);
  if (known?.unit === unit && known.orders === orders) return known.shots;
  const shots = lineUpAfresh(board, unit, target, orders);
  latestOn(board).set(target, { unit, orders, shots });
  return shots;
}

/** The panel calls this on every frame. */
export function lineUpShot(board: Board, unit: BoardUnit, target: BoardUnit, orders: Orders): Shot {
  return lineUpShots(board, unit, target, orders)[0];
}
