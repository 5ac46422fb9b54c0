import { describe, expect, test } from 'vitest';
import { times } from '#shared/lists';
import { MUSTERED_ARMIES, STARTER_DATASHEETS } from '#shared/starter/armies';
import { STARTER_WEAPONS } from '#shared/starter/weapons';
import { parseAbilities } from '#shared/tabletop/abilities/parse';
import { whatDoesNotCarryOver } from '#shared/tabletop/army/carry-over';
import { unitFrom } from '#shared/tabletop/army/datasheet';
import { rosterWarnings } from '#shared/tabletop/army/legality';
import { aRoster, aSquadSheet, aUnit } from '#test/support/army';

const hero = (id, more = {}) => aUnit(id, { keywords: ['Infantry', 'Character'], ...more });
const WARLORD = hero('Warlord', { isWarlord: true });
const SHEETS = new Map([aSquadSheet(), ...STARTER_DATASHEETS].map((sheet) => [sheet.id, sheet]));
const warned = (units, more = {}) =>
  rosterWarnings(aRoster(units, more), SHEETS).map(({ rule, text }) => `${rule} ${text}`);
const beside = (units, more = {}) => warned([WARLORD, ...units], more);
const copies = (count, keywords) => times(count, (place) => aUnit(`copy-${place}`, { name: 'Squad', keywords }));
const relic = (name) => ({ name, points: 10, text: '', effects: [] });

test('ARMY-1: the limit itself is legal, and one point more is not', () => {
  expect(beside([aUnit('a', { points: 900 })], { pointsLimit: 1000 })).toEqual([]);
  expect(beside([aUnit('a', { points: 901 })], { pointsLimit: 1000 })).toEqual([
    'ARMY-1 1 point over the limit of 1000',
  ]);
});

test('ARMY-1: one faction, by keyword or by datasheet, and a detachment', () => {
  expect(beside([], { faction: '', detachment: ' ' })).toEqual([
    'ARMY-1 No detachment is chosen',
    'ARMY-1 No faction is chosen',
  ]);
  expect(beside([unitFrom(aSquadSheet(), 'a')], { faction: 'Alliance - test' })).toEqual([]);
  expect(beside([{ ...aUnit('Stray'), keywords: [] }])).toEqual([
    'ARMY-1 Stray lacks the faction keyword “Test”, which only allies may',
  ]);
});

test('ARMY-1: a keyword that every unit shares will do, unless it is a word of the core rules', () => {
  expect(beside([aUnit('a')], { faction: 'A branch of Test' })).toEqual([]);
  expect(beside([{ ...aUnit('a'), keywords: ['Infantry'] }])).toHaveLength(1);
});

test.each([
  [[], 2000, 3],
  [['Battleline'], 2000, 6],
  [[], 1000, 2],
  [['Battleline'], 1000, 4],
])('ARMY-2: with %j at %i points, %i copies and no more', (keywords, pointsLimit, most) => {
  expect(beside(copies(most, keywords), { pointsLimit })).toEqual([]);
  expect(beside(copies(most + 1, keywords), { pointsLimit })).toEqual([
    expect.stringMatching(`^ARMY-2 Squad is taken ${most + 1} times.* ${most}$`),
  ]);
});

test('ARMY-2: six Dedicated Transports, and one Titanic Character at Incursion', () => {
  const ofRule = (warnings) => warnings.filter((text) => text.startsWith('ARMY-2')).length;
  expect([6, 7].map((count) => ofRule(beside(copies(count, ['Dedicated Transport']))))).toEqual([0, 1]);
  const titans = ['a', 'b'].map((id) => aUnit(id, { keywords: ['Titanic', 'Character'] }));
  expect([1000, 1001].map((pointsLimit) => ofRule(beside(titans, { pointsLimit })))).toEqual([1, 0]);
});

test('ARMY-3: an Epic Hero appears once and takes no enhancement', () => {
  const keywords = ['Character', 'Epic Hero'];
  expect(beside(copies(1, keywords))).toEqual([]);
  expect(beside(copies(2, keywords))).toEqual(['ARMY-3 Squad is taken 2 times; an Epic Hero appears once']);
  expect(beside([aUnit('Legend', { keywords, enhancement: relic('Orb') })])).toEqual([
    'ARMY-3 Legend is an Epic Hero, who takes no enhancement',
  ]);
});

