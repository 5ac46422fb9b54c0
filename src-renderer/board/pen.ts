import { corners, type Outline } from '#shared/geometry/outline';
import { radians, type Vec } from '#shared/geometry/vector';

export type Pen = CanvasRenderingContext2D;

/** In pixels. Without a graphics card, a line under one pixel wide is drawn several times quicker than any other. */
export const HAIRLINE = 0.99;

export function traceLine(pen: Pen, points: readonly Vec[]): void {
  points.forEach(({ x, y }, index) => (index === 0 ? pen.moveTo(x, y) : pen.lineTo(x, y)));
}

/** Starts a path with a circle, or a `share` of one clockwise from the top. */
export function traceDisc(pen: Pen, { x, y }: Vec, radius: number, share: number = 1): void {
  pen.beginPath();
  pen.arc(x, y, radius, -Math.PI / 2, 2 * Math.PI * (share - 0.25));
}

/** Adds an outline to the path, grown by `margin`. That is exact for a round base, and near enough for a halo. */
function traceOutline(pen: Pen, outline: Outline, margin: number = 0): void {
  const halfLength = outline.halfLength + margin;
  const halfWidth = outline.halfWidth + margin;
  if (outline.shape === 'box') {
    traceLine(pen, corners({ ...outline, halfLength, halfWidth }));
    pen.closePath();
  } else {
    pen.moveTo(outline.x + outline.ahead.x * halfLength, outline.y + outline.ahead.y * halfLength);
    pen.ellipse(outline.x, outline.y, halfLength, halfWidth, radians(outline.facing), 0, 2 * Math.PI);
  }
}

export function traceOutlines(pen: Pen, outlines: readonly Outline[], margin: number = 0): void {
  pen.beginPath();
  for (const outline of outlines) traceOutline(pen, outline, margin);
}

export function fill(pen: Pen, colour: string, alpha: number = 1): void {
  pen.globalAlpha = alpha;
  pen.fillStyle = colour;
  pen.fill();
  pen.globalAlpha = 1;
}

export function stroke(pen: Pen, colour: string, width: number, { alpha = 1, dash = 0 } = {}): void {
  pen.globalAlpha = alpha;
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.setLineDash(dash > 0 ? [dash, dash] : []);
  pen.stroke();
  pen.globalAlpha = 1;
}

/** A figure or two, sized to fit a disc. */
export function write(pen: Pen, text: string, at: Vec, radius: number, colour: string): void {
  pen.save();
  pen.translate(at.x, at.y);
  pen.scale(radius / 10, radius / 10);
  pen.font = '700 13px "Inter Variable", sans-serif';
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  pen.fillStyle = colour;
  pen.fillText(text, 0, 1, 17);
  pen.restore();
}
