import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readArmyFile } from '#shared/formats/army-file';
import { coreNamed } from '#shared/formats/rule-text/core';
import { readEffects } from '#shared/formats/rule-text/effects';
import { vocabularyOf } from '#shared/formats/rule-text/keywords';
import { readLeads } from '#shared/formats/rule-text/leaders';
import { readTransport } from '#shared/formats/rule-text/transport';
import { unwrap } from '#shared/result';
import { effectText } from '#shared/tabletop/army/effect-text';
import {
  ability,
  asJson,
  model,
  points,
  roster,
  rule,
  statLine,
  unit,
  upgrade,
  type Entry,
} from '#test/support/roster-files';

const vocabulary = vocabularyOf(['Salt Wardens']);
const effectsOf = (text: string) => readEffects('Rule', text, vocabulary);
const LEADING = 'While this model is leading a unit,';
const ATTACKS = 'Each time this model makes an attack';
const hit = (by: number) => ({ type: 'roll', roll: 'hit', by });
const state = (whose: string, name: string) => ({ type: 'state', whose, state: name });
const keyword = (whose: string, keywords: string[], not = false) => ({ type: 'keyword', whose, keywords, not });

const UNDERSTOOD: [string, object[]][] = [
  [
    `${LEADING} each time a model in that unit makes a melee attack, add 2 to the Hit roll.`,
    [{ when: [state('own', 'leading')], who: { type: 'unit' }, attacks: 'melee', changes: [hit(2)] }],
  ],
  [
    'This model has a 3+ invulnerable save against ranged attacks.',
    [{ when: [], who: { type: 'bearer' }, attacks: 'ranged', changes: [{ type: 'invulnerable', on: 3 }] }],
  ],
  ['The bearer has the Feel No Pain 2+ ability against mortal wounds.', [{ changes: [{ on: 2, mortalOnly: true }] }]],
  [
    'Each time a melee attack is allocated to this model, subtract 2 from the Damage characteristic of that attack.',
    [{ attacks: 'melee', changes: [{ type: 'worsen-incoming', stat: 'damage', by: 2 }] }],
  ],
  [
    'Each time an attack targets this unit, subtract 2 from the Wound roll.',
    [{ changes: [{ type: 'incoming-roll', roll: 'wound', by: -2 }] }],
  ],
  [
    `${ATTACKS} that targets a Swarm, Beast or Walker unit, subtract 1 from the Hit roll.`,
    [{ when: [keyword('foe', ['Swarm', 'Beast', 'Walker'])], changes: [hit(-1)] }],
  ],
  [
    `${ATTACKS} that targets a unit (excluding SWARMS) within 7", add 1 to the Hit roll.`,
    [{ when: [keyword('foe', ['Swarm'], true), { type: 'foe-within', range: 7 }] }],
  ],
  [
    `${ATTACKS}, re‑roll a Hit roll of 1. If the target is Below Half-strength, you can re-roll the Hit roll instead.`,
    [
      { when: [], changes: [{ which: 'ones' }] },
      { when: [state('foe', 'below-half')], changes: [{ which: 'failed' }] },
    ],
  ],
  [
    `${LEADING} weapons equipped by models in that unit have the [MELTA 3] and [LANCE] abilities.`,
    [{ attacks: 'all', changes: [{ ability: { id: 'melta' } }, { ability: { id: 'lance' } }] }],
  ],
  [
    'While a friendly SALT WARDENS BEAST unit is within 4” of this model, models in that unit have the Stealth ability.',
    [
      {
        who: { type: 'aura', side: 'friendly', range: 4 },
        when: [keyword('own', ['Salt Wardens']), keyword('own', ['Beast'])],
      },
    ],
  ],
  [
    'Reeve model only. Once per battle, in your Shooting phase, the bearer can use this Enhancement. If it does, until the end of the turn, add 4 to the Attacks characteristic of the bearer’s ranged weapons.',
    [{ switch: { until: 'turn', onceABattle: true }, attacks: 'ranged', changes: [{ type: 'extra-attacks', by: 4 }] }],
  ],
];

