import { capitalised, inches, plural, signed } from '../../text';
import { printAbility } from '../abilities/ability';
import type { Condition, Effect, EffectChange, UnitState } from './effect';

export const STATE_WORDS: Record<UnitState, string> = {
  stationary: 'remained stationary',
  advanced: 'Advanced',
  charged: 'charged this turn',
  leading: 'has a leader attached',
  'on-objective': 'is on an objective',
  'below-strength': 'is below its starting strength',
  'below-half': 'is below half strength',
};

const ROLL_NAMES = { hit: 'Hit', wound: 'Wound' };
const STAT_NAMES = {
  skill: 'Skill',
  strength: 'Strength',
  ap: 'AP',
  damage: 'Damage',
  move: 'Move',
  toughness: 'Toughness',
  save: 'Save',
  control: 'Objective Control',
  leadership: 'Leadership',
};

const UNTIL_WORDS = {
  phase: 'until the phase ends',
  turn: 'until the turn ends',
  round: 'until the round ends',
  'switched-off': 'until it is switched off',
};

export function listed(parts: readonly string[], word: 'and' | 'or'): string {
  return parts.length < 2 ? parts.join('') : `${parts.slice(0, -1).join(', ')} ${word} ${parts.at(-1)}`;
}

function conditionText(condition: Condition): string {
  if (condition.type === 'foe-within') return `the enemy is within ${inches(condition.range)}`;
  const subject = condition.whose === 'own' ? 'the unit' : 'the enemy';
  if (condition.type === 'state') return `${subject} ${STATE_WORDS[condition.state]}`;
  return `${subject} is ${condition.not ? 'not ' : ''}${listed(condition.keywords, 'or')}`;
}

/** What one change gives, as in "+1 to Hit rolls". */
export function changeText(change: EffectChange): string {
  switch (change.type) {
    case 'roll':
      return `${signed(change.by)} to ${ROLL_NAMES[change.roll]} rolls`;
    case 'reroll': {
      const name = ROLL_NAMES[change.roll];
      return {
        oneFailed: `a re-roll of one failed ${name} roll`,
        ones: `re-rolls of ${name} rolls of 1`,
        failed: `re-rolls of failed ${name} rolls`,
        nonCritical: `re-rolls of ${name} rolls that are not critical`,
      }[change.which];
    }
    case 'reroll-damage':
      return `re-rolls of Damage rolls below ${change.below}`;
    case 'critical':
      return `critical ${change.roll}s on ${change.on}+`;
    case 'extra-attacks':
      return `${plural(change.by, 'extra attack')} for each weapon`;
    case 'weapon':
    case 'model':
      return `${STAT_NAMES[change.stat]} ${change.by > 0 ? 'better' : 'worse'} by ${Math.abs(change.by)}`;
    case 'ability':
      return printAbility(change.ability);
    case 'incoming-roll':
      return `${signed(change.by)} to enemy ${ROLL_NAMES[change.roll]} rolls`;
    case 'worsen-incoming':
      return `enemy ${STAT_NAMES[change.stat]} worse by ${change.by}`;
    case 'halve-damage':
      return 'enemy Damage halved';
    case 'invulnerable':
      return `a ${change.on}+ invulnerable save`;
    case 'feel-no-pain':
      return `Feel No Pain ${change.on}+${change.mortalOnly ? ' against mortal wounds' : ''}`;
    case 'stealth':
      return 'Stealth';
    case 'cover':
      return 'cover';
  }
}

export type EffectHolder = 'weapon' | 'datasheet' | 'enhancement' | 'army' | 'stratagem';

function subjectText({ who }: Effect, holder: EffectHolder): string {
  if (who.type === 'aura') return `${who.side} units within ${inches(who.range)} get`;
  if (holder === 'army') return 'each unit gets';
  if (holder === 'stratagem') return 'the unit gets';
  if (holder === 'weapon') return 'this weapon gives';
  if (who.type === 'unit') return 'the whole unit gets';
  return holder === 'enhancement' ? 'the bearer gets' : 'these models get';
}

/** An effect read back as a sentence. */
export function effectText(effect: Effect, holder: EffectHolder): string {
  const isPaidFor = holder === 'stratagem';
  const until = effect.switch?.until ?? (isPaidFor ? 'phase' : null);
  const clauses = [
    ...(effect.switch?.onceABattle ? ['once a battle'] : []),
    ...(effect.switch && !isPaidFor ? ['when switched on'] : []),
    ...(effect.when.length > 0 ? [`if ${listed(effect.when.map(conditionText), 'and')}`] : []),
    [
      subjectText(effect, holder),
      listed(effect.changes.map(changeText), 'and'),
      ...(effect.attacks === 'all' ? [] : [`in ${effect.attacks} attacks`]),
    ].join(' '),
    ...(until ? [UNTIL_WORDS[until]] : []),
  ];
  return `${capitalised(clauses.join(', '))}.`;
}
