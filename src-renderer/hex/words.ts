import { optimalRange } from '#shared/hex/damage/formula';
import type { Terrain } from '#shared/hex/library/terrain';
import type { Weapon } from '#shared/hex/library/weapon';
import { capitalised, signed } from '#shared/text';

export function choicesOf<Word extends string>(words: readonly Word[]): { id: Word; name: string }[] {
  return words.map((id) => ({ id, name: capitalised(id) }));
}

export function rangeText(weapon: Weapon): string {
  const { minRange, maxRange } = weapon;
  return minRange === maxRange ? `range ${maxRange}` : `range ${minRange}-${maxRange}, best at ${optimalRange(weapon)}`;
}

export function terrainFacts({ cover, accuracy, movementCost, blocksSight, highGround }: Terrain): string {
  const passable = [
    cover > 0 && `cover ${cover}`,
    accuracy !== 0 && `accuracy ${signed(accuracy)}`,
    `cost ${movementCost}`,
  ];
  return [
    ...(movementCost === null ? ['impassable'] : passable),
    highGround && 'high ground',
    blocksSight && 'blocks sight',
  ]
    .filter(Boolean)
    .join(', ');
}

/** Null for a blank, and NaN for anything that is not plainly a number, which every schema refuses in its own words. */
export function figureOf(text: string): number | null {
  const plain = text
    .trim()
    .replace('−', '-')
    .replace(/^([+-]?\d*),(\d{1,2})$/, '$1.$2');
  if (plain === '') return null;
  return /^[+-]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : NaN;
}
