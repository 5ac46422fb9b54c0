/** What a rule gives a model at all times. */
export interface Grant {
  invulnerable?: number;
  feelNoPain?: number;
  stealth?: true;
  wounds?: number;
  save?: number;
}

export interface Granted {
  grant: Grant;
  /** `holder` is whatever the rule is written on; `named` is the models that `names` mentions. */
  to: 'holder' | 'unit' | 'named' | 'all-but-named';
  names: string;
}

export interface RuleReading {
  granted: Granted[];
  /** False where the rule says more than `granted`, so that the player must still be reminded of it. */
  isWhole: boolean;
}

const PHRASES: [RegExp, (value: number) => Grant][] = [
  [/^(?:an? )?([2-6])\+ invulnerable save$/, (invulnerable) => ({ invulnerable })],
  [/^an invulnerable save of ([2-6])\+$/, (invulnerable) => ({ invulnerable })],
  [/^(?:the |a )?feel no pain:? \(?([2-6])\+\)?(?: abilit(?:y|ies))?$/, (feelNoPain) => ({ feelNoPain })],
  [/^an? ([2-6])\+ feel no pain(?: ability)?$/, (feelNoPain) => ({ feelNoPain })],
  [/^(?:the )?stealth(?: abilit(?:y|ies))?$/, () => ({ stealth: true })],
  [/^a wounds characteristic of ([1-9]\d?)$/, (wounds) => ({ wounds })],
  [/^a save characteristic of ([2-6])\+$/, (save) => ({ save })],
];

/** Sentences in a rule, and phrases in a sentence, that are read. The rest stays a reminder. */
const MAX_GRANTS = 4;

const MAY_GRANT = /invulnerable|feel no pain|stealth|(?:wounds|save) characteristic/i;
const CONDITION = /\b(?:against|while|whilst|if|when|until|unless|within|during|only|once|each time|provided|except)\b/;
const WHO_MAY_TAKE_IT = /^(?!.*\b(?:while|if|when|has|have)\b).* only$/;
const WHOLE_UNIT = /^(?:(?:all )?model'?s in )?(?:this|the bearer's|this model's) unit(?: \(excluding (.+)\))?$/;

export function isInvulnerableSave(ruleName: string): boolean {
  return /^invulnerable save/i.test(ruleName);
}

function grantIn(phrase: string): Grant | undefined {
  for (const [pattern, make] of PHRASES) {
    const match = pattern.exec(phrase);
    if (match) return make(Number(match[1]));
  }
  return undefined;
}

/** A core ability that is all in its name: "Stealth" or "Feel No Pain 5+". */
export function coreGrant(ruleName: string): Grant | undefined {
  return grantIn(ruleName.toLowerCase());
}

function readSubject(subject: string, ruleName: string): Omit<Granted, 'grant'> | undefined {
  const unit = WHOLE_UNIT.exec(subject);
  if (unit) return { to: unit[1] ? 'all-but-named' : 'unit', names: unit[1] ?? '' };
  // "Invulnerable Save (4+): Warden" is the Warden's, though it may be written on the unit.
  const isSave = isInvulnerableSave(ruleName);
  const qualifier = isSave ? ruleName.replace(/^invulnerable saves?|\d\+/gi, '') : '';
  if (/^(?:this model|the bearer)$/.test(subject)) return { to: 'holder', names: qualifier };
  return isSave ? { to: 'named', names: subject } : undefined;
}

function readSentence(sentence: string, ruleName: string): RuleReading | undefined {
  const [clause = '', ...otherClauses] = sentence.split(/, (?:and|but) | and, /);
  const [, subject = '', objects = ''] = /^(.+?) (?:has|have) (.+)$/.exec(clause) ?? [];
  const who = readSubject(subject, ruleName);
  const phrases = objects.split(/, | and /);
  if (!who || phrases.length > MAX_GRANTS) return undefined;
  if (CONDITION.test(clause) || otherClauses.some((other) => other.startsWith('only '))) return undefined;
  const grants = phrases.map(grantIn);
  return {
    granted: grants.flatMap((grant) => (grant ? [{ ...who, grant }] : [])),
    isWhole: otherClauses.length === 0 && !grants.includes(undefined),
  };
}

/**
 * The defences that an ability gives with no condition. Reading stops at the first sentence of another kind,
 * since it may set a condition on those after it.
 */
export function readGrants(ruleName: string, text: string): RuleReading {
  if (!MAY_GRANT.test(ruleName) && !MAY_GRANT.test(text)) return { granted: [], isWhole: false };
  let prose = text.toLowerCase().replaceAll('’', "'");
  if (isInvulnerableSave(ruleName) && !ruleName.includes('*')) {
    const bare = /^([2-6])\+{1,2}\.?$/.exec(prose) ?? (prose === '' ? /([2-6])\+/.exec(ruleName) : null);
    if (bare && !CONDITION.test(ruleName.toLowerCase()) && !/ranged|melee/i.test(ruleName)) {
      prose = `this model has a ${bare[1]}+ invulnerable save`;
    }
  }
  if (/^feel no pain$/i.test(ruleName) && /^[2-6]\+$/.test(prose)) prose = `this model has feel no pain ${prose}`;
  const sentences = prose
    .split(/\.(?:\s|$)/)
    .map((sentence) => sentence.replace(/^[-■•] ?/, '').replaceAll('\n', ' '))
    .filter((sentence, index) => sentence !== '' && !(index === 0 && WHO_MAY_TAKE_IT.test(sentence)));

  const granted: Granted[] = [];
  let isWhole = sentences.length > 0 && sentences.length <= MAX_GRANTS;
  for (const sentence of sentences.slice(0, MAX_GRANTS)) {
    const reading = readSentence(sentence, ruleName);
    if (!reading) return { granted, isWhole: false };
    granted.push(...reading.granted);
    isWhole &&= reading.isWhole;
  }
  return { granted, isWhole };
}
