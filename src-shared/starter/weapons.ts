import { unwrap } from '../result';
import type { WeaponProfile } from '../tabletop/army/weapon';
import { weaponFromText } from '../tabletop/army/weapon-text';

type Row = [
  name: string,
  range: string,
  attacks: string,
  skill: string,
  strength: string,
  ap: string,
  damage: string,
  abilities?: string,
];

const ROWS = {
  meltagun: ['Meltagun', '12"', '1', '3+', '9', '-4', 'D6', 'Melta 2'],
  'multi-melta': ['Multi-melta', '18"', '2', '4+', '9', '-4', 'D6', 'Heavy, Melta 2'],
  'inferno-pistol': ['Inferno pistol', '6"', '1', '3+', '8', '-4', 'D3', 'Melta 2, Pistol'],
  'service-pistol': ['Service pistol', '12"', '1', '3+', '4', '0', '1', 'Pistol'],
  'warden-rifle': ['Warden rifle', '24"', '1', '3+', '4', '-1', '1', 'Rapid Fire 1'],
  'longshot-cannon': ['Longshot cannon', '36"', '2', '4+', '8', '-2', '3', 'Heavy'],
  'twin-carbine': ['Twin carbine', '18"', '3', '3+', '4', '0', '1', 'Assault, Twin-linked'],
  'hailstorm-gun': ['Hailstorm gun', '24"', '6', '3+', '6', '-1', '1', 'Sustained Hits 1'],
  'cinder-jet': ['Cinder jet', '12"', 'D6', 'N/A', '5', '-1', '1', 'Ignores Cover, Torrent'],
  'ember-blade': ['Ember blade', 'Melee', '4', '3+', '5', '-2', '1'],
  'scrap-gun': ['Scrap gun', '18"', '2', '5+', '4', '0', '1', 'Assault'],
  'rivet-cannon': ['Rivet cannon', '24"', '3', '5+', '6', '-1', '2'],
  'siege-mortar': ['Siege mortar', '36"', 'D6', '4+', '9', '-2', '2', 'Blast, Heavy'],
  'grave-repeater': ['Grave repeater', '18"', '2', '3+', '5', '-1', '1', 'Lethal Hits'],
  'slag-thrower': ['Slag thrower, steady', '24"', '2', '4+', '7', '-2', '1'],
  'slag-thrower-vented': ['Slag thrower, vented', '24"', '2', '4+', '8', '-3', '2', 'Hazardous'],
  'scrap-hook': ['Scrap hook', 'Melee', '2', '4+', '4', '-1', '1'],
} satisfies Record<string, Row>;

export type StarterWeapon = keyof typeof ROWS;

export function starterWeaponId(weapon: string): string {
  return `starter-${weapon}`;
}

export const STARTER_WEAPONS: WeaponProfile[] = Object.entries<Row>(ROWS).map(
  ([key, [name, range, attacks, skill, strength, ap, damage, abilities = '']]) =>
    unwrap(weaponFromText(starterWeaponId(key), { name, range, attacks, skill, strength, ap, damage, abilities })),
);
