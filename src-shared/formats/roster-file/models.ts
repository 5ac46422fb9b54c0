import { best, unique } from '../../lists';
import type { Warn } from './figures';
import { nameKey, withoutLoadout, wordsOf } from './names';
import { isStatLine, isWeapon, type Profile, type Selection } from './tree';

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
  return (
    standsForModels(selection, isUnderModel) || selection.selections.some((inner) => holdsModels(inner, isUnderModel))
  );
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

/** A stat line with its name worked out once, as every model of the unit is compared with it. */
interface NamedLine {
  line: Profile;
  words: string[];
  key: string;
  /** One line may serve several models, as in "Scout, Tracker". */
  modelKeys: string[];
  figures: string;
}

function namedLinesOf(selection: Selection): NamedLine[] {
  return statLinesOf(selection).map((line) => ({
    line,
    words: wordsOf(line.name),
    key: nameKey(line.name),
    modelKeys: unique([line.name, ...line.name.split(/, | and | & /)]).map(nameKey),
    figures: line.characteristics.map((entry) => entry.$text).join('|'),
  }));
}

function linesUnder(holders: readonly Holder[]): NamedLine[] {
  return holders.flatMap((holder) => [holder, ...holder.wargear]).flatMap(({ selection }) => namedLinesOf(selection));
}

/** Finds a model's own stat line, else the one with its name, else the unit's, else the nearest with a warning. */
export function statLineFinder(
  unit: Selection,
  parts: UnitParts,
  warn: Warn,
): (model: Selection) => Profile | undefined {
  const shared = linesUnder(parts.groups);
  const all = [...shared, ...linesUnder(parts.models)];
  const unitKey = nameKey(unit.name);

  return (model) => {
    const own = namedLinesOf(model);
    const lines = own.length > 0 ? own : all;
    for (const key of [model.name, withoutLoadout(model.name)].map(nameKey)) {
      const named = lines.find(({ modelKeys }) => modelKeys.includes(key));
      if (named) return named.line;
    }

    const candidates = own.length === 0 && shared.length > 0 ? shared : lines;
    if (candidates.every(({ figures }) => figures === candidates[0]?.figures)) return candidates[0]?.line;
    const modelWords = new Set(wordsOf(withoutLoadout(model.name)));
    const nearest = best(candidates, ({ words, key }) => {
      const common = words.filter((word) => modelWords.has(word)).length;
      const tieBreak = key === unitKey ? 0.001 : 0;
      return common / (words.length + modelWords.size || 1) + tieBreak;
    });
    warn(`no stat line is named for ${model.name}, so it is given that of ${nearest?.line.name}.`);
    return nearest?.line;
  };
}
