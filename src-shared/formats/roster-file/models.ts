import { best, unique } from '../../lists';
import type { Warn } from './figures';
import { nameKey, withoutLoadout, wordsOf } from './names';
import { flatten, isStatLine, isWeapon, type Profile, type Selection } from './tree';

/** A selection that stands for models, or the unit itself, with what hangs under it. */
export interface Holder {
  selection: Selection;
  wargear: Wargear[];
}

export interface Wargear {
  selection: Selection;
  parent: Selection;
}

export interface UnitParts {
  models: Holder[];
  /** The unit, and any group between it and its models, with the wargear that is under no model. */
  groups: Holder[];
}

function statLinesOf(selection: Selection): Profile[] {
  return selection.profiles.filter(isStatLine);
}

/** Catalogues now and then type a model as an upgrade, or a weapon as a model. */
function standsForModels(selection: Selection, isUnderModel: boolean): boolean {
  const hasStats = statLinesOf(selection).length > 0;
  if (selection.type !== 'model') return hasStats && !isUnderModel;
  const isOnlyAWeapon = selection.selections.length === 0 && selection.profiles.some(isWeapon);
  return hasStats || !(isUnderModel && isOnlyAWeapon);
}

function holdsModels(selection: Selection, isUnderModel: boolean): boolean {
  return flatten(selection).some((inner) => standsForModels(inner, isUnderModel));
}

export function isUnit(selection: Selection): boolean {
  return selection.type === 'unit' || holdsModels(selection, false);
}

function wargearUnder(parent: Selection, children: readonly Selection[]): Wargear[] {
  return children.flatMap((selection) => [{ selection, parent }, ...wargearUnder(selection, selection.selections)]);
}

/** A selection with models under it is one itself when it has its own weapons, or a stat line that none of them uses. */
function leadsItsModels({ selection, wargear }: Holder, followers: readonly Holder[]): boolean {
  const isArmed = wargear.some((item) => item.selection.profiles.some(isWeapon));
  const taken = followers.map((follower) => statLinesOf(follower.selection)[0]?.name);
  const hasOwnLine = !taken.includes(undefined) && statLinesOf(selection).some((line) => !taken.includes(line.name));
  return selection.type === 'model' ? isArmed || hasOwnLine : isArmed && hasOwnLine;
}

export function partsOf(selection: Selection, wasUnderModel: boolean = false): UnitParts {
  const isUnderModel = wasUnderModel || selection.type === 'model';
  const branches = selection.selections.filter((child) => holdsModels(child, isUnderModel));
  const inner = branches.map((child) => partsOf(child, isUnderModel));
  const models = inner.flatMap((parts) => parts.models);
  const groups = inner.flatMap((parts) => parts.groups);
  const rest = selection.selections.filter((child) => !branches.includes(child));
  const self = { selection, wargear: wargearUnder(selection, rest) };
  if (models.length === 0 || leadsItsModels(self, models)) return { models: [self, ...models], groups };
  return { models, groups: [self, ...groups] };
}

/** One line may serve several models, as in "Scout, Tracker". */
function modelsNamedBy({ name }: Profile): string[] {
  return unique([name, ...name.split(/, | and | & /)]).map(nameKey);
}

function differ(lines: readonly Profile[]): boolean {
  return unique(lines.map((line) => line.characteristics.map((entry) => entry.$text).join('|'))).length > 1;
}

/** Its own stat line, else the one with its name, else the unit's, else the nearest by name with a warning. */
export function statLineFor(model: Selection, unit: Selection, parts: UnitParts, warn: Warn): Profile | undefined {
  const own = statLinesOf(model);
  if (own.length === 1) return own[0];
  const shared = parts.groups
    .flatMap((group) => [group, ...group.wargear])
    .flatMap((holder) => statLinesOf(holder.selection));
  const others = parts.models
    .flatMap((other) => [other, ...other.wargear])
    .flatMap((holder) => statLinesOf(holder.selection));
  const keys = [nameKey(model.name), nameKey(withoutLoadout(model.name))];
  const lines = own.length > 0 ? own : [...shared, ...others];
  for (const key of keys) {
    const named = lines.find((line) => modelsNamedBy(line).includes(key));
    if (named) return named;
  }

  const candidates = own.length === 0 && shared.length > 0 ? shared : lines;
  if (!differ(candidates)) return candidates[0];
  const words = wordsOf(withoutLoadout(model.name));
  const nearest = best(candidates, (line) => {
    const lineWords = wordsOf(line.name);
    const common = lineWords.filter((word) => words.includes(word)).length;
    const isTheUnits = nameKey(line.name) === nameKey(unit.name);
    return common / (lineWords.length + words.length || 1) + (isTheUnits ? 0.001 : 0);
  });
  warn(`no stat line is named for ${model.name}, so it is given that of ${nearest?.name}.`);
  return nearest;
}
