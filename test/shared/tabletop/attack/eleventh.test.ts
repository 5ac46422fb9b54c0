import { expect, test } from 'vitest';
import { situationOf } from '#shared/formats/matchup';
import { abilityText, badgeOf, hasTrait } from '#shared/tabletop/abilities/ability';
import { parseAbilities } from '#shared/tabletop/abilities/parse';
import { explainGroup, groupPlace } from '#shared/tabletop/attack/explain';
import { bestLethal } from '#shared/tabletop/attack/odds/best-lethal';
import { forecast } from '#shared/tabletop/attack/odds/forecast';
import { planAttack } from '#shared/tabletop/attack/plan-attack';
import { EDITIONS } from '#shared/tabletop/editions/index';
import { groupOf, planOf, stagesOf } from '#test/support/attack';
import { anEntry, aTarget, read } from '#test/support/matchups';

const eleventh = EDITIONS['11th'];
const in11th = (situation = {}) => ({ ruleset: '11th' as const, situation });
const hitsOn = (entry, target = {}, situation = {}) => groupOf(entry, target, in11th(situation)).hit!.succeedsOn;
const attacksOf = (abilities, target, ruleset = '11th') => stagesOf({ abilities }, target, { ruleset }).attacks;

function situationWith(entries, target = {}, situation = {}) {
  const attacks = [entries].flat().map(anEntry);
  return situationOf(read({ ...in11th(situation), attacks, target: aTarget(target) }).matchup);
}

function withVolley(entry, changes, target = {}) {
  const situation = situationWith(entry, target);
  return planAttack({ ...situation, volleys: [{ ...situation.volleys[0], ...changes }] }, eleventh);
}

const change = (what, op, value) => ({ what, op, value, source: 'Test' });

test('11-MOD-1: set, multiply, add, divide, subtract, then round up', () => {
  const changes = [
    ['add', -1],
    ['divide', 2],
    ['add', 3],
    ['multiply', 2],
    ['set', 3],
  ].map(([op, by]) => change('damage', op, by));
  expect(eleventh.modify(9, changes)).toBe(4); // (3 × 2 + 3) ÷ 2 - 1 = 3.5
  expect(EDITIONS['10th'].modify(9, changes)).toBe(5); // 3 ÷ 2 × 2 + 3 - 1
});

test.each([
  ['divide', 2, [2, 2, 3, 3, 4, 4], '(D6+2)÷2'],
  ['set', 0, [0, 0, 0, 0, 0, 0], '0'],
  ['set', 1, [3, 3, 3, 3, 3, 3], '3'],
])('11-WPN-MELTA: D6 with Melta 2 against %s %d', (op, value, dealt, text) => {
  const melta = { damage: 'D6', distance: 12, abilities: ['Melta 2'] };
  expect(withVolley(melta, { modifiers: [change('damage', op, value)] }).groups[0].damage).toMatchObject({
    dealt,
    text,
  });
});

test('11-MOD-2: skill stays between 2+ and 6+, rolls keep their cap, and save bonuses have none', () => {
  expect(hitsOn({ skill: 6, modifiers: { hit: 1 } }, {}, { cover: true })).toBe(5);
  expect(withVolley({ skill: 2 }, { modifiers: [change('skill', 'add', -1)] }).groups[0].hit.base).toBe(2);
  expect(hitsOn({ modifiers: { hit: -3 } })).toBe(5);
  expect(withVolley({}, { modifiers: [change('save-roll', 'add', 2)] }, { save: 5 }).groups[0].saves[0].passesOn).toBe(
    3,
  );
});

test('11-COVER-1: cover worsens skill, stacks with -1 to hit, and leaves saves and melee alone', () => {
  const plan = planOf({ skill: 3, modifiers: { hit: -1 } }, { save: 4 }, in11th({ cover: true }));
  expect(plan.groups[0]).toMatchObject({ hit: { succeedsOn: 5 }, saves: [{ passesOn: 4 }] });
  expect(explainGroup(plan, plan.groups[0]).hit.reasons).toEqual(['Skill 3+', '-1 (By hand)', 'worse by 1 (Cover)']);
  expect(hitsOn({ skill: 3 }, { save: 3 }, { cover: true })).toBe(4);
  expect(hitsOn({ range: 'Melee' }, {}, { cover: true })).toBe(4);
});

