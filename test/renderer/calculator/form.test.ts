import fc from 'fast-check';
import { expect, test } from 'vitest';
import { situationOf } from '#shared/formats/matchup';
import { exactOdds } from '#shared/tabletop/attack/odds/odds';
import { planAttack } from '#shared/tabletop/attack/plan-attack';
import { EDITIONS } from '#shared/tabletop/editions/index';
import { tenthEdition } from '#shared/tabletop/editions/tenth';
import { planBout } from '#shared/tabletop/tactics/bout';
import { arbitraryMatchup, eleventhMatchup } from '#test/support/arbitrary-matchup';
import { aFighter, anEffect, aPairing, aUnit } from '#test/support/fighters';
import { anEntry, aTarget, read } from '#test/support/matchups';
import {
  newAttacker,
  newModels,
  newTarget,
  newWeapon,
  PLAIN_ROLLS,
  workedExample,
} from '../../../src-renderer/calculator/form/blanks';
import { attackerForm, situationForm, targetForm, withLeader } from '../../../src-renderer/calculator/form/fill-form';
import { formSchema } from '../../../src-renderer/calculator/form/form';
import { readForm } from '../../../src-renderer/calculator/form/read-form';

const oddsOf = (form) => exactOdds(readForm(form).bouts.map((bout) => planBout(bout, tenthEdition)));
const typedIn = (weapon = {}, models = {}, attacker = {}) => ({
  attackers: [newAttacker({ weapons: [newWeapon({ id: 'gun', skill: '4+', ...weapon })], ...attacker })],
  target: newTarget({ models: [newModels({ id: 'foe', wounds: '100', save: '', ...models })] }),
});

test('any situation comes through the form, and through storage, with its odds unchanged', () => {
  fc.assert(
    fc.property(arbitraryMatchup, (input) => {
      const situation = situationOf(read(input).matchup);
      const stored = formSchema.parse(JSON.parse(JSON.stringify({ ...workedExample(), ...situationForm(situation) })));
      const expected = exactOdds([planAttack(situation, tenthEdition)]).woundsLost;
      expect(oddsOf(stored).woundsLost).toEqual(expected.map((chance) => expect.closeTo(chance, 10)));
    }),
    { seed: 4, numRuns: 60 },
  );
});

test('models a hair either side of half range stay there, and cover stays with its models', () => {
  const entry = anEntry({ range: 12, abilities: ['Melta 2'] });
  const plain = situationOf(read({ attacks: [entry], target: aTarget({ models: 3, wounds: 9 }) }).matchup);
  const firers = [6.001, 4.123, 6.0000001, 6.001].map((distance) => ({ count: 1, distance }));
  const models = plain.target.models.map((model, place) => ({ ...model, inCover: place < 2 }));
  const form = situationForm({
    ...plain,
    volleys: [{ ...plain.volleys[0], firers }],
    target: { ...plain.target, models },
  });
  expect([form.attackers[0].distance, form.attackers[0].weapons[0].behind]).toEqual(['4.13"', '0, 1.87, 1.88']);
  expect(planBout(readForm(form).bouts[0], tenthEdition).volleys).toMatchObject([{ inRange: 4, inHalfRange: 2 }]);
  expect(form.target.models).toMatchObject([
    { count: '2', inCover: true },
    { count: '1', inCover: false },
  ]);
});

test.each([
  [{ rerollHits: 'ones' }, 7 / 12],
  [{ rerollHits: 'failed' }, 3 / 4],
  [{ rerollHits: 'nonCritical' }, 7 / 12],
  [{ rerollHits: 'oneFailed' }, (1 + 3 / 8) / 2],
  [{ wound: -1 }, 1 / 3],
])('two shots with %o', (rolls, mean) => {
  expect(oddsOf(typedIn({ count: '2' }, {}, { rolls: { ...PLAIN_ROLLS, ...rolls } })).meanWoundsLost).toBeCloseTo(
    mean,
    9,
  );
});

test('one weapon re-rolls Damage below a value', () => {
  const form = typedIn({ damage: 'D6', rolls: { ...PLAIN_ROLLS, rerollDamageBelow: '4' } });
  expect(oddsOf(form).meanWoundsLost).toBeCloseTo(4.25 / 4, 9);
});

test('every mistake is found at its own field, in one reading', () => {
  const { bouts, problems } = readForm(
    typedIn({ damage: 'lots', count: '1e3', ap: '2' }, { woundsLost: '100', save: '1+' }),
  );
  expect(bouts).toBeNull();
  expect([...problems.keys()].toSorted()).toEqual(['foe.save', 'foe.woundsLost', 'gun.ap', 'gun.count', 'gun.damage']);
  expect(problems.get('gun.damage')).toContain('“lots”');
});

