import { z } from 'zod';
import { idSchema, nameSchema, wholeNumber } from '../../fields';
import { complain, fieldsOf, MAX_SQUAD_SIZE } from './parts';

export const MAX_HEALTH = 1000;
export const FULL_MORALE = 100;

const resistance = wholeNumber('A resistance', -100, 90).default(0);

export const actorFields = {
  name: nameSchema,
  maxHealth: wholeNumber('Maximum health', 1, MAX_HEALTH).default(100),
  /** What it starts a game with. Null for full health. */
  health: wholeNumber('Health', 1, MAX_HEALTH).nullable().default(null),
  armor: wholeNumber('Armor', 0, 50).default(0),
  accuracy: wholeNumber('Accuracy', 0, 100).default(50),
  evasion: wholeNumber('Evasion', 0, 50).default(0),
  morale: wholeNumber('Morale', 0, FULL_MORALE).default(FULL_MORALE),
  resistances: fieldsOf('A set of resistances', {
    kinetic: resistance,
    energy: resistance,
    explosive: resistance,
    melee: resistance,
  }).prefault({}),
};

export const actorSchema = fieldsOf('An actor', {
  id: idSchema,
  weaponId: idSchema.nullable(),
  ...actorFields,
}).superRefine(({ health, maxHealth }, context) => {
  if (health === null || health <= maxHealth) return;
  complain(context, ['health'], `Health is from 1 to the maximum health, ${maxHealth}, or blank for full health`);
});
export type Actor = z.infer<typeof actorSchema>;

const SQUAD_SIZE = `A squad has 1 to ${MAX_SQUAD_SIZE} actors`;

export const squadSchema = fieldsOf('A squad', {
  id: idSchema,
  name: nameSchema,
  /** In the order of the map's start hexes. An actor may be listed more than once. */
  actorIds: z.array(idSchema, { error: SQUAD_SIZE }).min(1, SQUAD_SIZE).max(MAX_SQUAD_SIZE, SQUAD_SIZE),
});
export type Squad = z.infer<typeof squadSchema>;
