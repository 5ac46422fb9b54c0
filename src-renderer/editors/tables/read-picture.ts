import { ok, refuse, type Result } from '#shared/result';
import type { Extent } from '#shared/tabletop/table/mirror';
import { MAX_PICTURE_LENGTH } from '#shared/tabletop/table/picture';
import { clipped } from '#shared/text';

export const MAX_PICTURE_MEGABYTES = 20;

/** The longer side in pixels, tried in turn until the picture is small enough to store. */
const SIDES = [1600, 1200, 900, 600, 400];
const QUALITY = 0.75;

export async function readPicture(file: File): Promise<Result<Extent & { image: string }>> {
  const name = `“${clipped(file.name)}”`;
  if (file.size > MAX_PICTURE_MEGABYTES * 1024 * 1024)
    return refuse('too-large', `${name} is too large: a picture is at most ${MAX_PICTURE_MEGABYTES} MB`);
  const bitmap = await createImageBitmap(file).catch(() => null);
  if (!bitmap) return refuse('not-a-picture', `${name} cannot be read as a picture. Use a PNG, JPEG or WebP file`);
  const { width, height } = bitmap;
  try {
    for (const side of SIDES) {
      const scale = Math.min(1, side / Math.max(width, height));
      const canvas = Object.assign(document.createElement('canvas'), {
        width: Math.ceil(width * scale),
        height: Math.ceil(height * scale),
      });
      const pen = canvas.getContext('2d');
      if (pen) pen.imageSmoothingQuality = 'high';
      pen?.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
      const image = canvas.toDataURL('image/webp', QUALITY);
      if (image.length <= MAX_PICTURE_LENGTH) return ok({ image, width, height });
    }
    return refuse('too-large', `${name} has too much detail to store. Crop it to the layout`);
  } finally {
    bitmap.close();
  }
}
