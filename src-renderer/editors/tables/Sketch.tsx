import { memo, type ReactElement } from 'react';
import type { Vec } from '#shared/geometry/vector';
import { deployed, MAP_SIZE, type DeploymentId } from '#shared/tabletop/table/deployments';
import { boundsAround, type PieceShape } from '#shared/tabletop/table/piece-shape';
import type { Table } from '#shared/tabletop/table/table';

/** Pieces up to this size share one scale, so that they can be compared. */
const USUAL_SPAN = 13;

function listed(points: readonly Vec[]): string {
  return points.map(({ x, y }) => `${x},${y}`).join(' ');
}

function Piece({ piece }: { piece: PieceShape }): ReactElement {
  return (
    <>
      <polygon className={piece.type} points={listed(piece.footprint)} />
      {piece.floors.map(({ outline }, index) => (
        <polygon key={index} className="floor" points={listed(outline)} />
      ))}
      {piece.walls.map(({ from, to }, index) => (
        <polyline key={index} points={listed([from, to])} />
      ))}
    </>
  );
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
      <Piece piece={piece} />
    </svg>
  );
});

export function TableSketch({ width, height, zones, objectives, terrain }: Omit<Table, 'id' | 'name'>): ReactElement {
  return (
    <svg className="sketch" viewBox={`0 0 ${width} ${height}`} aria-hidden>
      <rect width={width} height={height} />
      {zones.map((zone, side) => (
        <polygon key={side} className={`zone side-${side}`} points={listed(zone ?? [])} />
      ))}
      {terrain.map((piece, index) => (
        <g key={index} transform={`translate(${piece.x} ${piece.y}) rotate(${piece.facing})`}>
          <Piece piece={piece} />
        </g>
      ))}
      {objectives.map(({ x, y }, index) => (
        <circle key={index} cx={x} cy={y} r={terrain.length > 0 ? 1 : 1.8} />
      ))}
    </svg>
  );
}

export const MapSketch = memo(function MapSketch({ id }: { id: DeploymentId }): ReactElement {
  return <TableSketch {...MAP_SIZE} {...deployed(id, MAP_SIZE)} terrain={[]} />;
});
