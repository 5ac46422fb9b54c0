import { best, sum } from '../../lists';
import { MAX_MODELS_IN_UNIT } from '../../tabletop/army/roster';
import { flagAt, listAt, numberAt, textAt } from './catalogue';
import { isHidden, lineOf, type Pick, type Setting } from './conditions';
import { attribute, checkPath, listed, OPTION_KEYS, type Entry, type Modifier } from './entries';
import { modified } from './modifiers';

/** What a campaign or an army list adds to a unit, and is no part of its datasheet. */
const NOT_WARGEAR = /^(?:crusade\b|(?:.* )?enhancements?$|warlord$|weapon modifications$)/i;

function isUnconditional({ guards }: Modifier): boolean {
  return guards.every((guard) =>
    ['conditions', 'conditionGroups', 'localConditionGroups', 'repeats'].every(
      (key) => listAt(guard, key).length === 0,
    ),
  );
}

/** The entries and groups that lead from a pick down to this one. */
export function pathOf(pick: Pick): Entry[] {
  return lineOf(pick)
    .toReversed()
    .flatMap(({ groups, entry }) => [...groups, entry]);
}

/** What could be taken directly under a pick, or within one of its groups. None of it is taken yet. */
function offers(parent: Pick, group: Pick | null, isOpen: boolean = false): Pick[] {
  const { setting } = parent;
  const groups = group ? [...group.groups, group.entry] : [];
  const entries = setting.links.under((group ?? parent).entry, OPTION_KEYS);
  if (entries.length === 0) return [];
  const above = pathOf(group ?? parent);
  setting.links.spend(entries.length * above.length);
  return entries
    .filter((entry) => !NOT_WARGEAR.test(entry.name))
    .map((entry): Pick => ({ entry, setting, parent, groups, count: 0, children: [] }))
    .filter((offer) => !isHidden(offer.entry, offer, isOpen))
    .map((offer) => (checkPath(offer.entry, above), offer));
}

/**
 * The least or most that may be taken. A limit over the whole unit or army also caps one model's share.
 * Authors mark a default by a minimum that a modifier always lifts, which `isAsPrinted` leaves in place.
 */
export function limitOf(pick: Pick, type: 'min' | 'max', isAsPrinted: boolean = false): number {
  let limit = type === 'min' ? 0 : Infinity;
  for (const constraint of listed(pick.entry, 'constraints')) {
    pick.setting.links.spend(1);
    if (textAt(constraint, 'type') !== type || textAt(constraint, 'field') !== 'selections') continue;
    const scope = textAt(constraint, 'scope');
    const isOwn = scope === 'parent' || (scope === 'self' && pick.entry.type === 'group');
    const isLocal = isOwn || !/^(?:force|roster|self)$/.test(scope);
    if (flagAt(constraint, 'percentValue') || (type === 'min' ? !isLocal : scope === 'self' && !isOwn)) continue;
    const [id, printed] = [textAt(constraint, 'id'), numberAt(constraint, 'value')];
    const isKept = isAsPrinted && pick.entry.modifiers.get(id)?.some(isUnconditional);
    const value = Math.floor(isKept ? printed : Number(modified(`${printed}`, pick.entry, id, pick)));
    if (value >= 0) limit = type === 'min' ? Math.max(limit, value) : Math.min(limit, value);
  }
  return limit;
}

function takenFrom(parent: Pick, entry: Entry): number {
  parent.setting.links.spend(parent.children.length);
  return sum(parent.children, (child) => (child.entry === entry || child.groups.includes(entry) ? child.count : 0));
}

/** How many more of it fit within its own limit and those of its groups. */
export function roomFor(pick: Pick): number {
  const { parent, groups } = pick;
  if (!parent) return 0;
  const holders = [pick, ...groups.map((entry, index) => ({ ...pick, entry, groups: groups.slice(0, index) }))];
  return Math.min(...holders.map((holder) => limitOf(holder, 'max') - takenFrom(parent, holder.entry)));
}