describe('effects', () => {
  test.each(UNDERSTOOD)('%s', (text, effects) => expect(effectsOf(text)).toMatchObject(effects));

  test.each([
    `${ATTACKS} with its rake, add 1 to the Hit roll.`,
    `${ATTACKS} that targets a Soaked unit, add 1 to the Hit roll.`,
    `${ATTACKS} that targets a Battle-shocked unit, add 1 to the Hit roll.`,
    `${ATTACKS} that targets a unit that is not Below Half-strength, add 1 to the Hit roll.`,
    `${ATTACKS} that targets a Swarm unit, if that unit is Below Half-strength, add 1 to the Hit roll.`,
    `${LEADING} each time a model in that unit makes an attack that targets a Swarm unit, if that unit is Below Half-strength, add 1 to the Hit roll.`,
    `${ATTACKS}, add 1 to the Hit roll if the tide is in.`,
    `${ATTACKS}, add 1 to the Hit roll. This lasts until dusk.`,
    `${ATTACKS}, add 1 to the Hit roll. If the target is a Swarm unit, add 2 to the Hit roll instead.`,
    `${ATTACKS}, add 9 to the Hit roll.`,
    `${LEADING} models in that unit have the Feel No Pain 4+ ability against Psychic Attacks.`,
    `${LEADING} weapons equipped by models in that unit have the [SALTY] ability.`,
    `${LEADING} models in that unit have the Stealth ability. This model has a 2+ invulnerable save.`,
    'Models in that unit have a 4+ invulnerable save.',
    'In the Fight phase only. This model has a 2+ invulnerable save.',
    // A list builder may have put it into the profile already.
    'Add 3 to the Strength characteristic of the bearer’s melee weapons.',
  ])('is left a reminder: %s', (text) => expect(effectsOf(text)).toEqual([]));

  test('a strange word anywhere in a sentence leaves it a reminder', () => {
    for (const [text] of UNDERSTOOD) {
      const words = text.replace('Reeve model only. ', '').replace('Shooting ', '').split(' ');
      for (const at of words.keys()) expect(effectsOf(words.toSpliced(at + 1, 0, 'unless wet').join(' '))).toEqual([]);
    }
  });

  test('shuffled wordings give effects that can be read back, or none', () => {
    const clauses = UNDERSTOOD.flatMap(([text]) => text.split(/(?<=[,.]) /));
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...clauses), { maxLength: 5 }), (parts) => {
        for (const effect of effectsOf(parts.join(' ')))
          expect(effectText({ id: 'a', ...effect }, 'datasheet')).not.toMatch(/undefined|NaN/);
      }),
      { seed: 6, numRuns: 500 },
    );
  });
});

test.each([
  ['Scouts 7”', { scouts: 7 }],
  ['DEADLY DEMISE D6+2', { deadlyDemise: { count: 1, sides: 6, bonus: 2 } }],
  ['Firing Deck 12', { firingDeck: 12 }],
  ['Deep Strike', { deepStrike: true }],
  ['Scouts', undefined],
  ['Hover Engines', undefined],
])('the core ability %s', (name, core) => expect(coreNamed(name, '10th')).toEqual(core));

test.each([
  ['\n■ Brine Guard\n■ Pan-raiders', true],
  ['\n- BRINE GUARD\n- Pan-raiders', true],
  [' Brine Guard (including Pan-raiders)', true],
  [' Brine Guard*, Pan-raiders\nYou can attach it at low tide only.', false],
])('a leader’s list: %j', (list, isWhole) => {
  expect(readLeads(`This model can be attached to the following units:${list}`)).toEqual({
    leads: ['Brine Guard', 'Pan-raiders'],
    isWhole,
  });
});

test('a transport’s passengers, bulky models and exceptions', () => {
  const text =
    'This model has a transport capacity of 9 SALT WARDENS INFANTRY models. Each STILT or DIVING BELL model takes up the space of 3 models. It cannot transport KITE models.';
  const bulky = [
    { keyword: 'Stilt', places: 3 },
    { keyword: 'Diving Bell', places: 3 },
  ];
  const transport = { capacity: 9, keywords: ['Salt Wardens', 'Infantry'], barred: ['Kite'], bulky };
  expect(readTransport(text, vocabulary)).toEqual({ transport, isWhole: true });
  expect(readTransport(`${text} With a mast it holds fewer.`, vocabulary)).toEqual({ transport, isWhole: false });
});

describe('in a roster file', () => {
  const read = (...selections: Entry[]) => unwrap(readArmyFile('army', asJson(roster(selections)))).roster;
  const aim = ability('Aim', 'Each time the bearer makes an attack, re-roll a Wound roll of 1.');

  test('an enhancement, the warlord, the detachment and the limit', () => {
    const sextant = { ...upgrade('Sextant', 1, aim), costs: points(15) };
    const reeve = {
      ...model('Reeve', 1, statLine('Reeve'), sextant, upgrade('Warlord', 1)),
      costs: points(70),
      categories: [{ name: 'Character' }],
    };
    const size = upgrade('Battle Size', 1, upgrade('2. Flood (1,500 Point limit)', 1));
    expect(read(size, upgrade('Detachment', 1, upgrade('Tide Host', 1, rule('Ebb'))), reeve)).toMatchObject({
      pointsLimit: 1500,
      detachment: 'Tide Host',
      reminders: [{ name: 'Ebb', text: 'What Ebb does.' }],
      units: [
        {
          points: 85,
          isWarlord: true,
          effects: [],
          enhancement: { name: 'Sextant', points: 15, text: '', effects: [{ name: 'Aim' }] },
        },
      ],
    });
  });

  test('a bearer’s effect is a reminder unless every model bears it', () => {
    const squad = (lenses: number) =>
      read(unit('Squad', model('Scout', 3, statLine('Scout'), upgrade('Lens', lenses, aim)))).units[0];
    expect(squad(2)).toMatchObject({ effects: [], reminders: [{ name: 'Aim' }] });
    expect(squad(3)).toMatchObject({ effects: [{ name: 'Aim' }], reminders: [] });
  });

  test('a core rule that only explains an ability is not applied', () => {
    const shy = ability('Shy', 'While the tide is in, this model has the Lone Operative ability.');
    expect(
      read(model('Reeve', 1, statLine('Reeve'), shy, rule('Lone Operative'), rule('Hover'))).units[0]?.core,
    ).toEqual({ hover: true });
  });
});
