import { z } from 'zod';
import { idSchema } from '../fields';
import { nameAnswerSchema } from '../formats/list-text/answers';
import { datasheetSchema } from '../tabletop/army/datasheet';
import { detachmentSchema } from '../tabletop/army/detachment';
import { rosterSchema } from '../tabletop/army/roster';
import { weaponProfileSchema } from '../tabletop/army/weapon';
import { tableSchema } from '../tabletop/table/table';
import { terrainPieceSchema } from '../tabletop/table/terrain';
import { deploymentPlanSchema } from '../tabletop/tactics/deployment-plan';
import { HEX_ITEM_SCHEMAS } from './hex-items';

export const MAX_ITEMS_OF_A_KIND = 50_000;

/** Each kind of thing that the library keeps. The keys are stored, so they never change. */
export const ITEM_SCHEMAS = {
  weapons: weaponProfileSchema,
  rosters: rosterSchema,
  tables: tableSchema,
  ...HEX_ITEM_SCHEMAS,
  datasheets: datasheetSchema,
  terrainPieces: terrainPieceSchema,
  nameAnswers: nameAnswerSchema,
  detachments: detachmentSchema,
  deploymentPlans: deploymentPlanSchema,
};

export type Kind = keyof typeof ITEM_SCHEMAS;
export type ItemOf<K extends Kind> = z.infer<(typeof ITEM_SCHEMAS)[K]>;
export type Library = { [K in Kind]: ItemOf<K>[] };

export const KINDS = Object.keys(ITEM_SCHEMAS) as Kind[];

export interface Item {
  id: string;
  name: string;
}

/** Builds a value for every kind. The caller vouches that each list holds items of its own kind. */
export function libraryOf(itemsOf: (kind: Kind) => readonly Item[]): Library {
  return Object.fromEntries(KINDS.map((kind) => [kind, itemsOf(kind)])) as unknown as Library;
}

/** Applied whole or not at all. `put` adds an item or replaces the one with its id. */
export interface LibraryChange {
  put?: Partial<Library>;
  remove?: Partial<Record<Kind, string[]>>;
}

const putSchema = z.strictObject(
  Object.fromEntries(KINDS.map((kind) => [kind, z.array(ITEM_SCHEMAS[kind]).max(MAX_ITEMS_OF_A_KIND).optional()])),
);

/** `base` is the revision of the library that the change was worked out from. Without one, it may only add. */
export const libraryChangeSchema = z.strictObject({
  put: putSchema.optional(),
  remove: z.partialRecord(z.enum(KINDS), z.array(idSchema).max(MAX_ITEMS_OF_A_KIND)).optional(),
  base: z.number().int().optional(),
}) as z.ZodType<LibraryChange & { base?: number }>;

/** Items named by kind and id. */
export type Ids = Partial<Record<Kind, string[]>>;

export function idsTouched({ put = {}, remove = {} }: LibraryChange, kind: Kind): string[] {
  return [...(put[kind] ?? []).map(({ id }) => id), ...(remove[kind] ?? [])];
}

export function byId(items: readonly Item[]): Map<string, Item> {
  const found = new Map<string, Item>();
  for (const item of items) found.set(item.id, item);
  return found;
}

/** Lists and items that the change leaves alone stay the very same objects. */
export function changed(library: Library, { put = {}, remove = {} }: LibraryChange): Library {
  return libraryOf((kind) => {
    if (!put[kind]?.length && !remove[kind]?.length) return library[kind];
    const unplaced = byId(put[kind] ?? []);
    const removed = new Set(remove[kind]);
    const replaced = library[kind].map((item) => {
      const replacement = unplaced.get(item.id);
      if (replacement) unplaced.delete(item.id);
      return replacement ?? item;
    });
    const items = replaced.concat([...unplaced.values()]);
    return removed.size > 0 ? items.filter(({ id }) => !removed.has(id)) : items;
  });
}

/** The change that takes `change` back, given the library as it was before it. */
export function inverseOf(before: Library, change: LibraryChange): LibraryChange {
  const remove: Ids = {};
  const put = libraryOf((kind) => {
    const touched = new Set(idsTouched(change, kind));
    const restored = touched.size > 0 ? before[kind].filter(({ id }) => touched.delete(id)) : [];
    remove[kind] = [...touched];
    return restored;
  });
  return { put, remove };
}

/** One change that does what these do in turn. */
export function combined(changes: readonly LibraryChange[]): LibraryChange {
  const remove: Ids = {};
  const put = libraryOf((kind) => {
    const latest = new Map<string, Item | null>();
    for (const change of changes) {
      for (const item of change.put?.[kind] ?? []) latest.set(item.id, item);
      for (const id of change.remove?.[kind] ?? []) latest.set(id, null);
    }
    remove[kind] = [...latest.keys()].filter((id) => !latest.get(id));
    return [...latest.values()].filter((item) => item !== null);
  });
  return { put, remove };
}
