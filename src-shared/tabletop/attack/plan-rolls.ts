import { fixed, formatDice, lowestOf, type DiceExpression } from '../../dice/expression';
import { clamp, sum, times } from '../../lists';
import { signed } from '../../text';
import type { Edition } from '../rules/edition';
import { grants, modifiersOf, type Modifier, type ModifierOf } from '../rules/modifier';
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
  const roll = planRoll({
    base: clamp(edition.modify(skill, modifiersOf(modifiers, 'skill')), 2, edition.attack.worstSkill),
    additions: modifiersOf(modifiers, 'hit-roll'),
    rerolls: modifiersOf(modifiers, 'hit-reroll'),
    criticalOn: lowest(6, modifiersOf(modifiers, 'critical-hit')),
    criticalIfSuccess: lowest(6, modifiersOf(modifiers, 'critical-if-hit')),
    floor: highest(2, modifiersOf(modifiers, 'lowest-hit')),
  });
  if (grants(modifiers, 'no-critical-hit')) {
    roll.criticalOn = IMPOSSIBLE;
    roll.rerollBelow = Math.min(roll.rerollBelow, roll.succeedsOn);
  }
  if (roll.base !== skill) roll.printed = skill;
  return roll;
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
export function planSave(defender: Defender, ap: number, modifiers: readonly Modifier[], edition: Edition): SavePlan {
  const trace = modifiersOf(modifiers, 'save-roll');
  const armourOn = Math.max(2, defender.save - Math.min(edition.attack.bestSaveBonus, ap + totalOf(trace))); // DICE-4, DICE-6
  const invulnerableOn = defender.invulnerable ?? IMPOSSIBLE;
  const passesOn = Math.min(armourOn, invulnerableOn);
  if (passesOn === IMPOSSIBLE) return { kind: 'none', passesOn, armourOn, trace };
  return { kind: invulnerableOn < armourOn ? 'invulnerable' : 'armour', passesOn, armourOn, trace };
}

function damageText(
  printed: DiceExpression,
  changes: readonly ModifierOf<'damage'>[],
  dice: DiceExpression | undefined,
  edition: Edition,
): string {
  const scaling = changes.filter(({ op }) => op === 'divide' || op === 'multiply');
  const additions = changes.filter(({ op }) => op === 'add');
  // Which additions are scaled is the edition's affair, so it is asked: one that is not moves the result by its whole value.
  const isScaled = (change: ModifierOf<'damage'>): boolean => {
    const large = { ...change, value: 1000 * change.value };
    return Math.abs(edition.modify(0, [...scaling, large]) - large.value) > 1;
  };
  const [early, late] = [additions.filter(isScaled), additions.filter((change) => !isScaled(change))];
  const rolled = dice ? `+${formatDice(dice)}` : '';
  const set = changes.findLast(({ op }) => op === 'set');
  const base = set ? fixed(set.value) : printed;
  if (scaling.length === 0) return formatDice({ ...base, bonus: base.bonus + totalOf(additions) }) + rolled;

  const areDiceScaled = isScaled({ what: 'damage', op: 'add', value: 1, source: '' });
  const inner = formatDice({ ...base, bonus: base.bonus + totalOf(early) }) + (areDiceScaled ? rolled : '');
  const factors = scaling.map(({ op, value }) => `${op === 'divide' ? '÷' : '×'}${value}`).join('');
  const after = (areDiceScaled ? '' : rolled) + (totalOf(late) === 0 ? '' : signed(totalOf(late)));
  return `${inner.includes('+') ? `(${inner})` : inner}${factors}${after}`;
}

export function planDamage(printed: DiceExpression, modifiers: readonly Modifier[], edition: Edition): DamagePlan {
  const changes = modifiersOf(modifiers, 'damage');
  const least = changes.some(({ op, value }) => op === 'set' && value === 0) ? 0 : 1; // MOD-2, MOD-4
  const { count, sides, bonus } = printed;
  // MOD-3: a printed bonus belongs to the characteristic, so it goes in before any modifier.
  const dealtUnder = (all: readonly ModifierOf<'damage'>[]): number[] =>
    times(count * (sides - 1) + 1, (above) => Math.max(least, edition.modify(count + above + bonus, all)));
  // Only Melta adds dice, and copies of it do not add up.
  const dice = modifiersOf(modifiers, 'damage-dice')[0]?.value;
  const byAdded = dice
    ? times(dice.count * (dice.sides - 1) + 1, (above) =>
        dealtUnder([...changes, { what: 'damage', op: 'add', value: lowestOf(dice) + above, source: '' }]),
      )
    : [dealtUnder(changes)];
  const [dealt = []] = byAdded;
  const isFlat = byAdded.every((row) => row.every((damage) => damage === dealt[0]));
  const plan: DamagePlan = {
    text: isFlat ? `${dealt[0]}` : damageText(printed, changes, dice, edition),
    count,
    sides,
    dealt,
    rerollBelow: highest(0, modifiersOf(modifiers, 'damage-reroll')),
  };
  if (dice) plan.added = { count: dice.count, sides: dice.sides, dealt: byAdded };
  return plan;
}
