import { ok, refuse, type Result } from '../../result';
import { MAX_RULE_LENGTH } from '../../tabletop/army/effect';
import { decodeText } from '../roster-file/decode';
import type { NodeBudget } from '../roster-file/document';
import { plain } from '../roster-file/tree';

/** Each table is told by columns that no table above it has, since a download may be renamed. */
const COLUMNS = {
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
}

const MAX_COLUMNS = 100;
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

function columnsOf(header: string): string[] {
  return header
    .toLowerCase()
    .split('|', MAX_COLUMNS)
    .map((column) => unquoted(column.trim()));
}

function tableWith(header: string): TableName | undefined {
  if (!/^[\w |"]+$/.test(header) || !header.includes('|')) return undefined;
  const columns = columnsOf(header);
  if (columns.includes('detachment')) return 'unused';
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
export function textOf(html: string): string {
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

/** The export has no quoting, so a CSV reader would take its inch marks for quotes. */
export function readTable(bytes: Uint8Array, budget: NodeBudget): Result<Table> {
  const text = decodeText(bytes).trim().replace(/```$/, '');
  const { name = 'unused', line: start = 0 } = headerIn(text) ?? {};
  if (name === 'unused') return ok({ name, rows: [] });
  const [header = '', ...lines] = text.split(LINE_END, budget.limit + 1).slice(start);
  budget.used += lines.length * 5;
  if (budget.used > budget.limit) return refuse('too-large', `The tables have more than ${budget.limit / 5} rows.`);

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
    const row = cells;
    rows.push((column) => textOf(row[places.get(column) ?? -1] ?? ''));
    cells = [];
  }
  return cells.length > 0 ? refuse('damaged', 'It is cut off: its last row is not complete.') : ok({ name, rows });
}
