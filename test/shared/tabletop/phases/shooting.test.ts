import { describe, expect, test } from 'vitest';
import { keyedDice, streamDice } from '#shared/dice/generator';
import { firstTable, STARTER_CATALOGUE } from '#shared/starter/first-table';
import { apply } from '#shared/tabletop/phases/apply';
import { unitById } from '#shared/tabletop/phases/board';
import { boardAfter } from '#shared/tabletop/phases/build-board';
import { decide } from '#shared/tabletop/phases/decide';
import { NO_ORDERS } from '#shared/tabletop/phases/orders';
import { openBoard } from '#shared/tabletop/ruleset';
import { breakdownOf, prospectsOf } from '#shared/tabletop/tactics/breakdown';
import { aTable, gun, loaded, piece, squad } from '#test/support/table';

const rifle = gun('Rifle');
const pistol = gun('Pistol', { range: '12', abilities: 'Pistol' });
const firing = (table, orders?, target = 'Foes') =>
  table.shot('A', target, orders).plan.volleys.map(({ name, inRange }) => `${inRange} ${name}`);
const ALL_FAIL = loaded({ save: 1 });

describe('SHOOT-1, SHOOT-3', () => {
  test('exactly the range is in range, for each model on its own', () => {
    const table = aTable({
      blue: [
        squad(
          'A',
          [
            [10, 10],
            [10, 12],
          ],
          { weapons: [rifle] },
        ),
      ],
      pink: [squad('Foes', [[35, 10]])],
    });
    expect(firing(table)).toEqual(['1 Rifle']);
  });

  test('one and the same model must be in range and visible', () => {
    const table = aTable({
      blue: [squad('A', [[10, 10]], { weapons: [pistol] })],
      pink: [
        squad('Foes', [
          [16, 10],
          [10, 24],
        ]),
      ],
      terrain: [piece('ruin', 12, 7, 14, 13)],
    });
    expect(table.attempt(table.shoot('A', 'Foes'))).toBe('Pistol: No line of sight to a model in range');
    expect(prospectsOf(table.board(), table.unit('A'))[0].reach).toBe('unseen');
  });

  test('a refusal gives the measured figure', () => {
    const table = aTable({
      blue: [squad('A', [[10, 10]], { weapons: [rifle, pistol] })],
      pink: [squad('Foes', [[35.5, 10]])],
    });
    expect(table.attempt(table.shoot('A', 'Foes'))).toBe('Rifle: 24.5" is beyond its 24" range');
  });

  test('in a game a unit shoots once, in its Shooting phase, and casualties leave the table', () => {
    const table = aTable({
      mode: 'game',
      blue: [squad('A', [[10, 10]], { weapons: [rifle] })],
      pink: [
        squad('Foes', [
          [20, 10],
          [22, 10],
        ]),
      ],
    });
    expect(table.attempt(table.shoot('A', 'Foes'))).toBe('Units shoot in the Shooting phase');
    table.nextPhase();
    table.play(table.shoot('A', 'Foes'), ALL_FAIL);
    expect(table.unit('Foes').models).toHaveLength(1);
    expect(table.attempt(table.shoot('A', 'Foes'))).toBe('A has already shot this turn');
  });
});

describe('the choice of weapons', () => {
  const armedWith = (weapons, more = {}) =>
    aTable({
      blue: [squad('A', [[10, 10]], { weapons, ...more })],
      pink: [squad('Foes', [[20, 10]], { stats: { wounds: 3 } })],
    });
  const handCannon = gun('Hand cannon', { range: '12', damage: '2', abilities: 'Pistol' });

  test('WPN-PISTOL, TRAP-17: Pistols or the rest, whichever does more, and a Vehicle fires both', () => {
    expect(firing(armedWith([gun('Carbine', { attacks: '2' }), pistol]))).toEqual(['1 Carbine']);
    expect(firing(armedWith([rifle, handCannon]))).toEqual(['1 Hand cannon']);
    expect(firing(armedWith([rifle, handCannon], { keywords: ['Vehicle'] }))).toEqual(['1 Rifle', '1 Hand cannon']);
  });

  test('the player can ask for the other, or hold a weapon back', () => {
    expect(firing(armedWith([rifle, handCannon]), { prefer: ['Rifle'] })).toEqual(['1 Rifle']);
    expect(firing(armedWith([rifle, gun('Carbine')]), { hold: ['Rifle'] })).toEqual(['1 Carbine']);
  });

  test('one profile of a weapon fires: the best that is not Hazardous, unless that is asked for', () => {
    const table = armedWith([
      [gun('Low'), gun('High', { damage: '2' }), gun('Hot', { damage: '3', abilities: 'Hazardous' })],
    ]);
    expect([firing(table), firing(table, { prefer: ['Hot'] })]).toEqual([['1 High'], ['1 Hot']]);
  });

  test('an unknown ability is shown as not applied, in the plan and the log', () => {
    const table = armedWith([gun('Odd', { abilities: 'Wobbly' })]);
    table.play(table.shoot('A', 'Foes'));
    expect(table.lastLog().at(-1)).toMatch(/^Not applied: Odd: Wobbly/);
  });
});

