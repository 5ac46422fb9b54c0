import { z } from 'zod';
import { idSchema, MAX_NAME_LENGTH, nameSchema, numberBetween, wholeNumber } from '../../fields';
import { groupBy, sum, unique } from '../../lists';
import { baseSchema, statureSchema } from './base';
import {
  carriedWeaponSchema,
  haveDistinctIds,
  MAX_MODELS_IN_UNIT,
  modelCount,
  PLAIN_UNIT,
  statsSchema,
  type ModelKind,
  type Roster,
  type Unit,
} from './roster';
import { unitRulesSchema, type UnitRules } from './unit-rules';

const sheetKindSchema = z
  .strictObject({
    id: idSchema,
    name: nameSchema,
    stats: statsSchema,
    base: baseSchema,
    stature: statureSchema.optional(),
    /** A new unit takes the least. */
    min: wholeNumber('The least number of models', 0, MAX_MODELS_IN_UNIT),
    max: wholeNumber('The most models', 1, MAX_MODELS_IN_UNIT),
    /** What each model has by default, and what it may take as well or instead. */
    weapons: z.array(carriedWeaponSchema).max(50, 'A model carries at most 50 weapons'),
    options: z.array(carriedWeaponSchema).max(200, 'A model has at most 200 options'),
  })
  .refine(({ min, max }) => min <= max, { error: 'The least number of models is above the most', path: ['min'] });
export type SheetKind = z.infer<typeof sheetKindSchema>;

const digestsSchema = z.record(z.string().max(500), z.string().max(32));

/** What an import last said of a datasheet, as digests, so that the next can tell the player's edits from its own. */
const originSchema = z.strictObject({
  source: nameSchema,
  key: idSchema,
  parts: digestsSchema,
  /** By the id of the weapon profile. */
  weapons: digestsSchema,
  /** The parts that a second source supplied. */
  supplied: digestsSchema,
});
export type Origin = z.infer<typeof originSchema>;

export const datasheetSchema = z
  .strictObject({
    id: idSchema,
    name: nameSchema,
    faction: z.string().max(MAX_NAME_LENGTH, `A faction has at most ${MAX_NAME_LENGTH} characters`),
    ...unitRulesSchema.shape,
    models: z
      .array(sheetKindSchema)
      .min(1, 'A datasheet has at least one kind of model')
      .max(50)
      .refine(haveDistinctIds, 'Two kinds of model share an id'),
    sizes: z
      .array(
        z.strictObject({
          models: wholeNumber('A unit size', 1, MAX_MODELS_IN_UNIT),
          points: numberBetween('Points', 0, 100_000),
        }),
      )
      .max(20),
    origin: originSchema.optional(),
  })
  .refine(
    ({ models }) => sum(models, ({ min }) => min) <= MAX_MODELS_IN_UNIT,
    `A unit has at most ${MAX_MODELS_IN_UNIT} models`,
  );
export type Datasheet = z.infer<typeof datasheetSchema>;

/** The edition of the data that it was imported from. Null for the player's own, which suits either. */
export function editionOfSheet({ origin }: Pick<Datasheet, 'origin'>): Roster['edition'] {
  if (!origin) return null;
  return origin.source.includes('11th') ? '11th' : '10th';
}

export function sheetWeaponIds({ models }: Datasheet): string[] {
  return unique(models.flatMap(({ weapons, options }) => [...weapons, ...options]).flatMap(({ profiles }) => profiles));
}

/** A unit pays for the smallest listed size that holds it. Null if the datasheet lists none. */
export function pointsFor({ sizes }: Datasheet, models: number): number | null {
  const ascending = groupBy(sizes, (size) => size.models)
    .map(([first]) => first)
    .toSorted((a, b) => a.models - b.models);
  return (ascending.find((size) => size.models >= models) ?? ascending.at(-1))?.points ?? null;
}

function rulesOf({ keywords, core, leads, transport, effects, reminders }: Datasheet): UnitRules {
  return { keywords, core, leads, transport, effects, reminders };
}

type Body = Pick<ModelKind, 'base' | 'stature'>;

export function bodyOf({ base, stature }: Body): Body {
  return stature === undefined ? { base } : { base, stature };
}

export function kindFrom(kind: SheetKind, count: number): ModelKind {
  const { id, name, stats, weapons } = kind;
  return { id, sheetKindId: id, name, count, stats, ...bodyOf(kind), weapons };
}

/** The unit with its datasheet's present rules, stat lines, bases and points. Its size and wargear stay as chosen. */
export function refreshedUnit(unit: Unit, sheet: Datasheet): Unit {
  const models = unit.models.map((kind) => {
    const current = sheet.models.find(({ id }) => id === kind.sheetKindId);
    if (!current) return kind;
    const { stature: _former, ...rest } = kind;
    return {
      ...rest,
      name: current.name,
      stats: Object.assign({ ...current.stats }, kind.ownStats),
      ...bodyOf(current),
    };
  });
  const points = pointsFor(sheet, modelCount(unit));
  return {
    ...unit,
    ...rulesOf(sheet),
    // An 11th-edition list may have said what a 10th-edition datasheet cannot.
    ...(unit.core.support && editionOfSheet(sheet) === '10th' && { core: { ...sheet.core, support: true } }),
    name: sheet.name,
    datasheetId: sheet.id,
    models,
    points: points === null ? unit.points : points + (unit.enhancement?.points ?? 0),
  };
}

/** The smallest unit of a datasheet, with its default wargear. */
export function unitFrom(sheet: Datasheet, id: string): Unit {
  const required = sheet.models.filter(({ min }) => min > 0);
  const models = (required.length > 0 ? required : sheet.models.slice(0, 1)).map((kind) =>
    kindFrom(kind, Math.max(1, kind.min)),
  );
  return refreshedUnit({ ...PLAIN_UNIT, id, name: sheet.name, models }, sheet);
}
