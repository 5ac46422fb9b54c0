import { expect, test } from 'vitest';
import { readMeasure } from '#shared/tabletop/table/measure-text';

test.each([
  ['24', 24],
  ['24"', 24],
  ['24”', 24],
  ['24″', 24],
  ["24''", 24],
  [' 24 in ', 24],
  ['２４', 24],
  ['4,5', 4.5],
  ['4,125', 4.125],
  ['-.5', -0.5],
  ['4.5"', 4.5],
  [',5', 0.5],
  ['4,', 4],
  ['+3', 3],
  ['−1', -1],
  ['–1,25"', -1.25],
  ['- 2', -2],
  ['-0', 0],
  ['7½', 7.5],
  ['¼"', 0.25],
  ['7 1/2', 7.5],
  ['−1¾', -1.75],
])('%s is %d inches', (text, value) => expect(readMeasure(text)).toEqual({ ok: true, value }));

test.each([
  ['45°', 45],
  ['−22,5 deg', -22.5],
  ['90º', 90],
])('%s is %d degrees', (text, value) => expect(readMeasure(text, 'degrees')).toEqual({ ok: true, value }));

test.each(['abc', '1e3', '0x10', '1.2.3', '1/0', '--1', '12 cm', "2'", '45°', 'Infinity', '9'.repeat(400)])(
  '%s is refused',
  (text) =>
    expect(readMeasure(text)).toMatchObject({
      refusal: { message: expect.stringContaining('is not a number of inches') },
    }),
);
