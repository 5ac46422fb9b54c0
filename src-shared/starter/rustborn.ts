import { fixed } from '../dice/expression';
import { hull, roundBase } from '../tabletop/army/base';
import type { Datasheet } from '../tabletop/army/datasheet';
import type { Effect } from '../tabletop/army/effect';
import type { Enhancement } from '../tabletop/army/roster';
import type { ArmyStratagem } from '../tabletop/army/stratagem';
import { datasheet, effect, enhancement, kind, stats, stratagem, WHILE_LEADING } from './sheet-parts';

const FACTION = 'Rustborn';

/** Many, hard to put down, and at their best hand to hand. */
export const RUSTBORN = {
  tyrant: datasheet(FACTION, 'Forge Tyrant', {
    keywords: ['Infantry', 'Character', 'Ironclad'],
    points: { 1: 90 },
    models: [
      kind(
        'Forge Tyrant',
        [1, 1],
        stats(5, 5, 2, 6, { leadership: 6, invulnerable: 5 }),
        roundBase(50),
        ['grave-repeater', ['forge-cleaver-strike', 'forge-cleaver-sweep']],
        ['slag-spout'],
      ),
    ],
    core: { deepStrike: true },
    leads: ['Iron Revenants', 'Scrap Mob'],
    effects: [
      effect('Drive Them On', [{ type: 'roll', roll: 'hit', by: 1 }], { ...WHILE_LEADING, attacks: 'melee' }),
      effect('Stoke the Boiler', [{ type: 'halve-damage' }], {
        who: { type: 'bearer' },
        switch: { until: 'turn', onceABattle: true },
      }),
    ],
  }),
  tinker: datasheet(FACTION, 'Rivet Tinker', {
    keywords: ['Infantry', 'Character', 'Grenades'],
    points: { 1: 55 },
    models: [
      kind('Rivet Tinker', [1, 1], stats(6, 4, 4, 4), roundBase(32), ['arc-prod', 'scrap-hook'], ['nail-spitter']),
    ],
    leads: ['Scrap Mob', 'Slag Gunners'],
    effects: [effect('Patch and Weld', [{ type: 'feel-no-pain', on: 5, mortalOnly: false }], WHILE_LEADING)],
  }),
  mob: datasheet(FACTION, 'Scrap Mob', {
    keywords: ['Infantry', 'Battleline'],
    points: { 10: 80, 20: 155 },
    models: [
      kind(
        'Scrapper',
        [9, 19],
        stats(6, 4, 5, 1, { control: 2 }),
        roundBase(32),
        ['scrap-gun', 'scrap-hook'],
        ['nail-spitter'],
      ),
      kind(
        'Scrap Boss',
        [1, 1],
        stats(6, 4, 4, 3, { control: 2 }),
        roundBase(40),
        ['rivet-cannon', 'scrap-hook'],
        ['arc-prod', 'slag-spout'],
      ),
    ],
  }),
  revenants: datasheet(FACTION, 'Iron Revenants', {
    keywords: ['Infantry', 'Ironclad'],
    points: { 5: 160, 10: 320 },
    models: [
      kind(
        'Revenant',
        [5, 10],
        stats(5, 5, 2, 3, { invulnerable: 5 }),
        roundBase(40),
        ['grave-repeater', 'scrap-hook'],
        ['burrow-pick'],
      ),
    ],
  }),
  gunners: datasheet(FACTION, 'Slag Gunners', {
    keywords: ['Infantry'],
    points: { 4: 70, 8: 140 },
    models: [
      kind(
        'Slag Gunner',
        [4, 8],
        stats(5, 4, 4, 2, { feelNoPain: 5 }),
        roundBase(32),
        [['slag-thrower', 'slag-thrower-vented'], 'rifle-butt'],
        ['arc-prod', 'scrap-hook'],
      ),
    ],
    core: { stealth: true },
  }),
  burrowers: datasheet(FACTION, 'Shaft Burrowers', {
    keywords: ['Infantry', 'Grenades'],
    points: { 5: 95, 10: 185 },
    models: [
      kind('Burrower', [5, 10], stats(6, 4, 4, 2), roundBase(32), ['nail-spitter', 'burrow-pick'], ['arc-prod']),
    ],
    core: { deepStrike: true },
    effects: [
      effect('Dug In', [{ type: 'cover' }], { when: [{ type: 'state', whose: 'own', state: 'on-objective' }] }),
    ],
  }),
  hounds: datasheet(FACTION, 'Shear Hounds', {
    keywords: ['Beasts'],
    points: { 5: 60, 10: 115 },
    models: [
      kind('Shear Hound', [5, 10], stats(10, 4, 5, 1, { leadership: 8 }), { shape: 'oval', length: 60, width: 35 }, [
        'hound-jaws',
      ]),
    ],
    core: { scouts: 6 },
    effects: [
      effect('Smell of Oil', [{ type: 'roll', roll: 'wound', by: 1 }], {
        when: [{ type: 'state', whose: 'foe', state: 'below-strength' }],
      }),
    ],
  }),
  hauler: datasheet(FACTION, 'Ore Hauler', {
    keywords: ['Vehicle', 'Transport', 'Dedicated Transport', 'Smoke'],
    points: { 1: 70 },
    models: [
      kind(
        'Ore Hauler',
        [1, 1],
        stats(12, 8, 4, 10, { control: 2 }),
        hull(130, 70),
        ['rivet-cannon', 'armoured-hull'],
        ['slag-spout', 'tusk-drill'],
      ),
    ],
    core: { firingDeck: 6, deadlyDemise: { count: 1, sides: 3, bonus: 0 } },
    transport: {
      capacity: 12,
      keywords: [FACTION, 'Infantry'],
      barred: [],
      bulky: [{ keyword: 'Ironclad', places: 2 }],
    },
  }),
  crawler: datasheet(FACTION, 'Siege Crawler', {
    keywords: ['Vehicle'],
    points: { 1: 140 },
    models: [
      kind(
        'Siege Crawler',
        [1, 1],
        stats(8, 9, 3, 12, { control: 3 }),
        hull(120, 80),
        ['siege-mortar', 'rivet-cannon', 'armoured-hull'],
        ['girder-gun'],
      ),
    ],
  }),
  colossus: datasheet(FACTION, 'Smelter Colossus', {
    keywords: ['Monster'],
    points: { 1: 210 },
    models: [
      kind(
        'Smelter Colossus',
        [1, 1],
        stats(8, 11, 3, 14, { control: 4 }),
        roundBase(100),
        ['slag-spout', 'wrecking-claw', 'tusk-drill'],
        ['girder-gun'],
      ),
    ],
    core: { deadlyDemise: { count: 1, sides: 6, bonus: 0 } },
    effects: [
      effect('Choking Fumes', [{ type: 'roll', roll: 'hit', by: -1 }], {
        who: { type: 'aura', side: 'enemy', range: 6 },
      }),
      effect('Layered Plate', [{ type: 'worsen-incoming', stat: 'damage', by: 1 }]),
    ],
  }),
  skiff: datasheet(FACTION, 'Tin Skiff', {
    keywords: ['Vehicle', 'Fly'],
    points: { 1: 35 },
    models: [
      kind(
        'Tin Skiff',
        [1, 1],
        stats(14, 5, 5, 4),
        { shape: 'round', diameter: 60, stem: true },
        ['scrap-gun', 'armoured-hull'],
        ['arc-prod'],
      ),
    ],
    core: { deadlyDemise: fixed(1) },
  }),
} satisfies Record<string, Datasheet>;

