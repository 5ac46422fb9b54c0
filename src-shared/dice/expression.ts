import { z } from 'zod';
import { wholeNumber } from '../fields';
import { ok, refuse, type Result } from '../result';
import { clipped } from '../text';

const MAX_DICE = 100;
const MAX_DICE_BONUS = 2000;

/** `2D6+1` is two dice of six sides with a bonus of 1. A plain number has no dice. */
export const diceExpressionSchema = z.strictObject({
  count: wholeNumber('The number of dice', 0, MAX_DICE),
  sides: z.union([z.literal(3), z.literal(6)]),
  bonus: wholeNumber('The number added to dice', 0, MAX_DICE_BONUS),
});
export type DiceExpression = z.infer<typeof diceExpressionSchema>;

export function fixed(value: number): DiceExpression {
  return { count: 0, sides: 6, bonus: value };
}

const EXPRESSION = /^(?:(\d{1,9})|(\d{0,9})d(\d{1,9})(?:\+(\d{1,9}))?)$/;

export function parseDice(text: string): Result<DiceExpression> {
  const match = EXPRESSION.exec(
    text
      .replace(/\s*\+\s*/, '+')
      .trim()
      .toLowerCase(),
  );
  if (!match) return refuse('dice', `“${clipped(text)}” is not a number or dice such as 2, D6 or 2D3+1`);
  const [, plain, diceCount, sidesText, added] = match;
  const count = plain === undefined ? Number(diceCount || 1) : 0;
  const sides = Number(sidesText ?? 6);
  const bonus = Number(plain ?? added ?? 0);
  if (sides !== 3 && sides !== 6) return refuse('dice', `There is no D${sides}: dice are D3 or D6`);
  if (count > MAX_DICE) return refuse('dice', `At most ${MAX_DICE} dice can be rolled together`);
  if (bonus > MAX_DICE_BONUS) return refuse('dice', `${bonus} is above the limit of ${MAX_DICE_BONUS}`);
  return ok(count === 0 ? fixed(bonus) : { count, sides, bonus });
}

export function formatDice({ count, sides, bonus }: DiceExpression): string {
  if (count === 0) return `${bonus}`;
  return `${count === 1 ? '' : count}D${sides}${bonus > 0 ? '+' : ''}${bonus === 0 ? '' : bonus}`;
}

export function meanOf({ count, sides, bonus }: DiceExpression): number {
  return (count * (sides + 1)) / 2 + bonus;
}

export function lowestOf({ count, bonus }: DiceExpression): number {
  return count + bonus;
}

export function highestOf({ count, sides, bonus }: DiceExpression): number {
  return count * sides + bonus;
}
