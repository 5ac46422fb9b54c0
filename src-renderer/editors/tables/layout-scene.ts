import { centreOf, distance, type Vec } from '#shared/geometry/vector';
import { best } from '#shared/lists';
import { pointsOf, type Part } from '#shared/tabletop/table/parts';
import { middleOf, spanOf } from '#shared/tabletop/table/piece-shape';
import { revised } from '#shared/tabletop/table/revision';
import type { Table } from '#shared/tabletop/table/table';
import { inches } from '#shared/text';
import type { Label } from '../../board/Labels';
import { pendingEdit, spanDrawn, type Bench, type Tool } from './layout-tool';

/** The table as letting go would leave it. */
export interface Preview {
  table: Table;
  selection: readonly Part[];
  problem: string | null;
}

export function previewOf(bench: Bench, tool: Tool): Preview {
  const { table, selection } = bench;
  const edit = pendingEdit(tool);
  const trial = edit && revised(table, edit, bench.isMirrored);
  if (trial?.ok) return { table: trial.value.table, selection: trial.value.select ?? selection, problem: null };
  return { table, selection, problem: trial ? trial.refusal.message : tool.is === 'drawing' ? tool.problem : null };
}

/** From the two nearest edges of the table to the nearest corner, which is how a layout is measured out. */
export function tapesOf({ table, selection: [part, ...others] }: Preview): [Vec, Vec][] {
  if (!part || others.length > 0 || (part.kind !== 'piece' && part.kind !== 'objective')) return [];
  const points = pointsOf(table, part);
  const middle = middleOf(points);
  const x = middle.x <= table.width / 2 ? 0 : table.width;
  const y = middle.y <= table.height / 2 ? 0 : table.height;
  const corner = best(points, (point) => -Math.abs(point.x - x) - Math.abs(point.y - y));
  if (!corner) return [];
  const tapes: [Vec, Vec][] = [
    [{ x, y: corner.y }, corner],
    [{ x: corner.x, y }, corner],
  ];
  return tapes.filter((tape) => distance(...tape) > 0);
}

function sizeText(points: readonly Vec[]): string {
  const { x, y } = spanOf(points);
  return `${inches(x, 2)} × ${inches(y, 2)}`;
}

function draftText(tool: Tool, { table, selection: [part] }: Preview, { mode }: Bench): string | null {
  if (tool.is === 'drawing' && mode !== 'pin') {
    const span = spanDrawn(tool, mode);
    return span && span.length > 2 ? sizeText(span) : inches(distance(tool.points.at(-1) ?? tool.next, tool.next), 2);
  }
  const piece = part?.kind === 'piece' ? table.terrain[part.index] : undefined;
  if (tool.is !== 'dragging' || tool.grip.type === 'body' || !piece) return null;
  return tool.grip.type === 'turn' ? `${piece.facing}°` : sizeText(piece.footprint);
}

const BY_POINTER: Vec[] = [
  { x: 1.4, y: 2.4 },
  { x: -1.2, y: 2.4 },
  { x: 1.2, y: -1.4 },
  { x: -1.2, y: -1.4 },
];

export function labelsOf(bench: Bench, tool: Tool, preview: Preview, pointer: Vec | null): Label[] {
  const labels: Label[] = [];
  const text = preview.problem ?? draftText(tool, preview, bench);
  if (text && pointer) {
    const perches = (
      preview.problem
        ? [
            { x: 0, y: 3 },
            { x: 0, y: -2 },
          ]
        : BY_POINTER
    ).map((side) => ({ ...pointer, side }));
    labels.push({ id: 'draft', text, tone: preview.problem ? 'refusal' : 'strong', perches, mustShow: true });
  }
  if (bench.mode !== 'select') return labels;
  tapesOf(preview).forEach((tape, index) => {
    const perches = [{ ...centreOf(tape), side: { x: 0, y: 0 } }];
    if (distance(...tape) >= 2)
      labels.push({ id: `tape-${index}`, text: inches(distance(...tape), 2), tone: '', perches });
  });
  return labels;
}
