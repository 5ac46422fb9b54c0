import { formatDice } from '../../dice/expression';
import { signed } from '../../text';
import { badgeOf } from '../abilities/ability';
import type { Modifier, Reroll, Subject } from '../rules/modifier';
import { FIRERS_COVER, isMortalWounds } from './plan-group';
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
  'no-critical-hit': 'hit',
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
  'no-critical-hit': 'no criticals',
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
      if (what === 'skill' && op === 'add') return `${value > 0 ? 'worse' : 'better'} by ${Math.abs(value)}`;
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

/** Cover that the target has from some firers only. What it does is told by a modifier of its own. */
function isFirersCover({ what, source }: Modifier): boolean {
  return what === 'cover' && source === FIRERS_COVER.source;
}

/** Tells a group from the others of its weapon, which lie nearer or further, or see the target otherwise. */
export function groupPlace(plan: AttackPlan, group: AttackGroup): string {
  const siblings = plan.groups.filter(({ volley }) => volley === group.volley);
  const isCovered = group.trace.some(isFirersCover);
  const alike = siblings.filter(({ trace }) => trace.some(isFirersCover) === isCovered);
  const view = alike.length === siblings.length ? '' : isCovered ? 'firing into cover' : 'with a clear view';
  return [placeAmong(alike, group), view].filter(Boolean).join(', ');
}

function placeAmong(siblings: readonly AttackGroup[], group: AttackGroup): string {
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
    return [{ who: `${defender.name}${defender.inCover && !plan.coverActsOn ? ' in cover' : ''}`, text }];
  });
  const distinct = reasons.filter(({ text }, index) => reasons.findIndex((other) => other.text === text) === index);
  if (distinct.length < 2) return distinct.map(({ text }) => text);
  return [
    ...distinct.map(({ who, text }) => `${who}: ${text}`),
    ...(group.pool === undefined ? [] : ['lowest dice first']),
  ];
}

function feelNoPainReasons(plan: AttackPlan, against: 'feelNoPain' | 'feelNoPainMortal'): string[] {
  const needed = new Set(plan.defenders.map((defender) => defender[against]).filter((roll) => roll < IMPOSSIBLE));
  return [...needed].map((roll) => `Feel No Pain ${roll}+`);
}

function explainMortalWounds(plan: AttackPlan, { attacks, wound }: AttackGroup): Record<Stage, StageStory> {
  const isRolled = wound.succeedsOn > 1;
  return {
    attacks: { needs: attacks.map(formatDice).join('+'), reasons: [] },
    hit: { needs: 'auto', reasons: [] },
    wound: { needs: isRolled ? `${wound.succeedsOn}+` : 'auto', reasons: ['Each is a mortal wound'] },
    save: { needs: 'none', reasons: ['Mortal wounds allow no save'] },
    damage: { needs: '1', reasons: feelNoPainReasons(plan, 'feelNoPainMortal') },
  };
}

function laterWoundReasons({ wound, laterWounds = [] }: AttackGroup): string[] {
  return laterWounds
    .filter((later) => later.wound.succeedsOn !== wound.succeedsOn)
    .map((later) => `${later.wound.succeedsOn}+ if losses have left it T${later.toughness}`);
}

export interface StageStory {
  /** What is rolled or needed: "2D6", "3+", "D6+2". */
  needs: string;
  /** Where that came from: the printed figure, then each modifier with its source. */
  reasons: string[];
}

/** Each stage of a group's attacks in words, for the breakdown panel. */
export function explainGroup(plan: AttackPlan, group: AttackGroup): Record<Stage, StageStory> {
  if (isMortalWounds(group)) return explainMortalWounds(plan, group);
  const stageOf = (what: Subject): Stage =>
    ((what === 'cover' || what === 'no-cover') && plan.coverActsOn) || STAGE_OF[what];
  const shown = group.trace.filter((modifier) => modifier.what !== 'save-roll' && !isFirersCover(modifier));
  const at = (stage: Stage): string[] => shown.filter(({ what }) => stageOf(what) === stage).map(describeModifier);
  const { hit, wound, mortalDamage } = group;
  const mortal = mortalDamage ? [`${mortalDamage.text} if Devastating`] : [];
  const saves = group.saves.map(({ passesOn }) => neededText(passesOn));
  const hitChanges = [...at('hit'), ...capNote(hit)];
  return {
    attacks: { needs: `${group.weapons} × ${group.attacks.map(formatDice).join('+')}`, reasons: at('attacks') },
    hit: {
      needs: hit ? `${hit.succeedsOn}+` : 'auto',
      reasons: hit && hitChanges.length > 0 ? [`Skill ${hit.printed ?? hit.base}+`, ...hitChanges] : hitChanges,
    },
    wound: {
      needs: `${wound.succeedsOn}+`,
      reasons: [
        `S${group.strength} against T${plan.toughness}`,
        ...at('wound'),
        ...capNote(wound),
        ...(group.pool ? laterWoundReasons(group) : []),
      ],
    },
    save: { needs: [...new Set(saves)].join('/'), reasons: [...saveReasons(plan, group), ...at('save')] },
    damage: {
      needs: group.damage.text,
      reasons: [...at('damage'), ...mortal, ...feelNoPainReasons(plan, 'feelNoPain')],
    },
  };
}