describe('units in Engagement Range', () => {
  const blast = gun('Mortar', { abilities: 'Blast' });
  const melee = (own = {}, foe = {}) =>
    aTable({
      blue: [
        squad('A', [[10, 10]], { weapons: [gun('Cannon', { attacks: '3' }), blast, pistol], ...own }),
        squad('B', [[10, 20]], { weapons: [rifle] }),
      ],
      pink: [squad('Foes', [[12, 10]], foe), squad('Far', [[20, 10]])],
    });
  const nets = (table, unit, target) => table.shot(unit, target).plan.groups.map(({ hit }) => hit.net);

  test('WPN-PISTOL: Infantry fire only Pistols, and only at the unit they fight', () => {
    expect([firing(melee()), firing(melee(), {}, 'Far')]).toEqual([['1 Pistol'], []]);
  });

  test('SHOOT-5, SHOOT-7: others cannot shoot into the fight, except at a Vehicle, at -1', () => {
    expect([nets(melee(), 'B', 'Foes'), nets(melee({}, { keywords: ['Vehicle'] }), 'B', 'Foes')]).toEqual([[], [-1]]);
  });

  test('SHOOT-6, TRAP-16: an engaged Vehicle fires at -1, and Blast only at others', () => {
    const table = melee({ keywords: ['Vehicle'] });
    expect([firing(table), nets(table, 'A', 'Foes'), nets(table, 'A', 'Far')]).toEqual([
      ['1 Cannon', '1 Pistol'],
      [-1, 0],
      [-1, -1, 0],
    ]);
  });
});

test('ABL-LONE, TRAP-10: a Lone Operative is shot only from within 12", and any other Character freely', () => {
  const from = (x, core) =>
    firing(
      aTable({
        blue: [squad('A', [[x, 10]], { weapons: [rifle] })],
        pink: [squad('Foes', [[30, 10]], { core, keywords: ['Character'] }), squad('Guard', [[28, 10]])],
      }),
    );
  expect([from(17, { loneOperative: true }), from(16.9, { loneOperative: true }), from(16.9, {})]).toEqual([
    ['1 Rifle'],
    [],
    ['1 Rifle'],
  ]);
});

test('WPN-INDIRECT, TRAP-8: an unseen target is hit on 4+ and has cover', () => {
  const weapons = [gun('Lobber', { skill: '2+', abilities: 'Indirect Fire' }), rifle];
  const table = aTable({
    blue: [squad('A', [[10, 10]], { weapons })],
    pink: [squad('Foes', [[20, 10]], { stats: { save: 5 } })],
    terrain: [piece('ruin', 14, 5, 16, 15)],
  });
  expect(table.shot('A', 'Foes').plan.groups).toMatchObject([{ hit: { succeedsOn: 4 }, saves: [{ passesOn: 4 }] }]);
});