export const RUSTBORN_ENHANCEMENTS = {
  crown: enhancement(
    'Crown of Nails',
    20,
    [
      { type: 'weapon', stat: 'ap', by: 1 },
      { type: 'extra-attacks', by: 1 },
    ],
    { attacks: 'melee' },
  ),
  lodestone: enhancement('Lodestone Heart', 25, [{ type: 'invulnerable', on: 6 }], {
    who: { type: 'aura', side: 'friendly', range: 6 },
  }),
} satisfies Record<string, Enhancement>;

export const RUSTBORN_STRATAGEMS: ArmyStratagem[] = [
  stratagem('Open the Valves', { cost: 1, turn: 'own', phases: ['movement'], keywords: [] }, [
    { type: 'model', stat: 'move', by: 2 },
  ]),
  stratagem(
    'Jagged Edges',
    { cost: 1, turn: 'either', phases: ['fight'], keywords: ['Infantry', 'Beasts'] },
    [{ type: 'ability', ability: { id: 'lethal-hits' } }],
    { attacks: 'melee' },
  ),
  stratagem('Too Rusted to Fall', { cost: 2, turn: 'enemy', phases: ['shooting'], keywords: [] }, [
    { type: 'feel-no-pain', on: 5, mortalOnly: false },
  ]),
];

export const RUSTBORN_RULE: Effect = effect('Grind On', [{ type: 'roll', roll: 'hit', by: 1 }], {
  when: [{ type: 'state', whose: 'own', state: 'below-half' }],
});
