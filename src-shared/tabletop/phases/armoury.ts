import { sum } from '../../lists';
import { hasTrait } from '../abilities/ability';
import type { Effect } from '../army/effect';
import { isRanged, type RangedProfile, type WeaponProfile } from '../army/weapon';
import { armed, holding } from '../attack/with-effects';
import type { Modifier } from '../rules/modifier';
import { livingOf, passengersIn, type Board, type BoardModel, type BoardUnit } from './board';
import { effectsReaching, partyOf } from './effects';
import type { Member } from './muster';

const PLUNGING_HEIGHT = 6;

const PLUNGING_FIRE: Effect = {
  id: 'plunging-fire',
  name: 'Plunging Fire',
  text: '',
  when: [],
  who: { type: 'bearer' },
  attacks: 'ranged',
  changes: [{ type: 'weapon', stat: 'ap', by: 1 }],
  switch: null,
};

export function rangedProfilesOf(model: Pick<BoardModel, 'weapons'>): RangedProfile[] {
  return model.weapons.flatMap((weapon) => weapon.profiles).filter(isRanged);
}

/** A profile under the effects in force. Models with the same profile under the same effects share one. */
export type Wielded<Profile extends WeaponProfile = WeaponProfile> = Profile & {
  modifiers: Modifier[];
  under: Effect[];
};
export type Gun = Wielded<RangedProfile>;

/** A model's weapons, at some distance from the target if there is one. */
export type Armoury<Weapon = Gun> = (model: BoardModel, distance?: number) => { count: number; profiles: Weapon[] }[];

/** TER-PLUNGE */
function plunges({ z, view }: BoardModel, target: BoardUnit | undefined): boolean {
  return (
    z >= PLUNGING_HEIGHT &&
    view.whollyIn.some(({ type }) => type === 'ruin') &&
    target?.models.every((each) => each.z === 0) === true
  );
}

function armouryFor<Profile extends WeaponProfile>(
  board: Board,
  unit: BoardUnit,
  target: BoardUnit | undefined,
  isWanted: (profile: WeaponProfile) => profile is Profile,
): Armoury<Wielded<Profile>> {
  const reaching = effectsReaching(board, unit);
  const own = partyOf(board, unit);
  const foe = target && partyOf(board, target);
  const all: Wielded<Profile>[] = [];
  const wield = (model: BoardModel, weapon: Profile, distance: number): Wielded<Profile> => {
    const under = holding(
      [...reaching(model, weapon.id), ...(plunges(model, target) ? [PLUNGING_FIRE] : [])],
      foe ? { own, attack: { foe, distance, isMelee: !isRanged(weapon) } } : { own },
    );
    const isSame = (other: Wielded): boolean =>
      other.id === weapon.id &&
      other.under.length === under.length &&
      other.under.every((effect, place) => effect === under[place]);
    const known = all.find(isSame);
    if (known) return known;
    const { weapon: granted, modifiers } = armed(weapon, under);
    const wielded = { ...granted, modifiers, under };
    all.push(wielded);
    return wielded;
  };
  return (model, distance = 0) =>
    model.weapons.map(({ count, profiles }) => ({
      count,
      profiles: profiles.filter(isWanted).map((weapon) => wield(model, weapon, distance)),
    }));
}

export function armouryOf(board: Board, unit: BoardUnit, target?: BoardUnit): Armoury {
  return armouryFor(board, unit, target, (profile): profile is RangedProfile => isRanged(profile));
}

export function meleeArmouryOf(board: Board, unit: BoardUnit, target: BoardUnit): Armoury<Wielded> {
  return armouryFor(board, unit, target, (profile): profile is WeaponProfile => !isRanged(profile));
}

/** WPN-ONE-SHOT: names one model's copies of a profile in `Game.spentWeapons`. */
export function spentKey(modelId: string, weaponId: string): string {
  return `${modelId} ${weaponId}`;
}

export function copiesLeft({ game }: Board, model: Member, weapon: WeaponProfile): number {
  const spent = game.spentWeapons[spentKey(model.id, weapon.id)];
  if (spent === undefined) return Infinity;
  return sum(model.weapons, ({ count, profiles }) => (profiles.some(({ id }) => id === weapon.id) ? count : 0)) - spent;
}

export function isSpent(board: Board, model: Member, weapon: WeaponProfile): boolean {
  return copiesLeft(board, model, weapon) <= 0;
}

/** ABL-DECK: the passengers who could each lend a transport one of these weapons. */
export function deckWeaponsOf(board: Board, transport: BoardUnit): Pick<Member, 'unitId' | 'weapons'>[] {
  if (!transport.sheets[0].core.firingDeck || board.isOverwatch) return [];
  return passengersIn(board, transport)
    .filter(({ status }) => !status.hasShot)
    .flatMap((unit) => livingOf(board, unit))
    .map((member) => {
      const profiles = rangedProfilesOf(member).filter(({ abilities }) => !hasTrait(abilities, 'once-a-battle'));
      return { unitId: member.unitId, weapons: [{ count: 1, profiles }] };
    });
}
