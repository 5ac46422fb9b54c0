import { describe, expect, test } from 'vitest';
import { situationOf } from '#shared/formats/matchup';
import { planAttack } from '#shared/tabletop/attack/plan-attack';
import { tenthEdition } from '#shared/tabletop/editions/tenth';
import type { Change } from '#shared/tabletop/rules/modifier';
import { groupOf, play, planOf, stagesOf } from '#test/support/attack';
import { anEntry, aTarget, read, type Entry, type Target } from '#test/support/matchups';

/** For changes that a matchup has no field for. */
function groupWith(changes: Change[], entry: Partial<Entry> = {}, target: Partial<Target> = {}, cover = false) {
  const situation = situationOf(
    read({ attacks: [anEntry(entry)], target: aTarget(target), situation: { cover } }).matchup,
  );
  const modifiers = [...situation.target.modifiers, ...changes.map((change) => ({ ...change, source: 'A rule' }))];
  return planAttack({ ...situation, target: { ...situation.target, modifiers } }, tenthEdition).groups[0]!;
}

describe('dice', () => {
  test('DICE-1: a D3 gives 1, 2 and 3 equally often', () => {
    expect(groupOf({ damage: 'D3' }).damage.dealt).toEqual([1, 2, 3]);
    expect(stagesOf({ attacks: 'D3' }).attacks).toBe(2);
  });

  test('DICE-2: a die is re-rolled once, and the second result stands', () => {
    const { steps } = play(planOf({ modifiers: { rerollHits: 'failed' } }), [3], [1]);
    expect(steps[1]).toMatchObject({ dice: [{ first: 3, face: 1 }], hits: 0 });
    expect(stagesOf({ modifiers: { rerollHits: 'failed' } }).hits).toBeCloseTo(3 / 4, 12);
  });

  test('DICE-2: 2D6 Damage is re-rolled whole', () => {
    const plan = planOf({ damage: '2D6', modifiers: { rerollDamageBelow: 7 } });
    expect(play(plan, [4], [4], [5, 1], [1, 2]).landed[0]?.damage?.dealt).toBe(3);
    expect(play(plan, [4], [4], [6, 1]).landed[0]?.damage?.dealt).toBe(7);
  });

  test('DICE-2: D6 Damage re-rolled below 4 averages 4.25, and a printed bonus is not part of the roll', () => {
    const modifiers = { rerollDamageBelow: 4 };
    expect(stagesOf({ count: 4, damage: 'D6', modifiers }).woundsLost).toBeCloseTo(4.25, 12);
    expect(stagesOf({ count: 4, damage: 'D6+2', modifiers }).woundsLost).toBeCloseTo(6.25, 12);
  });

  test('DICE-3: re-rolling 1s means natural 1s, whatever the modifier', () => {
    expect(stagesOf({ modifiers: { rerollHits: 'ones', hit: -1 } }).hits).toBeCloseTo((2 / 6) * (7 / 6), 12);
    expect(stagesOf({ modifiers: { rerollHits: 'ones', hit: 1 } }).hits).toBeCloseTo((4 / 6) * (7 / 6), 12);
  });

  test('DICE-3: fishing re-rolls successes too', () => {
    expect(stagesOf({ modifiers: { rerollHits: 'nonCritical' } }).hits).toBeCloseTo(1 / 6 + 5 / 12, 12);
  });

  test('a single re-roll takes one failed die among all of the entry', () => {
    const plan = planOf({ count: 3, modifiers: { rerollHits: 'oneFailed' } });
    expect(play(plan, [1, 2, 3], [1]).steps[1]).toMatchObject({ hits: 0 });
    // Three dice on 4+, and a fourth unless all three hit.
    expect(stagesOf({ count: 3, modifiers: { rerollHits: 'oneFailed' } }).hits).toBeCloseTo(3 / 2 + 7 / 16, 12);
    // One attack: it hits 3 times in 4, and each hit wounds 3 times in 4.
    const both = { rerollHits: 'oneFailed', rerollWounds: 'oneFailed' } as const;
    expect(stagesOf({ modifiers: both }).wounds).toBeCloseTo(9 / 16, 12);
  });

  test('DICE-4: a natural 1 always fails and a natural 6 always hits and wounds', () => {
    expect(groupOf({ skill: 2, strength: 8, modifiers: { hit: 1, wound: 1 } })).toMatchObject({
      hit: { succeedsOn: 2 },
      wound: { succeedsOn: 2 },
    });
    expect(groupOf({ skill: 6, strength: 2, modifiers: { hit: -1, wound: -1 } })).toMatchObject({
      hit: { succeedsOn: 6, criticalOn: 6 },
      wound: { succeedsOn: 6, criticalOn: 6 },
    });
  });

  test('DICE-4: a save fails on a 1, and a 6 is nothing special', () => {
    expect(groupWith([{ what: 'save-roll', op: 'add', value: 1 }], {}, { save: 2 }).saves[0]?.passesOn).toBe(2);
    expect(groupOf({ ap: -1 }, { save: 6 }).saves[0]).toMatchObject({ kind: 'none', passesOn: 7 });
  });

  test('DICE-5: modifiers are totalled and then capped, and a change of skill is outside the cap', () => {
    expect(groupOf({ modifiers: { hit: 3, wound: -2 } }, { stealth: true })).toMatchObject({
      hit: { total: 2, net: 1, succeedsOn: 3 },
      wound: { total: -2, net: -1, succeedsOn: 5 },
    });
    expect(groupWith([{ what: 'skill', op: 'add', value: -1 }], { modifiers: { hit: 2 } }).hit?.succeedsOn).toBe(2);
  });

  test('DICE-6: the net bonus to a save is 1 at most', () => {
    const bonus: Change[] = [{ what: 'save-roll', op: 'add', value: 1 }];
    expect(groupWith(bonus, {}, { save: 5 }, true).saves[0]?.passesOn).toBe(4);
    expect(groupWith(bonus, { ap: -1 }, { save: 5 }, true).saves[0]?.passesOn).toBe(4);
    expect(groupOf({ ap: -4 }, { save: 2 }).saves[0]?.passesOn).toBe(6);
  });

  test('DICE-7: criticals look at the natural die, and criticals on 5+ make a 5 succeed', () => {
    expect(groupOf({ modifiers: { hit: 1 } }).hit?.criticalOn).toBe(6);
    expect(groupOf({ skill: 6, modifiers: { hit: -1, criticalHit: 5 } }).hit).toMatchObject({
      succeedsOn: 5,
      criticalOn: 5,
    });
  });

  test('DICE-8: an automatic wound is not rolled, so it is neither critical nor re-rolled', () => {
    const plan = planOf({
      abilities: ['Lethal Hits', 'Devastating Wounds'],
      modifiers: { rerollWounds: 'nonCritical' },
    });
    expect(play(plan, [6]).steps[2]).toMatchObject({ dice: [], automatic: 1, toSave: 1, devastating: 0 });
  });

  test('DICE-9: Attacks are rolled for each weapon and Damage for each attack', () => {
    const { losses } = play(planOf({ count: 2, attacks: 'D6', damage: 'D6' }), [1, 2], [4, 4, 1], [4, 4], [2], [5]);
    expect(losses.map(([, lost]) => lost)).toEqual([2, 5]);
  });
});

