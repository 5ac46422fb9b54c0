import { nameSchema } from '../../fields';
import { clipped } from '../../text';
import { defineAbility } from './definition';

/** Text that no other definition reads. It is kept as typed and shown, never dropped. */
export const unrecognised = defineAbility({
  id: 'unrecognised',
  params: { text: nameSchema },
  read: () => null,
  print: ({ text }) => text,
  badge: ({ text }) => `[${clipped(text, 14)}]`,
  text: () => 'Halfrange does not know this ability, so it is not applied.',
  reminder: () => 'Halfrange does not know this ability.',
});
