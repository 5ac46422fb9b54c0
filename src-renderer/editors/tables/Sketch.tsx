import { memo, type ReactElement } from 'react';
import type { Vec } from '#shared/geometry/vector';
import { deployed, MAP_SIZE, type DeploymentId } from '#shared/tabletop/table/deployments';
import { boundsAround, type PieceShape } from '#shared/tabletop/table/piece-shape';

/** Pieces up to this size share one scale, so that they can be compared. */
const USUAL_SPAN = 13;

function listed(points: readonly Vec[]): string {
  return points.map(({ x, y }) => `${x},${y}`).join(' ');
}

export const PieceSketch = memo(function PieceSketch({ piece }: { piece: PieceShape }): ReactElement {
  const { left, top, right, bottom } = boundsAround(piece.footprint);
  const width = Math.max(USUAL_SPAN, right - left + 1);
  const height = Math.max(USUAL_SPAN / 2, bottom - top + 1);
  return (
    <svg
      className="sketch"
      viewBox={`${(left + right - width) / 2} ${(top + bottom - height) / 2} ${width} ${height}`}
      aria-hidden
    >
      <polygon className={piece.type} points={listed(piece.footprint)} />
      {piece.floors.map(({ outline }, index) => (
        <polygon key={index} className="floor" points={listed(outline)} />
      ))}
      {piece.walls.map(({ from, to }, index) => (
        <polyline key={index} points={listed([from, to])} />
      ))}
    </svg>
  );
});

export const MapSketch = memo(function MapSketch({ id }: { id: DeploymentId }): ReactElement {
  const { zones, objectives } = deployed(id, MAP_SIZE);
  return (
    <svg className="sketch" viewBox={`0 0 ${MAP_SIZE.width} ${MAP_SIZE.height}`} aria-hidden>
      <rect {...MAP_SIZE} />
      {zones.map((zone, side) => (
        <polygon key={side} className={`zone side-${side}`} points={listed(zone ?? [])} />
      ))}
      {objectives.map(({ x, y }, index) => (
        <circle key={index} cx={x} cy={y} r={1.8} />
      ))}
    </svg>
  );
});
