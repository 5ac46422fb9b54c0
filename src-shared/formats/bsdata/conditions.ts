import { sum } from '../../lists';
import { flagAt, listAt, numberAt, textAt, type Element } from './catalogue';
import type { Entry, Links, Modifier } from './entries';

/** The army that a unit is built for: an ordinary force of one catalogue, with nothing else in it. */
export interface Setting {
  links: Links;
  catalogueId: string;
  forceId: string;
}

/** An entry as it is taken, or as it would be. */
export interface Pick {
  entry: Entry;
  setting: Setting;
  parent: Pick | null;
  /** The groups between it and its parent, outermost first. */
  groups: Entry[];
  /** For each one of its parent. */
  count: number;
  children: Pick[];
  /** It was taken from among several, of which the catalogue names none as the default. */
  isGuess?: boolean;
}

/** Undefined where it turns on a choice that is still open. */
type Truth = boolean | undefined;

const WHOLE_ARMY = new Set(['force', 'roster']);

export function lineOf(pick: Pick): Pick[] {
  const line = [];
  for (let at: Pick | null = pick; at; at = at.parent) line.push(at);
  return line;
}

export function isA({ entry, groups }: Pick, id: string): boolean {
  if (id === 'any' || id === entry.type || (id === 'model-or-unit' && /^(?:model|unit)$/.test(entry.type))) return true;
  return entry.ids.includes(id) || entry.categoryIds.includes(id) || groups.some((group) => group.ids.includes(id));
}

export function scopeOf(pick: Pick, scope: string): Pick | undefined {
  if (scope === 'self' || scope === '') return pick;
  if (scope === 'parent') return pick.parent ?? undefined;
  const line = lineOf(pick);
  if (scope === 'root-entry' || WHOLE_ARMY.has(scope)) return line.at(-1);
  const own = line.find(({ entry }) => entry.ids.includes(scope)) ?? line.find((at) => isA(at, scope));
  // A unit of one model is typed as a model, and a group is counted from the selection that holds it.
  if (!own) return scope === 'unit' ? line.at(-1) : undefined;
  return own.groups.some((group) => group.ids.includes(scope)) ? (own.parent ?? own) : own;
}

function countIn(holder: Pick, id: string, isDeep: boolean): number {
  holder.setting.links.spend(holder.children.length);
  return sum(
    holder.children,
    (child) => child.count * (Number(isA(child, id)) + (isDeep ? countIn(child, id, true) : 0)),
  );
}

function measure(query: Element, pick: Pick): number {
  const [scope, id] = [textAt(query, 'scope'), textAt(query, 'childId')];
  if (textAt(query, 'field') === 'forces') return Number(id === pick.setting.forceId || id === 'any');
  const holder = scopeOf(pick, scope);
  if (!holder || textAt(query, 'field') !== 'selections') return 0;
  // Authors leave the flag off when they count models, which may yet sit under an upgrade.
  const isDeep = flagAt(query, 'includeChildSelections') || id === 'model';
  return countIn(holder, id, isDeep) + Number(WHOLE_ARMY.has(scope) && isA(holder, id));
}

function isInstance(condition: Element, pick: Pick): boolean {
  const [scope, id] = [textAt(condition, 'scope'), textAt(condition, 'childId')];
  const { catalogueId, forceId } = pick.setting;
  if (scope === 'primary-catalogue' || WHOLE_ARMY.has(scope)) return id === catalogueId || id === forceId;
  if (scope === 'ancestor') return lineOf(pick).some((at) => at !== pick && isA(at, id));
  const holder = scopeOf(pick, scope);
  return holder !== undefined && isA(holder, id);
}

const COMPARISONS = new Map<string, (count: number, value: number) => boolean>([
  ['atLeast', (count, value) => count >= value],
  ['atMost', (count, value) => count <= value],
  ['greaterThan', (count, value) => count > value],
  ['lessThan', (count, value) => count < value],
  ['equalTo', (count, value) => count === value],
  ['notEqualTo', (count, value) => count !== value],
]);

function holds(condition: Element, pick: Pick, isOpen: boolean): Truth {
  const [type, scope] = [textAt(condition, 'type'), textAt(condition, 'scope')];
  pick.setting.links.spend(1);
  if (isOpen && scope === 'primary-catalogue') return undefined;
  if (type === 'instanceOf' || type === 'notInstanceOf') return isInstance(condition, pick) === (type === 'instanceOf');
  if (isOpen && !WHOLE_ARMY.has(scope)) return undefined;
  return COMPARISONS.get(type)?.(measure(condition, pick), numberAt(condition, 'value')) ?? false;
}

/**
 * Counts the selections that pass some conditions. 11th edition uses it to ask more points for a unit that has copies
 * of itself before it in the army, which the one being built never has.
 */
function holdsAmongOthers(group: Element, pick: Pick, isOpen: boolean): Truth {
  const scope = textAt(group, 'scope');
  const holder = scope === 'parent' && !pick.parent ? undefined : scopeOf(pick, scope);
  if (isOpen && holder) return undefined;
  const own = holder && !WHOLE_ARMY.has(scope) ? holder.children : lineOf(pick).slice(-1);
  pick.setting.links.spend(own.length);
  const count = sum(own, (each) => (allHold({ ...group, type: 'and' }, each, false) ? each.count : 0));
  return COMPARISONS.get(textAt(group, 'type'))?.(count, numberAt(group, 'value')) ?? false;
}

function allHold(holder: Element, pick: Pick, isOpen: boolean): Truth {
  const decisive = textAt(holder, 'type') === 'or';
  let result: Truth = !decisive;
  for (const [key, judge] of [
    ['conditions', holds],
    ['conditionGroups', allHold],
    ['localConditionGroups', holdsAmongOthers],
  ] as const) {
    for (const element of listAt(holder, key)) {
      const truth = judge(element, pick, isOpen);
      if (truth === decisive) return decisive;
      if (truth === undefined) result = undefined;
    }
  }
  return result;
}

const MAX_REPEATS = 1000;

/** How many times a modifier applies: 0 where its conditions fail. */
export function timesApplied({ guards }: Modifier, pick: Pick): number {
  let times = 1;
  pick.setting.links.spend(guards.length);
  for (const guard of guards) {
    if (!allHold(guard, pick, false)) return 0;
    const repeats = listAt(guard, 'repeats');
    if (repeats.length === 0) continue;
    times *= sum(repeats, (repeat) => {
      const steps = measure(repeat, pick) / (numberAt(repeat, 'value') || 1);
      return (flagAt(repeat, 'roundUp') ? Math.ceil(steps) : Math.floor(steps)) * (numberAt(repeat, 'repeats') || 1);
    });
  }
  return Math.min(times, MAX_REPEATS);
}

/** With `isOpen`, it is hidden only if no choice of wargear or of chapter could show it. */
export function isHidden(entry: Entry, pick: Pick, isOpen: boolean = false): boolean {
  let hidden = entry.isHidden;
  for (const { element, guards } of entry.modifiers.get('hidden') ?? []) {
    const truths = guards.map((guard) => allHold(guard, pick, isOpen));
    const hides = flagAt(element, 'value');
    if (hides ? truths.every(Boolean) : !truths.includes(false)) hidden = hides;
  }
  return hidden;
}
