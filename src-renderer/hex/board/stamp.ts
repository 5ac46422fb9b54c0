import type { Hex } from '#shared/geometry/hex';
import type { Extent } from '../../board/camera';
import type { Painter } from '../../board/Drawing';
import { centreOf, extentOf, type Size } from './layout';

type Pen = CanvasRenderingContext2D;

function pictureOf(width: number, height: number, draw: (pen: Pen) => void): ImageBitmap | null {
  const canvas = new OffscreenCanvas(width, height);
  const pen = canvas.getContext('2d') as Pen | null;
  if (!pen) return null;
  draw(pen);
  return canvas.transferToImageBitmap();
}

/**
 * Draws one picture, given about the origin, on each of many hexes. It is drawn once and copied by whole pixels,
 * which on a large map is many times quicker than filling thousands of outlines.
 */
export function stamp(pen: Pen, hexes: readonly Hex[], draw: (pen: Pen) => void): void {
  if (hexes.length === 0) return;
  const { a: scale, e: left, f: top } = pen.getTransform();
  const half = Math.ceil(scale);
  const picture = pictureOf(2 * half, 2 * half, (small) => {
    small.setTransform(scale, 0, 0, scale, half, half);
    draw(small);
  });
  if (!picture) return;
  const { width, height } = pen.canvas;
  pen.save();
  pen.resetTransform();
  pen.imageSmoothingEnabled = false;
  for (const hex of hexes) {
    const centre = centreOf(hex);
    const x = Math.round(centre.x * scale) + Math.round(left) - half;
    const y = Math.round(centre.y * scale) + Math.round(top) - half;
    if (x > -2 * half && y > -2 * half && x < width && y < height) pen.drawImage(picture, x, y);
  }
  pen.restore();
  picture.close();
}

export interface Tint {
  hexes: readonly Hex[];
  colour: string;
  alpha: number;
}

/** An opaque colour, given an alpha, as the four bytes of a pixel. A pen reads any such colour back as #rrggbb. */
function inkOf(pen: Pen, colour: string, alpha: number): number {
  pen.fillStyle = colour;
  const rgb = Number.parseInt(`${pen.fillStyle}`.slice(1), 16);
  return new Uint32Array(Uint8Array.of(rgb >> 16, rgb >> 8, rgb, 255 * alpha).buffer)[0] ?? 0;
}

/** Tints hexes as blocks, from a picture with two pixels for each. For hexes too small and too many to show corners. */
export function mosaic(pen: Pen, size: Size, tints: readonly Tint[]): void {
  const image = new ImageData(size.columns, 2 * size.rows + 1);
  const pixels = new Uint32Array(image.data.buffer);
  for (const { hexes, colour, alpha } of tints) {
    const ink = inkOf(pen, colour, alpha);
    for (const { x, y } of hexes) {
      const upper = (2 * x + (y & 1)) * size.columns + y;
      pixels[upper] = pixels[upper + size.columns] = ink;
    }
  }
  const picture = pictureOf(image.width, image.height, (small) => small.putImageData(image, 0, 0));
  if (!picture) return;
  const { width, height } = extentOf(size);
  pen.save();
  pen.imageSmoothingEnabled = false;
  pen.drawImage(picture, 0.25, 0, width - 0.5, height);
  pen.restore();
  picture.close();
}

/** Zoomed in past a map of this many canvases, so few hexes are in view that they are quick to draw anew. */
const MOST_CANVASES_KEPT = 4;

/** Once a painter is asked twice at one zoom, which is a pan, its whole picture is kept and only moved. */
export function keptForPanning(world: Extent, paint: Painter): Painter {
  let kept: { scale: number; picture: ImageBitmap | null } | null = null;
  return (pen, pixel) => {
    const { a: scale, e: left, f: top } = pen.getTransform();
    const [width, height] = [Math.ceil(world.width * scale) + 1, Math.ceil(world.height * scale) + 1];
    if (kept?.scale !== scale) kept = { scale, picture: null };
    else if (width * height <= MOST_CANVASES_KEPT * pen.canvas.width * pen.canvas.height) {
      kept.picture ??= pictureOf(width, height, (whole) => {
        whole.scale(scale, scale);
        paint(whole, pixel);
      });
    }
    if (!kept.picture) return paint(pen, pixel);
    pen.save();
    pen.resetTransform();
    pen.drawImage(kept.picture, Math.round(left), Math.round(top));
    pen.restore();
  };
}
