import type { Vec } from '#shared/geometry/vector';

/** The way that each arrow key points on the screen, by its name after "Arrow". */
export const ARROWS: Record<string, Vec> = {
  Left: { x: -1, y: 0 },
  Right: { x: 1, y: 0 },
  Up: { x: 0, y: -1 },
  Down: { x: 0, y: 1 },
};

export function arrowOf({ key }: { key: string }): Vec | undefined {
  return key.startsWith('Arrow') ? ARROWS[key.slice('Arrow'.length)] : undefined;
}
