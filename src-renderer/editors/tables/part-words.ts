import { measureText } from '#shared/tabletop/table/measure-text';
import { pointsOf, type Part } from '#shared/tabletop/table/parts';
import { spanOf, TERRAIN_NAMES, type PieceShape } from '#shared/tabletop/table/piece-shape';
import type { Table } from '#shared/tabletop/table/table';
import { inches, plural } from '#shared/text';

export const ZONE_NAMES = ['Defender', 'Attacker'];

export function pieceName({ type, footprint }: PieceShape): string {
  const { x, y } = spanOf(footprint);
  return `${TERRAIN_NAMES[type]} ${Number(x.toFixed(1))} × ${Number(y.toFixed(1))}`;
}

export function partName(table: Table, { kind, index, within }: Part): string {
  const piece = table.terrain[index];
  if (kind === 'zone') return `${ZONE_NAMES[index]}’s zone`;
  if (kind === 'objective') return `Objective ${index + 1}`;
  if (kind === 'wall') return `Wall ${within + 1}`;
  if (kind === 'floor') return `Floor at ${inches(piece?.floors[within]?.height ?? 0)}`;
  return piece ? pieceName(piece) : '';
}

export function partPlace(table: Table, part: Part): string {
  const points = pointsOf(table, part);
  const at = part.kind === 'piece' ? table.terrain[part.index] : points[0];
  return part.kind === 'zone' || !at ? plural(points.length, 'corner') : `${measureText(at.x)}", ${measureText(at.y)}"`;
}
