import type { Command } from 'commander';
import { randomUUID } from 'node:crypto';
import type { Answers } from '#shared/api/requests';
import { adoptArmy, MAX_ARMY_FILE_BYTES, readArmyFile, type ImportedArmy } from '#shared/formats/army-file';
import {
  summariseArmy,
  type ArmySummary,
  type StatLineSummary,
  type UnitSummary,
  type WeaponSummary,
} from '#shared/formats/army-file-summary';
import { sum } from '#shared/lists';
import { ok, type Result } from '#shared/result';
import { inches, plural } from '#shared/text';
import { dataFolderFor, inputName, printJson, printLine, printNote, printRefusal, printWarning, readBytes } from './io';

interface ImportOptions {
  json?: boolean;
  save?: boolean;
}

export function addImportCommand(program: Command): void {
  program
    .command('import')
    .description('read a New Recruit or BattleScribe roster and print what was understood')
    .argument('<file>', 'a .json, .ros or .rosz roster, or - for standard input')
    .option('--save', 'store the army and its weapons in the library')
    .option('--json', 'print one JSON value instead of a table')
    .action(importArmy);
}

async function importArmy(file: string, options: ImportOptions, command: Command): Promise<void> {
  const bytes = await readBytes(file, MAX_ARMY_FILE_BYTES);
  if (!bytes.ok) return printRefusal(bytes.refusal, file);
  const army = readArmyFile(inputName(file), bytes.value);
  if (!army.ok) return printRefusal(army.refusal);
  const saved = options.save ? await save(army.value, dataFolderFor(command)) : undefined;
  if (saved && !saved.ok) return printRefusal(saved.refusal);

  const summary = summariseArmy(army.value);
  if (options.json) printJson(summary);
  else armyLines(summary).forEach(printLine);
  summary.warnings.forEach(printWarning);
  if (saved) printNote(`Saved “${summary.name}” with ${plural(saved.value, 'new weapon profile')}.`);
}

/** Stores the roster and its weapons together or not at all, and gives the number of profiles added. */
async function save(army: ImportedArmy, dataFolder: string): Promise<Result<number>> {
  const { openBackend } = await import('../backend/backend');
  const opened = openBackend(dataFolder);
  if (!opened.ok) return opened;
  const backend = opened.value;
  try {
    const loaded = backend.handle({ name: 'library.load' }) as Result<Answers['library.load']>;
    if (!loaded.ok) return loaded;
    const { roster, newWeapons } = adoptArmy(army, loaded.value.library.weapons, randomUUID);
    const stored = backend.handle({
      name: 'library.change',
      params: { put: { rosters: [roster], weapons: newWeapons } },
    });
    return stored.ok ? ok(newWeapons.length) : stored;
  } finally {
    backend.close();
  }
}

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

function weaponRow(weapon: WeaponSummary): string[] {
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

function unitLines({ name, models, points, stealth, profiles, weapons, reminders }: UnitSummary): string[] {
  return [
    '',
    `${name} (${facts(plural(models, 'model'), points !== null && plural(points, 'point'), stealth && 'Stealth')})`,
    ...table(['Model', 'M', 'T', 'Sv', 'W', 'Ld', 'OC', 'Inv', 'FNP', 'Base'], profiles.map(statRow)),
    ...table(['Weapon', 'Range', 'A', 'Skill', 'S', 'AP', 'D', 'Abilities'], weapons.map(weaponRow)),
    ...(reminders.length > 0 ? [`  Reminders: ${[...new Set(reminders.map((rule) => rule.name))].join('; ')}`] : []),
  ];
}

function armyLines({ name, faction, edition, points, units }: ArmySummary): string[] {
  const models = sum(units, (unit) => unit.models);
  const size = [plural(units.length, 'unit'), plural(models, 'model')];
  return [
    name,
    facts(faction, edition && `${edition} edition`, points !== null && plural(points, 'point'), ...size),
    ...units.flatMap(unitLines),
  ];
}
