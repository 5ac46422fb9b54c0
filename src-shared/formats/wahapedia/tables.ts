import { dsvFormat } from 'd3-dsv';
import { ok, refuse, type Refused, type Result } from '../../result';
import { MAX_RULE_LENGTH } from '../../tabletop/army/effect';
import { decodeText } from '../roster-file/decode';
import type { NodeBudget } from '../roster-file/document';
import { plain } from '../roster-file/tree';

/** Each table is told by columns that no table above it has, since a download may be renamed. */
const COLUMNS = {
  Stratagems: ['name', 'cp_cost', 'detachment', 'description'],
  Datasheets: ['id', 'name', 'faction_id', 'loadout'],
  Datasheets_models: ['datasheet_id', 'name', 't', 'sv', 'w'],
  Datasheets_wargear: ['datasheet_id', 'name', 'range', 'bs_ws'],
  Datasheets_abilities: ['datasheet_id', 'ability_id', 'parameter'],
  Datasheets_keywords: ['datasheet_id', 'keyword'],
  Datasheets_options: ['datasheet_id', 'button', 'description'],
  Datasheets_models_cost: ['datasheet_id', 'description', 'cost'],
  Datasheets_unit_composition: ['datasheet_id', 'line', 'description'],
  Datasheets_leader: ['leader_id', 'attached_id'],
  Source: ['id', 'name', 'edition'],
  Abilities: ['id', 'name', 'legend', 'faction_id', 'description'],
  Factions: ['id', 'name', 'link'],
};

export type TableName = keyof typeof COLUMNS | 'unused';
/** A cell by the name of its column, in lower case. */
export type Row = (column: string) => string;

export interface Table {
  name: TableName;
  rows: Row[];
  /** Why it has no rows, for a table that the datasheets can do without. */
  damage?: string;
}

const MAX_COLUMNS = 100;
const ID_DIGITS = 9;
const MAX_TITLE_LINES = 10;
const LINE_END = /\r\n?|\n/;
const MAX_CELL_LENGTH = 20 * MAX_RULE_LENGTH;

/** The export quotes nothing, but a spreadsheet that saves it again does. */
function unquoted(cell: string): string {
  const isQuoted =
    cell.length > 1 &&
    cell.startsWith('"') &&
    cell.endsWith('"') &&
    !cell.slice(1, -1).replaceAll('""', '').includes('"');
  return isQuoted ? cell.slice(1, -1).replaceAll('""', '"') : cell;
}

/** A bar in the export. A spreadsheet saves it again with a comma, a semicolon or a tab. */
function separatorOf(header: string): string {
  return /\|/.exec(header)?.[0] ?? /[,;\t]/.exec(header)?.[0] ?? '';
}

function columnsOf(header: string): string[] {
  return header
    .toLowerCase()
    .split(separatorOf(header), MAX_COLUMNS)
    .map((column) => unquoted(column.trim()));
}

/** A spreadsheet that did not split at the bars has split at something else, and pads the header with it. */
const PADDING = /(?<=\|)([,;\t])\1*$/;

/** The lines of the export again, from a spreadsheet that did not split them at the bars. */
function rejoined(header: string, lines: readonly string[]): string[] {
  const separator = PADDING.exec(header)?.[1];
  if (!separator) return lines.map((line) => (line.endsWith('|"') ? unquoted(line) : line));
  return dsvFormat(separator)
    .parseRows(lines.join('\n'))
    .map((cells) => cells.slice(0, cells.findLastIndex((cell) => cell !== '') + 1).join(separator));
}

function tableWith(line: string): TableName | undefined {
  const header = line.replace(PADDING, '');
  if (header === 'last_update') return 'unused';
  if (!/^(?:[\w |"]+|[\w ",;\t]+)$/.test(header) || separatorOf(header) === '') return undefined;
  const columns = columnsOf(header);
  if (
    columns.includes('detachment') &&
    !columns.includes('cp_cost') &&
    columns.some((column) => /(?:^|_)id$/.test(column))
  )
    return 'unused';
  if (columns.includes('datasheet_id') && columns.includes('attached_id')) return 'Datasheets_leader';
  const name = Object.entries(COLUMNS).find(([, needed]) => needed.every((column) => columns.includes(column)))?.[0];
  const isOfExport = columns.some((column) => /^(?:datasheet_id|faction_id|last_update)$/.test(column));
  return (name as TableName | undefined) ?? (isOfExport ? 'unused' : undefined);
}

/** The header may come after a title or a code fence. Undefined for text that is no table of the export. */
export function headerIn(text: string): { name: TableName; line: number } | undefined {
  const names = text.split(LINE_END, MAX_TITLE_LINES).map(tableWith);
  const line = names.findIndex((name) => name !== undefined);
  const name = names[line];
  return name && { name, line };
}

