import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';

/**
 * Rolls `count` dice of `sides` faces, each from 1 up. `purpose` tells this roll from every other in the game, and
 * `about` says what it is to a player who rolls real dice, as in "Bolt rifle: Hit roll, 3+".
 */
export type Dice = (purpose: string, count: number, sides: number, about?: string) => number[];

function generatorFor(seed: string): RandomGenerator {
  const digest = new DataView(sha256(utf8ToBytes(seed)).buffer);
  return xoroshiro128plusFromState([0, 4, 8, 12].map((offset) => digest.getInt32(offset)));
}

function roll(generator: RandomGenerator, count: number, sides: number): number[] {
  const faces: number[] = [];
  while (faces.length < count) faces.push(uniformInt(generator, 1, sides));
  return faces;
}

/**
 * A game's dice. The same key, purpose and retry always give the same faces, so taking a shot back and
 * repeating it changes nothing unless the retry number does. Every roll needs a purpose of its own.
 */
export function keyedDice(key: string, retry: number): Dice {
  return (purpose, count, sides) => roll(generatorFor(JSON.stringify([key, purpose, retry])), count, sides);
}

/** One stream that ignores purposes: quicker, for many trials in a row. */
export function streamDice(seed: string | number): Dice {
  const generator = generatorFor(`${seed}`);
  return (_purpose, count, sides) => roll(generator, count, sides);
}
