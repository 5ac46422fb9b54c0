import { edgesOf } from '#shared/geometry/polygon';
import { centreOf, radians, type Vec } from '#shared/geometry/vector';
import { MARKER_RADIUS } from '#shared/tabletop/table/ground';
import { footprintOf, halfTurn } from '#shared/tabletop/table/mirror';
import { pointsOf } from '#shared/tabletop/table/parts';
import type { Picture } from '#shared/tabletop/table/picture';
import { boxAround } from '#shared/tabletop/table/piece-shape';
import type { Painter } from '../../board/Drawing';
import { fill, stroke, traceDisc, traceLine, type Pen, write } from '../../board/pen';
import type { Colours } from '../../ui/theme';
import { handlesOf } from './grips';
import { tapesOf, type Preview } from './layout-scene';
import { spanDrawn, type Bench, type Tool } from './layout-tool';

function trace(pen: Pen, points: readonly Vec[], isClosed: boolean = true): void {
  pen.beginPath();
  traceLine(pen, points);
  if (isClosed) pen.closePath();
}

function dot(pen: Pen, at: Vec, radius: number, inside: string, rim: string, pixel: number): void {
  traceDisc(pen, at, radius * pixel);
  fill(pen, inside);
  stroke(pen, rim, 1.5 * pixel);
}

export function paintPicture(
  { x, y, facing, width, height }: Picture,
  image: CanvasImageSource,
  opacity: number,
): Painter {
  return (pen) => {
    pen.save();
    pen.globalAlpha = opacity;
    pen.translate(x, y);
    pen.rotate(radians(facing));
    pen.drawImage(image, -width / 2, -height / 2, width, height);
    pen.restore();
  };
}

export function paintSelection(preview: Preview, hasHandles: boolean, hasTapes: boolean, colours: Colours): Painter {
  const { table, selection } = preview;
  return (pen, pixel) => {
    // Over the picture, so that it is plain what has been traced and what has not.
    for (const piece of table.picture ? table.terrain : []) {
      trace(pen, footprintOf(piece));
      stroke(pen, colours.good, 1.5 * pixel);
    }
    for (const part of selection) {
      const points = pointsOf(table, part);
      if (points.length === 1) traceDisc(pen, centreOf(points), MARKER_RADIUS + 2 * pixel);
      else trace(pen, points);
      fill(pen, colours.accent, 0.08);
      stroke(pen, colours.accent, (part.kind === 'wall' ? 4 : 1.5) * pixel);
    }
    for (const tape of hasTapes ? tapesOf(preview) : []) {
      trace(pen, tape, false);
      stroke(pen, colours.accent, pixel, { alpha: 0.6, dash: 3 * pixel });
    }
    for (const { type, at, part } of hasHandles ? handlesOf(table, selection, pixel) : []) {
      if (type === 'turn') {
        const piece = table.terrain[part.index] ?? at;
        trace(pen, [at, piece], false);
        stroke(pen, colours.accent, pixel, { alpha: 0.3 });
      }
      if (type === 'side') dot(pen, at, 2, colours.accent, colours.accent, pixel);
      else
        dot(pen, at, type === 'turn' ? 5 : 4, type === 'turn' ? colours.accent : colours.chrome, colours.accent, pixel);
    }
  };
}

/** What is being drawn, and the mark where a click would land. */
export function paintDraft(bench: Bench, tool: Tool, aim: Vec | null, colours: Colours): Painter {
  const { table, mode, isMirrored } = bench;
  return (pen, pixel) => {
    if (tool.is === 'boxing') {
      trace(pen, boxAround([tool.from, tool.to]));
      fill(pen, colours.accent, 0.08);
      stroke(pen, colours.accent, pixel, { dash: 4 * pixel });
    }
    if (tool.is === 'drawing') {
      const colour = tool.problem ? colours.problem : colours.accent;
      const span = spanDrawn(tool, mode);
      const points = span ?? (tool.problem || tool.held ? tool.points : [...tool.points, tool.next]);
      if (isMirrored && mode !== 'pin') {
        trace(
          pen,
          points.map((point) => halfTurn(table, point)),
        );
        stroke(pen, colour, pixel, { alpha: 0.4, dash: 4 * pixel });
      }
      trace(pen, points);
      fill(pen, colour, 0.14);
      stroke(pen, colour, (mode === 'wall' ? 4 : 1.5) * pixel);
      for (const corner of tool.points) dot(pen, corner, 4, colours.chrome, colour, pixel);
      if (tool.problem) numberSides(pen, tool.points, colours.text, pixel);
    }
    if (aim && mode !== 'select') dot(pen, aim, 3, colours.accent, colours.chrome, pixel);
  };
}

/** The two points marked on the picture, numbered in the order that the form asks for them. */
export function paintPins(pins: readonly Vec[], colours: Colours): Painter {
  return (pen, pixel) =>
    pins.forEach((pin, place) => {
      dot(pen, pin, 9, colours.accent, colours.chrome, pixel);
      write(pen, `${place + 1}`, pin, 9 * pixel, colours.chrome);
    });
}

/** A refusal names sides by their numbers. */
function numberSides(pen: Pen, points: readonly Vec[], colour: string, pixel: number): void {
  edgesOf(points).forEach(([from, to], index) => {
    const { x, y } = centreOf([from, from, to]);
    pen.save();
    pen.translate(x, y);
    pen.scale(pixel, pixel);
    pen.font = '600 12px "Inter Variable", sans-serif';
    pen.fillStyle = colour;
    pen.fillText(`${index + 1}`, 4, -4);
    pen.restore();
  });
}
