import type { Hex } from '#shared/geometry/hex';
import { centreOf } from './layout';

type StampDrawing = (pen: CanvasRenderingContext2D) => void;

/**
 * Draws one picture, given about the origin, on each of many hexes. It is drawn once and copied by whole pixels,
 * which on a large map is many times quicker than filling thousands of outlines.
 */
export function stamp(pen: CanvasRenderingContext2D, hexes: readonly Hex[], draw: StampDrawing): void {
  const { a: scale, e: left, f: top } = pen.getTransform();
  const half = Math.ceil(scale) + 1;
  const picture = new OffscreenCanvas(2 * half, 2 * half);
  const picturePen = picture.getContext('2d') as CanvasRenderingContext2D | null;
  if (!picturePen || hexes.length === 0) return;
  picturePen.setTransform(scale, 0, 0, scale, half, half);
  draw(picturePen);
  const { width, height } = pen.canvas;
  pen.save();
  pen.resetTransform();
  for (const hex of hexes) {
    const centre = centreOf(hex);
    const [x, y] = [Math.round(centre.x * scale + left) - half, Math.round(centre.y * scale + top) - half];
    if (x > -2 * half && y > -2 * half && x < width && y < height) pen.drawImage(picture, x, y);
  }
  pen.restore();
}