const ENTITIES = new Map(
  Object.entries({ amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: ' ', rsquo: '’', ndash: '–' }),
);

/** A cell's HTML as plain text. It is only ever shown as text. */
function textOf(html: string): string {
  const text = html
    .slice(0, MAX_CELL_LENGTH)
    .replace(/<li\b[^<>]*>/gi, '\n■ ')
    .replace(/<\/?(?:br|p|div|ul|tr|table)\b[^<>]*>/gi, '\n')
    .replace(/<\/td>/gi, ' ')
    .replace(/<\/?[a-z][^<>]*>/g, '')
    .replace(/&(?:#(\d{1,5})|(\w{1,8}));/g, (whole, code?: string, name?: string) =>
      code ? String.fromCodePoint(Number(code)) : (ENTITIES.get(name ?? '') ?? whole),
    );
  return plain(text);
}

function rowOf(cells: readonly string[], places: ReadonlyMap<string, number>): Row {
  return (column) => {
    const text = textOf(cells[places.get(column) ?? -1] ?? '');
    // A spreadsheet drops an id's leading zeros, perhaps in only some of the tables.
    return /(?:^|_)id$/.test(column) && /^\d+$/.test(text) ? text.padStart(ID_DIGITS, '0') : text;
  };
}

/** What a spreadsheet saved is ordinary CSV. */
function readSaved(name: TableName, header: string, lines: readonly string[]): Result<Table> {
  const columns = columnsOf(header);
  const places = new Map(columns.map((column, index) => [column, index]));
  const width = columns.findLastIndex((column) => column !== '') + 1;
  const separator = separatorOf(header);
  const text = lines.filter((line) => line !== header).join('\n');
  const rows: Row[] = [];
  let misfit: Refused | undefined;
  dsvFormat(separator).parseRows(text, (cells, index) => {
    if (misfit || cells.every((cell) => cell.trim() === '')) return null;
    if (cells.length < width || cells.slice(width).some((cell) => cell.trim() !== ''))
      misfit = refuse('damaged', `It is cut off, or row ${index + 2} does not fit the table’s columns.`);
    rows.push(rowOf(cells.slice(0, width), places));
    return null;
  });
  return misfit ?? ok({ name, rows });
}

export function readTable(bytes: Uint8Array, budget: NodeBudget): Result<Table> {
  const text = decodeText(bytes)
    .trimStart()
    .replace(/```\s{0,9}$/, '');
  const { name = 'unused', line: start = 0 } = headerIn(text) ?? {};
  if (name === 'unused') return ok({ name, rows: [] });
  const table = readRows(name, text, start, budget);
  const isSpared = !table.ok && name === 'Stratagems' && table.refusal.code === 'damaged';
  return isSpared ? ok({ name, rows: [], damage: table.refusal.message }) : table;
}

/** The export has no quoting, so a CSV reader would take its inch marks for quotes. */
function readRows(name: TableName, text: string, start: number, budget: NodeBudget): Result<Table> {
  const [top = '', ...below] = text.split(LINE_END, budget.limit + MAX_TITLE_LINES + 1).slice(start);
  budget.used += below.length;
  if (budget.used > budget.limit) return refuse('too-large', `The tables have more than ${budget.limit} rows.`);
  if (separatorOf(top) !== '|') return readSaved(name, top, below);

  const [header, lines] = [top.replace(PADDING, ''), rejoined(top, below)];
  const columns = columnsOf(header);
  const places = new Map(columns.map((column, index) => [column, index]));
  const rows: Row[] = [];
  let cells: string[] = [];
  for (const [index, line] of lines.entries()) {
    if (cells.length === 0 && (line.trim() === '' || line === header)) continue;
    // A cell may hold a line break, and its row then goes on in the next line.
    const [first = '', ...others] = line.split('|', MAX_COLUMNS + 1);
    cells.push(cells.length > 0 ? `${cells.pop()}\n${first}` : first, ...others);
    if (cells.length < columns.length) continue;
    cells = cells.map(unquoted);
    if (
      cells.slice(columns.length).some((cell) => cell.trim() !== '') ||
      (columns.at(-1) === '' && cells[columns.length - 1]?.trim())
    ) {
      return refuse('damaged', `Line ${start + index + 2} does not fit the table’s columns.`);
    }
    rows.push(rowOf(cells, places));
    cells = [];
  }
  return cells.length > 0 ? refuse('damaged', 'It is cut off: its last row is not complete.') : ok({ name, rows });
}
