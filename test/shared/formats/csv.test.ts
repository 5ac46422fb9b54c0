import { expect, test } from 'vitest';
import { writeCsv } from '#shared/formats/csv';

const line = (...cells) => writeCsv([cells]).slice(1, -2);

test('rows end as RFC 4180 says, after a byte order mark', () => {
  expect(writeCsv([['a', 1], [], [null, 0.1 + 0.2]])).toBe('\uFEFFa,1\r\n\r\n,0.3\r\n');
});

test('separators, quotes and line breaks stay inside their cell', () => {
  expect(line('a,b', '12"', 'two\nlines', 'x;=1')).toBe('"a,b","12""","two\nlines","x;=1"');
});

test.each(['=1+1', '+1 to hit', '-2', '@SUM(A1)', '  =1', '＝1'])('%j stays text', (text) => {
  expect(line(text)).toBe(`'${text}`);
});

test('a leading tab is guarded too, and a negative number stays a number', () => {
  expect(line('\tx', -2, 'Twin-linked')).toBe(`"'\tx",-2,Twin-linked`);
});
