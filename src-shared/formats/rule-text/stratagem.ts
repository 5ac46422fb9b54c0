import { unique } from '../../lists';
import { STRATAGEM_PHASES, type ArmyStratagem } from '../../tabletop/army/stratagem';
import { readEffects, type EffectDraft } from './effects';
import { itemsOf, splitKeywords, type Vocabulary } from './keywords';
import { MAX_READ_LENGTH, normalised } from './sentences';

/** Where the words name no turn or no phase, it is open in all of them. */
export function readTiming(turn: string, phase: string): Pick<ArmyStratagem, 'turn' | 'phases'> {
  const phases = STRATAGEM_PHASES.filter((name) => normalised(phase).includes(name));
  return {
    turn: /opponent/i.test(turn) ? 'enemy' : /^your/i.test(turn) ? 'own' : 'either',
    phases: phases.length > 0 ? phases : [...STRATAGEM_PHASES],
  };
}

/** The last keyword of each kind of unit that it targets. That may allow too much, and its text says the rest. */
export function readTargets(text: string, vocabulary: Vocabulary): string[] {
  const list = /\btarget: ?(?:one|that) ([^.():]{1,150}?) (?:unit|model)\b(?! or)/.exec(normalised(text))?.[1];
  const kinds = itemsOf(list?.replace(/ (?:unit|model)\b/g, '') ?? '').map((item) => splitKeywords(item, vocabulary));
  const isKnown = kinds.length <= 10 && kinds.flat().every((part) => part.isKnown);
  return isKnown ? unique(kinds.flatMap((parts) => parts.at(-1)?.keyword ?? [])) : [];
}

/** The one effect on the unit that it targets, if that is all that it does. */
export function readStratagemEffect(name: string, text: string, vocabulary: Vocabulary): EffectDraft | undefined {
  const [, until, does] = /\beffect: ?until the end of the (phase|turn), (.+)$/.exec(normalised(text)) ?? [];
  if (!does || does.length > MAX_READ_LENGTH) return undefined;
  const own = does.replace(/\b(models?) from your unit\b/g, '$1 in your unit').replace(/\byour unit\b/g, 'this unit');
  const toggle = { until: until === 'turn' ? 'turn' : 'phase', onceABattle: false } as const;
  const [only, another] = readEffects(name, own, vocabulary, toggle);
  return only?.who.type === 'unit' && !another ? { ...only, text: '' } : undefined;
}
