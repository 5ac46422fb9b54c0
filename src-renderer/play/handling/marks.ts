import { useMemo } from 'react';
import { boundsOf } from '#shared/geometry/outline';
import { ringAround } from '#shared/geometry/ring';
import { centreOf, direction, minus, perpendicular, plus, scaled, ZERO, type Vec } from '#shared/geometry/vector';
import { measured, type Measurement } from '#shared/tabletop/tactics/rulers';
import { inches } from '#shared/text';
import type { Painter } from '../../board/Drawing';
import { around } from '../../board/label-layout';
import type { Label } from '../../board/Labels';
import { stroke, traceLine, traceOutlines, type Pen } from '../../board/pen';
import type { Colours } from '../../ui/theme';
import { modelsById } from '../relocation';
import type { Scene } from '../scene';
import type { Tool } from '../table-tool';
import { useHandling } from './handling-ui';

const TICK_PIXELS = 5;

export interface Marks {
  tapes: Measurement[];
  rings: { radius: number; arcs: Vec[][] }[];
}

/** Rulers and rings on the board as it is drawn, so that they follow held models. */
export function useMarks({ board, ui: { tool } }: Scene): Marks {
  const measures = useHandling((state) => state.measures);
  const drawn = tool.is === 'measuring' ? tool.ruler : null;
  return useMemo(() => {
    const all = drawn ? [drawn, ...measures] : measures;
    return {
      tapes: all.flatMap((each) => ('radius' in each ? [] : (measured(board, each) ?? []))),
      rings: all.flatMap((each) => {
        if (!('radius' in each)) return [];
        const outlines = modelsById(board, each.modelIds).map(({ outline }) => outline);
        return { radius: each.radius, arcs: ringAround(outlines, each.radius) };
      }),
    };
  }, [board, measures, drawn]);
}

function traceTape(pen: Pen, { from, to }: Measurement, pixel: number): void {
  const tick = scaled(perpendicular(direction(minus(to, from))), TICK_PIXELS * pixel);
  traceLine(pen, [from, to]);
  for (const end of [from, to]) traceLine(pen, [plus(end, tick), minus(end, tick)]);
}

export function paintHandling({ held, ui: { tool } }: Scene, { tapes, rings }: Marks, colours: Colours): Painter {
  return (pen, pixel) => {
    pen.beginPath();
    for (const tape of tapes) traceTape(pen, tape, pixel);
    stroke(pen, colours.text, 1.5 * pixel);
    pen.beginPath();
    for (const arc of rings.flatMap(({ arcs }) => arcs)) traceLine(pen, arc);
    if (tool.is === 'placing' && tool.formation?.type === 'along') traceLine(pen, tool.formation.points);
    stroke(pen, colours.text, 1.25 * pixel, { alpha: 0.8, dash: 4 * pixel });

    if (!held?.snap) return;
    const { kind, base, landmark } = held.snap;
    const colour = kind === 'half-range' ? colours.half : colours.accent;
    traceOutlines(pen, [base], 3 * pixel);
    for (const arc of ringAround([landmark.outline], landmark.radius || 3 * pixel)) traceLine(pen, arc);
    stroke(pen, colour, 1.5 * pixel, { alpha: 0.9, dash: 2.5 * pixel });
  };
}

function hintFor(tool: Tool): string | null {
  if (tool.is === 'measuring') return tool.ruler ? null : 'Drag to measure. Start or end on a model to follow it';
  if (tool.is !== 'placing' || !tool.formation) return null;
  if (tool.formation.type !== 'along') return 'Click or Enter puts it down · the wheel turns it · Esc cancels';
  return tool.formation.points.length > 0 ? null : 'Draw the line to form along. Shift keeps it straight';
}

export function handlingLabels({ held, board, ui }: Scene, { tapes, rings }: Marks): Label[] {
  const hint = hintFor(ui.tool);
  const top = { x: board.table.width / 2, y: 0, side: { x: 0, y: 1 } };
  const labels: Label[] = hint ? [{ id: 'hint', text: hint, tone: 'strong', perches: [top], mustShow: true }] : [];
  if (held?.snap) {
    const { kind, text } = held.snap;
    const models = modelsById(
      board,
      held.paths.map(({ modelId }) => modelId),
    );
    const perches = around(boundsOf(models.map(({ outline }) => outline))).slice(1);
    const tone = kind === 'half-range' ? 'half strong' : 'strong';
    labels.push({ id: 'snap', text, tone, role: 'status', perches, mustShow: true });
  }
  for (const [place, { from, to, length }] of tapes.entries()) {
    const { x, y } = centreOf([from, to]);
    const perches = [{ x, y, side: ZERO }, ...around({ left: x, right: x, top: y, bottom: y })];
    labels.push({ id: `ruler-${place}`, text: inches(length, 2), tone: 'strong ruler', perches, mustShow: true });
  }
  for (const [place, { radius, arcs }] of rings.entries()) {
    const perches = arcs.flat().map(({ x, y }) => ({ x, y, side: ZERO }));
    labels.push({ id: `pinned-ring-${place}`, text: inches(radius, 2), tone: 'strong pinned-ring', perches });
  }
  return labels;
}
