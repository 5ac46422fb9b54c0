import { lowestOf, parseDice, type DiceExpression } from '../../dice/expression';

/** The number or dice after an ability's name, as in "rapid fire d6+3". */
export function diceAfter(name: string, text: string): DiceExpression | null {
  if (!text.startsWith(name)) return null;
  const dice = parseDice(text.slice(name.length));
  return dice.ok && lowestOf(dice.value) > 0 ? dice.value : null;
}