describe('allocation', () => {
  const boss = { name: 'Boss', stats: { wounds: 2, toughness: 5 } };
  const mob = (attacks: string, mode = 'sandbox') =>
    aTable({
      mode,
      blue: [
        squad('A', [[10, 10]], { weapons: [gun('Gun', { attacks, strength: '5' })] }),
        squad('B', [[10, 14]], { weapons: [gun('Other', { strength: '5' })] }),
      ],
      pink: [
        squad(
          'Foes',
          [
            [20, 10, boss],
            [22, 10],
            [20, 12],
          ],
          { stats: { save: 4 } },
        ),
      ],
    });
  const survivors = (table) =>
    table.unit('Foes').models.map(({ kind, stats, woundsLost }) => `${kind.name} ${stats.wounds - woundsLost}`);

  test('ATK-5: a mob is wounded against its highest Toughness, and its boss is hit last', () => {
    const table = mob('3');
    // Each attack gets through with 2/3 × 1/2 × 1/2 = 1/6. Two or three of them slay the two followers.
    const { slain } = table.shot('A', 'Foes').odds;
    [125 / 216, 75 / 216, 16 / 216, 0].forEach((chance, count) => expect(slain[count]).toBeCloseTo(chance, 12));
    table.play(table.shoot('A', 'Foes'), ALL_FAIL);
    expect(survivors(table)).toEqual(['Boss 1']);
  });

  test('ATK-6: a wounded model takes the next attack', () => {
    const table = mob('1');
    table.play({ type: 'set-wounds', modelId: '1:Foes:m0:1', left: 1 });
    table.play(table.shoot('A', 'Foes'), ALL_FAIL);
    expect(survivors(table)).toEqual(['Foes 1', 'Foes 1']);
  });

  test('an attack pauses for a defender who asked to choose, and nothing else can be done meanwhile', () => {
    const table = mob('3');
    table.play({ type: 'choose-casualties', side: 1, byHand: true });
    table.play(table.shoot('A', 'Foes'), ALL_FAIL);
    expect(table.board().game.attack.choices).toHaveLength(3);
    expect(table.attempt(table.shoot('B', 'Foes'))).toBe('First choose who in Foes takes the attack');
    expect(table.attempt({ type: 'allocate', modelId: '0:A:m0:1' })).toMatch(/cannot take this attack/);
    table.play({ type: 'allocate', modelId: '1:Foes:m0:1' }, ALL_FAIL);
    expect(survivors(table)).toEqual(['Foes 1', 'Foes 1']);
    table.play({ type: 'allocate', modelId: null }, ALL_FAIL);
    expect([survivors(table), table.board().game.attack]).toEqual([['Foes 1'], null]);
    expect(table.lastLog().filter((line) => line.startsWith('Hit'))).toHaveLength(1);
  });

  test('ATK-6: a model that saved an attack this phase takes the next unit’s too', () => {
    const table = mob('1', 'game');
    table.nextPhase();
    table.play({ type: 'choose-casualties', side: 1, byHand: true });
    table.play(table.shoot('A', 'Foes'));
    table.play({ type: 'allocate', modelId: '1:Foes:m0:1' });
    expect(table.shot('B', 'Foes').odds.meanSlain).toBe(0);
    table.play(table.shoot('B', 'Foes'), ALL_FAIL);
    expect(survivors(table)).toEqual(['Boss 1', 'Foes 1', 'Foes 1']);
  });
});

test('in a game, a shot taken back and aimed elsewhere meets the same dice', () => {
  const faces = ['Foes', 'Others'].map((target) => {
    const table = aTable({
      mode: 'game',
      blue: [squad('A', [[10, 10]], { weapons: [gun('Gun', { attacks: '12' })] })],
      pink: [squad('Foes', [[20, 10]]), squad('Others', [[20, 20]])],
    });
    table.nextPhase();
    table.play(table.shoot('A', target), keyedDice('key', 0));
    return table.lastLog().find((line) => line.startsWith('Hit'));
  });
  expect(faces[0]).toMatch(/^Hit 3\+( \[\d\]){12}/);
  expect(faces[1]).toBe(faces[0]);
});

test.each([
  ['0:ember-lancers', '1:siege-crawler', ['hit-ones']],
  ['0:ember-lancers', '1:iron-revenants', ['wound+1']],
  ['0:cinder-strider', '1:iron-revenants', []],
  ['0:ash-riders', '1:scrap-mob', []],
  ['1:siege-crawler', '0:ember-lancers', ['hit+1']],
])('many seeded shots of %s at %s agree with the panel', (unitId, targetId, hand) => {
  const TRIALS = 1500;
  const game = firstTable();
  for (const id of Object.keys(game.poses))
    if (/lancers|riders/.test(id))
      game.poses[id] = { ...game.poses[id], y: game.poses[id].y - (id.includes('lancers') ? 4 : 10) };
  const board = openBoard(game, STARTER_CATALOGUE);
  const orders = { ...NO_ORDERS, hand };
  const { odds } = breakdownOf(board, unitById(board, unitId), unitById(board, targetId), orders);
  expect(odds.meanWoundsLost).toBeGreaterThan(0.1);

  const dice = streamDice(unitId + targetId);
  const counts = odds.slain.map(() => 0);
  for (let trial = 0; trial < TRIALS; trial++) {
    const after = decide(board, { type: 'shoot', unitId, targetId, orders }, dice).value.reduce(apply, game);
    counts[unitById(boardAfter(board, after, [targetId]), targetId).slainCount]++;
  }
  odds.slain.forEach((chance, slain) => {
    const fourStandardErrors = 4 * Math.sqrt((chance * (1 - chance)) / TRIALS);
    expect(Math.abs(counts[slain] / TRIALS - chance)).toBeLessThanOrEqual(fourStandardErrors + 1 / TRIALS);
  });
});
