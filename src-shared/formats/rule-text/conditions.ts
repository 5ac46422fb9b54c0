import type { Condition, UnitState } from '../../tabletop/army/effect';
import { kindOf, OWN_UNIT, phrase, SUBJECT, whoIs, type Clause, type Phrase } from './clause';
import { keywordsListed, splitKeywords } from './keywords';

type Whose = 'own' | 'foe';

const STATES: [RegExp, UnitState][] = [
  [/^is below half-strength$/, 'below-half'],
  [/^is below (?:its )?starting strength$/, 'below-strength'],
  [/^is within range of (?:an objective marker|one or more objective markers)$/, 'on-objective'],
  [/^made a charge move this turn$/, 'charged'],
  [/^remained stationary this turn$/, 'stationary'],
  [/^advanced this turn$/, 'advanced'],
];

function stateOf(whose: Whose, words: string): Condition[] | undefined {
  const state = STATES.find(([pattern]) => pattern.test(words))?.[1];
  return state && [{ type: 'state', whose, state }];
}

function keywordOf(whose: Whose, list: string, not: boolean, { vocabulary }: Clause): Condition[] | undefined {
  if (list === '') return [];
  const keywords = keywordsListed(list, vocabulary);
  return keywords && [{ type: 'keyword', whose, keywords, not }];
}

function together(...parts: (Condition[] | undefined)[]): Condition[] | undefined {
  return parts.every((part) => part !== undefined) ? parts.flat() : undefined;
}

/** "Monster or vehicle" asks for either keyword, and "warden infantry" for both. */
function described(whose: Whose, words: string, clause: Clause): Condition[] | undefined {
  if (/,| or /.test(words)) return keywordOf(whose, words, false, clause);
  const parts = splitKeywords(words, clause.vocabulary);
  if (parts.some(({ isKnown }) => !isKnown)) return undefined;
  return parts.map(({ keyword }) => ({ type: 'keyword', whose, keywords: [keyword], not: false }));
}

/** What is said of the other unit, as in "is below half-strength" or "can fly". */
function foeThat(words: string, clause: Clause): Condition[] | undefined {
  const range = /^is within (\d+)"$/.exec(words)?.[1];
  if (range) return [{ type: 'foe-within', range: Number(range) }];
  if (/^can(?:not)? fly$/.test(words)) return keywordOf('foe', 'fly', words.startsWith('cannot'), clause);
  return (
    stateOf('foe', words) ??
    (words.startsWith('is ')
      ? (target(words.slice(3), clause) ?? keywordOf('foe', words.slice(3), false, clause))
      : undefined)
  );
}

const EXCLUDING = '(?: \\(excluding ([^)]+)\\))?';
const TARGET = new RegExp(`^an? (?:enemy )?(?:(.+?) )??unit${EXCLUDING}(?: (?:that (.+?)|(within .+?)))?${EXCLUDING}$`);

function target(words: string, clause: Clause): Condition[] | undefined {
  const match = TARGET.exec(words);
  if (!match) return /^an? /.test(words) ? keywordOf('foe', words.replace(/^an? /, ''), false, clause) : undefined;
  const [, keywords = '', excluded, that, within, excludedLast = ''] = match;
  const said = that ?? (within && `is ${within}`);
  return together(
    described('foe', keywords, clause),
    keywordOf('foe', excluded ?? excludedLast, true, clause),
    excluded && excludedLast ? undefined : [],
    said ? foeThat(said, clause) : [],
  );
}

function given(clause: Clause, conditions: Condition[] | undefined): Clause | undefined {
  return conditions && { ...clause, when: [...clause.when, ...conditions] };
}

function during(clause: Clause, side: 'making' | 'facing', subject: string, kind: string): Clause | undefined {
  const who = whoIs(subject, clause);

  return who && { ...clause, attack: { side, who, kind: kindOf(kind) } };
}

