import { highestOf, lowestOf, parseDice, type DiceExpression } from '#shared/dice/expression';
import { nameSchema, numberBetween, validate, wholeNumber } from '#shared/fields';
import { MAX_KEYWORDS } from '#shared/formats/matchup-schema';
import { ok, refuse, type Result } from '#shared/result';
import { MAX_RANGE } from '#shared/tabletop/army/weapon';
import { MAX_MEAN_ATTACKS } from '#shared/tabletop/attack/limits';
import type { Firer } from '#shared/tabletop/attack/situation';

const MAX_PLACES = 200;

function numberIn(text: string): number {
  return /^(\d+\.?\d*|\.\d+)$/.test(text.trim()) ? Number(text) : NaN;
}

function isBlank(text: string): boolean {
  return /^(|-|none)$/i.test(text.trim());
}

export function readWhole(what: string, text: string, least: number, most: number): Result<number> {
  return validate(wholeNumber(what, least, most), least === 0 && isBlank(text) ? 0 : numberIn(text));
}

/** "4", "4+" or "5++", and null for none. */
export function readRoll(what: string, text: string): Result<number | null> {
  const roll = isBlank(text) ? 7 : numberIn(text.trim().replace(/\+{1,3}$/, ''));
  if (!Number.isInteger(roll) || roll < 2 || roll > 7)
    return refuse('invalid', `${what} is 2+ to 6+, or empty for none`);
  return ok(roll === 7 ? null : roll);
}

export function readDistance(text: string): Result<number> {
  const inches = numberIn(
    text
      .trim()
      .replace(/["”″]$/, '')
      .replace(',', '.'),
  );
  return validate(numberBetween('Distance in inches', 0, MAX_RANGE), inches);
}

export function readName(text: string, otherwise: string): Result<string> {
  return validate(nameSchema, text.trim() || otherwise);
}

export function readKeywords(text: string): Result<string[]> {
  const words = text.split(/[,;]/).flatMap((word) => word.trim() || []);
  return words.length > MAX_KEYWORDS ? refuse('invalid', `A unit has at most ${MAX_KEYWORDS} keywords`) : ok(words);
}

export function readMortalCount(text: string): Result<DiceExpression> {
  const dice = parseDice(text);
  if (!dice.ok || (lowestOf(dice.value) >= 1 && highestOf(dice.value) <= MAX_MEAN_ATTACKS)) return dice;
  return refuse('invalid', `Mortal wounds number from 1 to ${MAX_MEAN_ATTACKS}`);
}

/** Places `count` copies, given how far each is behind the unit's distance. The last figure holds for the rest. */
export function readFirers(behind: string, count: number, distance: number): Result<Firer[]> {
  const texts = behind.split(/[\s,;]+/).filter((text) => text !== '');
  if (texts.length > MAX_PLACES) return refuse('invalid', `At most ${MAX_PLACES} distances can be given`);
  const firers: Firer[] = [];
  for (const [place, text] of texts.entries()) {
    const further = readDistance(text);
    if (!further.ok) return refuse('invalid', `Give inches from 0 to ${MAX_RANGE} for each copy, as in 0, 0, 1.5`);
    const copies = place === texts.length - 1 ? count - place : 1;
    if (place < count) firers.push({ count: copies, distance: distance + further.value });
  }
  return ok(texts.length > 0 ? firers : [{ count, distance }]);
}
