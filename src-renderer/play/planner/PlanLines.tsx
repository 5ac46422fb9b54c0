import type { ReactElement } from 'react';
import type { Vec } from '#shared/geometry/vector';
import { best } from '#shared/lists';
import { unitById, type Board } from '#shared/tabletop/phases/board';
import { rangeBetween } from '#shared/tabletop/phases/distances';
import { Drawing } from '../../board/Drawing';
import { fill, stroke, traceLine, traceOutlines, type Pen } from '../../board/pen';
import { useColours } from '../../ui/theme';
import type { Pair } from './answer';
import { usePlanner } from './planner-ui';

const HEAD_PIXELS = 9;
const HEAD_ANGLE = 0.4;

export function paintArrow(
  pen: Pen,
  from: Vec,
  to: Vec,
  colour: string,
  width: number,
  pixel: number,
  alpha: number,
): void {
  const angle = Math.atan2(from.y - to.y, from.x - to.x);
  const back = (turn: number): Vec => ({
    x: to.x + HEAD_PIXELS * pixel * Math.cos(angle + turn),
    y: to.y + HEAD_PIXELS * pixel * Math.sin(angle + turn),
  });
  pen.beginPath();
  traceLine(pen, [from, back(0)]);
  stroke(pen, colour, width * pixel, { alpha });
  pen.beginPath();
  traceLine(pen, [to, back(HEAD_ANGLE), back(-HEAD_ANGLE)]);
  fill(pen, colour, alpha);
}

/** An arrow for each unit of the plan. The next to fire stands out, or else those that the planner points at. */
export function PlanLines({ board }: { board: Board }): ReactElement | null {
  const lines = usePlanner((ui) => ui.lines);
  const pointed = usePlanner((ui) => ui.pointed);
  const colours = useColours();
  const { unitId, targetId } = pointed;
  const isPointing = unitId !== undefined || targetId !== undefined;
  if (lines.length === 0 && !isPointing) return null;
  const isLit = (pair: Pair): boolean =>
    isPointing
      ? pair.unitId === (unitId ?? pair.unitId) && pair.targetId === (targetId ?? pair.targetId)
      : pair === lines[0];
  const pairs = unitId && targetId && !lines.some(isLit) ? [...lines, { unitId, targetId }] : lines;
  return (
    <Drawing
      paint={(pen, pixel) => {
        for (const pair of pairs) {
          const [unit, target] = [unitById(board, pair.unitId), unitById(board, pair.targetId)];
          const from =
            unit &&
            target &&
            best(unit.models, (model) => -rangeBetween(model, { outline: target.extent, z: model.z }));
          const to = from && best(target.models, (model) => -rangeBetween(from, model));
          if (!unit || !from || !to) continue;
          const [colour, width, alpha] = isLit(pair)
            ? [colours.text, 2.25, 1]
            : [colours[`side-${unit.side}`], 1.5, 0.7];
          paintArrow(pen, from.outline, to.outline, colour, width, pixel, alpha);
        }
        const models = [unitId, targetId].flatMap((id) => unitById(board, id)?.models ?? []);
        traceOutlines(
          pen,
          models.map(({ outline }) => outline),
        );
        stroke(pen, colours.text, 1.5 * pixel);
      }}
    />
  );
}
