import { z } from 'zod';
import { MAX_NAME_LENGTH, validate } from '../../fields';
import { sum } from '../../lists';
import { onceEach } from '../../once-each';
import { ok, refuse, type Result } from '../../result';
import { WHAT_IS_READ } from './document';
import { MAX_ROSTER_ENTRIES } from './limits';

/** The parts of BattleScribe's roster tree that are read. New Recruit writes the same tree. */
export interface Selection {
  name: string;
  type: string;
  /** The group of options that it was picked from. Only New Recruit says. */
  group: string;
  /** For the whole unit: already multiplied by the number of the selection above. */
  number: number;
  selections: Selection[];
  profiles: Profile[];
  rules: Rule[];
  categories: { name: string }[];
  costs: Cost[];
}

export interface Force {
  catalogueName: string;
  rules: Rule[];
  selections: Selection[];
  forces: Force[];
}

/** Drops the `**bold**` and `^^small capitals^^` marks and odd spaces, and keeps line breaks. */
export function plain(text: string): string {
  if (!/[^!-)+-\]_-~ ]|^ | $| {2}/.test(text)) return text;
  return text
    .replace(/\*\*|\^\^|[\u200b\ufeff]/g, '')
    .replace(/\s{2,}|[^\S \n]/g, (space) => (space.includes('\n') ? '\n' : ' '))
    .normalize()
    .trim();
}

/** Far more than is kept of any text. */
const MAX_TEXT_LENGTH = 20_000;

const scalar = z.union([z.string(), z.number()], 'It should be text or a number');
const text = scalar.nullish().transform((value) => plain(`${value ?? ''}`.slice(0, MAX_TEXT_LENGTH)));
const name = text
  .transform((value) => value.replaceAll('\n', ' '))
  .refine((value) => value.length <= MAX_NAME_LENGTH, `A name has at most ${MAX_NAME_LENGTH} characters`);
const figure = scalar
  .transform((value) => (`${value}`.trim() === '' ? NaN : Number(value)))
  .refine(Number.isFinite, 'It should be a number');
const flag = z
  .unknown()
  .optional()
  .transform((value) => value === true || value === 'true');

/** Stops at the first bad item, where `z.array` would gather a complaint for each of millions. */
function listOf<T>(item: z.ZodType<T>): z.ZodType<T[]> {
  return z
    .custom<unknown[]>(Array.isArray, 'It should be a list')
    .nullish()
    .transform((values, context) => {
      const items: T[] = [];
      for (const value of values ?? []) {
        const { data, error } = item.safeParse(value);
        if (error) {
          const { message, path = [] } = error.issues[0] ?? {};
          context.addIssue({ code: 'custom', message, path: [items.length, ...path] });
          return z.NEVER;
        }
        items.push(data);
      }
      return items;
    });
}

function visibleListOf<T extends { hidden: boolean }>(item: z.ZodType<T>): z.ZodType<T[]> {
  return listOf(item).transform((items) => items.filter(({ hidden }) => !hidden));
}

const costSchema = z.object({ name, value: figure.nullish() });
export type Cost = z.infer<typeof costSchema>;

const ruleSchema = z.object({ name, description: text, hidden: flag });
export type Rule = z.infer<typeof ruleSchema>;

const profileSchema = z.object({
  name,
  typeName: name,
  hidden: flag,
  characteristics: listOf(z.object({ name, $text: text })),
});
export type Profile = z.infer<typeof profileSchema>;

const selectionSchema: z.ZodType<Selection> = z.object({
  name: name.transform((value) => value || 'Unnamed'),
  type: name.transform((value) => value.toLowerCase()),
  group: text,
  number: figure
    .refine(Number.isSafeInteger, 'It should be a whole number')
    .nullish()
    .transform((value) => value ?? 1),
  selections: listOf(z.lazy(() => selectionSchema)),
  profiles: visibleListOf(profileSchema),
  rules: visibleListOf(ruleSchema),
  categories: listOf(z.object({ name })),
  costs: listOf(costSchema),
});

const forceSchema: z.ZodType<Force> = z.object({
  catalogueName: name,
  rules: visibleListOf(ruleSchema),
  selections: listOf(selectionSchema),
  forces: listOf(z.lazy(() => forceSchema)),
});

const treeSchema = z.object({
  name,
  gameSystemId: name,
  gameSystemName: name,
  costs: listOf(costSchema),
  costLimits: listOf(costSchema),
  forces: listOf(forceSchema),
});
export type RosterTree = z.infer<typeof treeSchema>;

/** Counted before they are checked, which takes far longer. */
function entriesIn(value: unknown): number {
  if (typeof value !== 'object' || value === null) return 0;
  const fields = value as Record<string, unknown>;
  const lists = [fields['forces'], fields['selections'], fields['profiles'], fields['rules']].filter(Array.isArray);
  return entriesIn(fields['roster']) + sum(lists, (list) => list.length + sum(list, entriesIn));
}

export function readTree(document: unknown): Result<RosterTree> {
  const top = typeof document === 'object' && document !== null ? document : {};
  if ('catalogue' in top || 'gameSystem' in top) {
    return refuse('not-a-roster', `It is a catalogue of datasheets, not a roster. ${WHAT_IS_READ}`);
  }
  if (!('roster' in top) && !('forces' in top)) return refuse('not-a-roster', `It holds no roster. ${WHAT_IS_READ}`);
  if (entriesIn(top) > MAX_ROSTER_ENTRIES) {
    return refuse('too-large', `A roster has at most ${MAX_ROSTER_ENTRIES} selections, profiles and rules.`);
  }
  const tree = validate(z.object({ roster: treeSchema }), 'roster' in top ? top : { roster: top });
  if (tree.ok) return ok(tree.value.roster);
  return refuse('invalid', `${tree.refusal.field}: ${tree.refusal.message}.`);
}

/** A selection and everything under it. */
export function flatten(selection: Selection): Selection[] {
  const all = [selection];
  for (const { selections } of all) for (const child of selections) all.push(child);
  return all;
}

export function allForces(forces: readonly Force[]): Force[] {
  return forces.flatMap((force) => [force, ...allForces(force.forces)]);
}

/** The value of the first of these characteristics that the profile has, whatever its letter case. */
export function characteristic(profile: Profile, ...names: string[]): string | undefined {
  return profile.characteristics.find((entry) => names.includes(entry.name.toUpperCase()))?.$text;
}

export const isStatLine = onceEach(
  (profile: Profile): boolean => /^(?:unit|model)$/i.test(profile.typeName) || hasAll(profile, 'T', 'W'),
);

/** Told by its columns too, since some weapons have a profile type of their own. */
export const isWeapon = onceEach(
  (profile: Profile): boolean => hasWeaponType(profile) || hasAll(profile, 'A', 'S', 'D'),
);

export function hasWeaponType(profile: Profile): boolean {
  return /^(?:(?:ranged|melee) )?weapons?$/i.test(profile.typeName);
}

function hasAll(profile: Profile, ...names: string[]): boolean {
  return names.every((wanted) => characteristic(profile, wanted) !== undefined);
}

/** The total of one kind of cost. Null where none is stated. */
export function costIn(costs: readonly Cost[], kind: RegExp): number | null {
  const stated = costs.filter((cost) => kind.test(cost.name) && typeof cost.value === 'number');
  return stated.length === 0 ? null : sum(stated, (cost) => cost.value ?? 0);
}

export function pointsIn(costs: readonly Cost[]): number | null {
  return costIn(costs, /^(?:pts|points)$/i);
}
