import { best, clamp, groupBy, sum, unique } from '../../lists';
import { ok, refuse, type Result } from '../../result';
import type { Datasheet, SheetKind } from '../../tabletop/army/datasheet';
import { MAX_MODELS_IN_UNIT, modelCount, type CarriedWeapon, type ModelKind } from '../../tabletop/army/roster';
import { clipped } from '../../text';
import { idFrom, optionsBeside } from '../community-library-draft';
import { isInStatsOnly } from '../list-text/wargear';
import { readWeapon } from '../roster-file/figures';
import { nameKey, withoutLoadout } from '../roster-file/names';
import { fitted, ifTaken, reminderOf, type Reminder } from '../roster-file/rules';
import { flatten, isStatLine, isWeapon, type Selection } from '../roster-file/tree';
import { readUnit, type UnitContext } from '../roster-file/unit';
import { weaponsInWargear } from '../roster-file/weapons';
import { withAssociations } from './associations';
import { lineOf, type Pick, type Setting } from './conditions';
import type { Entry } from './entries';
import { defaultUnit, limitOf, pathOf, picksWithin, possibleUnder, totalOf } from './loadout';
import { reachesOf, reachesWithin } from './modifiers';
import { nameOf, selectionOf } from './selection';
import { growAndPrice, modelsIn, mostOf } from './sizes';

const MAX_VARIANTS = 150;
const quiet = (): void => {};

/** One way to build the unit: its default, or its default with one other model in it. */
interface Build {
  unit: Pick;
  models: number;
  kinds: ModelKind[];
}

/** What can be taken under a pick, and under each of the models that can. */
function everythingUnder(pick: Pick): Pick[] {
  return possibleUnder(pick).flatMap((offer) => [
    offer,
    ...(offer.entry.type === 'model' ? everythingUnder(offer) : []),
  ]);
}

function bearerOf(offer: Pick): Pick | undefined {
  return lineOf(offer).find(({ entry }) => entry.type === 'model');
}

