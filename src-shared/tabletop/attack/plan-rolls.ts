import { formatDice, type DiceExpression } from '../../dice/expression';
import { clamp, sum, times } from '../../lists';
import { signed } from '../../text';
import type { Edition } from '../rules/edition';
import { modifiersOf, type Modifier, type ModifierOf } from '../rules/modifier';
import { IMPOSSIBLE, type DamagePlan, type RollPlan, type SavePlan } from './plan';
import type { Defender } from './situation';

function totalOf(modifiers: readonly { value: number }[]): number {
  return sum(modifiers, (modifier) => modifier.value);
}

function lowest(start: number, modifiers: readonly { value: number }[]): number {
  return modifiers.reduce((least, modifier) => Math.min(least, modifier.value), start);
}

function highest(start: number, modifiers: readonly { value: number }[]): number {
  return modifiers.reduce((most, modifier) => Math.max(most, modifier.value), start);
}

interface RollRules {
  base: number;
  additions: readonly ModifierOf<'hit-roll'>[];
  rerolls: readonly ModifierOf<'hit-reroll'>[];
  criticalOn: number;
  /** A natural roll from which a die that succeeds anyway is also critical. */
  criticalIfSuccess?: number;
  /** The lowest natural roll that can succeed. */
  floor?: number;
}

function planRoll({ base, additions, rerolls, floor = 2, criticalIfSuccess = 6, ...rules }: RollRules): RollPlan {
  const total = totalOf(additions);
  const net = clamp(total, -1, 1); // DICE-5
  const succeedsOn = clamp(Math.min(base - net, rules.criticalOn), floor, 6); // DICE-4, DICE-7
  const criticalOn = Math.max(succeedsOn, Math.min(rules.criticalOn, criticalIfSuccess));
  const below = { none: 1, oneFailed: 1, ones: 2, failed: succeedsOn, nonCritical: criticalOn };
  const rerollBelow = rerolls.reduce((most, { value }) => Math.max(most, below[value]), 1);
  const rerollOne = rerollBelow < succeedsOn && rerolls.some(({ value }) => value === 'oneFailed');
  return { base, total, net, succeedsOn, criticalOn, rerollBelow, rerollOne };
}

export function planHit(skill: number, modifiers: readonly Modifier[], edition: Edition): RollPlan {
  return planRoll({
    base: Math.max(2, edition.modify(skill, modifiersOf(modifiers, 'skill'))),
    additions: modifiersOf(modifiers, 'hit-roll'),
    rerolls: modifiersOf(modifiers, 'hit-reroll'),
    criticalOn: lowest(6, modifiersOf(modifiers, 'critical-hit')),
    criticalIfSuccess: lowest(6, modifiersOf(modifiers, 'critical-if-hit')),
    floor: highest(2, modifiersOf(modifiers, 'lowest-hit')),
  });
}

/** ATK-3 */
function woundRollFor(strength: number, toughness: number): number {
  if (strength >= 2 * toughness) return 2;
  if (strength > toughness) return 3;
  if (strength === toughness) return 4;
  return 2 * strength <= toughness ? 6 : 5;
}

export function planWound(strength: number, toughness: number, modifiers: readonly Modifier[]): RollPlan {
  return planRoll({
    base: woundRollFor(strength, toughness),
    additions: modifiersOf(modifiers, 'wound-roll'),
    rerolls: modifiersOf(modifiers, 'wound-reroll'),
    criticalOn: lowest(6, modifiersOf(modifiers, 'critical-wound')),
  });
}

/** ATK-8, ATK-9: the defender takes whichever save is likelier. */
export function planSave(defender: Defender, ap: number, modifiers: readonly Modifier[]): SavePlan {
  const trace = modifiersOf(modifiers, 'save-roll');
  const armourOn = Math.max(2, defender.save - Math.min(1, ap + totalOf(trace))); // DICE-4, DICE-6
  const invulnerableOn = defender.invulnerable ?? IMPOSSIBLE;
  const passesOn = Math.min(armourOn, invulnerableOn);
  if (passesOn === IMPOSSIBLE) return { kind: 'none', passesOn, armourOn, trace };
  return { kind: invulnerableOn < armourOn ? 'invulnerable' : 'armour', passesOn, armourOn, trace };
}

function damageText(printed: DiceExpression, changes: readonly ModifierOf<'damage'>[], dealt: number[]): string {
  if (dealt.every((damage) => damage === dealt[0])) return `${dealt[0]}`;
  const added = totalOf(changes.filter(({ op }) => op === 'add'));
  const scaling = changes.filter(({ op }) => op === 'divide' || op === 'multiply');
  if (scaling.length === 0) return formatDice({ ...printed, bonus: printed.bonus + added });
  const scaled = printed.bonus === 0 ? formatDice(printed) : `(${formatDice(printed)})`;
  const factors = scaling.map(({ op, value }) => `${op === 'divide' ? '÷' : '×'}${value}`).join('');
  return `${scaled}${factors}${added === 0 ? '' : signed(added)}`;
}

export function planDamage(printed: DiceExpression, modifiers: readonly Modifier[], edition: Edition): DamagePlan {
  const changes = modifiersOf(modifiers, 'damage');
  const least = changes.some(({ op, value }) => op === 'set' && value === 0) ? 0 : 1; // MOD-2, MOD-4
  const { count, sides, bonus } = printed;
  // MOD-3: a printed bonus belongs to the characteristic, so it goes in before any modifier.
  const dealt = times(count * (sides - 1) + 1, (above) =>
    Math.max(least, edition.modify(count + above + bonus, changes)),
  );
  const rerollBelow = highest(0, modifiersOf(modifiers, 'damage-reroll'));
  return { text: damageText(printed, changes, dealt), count, sides, dealt, rerollBelow };
}