test('11-COVER-2: every model must have cover, and cover from some firers only splits the pool', () => {
  const { target, ...rest } = situationWith({}, { models: 2 }, { cover: true });
  const models = target.models.map((model, place) => ({ ...model, inCover: place === 0 }));
  expect(planAttack({ ...rest, target: { ...target, models } }, eleventh).groups[0].hit.succeedsOn).toBe(4);

  const firers = [true, false, true].map((givesCover, place) => ({ count: 1, distance: 20 + place, givesCover }));
  const plan = withVolley({}, { firers });
  expect(
    plan.groups.map((group) => [group.pool, group.weapons, group.hit.succeedsOn, groupPlace(plan, group)]),
  ).toEqual([
    [0, 2, 5, 'firing into cover'],
    [1, 1, 4, 'with a clear view'],
  ]);
  expect(withVolley({ abilities: ['Ignores Cover'] }, { firers }).groups).toMatchObject([{ weapons: 3 }]);
});

test('11-ABL-STEALTH, 11-WPN-IGNORES-COVER: Stealth is cover, adds nothing to it, and is cancelled with it', () => {
  expect(hitsOn({}, { stealth: true })).toBe(5);
  expect(hitsOn({}, { stealth: true }, { cover: true })).toBe(5);
  expect(hitsOn({ abilities: ['Ignores Cover'] }, { stealth: true }, { cover: true })).toBe(4);
  expect(hitsOn({ range: 'Melee' }, { stealth: true })).toBe(4);
});

test.each([
  [{ moved: 3 }, 3],
  [{ moved: 3.01 }, 4],
  [{ stationary: true }, 3],
  [{ stationary: true, moved: 4 }, 4],
  [{}, 4],
])('11-WPN-HEAVY: with %o it hits on %d+', (situation, needed) => {
  expect(hitsOn({ abilities: ['Heavy'] }, {}, situation)).toBe(needed);
});

test('11-WPN-HEAVY: not for a unit that is engaged or was just set up', () => {
  const situation = situationWith({ abilities: ['Heavy'] }, {}, { stationary: true });
  const attacker = { ...situation.attacker, isUnsteady: true };
  expect(planAttack({ ...situation, attacker }, eleventh).groups[0].hit.succeedsOn).toBe(4);
});

test('11-WPN-PSYCHIC: it ignores cover and penalties to hit, and keeps bonuses', () => {
  const entry = { abilities: ['Psychic', 'Heavy'], modifiers: { hit: -1 } };
  expect(hitsOn(entry, { stealth: true }, { cover: true, stationary: true })).toBe(3);
});

test.each([
  [{}, 3],
  [{ unseen: true }, 6],
  [{ unseen: true, stationary: true }, 6],
  [{ unseen: true, spotted: true }, 6],
  [{ unseen: true, stationary: true, spotted: true }, 4],
])('11-WPN-INDIRECT: with %o skill 3+ hits on %d+', (situation, succeedsOn) => {
  const entry = { skill: 3, abilities: ['Indirect Fire'], modifiers: { rerollHits: 'ones' } };
  expect(groupOf(entry, {}, in11th(situation)).hit).toMatchObject(
    situation.unseen ? { succeedsOn, base: 4, net: 0, rerollBelow: 1 } : { succeedsOn, base: 3, rerollBelow: 2 },
  );
});

test('11-WPN-TORRENT: it has neither Precision nor Indirect Fire', () => {
  const torrent = { skill: null, abilities: ['Torrent', 'Precision', 'Indirect Fire'] };
  const target = { leaders: [{ wounds: 3, save: 3 }] };
  expect([groupOf(torrent, target).precision, groupOf(torrent, target, in11th()).precision]).toEqual([true, false]);
  expect(planOf(torrent, target, in11th({ unseen: true })).groups).toEqual([]);
});

