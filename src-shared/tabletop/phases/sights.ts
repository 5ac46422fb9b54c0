// Which model of a firing unit aims which weapon at which target.
import { hasTrait } from '../abilities/ability';
import { isMonsterOrVehicle } from '../rules/keywords';
import type { Modifier } from '../rules/modifier';
import { aimAt, type Aim } from './aim';
import { armouryOf, copiesLeft, deckWeaponsOf, type Armoury, type Gun } from './armoury';
import type { Board, BoardModel, BoardUnit } from './board';
import { isCoveredFrom } from './defence';
import { engagedWith } from './distances';
import type { Orders } from './orders';
import {
  barOn,
  choosesToLob,
  engagementOf,
  firesBlind,
  isSpotted,
  sightingOf,
  type Bar,
  type Engagement,
  type Sighting,
} from './targeting';
import { chooseWeapons, type Pick } from './weapon-choice';

export interface Shooter extends Sighting {
  /** Those of its weapons that are aimed at this target. */
  weapons: { count: number; profiles: Gun[] }[];
  picks: readonly Pick<Gun>[];
}

const OVERWATCH: Modifier = {
  what: 'lowest-hit',
  op: 'set',
  value: 6,
  source: 'Overwatch',
  log: 'Overwatch: only 6s hit',
};

/** SHOOT-6, SHOOT-7 */
function bigGunPenalties(weapon: Gun, target: BoardUnit, engagement: Engagement): Modifier[] {
  if (hasTrait(weapon.abilities, 'sidearm')) return [];
  const isTargetInMelee = engagement.targetEngaged && !engagement.withEachOther && isMonsterOrVehicle(target.keywords);
  const causes = [
    ...(engagement.firerEngaged ? ['Firer engaged'] : []),
    ...(isTargetInMelee ? ['Target engaged'] : []),
  ];
  return causes.map((source) => ({ what: 'hit-roll', op: 'add', value: -1, source, log: `${source}: -1 to hit` }));
}

/** The firing unit and one of its targets. `shooters` fills as weapons are shared out. */
export interface Sights extends Aim<Gun> {
  target: BoardUnit;
  armoury: Armoury;
  shooters: Shooter[];
  barOf(weapon: Gun, sighting: Sighting): Bar | null;
  givesCover(model: BoardModel): boolean;
}

function sightsOn(board: Board, unit: BoardUnit, target: BoardUnit, orders: Orders): Sights {
  const shooters = unit.models.map((model): Shooter => ({ weapons: [], picks: [], ...sightingOf(model, target) }));
  const engagement = engagementOf(board, engagedWith(board, unit), target);
  const isChosen = orders.isIndirect !== undefined && choosesToLob(board, unit);
  const isUnseen = isChosen ? orders.isIndirect === true : firesBlind(board, shooters);
  const seen = {
    distance: Math.min(...shooters.map(({ distance }) => distance)),
    isUnseen,
    isSpotted: isUnseen && isSpotted(board, unit, target),
    isMelee: false,
  };
  const covers = new Map<BoardModel, boolean>();
  const circumstancesOf = (weapon: Gun): Modifier[] => [
    ...bigGunPenalties(weapon, target, engagement),
    ...(board.isOverwatch ? [OVERWATCH, ...board.edition.stratagems.overwatch] : []),
  ];
  return {
    ...aimAt(board, { unit, target, orders }, seen, circumstancesOf),
    target,
    shooters,
    armoury: armouryOf(board, unit, target),
    givesCover(model) {
      if (!covers.has(model)) covers.set(model, isCoveredFrom(board, target, model));
      return covers.get(model) === true;
    },
    barOf: (weapon, sighting) => barOn(board, unit, target, engagement, weapon, sighting, isUnseen),
  };
}

