import { MAX_NAME_LENGTH } from '../../fields';
import { groupBy } from '../../lists';
import { onceEach } from '../../once-each';
import { parseAbilities } from '../../tabletop/abilities/parse';
import { MAX_EFFECTS, MAX_RULE_LENGTH, type Effect } from '../../tabletop/army/effect';
import type { Enhancement, Unit } from '../../tabletop/army/roster';
import { clipped } from '../../text';
import type { EffectDraft } from '../rule-text/effects';
import type { Warn } from './figures';
import { nameKey } from './names';
import { isStatLine, isWeapon, type Profile, type Rule, type Selection } from './tree';

const MAX_REMINDERS = 100;

export type Reminder = Unit['reminders'][number];

export function reminderOf({ name, typeName, characteristics }: Profile): Reminder {
  // A transport's capacity is filed under the name of the vehicle.
  const title = /^transport$/i.test(typeName) ? typeName : name;
  const parts = characteristics.filter((entry) => entry.$text !== '');
  const text = parts.map((entry) => (characteristics.length > 1 ? `${entry.name}: ${entry.$text}` : entry.$text));
  return { name: title || 'Unnamed', text: clipped(text.join('\n'), MAX_RULE_LENGTH) };
}

/** A glossary entry such as "Melta" or "Anti-". The weapon that has the ability explains it. */
const explainsWeaponAbility = onceEach(({ name }: Rule): boolean => {
  const isKnown = (text: string): boolean => parseAbilities(text).some((ability) => ability.id !== 'unrecognised');
  return /^anti-?$/i.test(name) || isKnown(name) || isKnown(`${name} 1`);
});

export interface WrittenRule extends Reminder {
  /** A `term` is a named rule from the rulebook or the army's. An `option` is one of several that a model picks from. */
  sort: 'ability' | 'option' | 'term';
}

/** The rules written on one selection. */
export function rulesOn(selection: Selection): WrittenRule[] {
  const abilities = selection.profiles.filter((profile) => !isWeapon(profile) && !isStatLine(profile));
  const terms = selection.rules.filter((rule) => !explainsWeaponAbility(rule));
  return [
    ...abilities.map((profile): WrittenRule => {
      const isAlwaysOn =
        /^(?:|(?:wargear |unit |psychic )?abilities|invulnerable.*|enhancements?|wargear|transport)$/i.test(
          profile.typeName,
        );
      return { ...reminderOf(profile), sort: isAlwaysOn ? 'ability' : 'option' };
    }),
    ...terms.map(({ name, description }): WrittenRule => ({
      name: name || 'Unnamed',
      text: clipped(description, MAX_RULE_LENGTH),
      sort: 'term',
    })),
  ];
}

/** Each reminder once, and no more than fit. */
export function fitted(reminders: readonly Reminder[], warn: Warn): Reminder[] {
  const distinct = groupBy(reminders, ({ name, text }) => `${name}\n${text}`.toLowerCase());
  if (distinct.length > MAX_REMINDERS)
    warn(`only the first ${MAX_REMINDERS} of its ${distinct.length} rules are kept.`);
  return distinct.slice(0, MAX_REMINDERS).map(([{ name, text }]) => ({ name, text }));
}

/** Each effect once, with an id made from its name so that a later release gives it the same one. */
export function withIds(drafts: readonly EffectDraft[]): Effect[] {
  const distinct = groupBy(drafts, (draft) => JSON.stringify(draft)).map(([first]) => first);
  const stemOf = ({ name }: EffectDraft): string => nameKey(name).replace(/\W+/g, '-').slice(0, 60);
  return groupBy(distinct.slice(0, MAX_EFFECTS), stemOf).flatMap((namesakes) =>
    namesakes.map((draft, index) => ({ id: `rule-${stemOf(draft)}-${index + 1}`, ...draft })),
  );
}

/** 11-ARMY-3: list builders write an Upgrade's tag after its name. */
export function enhancementNamed(written: string, isUpgrade: boolean = false): Pick<Enhancement, 'name' | 'isUpgrade'> {
  const name = written.replace(/(?<=\S) ?[([]upgrade[)\]]$/i, '');
  return isUpgrade || name !== written ? { name, isUpgrade: true } : { name };
}

/** The rule of optional wargear, as a datasheet shows it. */
export function ifTaken({ name, text }: Reminder): Reminder {
  return { name: `${clipped(name, MAX_NAME_LENGTH - 20)} (if taken)`, text };
}
