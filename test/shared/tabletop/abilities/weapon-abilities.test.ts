import { expect, test } from 'vitest';
import { hasTrait } from '#shared/tabletop/abilities/ability';
import { parseAbilities } from '#shared/tabletop/abilities/parse';
import { forecastOf, groupOf, planOf, play, stagesOf } from '#test/support/attack';

const inCover = { situation: { cover: true } };

test.each([
  ['WPN-ASSAULT', 'Assault', 'fires-after-advance'],
  ['WPN-PISTOL', 'Pistol', 'sidearm'],
  ['WPN-BLAST', 'Blast', 'never-at-engaged'],
  ['WPN-INDIRECT', 'Indirect Fire', 'needs-no-sight'],
  ['WPN-HAZARDOUS', 'Hazardous', 'risky'],
] as const)('%s tells the phases what it changes about shooting', (_, name, trait) => {
  expect(hasTrait(parseAbilities(name), trait)).toBe(true);
  expect(hasTrait(parseAbilities('Heavy'), trait)).toBe(false);
});

test.each([
  ['WPN-ASSAULT', 'Assault', 0],
  ['WPN-PISTOL', 'Pistol', 0],
  ['WPN-EXTRA', 'Extra Attacks', 0],
  ['WPN-HAZARDOUS', 'Hazardous', 0],
  ['WPN-ONE-SHOT', 'One Shot', 0],
  ['WPN-PSYCHIC', 'Psychic', 1],
])('%s leaves the odds alone, with a reminder of whatever is left to the player', (_, name, reminders) => {
  expect(forecastOf({ abilities: [name] })).toEqual(forecastOf({}));
  expect(planOf({ abilities: [name] }).reminders).toHaveLength(reminders);
});

test('WPN-RAPID, TRAP-19: Attacks 2 with Rapid Fire 1 is 3 shots, up to exactly half range', () => {
  const attacksAt = (distance: number) => stagesOf({ attacks: 2, distance, abilities: ['Rapid Fire 1'] }).attacks;
  expect([attacksAt(12), attacksAt(12.01)]).toEqual([3, 2]);
  expect(stagesOf({ count: 2, distance: 1, abilities: ['Rapid Fire D6+3'] }).attacks).toBe(15);
});

test('WPN-IGNORES-COVER: cover counts for nothing under either option, and Stealth still applies', () => {
  const entry = { abilities: ['Ignores Cover'] };
  expect(groupOf(entry, { save: 4, stealth: true }, inCover)).toMatchObject({
    saves: [{ passesOn: 4 }],
    hit: { net: -1 },
  });
  expect(groupOf(entry, {}, { ...inCover, options: { cover: 'hit' } }).hit?.net).toBe(0);
  const blind = { abilities: ['Ignores Cover', 'Indirect Fire'] };
  expect(groupOf(blind, { save: 4 }, { situation: { unseen: true } }).saves[0]?.passesOn).toBe(4);
});

test('WPN-TWIN, TRAP-6: Twin-linked re-rolls wounds, not hits', () => {
  const { attacks, hits, wounds } = stagesOf({ skill: 3, abilities: ['Twin-linked'] });
  expect([attacks, hits, wounds]).toEqual([1, expect.closeTo(2 / 3, 12), expect.closeTo(1 / 2, 12)]);
});

test('WPN-TWIN: a lesser re-roll adds nothing to it, and fishing replaces it', () => {
  const woundWith = (rerollWounds: 'ones' | 'oneFailed' | 'nonCritical') =>
    groupOf({ abilities: ['Twin-linked'], modifiers: { rerollWounds } }).wound;
  expect(woundWith('ones').rerollBelow).toBe(4);
  expect(woundWith('oneFailed')).toMatchObject({ rerollBelow: 4, rerollOne: false });
  expect(woundWith('nonCritical').rerollBelow).toBe(6);
});

test('WPN-TORRENT: every attack hits, and none is critical', () => {
  const entry = { count: 6, abilities: ['Torrent', 'Lethal Hits', 'Sustained Hits 2'], modifiers: { hit: -1 } };
  expect(stagesOf(entry)).toMatchObject({ hits: 6, wounds: expect.closeTo(3, 12) });
  expect(planOf({ abilities: ['Torrent', 'Indirect Fire'] }, {}, { situation: { unseen: true } }).groups).toEqual([]);
});

test('WPN-LETHAL: a critical hit wounds, and can still be saved', () => {
  const { wounds, unsaved } = stagesOf({ count: 6, abilities: ['Lethal Hits'] }, { save: 4 });
  expect([wounds, unsaved]).toEqual([expect.closeTo(1 + 2 / 2, 12), expect.closeTo(1, 12)]);
});

test('WPN-SUSTAINED, TRAP-2: extra hits roll to wound', () => {
  const entry = { count: 6, skill: 6, strength: 3, abilities: ['Lethal Hits', 'Sustained Hits 1'] };
  expect(forecastOf(entry).meanWoundsLost).toBeCloseTo(4 / 3, 12);
});

test('WPN-SUSTAINED: a D3 is rolled for each critical hit', () => {
  const { steps } = play(planOf({ count: 2, abilities: ['Sustained Hits D3'] }), [6, 6], [1, 3], [1, 1, 1, 1, 1, 1]);
  expect(steps[1]).toMatchObject({ extraHits: 4, hits: 6 });
});

test('TRAP-4: re-rolled sixes are critical too', () => {
  const entry = { count: 36, skill: 3, strength: 3, abilities: ['Lethal Hits'] };
  expect(forecastOf({ ...entry, modifiers: { rerollHits: 'nonCritical' } }).meanWoundsLost).toBeCloseTo(16, 10);
});