/** ABL-DECK: the passengers' weapons that a transport fires. Holding a profile leaves its place to another. */
function borrowedBy(board: Board, unit: BoardUnit, main: Sights, orders: Orders): BoardModel['weapons'] {
  const [shooter] = main.shooters;
  const offered = deckWeaponsOf(board, unit).flatMap(({ weapons }) => weapons);
  if (!shooter || offered.length === 0) return [];
  const wanted = [...orders.prefer, ...(orders.splits ?? []).map(({ weaponId }) => weaponId)];
  const worthOf = (weapon: Gun): number => {
    if (orders.hold.includes(weapon.id)) return 0;
    const worth = main.barOf(weapon, shooter) ? 0 : main.worthAt(weapon, shooter.distance);
    return wanted.includes(weapon.id) ? 1e6 + worth : worth;
  };
  const guns = main.armoury({ ...shooter.model, weapons: offered }, shooter.distance);
  return offered
    .map((weapon, place) => ({ weapon, worth: Math.max(0, ...(guns[place]?.profiles ?? []).map(worthOf)) }))
    .toSorted((a, b) => b.worth - a.worth)
    .slice(0, unit.sheets[0].core.firingDeck)
    .map(({ weapon }) => weapon);
}

/** SHOOT-2: shares one model's weapons out among the targets, then picks what it fires. */
function arm(
  board: Board,
  place: number,
  model: BoardModel,
  [main, ...others]: [Sights, ...Sights[]],
  orders: Orders,
): void {
  const homes = new Map<Gun, { sights: Sights; shooter: Shooter }>();
  const counts = model.weapons.map(({ count }) => count);
  const aimSome = (
    sights: Sights,
    countOf: (weapon: BoardModel['weapons'][number], left: number) => number,
  ): Shooter['weapons'] => {
    const shooter = sights.shooters[place];
    if (!shooter) return [];
    shooter.weapons = sights.armoury(model, shooter.distance).flatMap(({ profiles }, index) => {
      const left = counts[index] ?? 0;
      const count = Math.min(left, countOf(model.weapons[index] ?? { count: 0, profiles }, left));
      counts[index] = left - count;
      for (const weapon of profiles) homes.set(weapon, { sights, shooter });
      return count > 0 ? { count, profiles } : [];
    });
    return shooter.weapons;
  };
  const splits = (orders.splits ?? []).filter(({ modelIds }) => modelIds?.includes(model.id) ?? true);
  const diverted = others.flatMap((sights) =>
    aimSome(sights, ({ profiles }, left) => {
      const split = splits.find(
        ({ targetId, weaponId }) => targetId === sights.target.id && profiles.some(({ id }) => id === weaponId),
      );
      return split ? (split.count ?? left) : 0;
    }),
  );
  const weapons = [...aimSome(main, (_weapon, left) => left), ...diverted];
  const picks = chooseWeapons(
    { weapons },
    {
      // A profile that is sent somewhere by name is the one wanted.
      orders:
        splits.length > 0
          ? { ...orders, prefer: [...orders.prefer, ...splits.map(({ weaponId }) => weaponId)] }
          : orders,
      firesAll: isMonsterOrVehicle(model.sheet.keywords),
      canFire(weapon) {
        const home = homes.get(weapon);
        return home?.sights.barOf(weapon, home.shooter) === null;
      },
      worth(weapon) {
        const home = homes.get(weapon);
        return home?.sights.worthAt(weapon, home.shooter.distance) ?? 0;
      },
    },
  );
  for (const { weapon, count } of picks) {
    const shooter = homes.get(weapon)?.shooter;
    const left = board.isWaived ? count : copiesLeft(board, model, weapon);
    if (shooter) shooter.picks = [...shooter.picks, { weapon, count: Math.min(count, left) }];
  }
}

/** The sights on each target, the main one first, with every model's weapons shared out. */
export function armedSights(
  board: Board,
  unit: BoardUnit,
  [target, ...others]: [BoardUnit, ...BoardUnit[]],
  orders: Orders,
): [Sights, ...Sights[]] {
  const main = sightsOn(board, unit, target, orders);
  const rest = others.map((other) => sightsOn(board, unit, other, orders));
  const borrowed = borrowedBy(board, unit, main, orders);
  unit.models.forEach((model, place) => {
    const armed = place === 0 && borrowed.length > 0 ? { ...model, weapons: [...model.weapons, ...borrowed] } : model;
    arm(board, place, armed, [main, ...rest], orders);
  });
  return [main, ...rest];
}