function plainName(name: string): string {
  return withoutLoadout(name).replace(/ \(.*/, '');
}

interface Options {
  /** By the name of the model that may take them. Those of the unit as a whole are under the empty name. */
  weapons: Map<string, CarriedWeapon[]>;
  reminders: Reminder[];
}

function optionsOf(possible: readonly Pick[], { weaponId }: UnitContext): Options {
  const options: Options = { weapons: new Map(), reminders: [] };
  for (const offer of possible) {
    const bearer = bearerOf(offer);
    const line = lineOf(offer);
    const wargear = bearer ? line.slice(0, line.indexOf(bearer)) : line;
    const count = wargear.reduce((product, pick) => product * pick.count, 1);
    const selection = selectionOf(offer, wargear.flatMap(reachesOf), count);
    if (selection.profiles.length === 0) continue;
    const abilities = selection.profiles.filter((profile) => !isWeapon(profile) && !isStatLine(profile));
    options.reminders.push(...abilities.map(reminderOf));

    const holder = { ...selection, number: 1 };
    const held = weaponsInWargear({ selection: holder, wargear: [{ selection, parent: holder }] }, new Map(), quiet);
    const name = bearer ? nameOf(bearer.entry, bearer) : '';
    const weapons = options.weapons.get(name) ?? [];
    options.weapons.set(name, weapons);
    for (const { profiles, total } of held) {
      const read = profiles.map((profile) => ({ profile, weapon: readWeapon(profile, quiet) }));
      const ids = read.flatMap(({ weapon }) => (weapon.ok ? [weaponId(weapon.value)] : []));
      options.reminders.push(...read.flatMap(({ profile, weapon }) => (weapon.ok ? [] : [reminderOf(profile)])));
      if (ids.length > 0) weapons.push({ count: clamp(total, 1, 50), profiles: [...new Set(ids)] });
    }
  }
  return options;
}

/** The name that loadouts of one model share: "Raider" for "Raider w/ harpoon" and "Raider w/ net". */
function sharedName(names: readonly string[], isAlone: boolean): string {
  const shortest = best(names, (name) => -name.length) ?? '';
  if (!isAlone) return names[0] ?? '';
  const bare = shortest.replace(/ w\/.*/i, '');
  return names.every((name) => name.startsWith(bare)) ? bare : plainName(shortest);
}

/** Models that differ only in their weapons are one kind, with those weapons as its options. */
function kindsOf(builds: readonly Build[], most: ReadonlyMap<string, number>[], options: Options): SheetKind[] {
  const defaults = builds[0]?.kinds ?? [];
  const named = groupBy(
    builds.flatMap((build) => build.kinds),
    (kind) => kind.name,
  ).map(([first]) => first);
  const all = [...defaults, ...named.filter((kind) => !defaults.includes(kind))];
  const alike = groupBy(all, (kind) => JSON.stringify([nameKey(plainName(kind.name)), kind.stats]));
  // Two loadouts that a new unit has side by side stay apart, or its default would be lost.
  const groups = alike.flatMap((group) => {
    const [first, ...others] = group.filter((kind) => defaults.includes(kind)).toSorted((a, b) => b.count - a.count);
    const rest = group.filter((kind) => !defaults.includes(kind));
    return [first ? [first, ...rest] : rest, ...others.map((kind) => [kind])];
  });
  const ids = new Set<string>();
  const seen = new Set<string>();
  return groups.flatMap((group): SheetKind[] => {
    const [first] = group;
    if (!first?.stats) return [];
    const names = [...new Set(group.map((kind) => kind.name))];
    const key = nameKey(plainName(first.name));
    const name = sharedName(names, !seen.has(key));
    seen.add(key);
    let id = idFrom(nameKey(name));
    if (ids.has(id)) id = `${id}-${ids.size}`;
    ids.add(id);
    const min = defaults.includes(first) ? first.count : 0;
    const max = Math.max(1, min, ...most.map((counts) => sum(names, (each) => counts.get(each) ?? 0)));
    const offered = [
      ...group.flatMap((kind) => kind.weapons),
      ...[...names, ''].flatMap((each) => options.weapons.get(each) ?? []),
    ];
    const { stats, base, weapons } = first;
    return [
      {
        id,
        name,
        stats,
        base,
        min,
        max: Math.min(max, MAX_MODELS_IN_UNIT),
        weapons,
        options: optionsBeside(weapons, offered),
      },
    ];
  });
}

/** A variant is read for its new model alone, so arming the others again would be wasted work. */
function withoutWeaponsOf(known: ReadonlySet<string>, selection: Selection): Selection {
  const isOnlyWeapons = (item: Selection): boolean =>
    flatten(item).every(({ type, profiles }) => type === 'upgrade' && profiles.every(isWeapon));
  const selections = selection.selections.map((child) =>
    child.type === 'model' && known.has(child.name) && child.selections.every(isOnlyWeapons)
      ? { ...child, selections: [] }
      : child,
  );
  return { ...selection, selections };
}

function headcount(picks: readonly Pick[], countOf: (pick: Pick) => number): Map<string, number> {
  const named = groupBy(picks, (pick) => nameOf(pick.entry, pick));
  return new Map(named.map((same) => [nameOf(same[0].entry, same[0]), sum(same, countOf)]));
}

/** The weapons that were taken only for being first in their group. */
function guessesIn(unit: Pick): string {
  const isArmed = (pick: Pick): boolean =>
    flatten(selectionOf(pick, [])).some(({ profiles }) => profiles.some(isWeapon));
  const guesses = picksWithin(unit).filter((pick) => pick.isGuess && isArmed(pick));
  return clipped(unique(guesses.map((pick) => nameOf(pick.entry, pick))).join(', '), 200);
}

export function readDatasheet(
  entry: Entry,
  setting: Setting,
  faction: string,
  context: UnitContext,
): Result<Datasheet> {
  const read = (selection: Selection, warn: UnitContext['warn']): ReturnType<typeof readUnit> => {
    const result = readUnit('unit', selection, { ...context, warn });
    if (result.ok) setting.links.spend(10 * modelCount(result.value));
    return result;
  };
  let unit = defaultUnit(entry, setting);
  const possible = everythingUnder(unit);
  const models = possible.filter((offer) => offer.entry.type === 'model');
  if (models.length > MAX_VARIANTS) return refuse('too-large', `It has more than ${MAX_VARIANTS} kinds of model`);
  // Some units leave it wholly to the player which models to take.
  const firstModel = best(models, (offer) => Math.min(limitOf(offer, 'max'), MAX_MODELS_IN_UNIT));
  if (firstModel && modelsIn(unit).length === 0) unit = defaultUnit(entry, setting, pathOf(firstModel));

  const usual = selectionOf(unit, reachesWithin(unit));
  const standard = read(usual, context.warn);
  if (!standard.ok) return standard;
  const lacking = standard.value.models.find((kind) => !kind.stats);
  if (lacking) return refuse('no-stats', `The catalogue gives no stat line that can be read for ${lacking.name}`);
  const guesses = guessesIn(unit);
  if (guesses) context.warn(`the catalogue names no default, so the first choice is taken: ${guesses}.`);

  const builds: Build[] = [{ unit, models: modelCount(standard.value), kinds: standard.value.models }];
  const known = new Set(standard.value.models.map((kind) => kind.name));
  const present = new Set(modelsIn(unit).map((pick) => pick.entry));
  for (const offer of models) {
    if (present.has(offer.entry)) continue;
    const variant = defaultUnit(entry, setting, pathOf(offer));
    const other = read(withoutWeaponsOf(known, selectionOf(variant, reachesWithin(variant))), quiet);
    if (other.ok) builds.push({ unit: variant, models: modelCount(other.value), kinds: other.value.models });
  }

  const alone = builds.flatMap((build) => modelsIn(build.unit).map((pick) => headcount([pick], mostOf)));
  const sizes = growAndPrice(builds);
  const most = [...alone, ...builds.map((build) => headcount(modelsIn(build.unit), totalOf))];
  const options = optionsOf(possible, context);
  const { name, keywords, core, leads, transport, effects, reminders } = withAssociations(
    standard.value,
    entry,
    setting.links,
  );
  const had = new Set(flatten(usual).flatMap(({ profiles }) => profiles.map((profile) => profile.name)));
  const optional = options.reminders
    .filter((rule) => !had.has(rule.name) || isInStatsOnly(rule, standard.value))
    .map(ifTaken);
  return ok({
    id: idFrom(entry.ids.at(-1) || name),
    name,
    faction,
    keywords,
    core,
    leads,
    transport,
    effects,
    reminders: fitted([...reminders, ...optional], context.warn),
    models: kindsOf(builds, most, options),
    sizes,
  });
}
