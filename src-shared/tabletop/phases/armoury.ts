import { sum } from '../../lists';
import { onceEach } from '../../once-each';
import { abilitiesAgainst, definitionOf, hasTrait, type Ability } from '../abilities/ability';
import type { Effect, EffectChange } from '../army/effect';
import { isRanged, type RangedProfile, type WeaponProfile } from '../army/weapon';
import { armed, holding } from '../attack/with-effects';
import type { Modifier } from '../rules/modifier';
import { sees } from '../table/visibility';
import { livingOf, passengersIn, type Board, type BoardModel, type BoardUnit } from './board';
import { effectsReaching, partyOf } from './effects';
import type { Member } from './muster';

function coreEffect(id: string, name: string, attacks: Effect['attacks'], change: EffectChange): Effect {
  return { id, name, text: '', when: [], who: { type: 'bearer' }, attacks, changes: [change], switch: null };
}

const PLUNGING_FIRE = {
  ap: coreEffect('plunging-fire', 'Plunging Fire', 'ranged', { type: 'weapon', stat: 'ap', by: 1 }),
  skill: coreEffect('plunging-fire', 'Plunging Fire', 'ranged', { type: 'weapon', stat: 'skill', by: 1 }),
};
const DAMAGED = coreEffect('damaged', 'Damaged', 'all', { type: 'roll', roll: 'hit', by: -1 });

const rangedAmong = onceEach((weapons: BoardModel['weapons']) =>
  weapons.flatMap(({ profiles }) => profiles).filter(isRanged),
);

export function rangedProfilesOf({ weapons }: Pick<BoardModel, 'weapons'>): readonly RangedProfile[] {
  return rangedAmong(weapons);
}

/** A profile under the effects in force. Models with the same profile under the same effects share one. */
export type Wielded<Profile extends WeaponProfile = WeaponProfile> = Profile & {
  modifiers: Modifier[];
  under: Effect[];
};
export type Gun = Wielded<RangedProfile>;

/** A model's weapons, at some distance from the target if there is one. */
export type Armoury<Weapon = Gun> = (model: BoardModel, distance?: number) => { count: number; profiles: Weapon[] }[];

/** TER-PLUNGE, 11-TER-7 */
function plunges(
  { edition }: Board,
  { z, view }: BoardModel,
  target: BoardUnit | undefined,
  distance: number,
): boolean {
  if (!target || (z === 0 && !view.isTowering)) return false;
  return edition.terrain.plunges({
    height: z,
    isWhollyInRuin: view.whollyIn.some(({ type }) => type === 'ruin'),
    isTowering: view.isTowering,
    involvesAircraft: view.isAircraft || target.models.some((each) => each.view.isAircraft),
    distance,
    targetHeights: target.models.map((each) => each.z),
    seesTarget: () => target.models.some((each) => sees(view, each.view)),
  });
}

/** What the core rules do to one model's attacks. */
function coreEffectsOn(board: Board, model: BoardModel, target: BoardUnit | undefined, distance: number): Effect[] {
  const { terrain, units } = board.edition;
  const isDamaged = units.hasDamaged && model.stats.wounds - model.woundsLost <= (model.sheet.core.damaged ?? 0); // 11-ABL-DAMAGED
  const effects = plunges(board, model, target, distance) ? [PLUNGING_FIRE[terrain.plungeImproves]] : [];
  if (isDamaged) effects.push(DAMAGED);
  return effects;
}

/** 11-WPN-KEYWORD: less the abilities that would change what it may shoot, but are for other targets. */
function abilitiesAt({ edition }: Board, abilities: Ability[], target: BoardUnit | undefined): Ability[] {
  if (!target || !abilities.some(({ against }) => against)) return abilities;
  const working = abilitiesAgainst(abilities, target.keywords, edition);
  return abilities.filter((ability) => !ability.against || !definitionOf(ability).traits || working.includes(ability));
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
  const wield = (weapon: Profile, offered: Effect[], distance: number): Wielded<Profile> => {
    const under =
      offered.length === 0
        ? offered
        : holding(offered, foe ? { own, attack: { foe, distance, isMelee: !isRanged(weapon) } } : { own });
    const isSame = (other: Wielded): boolean =>
      other.id === weapon.id &&
      other.under.length === under.length &&
      other.under.every((effect, place) => effect === under[place]);
    const known = all.find(isSame);
    if (known) return known;
    const { weapon: granted, modifiers } = armed(weapon, under);
    const wielded = { modifiers, under, ...granted, abilities: abilitiesAt(board, granted.abilities, target) };
    all.push(wielded);
    return wielded;
  };
  return (model, distance = 0) => {
    const core = coreEffectsOn(board, model, target, distance);
    return model.weapons.map(({ count, profiles }) => {
      const wielded: Wielded<Profile>[] = [];
      for (const weapon of profiles) {
        if (!isWanted(weapon)) continue;
        const offered = reaching(model, weapon.id);
        wielded.push(wield(weapon, core.length > 0 ? [...offered, ...core] : offered, distance));
      }
      return { count, profiles: wielded };
    });
  };
}

export function armouryOf(board: Board, unit: BoardUnit, target?: BoardUnit): Armoury {
  return armouryFor(board, unit, target, (profile): profile is RangedProfile => isRanged(profile));
}

/** Each ranged profile of each of some models of a unit, with no target in mind. */
export function gunsOf(
  board: Board,
  unit: BoardUnit,
  models: readonly BoardModel[],
): { model: BoardModel; weapon: Gun }[] {
  if (models.length === 0) return [];
  const armoury = armouryOf(board, unit);
  const guns: ReturnType<typeof gunsOf> = [];
  for (const model of models)
    for (const { profiles } of armoury(model)) for (const weapon of profiles) guns.push({ model, weapon });
  return guns;
}

export function meleeArmouryOf(board: Board, unit: BoardUnit, target: BoardUnit): Armoury<Wielded> {
  return armouryFor(board, unit, target, (profile): profile is WeaponProfile => !isRanged(profile));
}

/** WPN-ONE-SHOT: names one model's copies of a profile in `Game.spentWeapons`. */
export function spentKey(modelId: string, weaponId: string): string {
  return `${modelId} ${weaponId}`;
}

const hasEntries = onceEach((record: object) => Object.keys(record).length > 0);

export function copiesLeft({ game }: Board, model: Member, weapon: WeaponProfile): number {
  if (!hasEntries(game.spentWeapons)) return Infinity;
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