describe('characteristic modifiers', () => {
  const damage = (op: 'set' | 'divide' | 'multiply' | 'add', value: number): Change => ({ what: 'damage', op, value });

  test('MOD-1: set, divide, multiply, add, and round up once', () => {
    const changes = [damage('add', 1), damage('multiply', 3), damage('divide', 2), damage('set', 5)];
    expect(groupWith(changes).damage.dealt).toEqual([9]); // 5 / 2 × 3 + 1 = 8.5
  });

  test('MOD-2: Damage and Strength stay at 1, skill at 2+ and AP at 0', () => {
    const changes: Change[] = [
      damage('add', -3),
      { what: 'strength', op: 'add', value: -9 },
      { what: 'skill', op: 'add', value: -3 },
      { what: 'ap', op: 'add', value: 2 },
    ];
    expect(groupWith(changes, { ap: -1 })).toMatchObject({
      damage: { dealt: [1] },
      strength: 1,
      hit: { base: 2 },
      ap: 0,
    });
  });

  test('MOD-3, TRAP-7: a printed bonus is halved and Melta is not', () => {
    const halved = { halveDamage: true };
    expect(groupOf({ damage: 'D6', distance: 6, abilities: ['Melta 2'] }, halved).damage.dealt[3]).toBe(4);
    expect(groupOf({ damage: 'D6+2' }, halved).damage.dealt[3]).toBe(3);
  });

  test('MOD-4: Damage set to 0 stays 0 under -1 Damage', () => {
    expect(groupWith([damage('set', 0)], { damage: 3 }, { damageReduction: 1 }).damage.dealt).toEqual([0]);
  });

  test('MOD-5: better AP is more negative', () => {
    expect(groupWith([{ what: 'ap', op: 'add', value: -1 }], { ap: -1 }, { save: 3 }).saves[0]?.passesOn).toBe(5);
  });

  test('MOD-6: of duplicate abilities only the best applies', () => {
    const abilities = ['Melta 1', 'Melta 3', 'Sustained Hits 1', 'Sustained Hits 2', 'Rapid Fire 2', 'Rapid Fire 1'];
    expect(groupOf({ distance: 6, abilities }).damage.dealt).toEqual([4]);
    expect(stagesOf({ distance: 6, abilities })).toMatchObject({ attacks: 3, hits: expect.closeTo(3 * (5 / 6), 12) });
    expect(groupOf({ abilities: ['Heavy', 'heavy'] }, {}, { situation: { stationary: true } }).hit?.total).toBe(1);
  });

  test('D6 Damage with +1 is D6+1', () => {
    expect(groupWith([damage('add', 1)], { damage: 'D6' }).damage).toMatchObject({
      text: 'D6+1',
      dealt: [2, 3, 4, 5, 6, 7],
    });
  });

  test.each([
    ['MELTA-1', [], [3, 4, 5, 6, 7, 8]],
    ['MELTA-2', [damage('add', -1)], [2, 3, 4, 5, 6, 7]],
    ['MELTA-3', [damage('divide', 2)], [3, 3, 4, 4, 5, 5]],
    ['MELTA-4', [damage('divide', 2), damage('add', -1)], [2, 2, 3, 3, 4, 4]],
    ['MELTA-5', [damage('set', 1)], [3, 3, 3, 3, 3, 3]],
    ['MELTA-6', [damage('set', 0)], [2, 2, 2, 2, 2, 2]],
  ])('%s: D6 with Melta 2 in half range', (_, changes, dealt) => {
    expect(groupWith(changes, { damage: 'D6', distance: 12, abilities: ['Melta 2'] }).damage.dealt).toEqual(dealt);
  });

  test('MELTA-6: beyond half range it is 0', () => {
    const { dealt } = groupWith([damage('set', 0)], { damage: 'D6', distance: 12.1, abilities: ['Melta 2'] }).damage;
    expect(dealt).toEqual([0, 0, 0, 0, 0, 0]);
  });
});

