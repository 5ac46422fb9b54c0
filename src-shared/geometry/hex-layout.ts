import type { Hex } from './hex';

/** A place on a drawing of flat-topped hexes, measured in hex sides from the centre of the first hex. */
export interface DrawnPoint {
  x: number;
  y: number;
}

const COLUMN_WIDTH = 1.5;
const ROW_HEIGHT = Math.sqrt(3);

/** From a hex's centre, clockwise from the right. */
export const HEX_CORNERS: readonly DrawnPoint[] = [0, 1, 2, 3, 4, 5].map((corner) => ({
  x: Math.cos((corner * Math.PI) / 3),
  y: Math.sin((corner * Math.PI) / 3),
}));

export function hexCentre(hex: Hex): DrawnPoint {
  return { x: hex.y * COLUMN_WIDTH, y: (hex.x + (hex.y & 1) / 2) * ROW_HEIGHT };
}

/** The hex that holds a point, which is the one with the nearest centre. */
export function hexAtPoint(point: DrawnPoint): Hex {
  const inColumn = (y: number): Hex => ({ x: Math.floor(point.y / ROW_HEIGHT - (y & 1) / 2 + 0.5), y });
  const gapTo = (hex: Hex): number => Math.hypot(hexCentre(hex).x - point.x, hexCentre(hex).y - point.y);
  const column = Math.floor(point.x / COLUMN_WIDTH);
  const [left, right] = [inColumn(column), inColumn(column + 1)];
  return gapTo(left) <= gapTo(right) ? left : right;
}
