import { formatDice } from '../dice/expression';
import { groupBy, sum } from '../lists';
import { printAbility } from '../tabletop/abilities/ability';
import type { Base } from '../tabletop/army/base';
import { modelCount, type Roster, type Stats, type Unit } from '../tabletop/army/roster';
import type { WeaponProfile } from '../tabletop/army/weapon';
import type { ImportedArmy } from './army-file';

/** One profile, counted over its whole unit, in the words that a matchup uses. */
export interface WeaponSummary {
  name: string;
  count: number;
  range: number | 'Melee';
  attacks: string;
  skill: number | null;
  strength: number | string;
  ap: number;
  damage: string;
  abilities: string[];
}

export interface StatLineSummary extends Stats {
  name: string;
  count: number;
  base: Base;
}

export interface UnitSummary extends Pick<Unit, 'name' | 'points' | 'keywords' | 'reminders'> {
  stealth: boolean;
  models: number;
  profiles: StatLineSummary[];
  weapons: WeaponSummary[];
}

/** What `halfrange import --json` prints. Fields may be added, but none may change. */
export interface ArmySummary extends Pick<Roster, 'name' | 'edition' | 'points'> {
  faction: string | null;
  warnings: string[];
  units: UnitSummary[];
}

function summariseWeapon(weapon: WeaponProfile, count: number): WeaponSummary {
  return {
    name: weapon.name,
    count,
    range: weapon.range === 'melee' ? 'Melee' : weapon.range,
    attacks: formatDice(weapon.attacks),
    skill: weapon.skill,
    strength: weapon.strength.count === 0 ? weapon.strength.bonus : formatDice(weapon.strength),
    ap: weapon.ap,
    damage: formatDice(weapon.damage),
    abilities: weapon.abilities.map(printAbility),
  };
}

function summariseUnit(unit: Unit, weapons: ReadonlyMap<string, WeaponProfile>): UnitSummary {
  const { name, points, keywords, core, reminders, models } = unit;
  const carried = models.flatMap((kind) =>
    kind.weapons.flatMap(({ count, profiles }) => profiles.map((id) => ({ id, count: count * kind.count }))),
  );
  const alike = groupBy(models, (kind) => JSON.stringify([kind.name, kind.stats, kind.base]));
  return {
    name,
    points,
    models: modelCount(unit),
    profiles: alike.flatMap((kinds) => {
      const [{ name, stats, base }] = kinds;
      return stats ? [{ name, count: modelCount({ models: kinds }), ...stats, base }] : [];
    }),
    weapons: groupBy(carried, ({ id }) => id).flatMap((copies) => {
      const weapon = weapons.get(copies[0].id);
      const count = sum(copies, (copy) => copy.count);
      return weapon ? [summariseWeapon(weapon, count)] : [];
    }),
    keywords,
    stealth: core.stealth === true,
    reminders,
  };
}

export function summariseArmy({ roster, weapons, warnings }: ImportedArmy): ArmySummary {
  const { name, faction, edition, points, units } = roster;
  const byId = new Map(weapons.map((weapon) => [weapon.id, weapon]));
  return {
    name,
    faction: faction || null,
    edition,
    points,
    warnings,
    units: units.map((unit) => summariseUnit(unit, byId)),
  };
}
