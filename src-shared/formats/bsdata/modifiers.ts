import { MAX_RULE_LENGTH } from '../../tabletop/army/effect';
import { numberAt, textAt, type Element } from './catalogue';
import { isA, scopeOf, timesApplied, type Pick } from './conditions';
import type { Entry, Modifier } from './entries';

/** Changes the number in a text such as `3+`, `-1` or `6"`. A dice expression has its bonus changed. */
function withNumber(text: string, change: (value: number) => number): string {
  const dice = /^(\d*D\d+)([+-]\d+)?$/i.exec(text);
  if (!dice) return text.replace(/-?\d+(?:\.\d+)?/, (digits) => `${change(Number(digits))}`);
  const bonus = change(Number(dice[2] ?? 0));
  return `${dice[1]}${bonus > 0 ? '+' : ''}${bonus || ''}`;
}

export function changedBy(text: string, modifier: Element, times: number): string {
  if (times <= 0 || text.length > MAX_RULE_LENGTH) return text;
  const [value, amount] = [textAt(modifier, 'value'), numberAt(modifier, 'value')];
  const join = modifier['join'] === undefined ? ' ' : textAt(modifier, 'join');
  switch (textAt(modifier, 'type')) {
    case 'set':
      return value;
    case 'append':
      return text === '' || text === '-' ? value : text + join + value;
    case 'prepend':
      return value + join + text;
    case 'replace':
      return textAt(modifier, 'arg') === '' ? text : text.replace(textAt(modifier, 'arg'), () => value);
    case 'increment':
      return withNumber(text, (number) => number + amount * times);
    case 'decrement':
      return withNumber(text, (number) => number - amount * times);
    case 'multiply':
      return withNumber(text, (number) => number * amount ** times);
    case 'divide':
      return withNumber(text, (number) => number / (amount || 1) ** times);
    case 'floor':
      return withNumber(text, (number) => Math.max(number, amount));
    case 'ceil':
      return withNumber(text, (number) => Math.min(number, amount));
    default:
      return text;
  }
}

/** A field of an entry once its own modifiers have acted on it. */
export function modified(text: string, entry: Entry, field: string, pick: Pick): string {
  let result = text;
  for (const modifier of entry.modifiers.get(field) ?? []) {
    result = changedBy(result, modifier.element, timesApplied(modifier, pick));
  }
  return result;
}

/** A modifier in force that changes the profiles of other entries, as a shield does its bearer's Wounds. */
export interface Reach {
  element: Element;
  times: number;
  covers: (holder: Pick, typeName: string) => boolean;
}

/** `affects` is a path such as `self.entries.recursive.CATEGORY.profiles.Melee Weapons`. */
function reachOf(modifier: Modifier, pick: Pick): Reach[] {
  const { element } = modifier;
  const [, path, wantedType] = /^(.*?)\.?profiles(?:\.(.*))?$/.exec(textAt(element, 'affects').slice(0, 500)) ?? [];
  const from = scopeOf(pick, textAt(element, 'scope'));
  const times = path === undefined || !from ? 0 : timesApplied(modifier, pick);
  if (times <= 0) return [];
  const steps = path?.split('.') ?? [];
  const filters = steps.filter((step) => !/^(?:self|entries|recursive|forces|)$/.test(step));
  const isBelow = ({ parent }: Pick): boolean =>
    parent !== null && (parent === from || (steps.includes('recursive') && isBelow(parent)));
  const isReached = (holder: Pick): boolean =>
    steps.includes('entries') ? isBelow(holder) || (holder === from && steps.includes('self')) : holder === from;
  const covers: Reach['covers'] = (holder, typeName) =>
    (wantedType ?? typeName) === typeName && isReached(holder) && filters.every((id) => isA(holder, id));
  return [{ element, times, covers }];
}

export function reachesOf(pick: Pick): Reach[] {
  return pick.entry.reaching.flatMap((modifier) => reachOf(modifier, pick));
}

export function reachesWithin(pick: Pick): Reach[] {
  return [...reachesOf(pick), ...pick.children.flatMap(reachesWithin)];
}
