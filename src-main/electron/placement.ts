import { readFileSync, writeFileSync } from 'node:fs';
import type { Rectangle } from 'electron';
import { z } from 'zod';

export const SMALLEST = { width: 1024, height: 640 };
const USUAL = { width: 1440, height: 900 };

const placementSchema = z.object({
  bounds: z.object({ x: z.int(), y: z.int(), width: z.int().positive(), height: z.int().positive() }),
  isMaximized: z.boolean(),
});
export type Placement = z.infer<typeof placementSchema>;

/** A missing or damaged file only means the usual window. */
export function loadPlacement(file: string): Placement | undefined {
  try {
    return placementSchema.parse(JSON.parse(readFileSync(file, 'utf8')));
  } catch {
    return undefined;
  }
}

export function savePlacement(file: string, placement: Placement): void {
  try {
    writeFileSync(file, JSON.stringify(placement));
  } catch {
    // A full disk must not keep the window from closing.
  }
}

function overlap(a: Rectangle, b: Rectangle): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, width) * Math.max(0, height);
}

/** Wholly on the display that held most of it, or centred on the primary one if that display has gone. */
export function fitted(saved: Rectangle | undefined, primary: Rectangle, displays: readonly Rectangle[]): Rectangle {
  const [home] = saved
    ? displays.filter((area) => overlap(saved, area) > 0).sort((a, b) => overlap(saved, b) - overlap(saved, a))
    : [];
  const area = home ?? primary;
  const width = Math.min(Math.max((saved ?? USUAL).width, SMALLEST.width), area.width);
  const height = Math.min(Math.max((saved ?? USUAL).height, SMALLEST.height), area.height);
  const along = (axis: 'x' | 'y', slack: number): number =>
    area[axis] + (saved && home ? Math.min(Math.max(saved[axis] - area[axis], 0), slack) : Math.floor(slack / 2));
  return { x: along('x', area.width - width), y: along('y', area.height - height), width, height };
}
