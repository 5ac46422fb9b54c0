import { z } from 'zod';
import { nameSchema, wholeNumber } from '../../fields';
import { actorFields, MAX_HEALTH } from '../library/actor';
import {
  cellIndex,
  checkGrid,
  gridFields,
  hexName,
  isOnGrid,
  MAX_MAP_TERRAINS,
  SIDES,
  sideSchema,
} from '../library/map';
import { complain, hexSchema, MAX_SQUAD_SIZE } from '../library/parts';
import { settingsSchema } from '../library/settings';
import { terrainSchema } from '../library/terrain';
import { weaponSchema } from '../library/weapon';

const gameMapSchema = z
  .strictObject({ name: nameSchema, ...gridFields, terrains: z.array(terrainSchema).min(1).max(MAX_MAP_TERRAINS) })
  .superRefine((map, context) => checkGrid(map, map.terrains.length, context));
export type GameMap = z.infer<typeof gameMapSchema>;

const profileSchema = z.strictObject({
  ...actorFields,
  /** What it starts the game with. */
  health: wholeNumber('Health', 1, MAX_HEALTH),
  side: sideSchema,
  start: hexSchema,
  weapon: weaponSchema.nullable(),
});
/** What never changes about an actor in a game. */
export type Profile = z.infer<typeof profileSchema>;

/** A game's own copy of all that it needs, which later edits to the library do not touch. */
export const contentSchema = z
  .strictObject({
    version: z.literal(1),
    map: gameMapSchema,
    settings: settingsSchema,
    squadNames: z.tuple([nameSchema, nameSchema]),
    /** An actor's id in states, commands and events is its place in this list. */
    actors: z.array(profileSchema).max(2 * MAX_SQUAD_SIZE),
  })
  .superRefine(({ map, actors }, context) => {
    for (const side of SIDES) {
      const size = actors.filter((actor) => actor.side === side).length;
      if (size < 1 || size > MAX_SQUAD_SIZE) complain(context, ['actors'], `A side has 1 to ${MAX_SQUAD_SIZE} actors`);
    }
    const taken = new Set<string>();
    actors.forEach(({ start }, id) => {
      const isOpen = isOnGrid(map, start) && map.terrains[map.cells[cellIndex(map, start)] ?? -1]?.movementCost;
      if (!isOpen || taken.has(hexName(start))) {
        complain(context, ['actors', id, 'start'], 'An actor starts on a free, passable hex of the map');
      }
      taken.add(hexName(start));
    });
  });
export type HexContent = z.infer<typeof contentSchema>;

export function profileOf(content: HexContent, id: number): Profile {
  const profile = content.actors[id];
  if (!profile) throw new Error(`This game has no actor ${id}`);
  return profile;
}