test.each([
  [['Blast 2'], 4, 1],
  [['Blast 2'], 5, 3],
  [['Blast'], 10, 3],
  [['Blast', 'Blast 3', 'Blast 2'], 9, 4],
  [['Cleave 2'], 14, 5],
  [['Cleave 1', 'Extra Attacks'], 5, 2],
])('11-WPN-BLAST, 11-WPN-CLEAVE, 11-WPN-EXTRA: %j against %d models makes %d attacks', (abilities, models, attacks) => {
  expect(attacksOf(abilities, { models, wounds: 1 })).toBe(attacks);
});

test('11-WPN-CLEAVE: a weapon that splits its attacks gains none', () => {
  const firers = [{ count: 1, distance: 0, splits: true }];
  const plan = withVolley({ range: 'Melee', abilities: ['Cleave 1'] }, { firers }, { models: 5, wounds: 1 });
  expect(forecast(plan).stages[0].attacks).toBe(1);
});

test('11-WPN-CLOSE, 11-WPN-BLAST: Close-quarters is a Pistol, and Blast X is barred from engaged targets', () => {
  expect(hasTrait(parseAbilities('Close-quarters'), 'sidearm')).toBe(true);
  expect(hasTrait(parseAbilities('Blast 2'), 'never-at-engaged')).toBe(true);
});

test('11-WPN-KEYWORD: a limited ability needs its keyword, and the best copy that applies is used', () => {
  const abilities = ['Sustained Hits 1', 'Sustained Hits 3: MONSTER/VEHICLE', 'Lethal Hits: non-Vehicle'];
  const against = (keyword) => groupOf({ abilities }, { keywords: [keyword] }, in11th());
  expect(against('Vehicle')).toMatchObject({ extraHits: { bonus: 3 }, lethal: false });
  expect(against('Infantry')).toMatchObject({ extraHits: { bonus: 1 }, lethal: true });
  const [, limited] = parseAbilities(abilities);
  expect([badgeOf(limited), abilityText(limited)]).toEqual([
    '[SH 3: Mon]',
    expect.stringMatching(/^Only against Monster\/Vehicle/),
  ]);
});

test.each([
  ['Vehicle', 6],
  ['Monster', 4],
  ['Infantry', 3],
])('11-WPN-KEYWORD: Anti-non-Vehicle 4+ and Anti-Infantry 3+ against %s is critical on %d+', (keyword, criticalOn) => {
  const abilities = ['Anti-non-VEHICLE 4+', 'Anti-Infantry 3+'];
  expect(groupOf({ abilities }, { keywords: [keyword] }, in11th()).wound.criticalOn).toBe(criticalOn);
});

test('11-WPN-DEVASTATING: Melta adds to it, and the target’s defences do not reduce it', () => {
  const entry = { damage: 4, distance: 1, abilities: ['Melta 2', 'Devastating Wounds'] };
  const group = groupOf(entry, { halveDamage: true, damageReduction: 1 }, in11th());
  expect([group.damage.dealt, group.mortalDamage.dealt]).toEqual([[2], [6]]);
});

test('11-WPN-LETHAL: declining gives up the automatic wound and keeps Sustained Hits', () => {
  const woundsWith = (lethal) =>
    stagesOf(
      { attacks: 6, skill: 6, abilities: ['Lethal Hits', 'Sustained Hits 1'], modifiers: { lethal } },
      {},
      in11th(),
    ).wounds;
  expect([woundsWith(undefined), woundsWith('take'), woundsWith('decline')]).toEqual(
    [1.5, 1.5, 1].map((mean) => expect.closeTo(mean, 12)),
  );
});

