import { best, clamp, sum, unique } from '../../lists';
import type { Datasheet, SheetKind } from '../../tabletop/army/datasheet';
import { plural } from '../../text';
import { withoutLoadout } from '../roster-file/names';
import { MOST_ON_ONE_MODEL } from './body';
import { keyOf, likeness, words } from './names';
import type { Arm } from './shelf';
import type { WrittenItem, WrittenModels, WrittenUnit } from './written';

export interface Rank extends WrittenModels {
  name: string;
  /** Null where the unit has no datasheet. */
  kind: SheetKind | null;
}

export interface Muster {
  ranks: Rank[];
  /** Listed for the unit as a whole. */
  items: WrittenItem[];
  notes: string[];
}

function nameFit(name: string, kind: SheetKind): number {
  if (keyOf(name) === keyOf(kind.name)) return 3;
  const bare = likeness(words(withoutLoadout(name)), words(withoutLoadout(kind.name)));
  return bare + likeness(words(name), words(kind.name));
}

/** The kind of model on a datasheet that a name, a number and a loadout fit best. */
export function kindFor(models: WrittenModels, sheet: Datasheet, arms: readonly Arm[]): SheetKind | null {
  const keys = models.items.map(({ name }) => keyOf(name));
  const fit = (kind: SheetKind): number => {
    const held = keys.filter((key) => arms.some((arm) => arm.kind === kind && arm.key === key)).length;
    const named = models.name === null ? 0 : nameFit(models.name, kind);
    return 2 * named + held / Math.max(1, keys.length) + (models.count <= kind.max ? 0.5 : 0) + kind.max / 1000;
  };
  return best(sheet.models, fit) ?? null;
}

/** The least of each kind that a unit must have, and the rest of the kind that it may have most of. */
function composition(sheet: Datasheet, size: number): Rank[] {
  const commonest = best(sheet.models, ({ min, max }) => max + min / 2);
  const counts = new Map<SheetKind, number>();
  let left = size;
  for (const kind of sheet.models.filter((kind) => kind !== commonest)) {
    counts.set(kind, Math.min(kind.min, left));
    left -= counts.get(kind) ?? 0;
  }
  return sheet.models
    .map((kind) => ({ name: kind.name, count: counts.get(kind) ?? left, items: [], kind }))
    .filter(({ count }) => count > 0);
}

/** Where a list has lost its nesting or gives a model no weapons, its models stand among the items. */
function withModelsAmongItems(unit: WrittenUnit, sheet: Datasheet | null, arms: readonly Arm[]): WrittenUnit {
  const missing = (unit.count ?? Infinity) - sum(unit.models, ({ count }) => count);
  const names = sheet?.models.flatMap(({ name }) => [name, withoutLoadout(name)]) ?? [];
  const modelKeys = new Set(unique([unit.name, ...names]).map(keyOf));
  const isModel = ({ name, count }: WrittenItem): boolean =>
    count <= missing &&
    modelKeys.has(keyOf(withoutLoadout(name))) &&
    !arms.some((arm) => arm.key === keyOf(name)) &&
    (unit.count === null || unit.models.length > 0 || count < unit.count);
  const found: WrittenModels[] = [];
  const items: WrittenItem[] = [];
  const hasRoomFor = ({ name, count }: WrittenItem): boolean => {
    const isAlike = (other: { name: string | null }): boolean =>
      keyOf(withoutLoadout(other.name ?? '')) === keyOf(withoutLoadout(name));
    const taken = sum(found.filter(isAlike), (models) => models.count);
    return taken + count <= sum(sheet?.models.filter(isAlike) ?? [], ({ max }) => max);
  };
  for (const [index, item] of unit.items.entries()) {
    // New Recruit repeats a model's name among its wargear. A further group of that name has weapons of its own.
    const next = unit.items[index + 1];
    const isGroup = unit.models.length === 0 && found.at(-1)?.items[0] && next && !isModel(next) && hasRoomFor(item);
    const isRepeat =
      !isGroup && [...unit.models, ...found].some(({ name }) => name !== null && keyOf(name) === keyOf(item.name));
    if (isModel(item) && !isRepeat) found.push({ name: item.name, count: item.count, items: [] });
    else ((unit.models.length === 0 && found.at(-1)?.items) || items).push(item);
  }
  return { ...unit, models: [...unit.models, ...found], items };
}