describe('the numbers needed', () => {
  test('ATK-2: a die that reaches the skill hits', () => {
    expect(play(planOf({ count: 2, skill: 3 }), [2, 3], [1]).steps[1]).toMatchObject({ hits: 1 });
  });

  test.each([
    [10, 5, 2],
    [9, 5, 3],
    [6, 5, 3],
    [5, 5, 4],
    [4, 5, 5],
    [3, 5, 5],
    [2, 5, 6],
    [3, 6, 6],
  ])('ATK-3: Strength %i against Toughness %i wounds on %i+', (strength, toughness, needed) => {
    expect(groupOf({ strength }, { toughness }).wound.succeedsOn).toBe(needed);
  });

  const saveOn = (entry: Partial<Entry>, target: Partial<Target>, cover = false) =>
    groupOf(entry, target, { situation: { cover } }).saves[0]?.passesOn;

  test('ATK-8, TRAP-1: AP worsens the save', () => {
    expect(saveOn({ ap: -2 }, { save: 2 })).toBe(4);
    expect(saveOn({ ap: -2 }, { save: 3 })).toBe(5);
    expect(saveOn({ ap: -5 }, { save: 3 })).toBe(7);
  });

  test('ATK-9: an invulnerable save ignores AP and cover, and only the better save is used', () => {
    expect(saveOn({ ap: -4 }, { save: 3, invulnerable: 5 }, true)).toBe(5);
    expect(saveOn({}, { save: 3, invulnerable: 5 })).toBe(3);
  });

  test('ATK-10: cover is +1 against ranged attacks only, even to no save at all', () => {
    expect(saveOn({}, { save: 7 }, true)).toBe(6);
    expect(saveOn({ range: 'Melee' }, { save: 5 }, true)).toBe(5);
  });

  test('ATK-11, TRAP-9: a save of 3+ gains nothing from cover against AP 0', () => {
    expect(saveOn({}, { save: 3 }, true)).toBe(3);
    expect(saveOn({ ap: -1 }, { save: 3 }, true)).toBe(3);
    expect(saveOn({}, { save: 4 }, true)).toBe(3);
    expect(groupWith([{ what: 'ap', op: 'add', value: 1 }], { ap: -1 }, { save: 3 }, true).saves[0]?.passesOn).toBe(3);
  });

  test('ABL-STEALTH: -1 to hit at range, and nothing in melee', () => {
    expect(groupOf({}, { stealth: true }).hit?.succeedsOn).toBe(5);
    expect(groupOf({ range: 'Melee' }, { stealth: true }).hit?.succeedsOn).toBe(4);
  });
});
