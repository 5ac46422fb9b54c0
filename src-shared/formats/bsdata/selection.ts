import { sum } from '../../lists';
import { onceEach } from '../../once-each';
import { MAX_RULE_LENGTH } from '../../tabletop/army/effect';
import { plain, type Profile, type Rule, type Selection } from '../roster-file/tree';
import { asName, listAt, textAt, type Element } from './catalogue';
import { isHidden, timesApplied, type Pick } from './conditions';
import { checkPath, listed, type Entry } from './entries';
import { picksWithin, totalOf } from './loadout';
import { changedBy, modified, type Reach } from './modifiers';

const INFO_KEYS = ['profiles', 'rules', 'infoGroups', 'infoLinks'];

function prose(text: string): string {
  return plain(text.slice(0, 2 * MAX_RULE_LENGTH));
}

export function nameOf(entry: Entry, pick: Pick): string {
  const name = modified(entry.name, entry, 'name', pick);
  return name === entry.name ? name : asName(name) || 'Unnamed';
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

const printedProfile = onceEach((target: Element): Profile => ({
  name: asName(textAt(target, 'name')) || 'Unnamed',
  typeName: asName(textAt(target, 'typeName')),
  hidden: false,
  characteristics: listAt(target, 'characteristics').map((column) => ({
    name: asName(textAt(column, 'name')),
    $text: prose(textAt(column, '$text')),
  })),
}));

const printedRule = onceEach((target: Element): Rule => ({
  name: asName(textAt(target, 'name')) || 'Unnamed',
  description: prose(textAt(target, 'description')),
  hidden: false,
}));

/** The very same object wherever nothing changes it, so that it is read only once. */
function profileOf(info: Entry, pick: Pick, reaches: readonly Reach[]): Profile {
  const printed = printedProfile(info.target);
  const inForce = reaches.filter((reach) => reach.covers(pick, printed.typeName));
  const weight = sum(printed.characteristics, ({ $text }) => 1 + ($text.length >> 5));
  pick.setting.links.spend(weight * (1 + inForce.length) + reaches.length);
  if (info.modifiers.size + inForce.length === 0) return printed;

  const columns = listAt(info.target, 'characteristics');
  const characteristics = printed.characteristics.map((column, index) => {
    const field = textAt(columns[index] ?? {}, 'typeId');
    let text = modified(column.$text, info, field, pick);
    for (const { element, times } of inForce)
      if (textAt(element, 'field') === field) text = changedBy(text, element, times);
    return text === column.$text ? column : { ...column, $text: prose(text) };
  });
  const name = nameOf(info, pick);
  const isSame =
    name === printed.name && characteristics.every((column, index) => column === printed.characteristics[index]);
  return isSame ? printed : { ...printed, name, characteristics };
}

function ruleOf(info: Entry, pick: Pick): Rule {
  const [printed, name] = [printedRule(info.target), nameOf(info, pick)];
  pick.setting.links.spend(printed.description.length >> 7);
  return name === printed.name ? printed : { ...printed, name };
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
    else rules.push(ruleOf(info, pick));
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
