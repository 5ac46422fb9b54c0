import { distance } from 'fastest-levenshtein';
import { wordsOf } from '../roster-file/names';

const LEAST_LIKENESS = 0.6;
const MOST_OFFERS = 3;

/** A name's words, forgiving case, accents, apostrophes, plurals, "the" and a tag such as "[Legends]". */
export function words(name: string): string[] {
  const plain = name
    .normalize('NFKD')
    .replace(/\p{M}|[‘ʼ`´]|\[[^[\]]*\]/gu, '')
    .replace(/\bw\//gi, 'with ')
    .replace(/&/g, ' and ')
    .replace(/armor/gi, 'armour');
  return wordsOf(plain).filter((word) => word !== 'th');
}

/** Equal for two spellings of one name. It has no spaces, since "power fist" is also written as one word. */
export function keyOf(name: string): string {
  return words(name).join('') || name;
}

/** From 0 to 1: the share of letters or of words that two names have in common, whichever is higher. */
export function likeness(a: readonly string[], b: readonly string[]): number {
  const [first, second] = [a.join(''), b.join('')];
  if (first === '' || second === '') return 0;
  const byLetter = 1 - distance(first, second) / Math.max(first.length, second.length);
  const shared = [...new Set(a)].filter((word) => b.includes(word)).length;
  const isWithin = shared > 1 && shared === Math.min(a.length, b.length);
  return Math.max(byLetter, (2 * shared) / (a.length + b.length), isWithin ? LEAST_LIKENESS : 0);
}

/** The few candidates near enough to offer, nearest first. */
export function nearest<T extends { words: string[] }>(name: string, candidates: readonly T[]): T[] {
  const wanted = words(name);
  return candidates
    .map((candidate) => ({ candidate, score: likeness(wanted, candidate.words) }))
    .filter(({ score }) => score >= LEAST_LIKENESS)
    .toSorted((a, b) => b.score - a.score)
    .slice(0, MOST_OFFERS)
    .map(({ candidate }) => candidate);
}
