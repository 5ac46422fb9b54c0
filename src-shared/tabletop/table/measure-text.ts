import { ok, refuse, type Result } from '../../result';
import { clipped } from '../../text';

const MOST_CHARACTERS = 40;
const UNITS = {
  inches: { mark: /\s*(?:["“”]|['’′]{2}|in\.?|inch|inches)$/i, example: 'a number of inches, such as 12 or 4.5"' },
  degrees: { mark: /\s*(?:[°o]|deg|degrees)$/i, example: 'a number of degrees, such as 45' },
};
export type MeasureUnit = keyof typeof UNITS;

/** Reads a figure as players write it: `24"`, `4,5`, `−1`, `7½`, `7 1/2 in`, `45°`. */
export function readMeasure(text: string, unit: MeasureUnit = 'inches'): Result<number> {
  const { mark, example } = UNITS[unit];
  if (text.trim() === '') return refuse('invalid', `Type ${example}`);
  const notOne = refuse('invalid', `“${clipped(text.trim())}” is not ${example}`);
  if (text.length > MOST_CHARACTERS) return notOne;
  // The space goes in first, or 7½ would unfold to 71/2.
  const plain = text
    .replace(/[¼-¾⅐-⅞]/, ' $&')
    .normalize('NFKC')
    .trim()
    .replace(mark, '');
  const [, sign, figure = ''] = /^([+−\p{Pd}]?)\s*(.*)$/su.exec(plain) ?? [];
  const fraction = /^(?:(\d+)\s+)?(\d+)[/⁄]([1-9]\d*)$/.exec(figure);
  if (!fraction && !/^(?:\d+[.,]?\d*|[.,]\d+)$/.test(figure)) return notOne;
  const size = fraction
    ? Number(fraction[1] ?? 0) + Number(fraction[2]) / Number(fraction[3])
    : Number(figure.replace(',', '.'));
  return ok(sign && sign !== '+' ? 0 - size : size);
}

export function measureText(value: number): string {
  return `${Number(value.toFixed(2))}`;
}
