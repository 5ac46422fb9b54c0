import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readMatchup, type MatchupInput, type ReadMatchup } from '#shared/formats/matchup';
import type { Odds } from '#shared/tabletop/attack/odds/result';
import { root } from '../../build/paths.js';

export type Entry = MatchupInput['attacks'][number];
export type Target = MatchupInput['target'];

export interface Vector {
  about?: string;
  input: MatchupInput;
  expected: Partial<Pick<Odds, 'slain' | 'woundsLost' | 'meanSlain' | 'meanWoundsLost'>>;
  within?: Record<string, number>;
}

export function vectors(name: 'odds-10th' | 'sampled-10th' | 'sampled-11th' | 'reported' | 'speed'): Vector[] {
  return JSON.parse(readFileSync(join(root, 'test', 'fixtures', 'vectors', `${name}.json`), 'utf8'));
}

export function read(input: MatchupInput): ReadMatchup {
  const result = readMatchup(input);
  if (!result.ok) throw new Error(`${result.refusal.field}: ${result.refusal.message}`);
  return result.value;
}

/** One shot that hits on 4+ and, against `aTarget`, wounds on 4+. */
export function anEntry(changes: Partial<Entry> = {}): Entry {
  return { range: 24, attacks: 1, skill: 4, strength: 4, ap: 0, damage: 1, ...changes };
}

/** One model with no save and wounds to spare. */
export function aTarget(changes: Partial<Target> = {}): Target {
  return { models: 1, wounds: 200, toughness: 4, save: 7, ...changes };
}

/**
 * How far frequencies over some trials lie from exact odds, in standard errors: the worst of the chances of
 * "at least N". Infinite if something came up that the odds call impossible.
 */
export function standardErrors(exact: Odds, rolled: Odds, trials: number): number {
  let worst = 0;
  for (const measure of ['slain', 'woundsLost'] as const) {
    if (exact[measure].length !== rolled[measure].length) return Infinity;
    let [chance, frequency] = [0, 0];
    for (let value = exact[measure].length - 1; value >= 0; value--) {
      if (exact[measure][value] === 0 && rolled[measure][value] !== 0) return Infinity;
      chance += exact[measure][value]!;
      frequency += rolled[measure][value]!;
      // A rare outcome is far from normal, so it is allowed a few trials' worth more.
      const error = Math.sqrt(Math.abs(chance * (1 - chance)) / trials) + 1 / trials;
      worst = Math.max(worst, Math.abs(frequency - chance) / error);
    }
  }
  return worst;
}
