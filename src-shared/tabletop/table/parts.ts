import { distanceToSegment } from '../../geometry/gap';
import { atPose } from '../../geometry/outline';
import { edgesOf, isInPolygon, signedArea } from '../../geometry/polygon';
import { distance, type Vec } from '../../geometry/vector';
import { best } from '../../lists';
import { MARKER_RADIUS } from './ground';
import { footprintOf, tidy } from './mirror';
import type { Table } from './table';

/** Something on a table that can be selected. A wall or a floor is number `within` of the piece at `index`. */
export type Part =
  | { kind: 'piece' | 'objective' | 'zone'; index: number; within?: undefined }
  | { kind: 'wall' | 'floor'; index: number; within: number };

export function partKey({ kind, index, within }: Part): string {
  return `${kind}-${index}-${within ?? ''}`;
}

export function includesPart(parts: readonly Part[], part: Part): boolean {
  return parts.some((other) => partKey(other) === partKey(part));
}

/** Its corners or ends on the table. None if it is no longer there. */
export function pointsOf(table: Table, part: Part): Vec[] {
  if (part.kind === 'objective') return table.objectives.slice(part.index, part.index + 1);
  if (part.kind === 'zone') return table.zones[part.index] ?? [];
  const piece = table.terrain[part.index];
  if (!piece) return [];
  if (part.within === undefined) return footprintOf(piece).map(tidy);
  const wall = piece.walls[part.within];
  const points = part.kind === 'wall' ? wall && [wall.from, wall.to] : piece.floors[part.within]?.outline;
  return (points ?? []).map((point) => tidy(atPose(piece, point)));
}

export function partsOf({ terrain, objectives, zones }: Table): Part[] {
  return [
    ...terrain.map((_, index): Part => ({ kind: 'piece', index })),
    ...objectives.map((_, index): Part => ({ kind: 'objective', index })),
    ...zones.flatMap((zone, index): Part[] => (zone ? [{ kind: 'zone', index }] : [])),
  ];
}

export function partsOfPiece({ terrain }: Table, index: number): Part[] {
  const { walls = [], floors = [] } = terrain[index] ?? {};
  return [
    ...walls.map((_, within): Part => ({ kind: 'wall', index, within })),
    ...floors.map((_, within): Part => ({ kind: 'floor', index, within })),
  ];
}

function isOnEdge(points: readonly Vec[], at: Vec, reach: number): boolean {
  return edgesOf(points).some(([from, to]) => distanceToSegment(from, to, at) <= reach);
}

export function isOn(points: readonly Vec[], at: Vec, reach: number): boolean {
  return isInPolygon(points, at) || isOnEdge(points, at, reach);
}

/** The smallest of those under a point, so that one part never hides another. */
export function smallestAt(table: Table, parts: readonly Part[], at: Vec, reach: number): Part | undefined {
  const under = parts.filter((part) => isOn(pointsOf(table, part), at, reach));
  return best(under.toReversed(), (part) => -Math.abs(signedArea(pointsOf(table, part))));
}

/** What a press takes hold of. A zone is taken by its edge, since terrain stands all over it. */
export function partAt(table: Table, at: Vec, reach: number): Part | undefined {
  const parts = partsOf(table);
  const marker = table.objectives.findLastIndex((centre) => distance(centre, at) <= Math.max(MARKER_RADIUS, reach));
  if (marker >= 0) return { kind: 'objective', index: marker };
  return (
    smallestAt(
      table,
      parts.filter(({ kind }) => kind === 'piece'),
      at,
      reach / 2,
    ) ?? parts.find((part) => part.kind === 'zone' && isOnEdge(pointsOf(table, part), at, reach))
  );
}
