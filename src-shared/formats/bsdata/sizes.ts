import { best, sum } from '../../lists';
import type { Datasheet } from '../../tabletop/army/datasheet';
import { MAX_MODELS_IN_UNIT } from '../../tabletop/army/roster';
import type { Pick } from './conditions';
import { limitOf, picksWithin, roomFor, totalOf } from './loadout';
import { pointsOf } from './selection';

const MAX_SIZES = 20;

export function modelsIn(unit: Pick): Pick[] {
  return picksWithin(unit).filter(({ entry }) => entry.type === 'model');
}

/** A model with no limit at all is a slip in the catalogue, and is not multiplied. */
function spareRoom(model: Pick): number {
  const room = roomFor(model);
  return Number.isFinite(room) ? Math.max(0, room) : 0;
}

/** The most there can be of a model, were it to replace all that need not stay in its group. */
export function mostOf(model: Pick): number {
  const group = model.groups.at(-1);
  const rivals =
    model.parent?.children.filter((other) => other !== model && group && other.groups.includes(group)) ?? [];
  const replaceable = sum(rivals, (other) => Math.max(0, other.count - limitOf(other, 'min')));
  return Math.max(totalOf(model), Math.min(limitOf(model, 'max'), model.count + spareRoom(model) + replaceable));
}

/**
 * Adds models to each way of building a unit until it is full, and prices every size on the way. The first way
 * to reach a size sets its price. It leaves the units at their largest.
 */
export function growAndPrice(builds: readonly { unit: Pick; models: number }[]): Datasheet['sizes'] {
  const prices = new Map<number, number>();
  const least = builds[0]?.models ?? 0;
  for (const { unit, models } of builds) {
    const picks = modelsIn(unit);
    const uncounted = models - sum(picks, totalOf);
    for (let size = models; size <= MAX_MODELS_IN_UNIT; size = uncounted + sum(picks, totalOf)) {
      if (size >= least && !prices.has(size)) prices.set(size, pointsOf(unit));
      const next = best(picks, spareRoom);
      if (!next || spareRoom(next) === 0) break;
      next.count++;
    }
  }
  const sizes = [...prices].map(([models, points]) => ({ models, points })).toSorted((a, b) => a.models - b.models);
  return sizes.filter(({ points }, index) => points > 0 && points !== sizes[index + 1]?.points).slice(0, MAX_SIZES);
}
