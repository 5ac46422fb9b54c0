import type { Ground, Table } from '#shared/tabletop/table/table';
import type { Painter } from '../../board/Drawing';
import type { Colours } from '../../ui/theme';
import { fill, stroke, traceLine, traceOutlines } from './pen';

const GRID_INCHES = 6;

export function paintGround({ width, height }: Table, { edge, ruins, walls }: Ground, colours: Colours): Painter {
  return (pen, pixel) => {
    traceOutlines(pen, [edge]);
    fill(pen, colours.ground);
    stroke(pen, colours['ruin-edge'], pixel);

    // Counted from the centre, so that the grid is the same for both sides.
    pen.beginPath();
    for (let x = (width / 2) % GRID_INCHES || GRID_INCHES; x < width; x += GRID_INCHES)
      traceLine(pen, [
        { x, y: 0 },
        { x, y: height },
      ]);
    for (let y = (height / 2) % GRID_INCHES || GRID_INCHES; y < height; y += GRID_INCHES)
      traceLine(pen, [
        { x: 0, y },
        { x: width, y },
      ]);
    stroke(pen, colours.grid, pixel);

    traceOutlines(pen, ruins);
    fill(pen, colours.ruin);
    stroke(pen, colours['ruin-edge'], pixel);
    traceOutlines(pen, walls);
    fill(pen, colours.wall);
  };
}
