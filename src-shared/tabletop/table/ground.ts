import { areWithin, gap } from '../../geometry/gap';
import { atPose, outlineAt, type Outline } from '../../geometry/outline';
import { isInPolygon } from '../../geometry/polygon';
import { isPartlyIn, regionOf, type Region } from '../../geometry/region';
import { centreOf, distance, type Vec } from '../../geometry/vector';
import type { AreaKind, TerrainRules } from '../rules/play';
import type { Table } from './table';
import type { Terrain } from './terrain';

const WALL_THICKNESS = 0.3;

/** OBJ-1: a 40 mm disc, held from up to 3" beyond its edge. */
export const MARKER_RADIUS = 20 / 25.4;
export const OBJECTIVE_RANGE = 3;

export interface Feature extends Pick<Terrain, 'type' | 'height'> {
  region: Region;
  walls: Outline[];
  floors: { height: number; region: Region }[];
  /** 11-TER-1: set where the edition reads a piece as an area. The rules of its type then give way to these. */
  area?: AreaKind;
}

/** A marker, and the terrain area that it stands for if there is one (11-OBJ-1). */
export type Objective = Outline & { area?: Region };

/** A table as the geometry sees it. */
export interface Ground {
  edge: Outline;
  features: Feature[];
  walls: Outline[];
  objectives: Objective[];
  zones: (Region | null)[];
}

export function featureOf(piece: Terrain): Feature {
  const walls = piece.walls.map(({ from, to }) => {
    const facing = piece.facing + (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
    const halfLength = (distance(from, to) + WALL_THICKNESS) / 2;
    return outlineAt(
      { shape: 'box', halfLength, halfWidth: WALL_THICKNESS / 2 },
      { ...atPose(piece, centreOf([from, to])), facing },
    );
  });
  const placed = (points: Terrain['footprint']): Region => regionOf(points.map((point) => atPose(piece, point)));
  return {
    type: piece.type,
    height: piece.height,
    region: placed(piece.footprint),
    walls,
    floors: piece.floors.map(({ height, outline }) => ({ height, region: placed(outline) })),
  };
}

export function markerAt({ x, y }: Vec): Outline {
  return outlineAt({ shape: 'round', halfLength: MARKER_RADIUS, halfWidth: MARKER_RADIUS }, { x, y, facing: 0 });
}

/** OBJ-1, 11-OBJ-1: on the flat, or after a move of up to `slack`. */
export function isAtObjective(objective: Objective, outline: Outline, slack: number = 0): boolean {
  const { area } = objective;
  if (!area) return areWithin(outline, objective, OBJECTIVE_RANGE + slack);
  return slack === 0 ? isPartlyIn(outline, area) : area.parts.some((part) => areWithin(outline, part, slack));
}

export function gapToObjective(objective: Objective, outline: Outline): number {
  return Math.min(...(objective.area?.parts ?? [objective]).map((part) => gap(outline, part)));
}

function objectiveAt(at: Vec, features: readonly Feature[]): Objective {
  const host = features.find(({ area, region }) => area && isInPolygon(region.points, at));
  return host ? { area: host.region, ...markerAt(at) } : markerAt(at);
}

export function groundOf(
  { width, height, terrain, objectives, zones }: Table,
  areas: TerrainRules['areas'] = null,
): Ground {
  const [x, y] = [width / 2, height / 2];
  const features = terrain.map((piece): Feature => ({
    ...(areas && { area: areas[piece.type] }),
    ...featureOf(piece),
  }));
  return {
    edge: outlineAt({ shape: 'box', halfLength: x, halfWidth: y }, { x, y, facing: 0 }),
    features,
    walls: features.flatMap(({ walls }) => walls),
    objectives: objectives.map((at) => objectiveAt(at, features)),
    zones: zones.map((zone) => zone && regionOf(zone)),
  };
}
