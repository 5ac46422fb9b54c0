import type { UnitRules } from '../../tabletop/army/unit-rules';
import { distinctNames } from '../rule-text/leaders';
import { asName, listAt, textAt, type Element } from './catalogue';
import { listed, type Entry, type Links } from './entries';

function namesIn(holder: Element, links: Links): string[] {
  const conditions = listAt(holder, 'conditions');
  links.spend(1 + conditions.length);
  return [
    ...conditions
      .filter((condition) => textAt(condition, 'type') === 'instanceOf' && textAt(condition, 'scope') === 'self')
      .map((condition) => links.nameOf(textAt(condition, 'childId')) || asName(textAt(condition, 'childName'))),
    // An "and" group narrows one choice down, so none of its names is a unit by itself.
    ...listAt(holder, 'conditionGroups')
      .filter((group) => textAt(group, 'type') === 'or')
      .flatMap((group) => namesIn(group, links)),
  ];
}

/** 11th-edition catalogues list the units that one may lead or support as its associations. */
export function withAssociations<T extends Pick<UnitRules, 'core' | 'leads'>>(rules: T, entry: Entry, links: Links): T {
  const joins = listed(entry, 'associations').filter((each) => /^(?:lead|support)/i.test(textAt(each, 'name')));
  if (joins.length === 0) return rules;
  const names = joins.flatMap((join) => namesIn(join, links)).filter((name) => name !== '');
  const onlySupports = joins.every((join) => /^support/i.test(textAt(join, 'name')));
  return {
    ...rules,
    core: onlySupports ? { ...rules.core, support: true } : rules.core,
    leads: distinctNames([...names, ...rules.leads]),
  };
}
