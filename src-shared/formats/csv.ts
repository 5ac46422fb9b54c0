export type CsvCell = string | number | null;

/** Spreadsheets skip leading spaces, and some read the full-width signs as the plain ones. */
const LIKE_A_FORMULA = /^(?:[\t\r\n]|\s*[=+\-@＝＋－＠])/;

/** Tells a spreadsheet that the file is UTF-8. */
const BYTE_ORDER_MARK = '\uFEFF';

function writeCell(cell: CsvCell): string {
  if (cell === null) return '';
  if (typeof cell === 'number') return `${Number(cell.toPrecision(10))}`;
  const text = LIKE_A_FORMULA.test(cell) ? `'${cell}` : cell;
  // Semicolons and tabs are quoted too, since some locales split cells on them.
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** RFC 4180. Text that begins like a formula gets an apostrophe in front, and so stays text. */
export function writeCsv(rows: readonly (readonly CsvCell[])[]): string {
  return BYTE_ORDER_MARK + rows.map((row) => `${row.map(writeCell).join(',')}\r\n`).join('');
}
