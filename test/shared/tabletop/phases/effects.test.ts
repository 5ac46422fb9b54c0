import { describe, expect, test } from 'vitest';
import { effectText } from '#shared/tabletop/army/effect-text';
import { explainGroup } from '#shared/tabletop/attack/explain';
import { borneBy } from '#shared/tabletop/phases/effects';
import { ringsOf } from '#shared/tabletop/tactics/rings';
import { whyDormant } from '#shared/tabletop/phases/effects';
import { aTable, effect, gun, loaded, squad } from '#test/support/table';

const rifle = gun('Rifle', { skill: '4+', ap: '-1', damage: '2' });
const PLUS_ONE = [{ type: 'roll', roll: 'hit', by: 1 }];

function duel({ own = {}, foe = {}, friends = [], leaders = [], ...rest } = {}) {
  return aTable({
    blue: [
      squad(
        'A',
        [
          [10, 10],
          [10, 12],
        ],
        { weapons: [rifle], ...own },
      ),
      ...friends,
    ],
    pink: [
      squad(
        'B',
        [
          [20, 10],
          [22, 10],
        ],
        { stats: { wounds: 3, save: 4 }, ...foe },
      ),
      ...leaders,
    ],
    ...rest,
  });
}

const groups = (table) => table.shot('A', 'B').plan.groups;
const hits = (table) => groups(table).map(({ weapons, hit }) => `${weapons} on ${hit.succeedsOn}+`);

test('an effect reaches the plan, the odds, the breakdown and the log under its own name', () => {
  const table = duel({ own: { effects: [effect('Steady Aim', PLUS_ONE)] } });
  const { plan, odds } = table.shot('A', 'B');
  expect(explainGroup(plan, plan.groups[0]).hit.reasons).toEqual(['Skill 4+', '+1 (Steady Aim)']);
  expect(odds.stages[0].hits).toBeCloseTo(4 / 3, 12);
  table.play(table.shoot('A', 'B'), loaded({ hit: 3 }));
  expect(table.lastLog()).toEqual(expect.arrayContaining(['Steady Aim: +1 to Hit rolls', 'Hit 3+ [3] [3] 2 hits']));
});

test.each([
  [{ type: 'roll', roll: 'wound', by: -1 }, { wound: { succeedsOn: 5 } }],
  [{ type: 'reroll', roll: 'hit', which: 'failed' }, { hit: { rerollBelow: 4 } }],
  [{ type: 'critical', roll: 'wound', on: 3 }, { wound: { succeedsOn: 3, criticalOn: 3 } }],
  [{ type: 'reroll-damage', below: 4 }, { damage: { rerollBelow: 4 } }],
  [{ type: 'extra-attacks', by: 2 }, { attacks: [{ bonus: 1 }, { bonus: 2 }] }],
  [{ type: 'weapon', stat: 'skill', by: 1 }, { hit: { base: 3, net: 0 } }],
  [{ type: 'weapon', stat: 'strength', by: 4 }, { wound: { succeedsOn: 2 } }],
  [{ type: 'weapon', stat: 'ap', by: 1 }, { ap: -2 }],
  [{ type: 'weapon', stat: 'damage', by: 1 }, { damage: { dealt: [3] } }],
  [{ type: 'ability', ability: { id: 'lethal-hits' } }, { lethal: true }],
])('on the attacker, and not on the target: %j', (change, expected) => {
  const effects = [effect('Rule', [change])];
  expect(groups(duel({ own: { effects } }))).toMatchObject([expected]);
  expect(groups(duel({ foe: { effects } }))).toEqual(groups(duel()));
});

test.each([
  [{ type: 'incoming-roll', roll: 'wound', by: -1 }, { groups: [{ wound: { succeedsOn: 5 } }] }],
  [{ type: 'worsen-incoming', stat: 'ap', by: 2 }, { groups: [{ ap: 0 }] }],
  [{ type: 'worsen-incoming', stat: 'damage', by: 2 }, { groups: [{ damage: { dealt: [1] } }] }],
  [{ type: 'halve-damage' }, { groups: [{ damage: { dealt: [1] } }] }],
  [{ type: 'invulnerable', on: 4 }, { groups: [{ saves: [{ kind: 'invulnerable', passesOn: 4 }] }] }],
  [{ type: 'feel-no-pain', on: 4, mortalOnly: true }, { defenders: [{ feelNoPain: 7, feelNoPainMortal: 4 }] }],
  [{ type: 'stealth' }, { groups: [{ hit: { succeedsOn: 5 } }] }],
  [{ type: 'cover' }, { groups: [{ saves: [{ passesOn: 4 }] }] }],
  [{ type: 'model', stat: 'toughness', by: 1 }, { toughness: 5 }],
  [{ type: 'model', stat: 'save', by: 4 }, { defenders: [{ save: 2 }] }],
])('on the target, and not on the attacker: %j', (change, expected) => {
  const effects = [effect('Rule', [change])];
  expect(duel({ foe: { effects } }).shot('A', 'B').plan).toMatchObject({ ...expected, applied: [{ name: 'Rule' }] });
  expect(duel({ own: { effects } }).shot('A', 'B').plan).toEqual(duel().shot('A', 'B').plan);
});