test('ARMY-4: three enhancements, all different, on Characters', () => {
  const bearing = (...names) => names.map((name, place) => hero(`hero-${place}`, { enhancement: relic(name) }));
  expect(beside(bearing('A', 'B', 'C'))).toEqual([]);
  expect(beside(bearing('A', 'B', 'C', 'D'))).toEqual(['ARMY-4 4 enhancements; the most is 3']);
  expect(beside(bearing('Orb', 'orb'))).toEqual(['ARMY-4 Orb is taken more than once']);
  expect(beside([aUnit('Mob', { enhancement: relic('Orb') })])).toEqual([
    'ARMY-4 Mob has an enhancement but is no Character',
  ]);
});

test('ARMY-5: exactly one Warlord, who is a Character', () => {
  expect(warned([hero('a')])).toEqual(['ARMY-5 No Character is the Warlord']);
  expect(beside([hero('a', { isWarlord: true })])).toEqual(['ARMY-5 2 units are the Warlord; only one can be']);
  expect(warned([aUnit('Mob', { isWarlord: true })])).toEqual(['ARMY-5 Mob is the Warlord but is no Character']);
});

const truck = (capacity, more = {}) =>
  aUnit('Truck', {
    keywords: ['Dedicated Transport'],
    transport: { capacity, keywords: ['Infantry'], barred: [], bulky: [], ...more },
  });
const riders = (keywords = ['Infantry']) => aUnit('Riders', { aboard: 'Truck', keywords });

test('ARMY-6: a Dedicated Transport starts with passengers', () => {
  expect(beside([truck(5)])).toEqual(['ARMY-6 Truck starts empty, so it counts as destroyed in round 1']);
  expect(beside([truck(5), riders()])).toEqual([]);
});

test('TRN-1: leaders and bulky models take places, and keywords say who may ride', () => {
  const leader = hero('Boss', { attachedTo: 'Riders', leads: ['riders'] });
  expect(beside([truck(10), riders(), leader])).toEqual([]);
  expect(beside([truck(9), riders(), leader])).toEqual(['TRN-1 Truck has 9 places, and its passengers need 10']);
  expect(beside([truck(14, { bulky: [{ keyword: 'Big', places: 3 }] }), riders(['Infantry', 'Big'])])[0]).toContain(
    'need 15',
  );
  expect(beside([truck(5), riders(['Beast'])])).toEqual(['TRN-1 Truck may not carry Riders']);
  expect(beside([truck(5, { barred: ['Big'] }), riders(['Infantry', 'Big'])])).toEqual([
    'TRN-1 Truck may not carry Riders',
  ]);
});

test('ABL-LEADER-1: one leader, of a unit that it names', () => {
  expect(
    beside([aUnit('Mob'), hero('A', { attachedTo: 'Mob', leads: ['Mob'] }), hero('B', { attachedTo: 'Mob' })]),
  ).toEqual([
    'ABL-LEADER-1 B is not listed as a leader of Mob',
    'ABL-LEADER-1 Mob has 2 leaders, which a datasheet must allow',
  ]);
});

test('a unit is held to its datasheet’s sizes', () => {
  const unit = unitFrom(aSquadSheet(), 'a');
  const withTroopers = (count) => ({ ...unit, models: [unit.models[0], { ...unit.models[1], count }] });
  expect([3, 4, 9, 10].map((count) => beside([withTroopers(count)]).length)).toEqual([1, 0, 0, 1]);
});

test('an empty roster and the mustered starter armies have no warnings', () => {
  expect(warned([], { faction: '' })).toEqual([]);
  expect(MUSTERED_ARMIES.flatMap((roster) => rosterWarnings(roster, SHEETS))).toEqual([]);
});

