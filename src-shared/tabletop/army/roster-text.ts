import { plural } from '../../text';
import type { Base } from './base';
import { isSupport } from './legality';
import { battleSizeOf } from './limits';
import { modelCount, type ModelKind, type Roster, type Stats, type Unit } from './roster';
import { byRole, titleOf, totalPoints } from './roster-edits';
import { carriedName } from './wargear';
import type { WeaponProfile } from './weapon';

type Profiles = ReadonlyMap<string, WeaponProfile>;

/** In the order of a datasheet's columns. */
export const STAT_COLUMNS: readonly { stat: keyof Stats; short: string; name: string; mark: '' | '"' | '+' }[] = [
  { stat: 'move', short: 'M', name: 'Move', mark: '"' },
  { stat: 'toughness', short: 'T', name: 'Toughness', mark: '' },
  { stat: 'save', short: 'Sv', name: 'Save', mark: '+' },
  { stat: 'wounds', short: 'W', name: 'Wounds', mark: '' },
  { stat: 'leadership', short: 'Ld', name: 'Leadership', mark: '+' },
  { stat: 'control', short: 'OC', name: 'Objective Control', mark: '' },
  { stat: 'invulnerable', short: 'Inv', name: 'Invulnerable save', mark: '+' },
  { stat: 'feelNoPain', short: 'FNP', name: 'Feel No Pain', mark: '+' },
];

export function statsLine(stats: Stats): string {
  return STAT_COLUMNS.flatMap(({ stat, short, mark }) =>
    stats[stat] === null ? [] : `${short} ${stats[stat]}${mark}`,
  ).join(' · ');
}

export function baseText(base: Base): string {
  return base.shape === 'round'
    ? `${base.diameter} mm${base.stem ? ' on a stem' : ''}`
    : `${base.length} × ${base.width} mm ${base.shape}`;
}

export function pointsText(roster: Roster): string {
  const total = totalPoints(roster);
  return roster.pointsLimit === null ? plural(total, 'point') : `${total} of ${plural(roster.pointsLimit, 'point')}`;
}

export function detachmentText(roster: Roster): string {
  const { detachment, detachmentPoints: cost } = roster;
  const isPriced = detachment !== '' && cost !== undefined && battleSizeOf(roster).detachmentPoints !== null;
  return isPriced ? `${detachment} (${plural(cost, 'Detachment Point')})` : detachment;
}

export function loadoutText({ count, name, weapons }: ModelKind, profiles: Profiles): string {
  const carried = weapons.map((weapon) => carriedName(weapon, profiles)).join(', ');
  return `${count} × ${name}${carried && `: ${carried}`}`;
}

/** A unit's place in its army: Warlord, enhancement, whom it leads and what it starts in. */
export function dutiesOf(roster: Roster, unit: Unit): string[] {
  const linked = (words: string, link: string | null): string[] =>
    roster.units.filter(({ id }) => id === link).map((other) => `${words} ${titleOf(roster, other)}`);
  return [
    ...(unit.isWarlord ? ['Warlord'] : []),
    ...(unit.enhancement
      ? [`Enhancement: ${unit.enhancement.name}${unit.enhancement.isUpgrade ? ' (Upgrade)' : ''}`]
      : []),
    ...linked(isSupport(roster, unit) ? 'Supports' : 'Leads', unit.attachedTo),
    ...linked('Aboard', unit.aboard),
  ];
}

/** The list as plain text, for a message or an event's sign-up form. */
export function rosterText(roster: Roster, profiles: Profiles): string {
  const unitText = (unit: Unit): string => {
    const facts = [plural(modelCount(unit), 'model'), ...(unit.points === null ? [] : [plural(unit.points, 'point')])];
    const lines = [...dutiesOf(roster, unit), ...unit.models.map((kind) => loadoutText(kind, profiles))];
    return [`${titleOf(roster, unit)} (${facts.join(', ')})`, ...lines.map((line) => `  • ${line}`)].join('\n');
  };
  const heading = [`${roster.name} (${pointsText(roster)})`, roster.faction, detachmentText(roster)].filter(Boolean);
  const sections = byRole(roster).flatMap(({ role, units }) => [role.toUpperCase(), ...units.map(unitText)]);
  return `${[heading.join('\n'), ...sections].join('\n\n')}\n`;
}
