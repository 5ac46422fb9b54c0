import { within } from '../../geometry/tolerance';
import { groupBy, sum, unique } from '../../lists';
import { abilityRings, hasTrait } from '../abilities/ability';
import { expectedDamage } from '../attack/odds/estimate';
import type { AttackPlan } from '../attack/plan';
import { planAttack } from '../attack/plan-attack';
import type { Firer, Situation, Volley } from '../attack/situation';
import { effectNotes, isOffensive } from '../attack/with-effects';
import { isMonsterOrVehicle } from '../rules/keywords';
import type { Modifier } from '../rules/modifier';
import { armouryOf, type Gun } from './armoury';
import { engagedWith, isStationary, type Board, type BoardUnit } from './board';
import type { Orders } from './commands';
import { defenceOf } from './defence';
import { handModifiers } from './hand-modifiers';
import { engagementOf, modelBar, sightingOf, unitBar, type Bar, type Engagement, type Sighting } from './targeting';
import { chooseWeapons, type Pick } from './weapon-choice';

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
}

export interface Shooter extends Sighting {
  weapons: { count: number; profiles: Gun[] }[];
  picks: readonly Pick<Gun>[];
}

export interface Shot {
  situation: Situation;
  plan: AttackPlan;
  lines: WeaponLine[];
  shooters: Shooter[];
}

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

function idleCause(bars: readonly (Bar | null)[], isHeld: boolean): WeaponLine['idle'] {
  if (bars.includes(null)) return isHeld ? 'held' : 'passed-over';
  return bars.find((bar) => bar !== 'out-of-range') ?? 'out-of-range';
}

/** A weapon's worth changes only where one of its rings is crossed, so most models share an answer. */
function remembered(worthAt: (weapon: Gun, distance: number) => number): typeof worthAt {
  const known = new Map<Gun, Record<string, number>>();
  return (weapon, distance) => {
    const worths = known.get(weapon) ?? {};
    known.set(weapon, worths);
    const band = abilityRings(weapon.abilities, weapon.range)
      .map(({ radius }) => within(distance, radius))
      .join();
    return (worths[band] ??= worthAt(weapon, distance));
  };
}

function linesOf(
  shooters: readonly Shooter[],
  orders: Orders,
  barOf: (weapon: Gun, sighting: Sighting) => Bar | null,
): (WeaponLine & { firers: Firer[] })[] {
  const carried = shooters.flatMap((shooter) =>
    shooter.weapons.flatMap(({ count, profiles }) => profiles.map((weapon) => ({ weapon, count, shooter }))),
  );
  const guns = unique(carried.map(({ weapon }) => weapon));
  let volleys = 0;
  return groupBy(carried, ({ weapon }) => guns.indexOf(weapon)).map((copies) => {
    const [{ weapon }] = copies;
    const firers = shooters.flatMap(({ picks, distance }) =>
      picks.filter((pick) => pick.weapon === weapon).map(({ count }) => ({ count, distance })),
    );
    const fires = firers.length > 0;
    return {
      weapon,
      firers,
      carried: sum(copies, ({ count }) => count),
      volley: fires ? volleys++ : null,
      idle: fires
        ? null
        : idleCause(
            copies.map(({ shooter }) => barOf(weapon, shooter)),
            orders.hold.includes(weapon.id),
          ),
      distance: Math.min(...copies.map(({ shooter }) => shooter.distance)),
    };
  });
}

/** Turns the board into an attack plan. The panel calls this on every frame, and firing calls it once more. */
export function lineUpShot(board: Board, unit: BoardUnit, target: BoardUnit, orders: Orders): Shot {
  const sightings = unit.models.map((model) => sightingOf(model, target));
  const engagement = engagementOf(board, engagedWith(board, unit), target);
  const defence = defenceOf(board, target, unit, {
    distance: Math.min(...sightings.map(({ distance }) => distance)),
    isUnseen: sightings.every(({ nearestSeen }) => !nearestSeen),
  });
  const attacker = { name: unit.name, stationary: isStationary(board, unit), charged: false };
  const setting = { attacker, target: defence.target, cover: board.game.cover };
  const hand = handModifiers(orders.hand);
  const volleyOf = (weapon: Gun, firers: Firer[]): Volley => {
    const { modifiers, under: _under, ...profile } = weapon;
    return {
      weapon: profile,
      firers,
      modifiers: [...modifiers, ...bigGunPenalties(weapon, target, engagement), ...hand],
    };
  };
  const barOf = (weapon: Gun, sighting: Sighting): Bar | null =>
    unitBar(weapon, unit, target, engagement) ?? modelBar(weapon, sighting, target);
  const worthAt = remembered((weapon, distance) =>
    expectedDamage(planAttack({ ...setting, volleys: [volleyOf(weapon, [{ count: 1, distance }])] }, board.edition)),
  );

  const armoury = armouryOf(board, unit, target);
  const shooters = sightings.map((sighting): Shooter => {
    const weapons = armoury(sighting.model, sighting.distance);
    const picks = chooseWeapons(
      { weapons },
      {
        orders,
        firesAll: isMonsterOrVehicle(sighting.model.sheet.keywords),
        canFire: (weapon) => barOf(weapon, sighting) === null,
        worth: (weapon) => worthAt(weapon, sighting.distance),
      },
    );
    return { ...sighting, weapons, picks };
  });

  const lines = linesOf(shooters, orders, barOf);
  const firing = lines.filter(({ volley }) => volley !== null);
  const situation = { ...setting, volleys: firing.map(({ weapon, firers }) => volleyOf(weapon, firers)) };
  const plan = planAttack(situation, board.edition);
  const applied = [
    ...effectNotes(
      firing.flatMap(({ weapon }) => weapon.under),
      isOffensive,
    ),
    ...defence.applied,
  ];
  return {
    situation,
    plan: { ...plan, applied, reminders: [...plan.reminders, ...defence.reminders] },
    lines,
    shooters,
  };
}
