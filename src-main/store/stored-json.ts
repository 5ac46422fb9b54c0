import type { z } from 'zod';
import { validate } from '#shared/fields';
import { refuse, type Result } from '#shared/result';
import { FORMAT } from './migrations';

/** Reads a JSON column, trusting nothing in it. */
export function readStored<T>(schema: z.ZodType<T>, text: string | null, format: number = FORMAT): Result<T> {
  if (format > FORMAT) return refuse('newer-data', 'it was saved by a newer Halfrange');
  try {
    return validate(schema, text === null ? null : JSON.parse(text));
  } catch {
    return refuse('invalid', 'its data is damaged');
  }
}

export function toStored(value: unknown): string | null {
  return value === null ? null : JSON.stringify(value);
}
