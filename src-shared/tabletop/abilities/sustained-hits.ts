import { diceExpressionSchema, formatDice, meanOf } from '../../dice/expression';
import { defineAbility } from './definition';
import { diceAfter } from './read-dice';

export const sustainedHits = defineAbility({
  id: 'sustained-hits',
  params: { extra: diceExpressionSchema },
  read: (text) => {
    const extra = diceAfter('sustained hits', text);
    return extra && { extra };
  },
  print: ({ extra }) => `Sustained Hits ${formatDice(extra)}`,
  badge: ({ extra }) => `[SH ${formatDice(extra)}]`,
  text: ({ extra }) => `A critical hit scores ${formatDice(extra)} more. The extra hits roll to wound as usual.`,
  modify: ({ extra }) => [
    { what: 'extra-hits', op: 'add', value: extra, log: `Sustained Hits: +${formatDice(extra)} for each critical hit` },
  ],
  strength: ({ extra }) => meanOf(extra),
});
