import { z } from 'zod';
import { idSchema, MAX_NAME_LENGTH, nameSchema, numberBetween, wholeNumber } from '../../fields';
import { sum, unique } from '../../lists';
import { baseSchema, statureSchema } from './base';
import { effectsSchema, MAX_RULE_LENGTH, remindersSchema } from './effect';
import { armyStratagemSchema, MAX_STRATAGEMS } from './stratagem';
import { NO_RULES, unitRulesSchema } from './unit-rules';

export const MAX_UNITS = 200;
export const MAX_MODELS_IN_UNIT = 200;
export const MAX_MODELS_IN_ROSTER = 1000;
export const MAX_KEPT_LIST = 50_000;

/** Rolls are stored as the number needed: 3 for 3+. */
export const statsSchema = z.strictObject({
  /** Null for a model that cannot move. */
  move: numberBetween('Move', 0, 100).nullable(),
  toughness: wholeNumber('Toughness', 1, 50),
  /** 7 for none. */
  save: wholeNumber('Save', 2, 7),
  wounds: wholeNumber('Wounds', 1, 200),
  leadership: wholeNumber('Leadership', 2, 12).nullable(),
  control: wholeNumber('Objective Control', 0, 100).nullable(),
  invulnerable: wholeNumber('An invulnerable save', 2, 6).nullable(),
  feelNoPain: wholeNumber('Feel No Pain', 2, 6).nullable(),
});
export type Stats = z.infer<typeof statsSchema>;

/** One weapon that each model of a kind carries `count` times. Several profiles are alternatives: one is fired. */
export const carriedWeaponSchema = z.strictObject({
  count: wholeNumber('The number of one weapon on a model', 1, 50),
  profiles: z.array(idSchema).min(1).max(12),
});
export type CarriedWeapon = z.infer<typeof carriedWeaponSchema>;

export function haveDistinctIds(items: readonly { id: string }[]): boolean {
  return unique(items.map((item) => item.id)).length === items.length;
}

/** Models of one unit that are alike in every way. */
const modelKindSchema = z.strictObject({
  id: idSchema,
  /** The kind on the unit's datasheet that these models are of, if it has one. */
  sheetKindId: idSchema.optional(),
  name: nameSchema,
  count: wholeNumber('The number of models', 1, MAX_MODELS_IN_UNIT),
  /** Null where the source gave no stat line. Such a unit cannot be put on the table until it has one. */
  stats: statsSchema.nullable(),
  /** The figures that differ from its datasheet's, as from a shield. They outlast an edit of the datasheet. */
  ownStats: statsSchema.partial().optional(),
  base: baseSchema,
  stature: statureSchema.optional(),
  weapons: z.array(carriedWeaponSchema).max(50, 'A model carries at most 50 weapons'),
});
export type ModelKind = z.infer<typeof modelKindSchema>;

export const pointsSchema = numberBetween('Points', 0, 1_000_000).nullable();

export const detachmentPointsSchema = wholeNumber('Detachment Points', 1, 20);

export function modelCount(unit: { models: readonly ModelKind[] }): number {
  return sum(unit.models, (kind) => kind.count);
}

const enhancementSchema = z.strictObject({
  name: nameSchema,
  points: pointsSchema,
  /** Shown as a reminder, unless it is empty. */
  text: z.string().max(MAX_RULE_LENGTH),
  effects: effectsSchema,
  /** 11-ARMY-3: it may go on any unit, and more than once. */
  isUpgrade: z.literal(true).optional(),
});
export type Enhancement = z.infer<typeof enhancementSchema>;

/** A unit is whole in itself. Where it comes from a datasheet, editing that datasheet rewrites it. */
const unitSchema = z
  .strictObject({
    id: idSchema,
    name: nameSchema,
    datasheetId: idSchema.nullable(),
    /** With its enhancement. */
    points: pointsSchema,
    ...unitRulesSchema.shape,
    models: z.array(modelKindSchema).min(1).refine(haveDistinctIds, 'Two kinds of model share an id'),
    /** Other units of the same roster: the one that it leads, and the transport that it starts in. */
    attachedTo: idSchema.nullable(),
    aboard: idSchema.nullable(),
    enhancement: enhancementSchema.nullable(),
    isWarlord: z.boolean(),
  })
  .refine((unit) => modelCount(unit) <= MAX_MODELS_IN_UNIT, `A unit has at most ${MAX_MODELS_IN_UNIT} models`);
export type Unit = z.infer<typeof unitSchema>;

export const PLAIN_UNIT = {
  ...NO_RULES,
  datasheetId: null,
  points: null,
  attachedTo: null,
  aboard: null,
  enhancement: null,
  isWarlord: false,
} satisfies Partial<Unit>;

export const stratagemsSchema = z
  .array(armyStratagemSchema)
  .max(MAX_STRATAGEMS, `An army has at most ${MAX_STRATAGEMS} stratagems`)
  .refine(haveDistinctIds, 'Two stratagems share an id');

export const rosterSchema = z
  .strictObject({
    id: idSchema,
    name: nameSchema,
    faction: z.string().max(MAX_NAME_LENGTH),
    /** The edition that the list was written for, where its source says. */
    edition: z.enum(['10th', '11th']).nullable(),
    /** The total that its source states. */
    points: pointsSchema,
    pointsLimit: pointsSchema,
    detachment: z.string().max(MAX_NAME_LENGTH),
    /** 11-ARMY-1: what its detachments cost together, where that is known. */
    detachmentPoints: detachmentPointsSchema.optional(),
    effects: effectsSchema,
    reminders: remindersSchema,
    stratagems: stratagemsSchema.optional(),
    /** The list that it was read from, kept where some unit found no datasheet so that it can be matched again. */
    listText: z.string().max(MAX_KEPT_LIST).optional(),
    units: z
      .array(unitSchema)
      .max(MAX_UNITS, `A roster has at most ${MAX_UNITS} units`)
      .refine(haveDistinctIds, 'Two units share an id'),
  })
  .refine(
    (roster) => sum(roster.units, modelCount) <= MAX_MODELS_IN_ROSTER,
    `A roster has at most ${MAX_MODELS_IN_ROSTER} models`,
  );
export type Roster = z.infer<typeof rosterSchema>;

export const PLAIN_ROSTER = {
  faction: '',
  edition: '10th',
  points: null,
  pointsLimit: null,
  detachment: '',
  effects: [],
  reminders: [],
  units: [],
} satisfies Omit<Roster, 'id' | 'name'>;

export function weaponIdsOf(units: readonly Unit[]): string[] {
  return unique(
    units.flatMap((unit) => unit.models).flatMap((kind) => kind.weapons.flatMap((weapon) => weapon.profiles)),
  );
}

/** Whether it is a list that was stored before its datasheets were there, and can be matched again. */
export function awaitsDatasheets({ listText, units }: Roster): boolean {
  return listText !== undefined && units.some(({ models }) => models.some(({ stats }) => stats === null));
}
