import { atPose, boundsOf } from '#shared/geometry/outline';
import type { Vec } from '#shared/geometry/vector';
import {
  MARKER_RADIUS,
  OBJECTIVE_RANGE,
  type Feature,
  type Ground,
  type Objective,
} from '#shared/tabletop/table/ground';
import type { Table } from '#shared/tabletop/table/table';
import type { Terrain, TerrainType } from '#shared/tabletop/table/terrain';
import type { Painter } from '../../board/Drawing';
import type { Colours } from '../../ui/theme';
import { fill, stroke, traceLine, traceOutlines, write, type Pen } from '../../board/pen';

const GRID_INCHES = 6;

/** A mark repeated over the footprint, an inch or so across, so that types differ by more than colour. */
const TEXTURES: Partial<Record<TerrainType, Path2D>> = {
  woods: new Path2D('M-.35.25L0-.4L.35.25ZM0 .25V.45'),
  crater: new Path2D('M-.35 0A.35.25 0 0 0 .35 0'),
  debris: new Path2D('M-.25-.25L.25.25M.25-.25L-.25.25'),
  hill: new Path2D('M-.8.8L.8-.8'),
};
const TEXTURE_STEP = 1.6;

function traceShape(pen: Pen, points: readonly Vec[]): void {
  pen.beginPath();
  traceLine(pen, points);
  pen.closePath();
}

function paintFootprint(pen: Pen, { type, region }: Feature, colours: Colours, pixel: number): void {
  traceShape(pen, region.points);
  if (type === 'woods') fill(pen, colours.good, 0.13);
  else if (type === 'barricade') fill(pen, colours.wall, 0.55);
  else fill(pen, type === 'hill' ? colours['ruin-edge'] : colours.ruin, type === 'ruin' ? 1 : 0.6);
  const edge = type === 'woods' ? colours.good : type === 'hill' ? colours.wall : colours['ruin-edge'];
  stroke(pen, edge, pixel, { alpha: type === 'woods' ? 0.4 : 1, dash: type === 'crater' ? 4 * pixel : 0 });

  const texture = TEXTURES[type];
  if (texture) {
    const { left, top, right, bottom } = boundsOf(region.parts);
    const marks = new Path2D();
    for (let e = left + TEXTURE_STEP / 2; e < right + TEXTURE_STEP; e += TEXTURE_STEP) {
      for (let f = top + TEXTURE_STEP / 2; f < bottom + TEXTURE_STEP; f += TEXTURE_STEP)
        marks.addPath(texture, { e, f });
    }
    pen.save();
    pen.clip();
    pen.setLineDash([]);
    pen.globalAlpha = 0.4;
    pen.strokeStyle = type === 'woods' ? colours.good : colours.wall;
    pen.stroke(marks);
    pen.restore();
  }
}

/** Each floor lightens what it covers, so that storeys read as steps. */
function paintFloors(pen: Pen, piece: Terrain, colours: Colours, pixel: number): void {
  for (const { outline } of piece.floors) {
    traceShape(
      pen,
      outline.map((point) => atPose(piece, point)),
    );
    fill(pen, colours.wall, 0.13);
    stroke(pen, colours.wall, pixel, { alpha: 0.3 });
  }
}

export function paintGround(
  { width, height, terrain }: Table,
  { edge, features, walls, objectives, zones }: Ground,
  colours: Colours,
): Painter {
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

    for (const feature of features) paintFootprint(pen, feature, colours, pixel);
    for (const piece of terrain) paintFloors(pen, piece, colours, pixel);
    // Over the terrain, since a player must see where the line runs through a ruin.
    zones.forEach((zone, side) => {
      if (!zone) return;
      const colour = side === 0 ? colours['side-0'] : colours['side-1'];
      traceShape(pen, zone.points);
      fill(pen, colour, 0.05);
      stroke(pen, colour, pixel, { alpha: 0.35, dash: 6 * pixel });
    });
    traceOutlines(pen, walls);
    fill(pen, colours.wall);

    for (const objective of objectives) {
      traceReach(pen, objective);
      if (objective.area) stroke(pen, colours.warn, 1.5 * pixel, { alpha: 0.7, dash: 4 * pixel });
      else stroke(pen, colours.warn, pixel, { alpha: 0.35, dash: 2 * pixel });
    }
    traceOutlines(pen, objectives);
    fill(pen, colours.warn, 0.18);
    stroke(pen, colours.warn, pixel, { alpha: 0.7 });
    objectives.forEach((objective, place) => write(pen, `${place + 1}`, objective, MARKER_RADIUS, colours.warn));
  };
}

/** The ground from which an objective is held. */
export function traceReach(pen: Pen, objective: Objective): void {
  if (objective.area) traceShape(pen, objective.area.points);
  else traceOutlines(pen, [objective], OBJECTIVE_RANGE);
}
