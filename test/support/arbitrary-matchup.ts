import fc from 'fast-check';
import type { MatchupInput } from '#shared/formats/matchup';
import { REROLLS } from '#shared/tabletop/rules/modifier';
import type { Entry, Target } from './matchups';

const between = (min: number, max: number) => fc.integer({ min, max });
const sometimes = <T>(value: fc.Arbitrary<T>) => fc.option(value, { nil: undefined, freq: 2 });

const ABILITIES = [
  'Devastating Wounds',
  'Precision',
  'Lethal Hits',
  'Sustained Hits 1',
  'Sustained Hits D3',
  'Anti-Infantry 3+',
  'Twin-linked',
  'Torrent',
  'Blast',
  'Rapid Fire D3',
  'Melta 2',
  'Heavy',
  'Conversion',
  'Ignores Cover',
];

export const arbitraryEntry: fc.Arbitrary<Entry> = fc.record({
  count: between(1, 4),
  range: fc.constant(24),
  distance: fc.constantFrom(6, 18),
  attacks: fc.constantFrom(1, 2, 'D3'),
  skill: between(2, 6),
  strength: between(2, 9),
  ap: between(-3, 0),
  damage: fc.constantFrom(1, 2, 3, 'D3', 'D6', 'D3+1', '2D3'),
  abilities: fc
    .tuple(fc.boolean(), fc.subarray(ABILITIES, { maxLength: 3 }))
    .map(([isDevastating, others]) => (isDevastating ? ['Devastating Wounds', ...others] : others)),
  modifiers: fc.record({
    hit: sometimes(between(-2, 2)),
    wound: sometimes(between(-2, 2)),
    rerollHits: fc.constantFrom(...REROLLS),
    rerollWounds: fc.constantFrom(...REROLLS),
    rerollDamageBelow: sometimes(between(2, 4)),
    criticalHit: sometimes(between(4, 5)),
  }),
});

const defence = {
  wounds: between(1, 5),
  save: between(2, 7),
  invulnerable: sometimes(between(4, 6)),
  feelNoPain: sometimes(between(4, 6)),
  feelNoPainMortal: sometimes(between(3, 5)),
};

export const arbitraryTarget: fc.Arbitrary<Target> = fc
  .record({
    ...defence,
    models: between(1, 6),
    toughness: between(3, 8),
    keywords: fc.constant(['Infantry']),
    stealth: fc.boolean(),
    halveDamage: sometimes(fc.boolean()),
    damageReduction: sometimes(between(0, 1)),
    woundsAlreadyLost: between(0, 4),
    leaders: sometimes(fc.array(fc.record(defence), { maxLength: 2 })),
  })
  .map((target) => ({ ...target, woundsAlreadyLost: target.woundsAlreadyLost % target.wounds }));

const unit = {
  attacks: fc.array(arbitraryEntry, { minLength: 1, maxLength: 3 }),
  mortalWounds: sometimes(
    fc.array(fc.record({ count: fc.constantFrom(1, 'D3'), on: between(1, 4) }), { maxLength: 1 }),
  ),
  situation: fc.record({ stationary: fc.boolean(), cover: fc.boolean() }),
};

/** Small matchups in which the rarer rules often meet. */
export const arbitraryMatchup: fc.Arbitrary<MatchupInput> = fc.record({
  ...unit,
  moreUnits: sometimes(fc.array(fc.record(unit), { maxLength: 1 })),
  target: arbitraryTarget,
});

const ELEVENTH_ABILITIES = [
  'Lethal Hits',
  'Sustained Hits 1: Infantry',
  'Twin-linked: Vehicle',
  'Anti-non-Vehicle 4+',
  'Anti-Infantry 5+',
  'Torrent',
  'Cleave 1',
  'Melta D3',
  'Heavy',
  'Psychic',
  'Ignores Cover',
];

const tinyEntry: fc.Arbitrary<Entry> = fc.record({
  range: fc.constant(24),
  distance: fc.constantFrom(6, 18),
  attacks: fc.constantFrom(1, 2, 3, 'D3'),
  skill: between(2, 6),
  strength: between(3, 8),
  ap: between(-3, 0),
  damage: fc.constantFrom(1, 2, 'D3'),
  abilities: fc
    .tuple(fc.subarray(['Devastating Wounds', 'Precision']), fc.subarray(ELEVENTH_ABILITIES, { maxLength: 3 }))
    .map((lists) => lists.flat()),
  modifiers: fc.record({
    hit: sometimes(between(-2, 2)),
    wound: sometimes(between(-1, 1)),
    rerollHits: fc.constantFrom(...REROLLS),
    rerollWounds: fc.constantFrom(...REROLLS),
    criticalHit: sometimes(between(4, 5)),
    lethal: fc.constantFrom('take', 'decline'),
  }),
});

const frail = { ...defence, wounds: between(1, 3) };

/** 11th-edition matchups with few enough dice to enumerate, in which the target often runs out of bodyguards. */
export const tinyEleventhMatchup: fc.Arbitrary<MatchupInput> = fc.record({
  ruleset: fc.constant('11th'),
  attacks: fc.array(tinyEntry, { minLength: 1, maxLength: 3 }),
  situation: fc.record({ stationary: fc.boolean(), cover: fc.boolean(), moved: sometimes(between(2, 4)) }),
  target: fc
    .record({
      ...frail,
      models: between(1, 3),
      toughness: between(3, 6),
      keywords: fc.constant(['Infantry']),
      stealth: fc.boolean(),
      halveDamage: sometimes(fc.boolean()),
      damageReduction: sometimes(between(0, 1)),
      woundsAlreadyLost: between(0, 2),
      leaders: fc.array(fc.record({ ...frail, toughness: between(3, 6) }), { minLength: 1, maxLength: 2 }),
    })
    .map((target) => ({ ...target, woundsAlreadyLost: target.woundsAlreadyLost % target.wounds })),
});

export const eleventhMatchup: fc.Arbitrary<MatchupInput> = fc.oneof(
  tinyEleventhMatchup,
  arbitraryMatchup.map((input) => ({ ...input, ruleset: '11th' as const })),
);
