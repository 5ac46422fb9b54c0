import { z } from 'zod';
import { idSchema, nameSchema } from '../../fields';
import { carriedWeaponSchema } from '../../tabletop/army/roster';
import { keyOf } from './names';

const meaningSchema = z.discriminatedUnion('is', [
  z.strictObject({ is: z.literal('datasheet'), id: idSchema }),
  z.strictObject({ is: z.literal('weapon'), profiles: carriedWeaponSchema.shape.profiles }),
  z.strictObject({ is: z.enum(['wargear', 'enhancement']) }),
]);
export type Meaning = z.infer<typeof meaningSchema>;

/** What the player said that a name in a list means. One whose datasheet or weapon is gone is passed over. */
export const nameAnswerSchema = z.strictObject({
  id: idSchema,
  /** As the list spells it. */
  name: nameSchema,
  /** Where it holds: in a faction for a unit's name, and on a datasheet for anything else. */
  scope: z.string().max(300),
  meaning: meaningSchema,
});
export type NameAnswer = z.infer<typeof nameAnswerSchema>;

export type Question = Pick<NameAnswer, 'name' | 'scope'>;

export function questionKey({ scope, name }: Question): string {
  return `${scope}/${keyOf(name)}`;
}
