import { diceExpressionSchema, fixed, formatDice, highestOf, meanOf, type DiceExpression } from '../../dice/expression';
import { wholeNumber } from '../../fields';
import { inches } from '../../text';
import { defineAbility, inHalfRange } from './definition';
import { diceAfter } from './read-dice';

const MOST = 99;
const rolled = diceExpressionSchema.refine((dice) => dice.count > 0 && highestOf(dice) <= MOST);

function asDice(bonus: number | DiceExpression): DiceExpression {
  return typeof bonus === 'number' ? fixed(bonus) : bonus;
}

function shown(bonus: number | DiceExpression): string {
  return formatDice(asDice(bonus));
}

export const melta = defineAbility({
  id: 'melta',
  params: { bonus: wholeNumber('Melta', 1, MOST).or(rolled) },
  read: (text) => {
    const dice = diceAfter('melta', text);
    return dice && { bonus: dice.count === 0 ? dice.bonus : dice };
  },
  print: ({ bonus }) => `Melta ${shown(bonus)}`,
  badge: ({ bonus }) => `[M ${shown(bonus)}]`,
  text: ({ bonus }) =>
    `Each attack deals ${shown(bonus)} more damage when its model is within half range of the target.`,
  modify: ({ bonus }, context) => {
    if (!inHalfRange(context)) return [];
    const origin = { op: 'add', byHalfRange: true, log: `Melta: +${shown(bonus)} damage (in half range)` } as const;
    return typeof bonus === 'number'
      ? [{ ...origin, what: 'damage', value: bonus }]
      : [{ ...origin, what: 'damage-dice', value: bonus }];
  },
  ring: ({ bonus }, range) => ({
    radius: range / 2,
    isHalfRange: true,
    tooltip: `Within ${inches(range / 2, 2)} - Melta +${shown(bonus)} damage`,
  }),
  strength: ({ bonus }) => meanOf(asDice(bonus)),
});
