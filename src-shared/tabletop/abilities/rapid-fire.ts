import { diceExpressionSchema, formatDice, meanOf, type DiceExpression } from '../../dice/expression';
import { inches } from '../../text';
import { defineAbility, inHalfRange } from './definition';
import { diceAfter } from './read-dice';

function moreAttacks(extra: DiceExpression): string {
  return `+${formatDice(extra)} ${meanOf(extra) === 1 ? 'attack' : 'attacks'}`;
}

export const rapidFire = defineAbility({
  id: 'rapid-fire',
  params: { extra: diceExpressionSchema },
  read: (text) => {
    const extra = diceAfter('rapid fire', text);
    return extra && { extra };
  },
  print: ({ extra }) => `Rapid Fire ${formatDice(extra)}`,
  badge: ({ extra }) => `[RF ${formatDice(extra)}]`,
  text: ({ extra }) => `Each weapon makes ${moreAttacks(extra)} when its model is within half range of the target.`,
  modify: ({ extra }, context) =>
    inHalfRange(context)
      ? [
          {
            what: 'attacks',
            op: 'add',
            value: extra,
            byHalfRange: true,
            log: `Rapid Fire: ${moreAttacks(extra)} (in half range)`,
          },
        ]
      : [],
  ring: ({ extra }, range) => ({
    radius: range / 2,
    isHalfRange: true,
    tooltip: `Within ${inches(range / 2, 2)} - Rapid Fire ${moreAttacks(extra)}`,
  }),
  strength: ({ extra }) => meanOf(extra),
});
