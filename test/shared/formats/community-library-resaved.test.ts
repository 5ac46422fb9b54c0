import { dsvFormat } from 'd3-dsv';
import { expect, test } from 'vitest';
import { readCommunityLibrary } from '#shared/formats/community-library';
import { libraryFrom, SALT_TABLES, wahapedia } from '#test/support/community-files';

const saved = (separator: string, cellsOf: (line: string) => string[]) =>
  Object.entries(SALT_TABLES).map(([name, lines]) => {
    const rows = lines.map(cellsOf);
    const width = Math.max(...rows.map((row) => row.length));
    const padded = rows.map((row) => Array.from({ length: width }, (_, index) => row[index] ?? ''));
    return { name, bytes: Buffer.from(`${dsvFormat(separator).formatRows(padded)}\r\n`) };
  });
const asNumbers = (line: string) => line.split('|').map((cell) => cell.replace(/^0+(?=\d+$)/, ''));

test.each([',', ';', '\t'])('tables that a spreadsheet saved with %j give the same library', (separator) => {
  const original = libraryFrom(wahapedia());
  expect(libraryFrom(saved(separator, asNumbers))).toEqual(original);
  expect(libraryFrom(saved(separator, (line) => `${line}|`.split(separator)))).toEqual(original);
  const mixed = saved(separator, asNumbers).map((file, index) => (index % 2 ? file : wahapedia()[index]!));
  expect(libraryFrom(mixed)).toEqual(original);
});

test('a saved table that is cut off is refused', () => {
  const files = saved(',', asNumbers).map((file) =>
    file.name === 'Datasheets_wargear' ? { ...file, bytes: file.bytes.subarray(0, -12) } : file,
  );
  expect(readCommunityLibrary(files)).toMatchObject({
    refusal: { message: expect.stringMatching(/wargear.*cut off/) },
  });
});
