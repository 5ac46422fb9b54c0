import { dsvFormat } from 'd3-dsv';
import { best, sum } from '../lists';
import { INCH_MARK, meansNone, plainFigure } from '../tabletop/army/typed-figure';
import type { WeaponField } from '../tabletop/army/weapon-text';

export type WeaponCells = Partial<Record<WeaponField, string>>;
export const FIGURES = ['range', 'attacks', 'skill', 'strength', 'ap', 'damage'] as const;

const HEADINGS: [WeaponField, RegExp][] = [
  ['name', /^(?:name|profile|(?:ranged|melee)?weapons?(?:name|profile)?)$/],
  ['range', /^(?:range|rng|r)$/],
  ['attacks', /^(?:a|att|atk|attacks?|shots)$/],
  ['skill', /^(?:bs|ws|bsws|wsbs|(?:ballistic|weapon)?skill|(?:to)?hit)$/],
  ['strength', /^(?:s|str|strength)$/],
  ['ap', /^(?:ap|armou?rpenetration)$/],
  ['damage', /^(?:d|dmg|dam|damage)$/],
  ['abilities', /^(?:(?:weapon)?abilit(?:y|ies)|keywords?|(?:special)?rules|special)$/],
];

function fieldHeaded(cell: string): WeaponField | undefined {
  const word = plainFigure(cell.slice(0, 60))
    .toLowerCase()
    .replace(/\(.*|[^a-z\d]/g, '');
  return HEADINGS.find(([, pattern]) => pattern.test(word))?.[0];
}

/** What each column holds, if the cells are headings. */
export function headingsIn(cells: readonly string[]): (WeaponField | undefined)[] | null {
  const fields = cells.map(fieldHeaded);
  return FIGURES.filter((figure) => fields.includes(figure)).length >= 3 ? fields : null;
}

/** Loose on purpose: "D7" looks like a figure, so that it is refused for what it is. */
function looksLikeFigure(cell: string): boolean {
  return /^(?:melee$|\*$|[-+]?d?\d)/i.test(plainFigure(cell)) || meansNone(cell);
}

export function figureCount(cells: readonly string[]): number {
  return cells.filter(looksLikeFigure).length;
}

export interface Row {
  /** Counted from 1, as a spreadsheet does. */
  number: number;
  cells: string[];
}

/** Splits on whichever separator gives the most rows of figures. If none does, each line is one cell. */
export function rowsOf(text: string): Row[] {
  const lines = text.split(/\r\n?|\n/);
  const sample = lines
    .filter((line) => /[\p{L}\d]/u.test(line))
    .slice(0, 50)
    .join('\n');
  const score = (separator: string): number =>
    sum(dsvFormat(separator).parseRows(sample), (cells) => (headingsIn(cells) || figureCount(cells) >= 4 ? 1 : 0));
  const separator = best(['\t', ';', ',', '|'], score) ?? '\t';
  // Spaces before a quoted cell would hide its quotes from the parser.
  const tight = text.replace(new RegExp(`([${separator}]) +(?="[^\\s${separator}])`, 'g'), '$1');
  const rows = score(separator) > 0 ? dsvFormat(separator).parseRows(tight) : lines.map((line) => [line]);
  // An apostrophe before a sign is how a spreadsheet marks text.
  const clean = (cell: string): string =>
    cell
      .replace(/\s+/g, ' ')
      .trim()
      .replace(/^'(?=[-+=@])/, '');
  return rows.map((cells, place) => ({ number: place + 1, cells: cells.map(clean) }));
}

export function cellsUnder(headings: readonly (WeaponField | undefined)[], cells: readonly string[]): WeaponCells {
  const under = (field: WeaponField): string[] => cells.filter((cell, place) => cell && headings[place] === field);
  // Of BS and WS in columns of their own, one is a dash.
  const one = (field: WeaponField): string => under(field).find((cell) => !meansNone(cell)) ?? under(field)[0] ?? '';
  const unheaded = cells.slice(0, headings.indexOf('range')).find((cell, place) => cell && !headings[place]);
  // Unquoted commas in a last column of abilities spill into further cells.
  const spilled = headings.at(-1) === 'abilities' ? cells.slice(headings.length) : [];
  return {
    name: headings.includes('name') ? one('name') : (unheaded ?? ''),
    ...Object.fromEntries(FIGURES.map((field) => [field, one(field)])),
    abilities: [...under('abilities'), ...spilled].join(', '),
  };
}

function around(before: readonly string[], figures: readonly string[], abilities: readonly string[]): WeaponCells {
  return {
    name: before.join(' '),
    ...Object.fromEntries(FIGURES.map((field, place) => [field, figures[place] ?? ''])),
    abilities: abilities.join(', '),
  };
}

/** With no headings: the name, the six figures in a datasheet's order, and abilities before or after them. */
export function cellsInOrder(row: readonly string[]): WeaponCells {
  const [name = '', ...rest] = row.slice(row.findIndex(Boolean));
  const found = rest.findIndex((_, place) => figureCount(rest.slice(place, place + 6)) === 6);
  const start = Math.max(0, found);
  return around([name], rest.slice(start, start + 6), [...rest.slice(0, start), ...rest.slice(start + 6)]);
}

export function wordsOfLine(line: string): string[] {
  return line
    .replace(/\[[^[\]]*\]/g, ' ')
    .replace(/(d\d) ?\+ ?(?=\d)/gi, '$1+')
    .replace(/(\d) (?=["”″+](?: |$))/g, '$1')
    .split(' ')
    .filter(Boolean);
}

/** `Meltagun [MELTA 2] 12" 1 3+ 9 -4 D6`. Null unless six figures stand together. */
export function cellsOfLine(line: string): WeaponCells | null {
  const words = wordsOfLine(line);
  const starts = [...words.keys()].filter((place) => figureCount(words.slice(place, place + 6)) === 6);
  const isRange = (word: string = ''): boolean => /^melee$/i.test(word) || INCH_MARK.test(plainFigure(word));
  const start = starts.findLast((place) => isRange(words[place])) ?? starts.at(-1);
  if (start === undefined) return null;
  const abilities = [...(line.match(/\[[^[\]]*\]/g) ?? []), words.slice(start + 6).join(' ')];
  return around(words.slice(0, start), words.slice(start, start + 6), abilities);
}
