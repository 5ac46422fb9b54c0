import { z } from 'zod';
import { ok, refuse, type Result } from './result';

export const MAX_NAME_LENGTH = 200;

/** Ids are made by the program and joined with colons into longer ones, so they hold no punctuation. */
export const idSchema = z.string().regex(/^[\w-]{1,80}$/, 'An id is 1 to 80 letters, digits, dashes or underscores');

export const nameSchema = z
  .string({ error: 'A name is text' })
  .max(MAX_NAME_LENGTH, `A name has at most ${MAX_NAME_LENGTH} characters`)
  .refine((name) => name.trim() !== '', 'A name cannot be empty');

export function wholeNumber(what: string, min: number, max: number): z.ZodNumber {
  const error = `${what} is a whole number from ${min} to ${max}`;
  return z.number({ error }).int(error).min(min, error).max(max, error);
}

export function numberBetween(what: string, min: number, max: number): z.ZodNumber {
  const error = `${what} is a number from ${min} to ${max}`;
  return z.number({ error }).min(min, error).max(max, error);
}

/** Checks a value at a boundary. The refusal names the first field at fault, as in `units[2].name`. */
export function validate<T>(schema: z.ZodType<T>, value: unknown): Result<T> {
  const parsed = schema.safeParse(value);
  if (parsed.success) return ok(parsed.data);
  const issue = parsed.error.issues[0];
  return refuse('invalid', issue?.message ?? 'Not valid', z.core.toDotPath(issue?.path ?? []) || undefined);
}

/** For stored text whose loss does no harm: nothing, unless it is JSON that fits the schema. */
export function readJson<T>(schema: z.ZodType<T>, text: string | null): T | undefined {
  try {
    return text === null ? undefined : schema.safeParse(JSON.parse(text)).data;
  } catch {
    return undefined;
  }
}
