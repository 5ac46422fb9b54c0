import { unwrap } from '../result';
import type { WeaponProfile } from '../tabletop/army/weapon';
import { weaponFromText } from '../tabletop/army/weapon-text';
import { starterWeaponId } from './weapon-id';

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
  'sunsteel-sabre': ['Sunsteel sabre', 'Melee', '6', '2+', '6', '-2', '2', 'Lethal Hits'],
  'kindling-lash': ['Kindling, lash', '18"', 'D6', '3+', '5', '-1', '1', 'Psychic'],
  'kindling-pyre': ['Kindling, pyre', '18"', 'D6', '3+', '6', '-2', 'D3', 'Devastating Wounds, Hazardous, Psychic'],
  'brand-staff': ['Brand staff', 'Melee', '3', '3+', '6', '-1', 'D3', 'Psychic'],
  'needle-rifle': ['Needle rifle', '36"', '1', '3+', '5', '-2', '2', 'Heavy, Precision'],
  'flare-lance': ['Flare lance', 'Melee', '3', '3+', '6', '-2', '2', 'Lance'],
  'breaching-maul': ['Breaching maul', 'Melee', '3', '4+', '8', '-2', '2'],
  'dawn-beam': ['Dawn beam', '36"', '2', '3+', '12', '-3', 'D6+1', 'Conversion'],
  'comet-missile': ['Comet missile', '48"', '1', '2+', '13', '-3', 'D6', 'One Shot'],
  'spark-mortar': ['Spark mortar', '48"', 'D6', '4+', '5', '0', '1', 'Blast, Heavy, Indirect Fire'],
  'rifle-butt': ['Rifle butt', 'Melee', '1', '4+', '3', '0', '1'],
  'armoured-hull': ['Armoured hull', 'Melee', '3', '4+', '6', '0', '1'],
  'forge-cleaver-strike': ['Forge cleaver, strike', 'Melee', '5', '2+', '9', '-2', '3'],
  'forge-cleaver-sweep': ['Forge cleaver, sweep', 'Melee', '10', '2+', '6', '-1', '1'],
  'nail-spitter': ['Nail spitter', '12"', '2', '4+', '4', '0', '1', 'Pistol'],
  'arc-prod': ['Arc prod', '18"', '2', '4+', '5', '-1', '2', 'Anti-Vehicle 4+, Devastating Wounds'],
  'tusk-drill': ['Tusk drill', 'Melee', '2', '4+', '10', '-2', '3', 'Extra Attacks'],
  'wrecking-claw': ['Wrecking claw', 'Melee', '4', '3+', '12', '-2', '3'],
  'hound-jaws': ['Shear jaws', 'Melee', '3', '4+', '5', '-1', '1', 'Sustained Hits 1'],
  'burrow-pick': ['Burrow pick', 'Melee', '3', '3+', '6', '-2', '2', 'Anti-Monster 4+'],
  'girder-gun': ['Girder gun', '36"', '2', '4+', '12', '-3', 'D6+1', 'Heavy'],
  'slag-spout': ['Slag spout', '12"', 'D6+1', 'N/A', '6', '-1', '1', 'Ignores Cover, Torrent'],
} satisfies Record<string, Row>;

export type StarterWeapon = keyof typeof ROWS;

export const STARTER_WEAPONS: WeaponProfile[] = Object.entries<Row>(ROWS).map(
  ([key, [name, range, attacks, skill, strength, ap, damage, abilities = '']]) =>
    unwrap(weaponFromText(starterWeaponId(key), { name, range, attacks, skill, strength, ap, damage, abilities })),
);
