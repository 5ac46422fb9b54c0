import { ok, refuse, type Result } from '../result';
import { nameWithoutProfile } from '../tabletop/army/wargear';
import { weaponFingerprint, type WeaponProfile } from '../tabletop/army/weapon';
import {
  WEAPON_FIELD_NAMES,
  WEAPON_FIELDS,
  weaponFromText,
  withWeaponField,
  type WeaponField,
} from '../tabletop/army/weapon-text';
import { clipped } from '../text';
import { decodeText } from './roster-file/decode';
import { CHOICE_MARK } from './roster-file/figures';
import {
  cellsInOrder,
  cellsOfLine,
  cellsUnder,
  figureCount,
  FIGURES,
  headingsIn,
  rowsOf,
  wordsOfLine,
  type WeaponCells,
} from './weapon-rows-cells';

export const MAX_PASTED_CHARACTERS = 1_000_000;
const MAX_PASTED_WEAPONS = 5000;
export const MAX_ROWS_FILE_BYTES = 2_000_000;
const MAX_ROW_LENGTH = 5000;
const MAX_PROFILES = 12;

export interface WeaponRows {
  weapons: WeaponProfile[];
  /** Rows that are meant as weapons and cannot be read, each with its number and the reason. */
  problems: string[];
  /** What was passed over: titles, notes and unknown columns. */
  skipped: string[];
}

function weaponOf(id: string, cells: WeaponCells): Result<WeaponProfile> {
  const [, marked = '', brackets = ''] = /^([^[]*)(\[.*\])$/.exec(cells.name ?? '') ?? ['', cells.name];
  const name = marked.trim().replace(CHOICE_MARK, '').normalize();
  const texts = { ...cells, name, abilities: `${brackets},${cells.abilities ?? ''}` };
  let weapon = weaponFromText(id, {});
  for (const field of WEAPON_FIELDS) {
    if (!weapon.ok) break;
    weapon = withWeaponField(weapon.value, field, texts[field] ?? '');
    const where = field === 'name' ? '' : `${WEAPON_FIELD_NAMES[field]} of ${clipped(name)}: `;
    if (!weapon.ok) return refuse('invalid', where + weapon.refusal.message);
  }
  return weapon;
}

/** Neighbours such as "Flare gun – wide" and "Flare gun – tight" are one weapon, unless only one is for melee. */
function tied(weapons: readonly WeaponProfile[]): WeaponProfile[] {
  const keyOf = ({ id, name, range }: WeaponProfile): string =>
    / \p{Pd} /u.test(name) ? `${range === 'melee'} ${nameWithoutProfile(name)}` : id;
  const runs: [WeaponProfile, ...WeaponProfile[]][] = [];
  for (const weapon of weapons) {
    const run = runs.at(-1);
    if (run && run.length < MAX_PROFILES && keyOf(run[0]) === keyOf(weapon)) run.push(weapon);
    else runs.push([weapon]);
  }
  return runs.flatMap((run) => (run.length > 1 ? run.map((weapon) => ({ ...weapon, family: run[0].id })) : run));
}

/** Reads spreadsheet rows, with or without headings, or lines as datasheets print them. No figure is ever guessed. */
export function readWeaponRows(text: string, newId: () => string): Result<WeaponRows> {
  if (text.length > MAX_PASTED_CHARACTERS)
    return refuse('too-large', `At most ${MAX_PASTED_CHARACTERS.toLocaleString('en')} characters can be read at once`);
  const rows = rowsOf(text.replace(/^\uFEFF/, '')).filter(({ cells }) => /[^\s:,;|=-]/.test(cells.join('')));
  // Room is left for titles and headings.
  if (rows.length > MAX_PASTED_WEAPONS + 100)
    return refuse('too-large', `At most ${MAX_PASTED_WEAPONS.toLocaleString('en')} weapons can be read at once`);

  const read: WeaponRows = { weapons: [], problems: [], skipped: [] };
  let headings: (WeaponField | undefined)[] | null = null;
  // Text copied from a page can break a weapon's name and abilities from its figures.
  let lineAbove = '';
  for (const { number, cells } of rows) {
    const line = cells.filter(Boolean).join(' ');
    const problem = (why: string): unknown => read.problems.push(`Row ${number}: ${why}`);
    if (line.length > MAX_ROW_LENGTH) {
      problem(`it is longer than ${MAX_ROW_LENGTH} characters`);
      continue;
    }
    const isLine = cells.filter(Boolean).length < 3;
    const found = headingsIn(isLine ? wordsOfLine(line) : cells);
    const above = lineAbove;
    lineAbove = '';
    if (found && figureCount(isLine ? wordsOfLine(line) : cells) < 3) {
      if (isLine) continue;
      const missing = FIGURES.filter((field) => !found.includes(field)).map((field) => WEAPON_FIELD_NAMES[field]);
      if (missing.length > 0) return refuse('columns', `Row ${number}: no column is headed ${missing.join(' or ')}`);
      headings = found;
      const unknown = cells.filter((cell, place) => cell && !found[place] && (place > 0 || found.includes('name')));
      read.skipped.push(...unknown.map((cell) => `the column “${clipped(cell)}”`));
      continue;
    }

    let texts = isLine ? cellsOfLine(line) : headings ? cellsUnder(headings, cells) : cellsInOrder(cells);
    if (isLine && texts?.name === '' && above !== '') {
      texts = cellsOfLine(`${above} ${line}`);
      read.skipped.pop();
    }
    const figures = isLine ? figureCount(wordsOfLine(line)) : figureCount(cells);
    if (!texts && line.startsWith('[') && figures === 0 && above !== '') lineAbove = `${above} ${line}`;
    else if (isLine ? figures < 3 : figures === 0) {
      read.skipped.push(`row ${number}, “${clipped(line)}”`);
      lineAbove = line;
    } else if (texts) {
      const weapon = weaponOf(newId(), texts);
      if (weapon.ok) read.weapons.push(weapon.value);
      else problem(weapon.refusal.message);
    } else problem(`“${clipped(line)}” needs six figures: Range, Attacks, Skill, Strength, AP and Damage`);
  }
  return ok({ ...read, weapons: tied(read.weapons) });
}

/** Those that the library lacks, each once. A profile counts as there only if its name and every figure match. */
export function unseenWeapons(weapons: readonly WeaponProfile[], library: readonly WeaponProfile[]): WeaponProfile[] {
  const names = new Set(weapons.map(({ name }) => name));
  const seen = new Set(library.filter(({ name }) => names.has(name)).map(weaponFingerprint));
  return weapons.filter((weapon) => !seen.has(weaponFingerprint(weapon)) && seen.add(weaponFingerprint(weapon)));
}

/** The text of a saved table, in whichever encoding a spreadsheet wrote it. */
export function readWeaponText(bytes: Uint8Array): Result<string> {
  if (bytes.length > MAX_ROWS_FILE_BYTES) return refuse('too-large', 'a table of weapons is at most 2 MB');
  const text = decodeText(bytes);
  return text.includes('\0')
    ? refuse('not-text', 'it is not text. Save the sheet as CSV, or copy its rows and paste them')
    : ok(text);
}
