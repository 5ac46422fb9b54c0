import { z } from 'zod';
import { idSchema, wholeNumber } from '../../fields';
import { MAX_MODELS_IN_UNIT } from '../army/roster';
import { HAND_MODIFIER_IDS } from './hand-modifiers';
import { pieceIdSchema } from './pieces';

const MAX_PROFILES = 500;

/** SHOOT-2, FIGHT-6: a weapon that goes to another unit than the main target. */
const splitSchema = z.strictObject({
  weaponId: idSchema,
  targetId: pieceIdSchema,
  /** Left out: every model that carries it. */
  modelIds: z.array(pieceIdSchema).max(MAX_MODELS_IN_UNIT).optional(),
  /** For each model, copies of a ranged weapon or attacks of a melee one. Left out: all of them. */
  count: wholeNumber('The number split off', 1, 200).optional(),
});
export type Split = z.infer<typeof splitSchema>;

export const ordersSchema = z.strictObject({
  /** Profiles to use wherever a model has the choice, and profiles not to use at all. */
  prefer: z.array(idSchema).max(MAX_PROFILES),
  hold: z.array(idSchema).max(MAX_PROFILES),
  hand: z.array(z.enum(HAND_MODIFIER_IDS)).max(HAND_MODIFIER_IDS.length),
  splits: z.array(splitSchema).max(MAX_PROFILES).optional(),
  /** WPN-PRECISION is the attacker's choice. */
  sparesLeader: z.boolean().optional(),
  /** The model that Precision goes for first, where there are several leaders. */
  leaderId: pieceIdSchema.optional(),
  /** 11-WPN-INDIRECT. Left out, the unit shoots indirectly only where an Indirect weapon could not fire otherwise. */
  isIndirect: z.boolean().optional(),
  /** SHOOT-4: the profiles that are resolved first, in this order. */
  sequence: z.array(idSchema).max(MAX_PROFILES).optional(),
});
export type Orders = z.infer<typeof ordersSchema>;

export const NO_ORDERS: Orders = { prefer: [], hold: [], hand: [] };

/** SHOOT-4: those that the orders name come first, and the rest keep their order. */
export function inSequence<T>(items: readonly T[], { sequence = [] }: Orders, profileIdOf: (item: T) => string): T[] {
  const placeOf = (item: T): number => {
    const place = sequence.indexOf(profileIdOf(item));
    return place < 0 ? sequence.length : place;
  };
  return items.toSorted((a, b) => placeOf(a) - placeOf(b));
}
