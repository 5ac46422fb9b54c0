import { groupBy, sum, times, unique } from '../../lists';
import { ok, refuse, type Result } from '../../result';
import { BODY_KEYWORDS, defaultBase } from '../../tabletop/army/default-base';
import { MAX_MODELS_IN_UNIT, PLAIN_UNIT, type ModelKind, type Unit } from '../../tabletop/army/roster';
import type { EditionId } from '../../tabletop/rules/edition';
import { hasKeyword } from '../../tabletop/rules/keywords';
import { baseIn } from '../rule-text/base-size';
import { readStats, readWeapon, weaponName, type Warn, type Weapon } from './figures';
import { MAX_KEYWORDS, MAX_UNIT_ENTRIES } from './limits';
import { partsOf, statLineFinder, type UnitParts } from './models';
import { fitted, reminderOf, type Reminder } from './rules';
import { characteristic, flatten, pointsIn, type Profile, type Selection } from './tree';
import { groupAlike, newTrooper, shareOut, type Trooper } from './trooper';
import { applyRules } from './unit-rules';
import { armouryOf, weaponsInWargear, weaponsOnSelection, type HeldWeapon } from './weapons';

export interface UnitContext {
  edition: EditionId;
  warn: Warn;
  /** The id of a profile with these figures, which is the same each time they come up. */
  weaponId: (weapon: Weapon) => string;
}

/** List builders can leave a count of zero or less behind when an option is changed. */
function withoutUntaken(selection: Selection, warn: Warn): Selection {
  const taken = selection.selections.filter(({ name, number }) => {
    if (number < 0) warn(`${name} has a count of ${number} and is left out. Check the size of the unit.`);
    return number > 0;
  });
  return { ...selection, selections: taken.map((child) => withoutUntaken(child, warn)) };
}

function keywordsOf(selection: Selection): string[] {
  return selection.categories.map(({ name }) => name.replace(/^faction: ?/i, '')).filter((name) => name !== '');
}

function isWarlordMark(name: string): boolean {
  return /^warlord$/i.test(name);
}

function muster(unit: Selection, parts: UnitParts, warn: Warn): Trooper[] {
  const statLineFor = statLineFinder(unit, parts, warn);
  return parts.models.flatMap(({ selection: model }) => {
    const line = statLineFor(model);
    if (!line) warn(`the file gives no stat line for ${model.name}. It needs one before it can be put on the table.`);
    const stats = line ? readStats(line, warn) : null;
    const base = line ? baseIn(characteristic(line, 'BASE') ?? '') : undefined;
    return times(model.number, () => newTrooper(model, stats, base));
  });
}

/** Hands out the unit's weapons, and returns as reminders those that cannot be rolled. */
function arm(parts: UnitParts, troopers: readonly Trooper[], { warn, weaponId }: UnitContext): Reminder[] {
  const reminders: Reminder[] = [];
  const idsOf = (profile: Profile): string[] => {
    const weapon = readWeapon(profile, warn);
    if (weapon.ok) return [weaponId(weapon.value)];
    warn(`${weaponName(profile)} is only a reminder, because ${weapon.refusal.message}.`);
    reminders.push({ ...reminderOf(profile), name: weaponName(profile) });
    return [];
  };
  const give = ({ profiles, total }: HeldWeapon, to: readonly Trooper[]): void => {
    const ids = unique(profiles.flatMap(idsOf));
    if (ids.length === 0) return;
    shareOut(ids, total, to);
    if (total % to.length === 0) return;
    const [name] = profiles.map(weaponName);
    warn(`the file does not say which of ${to.length} models carry ${total} × ${name}, so they are shared out.`);
  };

  const armoury = armouryOf([...parts.models, ...parts.groups]);
  for (const holder of parts.models) {
    const { selection, wargear } = holder;
    const own = troopers.filter((trooper) => trooper.model === selection);
    const items = wargear.map((item) => item.selection);
    for (const profiles of weaponsOnSelection(selection, items)) give({ profiles, total: own.length }, own);
    for (const weapon of weaponsInWargear(holder, armoury, warn)) give(weapon, own);
  }
  for (const group of parts.groups) {
    for (const weapon of weaponsInWargear(group, armoury, warn)) give(weapon, troopers);
  }

  // Profiles on the unit itself are there for reference, unless its models have no others.
  const isArmed = troopers.some((trooper) => trooper.load > 0);
  for (const { selection } of parts.groups) {
    const listed = weaponsOnSelection(selection, flatten(selection).slice(1));
    if (listed.length === 0) continue;
    if (!isArmed) for (const profiles of listed) give({ profiles, total: troopers.length }, troopers);
    const outcome = isArmed ? 'no model carries them' : 'every model is given them';
    warn(
      `weapons are listed on the unit and not on a model, so ${outcome}: ${listed.flat().map(weaponName).join(', ')}.`,
    );
  }
  if (troopers.every((trooper) => trooper.load === 0)) warn('it has no weapons.');
  return reminders;
}

function kindsOf(unit: Selection, troopers: readonly Trooper[]): ModelKind[] {
  return groupAlike(troopers).map((alike, index) => {
    const [trooper] = alike;
    const own = keywordsOf(trooper.model);
    // A hound among infantry says what it is. Most models leave that to their unit.
    const keywords = hasKeyword(own, ...BODY_KEYWORDS) ? own : [...own, ...keywordsOf(unit)];
    return {
      id: `model-${index + 1}`,
      name: trooper.model.name,
      count: alike.length,
      stats: trooper.stats,
      base: trooper.base ?? defaultBase(keywords, trooper.stats?.wounds ?? null, trooper.stats?.toughness),
      weapons: [...trooper.weapons.values()],
    };
  });
}

export function readUnit(id: string, source: Selection, context: UnitContext): Result<Unit> {
  const { warn } = context;
  const everything = flatten(source);
  if (sum(everything, ({ profiles, rules }) => 1 + profiles.length + rules.length) > MAX_UNIT_ENTRIES) {
    return refuse('too-large', `A unit has at most ${MAX_UNIT_ENTRIES} selections, profiles and rules`);
  }
  if (everything.some(({ categories }) => categories.length > MAX_KEYWORDS)) {
    return refuse('too-large', `A unit has at most ${MAX_KEYWORDS} keywords`);
  }
  const unit = withoutUntaken(source, warn);
  const parts = partsOf(unit);
  if (sum(parts.models, (model) => model.selection.number) > MAX_MODELS_IN_UNIT) {
    return refuse('too-large', `A unit has at most ${MAX_MODELS_IN_UNIT} models`);
  }
  if (unit.type !== 'model' && parts.models.every((model) => model.selection === unit)) {
    warn('the file lists no models for it, so the unit itself is read as the model.');
  }

  const troopers = muster(unit, parts, warn);
  const unusable = arm(parts, troopers, context);
  const listed = [unit, ...parts.models.map((model) => model.selection)].flatMap(keywordsOf);
  const keywords = groupBy(listed, (keyword) => keyword.toLowerCase()).map(([first]) => first);
  const rules = applyRules(unit, parts, troopers, keywords, context);
  return ok({
    ...PLAIN_UNIT,
    id,
    name: unit.name,
    points: pointsIn(everything.flatMap((selection) => selection.costs)),
    keywords: keywords.filter((keyword) => !isWarlordMark(keyword)),
    ...rules,
    reminders: fitted([...rules.reminders, ...unusable], warn),
    isWarlord: [...keywords, ...flatten(unit).map(({ name }) => name)].some(isWarlordMark),
    models: kindsOf(unit, troopers),
  });
}
