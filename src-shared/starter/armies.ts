import { sum } from '../lists';
import { roundBase, type Base } from '../tabletop/army/base';
import { PLAIN_ROSTER, PLAIN_UNIT, type ModelKind, type Roster, type Stats, type Unit } from '../tabletop/army/roster';
import { starterWeaponId, type StarterWeapon } from './weapons';

function slug(name: string): string {
  return name.toLowerCase().replaceAll(' ', '-');
}

function stats(move: number, toughness: number, save: number, wounds: number, more: Partial<Stats> = {}): Stats {
  return { move, toughness, save, wounds, leadership: 7, control: 1, invulnerable: null, feelNoPain: null, ...more };
}

/** A list inside `weapons` is one weapon with several profiles. */
function kind(
  count: number,
  name: string,
  line: Stats,
  base: Base,
  ...weapons: (StarterWeapon | StarterWeapon[])[]
): ModelKind {
  const carried = weapons.map((profiles) => ({ count: 1, profiles: [profiles].flat().map(starterWeaponId) }));
  return { id: slug(name), name, count, stats: line, base, weapons: carried };
}

function unit(name: string, points: number, keywords: string[], models: ModelKind[], more: Partial<Unit> = {}): Unit {
  return { ...PLAIN_UNIT, id: slug(name), name, points, keywords, models, ...more };
}

function army(name: string, units: Unit[]): Roster {
  const points = sum(units, (each) => each.points ?? 0);
  return { ...PLAIN_ROSTER, id: `starter-${slug(name)}`, name, faction: 'Starter army', points, units };
}

const LANCER = stats(6, 4, 3, 2, { leadership: 6 });
const WARDEN = stats(6, 3, 4, 1, { control: 2 });

export const EMBER_VANGUARD = army('Ember Vanguard', [
  unit(
    'Ember Lancers',
    130,
    ['Infantry'],
    [
      kind(1, 'Heavy Lancer', LANCER, roundBase(32), 'multi-melta', 'service-pistol'),
      kind(3, 'Lancer', LANCER, roundBase(32), 'meltagun', 'service-pistol'),
      kind(1, 'Lancer Captain', LANCER, roundBase(32), 'inferno-pistol', 'ember-blade'),
    ],
    { reminders: [{ name: 'Hull Breakers', text: 'Once a battle, re-roll Wound rolls of 1 against a Vehicle.' }] },
  ),
  unit(
    'Line Wardens',
    100,
    ['Infantry', 'Battleline'],
    [
      kind(9, 'Warden', WARDEN, roundBase(28), 'warden-rifle'),
      kind(1, 'Warden Gunner', WARDEN, roundBase(28), 'longshot-cannon'),
    ],
  ),
  unit(
    'Ash Riders',
    85,
    ['Mounted'],
    [kind(3, 'Ash Rider', stats(12, 5, 4, 3), { shape: 'oval', length: 75, width: 42 }, 'twin-carbine', 'ember-blade')],
  ),
  unit(
    'Cinder Strider',
    135,
    ['Vehicle', 'Walker'],
    [kind(1, 'Cinder Strider', stats(8, 8, 3, 9, { control: 3 }), roundBase(80), 'hailstorm-gun', 'cinder-jet')],
  ),
]);

const GUNNER = stats(5, 4, 4, 2, { feelNoPain: 5 });

export const RUSTBORN_HOST = army('Rustborn Host', [
  unit(
    'Siege Crawler',
    140,
    ['Vehicle'],
    [
      kind(
        1,
        'Siege Crawler',
        stats(8, 9, 3, 12, { control: 3 }),
        { shape: 'hull', length: 120, width: 80 },
        'siege-mortar',
        'rivet-cannon',
      ),
    ],
  ),
  unit(
    'Scrap Mob',
    80,
    ['Infantry', 'Battleline'],
    [
      kind(9, 'Scrapper', stats(6, 4, 5, 1, { control: 2 }), roundBase(32), 'scrap-gun', 'scrap-hook'),
      kind(1, 'Scrap Boss', stats(6, 4, 4, 3, { control: 2 }), roundBase(40), 'rivet-cannon', 'scrap-hook'),
    ],
  ),
  unit(
    'Iron Revenants',
    160,
    ['Infantry'],
    [kind(5, 'Revenant', stats(5, 5, 2, 3, { invulnerable: 5 }), roundBase(40), 'grave-repeater', 'scrap-hook')],
  ),
  unit(
    'Slag Gunners',
    70,
    ['Infantry'],
    [kind(4, 'Slag Gunner', GUNNER, roundBase(32), ['slag-thrower', 'slag-thrower-vented'])],
    { core: { stealth: true } },
  ),
]);
