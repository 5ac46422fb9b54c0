import { groupBy, unique } from '../../lists';
import { plural } from '../../text';
import { firstEditionOf, printAbility, type Ability } from '../abilities/ability';
import { hasKeyword } from '../rules/keywords';
import type { EditionId } from '../rules/edition';
import type { Effect } from './effect';
import { listed } from './effect-text';
import { rosterWarnings } from './legality';
import { ARMY_LIMITS, battleSizeOf, editionOfRoster } from './limits';
import { weaponIdsOf, type Roster, type Unit } from './roster';
import { CORE_NAMES, ELEVENTH_CORE } from './unit-rules';
import type { WeaponProfile } from './weapon';

const MOST_NAMED = 4;

function some(names: readonly string[]): string {
  const all = unique(names);
  const more = all.length - MOST_NAMED;
  return listed(more > 0 ? [...all.slice(0, MOST_NAMED), plural(more, 'other')] : all, 'and');
}

/** A sentence about the units that pass a test, if any do. */
function about({ units }: Roster, test: (unit: Unit) => unknown, sentence: string): string[] {
  const names = units.filter(test).map(({ name }) => name);
  return names.length > 0 ? [`${sentence}: ${some(names)}.`] : [];
}

function abilitiesOf(roster: Roster, weapons: readonly WeaponProfile[]): { ability: Ability; on: string }[] {
  const ids = new Set(weaponIdsOf(roster.units));
  const carried = weapons.filter(({ id }) => ids.has(id));
  const effects: Effect[] = [
    ...roster.effects,
    ...(roster.stratagems ?? []).flatMap(({ effect }) => effect ?? []),
    ...roster.units.flatMap((unit) => [...unit.effects, ...(unit.enhancement?.effects ?? [])]),
    ...carried.flatMap((weapon) => weapon.effects ?? []),
  ];
  return [
    ...carried.flatMap(({ name, abilities }) => abilities.map((ability) => ({ ability, on: name }))),
    ...effects.flatMap(({ name, changes }) =>
      changes.flatMap((change) => (change.type === 'ability' ? [{ ability: change.ability, on: name }] : [])),
    ),
  ];
}

function lostInTenth(roster: Roster, weapons: readonly WeaponProfile[]): string[] {
  const later = abilitiesOf(roster, weapons).filter(({ ability }) => firstEditionOf(ability) !== '10th');
  const lacks = (name: string): string => `${name} does nothing in 10th edition`;
  return [
    ...groupBy(later, ({ ability }) => printAbility(ability)).map(
      (alike) => `${lacks(printAbility(alike[0].ability))}: ${some(alike.map(({ on }) => on))}.`,
    ),
    ...ELEVENTH_CORE.flatMap((key) =>
      about(
        roster,
        ({ core }) => core[key],
        key === 'support' ? 'Support units count as Leaders' : lacks(CORE_NAMES[key]),
      ),
    ),
    ...about(roster, ({ core }) => typeof core.loneOperative === 'number', 'Lone Operative has no distance but 12"'),
  ];
}

function lostInEleventh(roster: Roster): string[] {
  const isLeader = ({ leads, core }: Unit): boolean => leads.length > 0 && !core.support;
  return [
    ...about(roster, ({ core }) => core.stealth, 'Stealth gives cover, in place of -1 to hit'),
    ...about(roster, ({ core }) => core.hover, 'Hover only waives the cost of taking to the skies'),
    ...about(
      roster,
      ({ keywords }) => hasKeyword(keywords, 'Aircraft'),
      'Aircraft move only by arriving from reserves',
    ),
    ...about(roster, isLeader, 'A 10th-edition datasheet does not say who is Support, so these count as Leaders'),
  ];
}

const LOST: Record<EditionId, typeof lostInTenth> = { '10th': lostInTenth, '11th': lostInEleventh };

/** What does not carry over when a roster is played in `edition`, in sentences. None if it was written for that one. */
export function whatDoesNotCarryOver(roster: Roster, edition: EditionId, weapons: readonly WeaponProfile[]): string[] {
  const own = editionOfRoster(roster);
  if (own === edition) return [];
  const moved = { ...roster, edition };
  const warningsOf = (army: Roster): string[] => rosterWarnings(army, new Map()).map(({ text }) => text);
  const already = new Set(warningsOf(roster));
  const largest = battleSizeOf(moved).points;
  const isUnlisted = ARMY_LIMITS[own].sizes.some(({ points }) => points > largest && points === roster.pointsLimit);
  return [
    `Its points, stat lines and datasheet rules stay those of ${own} edition.`,
    ...LOST[edition](roster, weapons),
    ...(isUnlisted ? [`${edition} edition lists no battle size above ${largest} points.`] : []),
    ...warningsOf(moved)
      .filter((text) => !already.has(text))
      .map((text) => `In ${edition} edition: ${text}.`),
  ];
}
