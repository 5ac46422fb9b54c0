import { validate } from '../../fields';
import { sum } from '../../lists';
import { onceEach } from '../../once-each';
import { ok, refuse, type Refusal, type Refused, type Result } from '../../result';
import {
  MAX_MODELS_IN_ROSTER,
  MAX_UNITS,
  modelCount,
  PLAIN_ROSTER,
  rosterSchema,
  type Roster,
  type Unit,
} from '../../tabletop/army/roster';
import { editionOfRoster } from '../../tabletop/army/limits';
import { weaponFingerprint, type WeaponProfile } from '../../tabletop/army/weapon';
import { armyRulesOf, looksEleventh } from './army-rules';
import { editionOf } from './edition';
import type { Weapon } from './figures';
import { MAX_WARNINGS } from './limits';
import { isUnit } from './models';
import { allForces, pointsIn, type RosterTree } from './tree';
import { readUnit } from './unit';

/** Its ids hold only within this value. `adoptArmy` gives it lasting ones. */
export interface ImportedArmy {
  roster: Roster;
  weapons: WeaponProfile[];
  /** Each thing that was guessed or left out, as a sentence for the player. */
  warnings: string[];
}

function refuseUnit(name: string | undefined, { code, message }: Refusal): Refused {
  return refuse(code, name === undefined ? `${message}.` : `${name}: ${message}.`);
}

function armyWarnings({ edition, points, units }: Roster): string[] {
  const warnings: string[] = [];
  if (edition === null) warnings.push('The file names no edition. It is played by 10th-edition rules.');
  const added = sum(units, (unit) => unit.points ?? 0);
  if (points !== null && Math.abs(points - added) >= 0.5) {
    warnings.push(`The file states ${points} points, but its units add up to ${added}.`);
  }
  return warnings;
}

/** Catalogues are named from the general to the particular, as in "Xenos - Orks". */
export function factionIn(catalogueName: string): string {
  return catalogueName.split(/ \p{Pd} /u).findLast((part) => part !== 'Library') ?? '';
}

export function capped(warnings: string[], most: number = MAX_WARNINGS): string[] {
  if (warnings.length <= most) return warnings;
  return [...warnings.slice(0, most), `Further warnings not shown: ${warnings.length - most}.`];
}

/** Gives profiles with the same name and figures the same id. */
export function weaponRegister(): { weaponId: (weapon: Weapon) => string; profiles: () => WeaponProfile[] } {
  const weapons = new Map<string, WeaponProfile>();
  const weaponId = onceEach((weapon: Weapon): string => {
    const fingerprint = weaponFingerprint(weapon);
    const profile = weapons.get(fingerprint) ?? { id: `weapon-${weapons.size + 1}`, ...weapon };
    weapons.set(fingerprint, profile);
    return profile.id;
  });
  return { weaponId, profiles: () => [...weapons.values()] };
}

export function readArmy(tree: RosterTree, fallbackName: string): Result<ImportedArmy> {
  const named = editionOf(tree);
  if (!named.ok) return named;
  const forces = allForces(tree.forces);
  const stated = named.value ?? (looksEleventh(tree, forces) ? '11th' : null);
  const edition = editionOfRoster({ edition: stated });
  const sources = forces.flatMap((force) => force.selections).filter(isUnit);
  if (sources.length > MAX_UNITS) return refuse('too-large', `A roster has at most ${MAX_UNITS} units.`);

  const warnings = new Set<string>();
  const { weaponId, profiles } = weaponRegister();

  const units: Unit[] = [];
  for (const source of sources) {
    const warn = (message: string): void => void warnings.add(`${source.name}: ${message}`);
    if (source.number <= 0) {
      warn(`it has a count of ${source.number} and is left out.`);
      continue;
    }
    const unit = readUnit(`unit-${units.length + 1}`, source, { edition, warn, weaponId });
    if (!unit.ok) return refuseUnit(source.name, unit.refusal);
    const isCostNegative = (unit.value.points ?? 0) < 0;
    if (isCostNegative) warn(`its cost of ${unit.value.points} points is left out.`);
    units.push(isCostNegative ? { ...unit.value, points: null } : unit.value);
    if (sum(units, modelCount) > MAX_MODELS_IN_ROSTER) {
      return refuse('too-large', `A roster has at most ${MAX_MODELS_IN_ROSTER} models.`);
    }
  }
  if (units.length === 0) return refuse('empty', 'The roster has no units.');

  const roster = validate(rosterSchema, {
    ...PLAIN_ROSTER,
    id: 'roster',
    name: tree.name || fallbackName,
    faction: factionIn(forces[0]?.catalogueName ?? ''),
    edition: stated,
    points: pointsIn(tree.costs),
    ...armyRulesOf(tree, forces, edition, (message) => void warnings.add(`The army: ${message}`)),
    units,
  });
  if (!roster.ok) {
    const index = /^units\[(\d+)/.exec(roster.refusal.field ?? '')?.[1];
    return refuseUnit(units[Number(index)]?.name, roster.refusal);
  }
  return ok({
    roster: roster.value,
    weapons: profiles(),
    warnings: capped([...armyWarnings(roster.value), ...warnings]),
  });
}
