import { sum } from '../../lists';
import { MAX_RULE_LENGTH } from '../../tabletop/army/effect';
import { plain, type Profile, type Rule, type Selection } from '../roster-file/tree';
import { asName, listAt, textAt } from './catalogue';
import { isHidden, timesApplied, type Pick } from './conditions';
import { checkPath, listed, type Entry } from './entries';
import { picksWithin, totalOf } from './loadout';
import { changedBy, modified, type Reach } from './modifiers';

const INFO_KEYS = ['profiles', 'rules', 'infoGroups', 'infoLinks'];

function prose(text: string): string {
  return plain(text.slice(0, 2 * MAX_RULE_LENGTH));
}

export function nameOf(entry: Entry, pick: Pick): string {
  return asName(modified(entry.name, entry, 'name', pick)) || 'Unnamed';
}

/** The profiles and rules that show on a pick, with their groups opened. */
function infoOn(pick: Pick, holder: Entry, above: readonly Entry[]): Entry[] {
  return pick.setting.links.under(holder, INFO_KEYS).flatMap((info) => {
    if (isHidden(info, pick)) return [];
    if (!INFO_KEYS.some((key) => key in info.target)) return [info];
    checkPath(info, above);
    return infoOn(pick, info, [...above, info]);
  });
}

function profileOf(info: Entry, pick: Pick, reaches: readonly Reach[]): Profile {
  const typeName = asName(textAt(info.target, 'typeName'));
  const columns = listAt(info.target, 'characteristics');
  pick.setting.links.spend((1 + columns.length) * (1 + reaches.length));
  const inForce = reaches.filter((reach) => reach.covers(pick, typeName));
  const characteristics = columns.map((column) => {
    const field = textAt(column, 'typeId');
    let text = modified(prose(textAt(column, '$text')), info, field, pick);
    for (const { element, times } of inForce)
      if (textAt(element, 'field') === field) text = changedBy(text, element, times);
    pick.setting.links.spend(text.length >> 5);
    return { name: asName(textAt(column, 'name')), $text: prose(text) };
  });
  return { name: nameOf(info, pick), typeName, hidden: false, characteristics };
}

function categoriesOf(pick: Pick): Selection['categories'] {
  const { entry, setting } = pick;
  const names = new Map(listed(entry, 'categoryLinks').map((link) => [textAt(link, 'targetId'), textAt(link, 'name')]));
  setting.links.spend(names.size);
  for (const modifier of entry.modifiers.get('category') ?? []) {
    if (timesApplied(modifier, pick) <= 0) continue;
    const [type, id] = [textAt(modifier.element, 'type'), textAt(modifier.element, 'value')];
    if (type === 'remove') names.delete(id);
    else if (type !== 'unset-primary' && !names.has(id)) names.set(id, '');
  }
  return [...names].map(([id, name]) => ({ name: setting.links.nameOf(id) || asName(name) }));
}

/** A pick as a roster file would have it, so that one reader serves both. */
export function selectionOf(pick: Pick, reaches: readonly Reach[], number: number = totalOf(pick)): Selection {
  const profiles: Profile[] = [];
  const rules: Rule[] = [];
  // What is written on a group goes with anything taken from it.
  const groups = [...new Set(pick.children.flatMap((child) => child.groups))];
  for (const info of [pick.entry, ...groups].flatMap((holder) => infoOn(pick, holder, []))) {
    if ('characteristics' in info.target) profiles.push(profileOf(info, pick, reaches));
    else
      rules.push({ name: nameOf(info, pick), description: prose(textAt(info.target, 'description')), hidden: false });
  }
  return {
    name: nameOf(pick.entry, pick),
    type: pick.entry.type,
    group: '',
    number,
    selections: pick.children.map((child) => selectionOf(child, reaches, number * child.count)),
    profiles,
    rules,
    categories: categoriesOf(pick),
    costs: [],
  };
}

export function pointsOf(unit: Pick): number {
  return sum(picksWithin(unit), (pick) => {
    const costs = listed(pick.entry, 'costs');
    pick.setting.links.spend(1 + costs.length);
    const cost = costs.find((entry) => /^\s*(?:pts|points)$/i.test(textAt(entry, 'name')));
    if (!cost) return 0;
    return (
      (Number(modified(textAt(cost, 'value') || '0', pick.entry, textAt(cost, 'typeId'), pick)) || 0) * totalOf(pick)
    );
  });
}
