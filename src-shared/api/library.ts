import { z } from 'zod';
import { idSchema } from '../fields';
import { nameAnswerSchema } from '../formats/list-text/answers';
import { keptFor } from '../once-each';
import { refuse, type Refused } from '../result';
import { datasheetSchema, sheetWeaponIds } from '../tabletop/army/datasheet';
import { detachmentSchema } from '../tabletop/army/detachment';
import { rosterSchema, weaponIdsOf } from '../tabletop/army/roster';
import { weaponProfileSchema } from '../tabletop/army/weapon';
import { tableSchema } from '../tabletop/table/table';
import { terrainPieceSchema } from '../tabletop/table/terrain';
import { deploymentPlanSchema } from '../tabletop/tactics/deployment-plan';
import { clipped } from '../text';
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

/** For each kind that refers to others: the kinds and ids that one of its items needs. */
const NEEDS: { [K in Kind]?: (item: ItemOf<K>) => Partial<Record<Kind, string[]>> } = {
  rosters: (roster) => ({
    weapons: weaponIdsOf(roster.units),
    datasheets: roster.units.flatMap(({ datasheetId }) => datasheetId ?? []),
  }),
  datasheets: (sheet) => ({ weapons: sheetWeaponIds(sheet) }),
  hexActors: ({ weaponId }) => ({ hexWeapons: weaponId === null ? [] : [weaponId] }),
  hexSquads: ({ actorIds }) => ({ hexActors: actorIds }),
  hexMaps: ({ terrainIds }) => ({ hexTerrains: terrainIds }),
};

export const REFERRING_KINDS = KINDS.filter((kind) => kind in NEEDS);

export function needsOf(kind: Kind, item: Item): Ids {
  return (NEEDS[kind] as ((item: Item) => Ids) | undefined)?.(item) ?? {};
}

/** The items asked for, what they need, and what that needs in turn. One that `find` lacks is left out. */
export function withNeeds(wanted: Ids, find: (kind: Kind, id: string) => Item | undefined): Library {
  const found = new Map(KINDS.map((kind) => [kind, new Map<string, Item>()]));
  const queue = [wanted];
  for (const ids of queue) {
    for (const [kind, items] of found) {
      for (const id of ids[kind] ?? []) {
        const item = items.has(id) ? undefined : find(kind, id);
        if (!item) continue;
        items.set(id, item);
        queue.push(needsOf(kind, item));
      }
    }
  }
  return libraryOf((kind) => [...(found.get(kind)?.values() ?? [])]);
}

// Items and lists are never edited in place, so what is worked out from one holds for as long as it does.
const knownNeeds = new WeakMap<Item, Ids>();

/** For each id of the kind `needed`, those of `items` that refer to it. */
const indexUsers = keptFor((items: readonly Item[], kind: Kind, needed: Kind): Map<string, Item[]> => {
  const index = new Map<string, Item[]>();
  for (const item of items) {
    if (!knownNeeds.has(item)) knownNeeds.set(item, needsOf(kind, item));
    for (const id of knownNeeds.get(item)?.[needed] ?? []) {
      const users = index.get(id);
      if (!users) index.set(id, [item]);
      else if (users.at(-1) !== item) users.push(item);
    }
  }
  return index;
});

/** The items that refer to the given one. */
export function usersOf(library: Library, kind: Kind, id: string): Item[] {
  return REFERRING_KINDS.flatMap((other) => indexUsers(library[other], other, kind).get(id) ?? []);
}

export const TOO_MANY = refuse('too-many', `The library holds at most ${MAX_ITEMS_OF_A_KIND} of each kind of thing`);

/** Why `after`, the library with `change` made, cannot be kept. Only what the change itself breaks counts. */
export function whyBroken(after: Library, { put = {}, remove = {} }: LibraryChange): Refused | null {
  const needs = REFERRING_KINDS.flatMap((kind) => (put[kind] ?? []).map((item) => ({ item, of: needsOf(kind, item) })));
  for (const kind of KINDS) {
    if (after[kind].length > MAX_ITEMS_OF_A_KIND) return TOO_MANY;
    for (const id of remove[kind] ?? []) {
      const [user] = usersOf(after, kind, id);
      if (user) return refuse('in-use', `“${clipped(user.name)}” still uses it`);
    }
    if (!needs.some(({ of }) => of[kind]?.length)) continue;
    const present = byId(after[kind]);
    const dangling = needs.find(({ of }) => of[kind]?.some((id) => !present.has(id)));
    if (dangling)
      return refuse('missing', `“${clipped(dangling.item.name)}” uses something that is not in the library`);
  }
  return null;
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
