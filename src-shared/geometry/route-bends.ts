import { blockerOf, blocks, slideOf, type Keepout } from './route-keepout';
import { distance, lengthOf, type Vec } from './vector';

/** No corner lies further than this outside the reach of its keep-out. */
export const CORNER_SLACK = 0.1;

/** A place where a route may bend, with the steps to the corners on either side of it. */
export interface Corner extends Vec {
  before: Vec;
  after: Vec;
  /** The square of the longer step. */
  span: number;
}

/** A corner, and the shortest way to it that is known. */
export interface Bend {
  corner: Corner;
  length: number;
  previous: Bend | null;
}

export function cornersAmong(polygon: readonly Vec[], isOpen: (point: Vec) => boolean): Corner[] {
  const corners: Corner[] = [];
  polygon.forEach((point, index) => {
    if (!isOpen(point)) return;
    const { x, y } = point;
    const stepTo = (other: Vec = point): Vec => ({ x: other.x - x, y: other.y - y });
    const before = stepTo(polygon.at(index - 1));
    const after = stepTo(polygon[(index + 1) % polygon.length]);
    corners.push({ x, y, before, after, span: Math.max(before.x ** 2 + before.y ** 2, after.x ** 2 + after.y ** 2) });
  });
  return corners;
}

/** A taut route only grazes a corner. A point close by may lie between the polygon and its curve, and so is let off. */
export function grazes({ x, y, before, after, span }: Corner, other: Vec): boolean {
  const dx = other.x - x;
  const dy = other.y - y;
  return (dx * before.y - dy * before.x) * (dx * after.y - dy * after.x) >= -1e-9 || dx * dx + dy * dy < span;
}

export type LineTest = (from: Vec, to: Vec) => boolean;

/** `isFree`, trying first whatever was last in the way, since lines that are asked about together are much alike. */
export function lineTester(keepouts: readonly Keepout[]): LineTest {
  let suspect: Keepout | undefined;
  return (from, to) => {
    const slide = slideOf(from, to);
    if (suspect && blocks(suspect, slide)) return false;
    const blocker = blockerOf(keepouts, slide);
    suspect = blocker ?? suspect;
    return !blocker;
  };
}

/** The bend at a place in the order of their lengths, if it is shorter than `most`. Places are asked for in turn. */
export type BendSearch = (place: number, most: number) => Bend | undefined;

/**
 * Dijkstra's search over the corners. It takes in a keep-out only when it has come that far, and tests a line for
 * obstacles only if it would shorten a route.
 */
export function bendsFrom(
  start: Vec,
  limit: number,
  keepouts: readonly Keepout[],
  cornersOf: (keepout: Keepout) => Corner[],
): BendSearch {
  const isClear = lineTester(keepouts);
  const waiting: Bend[] = [];
  const settled: Bend[] = [];
  let ahead: { keepout: Keepout; near: number }[] | undefined;
  /** Every bend that is shorter than this is settled. */
  let searched = 0;

  function relax(from: Bend, bend: Bend): void {
    const { corner } = bend;
    if (bend.length <= from.length || !grazes(from.corner, corner) || !grazes(corner, from.corner)) return;
    const length = from.length + lengthOf(corner.x - from.corner.x, corner.y - from.corner.y);
    if (length >= limit || length >= bend.length || !isClear(from.corner, corner)) return;
    bend.length = length;
    bend.previous = from;
  }

  function takeIn(corner: Corner): number {
    const straight = lengthOf(corner.x - start.x, corner.y - start.y);
    if (straight > limit) return Infinity;
    const isSeen = grazes(corner, start) && isClear(start, corner);
    const bend: Bend = { corner, length: isSeen ? straight : Infinity, previous: null };
    if (!isSeen) for (const from of settled) relax(from, bend);
    waiting.push(bend);
    return bend.length;
  }

  function settleNext(most: number): void {
    ahead ??= keepouts
      .map((keepout) => ({ keepout, near: distance(start, keepout) - keepout.reach - CORNER_SLACK }))
      .sort((a, b) => b.near - a.near);
    let least = most;
    for (const bend of waiting) least = Math.min(least, bend.length);
    while (ahead.length > 0 && ahead[ahead.length - 1]!.near < least)
      for (const corner of cornersOf(ahead.pop()!.keepout)) least = Math.min(least, takeIn(corner));
    searched = least;
    if (least === most) return;
    const [nearest] = waiting.splice(
      waiting.findIndex((bend) => bend.length === least),
      1,
    );
    settled.push(nearest!);
    for (const bend of waiting) relax(nearest!, bend);
  }

  return (place, most) => {
    if (place === settled.length && searched < Math.min(most, limit)) settleNext(Math.min(most, limit));
    const bend = settled[place];
    return bend && bend.length < most ? bend : undefined;
  };
}