function ownState(clause: Clause, subject: string, words: string): Clause | undefined {
  const isKnown = whoIs(subject, clause) !== undefined;
  // One model can be off an objective, or hurt, while its unit is not.
  const isAboutOneModel = !subject.endsWith('unit') && words.startsWith('is ');
  // Once the target is described, "that unit" may be the target.
  const isDoubtful = subject === 'that unit' && clause.attack !== undefined && clause.isFoeNamed === true;
  return isKnown && !isAboutOneModel && !isDoubtful ? given(clause, stateOf('own', words)) : undefined;
}

const LEADING: Condition = { type: 'state', whose: 'own', state: 'leading' };
const ATTACK = 'an? (?:(ranged|melee) )?attack';
/** Words up to the comma that ends a phrase. A comma within a list of keywords does not. */
const UP_TO_COMMA = '((?:[^,]|, (?=[a-z]+(?:,| or | and )))+)';

/** The phrases that come before a change, each ending at a comma. */
export const CONDITIONS: Phrase<Clause>[] = [
  phrase('while (?:this model|this unit|the bearer) is leading a unit', (_, clause) =>
    clause.that ? undefined : given({ ...clause, that: { type: 'unit' } }, [LEADING]),
  ),
  phrase('while an? ([^,]+?)(?: model| unit)? is leading this unit', ([leader = ''], clause) =>
    clause.that
      ? undefined
      : given(clause, together([LEADING], leader === 'character' ? [] : described('own', leader, clause))),
  ),
  phrase(
    `while an? (friendly|enemy) (?:([^,(]+?) )?unit${EXCLUDING} is within (\\d+)" of (?:this model|this unit|this fortification|the bearer)`,
    ([side, keywords = '', excluded = '', range], clause) => {
      if (clause.that || clause.when.length > 0) return undefined;
      const that = { type: 'aura', side: side === 'enemy' ? 'enemy' : 'friendly', range: Number(range) } as const;
      return given(
        { ...clause, that },
        together(described('own', keywords, clause), keywordOf('own', excluded, true, clause)),
      );
    },
  ),
  phrase(
    `each time ${SUBJECT} makes ${ATTACK}(?: (?:that targets|against) ${UP_TO_COMMA})?`,
    ([subject = '', kind = '', foe], clause) => {
      const attacking = during(clause, 'making', subject, kind);
      return attacking && given({ ...attacking, isFoeNamed: foe !== '' }, foe ? target(foe, clause) : []);
    },
  ),
  phrase(`each time ${SUBJECT} targets an enemy unit with ${ATTACK}`, ([subject = '', kind = ''], clause) =>
    during({ ...clause, isFoeNamed: true }, 'making', subject, kind),
  ),
  phrase(
    `each time ${ATTACK} (?:targets|is made against|is allocated to) ${SUBJECT}`,
    ([kind = '', subject = ''], clause) => during(clause, 'facing', subject, kind),
  ),
  phrase(
    `each time (?:this model|the bearer|${OWN_UNIT}) (?:makes|ends) a charge move, until the end of the turn`,
    (_, clause) => ownState(clause, 'this unit', 'made a charge move this turn'),
  ),
  phrase(
    `(?:in your movement phase, if|each time) (?:this model|${OWN_UNIT}) remains stationary, until the end of the turn`,
    (_, clause) => ownState(clause, 'this unit', 'remained stationary this turn'),
  ),
  phrase(`(?:if|while) (${OWN_UNIT}|that unit|this model|the bearer) ([^,]+)`, ([subject = '', words = ''], clause) =>
    ownState(clause, subject, words),
  ),
  phrase(`if (?:the target(?: of that attack)?|that target|that enemy unit) ${UP_TO_COMMA}`, ([words = ''], clause) =>
    clause.attack?.side === 'making' ? given(clause, foeThat(words.replace(/^is also /, 'is '), clause)) : undefined,
  ),
  phrase(`if that attack targets ${UP_TO_COMMA}`, ([words = ''], clause) =>
    clause.attack?.side === 'making' ? given(clause, target(words, clause)) : undefined,
  ),
];
