import { wholeNumber } from '../../fields';
import { inches } from '../../text';
import { defineAbility, inHalfRange } from './definition';

export const melta = defineAbility({
  id: 'melta',
  params: { bonus: wholeNumber('Melta', 1, 99) },
  read: (text) => {
    const match = /^melta ?(\d+)$/.exec(text);
    return match && { bonus: Number(match[1]) };
  },
  print: ({ bonus }) => `Melta ${bonus}`,
  badge: ({ bonus }) => `[M ${bonus}]`,
  text: ({ bonus }) => `Each attack deals ${bonus} more damage when its model is within half range of the target.`,
  modify: ({ bonus }, context) =>
    inHalfRange(context)
      ? [{ what: 'damage', op: 'add', value: bonus, byHalfRange: true, log: `Melta: +${bonus} damage (in half range)` }]
      : [],
  ring: ({ bonus }, range) => ({
    radius: range / 2,
    isHalfRange: true,
    tooltip: `Within ${inches(range / 2, 2)} - Melta +${bonus} damage`,
  }),
  strength: ({ bonus }) => bonus,
});