test('a weapon that is not used is not read', () => {
  expect(oddsOf(typedIn({ damage: 'lots', fires: false })).meanWoundsLost).toBe(0);
});

test('the limits hold at their edge', () => {
  const problemsOf = (...fields) => Object.fromEntries(readForm(typedIn(...fields)).problems);
  expect(problemsOf({ count: '1000', attacks: '2' }, { count: '200', wounds: '5' })).toEqual({});
  expect(problemsOf({ count: '667', attacks: '3' })).toEqual({
    attacks: '2001 attacks on average is above the limit of 2000',
  });
  expect(problemsOf({}, { count: '7', wounds: '143' })).toEqual({
    'target.models': '1001 wounds in the unit is above the limit of 1000',
  });
  expect(problemsOf({}, { count: '201', wounds: '1' })).toHaveProperty(['foe.count']);
});

test('a roster’s rules come along, stay with their bearer, and can be switched', () => {
  const rule = anEffect([{ type: 'roll', roll: 'hit', by: 1 }], {
    who: { type: 'bearer' },
    switch: { until: 'turn', onceABattle: false },
  });
  const leader = aUnit({ id: 'leader', weapons: ['pistol'], attachedTo: 'unit', effects: [rule] });
  const pairing = aPairing(aFighter(aUnit({ weapons: ['pistol'] }), leader));
  const form = { attackers: [attackerForm(pairing, [])], target: targetForm(pairing.bout.target, []) };
  expect(oddsOf(form).meanWoundsLost).toBeCloseTo(1 / 2, 9);
  form.attackers[0].rules[0].isOn = true;
  expect(oddsOf(form).meanWoundsLost).toBeCloseTo(1 / 4 + 1 / 3, 9);
});

test.each([
  ['unit', 1 / 8],
  ['bearer', 1 / 4],
])('a leader added to a typed target brings Feel No Pain for the %s', (type, mean) => {
  const effects = [
    anEffect([{ type: 'feel-no-pain', on: 4, mortalOnly: false }], {
      who: { type },
      when: [{ type: 'state', whose: 'own', state: 'leading' }],
    }),
  ];
  const leader = targetForm(aPairing(aFighter(aUnit()), aFighter(aUnit({ effects }))).bout.target, []);
  const form = typedIn();
  expect(oddsOf({ ...form, target: withLeader(form.target, leader) }).meanWoundsLost).toBeCloseTo(mean, 9);
});

test('an 11th-edition situation comes through the form with its odds unchanged, split cover and all', () => {
  fc.assert(
    fc.property(eleventhMatchup, (input) => {
      const plain = situationOf(read(input).matchup);
      const volleys = plain.volleys.map((volley) => ({
        ...volley,
        modifiers: volley.modifiers.filter(({ value }) => value !== 'oneFailed'),
        firers: volley.firers.flatMap((firer) => [firer, { ...firer, count: 1, givesCover: true }]),
      }));
      const situation = { ...plain, volleys, poolsByVolley: false };
      const filled = { ...workedExample(), ...situationForm(situation, '11th') };
      const stored = formSchema.parse(JSON.parse(JSON.stringify(filled)));
      const found = exactOdds(readForm(stored).bouts.map((bout) => planBout(bout, EDITIONS[stored.edition])));
      const expected = exactOdds([planAttack(situation, EDITIONS['11th'])]).woundsLost;
      expect(found.woundsLost).toEqual(expected.map((chance) => expect.closeTo(chance, 10)));
    }),
    { seed: 4, numRuns: 60 },
  );
});

test('a form stored before there was a choice of edition opens in 10th', () => {
  const newer = /^(edition|compares|lethal|moved|isSpotted|isUnsteady)$/;
  const example = workedExample();
  const older = JSON.stringify(example, (key, value) =>
    newer.test(key) || (key === 'toughness' && !value) ? undefined : value,
  );
  expect(formSchema.parse(JSON.parse(older))).toEqual(example);
});

test('11-ATK-3, 11-ATK-7: a unit’s own Character is sheltered, and still sets the Toughness', () => {
  const lord = aUnit({ keywords: ['Character'], wounds: 4 });
  const [kind] = lord.models;
  lord.models.push({ ...kind, id: 'beast', stats: { ...kind.stats, wounds: 1, toughness: 2 } });
  const { target } = aPairing(aFighter(aUnit()), aFighter(lord)).bout;
  expect(targetForm(target, [], '11th')).toMatchObject({
    toughness: '4',
    models: [
      { toughness: '', isLeader: false },
      { toughness: '', isLeader: true },
    ],
  });
});
