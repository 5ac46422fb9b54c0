import { z } from 'zod';
import { effectSchema, UNIT_STATES } from '#shared/tabletop/army/effect';
import { reminderSchema } from '#shared/tabletop/attack/plan';
import { COVER_OPTIONS, EDITION_IDS } from '#shared/tabletop/rules/edition';
import { modifierSchema, REROLLS } from '#shared/tabletop/rules/modifier';
import { ATTACK_KINDS } from '#shared/tabletop/tactics/pairing';

// Every figure is kept as the text that was typed, so a mistake is stored like anything else and can be mended.
const typed = z.string();

const rollsSchema = z.object({
  hit: z.number(),
  wound: z.number(),
  rerollHits: z.enum(REROLLS),
  rerollWounds: z.enum(REROLLS),
  criticalHit: z.number(),
  criticalWound: z.number(),
  rerollDamageBelow: typed,
});
export type RollsForm = z.infer<typeof rollsSchema>;

const weaponSchema = z.object({
  id: z.string(),
  fires: z.boolean(),
  name: typed,
  count: typed,
  range: typed,
  attacks: typed,
  skill: typed,
  strength: typed,
  ap: typed,
  damage: typed,
  abilities: typed,
  /** How far each copy stands behind the unit's nearest model. The last figure holds for the rest. */
  behind: typed,
  rolls: rollsSchema,
  lethal: z.enum(['best', 'take', 'decline']).default('best'),
  /** Brought from the table. */
  modifiers: z.array(modifierSchema),
});
export type WeaponForm = z.infer<typeof weaponSchema>;

/** An effect from a roster. `only` names the rows of weapons or models that have it, unless all do. */
const ruleSchema = z.object({ effect: effectSchema, isOn: z.boolean(), only: z.array(z.string()).nullable() });
export type RuleForm = z.infer<typeof ruleSchema>;

const party = {
  name: typed,
  keywords: typed,
  states: z.array(z.enum(UNIT_STATES)),
  rules: z.array(ruleSchema),
  reminders: z.array(reminderSchema),
};

const mortalSchema = z.object({ id: z.string(), name: typed, count: typed, on: typed, precision: z.boolean() });
export type MortalForm = z.infer<typeof mortalSchema>;

const attackerSchema = z.object({
  id: z.string(),
  ...party,
  distance: typed,
  isBlind: z.boolean(),
  isSpotted: z.boolean().default(false),
  /** Empty for too far to keep any bonus. */
  moved: typed.default(''),
  isUnsteady: z.boolean().default(false),
  rolls: rollsSchema,
  weapons: z.array(weaponSchema),
  mortalWounds: z.array(mortalSchema),
});
export type AttackerForm = z.infer<typeof attackerSchema>;

const modelsSchema = z.object({
  id: z.string(),
  name: typed,
  count: typed,
  wounds: typed,
  /** Empty for the unit's. */
  toughness: typed.default(''),
  save: typed,
  invulnerable: typed,
  feelNoPain: typed,
  feelNoPainMortal: typed,
  /** By the first of them. */
  woundsLost: typed,
  inCover: z.boolean(),
  isLeader: z.boolean(),
});
export type ModelsForm = z.infer<typeof modelsSchema>;

const targetSchema = z.object({
  ...party,
  toughness: typed,
  stealth: z.boolean(),
  damageReduction: typed,
  halveDamage: z.boolean(),
  cover: z.enum(COVER_OPTIONS),
  modifiers: z.array(modifierSchema),
  models: z.array(modelsSchema),
});
export type TargetForm = z.infer<typeof targetSchema>;

const gridSchema = z.object({
  attackersId: z.string(),
  targetsId: z.string(),
  measure: z.enum(['destroyed', 'points']),
  kind: z.enum(ATTACK_KINDS),
  distance: typed,
  stationary: z.boolean(),
  charged: z.boolean(),
  inCover: z.boolean(),
});
export type GridForm = z.infer<typeof gridSchema>;

export const formSchema = z.object({
  version: z.literal(1),
  view: z.enum(['matchup', 'grid']),
  edition: z.enum(EDITION_IDS).default('10th'),
  /** One attack is shown under every edition. */
  compares: z.boolean().default(false),
  attackers: z.array(attackerSchema),
  target: targetSchema,
  grid: gridSchema,
});
export type Form = z.infer<typeof formSchema>;
