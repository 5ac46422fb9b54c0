import { groupBy } from '../../lists';
import { effectSchema, type Effect } from '../../tabletop/army/effect';
import { CHANGES } from './changes';
import { firstPhrase, type Clause, type Outcome } from './clause';
import { CONDITIONS } from './conditions';
import type { Vocabulary } from './keywords';
import { MAX_READ_LENGTH, saysWhoMayTakeIt, sentencesOf } from './sentences';
import { speltOut, withoutBullets } from './short-wording';

export type EffectDraft = Omit<Effect, 'id'>;
type Part = Outcome & Pick<Effect, 'when' | 'switch'>;

const ONCE =
  /^once per battle, (?:at the start of|in|during) (?:the|your|any|either player's) (?:\w+ )?phase, (?:this model|this unit|the bearer) can use this (?:ability|enhancement)$/;
const IF_USED = /^if it does(?: so)?, until the end of (?:the|that) (phase|turn), /;
const MAY_CHANGE_SOMETHING = /roll|characteristic|ha(?:s|ve)[ :]|against/i;
const MAX_SENTENCES = 5;
const JOINER = /^(?:, and |, | and )/;
const draftSchema = effectSchema.omit({ id: true });

/**
 * Reads a sentence to its last word, or not at all. It gives the clause as it stood when an attack was last
 * named, since the next sentence may go on speaking of "that attack".
 */
function readSentence(sentence: string, start: Clause): { parts: Part[]; next: Clause } | undefined {
  const parts: Part[] = [];
  let [words, clause, outer, next] = [sentence, start, start, start];
  let isOpen = false;
  for (;;) {
    const outcome = firstPhrase(CHANGES, words, clause);
    const isNewAttack = words.startsWith('each time');
    // "If A, B, and C" is read, but in "B, and if A, C, and D" nothing says how far A reaches.
    const condition = outcome ? undefined : firstPhrase(CONDITIONS, words, isNewAttack ? outer : clause);
    if (outcome) {
      if (isOpen && parts.length > 0 && outcome.rest.replace(/^ as well/, '') !== '' && clause !== next)
        return undefined;
      parts.push({ ...outcome.value, when: clause.when, switch: clause.switch });
      words = outcome.rest.replace(/^ as well/, '');
      if (words === '') return { parts, next };
    } else if (condition && condition.rest.startsWith(', ')) {
      clause = condition.value;
      isOpen = parts.length > 0;
      if (isNewAttack) next = clause;
      if (!clause.attack && parts.length === 0) outer = next = clause;
      words = condition.rest;
    } else return undefined;
    const joiner = JOINER.exec(words);
    if (!joiner) return undefined;
    words = words.slice(joiner[0].length);
  }
}

/** A full re-roll may replace a re-roll of ones, because having both comes to the same. */
function mayReplace(later: readonly Part[], earlier: readonly Part[]): boolean {
  const before = earlier.flatMap((part) => part.changes);
  const after = later.flatMap((part) => part.changes);
  const isRerolled = (roll: string): boolean =>
    after.some((change) => change.type === 'reroll' && change.roll === roll && change.which === 'failed');
  return before.length > 0 && before.every((change) => change.type === 'reroll' && isRerolled(change.roll));
}

/** A list builder may already have put this into the profile, and it would then count twice. */
function mayBeInProfile({ when, changes, switch: toggle, who }: Part): boolean {
  const isAlwaysOn = when.length === 0 && toggle === null && who.type !== 'aura';
  return isAlwaysOn && changes.some(({ type }) => type === 'weapon' || type === 'extra-attacks' || type === 'model');
}

function partsOf(sentences: readonly string[], vocabulary: Vocabulary, toggle: Effect['switch']): Part[] | undefined {
  if (sentences.length > MAX_SENTENCES) return undefined;
  const fresh: Clause = { vocabulary, when: [], switch: toggle };
  const parts: Part[] = [];
  let previous = fresh;
  let last: Part[] = [];
  for (let index = 0; index < sentences.length; index++) {
    let sentence = (sentences[index] ?? '').replace(/^in addition, /, '');
    let start = sentence.startsWith('if ') && previous.attack ? previous : fresh;
    // A sentence after one with a lasting condition may or may not be under that condition too.
    const isUnderCondition =
      previous.switch !== null || (!previous.attack && previous.when.length > 0) || previous.that !== undefined;
    if (index > 0 && start === fresh && isUnderCondition && !/^(?:while|once per battle)\b/.test(sentence))
      return undefined;
    if (ONCE.test(sentence)) {
      const used = IF_USED.exec(sentences[++index] ?? '');
      if (!used) return undefined;
      sentence = used.input.slice(used[0].length);
      start = { ...fresh, switch: { until: used[1] === 'phase' ? 'phase' : 'turn', onceABattle: true } };
    }
    const read = readSentence(sentence.replace(/ instead$/, ''), start);
    if (!read || (sentence.endsWith(' instead') && !mayReplace(read.parts, last))) return undefined;
    parts.push(...read.parts);
    [previous, last] = [read.next, read.parts];
  }
  return parts;
}

/** The effects of a rule, or none unless every word of it is understood: a wrong effect is worse than a reminder. */
export function readEffects(
  name: string,
  text: string,
  vocabulary: Vocabulary,
  lasting: Effect['switch'] = null,
): EffectDraft[] {
  if (text.length > MAX_READ_LENGTH || !MAY_CHANGE_SOMETHING.test(text)) return [];
  const isSave = /^invulnerable save/i.test(name);
  // A save with a condition is printed as its figure, a star, and a sentence that says it all again.
  const restated = withoutBullets(text).replace(
    /^([2-6]\+)\s*\*\s*(?=against (?:ranged|melee))/i,
    isSave ? 'This model has a $1 invulnerable save ' : '$&',
  );
  const sentences = sentencesOf(restated.replace(/^(?:[2-6]\+)?\s*\*\s*(?=.*invulnerable save)/is, ''));
  const parts = partsOf(
    sentences.filter((sentence, index) => index > 0 || !saysWhoMayTakeIt(sentence)).map(speltOut),
    vocabulary,
    lasting,
  );
  if (!parts || parts.some(mayBeInProfile)) return [];
  const effects = groupBy(parts, (part) => JSON.stringify({ ...part, changes: [] })).map((alike): EffectDraft => {
    const [{ when, who, attacks, switch: toggle }] = alike;
    return { name, text, when, who, attacks, changes: alike.flatMap((part) => part.changes), switch: toggle };
  });
  return effects.every((effect) => draftSchema.safeParse(effect).success) ? effects : [];
}
