/** Why something was turned down: a code for programs, a sentence for the player, and the field at fault if any. */
export interface Refusal {
  code: string;
  message: string;
  field?: string;
}

export type Refused = { ok: false; refusal: Refusal };
export type Result<T> = { ok: true; value: T } | Refused;

export function ok<T>(value: T): Result<T> {
  return { ok: true, value };
}

export function refuse(code: string, message: string, field?: string): Refused {
  return { ok: false, refusal: field === undefined ? { code, message } : { code, message, field } };
}

/** For values that only a mistake in the program could have refused. */
export function unwrap<T>(result: Result<T>): T {
  if (result.ok) return result.value;
  throw new Error(result.refusal.message);
}
