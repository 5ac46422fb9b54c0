import { streamDice } from '../../dice/generator';

const STEPS = 2 ** 24;

/** A player's own luck, which has nothing to do with the game's dice. */
export interface Chance {
  between(least: number, most: number): number;
  happens(probability: number): boolean;
  pick<T>(items: readonly T[]): T | undefined;
  /** With `weightOf`, an item comes first in proportion to its weight. */
  shuffled<T>(items: readonly T[], weightOf?: (item: T) => number): T[];
}

export function chanceFrom(seed: string): Chance {
  const dice = streamDice(seed);
  const share = (): number => ((dice('', 1, STEPS)[0] ?? 1) - 0.5) / STEPS;
  return {
    between: (least, most) => least + share() * (most - least),
    happens: (probability) => share() < probability,
    pick: (items) => items[Math.floor(share() * items.length)],
    shuffled: (items, weightOf = () => 1) =>
      items
        .map((item) => ({ item, wait: -Math.log(share()) / weightOf(item) }))
        .sort((a, b) => a.wait - b.wait)
        .map(({ item }) => item),
  };
}