test('a granted ability changes who may shoot and which rings are drawn, and a better Move the allowance', () => {
  const extra = { count: 0, sides: 6, bonus: 1 };
  const changes = [
    { type: 'ability', ability: { id: 'assault' } },
    { type: 'ability', ability: { id: 'rapid-fire', extra } },
    { type: 'model', stat: 'move', by: 2 },
  ];
  const table = duel({ mode: 'game', own: { effects: [effect('Rush', changes)] } });
  table.play({ type: 'advance', unitId: '0:A' }, loaded({}, 1));
  expect(table.attempt(table.slide('A', 0, 9.5))).toBe('9.5" is more than its 9" Advance');
  expect(hits(table)).toEqual(['2 on 4+']);
  expect(ringsOf(table.board(), table.unit('A').models).map(({ radius }) => radius)).toEqual([24, 12]);
});

describe('conditions', () => {
  const when = (condition, more = {}) =>
    duel({ own: { effects: [effect('Rule', PLUS_ONE, { when: [condition] })] }, ...more });

  test('range is judged for each model', () => {
    expect(hits(when({ type: 'foe-within', range: 9 }))).toEqual(['1 on 3+', '1 on 4+']);
  });

  test("the target's keywords, any of them or none", () => {
    const keyword = (keywords, not) => hits(when({ type: 'keyword', whose: 'foe', keywords, not }));
    expect([keyword(['Vehicle', 'INFANTRY'], false), keyword(['Vehicle'], false), keyword(['Vehicle'], true)]).toEqual([
      ['2 on 3+'],
      ['2 on 4+'],
      ['2 on 3+'],
    ]);
  });

  test('stationary', () => {
    const table = when({ type: 'state', whose: 'own', state: 'stationary' });
    const before = hits(table);
    table.play({ type: 'mark', unitId: '0:A', as: 'stayed' });
    expect([before, hits(table)]).toEqual([['2 on 4+'], ['2 on 3+']]);
  });

  test('OBJ-1: an objective reaches 3" from the edge of its 40 mm marker', () => {
    const at = (x) =>
      hits(when({ type: 'state', whose: 'own', state: 'on-objective' }, { objectives: [{ x, y: 10 }] }));
    expect([at(14.28), at(14.29)]).toEqual([['2 on 3+'], ['2 on 4+']]);
  });

  test('SHOCK-1: exactly half is below strength, and not below half', () => {
    const halved = (state) => {
      const table = when({ type: 'state', whose: 'foe', state });
      table.play({ type: 'set-wounds', modelId: '1:B:m1:1', left: 0 });
      return hits(table);
    };
    expect([halved('below-strength'), halved('below-half')]).toEqual([['2 on 3+'], ['2 on 4+']]);
  });

  test('a melee effect does nothing to a shot', () => {
    expect(hits(duel({ own: { effects: [effect('Rule', PLUS_ONE, { attacks: 'melee' })] } }))).toEqual(['2 on 4+']);
  });
});

describe('who gets it', () => {
  const banner = (name, at, side = 'friendly') =>
    squad(name, [at], {
      effects: [
        effect('Banner', [{ type: 'weapon', stat: 'skill', by: 1 }], { who: { type: 'aura', side, range: 6 } }),
      ],
    });

  test('MOD-6: an aura reaches a whole unit with one model in range, and two of one kind count once', () => {
    expect(hits(duel({ friends: [banner('C', [10, 19])] }))).toEqual(['2 on 3+']);
    expect(hits(duel({ friends: [banner('C', [10, 19.01])] }))).toEqual(['2 on 4+']);
    expect(hits(duel({ friends: [banner('C', [10, 15]), banner('D', [7, 10])] }))).toEqual(['2 on 3+']);
    expect(hits(duel({ friends: [banner('C', [10, 15], 'enemy')] }))).toEqual(['2 on 4+']);
  });

  test("a weapon's effect stays with that weapon, and an army's reaches every unit", () => {
    const tuned = { ...gun('Tuned', { skill: '4+' }), effects: [effect('Sights', PLUS_ONE)] };
    expect(hits(duel({ own: { weapons: [rifle, tuned] } }))).toEqual(['2 on 4+', '2 on 3+']);
    expect(hits(duel({ blueArmy: { effects: [effect('Doctrine', PLUS_ONE)] } }))).toEqual(['2 on 3+']);
  });

  test("a leader's effect covers the unit while it leads, and an enhancement for the bearer only the bearer", () => {
    const leading = [effect('Orders', PLUS_ONE, { when: [{ type: 'state', whose: 'own', state: 'leading' }] })];
    const chief = (more) => [squad('Chief', [[8, 10]], { weapons: [rifle], attachedTo: 'A', ...more })];
    const table = duel({ friends: chief({ effects: leading }) });
    expect(hits(table)).toEqual(['3 on 3+']);
    table.play({ type: 'set-wounds', modelId: '0:A:Chief:m0:1', left: 0 });
    expect(hits(table)).toEqual(['2 on 4+']);
    const enhancement = {
      name: 'Lens',
      points: 5,
      text: '',
      effects: [effect('Lens', PLUS_ONE, { who: { type: 'bearer' } })],
    };
    expect(hits(duel({ friends: chief({ enhancement }) }))).toEqual(['2 on 4+', '1 on 3+']);
  });

  test('damage reduction that only the leader has is a reminder until it stands alone', () => {
    const effects = [effect('Tough', [{ type: 'halve-damage' }], { who: { type: 'bearer' } })];
    const table = duel({ leaders: [squad('Chief', [[24, 10]], { attachedTo: 'B', effects })] });
    expect(table.shot('A', 'B').plan).toMatchObject({
      groups: [{ damage: { dealt: [2] } }],
      reminders: [{ name: 'Tough' }],
    });
    for (const model of ['m0', 'm1']) table.play({ type: 'set-wounds', modelId: `1:B:${model}:1`, left: 0 });
    expect(table.shot('A', 'B').plan).toMatchObject({ groups: [{ damage: { dealt: [1] } }], reminders: [] });
  });
});

