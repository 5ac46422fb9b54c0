import type { ArmySummary, LibrarySummary, StatLineSummary, UnitSummary } from '#shared/formats/army-file-summary';
import { groupBy, sum, unique } from '#shared/lists';
import { inches, plural } from '#shared/text';

function roll(needed: number | null): string {
  return needed === null ? '-' : `${needed}+`;
}

function statRow(line: StatLineSummary): string[] {
  const { base } = line;
  return [
    `${line.count} × ${line.name}`,
    line.move === null ? '-' : inches(line.move),
    `${line.toughness}`,
    roll(line.save),
    `${line.wounds}`,
    roll(line.leadership),
    `${line.control ?? '-'}`,
    roll(line.invulnerable),
    roll(line.feelNoPain),
    base.shape === 'round' ? `${base.diameter} mm` : `${base.length}×${base.width} mm ${base.shape}`,
  ];
}

function weaponRow(weapon: UnitSummary['weapons'][number]): string[] {
  if (weapon.range === null) return [`${weapon.count} × ${weapon.name}`];
  const { count, name, range, attacks, skill, strength, ap, damage, abilities } = weapon;
  const reach = range === 'Melee' ? range : inches(range);
  return [`${count} × ${name}`, reach, attacks, roll(skill), `${strength}`, `${ap}`, damage, abilities.join(', ')];
}

function table(heading: string[], rows: string[][]): string[] {
  if (rows.length === 0) return [];
  const all = [heading, ...rows];
  const widths = heading.map((_, column) => Math.max(...all.map((row) => row[column]?.length ?? 0)));
  return all.map((row) => `  ${row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join('  ')}`.trimEnd());
}

function facts(...items: (string | null | false)[]): string {
  return items.filter(Boolean).join(', ');
}

function named(label: string, names: readonly string[]): string[] {
  return names.length > 0 ? [`  ${label}: ${unique(names).join('; ')}`] : [];
}

function unitLines(unit: UnitSummary, units: readonly UnitSummary[]): string[] {
  const { name, models, points, stealth, profiles, weapons, wargear, enhancement, effects, reminders } = unit;
  const led = unit.attachedTo === null ? undefined : units[unit.attachedTo];
  const figures = weapons.some(({ range }) => range !== null)
    ? ['Range', 'A', 'Skill', 'S', 'AP', 'D', 'Abilities']
    : [];
  return [
    '',
    `${name} (${facts(plural(models, 'model'), points !== null && plural(points, 'point'), stealth && 'Stealth', unit.warlord && 'Warlord')})`,
    ...table(['Model', 'M', 'T', 'Sv', 'W', 'Ld', 'OC', 'Inv', 'FNP', 'Base'], profiles.map(statRow)),
    ...table(['Weapon', ...figures], weapons.map(weaponRow)),
    ...named(
      'Wargear',
      wargear.map((item) => `${item.count} × ${item.name}`),
    ),
    ...named('Enhancement', enhancement === null ? [] : [enhancement]),
    ...named('Leads', led ? [led.name] : []),
    ...named('Effects', effects),
    ...named(
      'Reminders',
      reminders.map((rule) => rule.name),
    ),
  ];
}

export function armyLines({ name, faction, edition, points, units }: ArmySummary): string[] {
  const models = sum(units, (unit) => unit.models);
  const size = [plural(units.length, 'unit'), plural(models, 'model')];
  return [
    name,
    facts(faction, edition && `${edition} edition`, points !== null && plural(points, 'point'), ...size),
    ...units.flatMap((unit) => unitLines(unit, units)),
  ];
}

export function libraryLines({ source, datasheets, skipped }: LibrarySummary): string[] {
  const factions = groupBy(datasheets, ({ faction }) => faction ?? '');
  return [
    `${source}: ${plural(datasheets.length, 'datasheet')}`,
    ...table(
      ['Faction', 'Datasheets'],
      factions.map((sheets) => [sheets[0].faction ?? '-', `${sheets.length}`]),
    ),
    ...table(
      ['Skipped', 'Reason'],
      skipped.map(({ name, reason }) => [name, reason]),
    ),
  ];
}
