export function plural(count: number, one: string, many: string = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function signed(value: number): string {
  return value > 0 ? `+${value}` : `${value}`;
}

export function inches(distance: number, decimals: number = 1): string {
  return `${Number(distance.toFixed(decimals))}"`;
}

/** A distance past a limit, with enough decimals that it does not read as the limit itself. */
export function inchesBeyond(distance: number, limit: number): string {
  const decimals = [1, 2, 3].find((places) => Number(distance.toFixed(places)) > limit);
  return decimals === undefined ? `just over ${inches(limit, 2)}` : inches(distance, decimals);
}

/** Sums of chances miss 1 by about this much through rounding alone. */
const ROUNDING = 1e-12;

/** Never prints a possible thing as 0% or an uncertain one as 100%. */
export function percent(chance: number, isCertain: boolean = chance >= 1 - ROUNDING): string {
  if (chance <= 0) return '0%';
  if (isCertain) return '100%';
  if (chance < 0.001) return '<0.1%';
  if (chance > 0.999) return '>99.9%';
  return `${(chance * 100).toFixed(chance < 0.0995 || chance >= 0.99 ? 1 : 0)}%`;
}

/** Shortens a player's text for quoting in a message. */
export function clipped(text: string, length: number = 40): string {
  return text.length > length ? `${text.slice(0, length - 1)}…` : text;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function sameWord(a: string, b: string): boolean {
  return a.length === b.length && (a === b || a.toLowerCase() === b.toLowerCase());
}
