import { z } from 'zod';
import { nameSchema as name } from '../../fields';
import { DICE_NOTES } from '../../session/retry';
import { sideSchema as side } from '../library/map';
import { hexSchema } from '../library/parts';
import { statusSchema } from '../library/weapon';
import { actorIdSchema, countSchema as count, outcomeSchema } from './state';

const about = { actor: actorIdSchema, name };

const hitSchema = z.strictObject({ damage: count, critical: z.boolean(), breakdown: z.string(), healthLeft: count });

/** Each carries the names and figures that its log line needs. */
export const eventSchema = z.discriminatedUnion('type', [
  /** The path begins with the hex that was left. */
  z.strictObject({ type: z.literal('moved'), ...about, path: z.array(hexSchema).min(2), cost: count }),
  z.strictObject({
    type: z.literal('attacked'),
    ...about,
    target: actorIdSchema,
    targetName: name,
    weaponName: name,
    distance: count,
    /** A roll of 1 to 100 hits if it is no more than the chance. */
    chance: count,
    roll: count,
    ammoLeft: count.nullable(),
    hit: hitSchema.nullable(),
  }),
  z.strictObject({ type: z.literal('braced'), ...about }),
  z.strictObject({ type: z.literal('reloaded'), ...about, ammo: count }),
  z.strictObject({ type: z.literal('afflicted'), ...about, status: statusSchema }),
  z.strictObject({ type: z.literal('burned'), ...about, damage: count, healthLeft: count }),
  z.strictObject({ type: z.literal('fell'), ...about, side, moraleLoss: count }),
  z.strictObject({ type: z.literal('dice-noted'), how: z.enum(DICE_NOTES) }),
  z.strictObject({ type: z.literal('turn-began'), round: count, side, squadName: name }),
  z.strictObject({
    type: z.literal('game-ended'),
    outcome: outcomeSchema,
    squadNames: z.tuple([name, name]),
    /** What each side has left of its starting health, from 0 to 1. */
    healthShares: z.tuple([z.number(), z.number()]),
  }),
]);
export type HexEvent = z.infer<typeof eventSchema>;
export type HexEventOf<Type extends HexEvent['type']> = Extract<HexEvent, { type: Type }>;
