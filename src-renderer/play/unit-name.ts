import type { BoardUnit } from '#shared/tabletop/phases/board';
import { clipped } from '#shared/text';

/** A unit's name without its leaders'. */
export function titleOf({ isAttached, title, name }: BoardUnit): string {
  return isAttached ? title : name;
}

/** A name, and the number at its end that tells it from its namesakes, which must outlast any shortening. */
export function splitName(name: string): { words: string; number: string } {
  const number = / \d{1,3}$/.exec(name)?.[0] ?? '';
  return { words: name.slice(0, name.length - number.length), number };
}

export function shortName(name: string, length: number): string {
  const { words, number } = splitName(name);
  return clipped(words, length - number.length) + number;
}
