import { ok, refuse, type Result } from '../../result';
import { clipped } from '../../text';

/** What may follow a distance, and a roll. */
export const INCH_MARK = /(?:["”“„]|['’‘′]{2}|in\.?|inch(?:es)?)$/i;
export const PLUS_MARK = /\+{1,2}$/;

/** A figure with its full-width forms, dashes and invisible marks made plain. */
export function plainFigure(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/\p{Cf}/gu, '')
    .replace(/[٠-٩۰-۹]/g, (digit) => `${digit.charCodeAt(0) % 16}`)
    .trim();
}

export function meansNone(text: string): boolean {
  return /^(?:n\/?a|none|-)$/i.test(plainFigure(text));
}

const QUARTERS: Record<string, string> = { '¼': '.25', '½': '.5', '¾': '.75' };

/** A comma before exactly three digits groups thousands, as in 2,000. Any other is a decimal comma. */
export function readNumber(text: string, example: string, mark: RegExp = /$/): Result<number> {
  const bare = plainFigure(text.replace(/ ?[¼½¾]/, (part) => QUARTERS[part.trim()] ?? part))
    .replace(mark, '')
    .trim()
    .replace(/^([-+]) +/, '$1')
    .replace(/^([-+]?)(?=[.,]\d)/, (sign) => `${sign}0`);
  const digits = /^[1-9]\d{0,2}(?:[, ]\d{3})+$/.test(bare) ? bare.replace(/[, ]/g, '') : bare.replace(',', '.');
  if (/^[-+]?\d{1,12}(?:\.\d{0,20})?$/.test(digits)) return ok(Number(digits) + 0);
  return refuse('invalid', text.trim() === '' ? `This needs ${example}` : `“${clipped(text)}” is not ${example}`);
}