/** Prices change, so the count of a default weapon is asked first. */
function sizeOnSheet({ points, enhancement, items }: WrittenUnit, sheet: Datasheet, arms: readonly Arm[]): number {
  const least = sum(sheet.models, ({ min }) => min);
  const defaults = sheet.models.length === 1 ? (sheet.models[0]?.weapons ?? []) : [];
  const holders = items.flatMap(({ name, count }) => {
    const arm = arms.find(({ key }) => key === keyOf(name));
    const each = defaults.find(({ profiles }) => profiles === arm?.profiles)?.count;
    return each ? [Math.ceil(count / each)] : [];
  });
  if (holders.length > 0) return clamp(Math.max(...holders), Math.max(1, least), sheet.models[0]?.max ?? 1);
  const paid = points === null ? null : points - (enhancement?.points ?? 0);
  const size = paid === null ? undefined : best(sheet.sizes, (size) => -Math.abs(size.points - paid));
  return Math.max(1, least, size?.models ?? 0);
}

/** Works out which models a unit has. Their weapons are still only names. */
export function muster(written: WrittenUnit, sheet: Datasheet | null, arms: readonly Arm[]): Muster {
  const unit = withModelsAmongItems(written, sheet, arms);
  const notes: string[] = [];
  const isFlat = written.count === null && written.models.length === 0;
  if (!sheet && isFlat && (unit.models.length > 0 || unit.items.some(({ count }) => count > MOST_ON_ONE_MODEL)))
    notes.push('the list does not show which lines are models, so its size may be wrong.');
  const ranks = unit.models
    .filter(({ count }) => count > 0)
    .map((models): Rank => {
      const kind = sheet && kindFor(models, sheet, arms);
      const isUnsure = kind && models.name !== null && nameFit(models.name, kind) < 1;
      if (isUnsure && unique(sheet.models.map(({ stats }) => JSON.stringify(stats))).length > 1)
        notes.push(`${models.name} is not on the datasheet, and has the stat line of ${kind.name}.`);
      return { ...models, name: models.name ?? kind?.name ?? unit.name, kind };
    });

  const listed = sum(ranks, ({ count }) => count);
  if (listed === 0) {
    const isLone =
      !sheet || (unit.items.length > 0 && sum(sheet.models, ({ min }) => min) < 2 && sheet.sizes.length < 2);
    const size = Math.max(1, unit.count ?? (isLone ? 1 : sizeOnSheet(unit, sheet, arms)));
    if (unit.count === null && size > 1) notes.push(`the list gives no size, so it has ${plural(size, 'model')}.`);
    const [only, ...others] = sheet ? composition(sheet, size) : [{ name: unit.name, count: size, kind: null }];
    if (only && others.length === 0) {
      const models = { name: null, count: size, items: unit.items };
      const kind = sheet && kindFor(models, sheet, arms);
      return { ranks: [{ ...models, name: kind?.name ?? unit.name, kind }], items: [], notes };
    }
    return { ranks: sheet ? composition(sheet, size) : [], items: unit.items, notes };
  }

  const unlisted = (unit.count ?? listed) - listed;
  if (unlisted !== 0) notes.push(`the list says ${plural(unit.count ?? 0, 'model')}, but describes ${listed}.`);
  const least = sum(sheet?.models ?? [], ({ min }) => min);
  if (unit.count === null && listed < least)
    notes.push(`it has ${plural(listed, 'model')}, though the datasheet has at least ${least}.`);
  const commonest = best(ranks, ({ count }) => count);
  if (commonest && unlisted > 0) ranks.push({ ...commonest, count: unlisted, items: [] });
  return { ranks, items: unit.items, notes };
}
