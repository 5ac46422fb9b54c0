import { formatDice } from '../../dice/expression';
import { signed } from '../../text';
import { badgeOf } from '../abilities/ability';
import type { Modifier, Reroll, Subject } from '../rules/modifier';
import { IMPOSSIBLE, type AttackGroup, type AttackPlan, type RollPlan, type VolleyPlan } from './plan';

export const STAGES = ['attacks', 'hit', 'wound', 'save', 'damage'] as const;
export type Stage = (typeof STAGES)[number];

const STAGE_OF: Record<Subject, Stage> = {
  attacks: 'attacks',
  skill: 'hit',
  'hit-roll': 'hit',
  'hit-reroll': 'hit',
  'critical-hit': 'hit',
  'critical-if-hit': 'hit',
  'lowest-hit': 'hit',
  'auto-hit': 'hit',
  'extra-hits': 'hit',
  'no-hit-reroll': 'hit',
  'no-hit-penalty': 'hit',
  lethal: 'wound',
  'no-lethal': 'wound',
  strength: 'wound',
  'wound-roll': 'wound',
  'wound-reroll': 'wound',
  'critical-wound': 'wound',
  ap: 'save',
  'save-roll': 'save',
  cover: 'save',
  'no-cover': 'save',
  devastating: 'save',
  precision: 'save',
  damage: 'damage',
  'damage-dice': 'damage',
  'damage-reroll': 'damage',
};

const REROLL_WORDS: Record<Reroll, string> = {
  none: 'no re-roll',
  oneFailed: 're-roll one',
  ones: 're-roll 1s',
  failed: 're-roll failures',
  nonCritical: 're-roll all but criticals',
};

const GRANT_WORDS = {
  'auto-hit': 'no roll',
  lethal: 'critical hits wound',
  devastating: 'critical wounds allow no save',
  precision: 'picks out the leader',
  cover: 'has cover',
  'no-cover': 'no cover',
  'no-hit-reroll': 'no re-roll',
  'no-hit-penalty': 'no penalties',
  'no-lethal': 'critical hits still roll',
};

function effectOf(modifier: Modifier): string {
  switch (modifier.what) {
    case 'attacks':
    case 'damage-dice':
      return `+${formatDice(modifier.value)}`;
    case 'extra-hits':
      return `a critical scores ${formatDice(modifier.value)} more`;
    case 'hit-roll':
    case 'wound-roll':
    case 'save-roll':
      return signed(modifier.value);
    case 'hit-reroll':
    case 'wound-reroll':
      return REROLL_WORDS[modifier.value];
    case 'critical-hit':
    case 'critical-if-hit':
    case 'critical-wound':
      return `critical on ${modifier.value}+`;
    case 'lowest-hit':
      return `below ${modifier.value} misses`;
    case 'damage-reroll':
      return `re-roll below ${modifier.value}`;
    case 'skill':
    case 'strength':
    case 'ap':
    case 'damage': {
      const { what, op, value } = modifier;
      const change = { set: `set to ${value}`, divide: `÷${value}`, multiply: `×${value}`, add: signed(value) }[op];
      return `${{ skill: 'skill ', strength: 'S ', ap: 'AP ', damage: '' }[what]}${change}`;
    }
    default:
      return GRANT_WORDS[modifier.what];
  }
}

/** "+1 (Heavy)" */
export function describeModifier(modifier: Modifier): string {
  return `${effectOf(modifier)} (${modifier.source})`;
}

function neededText(roll: number): string {
  return roll >= IMPOSSIBLE ? 'none' : `${roll}+`;
}

export function volleyTitle({ inRange, name, abilities }: VolleyPlan): string {
  return [`${inRange} × ${name}`, ...abilities.map(badgeOf)].join(' ');
}

export function groupsOf(plan: AttackPlan, volley: number): { group: AttackGroup; index: number }[] {
  return plan.groups.flatMap((group, index) => (group.volley === volley ? [{ group, index }] : []));
}

/** Tells a group from the others of its weapon, which lie nearer or further. */
export function groupPlace(plan: AttackPlan, group: AttackGroup): string {
  const siblings = plan.groups.filter(({ volley }) => volley === group.volley);
  if (siblings.length < 2) return '';
  if (
    siblings.length === 2 &&
    siblings.every(({ halfRange }) => halfRange !== 'both') &&
    siblings[0]?.halfRange !== siblings[1]?.halfRange
  ) {
    return group.halfRange === 'inside' ? 'in half range' : 'outside half range';
  }
  return group === siblings[0] ? 'nearest' : group === siblings.at(-1) ? 'furthest' : 'further off';
}

/** MH-12 */
function capNote(roll: RollPlan | null): string[] {
  return roll && roll.total !== roll.net ? [`${signed(roll.total)} capped at ${signed(roll.net)}`] : [];
}

function saveReasons(plan: AttackPlan, group: AttackGroup): string[] {
  const reasons = plan.defenders.flatMap((defender, index) => {
    const save = group.saves[index];
    if (!save) return [];
    const armour = [
      `Sv ${neededText(defender.save)}`,
      ...(group.ap === 0 ? [] : [`AP ${group.ap}`]),
      ...save.trace.map(describeModifier),
    ];
    const text =
      save.kind === 'invulnerable'
        ? `${save.passesOn}+ invulnerable`
        : `${armour.join(', ')}${armour.length > 1 ? `: ${save.kind === 'none' ? 'no save' : `${save.passesOn}+`}` : ''}`;
    return [{ who: `${defender.name}${defender.inCover ? ' in cover' : ''}`, text }];
  });
  const distinct = reasons.filter(({ text }, index) => reasons.findIndex((other) => other.text === text) === index);
  return distinct.map(({ who, text }) => (distinct.length > 1 ? `${who}: ${text}` : text));
}

function feelNoPainReasons(plan: AttackPlan): string[] {
  const needed = new Set(plan.defenders.map(({ feelNoPain }) => feelNoPain).filter((roll) => roll < IMPOSSIBLE));
  return [...needed].map((roll) => `Feel No Pain ${roll}+`);
}

export interface StageStory {
  /** What is rolled or needed: "2D6", "3+", "D6+2". */
  needs: string;
  /** Where that came from: the printed figure, then each modifier with its source. */
  reasons: string[];
}

/** Each stage of a group's attacks in words, for the breakdown panel. */
export function explainGroup(plan: AttackPlan, group: AttackGroup): Record<Stage, StageStory> {
  const at = (stage: Stage): string[] =>
    group.trace.filter(({ what }) => STAGE_OF[what] === stage && what !== 'save-roll').map(describeModifier);
  const { hit, wound } = group;
  const saves = group.saves.map(({ passesOn }) => neededText(passesOn));
  const hitChanges = [...at('hit'), ...capNote(hit)];
  return {
    attacks: { needs: `${group.weapons} × ${group.attacks.map(formatDice).join('+')}`, reasons: at('attacks') },
    hit: {
      needs: hit ? `${hit.succeedsOn}+` : 'auto',
      reasons: hit && hitChanges.length > 0 ? [`Skill ${hit.base}+`, ...hitChanges] : hitChanges,
    },
    wound: {
      needs: `${wound.succeedsOn}+`,
      reasons: [`S${group.strength} against T${plan.toughness}`, ...at('wound'), ...capNote(wound)],
    },
    save: { needs: [...new Set(saves)].join('/'), reasons: [...saveReasons(plan, group), ...at('save')] },
    damage: { needs: group.damage.text, reasons: [...at('damage'), ...feelNoPainReasons(plan)] },
  };
}
