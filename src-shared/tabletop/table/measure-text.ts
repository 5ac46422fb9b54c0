import { ok, refuse, type Result } from '../../result';
import { clipped } from '../../text';
import { INCH_MARK, plainFigure, readNumber } from '../army/typed-figure';

const UNITS = {
  inches: { mark: INCH_MARK, example: 'a number of inches, such as 12 or 4.5"' },
  degrees: { mark: /(?:[°o]|deg|degrees)$/i, example: 'a number of degrees, such as 45' },
};
export type MeasureUnit = keyof typeof UNITS;

/** Reads a figure as it comes off a tape or a layout: `24"`, `4,5`, `−1`, `7½`, `7 1/2 in`, `45°`. */
export function readMeasure(text: string, unit: MeasureUnit = 'inches'): Result<number> {
  const { mark, example } = UNITS[unit];
  if (text.trim() === '') return readNumber(text, example);
  // The space goes in first, or 7½ would unfold to 71/2.
  const plain = plainFigure(text.replace(/[¼-¾⅐-⅞]/, ' $&'))
    .replace(mark, '')
    .trim();
  const fraction = /^(-?) ?(?:(\d{1,3}) +)?(\d{1,2})[/⁄]([1-9]\d?)$/.exec(plain);
  if (fraction) {
    const size = Number(fraction[2] ?? 0) + Number(fraction[3]) / Number(fraction[4]);
    return ok(fraction[1] ? 0 - size : size);
  }
  // No table is a thousand inches long, so every comma is a decimal one: 4,125 is four and an eighth.
  const read = readNumber(plain.replace(',', '.'), example);
  return read.ok ? read : refuse('invalid', `“${clipped(text.trim())}” is not ${example}`);
}

export function measureText(value: number): string {
  return `${Number(value.toFixed(2))}`;
}
