import { atPose } from '../../geometry/outline';
import { centreOf, cross, distance, dot, minus, scaled, type Vec } from '../../geometry/vector';
import { ok, refuse, type Result } from '../../result';
import { tidy, tidyFacing, tidyNumber, type Extent } from './mirror';
import type { Picture } from './picture';
import type { Table } from './table';

/** Two clicks are never exact, and a layout is printed square to its page. */
const SQUARE_WITHIN_DEGREES = 2;
const LEAST_SPAN = 1;

/** As large as fits on the table. */
export function fittedPicture(image: string, pixels: Extent, { width, height }: Extent): Picture {
  const scale = Math.min(width / pixels.width, height / pixels.height);
  const side = (count: number): number => Math.max(1, tidyNumber(count * scale));
  return { image, x: width / 2, y: height / 2, facing: 0, width: side(pixels.width), height: side(pixels.height) };
}

/** Scales, turns and moves a picture so that the two points marked on it come to lie on two points of the table. */
export function pinned(picture: Picture, marked: [Vec, Vec], targets: [Vec, Vec]): Result<Picture> {
  if (Math.min(distance(...marked), distance(...targets)) < LEAST_SPAN)
    return refuse('too-close', `The two points must be at least ${LEAST_SPAN}" apart`);
  const [from, to] = [minus(marked[1], marked[0]), minus(targets[1], targets[0])];
  const scale = distance(...targets) / distance(...marked);
  const exact = picture.facing + (Math.atan2(cross(from, to), dot(from, to)) * 180) / Math.PI;
  const square = Math.round(exact / 90) * 90;
  const facing = Math.abs(exact - square) <= SQUARE_WITHIN_DEGREES ? square : exact;
  const offset = scaled(minus(picture, centreOf(marked)), scale);
  return ok({
    ...picture,
    ...tidy(atPose({ ...centreOf(targets), facing: facing - picture.facing }, offset)),
    facing: tidyFacing(facing),
    width: tidyNumber(picture.width * scale),
    height: tidyNumber(picture.height * scale),
  });
}

export function withoutPicture({ picture: _picture, ...table }: Table): Table {
  return table;
}
