import { MAX_NAME_LENGTH } from '../../fields';
import { parseAbilities } from '../../tabletop/abilities/parse';
import { MAX_RULE_LENGTH } from '../../tabletop/army/effect';
import type { Unit } from '../../tabletop/army/roster';
import { clipped } from '../../text';
import type { Warn } from './figures';
import { coreGrant, isInvulnerableSave, readGrants, type Granted, type RuleReading } from './grants';
import type { Holder, UnitParts } from './models';
import { mentions, nameKey } from './names';
import { isStatLine, isWeapon, type Profile, type Selection } from './tree';
import { hasStealth, receive, type Trooper } from './trooper';

export type Reminder = Unit['reminders'][number];

export function reminderOf({ name, typeName, characteristics }: Profile): Reminder {
  // A transport's capacity is filed under the name of the vehicle.
  const title = /^transport$/i.test(typeName) ? typeName : name;
  const parts = characteristics.filter((entry) => entry.$text !== '');
  const text = parts.map((entry) => (characteristics.length > 1 ? `${entry.name}: ${entry.$text}` : entry.$text));
  return { name: title || 'Unnamed', text: clipped(text.join('\n'), MAX_RULE_LENGTH) };
}

/** A glossary entry such as "Melta" or "Anti-". The weapon that has the ability explains it. */
function explainsWeaponAbility(name: string): boolean {
  const isKnown = (text: string): boolean => parseAbilities(text).some((ability) => ability.id !== 'unrecognised');
  return /^anti-?$/i.test(name) || isKnown(name) || isKnown(`${name} 1`);
}

/** The rules written on one selection, each with what can be applied of it. */
export function rulesOn(selection: Selection, isWargear: boolean): (Reminder & RuleReading)[] {
  const abilities = selection.profiles.filter((profile) => !isWeapon(profile) && !isStatLine(profile));
  const fromProfiles = abilities.map((profile) => {
    const reminder = reminderOf(profile);
    // Other profile types list options, such as the forms that a model picks from each round.
    const isAlwaysOn = /abilities|invulnerable|enhancement|wargear|^$/i.test(profile.typeName);
    return {
      ...reminder,
      ...(isAlwaysOn ? readGrants(reminder.name, reminder.text) : { granted: [], isWhole: false }),
    };
  });
  const fromRules = selection.rules.flatMap(({ name, description }): (Reminder & RuleReading)[] => {
    const reminder = { name: name || 'Unnamed', text: clipped(description, MAX_RULE_LENGTH) };
    const grant = coreGrant(name);
    // On wargear, a core rule only explains a term in the wargear's own text, which holds the conditions.
    if (explainsWeaponAbility(name) || (grant && isWargear && abilities.length > 0)) return [];
    if (grant && !isWargear) return [{ ...reminder, granted: [{ grant, to: 'holder', names: '' }], isWhole: true }];
    if (isInvulnerableSave(name)) return [{ ...reminder, ...readGrants(name, reminder.text) }];
    return [{ ...reminder, granted: [], isWhole: false }];
  });
  return [...fromProfiles, ...fromRules];
}

function namedIn(names: string, troopers: readonly Trooper[]): Trooper[] {
  const namesKey = nameKey(clipped(names, MAX_NAME_LENGTH));
  return troopers.filter(({ key }) => mentions(namesKey, key) || mentions(key, namesKey));
}

function recipients({ to, names }: Granted, holders: readonly Trooper[], all: readonly Trooper[]): readonly Trooper[] {
  if (to === 'unit') return all;
  const isQualified = /\p{L}/u.test(names);
  if (to === 'holder' && !isQualified) return holders;
  const named = namedIn(names, all);
  if (to === 'all-but-named') return all.filter((trooper) => !named.includes(trooper));
  if (named.length > 0) return named;
  const isOneKind = holders.every((trooper) => trooper.model === holders[0]?.model);
  return isOneKind && (to === 'holder' || all.length === 1) ? holders : [];
}

/** Catalogues also list Feel No Pain on a unit just to explain an ability that grants it, and the two look alike. */
function warnOfDoubtfulRules(unit: Selection, reminders: readonly Reminder[], warn: Warn): void {
  const rule = unit.rules.find(({ name }) => coreGrant(name)?.feelNoPain);
  const other = rule && reminders.find(({ text }) => text.toLowerCase().includes(rule.name.toLowerCase()));
  if (other) warn(`${rule.name} is applied at all times, though the file may list it only to explain ${other.name}.`);
}

/** Gives each model its invulnerable save, Feel No Pain and Stealth, and returns the rules that are left. */
export function applyRules(unit: Selection, parts: UnitParts, troopers: readonly Trooper[], warn: Warn): Reminder[] {
  const reminders: (Reminder & { isOnlyStealth: boolean })[] = [];

  const apply = (selection: Selection, isWargear: boolean, holders: readonly Trooper[]): void => {
    for (const { name, text, granted, isWhole } of rulesOn(selection, isWargear)) {
      let isPlaced = true;
      for (const item of granted) {
        const given = recipients(item, holders, troopers);
        for (const trooper of given) receive(trooper, item.grant);
        isPlaced &&= given.length > 0;
      }
      if (!isPlaced) warn(`the file does not say which model has ${name}, so it is only a reminder.`);
      else if (granted.length === 0 && (isInvulnerableSave(name) || /^feel no pain/i.test(name))) {
        warn(`${name} has a condition or no value, so it is only a reminder.`);
      }
      const isApplied = isWhole && isPlaced;
      if (!isApplied || granted.some((item) => item.grant.stealth)) {
        reminders.push({ name, text, isOnlyStealth: isApplied });
      }
    }
  };
  const applyAll = ({ selection, wargear }: Holder, own: readonly Trooper[], isModel: boolean): void => {
    apply(selection, false, selection === unit ? troopers : own);
    for (const { selection: item } of wargear) {
      apply(item, true, isModel || item.number >= own.length ? own.slice(0, item.number) : []);
    }
  };

  for (const group of parts.groups) applyAll(group, troopers, false);
  for (const model of parts.models) {
    const own = troopers.filter((trooper) => trooper.model === model.selection);
    applyAll(model, own, true);
  }
  warnOfDoubtfulRules(unit, reminders, warn);
  const isStealthApplied = hasStealth(troopers);
  return reminders
    .filter((reminder) => !(reminder.isOnlyStealth && isStealthApplied))
    .map(({ name, text }) => ({ name, text }));
}
