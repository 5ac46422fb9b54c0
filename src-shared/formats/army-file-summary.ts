import { formatDice } from '../dice/expression';
import { groupBy, sum } from '../lists';
import { printAbility } from '../tabletop/abilities/ability';
import type { Base } from '../tabletop/army/base';
import { unitFrom } from '../tabletop/army/datasheet';
import { modelCount, type Roster, type Stats, type Unit } from '../tabletop/army/roster';
import { coreAbilities } from '../tabletop/army/unit-rules';
import type { WeaponProfile } from '../tabletop/army/weapon';
import type { ImportedArmy } from './army-file';
import type { ImportedLibrary } from './community-library';
import type { DraftUnit, Gear } from './list-text/draft';
import { weaponName } from './list-text/shelf';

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

/** What a list names under a unit that has no datasheet. */
export type UnknownWeaponSummary = Gear & Record<Exclude<keyof WeaponSummary, keyof Gear>, null>;

/** Models that are alike, with what each one holds. */
export interface LoadoutSummary {
  name: string;
  count: number;
  weapons: Gear[];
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
  weapons: (WeaponSummary | UnknownWeaponSummary)[];
  wargear: Gear[];
  loadouts: LoadoutSummary[];
  coreAbilities: string[];
  effects: string[];
  enhancement: string | null;
  warlord: boolean;
  /** The place in `units` of the unit that it leads. */
  attachedTo: number | null;
}

/** What `halfrange import --json` prints. Fields may be added, but none may change. */
export interface ArmySummary extends Pick<Roster, 'name' | 'edition' | 'points'> {
  faction: string | null;
  detachment: string | null;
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

const NO_FIGURES = { range: null, attacks: null, skill: null, strength: null, ap: null, damage: null, abilities: null };

function summariseUnit(
  unit: Unit,
  units: readonly Unit[],
  weapons: ReadonlyMap<string, WeaponProfile>,
  gearOf: DraftUnit['gear'] = {},
): UnitSummary {
  const { name, points, keywords, core, reminders, models } = unit;
  const listed = models.flatMap((kind) =>
    (gearOf[kind.id] ?? []).map((item) => ({ ...item, count: item.count * kind.count })),
  );
  const gear = groupBy(listed, (item) => item.name).map((same) => ({
    ...same[0],
    count: sum(same, ({ count }) => count),
  }));
  const isUnknown = unit.datasheetId === null;
  const guard = units.findIndex(({ id }) => id === unit.attachedTo);
  const carried = models.flatMap((kind) =>
    kind.weapons.flatMap(({ count, profiles }) => profiles.map((id) => ({ id, count: count * kind.count }))),
  );
  const known = groupBy(carried, ({ id }) => id).flatMap((copies) => {
    const weapon = weapons.get(copies[0].id);
    const count = sum(copies, (copy) => copy.count);
    return weapon ? [summariseWeapon(weapon, count)] : [];
  });
  const alike = groupBy(models, (kind) => JSON.stringify([kind.name, kind.stats, kind.base]));
  return {
    name,
    points,
    models: modelCount(unit),
    profiles: alike.flatMap((kinds) => {
      const [{ name, stats, base }] = kinds;
      return stats ? [{ name, count: modelCount({ models: kinds }), ...stats, base }] : [];
    }),
    weapons: [...known, ...(isUnknown ? gear.map((item) => ({ ...item, ...NO_FIGURES })) : [])],
    wargear: isUnknown ? [] : gear,
    loadouts: models.map((kind) => ({
      name: kind.name,
      count: kind.count,
      weapons: [
        ...kind.weapons.map(({ count, profiles }) => ({
          name: weaponName(profiles.flatMap((id) => weapons.get(id) ?? [])),
          count,
        })),
        ...(gearOf[kind.id] ?? []),
      ],
    })),
    keywords,
    stealth: core.stealth === true,
    coreAbilities: coreAbilities(core).map((ability) => ability.name),
    effects: unit.effects.map((effect) => effect.name),
    reminders,
    enhancement: unit.enhancement?.name ?? null,
    warlord: unit.isWarlord,
    attachedTo: guard < 0 ? null : guard,
  };
}

export function summariseArmy(
  { roster, weapons, warnings }: ImportedArmy,
  drafts: readonly DraftUnit[] = [],
): ArmySummary {
  const { name, faction, detachment, edition, points, units } = roster;
  const byId = new Map(weapons.map((weapon) => [weapon.id, weapon]));
  return {
    name,
    faction: faction || null,
    detachment: detachment || null,
    edition,
    points,
    warnings,
    units: units.map((unit, index) => summariseUnit(unit, units, byId, drafts[index]?.gear)),
  };
}

/** What `halfrange import --json` prints for community data: each datasheet as its smallest unit. */
export interface LibrarySummary extends Pick<ImportedLibrary, 'source' | 'skipped' | 'warnings'> {
  datasheets: (UnitSummary & { faction: string | null })[];
}

export function summariseLibrary({ source, datasheets, weapons, skipped, warnings }: ImportedLibrary): LibrarySummary {
  const byId = new Map(weapons.map((weapon) => [weapon.id, weapon]));
  return {
    source,
    warnings,
    skipped,
    datasheets: datasheets.map((sheet) => ({
      faction: sheet.faction || null,
      ...summariseUnit(unitFrom(sheet, 'unit'), [], byId),
    })),
  };
}
