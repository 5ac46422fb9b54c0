import { within } from '../../geometry/tolerance';
import { groupBy, sum } from '../../lists';
import { abilityRings, hasTrait } from '../abilities/ability';
import { expectedDamage } from '../attack/odds/estimate';
import type { AttackPlan } from '../attack/plan';
import { planAttack } from '../attack/plan-attack';
import type { Firer, Situation, Volley } from '../attack/situation';
import { isMonsterOrVehicle } from '../rules/keywords';
import type { Modifier } from '../rules/modifier';
import { engagedWith, isStationary, type Board, type BoardUnit } from './board';
import type { Orders } from './commands';
import { handModifiers } from './hand-modifiers';
import {
  engagementOf,
  isRanged,
  modelBar,
  sightingOf,
  targetOf,
  unitBar,
  type Bar,
  type Engagement,
  type RangedProfile,
  type Sighting,
} from './targeting';
import { chooseWeapons, type Pick } from './weapon-choice';

/** One profile that the unit carries, firing or not. */
export interface WeaponLine {
  weapon: RangedProfile;
  carried: number;
  /** Its place in the plan's volleys, if any copy fires. */
  volley: number | null;
  /** Why no copy fires. `passed-over` is for another profile, or for Pistols against the other weapons. */
  idle: Bar | 'held' | 'passed-over' | null;
  /** The gap from the nearest model that carries it. */
  distance: number;
}

export interface Shooter extends Sighting {
  picks: readonly Pick[];
}

export interface Shot {
  situation: Situation;
  plan: AttackPlan;
  lines: WeaponLine[];
  shooters: Shooter[];
}

/** SHOOT-6, SHOOT-7 */
function bigGunPenalties(weapon: RangedProfile, target: BoardUnit, engagement: Engagement): Modifier[] {
  if (hasTrait(weapon.abilities, 'sidearm')) return [];
  const isTargetInMelee =
    engagement.targetEngaged && !engagement.withEachOther && isMonsterOrVehicle(target.sheet.keywords);
  const causes = [
    ...(engagement.firerEngaged ? ['Firer engaged'] : []),
    ...(isTargetInMelee ? ['Target engaged'] : []),
  ];
  return causes.map((source) => ({ what: 'hit-roll', op: 'add', value: -1, source, log: `${source}: -1 to hit` }));
}

function idleCause(bars: readonly (Bar | null)[], isHeld: boolean): WeaponLine['idle'] {
  if (bars.includes(null)) return isHeld ? 'held' : 'passed-over';
  return bars.includes('unseen') ? 'unseen' : (bars[0] ?? null);
}

/** Turns the board into an attack plan. The panel calls this on every frame, and firing calls it once more. */
export function lineUpShot(board: Board, unit: BoardUnit, target: BoardUnit, orders: Orders): Shot {
  const sightings = unit.models.map((model) => sightingOf(model, target));
  const engagement = engagementOf(board, engagedWith(board, unit), target);
  const hand = handModifiers(orders.hand);
  const setting: Omit<Situation, 'volleys'> = {
    attacker: { name: unit.name, stationary: isStationary(board, unit), charged: false },
    target: targetOf(
      board,
      target,
      unit,
      sightings.every(({ seenDistance }) => seenDistance === Infinity),
    ),
    cover: board.game.cover,
  };
  const volleyOf = (weapon: RangedProfile, firers: Firer[]): Volley => ({
    weapon,
    firers,
    modifiers: [...bigGunPenalties(weapon, target, engagement), ...hand],
  });
  const barOf = (weapon: RangedProfile, sighting: Sighting): Bar | null =>
    unitBar(weapon, unit, target, engagement) ?? modelBar(weapon, sighting);

  // A weapon's worth changes only where one of its rings is crossed, so most models share an answer.
  const worths = new Map<string, number>();
  const worthAt = (weapon: RangedProfile, distance: number): number => {
    const key = [
      weapon.id,
      ...abilityRings(weapon.abilities, weapon.range).map(({ radius }) => within(distance, radius)),
    ].join();
    const worth =
      worths.get(key) ??
      expectedDamage(planAttack({ ...setting, volleys: [volleyOf(weapon, [{ count: 1, distance }])] }, board.edition));
    worths.set(key, worth);
    return worth;
  };

  const firesAll = isMonsterOrVehicle(unit.sheet.keywords);
  const shooters = sightings.map((sighting) => ({
    ...sighting,
    picks: chooseWeapons(sighting.model, {
      orders,
      firesAll,
      canFire: (weapon) => barOf(weapon, sighting) === null,
      worth: (weapon) => worthAt(weapon, sighting.distance),
    }),
  }));

  const carried = shooters.flatMap((shooter) =>
    shooter.model.weapons.flatMap(({ count, profiles }) =>
      profiles.filter(isRanged).map((weapon) => ({ weapon, count, shooter })),
    ),
  );
  const volleys: Volley[] = [];
  const lines = groupBy(carried, ({ weapon }) => weapon.id).map((copies): WeaponLine => {
    const [{ weapon }] = copies;
    const firers = shooters.flatMap(({ picks, distance }) =>
      picks.filter((pick) => pick.weapon === weapon).map(({ count }) => ({ count, distance })),
    );
    const fires = firers.length > 0;
    if (fires) volleys.push(volleyOf(weapon, firers));
    return {
      weapon,
      carried: sum(copies, ({ count }) => count),
      volley: fires ? volleys.length - 1 : null,
      idle: fires
        ? null
        : idleCause(
            copies.map(({ shooter }) => barOf(weapon, shooter)),
            orders.hold.includes(weapon.id),
          ),
      distance: Math.min(...copies.map(({ shooter }) => shooter.distance)),
    };
  });
  const situation = { ...setting, volleys };
  return { situation, plan: planAttack(situation, board.edition), lines, shooters };
}