test.each([
  // A taken wound gets past a 2+ save 1 time in 6. A rolled one is critical 1 time in 2, with no save.
  [2, 'decline', 1 / 6, 1 / 2],
  [4, 'take', 1 / 2, 1 / 2],
  [5, 'take', 2 / 3, 1 / 2],
])('11-WPN-LETHAL: against a %d+ save the advice, and the default, is to %s', (save, better, take, decline) => {
  const entry = { attacks: 6, skill: 6, abilities: ['Lethal Hits', 'Devastating Wounds', 'Anti-Infantry 4+'] };
  const target = { save, keywords: ['Infantry'] };
  const advice = { better, take: expect.closeTo(take, 12), decline: expect.closeTo(decline, 12) };
  expect(bestLethal(situationWith(entry, target), eleventh, 0)).toEqual(advice);
  expect(withVolley(entry, { lethal: undefined }, target).groups[0].lethal).toBe(better === 'take');
  expect(bestLethal(situationWith(entry, target), EDITIONS['10th'], 0)).toBeNull();
});

test('11-ATK-1: like attacks of different weapons form one pool, but each entry of a matchup is its own', () => {
  const situation = situationWith([
    { name: 'Rifle' },
    { name: 'Cannon', strength: 8 },
    { name: 'Pistol', attacks: 2, range: 12 },
  ]);
  const poolsOf = (poolsByVolley) =>
    planAttack({ ...situation, poolsByVolley }, eleventh).groups.map(({ volley, pool }) => `${volley} in ${pool}`);
  expect(poolsOf(false)).toEqual(['0 in 0', '2 in 0', '1 in 1']);
  expect(poolsOf(true)).toEqual(['0 in 0', '1 in 1', '2 in 2']);
});

test('11-ATK-2, 11-ATK-3: the wounded model’s group goes first, and Characters last, the wounded before the others', () => {
  const model = (id, changes = {}) => ({
    id,
    wounds: 2,
    woundsLost: 0,
    save: 3,
    invulnerable: null,
    isLeader: false,
    ...changes,
  });
  const models = [
    model('leader', { isLeader: true }),
    model('hurt champion', { isCharacter: true, woundsLost: 1 }),
    model('trooper'),
    model('shield', { invulnerable: 4 }),
    model('hurt shield', { invulnerable: 4, woundsLost: 1 }),
    model('drone', { save: 4 }),
    model('second trooper'),
  ];
  expect(eleventh.attack.allocationOrder(models).map(({ id }) => id)).toEqual([
    'hurt shield',
    'shield',
    'trooper',
    'second trooper',
    'drone',
    'hurt champion',
    'leader',
  ]);
});

test('an ability or field of the other edition does nothing, and gets a warning', () => {
  const abilities = ['Cleave 1', 'Blast 2', 'Anti-non-Vehicle 2+', 'Lethal Hits: Infantry'];
  const target = aTarget({
    models: 5,
    wounds: 1,
    keywords: ['Infantry'],
    leaders: [{ wounds: 1, save: 3, toughness: 9 }],
  });
  const input = { attacks: [anEntry({ abilities })], target, options: { cover: 'hit' } };
  const { plans, warnings } = read(input);
  expect(plans[0].groups[0].trace).toEqual([]);
  expect(plans[0].reminders).toHaveLength(4);
  expect(warnings.map(({ field }) => field)).toEqual([
    ...abilities.map(() => 'attacks[0].abilities'),
    'target.leaders[0].toughness',
  ]);
  expect(read({ ...input, ruleset: '11th' }).warnings.map(({ field }) => field)).toEqual(['options.cover']);
});

test('11-STRAT-OVERWATCH: a 6 can be made to hit with no re-roll and no critical', () => {
  const entry = { attacks: 6, abilities: ['Sustained Hits 2', 'Lethal Hits'] };
  const modifiers = [
    change('lowest-hit', 'set', 6),
    change('hit-reroll', 'grant', 'failed'),
    change('no-hit-reroll', 'grant', true),
    change('no-critical-hit', 'grant', true),
  ];
  expect(forecast(withVolley(entry, { modifiers })).stages[0]).toMatchObject({ hits: 1, wounds: 0.5 });
});
