import { keptFor } from '../once-each';
import { refuse, type Refused } from '../result';
import { sheetWeaponIds } from '../tabletop/army/datasheet';
import { weaponIdsOf } from '../tabletop/army/roster';
import { clipped } from '../text';
import {
  byId,
  KINDS,
  libraryOf,
  MAX_ITEMS_OF_A_KIND,
  type Ids,
  type Item,
  type ItemOf,
  type Kind,
  type Library,
  type LibraryChange,
} from './library';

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
