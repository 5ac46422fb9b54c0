import type { ReactElement } from 'react';
import { Shape } from 'react-konva';

/** `pixel` is the size of one screen pixel in world units, for line widths that do not grow with the zoom. */
export type Painter = (pen: CanvasRenderingContext2D, pixel: number) => void;

/** One Konva node that paints freely: far cheaper than a node for each of hundreds of small shapes. */
export function Drawing({ paint }: { paint: Painter }): ReactElement {
  return (
    <Shape listening={false} sceneFunc={({ _context: pen }, shape) => paint(pen, 1 / shape.getAbsoluteScale().x)} />
  );
}