describe('11th edition', () => {
  const at = (pointsLimit, units, more = {}) =>
    beside(
      units.map((unit) => ({ ...unit, points: 0 })),
      { edition: '11th', pointsLimit, ...more },
    );
  const bearers = (count) => times(count, (place) => hero(`Hero ${place}`, { enhancement: relic(`Relic ${place}`) }));
  const upgraded = (count) =>
    times(count, (place) => aUnit(`Skiff ${place}`, { enhancement: { ...relic('Fins'), isUpgrade: true } }));
  const joins = (id, more = {}) => hero(id, { leads: ['Guard'], attachedTo: 'Guard', ...more });
  const SUPPORT = { core: { support: true } };

  test.each([
    [1000, 2],
    [2000, 3],
  ])('11-ARMY-1: at %i points, detachments cost at most %i', (limit, most) => {
    expect(at(limit, [], { detachmentPoints: most })).toEqual([]);
    expect(at(limit, [], { detachmentPoints: most + 1 })).toEqual([
      `11-ARMY-1 The detachments cost ${most + 1} Detachment Points; the most is ${most}`,
    ]);
    expect(at(limit, [], { detachmentPoints: most + 1, edition: '10th' })).toEqual([]);
  });

  test.each([
    [1000, 'Infantry', 2],
    [1000, 'Battleline', 4],
    [2000, 'Infantry', 3],
    [2000, 'Battleline', 6],
  ])('11-ARMY-2: at %i points, %s is taken at most %i times', (limit, keyword, most) => {
    expect(at(limit, copies(most, [keyword]))).toEqual([]);
    expect(at(limit, copies(most + 1, [keyword]))).toEqual([
      `11-ARMY-2 Squad is taken ${most + 1} times; the most is ${most}`,
    ]);
  });

  test.each([
    [1000, 2],
    [2000, 4],
  ])('11-ARMY-2: at %i points, %i enhancements', (limit, most) => {
    expect(at(limit, bearers(most))).toEqual([]);
    expect(at(limit, bearers(most + 1))).toEqual([`11-ARMY-2 ${most + 1} enhancements; the most is ${most}`]);
  });

  test('11-ARMY-2: one enhancement for an Attached unit, and Support must be attached', () => {
    const both = [joins('A', { enhancement: relic('a') }), joins('B', { ...SUPPORT, enhancement: relic('b') })];
    expect(at(2000, [aUnit('Guard'), ...both])).toEqual([
      '11-ARMY-2 A and B are one unit, which takes one enhancement',
    ]);
    expect(at(2000, [hero('B', SUPPORT)])).toEqual(['11-ARMY-2 B is a Support unit, so it must be attached']);
  });

  test('11-ARMY-3: three copies of an Upgrade go on any units, and count as one', () => {
    expect(at(1000, [...upgraded(3), ...bearers(1)])).toEqual([]);
    expect(at(1000, [...upgraded(3), ...bearers(2)])).toEqual(['11-ARMY-2 3 enhancements; the most is 2']);
    expect(at(1000, upgraded(4))).toEqual(['11-ARMY-3 Fins is taken 4 times; the most is 3']);
    expect(at(1000, upgraded(1), { edition: '10th' })).toEqual([
      'ARMY-4 Skiff 0 has an enhancement but is no Character',
    ]);
  });

  test('11-ABL-SUPPORT: one Leader and one Support', () => {
    const pair = [aUnit('Guard'), joins('A'), joins('B', SUPPORT)];
    expect(at(2000, pair)).toEqual([]);
    expect(at(2000, [...pair, joins('C', SUPPORT)])).toEqual([
      '11-ABL-SUPPORT Guard has 2 Support units; the most is 1',
    ]);
    expect(at(2000, [...pair, joins('C')])).toEqual([
      '11-ABL-SUPPORT Guard has 2 leaders, which a datasheet must allow',
    ]);
  });

  test('what does not carry over to 10th edition', () => {
    const axe = { ...STARTER_WEAPONS[0]!, name: 'Axe', abilities: parseAbilities('Cleave 2, Lance') };
    const guard = aUnit('Guard', { core: { damaged: 3, loneOperative: 18 } });
    guard.models[0]!.weapons = [{ count: 1, profiles: [axe.id] }];
    const army = aRoster([WARLORD, guard, joins('A'), joins('B', SUPPORT)], { edition: '11th' });
    expect(whatDoesNotCarryOver(army, '11th', [axe])).toEqual([]);
    expect(whatDoesNotCarryOver(army, '10th', [axe, { ...axe, id: 'spare', name: 'Spare' }])).toEqual([
      'Its points, stat lines and datasheet rules stay those of 11th edition.',
      'Cleave 2 does nothing in 10th edition: Axe.',
      'Support units count as Leaders: B.',
      'Damaged does nothing in 10th edition: Guard.',
      'Lone Operative has no distance but 12": Guard.',
      'In 10th edition: Guard has 2 leaders, which a datasheet must allow.',
    ]);
  });

  test('what does not carry over to 11th edition', () => {
    const army = aRoster([WARLORD, aUnit('Guard', { core: { stealth: true } }), joins('A')], { pointsLimit: 3000 });
    expect(whatDoesNotCarryOver({ ...army, edition: null }, '10th', [])).toEqual([]);
    expect(whatDoesNotCarryOver(army, '11th', []).slice(1)).toEqual([
      'Stealth gives cover, in place of -1 to hit: Guard.',
      'A 10th-edition datasheet does not say who is Support, so these count as Leaders: A.',
      '11th edition lists no battle size above 2000 points.',
    ]);
  });
});
