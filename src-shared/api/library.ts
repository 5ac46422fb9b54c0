import { z } from 'zod';
import { idSchema } from '../fields';
import { refuse, type Refused } from '../result';
import { datasheetSchema, sheetWeaponIds } from '../tabletop/army/datasheet';
import { rosterSchema, weaponIdsOf } from '../tabletop/army/roster';
import { weaponProfileSchema } from '../tabletop/army/weapon';
import { tableSchema } from '../tabletop/table/table';
import { terrainPieceSchema } from '../tabletop/table/terrain';
import { clipped } from '../text';

export const MAX_ITEMS_OF_A_KIND = 50_000;

/** Each kind of thing that the library keeps. The keys are stored, so they never change. */
export const ITEM_SCHEMAS = {
  weapons: weaponProfileSchema,
  rosters: rosterSchema,
  tables: tableSchema,
  datasheets: datasheetSchema,
  terrainPieces: terrainPieceSchema,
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

export const libraryChangeSchema = z.strictObject({
  put: putSchema.optional(),
  remove: z.partialRecord(z.enum(KINDS), z.array(idSchema).max(MAX_ITEMS_OF_A_KIND)).optional(),
}) as z.ZodType<LibraryChange>;

export function changed(library: Library, { put = {}, remove = {} }: LibraryChange): Library {
  return libraryOf((kind) => {
    if (!put[kind] && !remove[kind]) return library[kind];
    const items = new Map<string, Item>(library[kind].map((item) => [item.id, item]));
    for (const item of put[kind] ?? []) items.set(item.id, item);
    for (const id of remove[kind] ?? []) items.delete(id);
    return [...items.values()];
  });
}

/** The change that takes `change` back, given the library as it was before it. */
export function inverseOf(before: Library, { put = {}, remove = {} }: LibraryChange): LibraryChange {
  const idsPut = (kind: Kind): string[] => (put[kind] ?? []).map(({ id }) => id);
  const restored = libraryOf((kind) => {
    const touched = new Set([...idsPut(kind), ...(remove[kind] ?? [])]);
    return before[kind].filter(({ id }) => touched.has(id));
  });
  const added = KINDS.map((kind) => {
    const existing = new Set(before[kind].map(({ id }) => id));
    return [kind, idsPut(kind).filter((id) => !existing.has(id))];
  });
  return { put: restored, remove: Object.fromEntries(added) };
}

/** For each kind that refers to others: the kinds and ids that one of its items needs. */
const NEEDS: { [K in Kind]?: (item: ItemOf<K>) => Partial<Record<Kind, string[]>> } = {
  rosters: (roster) => ({
    weapons: weaponIdsOf(roster.units),
    datasheets: roster.units.flatMap(({ datasheetId }) => datasheetId ?? []),
  }),
  datasheets: (sheet) => ({ weapons: sheetWeaponIds(sheet) }),
};

function needsOf<K extends Kind>(kind: K, item: ItemOf<K>): Partial<Record<Kind, string[]>> {
  return NEEDS[kind]?.(item) ?? {};
}

/** The items that refer to the given one. */
export function usersOf(library: Library, kind: Kind, id: string): Item[] {
  return KINDS.flatMap((other) => library[other].filter((item) => needsOf(other, item)[kind]?.includes(id)));
}

/** Why `after`, the library with `change` made, cannot be kept. Only what the change itself breaks counts. */
export function whyBroken(after: Library, { put = {}, remove = {} }: LibraryChange): Refused | null {
  for (const kind of KINDS) {
    if (after[kind].length > MAX_ITEMS_OF_A_KIND)
      return refuse('too-many', `The library holds at most ${MAX_ITEMS_OF_A_KIND} of each kind of thing`);
    const [user] = (remove[kind] ?? []).flatMap((id) => usersOf(after, kind, id));
    if (user) return refuse('in-use', `“${clipped(user.name)}” still uses it`);
    const present = new Set(after[kind].map(({ id }) => id));
    const dangling = KINDS.flatMap((other) =>
      (put[other] ?? []).filter((item) => needsOf(other, item)[kind]?.some((id) => !present.has(id))),
    );
    if (dangling[0])
      return refuse('missing', `“${clipped(dangling[0].name)}” uses something that is not in the library`);
  }
  return null;
}
