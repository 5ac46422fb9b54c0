import type { Condition, Effect, EffectChange } from '../../tabletop/army/effect';
import type { Vocabulary } from './keywords';

/** What the words so far have settled. Each phrase of a sentence adds to it. */
export interface Clause {
  vocabulary: Vocabulary;
  when: Condition[];
  /** Whom "that unit" stands for, once a phrase has named one. */
  that?: Effect['who'];
  /** Set by "each time…": whose attack it is, and which attacks count. */
  attack?: { side: 'making' | 'facing'; who: Effect['who']; kind: Effect['attacks'] };
  isFoeNamed?: boolean;
  switch: Effect['switch'];
}

/** Changes, and whom they are for. */
export interface Outcome {
  who: Effect['who'];
  attacks: Effect['attacks'];
  changes: EffectChange[];
}

/** A pattern for the start of the words that are left. `read` gives undefined where the words do not fit after all. */
export type Phrase<T> = [pattern: RegExp, read: (groups: string[], clause: Clause) => T | undefined];

export function phrase<T>(source: string, read: Phrase<T>[1]): Phrase<T> {
  return [new RegExp(`^(?:${source})(?=$|[ ,])`), read];
}

export function firstPhrase<T>(
  phrases: readonly Phrase<T>[],
  words: string,
  clause: Clause,
): { value: T; rest: string } | undefined {
  for (const [pattern, read] of phrases) {
    const match = pattern.exec(words);
    const value = match
      ? read(
          match.slice(1).map((group) => group ?? ''),
          clause,
        )
      : undefined;
    if (match && value !== undefined) return { value, rest: words.slice(match[0].length) };
  }
  return undefined;
}

export const OWN_UNIT = "(?:this model's|the bearer's|this|its) unit";
/** One group: a model, a unit or its models, in any of the ways that rules name them. */
export const SUBJECT = `((?:(?:a model|(?:all )?model'?s) in )?(?:${OWN_UNIT}|that unit)|this model|the bearer)`;

export function whoIs(subject: string, { that }: Clause): Effect['who'] | undefined {
  if (subject.endsWith('that unit')) return that;
  // Within an aura, only those in it can be meant.
  if (that?.type === 'aura') return undefined;
  return { type: subject.endsWith('unit') ? 'unit' : 'bearer' };
}

export function kindOf(word: string): Effect['attacks'] {
  return word === 'ranged' || word === 'melee' ? word : 'all';
}
