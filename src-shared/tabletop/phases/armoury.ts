import type { Effect } from '../army/effect';
import { isRanged, type RangedProfile } from '../army/weapon';
import { armed, holding } from '../attack/with-effects';
import type { Modifier } from '../rules/modifier';
import type { Board, BoardModel, BoardUnit } from './board';
import { effectsReaching, partyOf } from './effects';

export function rangedProfilesOf(model: Pick<BoardModel, 'weapons'>): RangedProfile[] {
  return model.weapons.flatMap((weapon) => weapon.profiles).filter(isRanged);
}

/** A profile under the effects in force. Models with the same profile under the same effects share one. */
export interface Gun extends RangedProfile {
  modifiers: Modifier[];
  under: Effect[];
}

/** A model's ranged weapons, at some distance from the target if there is one. */
export type Armoury = (model: BoardModel, distance?: number) => { count: number; profiles: Gun[] }[];

export function armouryOf(board: Board, unit: BoardUnit, target?: BoardUnit): Armoury {
  const reaching = effectsReaching(board, unit);
  const own = partyOf(board, unit);
  const foe = target && partyOf(board, target);
  const guns: Gun[] = [];
  const gunOf = (model: BoardModel, weapon: RangedProfile, distance: number): Gun => {
    const under = holding(
      reaching(model, weapon.id),
      foe ? { own, attack: { foe, distance, isMelee: false } } : { own },
    );
    const isSame = (gun: Gun): boolean =>
      gun.id === weapon.id &&
      gun.under.length === under.length &&
      gun.under.every((effect, place) => effect === under[place]);
    const known = guns.find(isSame);
    if (known) return known;
    const { weapon: granted, modifiers } = armed(weapon, under);
    const gun = { ...granted, modifiers, under };
    guns.push(gun);
    return gun;
  };
  return (model, distance = 0) =>
    model.weapons.map(({ count, profiles }) => ({
      count,
      profiles: profiles.filter(isRanged).map((weapon) => gunOf(model, weapon, distance)),
    }));
}
