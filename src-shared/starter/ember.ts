import { hull, roundBase } from '../tabletop/army/base';
import type { Datasheet } from '../tabletop/army/datasheet';
import type { Effect } from '../tabletop/army/effect';
import type { Enhancement } from '../tabletop/army/roster';
import type { ArmyStratagem } from '../tabletop/army/stratagem';
import { datasheet, effect, enhancement, kind, stats, stratagem, WHILE_LEADING } from './sheet-parts';

const FACTION = 'Ember';
const LANCER = stats(6, 4, 3, 2, { leadership: 6 });
const WARDEN = stats(6, 3, 4, 1, { control: 2 });

/** Few, well armoured, and at their best at half range. */
export const EMBER = {
  marshal: datasheet(FACTION, 'Ember Marshal', {
    keywords: ['Infantry', 'Character', 'Grenades'],
    points: { 1: 80 },
    models: [
      kind(
        'Ember Marshal',
        [1, 1],
        stats(6, 4, 3, 5, { leadership: 6, invulnerable: 4 }),
        roundBase(40),
        ['inferno-pistol', 'sunsteel-sabre'],
        ['service-pistol', 'breaching-maul'],
      ),
    ],
    leads: ['Ember Lancers', 'Line Wardens'],
    effects: [
      effect('Steady Hands', [{ type: 'reroll', roll: 'hit', which: 'ones' }], WHILE_LEADING),
      effect('Blaze of Glory', [{ type: 'roll', roll: 'wound', by: 1 }], {
        switch: { until: 'phase', onceABattle: true },
      }),
    ],
  }),
  seer: datasheet(FACTION, 'Pyre Seer', {
    keywords: ['Infantry', 'Character', 'Psyker'],
    points: { 1: 65 },
    models: [
      kind('Pyre Seer', [1, 1], stats(6, 3, 4, 4, { leadership: 6 }), roundBase(32), [
        ['kindling-lash', 'kindling-pyre'],
        'brand-staff',
      ]),
    ],
    leads: ['Line Wardens', 'Ember Lancers'],
    effects: [effect('Heat Haze', [{ type: 'invulnerable', on: 5 }], WHILE_LEADING)],
  }),
  lamplighter: datasheet(FACTION, 'The Last Lamplighter', {
    keywords: ['Infantry', 'Character', 'Epic Hero'],
    points: { 1: 95 },
    models: [
      kind('The Last Lamplighter', [1, 1], stats(7, 4, 3, 5, { leadership: 5, invulnerable: 4 }), roundBase(40), [
        'needle-rifle',
        'sunsteel-sabre',
      ]),
    ],
    core: { loneOperative: true, fightsFirst: true },
    effects: [
      effect('Guiding Light', [{ type: 'ability', ability: { id: 'ignores-cover' } }], {
        who: { type: 'aura', side: 'friendly', range: 6 },
        attacks: 'ranged',
      }),
    ],
  }),
  wardens: datasheet(FACTION, 'Line Wardens', {
    keywords: ['Infantry', 'Battleline'],
    points: { 10: 100, 20: 190 },
    models: [
      kind('Warden', [9, 18], WARDEN, roundBase(28), ['warden-rifle', 'rifle-butt']),
      kind(
        'Warden Gunner',
        [1, 2],
        WARDEN,
        roundBase(28),
        ['longshot-cannon', 'rifle-butt'],
        ['meltagun', 'cinder-jet'],
      ),
    ],
  }),
  lancers: datasheet(FACTION, 'Ember Lancers', {
    keywords: ['Infantry'],
    points: { 5: 130, 10: 250 },
    models: [
      kind(
        'Heavy Lancer',
        [1, 2],
        LANCER,
        roundBase(32),
        ['multi-melta', 'service-pistol', 'rifle-butt'],
        ['longshot-cannon'],
      ),
      kind('Lancer', [3, 7], LANCER, roundBase(32), ['meltagun', 'service-pistol', 'rifle-butt'], ['cinder-jet']),
      kind('Lancer Captain', [1, 1], LANCER, roundBase(32), ['inferno-pistol', 'ember-blade'], ['breaching-maul']),
    ],
    reminders: [{ name: 'Hull Breakers', text: 'Once a battle, re-roll Wound rolls of 1 against a Vehicle.' }],
  }),
  cometGuard: datasheet(FACTION, 'Comet Guard', {
    keywords: ['Infantry', 'Fly', 'Jump Pack', 'Grenades'],
    points: { 5: 135, 10: 270 },
    models: [
      kind(
        'Comet Guard',
        [5, 10],
        stats(12, 4, 3, 2, { leadership: 6 }),
        roundBase(32),
        ['inferno-pistol', 'flare-lance'],
        ['ember-blade', 'service-pistol'],
      ),
    ],
    core: { deepStrike: true },
    effects: [
      effect('Falling Star', [{ type: 'extra-attacks', by: 1 }], {
        when: [{ type: 'state', whose: 'own', state: 'charged' }],
        attacks: 'melee',
      }),
    ],
  }),
  stalkers: datasheet(FACTION, 'Smoke Stalkers', {
    keywords: ['Infantry', 'Grenades', 'Smoke'],
    points: { 5: 70, 10: 135 },
    models: [
      kind(
        'Smoke Stalker',
        [5, 10],
        stats(7, 3, 5, 1),
        roundBase(28),
        ['needle-rifle', 'rifle-butt'],
        ['twin-carbine'],
      ),
    ],
    core: { infiltrators: true, stealth: true },
    effects: [
      effect('Held Breath', [{ type: 'critical', roll: 'wound', on: 5 }], {
        when: [{ type: 'state', whose: 'own', state: 'stationary' }],
        attacks: 'ranged',
      }),
    ],
  }),
  mortars: datasheet(FACTION, 'Spark Battery', {
    keywords: ['Infantry'],
    points: { 3: 60 },
    models: [
      kind(
        'Mortar Team',
        [3, 3],
        stats(5, 3, 4, 2),
        roundBase(50),
        ['spark-mortar', 'rifle-butt'],
        ['longshot-cannon'],
      ),
    ],
  }),
  riders: datasheet(FACTION, 'Ash Riders', {
    keywords: ['Mounted'],
    points: { 3: 85, 6: 165 },
    models: [
      kind(
        'Ash Rider',
        [3, 6],
        stats(12, 5, 4, 3),
        { shape: 'oval', length: 75, width: 42 },
        ['twin-carbine', 'ember-blade'],
        ['flare-lance'],
      ),
    ],
  }),
  strider: datasheet(FACTION, 'Cinder Strider', {
    keywords: ['Vehicle', 'Walker'],
    points: { 1: 135 },
    models: [
      kind(
        'Cinder Strider',
        [1, 1],
        stats(8, 8, 3, 9, { control: 3 }),
        roundBase(80),
        ['hailstorm-gun', 'cinder-jet', 'armoured-hull'],
        ['multi-melta', 'breaching-maul'],
      ),
    ],
  }),
  carrier: datasheet(FACTION, 'Hearth Carrier', {
    keywords: ['Vehicle', 'Transport', 'Dedicated Transport', 'Smoke'],
    points: { 1: 80 },
    models: [
      kind(
        'Hearth Carrier',
        [1, 1],
        stats(12, 9, 3, 10, { control: 2 }),
        hull(115, 75),
        ['twin-carbine', 'comet-missile', 'armoured-hull'],
        ['cinder-jet'],
      ),
    ],
    core: { firingDeck: 2, deadlyDemise: { count: 1, sides: 3, bonus: 0 } },
    transport: { capacity: 12, keywords: [FACTION, 'Infantry'], barred: ['Jump Pack'], bulky: [] },
  }),
  tank: datasheet(FACTION, 'Daybreak Tank', {
    keywords: ['Vehicle', 'Smoke'],
    points: { 1: 175 },
    models: [
      kind(
        'Daybreak Tank',
        [1, 1],
        stats(10, 11, 2, 13, { control: 3 }),
        hull(135, 90),
        ['dawn-beam', 'hailstorm-gun', 'comet-missile', 'armoured-hull'],
        ['multi-melta'],
      ),
    ],
    core: { deadlyDemise: { count: 1, sides: 3, bonus: 0 } },
    effects: [
      effect('Giant Killer', [{ type: 'reroll-damage', below: 3 }], {
        when: [{ type: 'keyword', whose: 'foe', keywords: ['Vehicle', 'Monster'], not: false }],
        attacks: 'ranged',
      }),
      effect('Smoke Screen', [{ type: 'cover' }, { type: 'stealth' }], {
        switch: { until: 'phase', onceABattle: true },
      }),
    ],
  }),
  kite: datasheet(FACTION, 'Flare Kite', {
    keywords: ['Vehicle', 'Aircraft', 'Fly'],
    points: { 1: 150 },
    models: [
      kind(
        'Flare Kite',
        [1, 1],
        stats(20, 9, 3, 10, { control: 0 }),
        { shape: 'oval', length: 120, width: 92 },
        ['hailstorm-gun', 'multi-melta', 'comet-missile', 'armoured-hull'],
        ['longshot-cannon'],
      ),
    ],
    core: { hover: true, deadlyDemise: { count: 1, sides: 3, bonus: 0 } },
  }),
} satisfies Record<string, Datasheet>;