test('WPN-LANCE: +1 to wound after a charge, inside the cap', () => {
  const lance = { range: 'Melee', abilities: ['Lance'] };
  const charged = { situation: { charged: true } };
  expect(groupOf(lance).wound.succeedsOn).toBe(4);
  expect(groupOf(lance, {}, charged).wound.succeedsOn).toBe(3);
  expect(groupOf({ ...lance, modifiers: { wound: 1 } }, {}, charged).wound.succeedsOn).toBe(3);
});

test('WPN-INDIRECT, TRAP-8: an unseen target is hit on 4+ at best and has cover', () => {
  const mortar = { skill: 2, abilities: ['Indirect Fire', 'Heavy'] };
  const against = (unseen: boolean) => groupOf(mortar, { save: 5 }, { situation: { unseen, stationary: true } });
  expect(against(false)).toMatchObject({ hit: { succeedsOn: 2 }, saves: [{ passesOn: 5 }] });
  expect(against(true)).toMatchObject({ hit: { succeedsOn: 4 }, saves: [{ passesOn: 4 }] });
  expect(groupOf({ abilities: ['Indirect Fire'] }, {}, { situation: { unseen: true } }).hit?.succeedsOn).toBe(5);
});

test("WPN-PRECISION: attacks go to the leader before a wounded model, against the leader's own defences", () => {
  const sniper = { skill: null, abilities: ['Torrent', 'Precision'] };
  const target = { models: 2, wounds: 2, woundsAlreadyLost: 1, leaders: [{ wounds: 1, save: 4, feelNoPain: 4 }] };
  expect(play(planOf({ ...sniper, count: 2 }, target), [4, 4], [3], [3]).losses).toEqual([
    ['leader-0', 1],
    ['model-0', 1],
  ]);
  expect(forecastOf(sniper, target).meanSlain).toBeCloseTo(1 / 8, 12);
});

test('WPN-BLAST: one attack more for each full five models, leaders included', () => {
  const attacksOn = (models: number, leaders = 0) =>
    stagesOf({ abilities: ['Blast'] }, { models, wounds: 1, leaders: Array(leaders).fill({ wounds: 1, save: 7 }) })
      .attacks;
  expect([attacksOn(4), attacksOn(5), attacksOn(9), attacksOn(10), attacksOn(4, 1)]).toEqual([1, 2, 2, 3, 2]);
});

test('WPN-MELTA: the bonus raises Devastating damage too', () => {
  const plan = planOf({ distance: 12, damage: 'D6', abilities: ['Melta 2', 'Devastating Wounds'] }, { save: 2 });
  expect(play(plan, [4], [6], [4]).losses).toEqual([['model-0', 6]]);
});

test('WPN-HEAVY: +1 to hit when stationary, and no penalty otherwise', () => {
  const hitOn = (stationary: boolean) =>
    groupOf({ abilities: ['Heavy'] }, {}, { situation: { stationary } }).hit?.succeedsOn;
  expect([hitOn(true), hitOn(false)]).toEqual([3, 4]);
});

test('WPN-DEVASTATING: no save of any kind, but Damage modifiers and Feel No Pain against mortal wounds work', () => {
  const entry = { count: 12, strength: 1, damage: 3, abilities: ['Devastating Wounds'] }; // One wound, always a 6.
  const target = { save: 2, invulnerable: 2 };
  expect(forecastOf(entry, target).meanWoundsLost).toBeCloseTo(3, 12);
  expect(forecastOf(entry, { ...target, halveDamage: true }).meanWoundsLost).toBeCloseTo(2, 12);
  expect(forecastOf(entry, { ...target, feelNoPainMortal: 4 }).meanWoundsLost).toBeCloseTo(1.5, 12);
});

test('WPN-ANTI, TRAP-5: Anti moves the critical threshold, against its keyword only', () => {
  const entry = { count: 8, strength: 3, damage: 3, abilities: ['Anti-VEHICLE 4+', 'Devastating Wounds'] };
  const tank = { toughness: 11, save: 2 };
  expect(forecastOf(entry, { ...tank, keywords: ['vehicle'] }).meanWoundsLost).toBeCloseTo(6, 12);
  expect(forecastOf(entry, { ...tank, keywords: ['Monster'] }).meanWoundsLost).toBeCloseTo(2, 12);
});

test('WPN-ANTI: it wounds whatever the modifiers say, and lower rolls can still wound', () => {
  const flyer = { keywords: ['Fly'] };
  expect(groupOf({ abilities: ['Anti-Fly 2+'], modifiers: { wound: -1 } }, flyer).wound.succeedsOn).toBe(2);
  expect(groupOf({ strength: 8, abilities: ['Anti-Fly 5+'] }, flyer).wound).toMatchObject({
    succeedsOn: 2,
    criticalOn: 5,
  });
});

test('WPN-CONVERSION: beyond its distance a hit on a natural 4+ is critical, and a miss is still a miss', () => {
  const hitAt = (distance: number, name: string, skill = 3) => groupOf({ distance, skill, abilities: [name] }).hit;
  expect(hitAt(12, 'Conversion')?.criticalOn).toBe(6);
  expect(hitAt(12.1, 'Conversion')?.criticalOn).toBe(4);
  expect(hitAt(18, 'Conversion 18')?.criticalOn).toBe(6);
  expect(hitAt(20, 'Conversion', 5)).toMatchObject({ succeedsOn: 5, criticalOn: 5 });
});
