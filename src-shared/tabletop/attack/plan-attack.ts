import { formatDice } from '../../dice/expression';
import { within } from '../../geometry/tolerance';
import { groupBy, sum, unique } from '../../lists';
import {
  abilitiesAgainst,
  abilityModifiers,
  definitionOf,
  inForce,
  printAbility,
  worksIn,
  type Ability,
} from '../abilities/ability';
import { inHalfRange } from '../abilities/definition';
import type { Edition } from '../rules/edition';
import { grants } from '../rules/modifier';
import { leaderIdsOf, type AttackPlan, type Reminder } from './plan';
import { planDefenders, runsOfAlike, toughnessOf } from './plan-defenders';
import {
  FIRERS_COVER,
  planGroup,
  planMortalWounds,
  withoutSingleRerolls,
  type Planning,
  type Rank,
} from './plan-group';
import { inPools } from './plan-pools';
import type { Situation, Volley } from './situation';

/** MH-4, 11-COVER-2: a unit that straddles a line, or sees the target in two ways, splits into ranks, nearest first. */
function ranksOf(
  { weapon, firers }: Volley,
  { situation: { attacker, target }, defenders, edition }: Planning,
): Rank[] {
  const { range } = weapon;
  const { keywords, isUnseen, isSpotted = false } = target;
  const abilities = inForce(abilitiesAgainst(weapon.abilities, keywords, edition));
  const seen = { keywords, modelCount: target.modelsLeft ?? target.models.length, isUnseen, isSpotted };
  const inRange = firers.filter(({ count, distance }) => count > 0 && (range === 'melee' || within(distance, range)));
  // 11-WPN-PRECISION: one model's sight serves the whole pool.
  const sharesSight = edition.attack.inPools && inRange.some(({ leadersSeen }) => leadersSeen);
  const seenByAny = sharesSight
    ? unique(inRange.flatMap(({ leadersSeen }) => leadersSeen ?? leaderIdsOf(defenders)))
    : undefined;
  const each = inRange
    .toSorted((a, b) => a.distance - b.distance)
    .map(({ count, distance, givesCover, splits = false, ...firer }): Rank => {
      const leadersSeen = seenByAny ?? firer.leadersSeen;
      const usable = leadersSeen?.length === 0 ? abilities.filter(({ id }) => id !== 'precision') : abilities;
      const modifiers = abilityModifiers(usable, { range, distance, splits, attacker, target: seen }, edition);
      if (givesCover && !grants(modifiers, 'no-cover') && !grants(modifiers, 'cover')) {
        modifiers.push(FIRERS_COVER);
      }
      return { weapons: count, inHalfRange: inHalfRange({ range, distance }) ? count : 0, modifiers, leadersSeen };
    });
  if (each.length < 2) return each;
  return groupBy(each, (rank) => JSON.stringify(rank.modifiers) + rank.leadersSeen?.join()).map((alike) => ({
    ...alike[0],
    weapons: sum(alike, (rank) => rank.weapons),
    inHalfRange: sum(alike, (rank) => rank.inHalfRange),
  }));
}

function reminderOf(ability: Ability, edition: Edition): string | undefined {
  if (!worksIn(ability, edition)) return `It is not a rule of ${edition.id} edition.`;
  const { reminder, traits } = definitionOf(ability);
  if (ability.against && traits) return 'Its limit by keyword is not checked in deciding when the weapon may fire.';
  return reminder?.(ability);
}

function remindersOf({ weapon }: Volley, edition: Edition): Reminder[] {
  const reminders: Reminder[] = [];
  for (const ability of weapon.abilities) {
    const text = reminderOf(ability, edition);
    if (text === undefined) continue;
    const name = `${weapon.name}: ${printAbility(ability)}`;
    if (!reminders.some((other) => other.name === name)) reminders.push({ name, text });
  }
  if (weapon.strength.count > 0) {
    const name = `${weapon.name}: Strength ${formatDice(weapon.strength)}`;
    reminders.push({ name, text: 'It is not rolled: its average, rounded, is used.' });
  }
  return reminders;
}

export function planAttack(situation: Situation, edition: Edition): AttackPlan {
  const { target } = situation;
  const runs = runsOfAlike(target, edition);
  const defenders = planDefenders(runs, target, edition);
  const toughness = defenders[0]?.pooled ? toughnessOf(defenders) : target.toughness;
  const planning = { situation, runs, defenders, toughness, edition };
  const plan: AttackPlan = {
    attackerName: situation.attacker.name,
    targetName: target.name,
    ...(edition.attack.rerollsOneDie && { rerollsOneDie: true }),
    toughness,
    volleys: [],
    groups: [],
    defenders,
    reminders: [],
  };
  situation.volleys.forEach((volley, index) => {
    const ranks = ranksOf(volley, planning);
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
    if (ranks.length > 0) plan.reminders.push(...remindersOf(volley, edition));
  });
  for (const source of situation.mortalWounds ?? []) {
    plan.groups.push(planMortalWounds(source, plan.volleys.length, planning));
    plan.volleys.push({ name: source.name, abilities: [], inRange: 1, inHalfRange: 0 });
  }
  if (edition.attack.coverActsOn === 'hit') plan.coverActsOn = 'hit';
  if (edition.attack.inPools && plan.groups.length > 0) {
    plan.groups = inPools(plan.groups, situation.poolsByVolley ?? false);
  }
  return plan;
}
