import { fixed, formatDice, meanOf } from '../../dice/expression';
import { within } from '../../geometry/tolerance';
import { best, groupBy, sum } from '../../lists';
import { abilitiesAgainst, abilityModifiers, definitionOf, inForce, printAbility } from '../abilities/ability';
import { inHalfRange } from '../abilities/definition';
import type { Edition } from '../rules/edition';
import { grants, modifiersOf, type Modifier } from '../rules/modifier';
import { IMPOSSIBLE, type AttackGroup, type AttackPlan, type DefenderGroup, type Reminder } from './plan';
import { planDamage, planHit, planSave, planWound } from './plan-rolls';
import type { Defender, MortalWounds, Situation, Volley } from './situation';

type Alike = [Defender, ...Defender[]];

function canFollow(first: Defender, next: Defender): boolean {
  return (
    next.woundsLost === 0 &&
    next.name === first.name &&
    next.wounds === first.wounds &&
    next.save === first.save &&
    next.invulnerable === first.invulnerable &&
    next.feelNoPain === first.feelNoPain &&
    next.feelNoPainMortal === first.feelNoPainMortal &&
    next.inCover === first.inCover &&
    next.isLeader === first.isLeader
  );
}

/** ATK-6, ATK-7: leaders come last and wounded models first. Otherwise the order given is kept. */
function inAllocationOrder(models: readonly Defender[]): readonly Defender[] {
  const turn = ({ isLeader, woundsLost }: Defender): number => (isLeader ? 2 : 0) + (woundsLost > 0 ? 0 : 1);
  const isInOrder = models.every((model, place) => place === 0 || turn(models[place - 1] ?? model) <= turn(model));
  return isInOrder ? models : models.toSorted((a, b) => turn(a) - turn(b));
}

/** Joins neighbours only, so the order of allocation is kept. */
function runsOfAlike(models: readonly Defender[]): Alike[] {
  const runs: Alike[] = [];
  for (const model of models) {
    const run = runs.at(-1);
    if (run && canFollow(run[0], model)) run.push(model);
    else runs.push([model]);
  }
  return runs;
}

function defenderGroup(models: Alike): DefenderGroup {
  const [{ name, wounds, woundsLost, save, inCover, isLeader, ...first }] = models;
  const feelNoPain = first.feelNoPain ?? IMPOSSIBLE;
  const feelNoPainMortal = Math.min(feelNoPain, first.feelNoPainMortal ?? IMPOSSIBLE);
  const modelIds = models.map((model) => model.id);
  return { name, modelIds, wounds, woundsLost, save, inCover, isLeader, feelNoPain, feelNoPainMortal };
}

interface Planning {
  situation: Situation;
  defenders: Alike[];
  edition: Edition;
}

/** Copies of one weapon to which the same rules apply. */
interface Rank {
  weapons: number;
  inHalfRange: number;
  modifiers: Modifier[];
}

/** MH-4: a unit that straddles a line splits into ranks, nearest first. */
function ranksOf({ weapon, firers }: Volley, { attacker, target }: Situation, edition: Edition): Rank[] {
  const { range } = weapon;
  const abilities = inForce(abilitiesAgainst(weapon.abilities, target.keywords, edition));
  const seen = {
    keywords: target.keywords,
    modelCount: target.models.length,
    isUnseen: target.isUnseen,
    isSpotted: false,
  };
  const each = firers
    .filter(({ count, distance }) => count > 0 && (range === 'melee' || within(distance, range)))
    .toSorted((a, b) => a.distance - b.distance)
    .map(({ count, distance }) => ({
      weapons: count,
      inHalfRange: inHalfRange({ range, distance }) ? count : 0,
      modifiers: abilityModifiers(abilities, { range, distance, splits: false, attacker, target: seen }, edition),
    }));
  if (each.length < 2) return each;
  return groupBy(each, (rank) => JSON.stringify(rank.modifiers)).map((alike) => ({
    weapons: sum(alike, (rank) => rank.weapons),
    inHalfRange: sum(alike, (rank) => rank.inHalfRange),
    modifiers: alike[0].modifiers,
  }));
}

