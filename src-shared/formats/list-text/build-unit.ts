import { groupBy, sum, times, unique } from '../../lists';
import { bodyOf, unitFrom } from '../../tabletop/army/datasheet';
import { defaultBase } from '../../tabletop/army/default-base';
import { PLAIN_UNIT, type ModelKind, type Unit } from '../../tabletop/army/roster';
import type { DraftUnit } from './draft';
import type { FoundSheet } from './find-sheet';
import { armourer, type Thing } from './identify';
import { muster, type Rank } from './muster';
import { keyOf } from './names';
import type { Recall, Shelf } from './shelf';
import { withWargear, type Equipped } from './wargear';
import type { WrittenUnit } from './written';

/** One single model. Those that end up alike become one kind. */
interface Figure {
  rank: Rank;
  /** Each thing's count is this model's own. */
  held: Thing[];
}

function sortOf(thing: Thing): string {
  return thing.is === 'weapon' ? thing.sort : thing.is;
}

function identity(thing: Thing): string {
  return thing.is === 'weapon' ? thing.profiles.join() : `${thing.is} ${thing.name.toLowerCase()}`;
}

function merged(things: readonly Thing[]): Thing[] {
  return groupBy(things, identity).map((same) => ({ ...same[0], count: sum(same, ({ count }) => count) }));
}

/** Shares out each thing exactly. What is left over replaces something, so it goes to those with least of its sort. */
function shareOut(things: readonly Thing[], figures: readonly Figure[]): void {
  const placed: (Thing & { holders: Set<Figure> })[] = [];
  for (const thing of merged(things).toSorted((a, b) => b.count - a.count)) {
    const [each, spare] = [Math.floor(thing.count / figures.length), thing.count % figures.length];
    // The two sides of one weapon go together, and so do a sword and a pistol that most of the models have.
    const mate = placed.findLast(
      (other) =>
        other.count === thing.count &&
        (other.name === thing.name ||
          (2 * spare > figures.length && (thing.is === 'gear' || sortOf(other) !== sortOf(thing)))),
    );
    const sort = sortOf(thing);
    const load = (figure: Figure): number =>
      mate?.holders.has(figure) ? -1 : sum(figure.held, (other) => other.count * (sortOf(other) === sort ? 100 : 1));
    const order = figures
      .map((figure) => ({ figure, load: spare === 0 ? 0 : load(figure) }))
      .toSorted((a, b) => a.load - b.load);
    for (const [index, { figure }] of order.entries()) {
      const count = each + (index < spare ? 1 : 0);
      if (count > 0) figure.held.push({ ...thing, count });
    }
    placed.push({ ...thing, holders: new Set(order.slice(0, spare).map(({ figure }) => figure)) });
  }
}

/** Whether the totals can be shared out in more than one way that matters. */
function isAmbiguous(things: readonly Thing[], models: number): boolean {
  const partial = merged(things).filter((thing) => thing.is === 'weapon' && thing.count % models !== 0);
  return unique(partial.map(sortOf)).length > 1 && unique(partial.map(({ name }) => name)).length > 1;
}

function kindsOf(figures: readonly Figure[]): Equipped[] {
  const alike = groupBy(figures, ({ rank, held }) => {
    const things = merged(held).map((thing) => `${thing.count} ${identity(thing)}`);
    return JSON.stringify([rank.name, rank.kind?.id, things.toSorted()]);
  });
  return alike.map((same, index) => {
    const { rank, held } = same[0];
    const things = merged(held);
    const gear = things.filter(({ is }) => is === 'gear').map(({ name, count }) => ({ name, count }));
    const weapons = things.flatMap((thing) =>
      thing.is === 'weapon' ? [{ count: thing.count, profiles: thing.profiles }] : [],
    );
    const kind: ModelKind = {
      id: `model-${index + 1}`,
      ...(rank.kind && { sheetKindId: rank.kind.id }),
      name: rank.name || 'Model',
      count: same.length,
      stats: rank.kind?.stats ?? null,
      ...(rank.kind ? bodyOf(rank.kind) : { base: defaultBase([], null) }),
      weapons,
    };
    return { kind, gear };
  });
}

/** Joins what a list says of a unit to its datasheet, if it has one. */
export function buildUnit(
  id: string,
  written: WrittenUnit,
  found: FoundSheet,
  shelf: Shelf,
  recall: Recall,
): DraftUnit {
  const { sheet, question, offers } = found;
  const arms = sheet ? shelf.armsOf(sheet) : [];
  const { ranks, items, notes } = muster(written, sheet, arms);
  const { identify, doubts } = armourer(sheet, [written.name, ...ranks.map(({ name }) => name)], shelf, recall);
  let enhancement = written.enhancement;
  const withoutEnhancement = (things: Thing[]): Thing[] =>
    things.flatMap((thing): Thing[] => {
      const isIt = thing.is !== 'weapon' && enhancement !== null && keyOf(thing.name) === keyOf(enhancement.name);
      if (thing.is !== 'enhancement') return isIt ? [] : [thing];
      if (enhancement && !isIt) return [{ ...thing, is: 'gear' }];
      enhancement ??= { name: thing.name, points: thing.points };
      return [];
    });

  const figures = ranks.flatMap((rank) => {
    const own = times(rank.count, (): Figure => ({ rank, held: [] }));
    const things = withoutEnhancement(identify(rank.items, rank.kind));
    shareOut(things, own);
    const places = new Map(things.map((thing, place) => [identity(thing), place]));
    const placeOf = (thing: Thing): number => places.get(identity(thing)) ?? 0;
    for (const { held } of own) held.sort((a, b) => placeOf(a) - placeOf(b));
    if (isAmbiguous(things, rank.count))
      notes.push(`the list gives only totals for ${rank.count} × ${rank.name}, so the weapons are shared out.`);
    return own;
  });
  for (const thing of withoutEnhancement(identify(items, null))) {
    const mayHold = ({ rank }: Figure): boolean =>
      arms.some(({ kind, profiles }) => kind === rank.kind && profiles.join() === identity(thing));
    const holders = thing.count % figures.length !== 0 && figures.some(mayHold) ? figures.filter(mayHold) : figures;
    shareOut([thing], holders);
    if (thing.is === 'weapon' && thing.count % holders.length !== 0)
      notes.push(`the list does not say who carries ${thing.name}, so it is shared out.`);
  }

  const kinds = kindsOf(figures).map(({ kind, gear }) => {
    const defaults = sheet?.models.find(({ id }) => id === kind.sheetKindId)?.weapons ?? [];
    if (kind.weapons.length > 0 || gear.length > 0 || defaults.length === 0) return { kind, gear };
    notes.push(`the list gives ${kind.name} no weapons, so it has the datasheet’s.`);
    return { kind: { ...kind, weapons: defaults }, gear, hasDefaults: true };
  });
  const plain = sheet ? unitFrom(sheet, id) : { ...PLAIN_UNIT, id, name: written.name };
  const unit: Unit = {
    ...plain,
    name: sheet && keyOf(sheet.name) !== keyOf(written.name) ? sheet.name : written.name,
    points: written.points,
    core: written.isSupport ? { ...plain.core, support: true } : plain.core,
    ...withWargear(kinds, sheet, (text) => notes.push(text)),
    enhancement: enhancement && {
      ...enhancement,
      text: '',
      effects: [],
    },
    isWarlord: written.isWarlord,
  };
  const gear = Object.fromEntries(kinds.map(({ kind, gear }) => [kind.id, gear]));
  return {
    unit,
    sheet,
    question,
    offers,
    doubts,
    notes: unique([...(found.note ? [found.note] : []), ...notes]),
    gear,
  };
}
