import { hexesWithin, type Hex } from '#shared/geometry/hex';
import type { Vec } from '#shared/geometry/vector';
import { cellIndex, isOnGrid } from '#shared/hex/library/map';
import { times } from '#shared/lists';
import { hexUnder, type Size } from '../board/layout';

/** Short enough, in hex sides, that a quick stroke leaves no gaps. */
const STRIDE = 0.5;

export function footprint(size: Size, centre: Hex, radius: number): Hex[] {
  return hexesWithin(centre, radius).filter((hex) => isOnGrid(size, hex));
}

/** A stroke with the hexes added that the brush covers between two points. It is the same list if none is new. */
export function extendStroke(stroke: readonly Hex[], size: Size, from: Vec, to: Vec, radius: number): readonly Hex[] {
  const steps = Math.max(1, Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / STRIDE));
  const covered = times(steps + 1, (step) => step / steps)
    .flatMap(
      (share) => hexUnder(size, { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }) ?? [],
    )
    .flatMap((centre) => footprint(size, centre, radius));
  const all = new Map([...stroke, ...covered].map((hex) => [cellIndex(size, hex), hex]));
  return all.size === stroke.length ? stroke : [...all.values()];
}