describe('switches', () => {
  function switched(until, onceABattle = false) {
    const table = duel({
      mode: 'game',
      own: { effects: [effect('Prayer', PLUS_ONE, { switch: { until, onceABattle } })] },
    });
    const [{ key }] = borneBy(table.board(), table.unit('A'));
    return { table, flip: (on) => table.attempt({ type: 'switch', unitId: '0:A', key, on }) };
  }

  test.each([
    ['phase', 1],
    ['turn', 2],
    ['round', 4],
    ['switched-off', 6],
  ])('until %s', (until, phases) => {
    const { table, flip } = switched(until);
    expect(hits(table)).toEqual(['2 on 4+']);
    flip(true);
    let lasted = 0;
    for (; lasted < 6 && hits(table)[0] === '2 on 3+'; lasted++) table.nextPhase();
    expect(lasted).toBe(phases);
  });

  test('once a battle', () => {
    const { table, flip } = switched('phase', true);
    expect(flip(true)).toBeNull();
    table.nextPhase();
    expect(flip(true)).toBe('Prayer works once a battle, and has been used');
  });
});

describe('attached units', () => {
  const led = (weapons = [rifle]) =>
    duel({
      own: { weapons },
      leaders: [
        squad('Chief', [[24, 10]], {
          attachedTo: 'B',
          keywords: ['Character', 'Psyker'],
          stats: { toughness: 8 },
          core: { loneOperative: true },
        }),
      ],
    });

  test("ABL-LEADER-1, ABL-LEADER-2, ATK-4, ATK-7: one unit, with all its keywords and its Bodyguard's Toughness, leader last", () => {
    const { plan, target } = led().shot('A', 'B');
    expect([target.name, target.keywords, plan.toughness]).toEqual([
      'B + Chief',
      ['Infantry', 'Character', 'Psyker'],
      4,
    ]);
    expect(plan.defenders.map(({ name }) => name)).toEqual(['B', 'Chief']);
  });

  test('WPN-PRECISION picks the leader out', () => {
    const table = led([gun('Sniper', { abilities: 'Precision' })]);
    table.play(table.shoot('A', 'B'), loaded({ save: 1 }));
    expect(table.unit('B').name).toBe('B');
  });

  test('ABL-LEADER-3, TRAP-26: left alone, the leader has its own Toughness, keywords and Lone Operative', () => {
    const table = led();
    for (const model of ['m0', 'm1']) table.play({ type: 'set-wounds', modelId: `1:B:${model}:1`, left: 0 });
    const { plan, target, lines } = table.shot('A', 'B');
    expect([target.name, target.keywords, plan.toughness, lines[0].idle]).toEqual([
      'Chief',
      ['Character', 'Psyker'],
      8,
      'lone',
    ]);
  });
});

test('an effect reads back as a sentence', () => {
  const rule = effect('Rule', [...PLUS_ONE, { type: 'invulnerable', on: 5 }], {
    when: [{ type: 'keyword', whose: 'foe', keywords: ['Monster', 'Vehicle'], not: false }],
    attacks: 'ranged',
    switch: { until: 'phase', onceABattle: true },
  });
  expect(effectText(rule, 'datasheet')).toBe(
    'Once a battle, when switched on, if the enemy is Monster or Vehicle, the whole unit gets +1 to Hit rolls and a 5+ invulnerable save in ranged attacks, until the phase ends.',
  );
});

test('an effect that needs a charge or a melee attack says why it never applies in a sandbox', () => {
  const rule = (more) =>
    whyDormant(aTable({ blue: [], pink: [] }).board(), effect('Rule', [{ type: 'roll', roll: 'hit', by: 1 }], more));
  const when = (whose, state) => ({ when: [{ type: 'state', whose, state }] });
  expect([rule({ attacks: 'melee' }), rule(when('own', 'charged')), rule(when('foe', 'charged'))]).toEqual([
    'Only a game with a mission has a Fight phase.',
    'Only a game with a mission has a Charge phase.',
    'Only a game with a mission has a Charge phase.',
  ]);
  expect([rule({ attacks: 'ranged' }), rule(when('own', 'stationary'))]).toEqual([null, null]);
});
