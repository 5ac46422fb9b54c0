import type { Bounds } from '#shared/geometry/outline';
import type { Vec } from '#shared/geometry/vector';
import { clamp } from '#shared/lists';
import type { Extent } from './camera';

const GAP = 3;

/** A point for a label, and the side of it to lie on: (0, 1) is below it, (-1, 0) to its left, (0, 0) upon it. */
export interface Perch extends Vec {
  side: Vec;
}

export interface LabelBox extends Extent {
  /** In order of preference. */
  perches: readonly Perch[];
  /** Pushed into view if need be, where others are left out. */
  mustShow: boolean;
  /** A smaller label to show when there is no room for this one. */
  brief?: LabelBox | undefined;
}

export interface LabelPlace extends Bounds {
  isBrief: boolean;
}

function collide(a: Bounds, b: Bounds): boolean {
  return a.left < b.right + GAP && b.left < a.right + GAP && a.top < b.bottom + GAP && b.top < a.bottom + GAP;
}

function boundsAt({ x, y, side }: Perch, { width, height, mustShow }: LabelBox, view: Extent): Bounds {
  let left = x + ((side.x - 1) * width) / 2 + side.x * 2 * GAP;
  let top = y + ((side.y - 1) * height) / 2 + side.y * 2 * GAP;
  if (mustShow) [left, top] = [clamp(left, 0, view.width - width), clamp(top, 0, view.height - height)];
  return { left, top, right: left + width, bottom: top + height };
}

/** Gives each label, in order, its first perch that is clear of earlier labels, and of the pieces too if any is. */
export function layOutLabels(
  labels: readonly LabelBox[],
  pieces: readonly Bounds[],
  view: Extent,
): (LabelPlace | null)[] {
  const taken: Bounds[] = [];
  const isInView = ({ left, top, right, bottom }: Bounds): boolean =>
    left >= 0 && top >= 0 && right <= view.width + GAP && bottom <= view.height + GAP;
  const place = (label: LabelBox): Bounds | null => {
    let fallback: Bounds | null = null;
    for (const perch of label.perches) {
      const bounds = boundsAt(perch, label, view);
      if (!isInView(bounds) || taken.some((other) => collide(bounds, other))) continue;
      if (!pieces.some((piece) => collide(bounds, piece))) {
        taken.push(bounds);
        return bounds;
      }
      fallback ??= bounds;
    }
    if (!label.mustShow) return null;
    if (fallback) taken.push(fallback);
    return fallback;
  };
  return labels.map((label) => {
    const full = place(label);
    const bounds = full ?? (label.brief && place(label.brief));
    return bounds ? { ...bounds, isBrief: !full } : null;
  });
}

const SIDES: readonly Vec[] = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
].map(([x = 0, y = 0]) => ({ x, y }));

/** Perches all round a rectangle, below it first. */
export function around({ left, top, right, bottom }: Bounds): Perch[] {
  const towards = (way: number, low: number, high: number): number =>
    way === 0 ? (low + high) / 2 : way < 0 ? low : high;
  return SIDES.map((side) => ({ x: towards(side.x, left, right), y: towards(side.y, top, bottom), side }));
}
