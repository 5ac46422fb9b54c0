import { actorSchema } from '../library/actor';
import { SIDES } from '../library/map';
import type { Weapon } from '../library/weapon';
import type { HexContent } from '../rules/content';

const DUEL_SIZE = 3;

const { id: _id, weaponId: _weaponId, ...DUELLIST } = actorSchema.parse({ id: 'a', name: 'Duellist', weaponId: null });

/** A game on the same map and settings, between up to three default actors a side who differ only in weapon. */
export function duelContent(content: HexContent, weapons: readonly [Weapon, Weapon], armor: number): HexContent {
  const squads = SIDES.map((side) => content.actors.filter((actor) => actor.side === side));
  const size = Math.min(DUEL_SIZE, ...squads.map((squad) => squad.length));
  const actors = squads
    .flatMap((squad) => squad.slice(0, size))
    .map(({ side, start }) => ({ ...DUELLIST, health: DUELLIST.maxHealth, armor, side, start, weapon: weapons[side] }));
  return { ...content, squadNames: [weapons[0].name, weapons[1].name], actors };
}
