import { hexNeighbours, type Hex } from '#shared/geometry/hex';
import { HEX_CORNERS, hexAtPoint, hexCentre } from '#shared/geometry/hex-layout';
import type { Bounds } from '#shared/geometry/outline';
import type { Vec } from '#shared/geometry/vector';
import { isOnGrid, type Grid } from '#shared/hex/library/map';
import type { Extent } from '../../board/camera';

// The board's unit is the side of a hex, and its origin is the top left corner of the map.
const HALF_HEIGHT = Math.sqrt(3) / 2;

/** With a side shorter than this on screen, a hex has no room for detail. */
export const TINY_HEX_PIXELS = 11;

export type Size = Pick<Grid, 'rows' | 'columns'>;

export function extentOf({ rows, columns }: Size): Extent {
  return { width: 1.5 * columns + 0.5, height: (2 * rows + 1) * HALF_HEIGHT };
}

export function centreOf(hex: Hex): Vec {
  const { x, y } = hexCentre(hex);
  return { x: x + 1, y: y + HALF_HEIGHT };
}

export function hexUnder(size: Size, { x, y }: Vec): Hex | null {
  const hex = hexAtPoint({ x: x - 1, y: y - HALF_HEIGHT });
  return isOnGrid(size, hex) ? hex : null;
}

export function boundsOf(hex: Hex, reach: number = 0.7): Bounds {
  const { x, y } = centreOf(hex);
  return { left: x - reach, top: y - reach, right: x + reach, bottom: y + reach };
}

export function traceHex(path: CanvasPath, hex: Hex, size: number = 1): void {
  const { x, y } = centreOf(hex);
  // Back to the first corner by a line: closePath takes longer the longer the path is.
  path.moveTo(x + size / 2, y - size * HALF_HEIGHT);
  for (const corner of HEX_CORNERS) path.lineTo(x + corner.x * size, y + corner.y * size);
}

/** The edges between a set of hexes and the rest of the board. */
export function traceBorder(path: CanvasPath, hexes: readonly Hex[]): void {
  const keyOf = ({ x, y }: Hex): string => `${x} ${y}`;
  const inside = new Set(hexes.map(keyOf));
  for (const hex of hexes) {
    const from = centreOf(hex);
    for (const to of hexNeighbours(hex).flatMap((other) => (inside.has(keyOf(other)) ? [] : [centreOf(other)]))) {
      const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
      const along = { x: (from.y - to.y) / (4 * HALF_HEIGHT), y: (to.x - from.x) / (4 * HALF_HEIGHT) };
      path.moveTo(middle.x - along.x, middle.y - along.y);
      path.lineTo(middle.x + along.x, middle.y + along.y);
    }
  }
}

export const ARROW_STEPS = {
  Up: { x: -1, y: 0 },
  Down: { x: 1, y: 0 },
  Left: { x: 0, y: -1 },
  Right: { x: 0, y: 1 },
} satisfies Record<string, Hex>;
