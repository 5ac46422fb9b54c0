import { actorSchema, type Actor, type Squad } from '../../hex/library/actor';
import { WEAPONS } from './weapons';

const WARDENS: Actor[] = [
  { id: 'sergeant', name: 'Sergeant', weaponId: WEAPONS.assaultRifle.id, maxHealth: 70, armor: 30, accuracy: 70 },
  { id: 'gunner', name: 'Gunner', weaponId: WEAPONS.machineGun.id, maxHealth: 70, armor: 30 },
  {
    id: 'scorcher',
    name: 'Scorcher',
    weaponId: WEAPONS.flamer.id,
    maxHealth: 70,
    armor: 40,
    resistances: { energy: 25 },
  },
  { id: 'trooper', name: 'Trooper', weaponId: WEAPONS.assaultRifle.id, maxHealth: 70, armor: 20 },
  { id: 'marksman', name: 'Marksman', weaponId: WEAPONS.beamRifle.id, maxHealth: 50, armor: 10, accuracy: 60 },
].map((actor) => actorSchema.parse(actor));

const RAIDERS: Actor[] = [
  { id: 'chief', name: 'Chief', weaponId: WEAPONS.assaultRifle.id, maxHealth: 70, armor: 20, accuracy: 70, evasion: 5 },
  { id: 'duellist', name: 'Duellist', weaponId: WEAPONS.blade.id, maxHealth: 85, armor: 10, evasion: 15 },
  {
    id: 'wrecker',
    name: 'Wrecker',
    weaponId: WEAPONS.rocketLauncher.id,
    maxHealth: 70,
    armor: 10,
    accuracy: 60,
    resistances: { explosive: 25 },
  },
  { id: 'scout', name: 'Scout', weaponId: WEAPONS.pistol.id, maxHealth: 70, accuracy: 80, evasion: 20 },
  { id: 'outrider', name: 'Outrider', weaponId: WEAPONS.assaultRifle.id, maxHealth: 70, armor: 10, evasion: 10 },
].map((actor) => actorSchema.parse(actor));

export const ACTORS: readonly Actor[] = [...WARDENS, ...RAIDERS];

export const SQUADS = {
  wardens: { id: 'wardens', name: 'Wardens', actorIds: WARDENS.map((actor) => actor.id) },
  raiders: { id: 'raiders', name: 'Raiders', actorIds: RAIDERS.map((actor) => actor.id) },
} satisfies Record<string, Squad>;
