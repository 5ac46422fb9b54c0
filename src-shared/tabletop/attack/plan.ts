import { z } from 'zod';
import { diceExpressionSchema } from '../../dice/expression';
import { abilitySchema } from '../abilities/ability';
import { modifierSchema } from '../rules/modifier';

/** The roll "needed" where no die can pass. */
export const IMPOSSIBLE = 7;

/** A Hit or Wound roll, reduced to natural faces: nothing that reads it needs to know a rule. */
const rollPlanSchema = z.object({
  /** The roll needed before modifiers. */
  base: z.number(),
  /** The characteristic on the datasheet, where a rule has changed it. */
  printed: z.number().optional(),
  /** The sum of the modifiers, and what is left of it after the cap (DICE-5). */
  total: z.number(),
  net: z.number(),
  succeedsOn: z.number(),
  /** Never below `succeedsOn`. */
  criticalOn: z.number(),
  /** Every die below this is rolled again; 1 for none. */
  rerollBelow: z.number(),
  /** One failed die of the group that has not been re-rolled is rolled again. */
  rerollOne: z.boolean(),
});
export type RollPlan = z.infer<typeof rollPlanSchema>;

const damagePlanSchema = z.object({
  /** With its modifiers, as in "D6+2". */
  text: z.string(),
  /** How many dice of how many sides; no dice for flat Damage. */
  count: z.number(),
  sides: z.number(),
  /** The damage for each total of the dice, starting at the lowest total, which is `count`. */
  dealt: z.array(z.number()),
  /** Dice that a rule adds, as Melta D3 does, with a `dealt` for each of their totals. The plain one is for the lowest. */
  added: z.object({ count: z.number(), sides: z.number(), dealt: z.array(z.array(z.number())) }).optional(),
  /** The dice are rolled again, whole, when they total less than this. */
  rerollBelow: z.number(),
});
export type DamagePlan = z.infer<typeof damagePlanSchema>;

/** How one group of defenders saves against one group of attacks. */
const savePlanSchema = z.object({
  kind: z.enum(['armour', 'invulnerable', 'none']),
  /** The natural roll needed. */
  passesOn: z.number(),
  /** What armour alone would need after AP and modifiers. It may be above 7. */
  armourOn: z.number(),
  trace: z.array(modifierSchema),
});
export type SavePlan = z.infer<typeof savePlanSchema>;

/** Attacks that are alike in every way. */
const attackGroupSchema = z.object({
  /** Its place in `AttackPlan.volleys`. */
  volley: z.number(),
  /**
   * Set on every group of a plan or on none. The groups of a pool are neighbours, and differ only in how many attacks
   * they make. A pool's saves are rolled at once and applied from the lowest die, its Devastating wounds land next,
   * and Precision holds to the one leader that it picks first (11-ATK-1, 11-ATK-4, 11-ATK-8, 11-WPN-PRECISION).
   */
  pool: z.number().optional(),
  weapons: z.number(),
  /** Rolled for each weapon and added up. */
  attacks: z.array(diceExpressionSchema),
  /** Where its models stand. `both` arises only when half range changes nothing for the weapon. */
  halfRange: z.enum(['inside', 'outside', 'both']),
  /** Null where attacks hit without a roll. */
  hit: rollPlanSchema.nullable(),
  /** Further hits for each critical hit. */
  extraHits: diceExpressionSchema.nullable(),
  lethal: z.boolean(),
  strength: z.number(),
  wound: rollPlanSchema,
  /** The Wound roll against each other Toughness that the target may have when the pool begins. */
  laterWounds: z.array(z.object({ toughness: z.number(), wound: rollPlanSchema })).optional(),
  devastating: z.boolean(),
  /** Attacks go to the first living leader, while there is one. */
  precision: z.boolean(),
  /** The leaders that Precision goes for, in order, where that is not all of them as they stand in the plan. */
  picks: z.array(z.string()).optional(),
  ap: z.number(),
  /** One for each of `AttackPlan.defenders`. */
  saves: z.array(savePlanSchema),
  damage: damagePlanSchema,
  /** The Damage of a Devastating wound, where that differs. */
  mortalDamage: damagePlanSchema.optional(),
  trace: z.array(modifierSchema),
});
export type AttackGroup = z.infer<typeof attackGroupSchema>;

/** Defenders that are alike. Only the first model of a group can be wounded. */
const defenderGroupSchema = z.object({
  name: z.string(),
  modelIds: z.array(z.string()),
  wounds: z.number(),
  woundsLost: z.number(),
  save: z.number(),
  inCover: z.boolean(),
  isLeader: z.boolean(),
  /** The roll needed against ordinary damage, and the better of the two against mortal wounds. */
  feelNoPain: z.number(),
  feelNoPainMortal: z.number(),
  /** In a plan of pools. All but leaders are in one allocation group with those of the same `group` (11-ATK-2). */
  pooled: z.object({ group: z.number(), toughness: z.number(), isBodyguard: z.boolean() }).optional(),
});
export type DefenderGroup = z.infer<typeof defenderGroupSchema>;

const volleyPlanSchema = z.object({
  name: z.string(),
  abilities: z.array(abilitySchema),
  /** Copies of the weapon, by where their models stand. */
  inRange: z.number(),
  inHalfRange: z.number(),
});
export type VolleyPlan = z.infer<typeof volleyPlanSchema>;

export const reminderSchema = z.object({ name: z.string(), text: z.string() });
export type Reminder = z.infer<typeof reminderSchema>;

/** Everything about one unit's attack on one target, as plain data. Dice, odds, panel and log all read this. */
export const attackPlanSchema = z.object({
  attackerName: z.string(),
  targetName: z.string(),
  toughness: z.number(),
  /** 11-STRAT-OTHER: set where Command Re-roll changes only the lowest die of a sum. */
  rerollsOneDie: z.boolean().optional(),
  /** The roll that cover bears on, if not the save. */
  coverActsOn: z.literal('hit').optional(),
  volleys: z.array(volleyPlanSchema),
  /** In the order they resolve. Without pools, Devastating wounds wait until all have, then land in the same order. */
  groups: z.array(attackGroupSchema),
  /** In the default order of allocation. */
  defenders: z.array(defenderGroupSchema),
  /** Rules that bear on this attack and are not applied. */
  reminders: z.array(reminderSchema),
  /** The effects that shaped it, with what each gave. */
  applied: z.array(reminderSchema).optional(),
});
export type AttackPlan = z.infer<typeof attackPlanSchema>;

export function damageOf(group: AttackGroup, isDevastating: boolean): DamagePlan {
  return (isDevastating && group.mortalDamage) || group.damage;
}

/** WPN-PRECISION, 11-WPN-PRECISION: the ids of the models that a group picks out, in the order that it would. */
export function picksOf({ defenders }: Pick<AttackPlan, 'defenders'>, { precision, picks }: AttackGroup): string[] {
  return precision ? (picks ?? leaderIdsOf(defenders)) : [];
}

export function leaderIdsOf(defenders: readonly DefenderGroup[]): string[] {
  return defenders.flatMap(({ isLeader, modelIds }) => (isLeader ? modelIds : []));
}
