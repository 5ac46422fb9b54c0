import { describe, expect, test } from 'vitest';
import { STARTER_WEAPONS } from '#shared/starter/weapons';
import { badgeOf } from '#shared/tabletop/abilities/ability';
import { parseAbilities } from '#shared/tabletop/abilities/parse';
import { weaponText } from '#shared/tabletop/army/weapon-text';
import { ringAt, ringsOf } from '#shared/tabletop/tactics/rings';
import { aTable, gun, loaded, piece, squad } from '#test/support/table';

const starter = (name: string) => STARTER_WEAPONS.find((weapon) => weapon.name === name);
const meltagun = starter('Meltagun');
const MELTA_LINE = 'Melta: +2 damage (in half range)';

/** One model for each gap, each on its own side of a 30-wound target with no save. */
function firingFrom(gaps: number[], weapons = [meltagun]) {
  const ways = [
    [1, 0],
    [0, 1],
    [-1, 0],
  ];
  const at = gaps.map((gap, place) => ways[place].map((way) => 20 + way * (gap + 1)));
  return aTable({
    blue: [squad('Firers', at, { weapons })],
    pink: [squad('Tank', [[20, 20]], { stats: { wounds: 30, save: 7 } })],
  });
}

function damageByGroup(table) {
  return table.shot('Firers', 'Tank').plan.groups.map(({ weapons, damage }) => `${weapons} × ${damage.text}`);
}

test('the three starter profiles are as specified', () => {
  expect(
    ['Meltagun', 'Multi-melta', 'Inferno pistol'].map((name) => Object.values(weaponText(starter(name))).join(' ')),
  ).toEqual([
    'Meltagun 12" 1 3+ 9 -4 D6 Melta 2',
    'Multi-melta 18" 2 4+ 9 -4 D6 Heavy, Melta 2',
    'Inferno pistol 6" 1 3+ 8 -4 D3 Melta 2, Pistol',
  ]);
});

describe('MH-1', () => {
  test.each([['Assault, melta 2'], [['Assault', 'MELTA 2']], ['[ASSAULT, Melta 2]']])('reads X from %j', (rules) => {
    expect(parseAbilities(rules)).toEqual([{ id: 'assault' }, { id: 'melta', bonus: 2 }]);
  });

  test('the bonus is the X of the profile, and a weapon without it has none', () => {
    expect(damageByGroup(firingFrom([1.5], [gun('Lance', { damage: 'D6', abilities: 'melta 4' })]))).toEqual([
      '1 × D6+4',
    ]);
    expect(damageByGroup(firingFrom([1.5], [gun('Melta rifle', { damage: 'D6' })]))).toEqual(['1 × D6']);
  });
});

describe('MH-2', () => {
  test('exactly half range counts, from edge to edge, and a hair more does not', () => {
    expect(damageByGroup(firingFrom([6]))).toEqual(['1 × D6+2']);
    expect(damageByGroup(firingFrom([6.01]))).toEqual(['1 × D6']);
  });

  test('a meltagun edited to 8" gains the bonus at 4" and not at 6"', () => {
    expect(damageByGroup(firingFrom([4], [{ ...meltagun, range: 8 }]))).toEqual(['1 × D6+2']);
    expect(damageByGroup(firingFrom([6], [{ ...meltagun, range: 8 }]))).toEqual(['1 × D6']);
  });

  test('a slain model inside half range does not count', () => {
    const table = aTable({
      blue: [squad('Firers', [[10, 10]], { weapons: [meltagun] })],
      pink: [
        squad('Tank', [
          [17, 10],
          [19, 10],
        ]),
      ],
    });
    expect(damageByGroup(table)).toEqual(['1 × D6+2']);
    table.play({ type: 'set-wounds', modelId: table.unit('Tank').models[0].id, left: 0 });
    expect(damageByGroup(table)).toEqual(['1 × D6']);
  });

  test('the nearest model counts even when only a further one is seen', () => {
    const table = aTable({
      blue: [squad('Firers', [[10, 10]], { weapons: [meltagun] })],
      pink: [
        squad('Tank', [
          [16, 10],
          [10, 20],
        ]),
      ],
      terrain: [piece('ruin', 12, 7, 14, 13)],
    });
    expect(table.shot('Firers', 'Tank').shooters[0]).toMatchObject({ distance: 5, seenDistance: 9 });
    expect(damageByGroup(table)).toEqual(['1 × D6+2']);
  });
});

