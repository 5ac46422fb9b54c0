import type { Vec } from '#shared/geometry/vector';
import { clamp } from '#shared/lists';

export interface Extent {
  width: number;
  height: number;
}

/** Pixels are `world * scale + offset`. Nothing but the camera deals in pixels. */
export interface Camera extends Vec {
  scale: number;
}

const MARGIN = 12;
const LEAST_ZOOM = 0.6;
const MOST_PIXELS_PER_UNIT = 160;

export function toScreen({ x, y, scale }: Camera, point: Vec): Vec {
  return { x: point.x * scale + x, y: point.y * scale + y };
}

export function toWorld({ x, y, scale }: Camera, pixel: Vec): Vec {
  return { x: (pixel.x - x) / scale, y: (pixel.y - y) / scale };
}

export function fitted(world: Extent, view: Extent): Camera {
  const scale = Math.max(
    0.1,
    Math.min((view.width - 2 * MARGIN) / world.width, (view.height - 2 * MARGIN) / world.height),
  );
  return { scale, x: (view.width - world.width * scale) / 2, y: (view.height - world.height * scale) / 2 };
}

/** Some of the world always stays under the middle of the view, so it cannot be lost. */
export function panned(camera: Camera, by: Vec, world: Extent, view: Extent): Camera {
  return {
    scale: camera.scale,
    x: clamp(camera.x + by.x, view.width / 2 - world.width * camera.scale, view.width / 2),
    y: clamp(camera.y + by.y, view.height / 2 - world.height * camera.scale, view.height / 2),
  };
}

/** The point under `pixel` stays where it is. */
export function zoomed(camera: Camera, factor: number, pixel: Vec, world: Extent, view: Extent): Camera {
  const scale = clamp(camera.scale * factor, fitted(world, view).scale * LEAST_ZOOM, MOST_PIXELS_PER_UNIT);
  const anchor = toWorld(camera, pixel);
  return panned({ scale, x: pixel.x - anchor.x * scale, y: pixel.y - anchor.y * scale }, { x: 0, y: 0 }, world, view);
}
