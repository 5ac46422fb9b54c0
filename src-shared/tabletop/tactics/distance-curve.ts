import { TOLERANCE } from '../../geometry/tolerance';
import { groupBy, unique } from '../../lists';
import { definitionOf, printAbility } from '../abilities/ability';
import type { Effect } from '../army/effect';
import type { Volley } from '../attack/situation';
import { armed } from '../attack/with-effects';
import type { Edition } from '../rules/edition';
import type { Bout, Ruled } from './bout';
import { yieldIn, type Yield } from './what-if';

/** A stretch over which nothing changes: beyond `from`, up to and including `to`. */
export interface Stretch extends Yield {
  from: number;
  to: number;
  /** What changes just past `to`, as in "Meltagun: Melta 2". */
  causes: string[];
  endsHalfRange: boolean;
}

export interface DistanceCurve {
  /** The distance of the nearest gun, as things stand. */
  now: number;
  stretches: Stretch[];
}

interface Edge {
  at: number;
  cause: string;
  isHalfRange: boolean;
}

function effectEdges(effects: readonly Effect[]): Edge[] {
  return effects.flatMap(({ name, when }) =>
    when.flatMap((test) => (test.type === 'foe-within' ? { at: test.range, cause: name, isHalfRange: false } : [])),
  );
}

function edgesOf({ weapon, firers, effects }: Ruled<Volley>, defences: readonly Effect[], nearest: number): Edge[] {
  const { name, range } = weapon;
  if (range === 'melee') return [];
  const rings = armed(weapon, effects).weapon.abilities.flatMap((ability) => {
    const ring = definitionOf(ability).ring?.(ability, range);
    return ring ? { at: ring.radius, cause: `${name}: ${printAbility(ability)}`, isHalfRange: ring.isHalfRange } : [];
  });
  const inside = [...rings, ...effectEdges([...effects, ...defences])].filter(({ at }) => at <= range);
  return [...inside, { at: range, cause: `${name}: range`, isHalfRange: false }].flatMap((edge) =>
    firers.map(({ distance }) => ({ ...edge, at: Number((edge.at - (distance - nearest)).toFixed(6)) })),
  );
}

function movedBack(bout: Bout, by: number): Bout {
  const volleys = bout.volleys.map((volley) =>
    volley.weapon.range === 'melee'
      ? volley
      : { ...volley, firers: volley.firers.map(({ count, distance }) => ({ count, distance: distance + by })) },
  );
  return { ...bout, volleys };
}

const ROUNDING = 1e-9;

/**
 * The attack at every distance, as all the guns move together and keep their places. Odds change only where a
 * model crosses one of its rings, so one answer for each stretch gives the whole curve. Null with no gun.
 */
export function distanceCurve(bouts: readonly Bout[], edition: Edition): DistanceCurve | null {
  const guns = bouts.flatMap(({ volleys }) => volleys).filter(({ weapon }) => weapon.range !== 'melee');
  const now = guns.flatMap(({ firers }) => firers).reduce((least, firer) => Math.min(least, firer.distance), Infinity);
  if (now === Infinity) return null;
  const defences = unique(bouts.flatMap(({ target }) => target.models).flatMap(({ effects }) => effects));
  const edges = guns
    .flatMap((volley) => edgesOf(volley, defences, now))
    .filter(({ at }) => at > TOLERANCE)
    .toSorted((a, b) => a.at - b.at);

  const stretches: Stretch[] = [];
  for (const together of groupBy(edges, ({ at }) => at)) {
    const last = stretches.at(-1);
    const [from, to] = [last?.to ?? 0, together[0].at];
    const moved = bouts.map((bout) => movedBack(bout, (from + to) / 2 - now));
    const stretch = {
      ...yieldIn(moved, edition),
      from,
      to,
      causes: unique(together.map(({ cause }) => cause)),
      endsHalfRange: together.some(({ isHalfRange }) => isHalfRange),
    };
    const isLevel = last && Math.abs(last.meanWoundsLost - stretch.meanWoundsLost) < ROUNDING;
    if (isLevel) Object.assign(last, stretch, { from: last.from });
    else stretches.push(stretch);
  }
  return { now, stretches };
}
