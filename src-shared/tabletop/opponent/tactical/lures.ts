import { distance, type Vec } from '../../../geometry/vector';
import { best, sum, times } from '../../../lists';
import type { BoardUnit } from '../../phases/board';
import type { Thought } from './mind';
import type { Prey } from './prospects';
import type { Ways } from './ways';

/** An enemy worth making for: what the unit would take off it in a turn, and from how near. */
export interface Lure {
  target: BoardUnit;
  points: number;
  range: number;
  isMelee: boolean;
}

/** What a place promises for the turns to come, and the lure that counts most in that. */
export interface Hunt {
  lure: Lure;
  points: number;
}

/** A gap that a charge covers half of the time. */
const EVEN_CHARGE = 7;
const LURES = 4;
/** How unsure it is of the gap that a turn will leave, in inches, since the enemy moves too. */
const BLUR = 3;

export function luresOf({ mind }: Thought, prey: readonly Prey[], from: Vec, pace: number): Lure[] {
  const nearest = prey.toSorted((a, b) => distance(a.target.extent, from) - distance(b.target.extent, from));
  const lures = nearest.slice(0, 2 * LURES).flatMap(({ target, worth, pointsFor, chargePoints }): Lure[] => {
    const range = Math.min(mind.weights.closing * worth.range, worth.bands.at(-2) ?? Infinity);
    const shot = pointsFor(worth.ranged({ distance: range, inCover: false, isStationary: false }).wounds);
    return [
      { target, points: shot, range, isMelee: false },
      { target, points: chargePoints() + shot / 2, range: EVEN_CHARGE, isMelee: true },
    ];
  });
  const pullOf = ({ target, points, range }: Lure): number =>
    points * mind.weights.patience ** (Math.max(0, distance(from, target.extent) - target.extent.reach - range) / pace);
  return lures.toSorted((a, b) => pullOf(b) - pullOf(a)).slice(0, LURES);
}

/** For each turn that the unit has left, the best lure that it could reach by then. */
export function huntFrom(
  { mind }: Thought,
  lures: readonly Lure[],
  ways: Ways,
  at: Vec,
  pace: number,
): Hunt | undefined {
  const gaps = lures.map((lure) => ({ lure, gap: ways.toUnit(lure.target, at) - lure.range }));
  const turns = times(mind.turnsLeft, (turn) => {
    const hopes = gaps.map(({ lure, gap }) => {
      const chance = 1 / (1 + Math.exp((gap - (turn + 1) * pace) / (BLUR * Math.sqrt(turn + 1))));
      return { lure, points: mind.weights.hunt * mind.weights.patience ** turn * chance * lure.points };
    });
    return best(hopes, ({ points }) => points) ?? [];
  }).flat();
  const main = best(turns, ({ points }) => points);
  return main && { lure: main.lure, points: sum(turns, ({ points }) => points) };
}