export const EMBER_ENHANCEMENTS = {
  mantle: enhancement('Phoenix Mantle', 20, [{ type: 'feel-no-pain', on: 5, mortalOnly: false }]),
  lens: enhancement('Burning Lens', 15, [{ type: 'weapon', stat: 'strength', by: 2 }], { attacks: 'ranged' }),
} satisfies Record<string, Enhancement>;

export const EMBER_STRATAGEMS: ArmyStratagem[] = [
  stratagem(
    'White Heat',
    { cost: 1, turn: 'own', phases: ['shooting'], keywords: [] },
    [{ type: 'weapon', stat: 'ap', by: 1 }],
    { when: [{ type: 'foe-within', range: 12 }], attacks: 'ranged' },
  ),
  stratagem(
    'Quenched Steel',
    { cost: 1, turn: 'enemy', phases: ['shooting', 'fight'], keywords: ['Infantry', 'Mounted'] },
    [{ type: 'worsen-incoming', stat: 'ap', by: 1 }],
  ),
  stratagem(
    'Tend the Flame',
    { cost: 1, turn: 'own', phases: ['command'], keywords: ['Infantry'] },
    [
      { type: 'model', stat: 'control', by: 1 },
      { type: 'model', stat: 'leadership', by: 1 },
    ],
    { switch: { until: 'turn', onceABattle: false } },
  ),
];

export const EMBER_RULE: Effect = effect('Close the Furnace', [{ type: 'reroll', roll: 'wound', which: 'ones' }], {
  when: [{ type: 'foe-within', range: 9 }],
  attacks: 'ranged',
});
