import { z } from 'zod';
import { numberBetween, wholeNumber } from '../../fields';
import { clipped } from '../../text';

export const MAX_MAP_SIZE = 64;
export const MAX_SQUAD_SIZE = 12;

export const hexSchema = z.strictObject({
  x: wholeNumber('A row', 0, MAX_MAP_SIZE - 1),
  y: wholeNumber('A column', 0, MAX_MAP_SIZE - 1),
});

export function oneOf<const Words extends readonly [string, ...string[]]>(
  what: string,
  words: Words,
): z.ZodEnum<{ [Word in Words[number]]: Word }> {
  return z.enum(words, { error: `${what} is one of: ${words.join(', ')}` });
}

export function yesOrNo(what: string): z.ZodBoolean {
  return z.boolean({ error: `${what} is true or false` });
}

/** A multiplier in whole percent, which the formula can hold exactly. */
export function hundredths(what: string, min: number, max: number): z.ZodNumber {
  return numberBetween(what, min, max).refine(
    (value) => Math.abs(value * 100 - Math.round(value * 100)) < 1e-9,
    `${what} is a number from ${min} to ${max} with at most two decimals`,
  );
}

/** A strict object whose own complaints list the fields that it takes. */
export function fieldsOf<Shape extends z.ZodRawShape>(what: string, shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  const fields = Object.keys(shape).join(', ');
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? `${what} has no field "${clipped(issue.keys[0] ?? '')}". Its fields are: ${fields}`
        : `${what} is an object with the fields: ${fields}`,
  });
}

export function complain(context: z.RefinementCtx, path: PropertyKey[], message: string): void {
  context.addIssue({ code: 'custom', path, message });
}
