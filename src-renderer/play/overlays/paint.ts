import type { Vec } from '#shared/geometry/vector';
import type { Choice, Picture, Reading, Shade } from '#shared/tabletop/tactics/overlays/survey';
import type { Extent } from '../../board/camera';
import type { Painter } from '../../board/Drawing';
import { fill, stroke, traceDisc, traceLine, traceOutlines, type Pen } from '../../board/pen';
import type { Colours } from '../../ui/theme';

function traceShapes(pen: Pen, shapes: readonly Vec[][]): void {
  pen.beginPath();
  for (const shape of shapes) {
    traceLine(pen, shape);
    pen.closePath();
  }
}

function fillEach(pen: Pen, shapes: readonly Vec[][]): void {
  for (const shape of shapes) {
    traceShapes(pen, [shape]);
    pen.fill();
  }
}

const STENCILS = { fine: document.createElement('canvas'), rough: document.createElement('canvas') };
const ROUGH_SCALE = 0.5;

/** How far, in pixels, the edge of a union is drawn out to each side. */
const RIM = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const;
const rim = document.createElement('canvas');

function blank(canvas: HTMLCanvasElement, like: HTMLCanvasElement, scale: number = 1): Pen | null {
  const [width, height] = [Math.ceil(like.width * scale), Math.ceil(like.height * scale)];
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
  const pen = canvas.getContext('2d');
  pen?.reset();
  return pen;
}

/** Overlapping shapes are drawn solid on a stencil, so that their overlaps and inner edges do not show. */
function paintUnion(
  pen: Pen,
  { shapes, less = [], rule, strength, edge }: Shade,
  colour: string,
  isRough: boolean,
): void {
  if (rule === 'union' && shapes.length === 0) return;
  const [stencil, scale] = isRough ? [STENCILS.rough, ROUGH_SCALE] : [STENCILS.fine, 1];
  const solid = blank(stencil, pen.canvas, scale);
  if (!solid) return;
  solid.fillStyle = colour;
  if (rule === 'outside') {
    solid.fillRect(0, 0, stencil.width, stencil.height);
    solid.globalCompositeOperation = 'destination-out';
  }
  solid.setTransform(new DOMMatrix().scale(scale).multiply(pen.getTransform()));
  fillEach(solid, shapes);
  solid.globalCompositeOperation = 'destination-out';
  fillEach(solid, less);
  pen.save();
  pen.resetTransform();
  pen.globalAlpha *= strength;
  pen.imageSmoothingEnabled = false;
  pen.drawImage(stencil, 0, 0, stencil.width / scale, stencil.height / scale);
  const outline = edge > 0 && !isRough ? blank(rim, pen.canvas) : null;
  if (outline) {
    for (const [x, y] of RIM) outline.drawImage(stencil, x * devicePixelRatio, y * devicePixelRatio);
    outline.globalCompositeOperation = 'destination-out';
    outline.drawImage(stencil, 0, 0);
    pen.globalAlpha = edge;
    pen.drawImage(rim, 0, 0);
  }
  pen.restore();
}

function paintChoice(pen: Pen, pixel: number, { lead, moving }: Choice, colours: Colours): void {
  traceOutlines(pen, [lead], 5 * pixel);
  stroke(pen, colours.text, 1.5 * pixel);
  if (!moving) return;
  pen.beginPath();
  traceLine(pen, [lead, moving.at]);
  stroke(pen, colours.text, 1.5 * pixel, { dash: 3 * pixel });
  traceDisc(pen, moving.at, 4 * pixel);
  fill(pen, colours.text);
  traceDisc(pen, moving.at, 7 * pixel);
  stroke(pen, colours.text, 1.25 * pixel);
}

export function paintPicture(picture: Picture, table: Extent, colours: Colours, opacity: number): Painter {
  return (pen, pixel) => {
    pen.save();
    pen.beginPath();
    pen.rect(0, 0, table.width, table.height);
    pen.clip();
    pen.lineJoin = 'round';
    for (const shade of picture.shades) {
      const colour = colours[shade.tone === 'shadow' ? 'unlit' : shade.tone];
      if (shade.rule === 'outside' && shade.shapes.length === 0) {
        pen.globalAlpha = shade.strength * opacity;
        pen.fillStyle = colour;
        pen.fillRect(0, 0, table.width, table.height);
        continue;
      }
      if (shade.rule !== 'holes') {
        pen.globalAlpha = 1;
        paintUnion(pen, { ...shade, strength: shade.strength * opacity }, colour, picture.isRough ?? false);
        continue;
      }
      traceShapes(pen, shade.shapes);
      pen.globalAlpha = shade.strength * opacity;
      pen.fillStyle = colour;
      pen.fill('evenodd');
      stroke(pen, colour, (shade.edge > 0.5 ? 1.5 : 1) * pixel, { alpha: shade.edge * opacity });
    }
    if (picture.choice) paintChoice(pen, pixel, picture.choice, colours);
    pen.restore();
  };
}

export function paintReading({ route, marked = [], ghosts = [], blocker }: Reading, colours: Colours): Painter {
  return (pen, pixel) => {
    if (blocker) {
      traceShapes(pen, [blocker]);
      fill(pen, colours.problem, 0.14);
      stroke(pen, colours.problem, 2 * pixel);
    }
    pen.beginPath();
    traceLine(pen, route ?? []);
    stroke(pen, colours.text, 1.25 * pixel, { alpha: 0.8, dash: 4 * pixel });
    traceOutlines(pen, ghosts);
    stroke(pen, colours.text, pixel, { alpha: 0.45 });
    traceOutlines(pen, marked, 2 * pixel);
    stroke(pen, colours.text, 1.25 * pixel, { alpha: 0.85 });
  };
}