function planGroup(volley: Volley, index: number, rank: Rank, planning: Planning): AttackGroup {
  const { situation, defenders, edition } = planning;
  const { weapon } = volley;
  const { target } = situation;
  const isRanged = weapon.range !== 'melee';
  const trace = [...rank.modifiers, ...volley.modifiers, ...target.modifiers];

  const coverCounts = isRanged && !grants(trace, 'no-cover');
  const allHaveCover = grants(trace, 'cover');
  const hasCover = (model: Defender): boolean => coverCounts && (allHaveCover || model.inCover);
  const cover = { option: situation.cover, source: 'Cover' };
  if (isRanged && target.stealth) trace.push(edition.stealth);
  if (defenders.every(([model]) => hasCover(model))) trace.push(...edition.unitCover(cover));

  const skill = grants(trace, 'auto-hit') ? null : weapon.skill;
  const strength = Math.max(1, edition.modify(Math.round(meanOf(weapon.strength)), modifiersOf(trace, 'strength')));
  const ap = Math.min(0, edition.modify(weapon.ap, modifiersOf(trace, 'ap')));
  const extraHits = best(modifiersOf(trace, 'extra-hits'), ({ value }) => meanOf(value))?.value ?? null;
  return {
    volley: index,
    weapons: rank.weapons,
    attacks: [weapon.attacks, ...modifiersOf(trace, 'attacks').map(({ value }) => value)],
    halfRange: rank.inHalfRange === 0 ? 'outside' : rank.inHalfRange === rank.weapons ? 'inside' : 'both',
    hit: skill === null ? null : planHit(skill, trace, edition),
    extraHits: skill === null ? null : extraHits,
    lethal: skill !== null && grants(trace, 'lethal'),
    strength,
    wound: planWound(strength, target.toughness, trace),
    devastating: grants(trace, 'devastating'),
    precision: grants(trace, 'precision') && defenders.some(([model]) => model.isLeader),
    ap,
    saves: defenders.map(([model]) =>
      planSave(model, ap, hasCover(model) ? [...trace, ...edition.modelCover(cover, { save: model.save, ap })] : trace),
    ),
    damage: planDamage(weapon.damage, trace, edition),
    // WPN-TORRENT: with no Hit roll, nothing that would change one has applied.
    trace: skill === null ? trace.filter((modifier) => !NEEDS_HIT_ROLL.has(modifier.what)) : trace,
  };
}

const NEEDS_HIT_ROLL = new Set<Modifier['what']>([
  'skill',
  'hit-roll',
  'hit-reroll',
  'critical-hit',
  'critical-if-hit',
  'lowest-hit',
  'extra-hits',
  'lethal',
]);

/** A single re-roll is one die for the whole volley, so its nearest rank keeps it and the others do without. */
function withoutSingleRerolls(group: AttackGroup): AttackGroup {
  const { hit, wound } = group;
  return { ...group, hit: hit && { ...hit, rerollOne: false }, wound: { ...wound, rerollOne: false } };
}

/** ATK-13, ATK-15: as Devastating wounds of 1 damage each, they land last, allow no save and pass from model to model. */
function planMortalWounds(
  { count, on, precision = false }: MortalWounds,
  volley: number,
  { defenders, edition }: Planning,
): AttackGroup {
  return {
    volley,
    weapons: 1,
    attacks: [count],
    halfRange: 'outside',
    hit: null,
    extraHits: null,
    lethal: false,
    strength: 0,
    wound: { base: on, total: 0, net: 0, succeedsOn: on, criticalOn: on, rerollBelow: 1, rerollOne: false },
    devastating: true,
    precision: precision && defenders.some(([model]) => model.isLeader),
    ap: 0,
    saves: defenders.map(() => ({ kind: 'none', passesOn: IMPOSSIBLE, armourOn: IMPOSSIBLE, trace: [] })),
    damage: planDamage(fixed(1), [], edition),
    trace: [],
  };
}

function remindersOf({ weapon }: Volley): Reminder[] {
  const reminders: Reminder[] = [];
  for (const ability of inForce(weapon.abilities)) {
    const text = definitionOf(ability).reminder?.(ability);
    if (text !== undefined) reminders.push({ name: `${weapon.name}: ${printAbility(ability)}`, text });
  }
  if (weapon.strength.count > 0) {
    const name = `${weapon.name}: Strength ${formatDice(weapon.strength)}`;
    reminders.push({ name, text: 'It is not rolled: its average, rounded, is used.' });
  }
  return reminders;
}

export function planAttack(situation: Situation, edition: Edition): AttackPlan {
  const planning = { situation, defenders: runsOfAlike(inAllocationOrder(situation.target.models)), edition };
  const plan: AttackPlan = {
    attackerName: situation.attacker.name,
    targetName: situation.target.name,
    toughness: situation.target.toughness,
    volleys: [],
    groups: [],
    defenders: planning.defenders.map(defenderGroup),
    reminders: [],
  };
  situation.volleys.forEach((volley, index) => {
    const ranks = ranksOf(volley, situation, edition);
    plan.volleys.push({
      name: volley.weapon.name,
      abilities: volley.weapon.abilities,
      inRange: sum(ranks, (rank) => rank.weapons),
      inHalfRange: sum(ranks, (rank) => rank.inHalfRange),
    });
    ranks.forEach((rank, place) => {
      const group = planGroup(volley, index, rank, planning);
      plan.groups.push(place === 0 ? group : withoutSingleRerolls(group));
    });
    if (ranks.length > 0) plan.reminders.push(...remindersOf(volley));
  });
  for (const source of situation.mortalWounds ?? []) {
    plan.groups.push(planMortalWounds(source, plan.volleys.length, planning));
    plan.volleys.push({ name: source.name, abilities: [], inRange: 1, inHalfRange: 0 });
  }
  return plan;
}