describe('MH-3', () => {
  test('a D6 that shows 4 deals 6', () => {
    const table = firingFrom([3]);
    table.play(table.shoot('Firers', 'Tank'));
    expect(table.unit('Tank').models[0].woundsLost).toBe(6);
  });

  test('a multi-melta up close deals D6+2 with both attacks, and an inferno pistol D3+2', () => {
    const table = firingFrom([9], [starter('Multi-melta')]);
    table.play(table.shoot('Firers', 'Tank'), loaded({ 'wound 0 damage': 1, 'wound 1 damage': 6 }));
    expect(table.unit('Tank').models[0].woundsLost).toBe(3 + 8);
    expect(firingFrom([3], [starter('Inferno pistol')]).shot('Firers', 'Tank').plan.groups[0].damage.dealt).toEqual([
      3, 4, 5,
    ]);
  });
});

describe('MH-4', () => {
  test.each([
    [
      [7, 5],
      ['1 × D6+2', '1 × D6'],
    ],
    [
      [5, 7, 6],
      ['2 × D6+2', '1 × D6'],
    ],
    [[2, 4, 6], ['3 × D6+2']],
    [[7, 9, 12], ['3 × D6']],
    [[5, 12.01], ['1 × D6+2']],
  ])('from gaps of %j', (gaps, expected) => {
    expect(damageByGroup(firingFrom(gaps))).toEqual(expected);
  });

  test('a failed save deals the damage of the attack that caused it', () => {
    const [nearMisses, farMisses] = [firingFrom([5, 7]), firingFrom([5, 7])];
    nearMisses.play(nearMisses.shoot('Firers', 'Tank'), loaded({ '0 hit': 1 }));
    farMisses.play(farMisses.shoot('Firers', 'Tank'), loaded({ '1 hit': 1 }));
    expect([nearMisses, farMisses].map((table) => table.unit('Tank').models[0].woundsLost)).toEqual([4, 6]);
  });
});

test('MH-5: the defender is told the bonus and the split, and sees it on the attacks that had it', () => {
  const table = firingFrom([5, 6, 7]);
  table.play(table.shoot('Firers', 'Tank'), loaded({ '0 hit': [4, 1] }));
  expect(table.lastLog()).toContain(
    'Tank must save 2 wounds at AP -4: 2 attacks from inside half range with +2 damage (1 to save, D6+2), 1 attack from outside (1 to save, D6)',
  );
  expect(table.lastLog().filter((line) => line.startsWith('Damage'))).toEqual([
    'Damage D6+2 [4] deals 6 (+2 damage for half range): Tank loses 6 wounds',
    'Damage D6 [4] deals 4: Tank loses 4 wounds',
  ]);
});

test('MH-6: a Melta weapon draws its range and its half range from the edge of the base', () => {
  const table = firingFrom([9]); // Its centre is at (30, 20).
  const rings = ringsOf(table.board(), table.unit('Firers').models);
  expect(rings.map(({ kind, radius }) => [kind, radius])).toEqual([
    ['range', 12],
    ['half-range', 6],
  ]);
  for (const { x, y } of rings[1].arcs.flat()) expect(Math.hypot(x - 30, y - 20)).toBeCloseTo(6.5, 9);
  expect(ringAt(rings, { x: 36.5, y: 20 }, 0.1).tooltips).toEqual(['Within 6" - Melta +2 damage']);
  expect(ringAt(rings, { x: 36, y: 20 }, 0.1)).toBeUndefined();
});

describe('MH-7', () => {
  const meltaLines = (table, dice?) => {
    table.play(table.shoot('Firers', 'Tank'), dice);
    return table.lastLog().filter((line) => line.includes('Melta:'));
  };

  test("the badge carries the weapon's own X", () => {
    expect(parseAbilities('Melta 2, melta 4').map(badgeOf)).toEqual(['[M 2]', '[M 4]']);
  });

  test('the line appears once for each kind of weapon that fired from half range, hit or miss', () => {
    expect(meltaLines(firingFrom([2, 4, 8]))).toEqual([MELTA_LINE]);
    expect(meltaLines(firingFrom([2]), loaded({}, 1))).toEqual([MELTA_LINE]);
    expect(meltaLines(firingFrom([2, 3], [meltagun, starter('Multi-melta')]))).toEqual([MELTA_LINE, MELTA_LINE]);
  });

  test('and at no other time', () => {
    expect(meltaLines(firingFrom([7, 8]))).toEqual([]);
    expect(meltaLines(firingFrom([8], [meltagun, starter('Multi-melta')]))).toEqual([MELTA_LINE]);
    // The pistol is in its half range, but its model fires the better gun instead.
    expect(
      meltaLines(
        firingFrom([2], [gun('Cannon', { attacks: '9', strength: '9', damage: '3' }), starter('Inferno pistol')]),
      ),
    ).toEqual([]);
  });
});
