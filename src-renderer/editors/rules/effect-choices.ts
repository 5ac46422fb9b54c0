import type { Condition, Effect, EffectChange, UnitState } from '#shared/tabletop/army/effect';

/** For each type: its name in the form, and what it is when first chosen. */
type Choices<T extends { type: string }> = { [Type in T['type']]: { name: string; first: Extract<T, { type: Type }> } };

export const CHANGES: Choices<EffectChange> = {
  roll: { name: 'Modify a roll', first: { type: 'roll', roll: 'hit', by: 1 } },
  reroll: { name: 'Re-roll', first: { type: 'reroll', roll: 'hit', which: 'ones' } },
  'reroll-damage': { name: 'Re-roll Damage', first: { type: 'reroll-damage', below: 3 } },
  critical: { name: 'Critical threshold', first: { type: 'critical', roll: 'hit', on: 5 } },
  'extra-attacks': { name: 'Extra attacks', first: { type: 'extra-attacks', by: 1 } },
  weapon: { name: 'Improve weapons', first: { type: 'weapon', stat: 'strength', by: 1 } },
  ability: { name: 'Grant an ability', first: { type: 'ability', ability: { id: 'lethal-hits' } } },
  model: { name: 'Improve models', first: { type: 'model', stat: 'toughness', by: 1 } },
  'incoming-roll': { name: 'Modify an enemy roll', first: { type: 'incoming-roll', roll: 'hit', by: -1 } },
  'worsen-incoming': { name: 'Reduce enemy…', first: { type: 'worsen-incoming', stat: 'damage', by: 1 } },
  'halve-damage': { name: 'Halve enemy Damage', first: { type: 'halve-damage' } },
  invulnerable: { name: 'Invulnerable save', first: { type: 'invulnerable', on: 5 } },
  'feel-no-pain': { name: 'Feel No Pain', first: { type: 'feel-no-pain', on: 5, mortalOnly: false } },
  stealth: { name: 'Stealth', first: { type: 'stealth' } },
  cover: { name: 'Cover', first: { type: 'cover' } },
};

const STATE_NAMES: Record<UnitState, string> = {
  stationary: 'remained stationary',
  advanced: 'Advanced',
  charged: 'charged',
  leading: 'has a leader',
  'on-objective': 'is on an objective',
  'below-strength': 'is below strength',
  'below-half': 'is below half strength',
};

/** What can be asked of a unit, as one list. */
export const TESTS = {
  ...STATE_NAMES,
  keyword: 'has a keyword',
  'no-keyword': 'lacks keywords',
  'foe-within': 'is within…',
};
export type Test = keyof typeof TESTS;

export function testOf(condition: Condition): Test {
  if (condition.type === 'keyword') return condition.not ? 'no-keyword' : 'keyword';
  return condition.type === 'state' ? condition.state : condition.type;
}

export function withTest(condition: Condition, test: Test): Condition {
  if (test === 'foe-within') return { type: test, range: 12 };
  if (test !== 'keyword' && test !== 'no-keyword')
    return { type: 'state', whose: condition.type === 'foe-within' ? 'foe' : condition.whose, state: test };
  const not = test === 'no-keyword';
  return condition.type === 'keyword'
    ? { ...condition, not }
    : { type: 'keyword', whose: 'foe', keywords: ['Vehicle'], not };
}

export function newEffect(id: string, name: string = 'New effect', text: string = ''): Effect {
  return {
    id,
    name,
    text,
    when: [],
    who: { type: 'bearer' },
    attacks: 'all',
    changes: [CHANGES.roll.first],
    switch: null,
  };
}
