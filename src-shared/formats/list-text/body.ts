import { MAX_NAME_LENGTH } from '../../fields';
import { sum } from '../../lists';
import { clipped } from '../../text';
import { enhancementNamed } from '../roster-file/rules';
import { readCounted, readLabelled, readPriced, splitItems, type Line } from './lines';
import { ATTACHED, BODYGUARD, ENHANCEMENT, LEADER, LINK, SUPPORT, WARLORD } from './vocabulary';
import type { UnitReference, WrittenItem, WrittenModels, WrittenUnit } from './written';

const WITH = /^(\d+) with /i;
/** More of one thing than this is likelier to be a squad's than one model's. */
export const MOST_ON_ONE_MODEL = 4;

function readItem(text: string): WrittenItem & { isCounted: boolean } {
  const { count, name } = readCounted(text);
  const priced = readPriced(name);
  const price = priced?.isPlainlyPoints && priced.name !== '' ? priced : null;
  return {
    name: clipped(price?.name ?? name, MAX_NAME_LENGTH),
    count: count ?? 1,
    points: price?.points ?? null,
    isCounted: count !== null,
  };
}

function readReference(text: string): UnitReference {
  const [, name = text, nth = '1'] = /^(.*?) ?[[(#](\d{1,3})[\])]?$/.exec(text) ?? [];
  return { name, nth: Number(nth) };
}

/** Takes a line or an item that says something of the unit as a whole. False if it is none such. */
function takeMark(unit: WrittenUnit, text: string): boolean {
  const { label = '', value = '' } = readLabelled(text) ?? {};
  const [link, leading, led] = LINK.exec(text) ?? [];
  if (WARLORD.test(readCounted(text).name)) unit.isWarlord = true;
  else if (ENHANCEMENT.test(label)) {
    const { name, points } = readItem(value);
    const tagged = enhancementNamed(name);
    if (name !== '') unit.enhancement = { ...tagged, name: tagged.name.replace(/ \([^()]*\)$/, ''), points };
  } else if (link) {
    const named = text.slice(link.length);
    const others = (leading ? [named] : splitItems(named)).map(readReference);
    unit.attachment = { role: leading ? 'leading' : led ? 'led' : 'joined', others };
    unit.isSupport ||= SUPPORT.test(leading ?? '');
  } else if (ATTACHED.test(label)) {
    unit.attachment = { role: BODYGUARD.test(value) ? 'bodyguard' : LEADER.test(value) ? 'leader' : 'unknown' };
    unit.isSupport ||= SUPPORT.test(value);
  } else return false;
  return true;
}

function isMark(unit: WrittenUnit, text: string): boolean {
  return takeMark({ ...unit }, text);
}

/** `each` is how many models have every item. It is 1 where the counts are totals already. */
function itemsOf(unit: WrittenUnit, texts: readonly string[], each: number): WrittenItem[] {
  return texts
    .filter((text) => !takeMark(unit, text))
    .map(readItem)
    .map(({ name, count, points }) => ({ name, count: count * each, points }));
}

/** New Recruit counts for one model, and never writes "1x". BattleScribe and some tournaments count for all. */
function areTotals(texts: readonly string[], models: number): boolean {
  const items = texts.map(readItem);
  if (items.some(({ count }) => count > MOST_ON_ONE_MODEL)) return true;
  const counts = items.map(({ count, isCounted }) => (isCounted ? count : 0));
  if (counts.includes(1) && counts.includes(models)) return true;
  return (models > 2 || items.length > 1) && items.every(({ count, isCounted }) => isCounted && count % models === 0);
}

/** The items before any "2 with", and then the models that each "2 with A, B" stands for. */
function readLoadouts(unit: WrittenUnit, text: string): { before: string[]; loadouts: WrittenModels[] } {
  const runs: { count: number; texts: string[] }[] = [];
  const before: string[] = [];
  for (const item of splitItems(text)) {
    const [opening, count] = WITH.exec(item) ?? [];
    if (opening) runs.push({ count: Number(count), texts: [item.slice(opening.length)] });
    else (runs.at(-1)?.texts ?? before).push(item);
  }
  const loadouts = runs.map(({ count, texts }) => ({ name: null, count, items: itemsOf(unit, texts, count) }));
  return { before, loadouts };
}

/** A bulleted line of items is one item in the app, where a name may hold a comma, and several in New Recruit. */
function textsOn({ text }: Line): string[] {
  const items = splitItems(text);
  return readCounted(text).count === null || items.slice(1).some((item) => readCounted(item).count !== null)
    ? items
    : [text];
}

interface Branch {
  line: Line;
  children: Line[];
}

/** Sorts lines into two levels. A line with no bullet stays at the level of the one above it. */
function branchesOf(lines: readonly Line[]): Branch[] {
  const branches: Branch[] = [];
  for (const line of lines) {
    const last = branches.at(-1);
    const isInner = (parent: Branch): boolean => {
      if (WITH.test(line.text)) return !WITH.test(parent.line.text);
      if (line.bullet === null && parent.line.bullet !== null) return parent.children.length > 0;
      if (line.bullet === 'inner') return parent.line.bullet !== 'inner';
      const firstChild = parent.children[0];
      const isPastHalfway = !firstChild || 2 * line.indent > parent.line.indent + firstChild.indent;
      return line.indent > parent.line.indent + 1 && isPastHalfway;
    };
    if (last && isInner(last)) last.children.push(line);
    else branches.push({ line, children: [] });
  }
  return branches;
}

function hasItemsAfter({ text, bullet }: Line): boolean {
  return Boolean(readLabelled(text)) && (readCounted(text).count !== null || bullet === 'dot');
}

/** A line such as "1 Reeve and 10 Guards" only bundles the models under it. */
function unbundled(branch: Branch): Branch[] {
  const isModels = (line: Line): boolean => hasItemsAfter(line) && readCounted(line.text).count !== null;
  const isBundle = /^(?:1x )?\d+ (?!with |x )/i.test(branch.line.text) && branch.children.some(isModels);
  return isBundle ? branchesOf(branch.children) : [branch];
}

/**
 * The layout with a bullet only on the first line of a group, after a chat has taken its indents. Each model is then
 * a lone bullet before the bullet that opens its weapons, which is certain only when read from the end.
 */
function branchesWithoutIndents(lines: readonly Line[]): Branch[] {
  const branches: Branch[] = [];
  let end = lines.length;
  while (end > 0) {
    const opening = lines.findLastIndex((line, index) => index < end && line.bullet !== null);
    const model = lines[opening - 1];
    if (!model?.bullet || readCounted(model.text).count === null) break;
    branches.unshift({ line: model, children: lines.slice(opening, end) });
    end = opening - 1;
  }
  return [...lines.slice(0, end).map((line) => ({ line, children: [] })), ...branches];
}

/** The models of one line, with whatever follows its colon and stands under it. */
function readModels(unit: WrittenUnit, { line, children }: Branch): WrittenModels[] {
  const { label = line.text, value = '' } = readLabelled(line.text) ?? {};
  const { name, count } = readItem(label);
  const { before, loadouts } = readLoadouts(unit, value);
  const isTotal = loadouts.length > 0 || line.bullet === 'dot' || areTotals(before, count);
  const items = itemsOf(unit, before, isTotal ? 1 : count);
  for (const child of children) {
    const last = loadouts.at(-1);
    if (WITH.test(child.text)) loadouts.push(...readLoadouts(unit, child.text).loadouts);
    else (last?.items ?? items).push(...itemsOf(unit, textsOn(child), 1));
  }
  const rest = count - sum(loadouts, (loadout) => loadout.count);
  if (rest > 0) loadouts.push({ name, count: rest, items });
  else loadouts[0]?.items.push(...items);
  return loadouts.map((loadout) => ({ ...loadout, name }));
}

/** Fills in a unit from what follows its price and from the lines under it. */
export function readBody(unit: WrittenUnit, inline: string, body: readonly Line[], hasLostIndents: boolean): void {
  const lines = body.filter(({ text }) => !isMark(unit, text));
  for (const { text } of body) takeMark(unit, text);
  const { before, loadouts } = readLoadouts(unit, inline);
  unit.models.push(...loadouts);

  for (const branch of hasLostIndents ? branchesWithoutIndents(lines) : branchesOf(lines).flatMap(unbundled)) {
    const { line, children } = branch;
    if (WITH.test(line.text)) {
      const own = readLoadouts(unit, line.text).loadouts;
      own.at(-1)?.items.push(...itemsOf(unit, children.flatMap(textsOn), 1));
      unit.models.push(...own);
    } else if (children.length > 0 || hasItemsAfter(line)) unit.models.push(...readModels(unit, branch));
    else unit.items.push(...itemsOf(unit, textsOn(line), 1));
  }

  const count = unit.count ?? 1;
  const isEach = unit.models.length === 0 && !areTotals(before, count);
  unit.items.unshift(...itemsOf(unit, before, isEach ? count : 1));
}