function take(parent: Pick, offer: Pick, count: number, wanted: readonly Entry[]): void {
  if (!(count > 0)) return;
  const taken = parent.children.find((child) => child.entry === offer.entry);
  if (taken) taken.count += count;
  else {
    offer.count = count;
    parent.children.push(offer);
    fill(offer, null, wanted);
  }
}

/** Takes more from a group: its default, or else the model that there may be most of, or else its first entry. */
function topUp(parent: Pick, group: Pick, count: number, wanted: readonly Entry[]): void {
  const goal = takenFrom(parent, group.entry) + count;
  const defaultId = modified(
    attribute(group.entry, 'defaultSelectionEntryId'),
    group.entry,
    'defaultSelectionEntryId',
    group,
  );
  const rank = (offer: Pick): number => {
    if (offer.entry.ids.includes(defaultId)) return Infinity;
    if (offer.entry.type !== 'model' && offer.entry.type !== 'group') return 0;
    return (
      Math.min(limitOf(offer, 'max'), MAX_MODELS_IN_UNIT) +
      takenFrom(parent, offer.entry) -
      Number(offer.entry.type === 'group') * MAX_MODELS_IN_UNIT * 2
    );
  };
  let left = offers(parent, group);
  for (let next = best(left, rank); next; next = best(left, rank)) {
    const offer = next;
    const more = Math.min(goal - takenFrom(parent, group.entry), roomFor(offer));
    offer.isGuess = left.length > 1 && offer.entry.type === 'upgrade' && !offer.entry.ids.includes(defaultId);
    if (offer.entry.type !== 'group') take(parent, offer, more, wanted);
    else if (more > 0) topUp(parent, offer, more, wanted);
    if (takenFrom(parent, group.entry) >= goal) return;
    left = left.filter((other) => other !== offer);
  }
}

function fill(parent: Pick, group: Pick | null, wanted: readonly Entry[]): void {
  const isWanted = (offer: Pick): boolean => wanted.includes(offer.entry);
  const first = wanted.length > 0 ? offers(parent, group, true).filter(isWanted) : [];
  const all = [...first, ...offers(parent, group).filter((offer) => !isWanted(offer))];
  for (const offer of all) {
    if (offer.entry.type === 'group') {
      fill(parent, offer, wanted);
      const short = Math.max(limitOf(offer, 'min'), limitOf(offer, 'min', true)) - takenFrom(parent, offer.entry);
      if (short > 0) topUp(parent, offer, short, wanted);
      continue;
    }
    const amount = Number.parseInt(
      modified(attribute(offer.entry, 'defaultAmount') || '0', offer.entry, 'defaultAmount', offer),
    );
    const usual = amount || limitOf(offer, 'min', true);
    const least = Math.max(limitOf(offer, 'min'), Number(isWanted(offer)));
    take(parent, offer, usual > least ? Math.max(least, Math.min(usual, roomFor(offer))) : least, wanted);
  }
}

/** A unit as a list builder first offers it. With `wanted`, it also has the entries on that path. */
export function defaultUnit(entry: Entry, setting: Setting, wanted: readonly Entry[] = []): Pick {
  const unit: Pick = { entry, setting, parent: null, groups: [], count: 1, children: [] };
  fill(unit, null, wanted);
  return unit;
}

/** Everything that could be taken under a pick, however deep, short of what its models could take in turn. */
export function possibleUnder(parent: Pick, group: Pick | null = null): Pick[] {
  return offers(parent, group, true).flatMap((offer) => {
    if (offer.entry.type === 'group') return possibleUnder(parent, offer);
    offer.count = Math.max(1, limitOf(offer, 'min'));
    return [offer, ...(offer.entry.type === 'model' ? [] : possibleUnder(offer))];
  });
}

export function picksWithin(pick: Pick): Pick[] {
  return [pick, ...pick.children.flatMap(picksWithin)];
}

/** How many there are in the whole unit. */
export function totalOf(pick: Pick): number {
  return pick.count * (pick.parent ? totalOf(pick.parent) : 1);
}
