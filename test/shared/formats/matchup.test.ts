import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readMatchup } from '#shared/formats/matchup';
import { planOf } from '#test/support/attack';
import { anEntry, aTarget, read } from '#test/support/matchups';

function aMatchup(entry: object = {}, target: object = {}, rest: object = {}) {
  return { attacks: [anEntry(), { ...anEntry(), ...entry }], target: { ...aTarget(), ...target }, ...rest };
}

const leader = { wounds: 1, save: 3 };

test.each([
  [aMatchup({ damage: 'lots' }), 'attacks[1].damage', '“lots” is not a number or dice'],
  [aMatchup({ damage: 0 }), 'attacks[1].damage', 'from 1 to 100'],
  [aMatchup({ damage: 1.5 }), 'attacks[1].damage', 'not 1.5'],
  [aMatchup({ damage: 1e21 }), 'attacks[1].damage', 'from 1 to 100'],
  [aMatchup({ attacks: 'D8' }), 'attacks[1].attacks', 'no D8'],
  [aMatchup({ ap: 2 }), 'attacks[1].ap', 'from -10 to 0, not 2'],
  [aMatchup({ skill: '3+' }), 'attacks[1].skill', 'not the text “3+”'],
  [aMatchup({ count: 1e9 }), 'attacks[1].count', '2000'],
  [aMatchup({ range: 'far' }), 'attacks[1].range', '"Melee"'],
  [aMatchup({ distance: -1 }), 'attacks[1].distance', 'not -1'],
  [aMatchup({ abilities: 'Heavy' }), 'attacks[1].abilities', 'a list'],
  [aMatchup({ modifiers: { rerollHits: 'all' } }), 'attacks[1].modifiers.rerollHits', '"nonCritical"'],
  [aMatchup({ modifiers: { reroll: 'ones' } }), 'attacks[1].modifiers.reroll', 'no such field'],
  [aMatchup({}, { toughness: undefined }), 'target.toughness', 'It is missing'],
  [aMatchup({}, { toughness: undefined, toughnes: 4 }), 'target.toughnes', 'no such field'],
  [aMatchup({}, { leaders: [{ ...leader, models: 2 }] }), 'target.leaders[0].models', 'no such field'],
  [aMatchup({}, { wounds: 2, woundsAlreadyLost: 2 }), 'target.woundsAlreadyLost', 'dead already'],
  [aMatchup({}, { models: 201, wounds: 1 }), 'target.models', '200'],
  [aMatchup({}, { models: 200, wounds: 1, leaders: [leader] }), 'target.models', 'limit of 200'],
  [aMatchup({}, { wounds: 1000, leaders: [leader] }), 'target.wounds', 'limit of 1000'],
  [aMatchup({ count: 2000 }), 'attacks', '2001 attacks on average is above the limit of 2000'],
  [aMatchup({ count: 1000, distance: 1, abilities: ['Rapid Fire 1'] }), 'attacks', '2001 attacks'],
  [aMatchup({ count: 100, abilities: ['Sustained Hits 2000'] }), 'attacks', 'hits on average'],
  [aMatchup({}, {}, { attacks: [] }), 'attacks', 'at least one'],
  [aMatchup({}, {}, { attacks: Array(100_000).fill(null) }), 'attacks', 'limited to 2000'],
  [aMatchup({}, {}, { moreUnits: [{ attacks: [{}] }] }), 'moreUnits[0].attacks[0].range', 'It is missing'],
  [aMatchup({ cleave: 1 }, {}, { ruleset: '11th' }), 'attacks[1].cleave', 'no such field'],
  [aMatchup({}, {}, { ruleset: '9th' }), 'ruleset', '"10th" or "hex"'],
])('bad input %# is refused, naming the field and the cause', (input, field, cause) => {
  expect(readMatchup(input)).toMatchObject({ ok: false, refusal: { field, message: expect.stringContaining(cause) } });
});

test('the limits themselves are allowed', () => {
  expect(readMatchup(aMatchup({ count: 1999 }, { models: 200, wounds: 5 })).ok).toBe(true);
  expect(readMatchup(aMatchup({ attacks: 1999 }, { wounds: 1000 })).ok).toBe(true);
});

test('any value in any field is read or refused, and never thrown', () => {
  const field = fc.constantFrom(
    ...Object.keys({ ...anEntry(), ...aTarget() }),
    'abilities',
    'modifiers',
    'leaders',
    'name',
  );
  fc.assert(
    fc.property(field, fc.jsonValue(), (name, value) => {
      for (const input of [value, aMatchup({ [name]: value }), aMatchup({}, { [name]: value })]) {
        const result = readMatchup(input);
        if (!result.ok) expect(result.refusal.message).not.toMatch(/^Invalid|^Too (big|small)/);
      }
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('what does nothing gets a warning that names its field', () => {
  const input = aMatchup(
    { abilities: ['Heavy', 'Cleave 1'], skill: null, strength: '2D6', modifiers: { lethal: 'decline' } },
    {},
    { situation: { moved: 2 } },
  );
  expect(read(input).warnings.map(({ field }) => field)).toEqual([
    'attacks[1].abilities',
    'attacks[1].skill',
    'attacks[1].strength',
    'attacks[1].modifiers.lethal',
    'situation.moved',
  ]);
  expect(read(input).plans[0]?.groups[1]?.trace).toEqual([]);
  expect(read(aMatchup()).warnings).toEqual([]);
});

test('with no distance a weapon is in range and outside half range, and beyond range it does not fire', () => {
  expect(planOf({}).volleys[0]).toMatchObject({ inRange: 1, inHalfRange: 0 });
  expect(planOf({ distance: 24 }).groups).toHaveLength(1);
  expect(planOf({ distance: 24.01 }).groups).toEqual([]);
});

test("leaders inherit none of the unit's saves or Feel No Pain", () => {
  const plan = planOf({}, { save: 2, invulnerable: 4, feelNoPain: 4, leaders: [{ wounds: 3, save: 6 }] });
  expect(plan.groups[0]?.saves.map(({ passesOn }) => passesOn)).toEqual([2, 6]);
  expect(plan.defenders[1]).toMatchObject({ feelNoPain: 7, feelNoPainMortal: 7 });
});
