import type { Vec } from '#shared/geometry/vector';

const LEAST_PIXELS = 4;

interface FigureStyle {
  /** In hex sides. */
  size: number;
  colour: string;
}

/** Fonts are not drawn well at sizes below a pixel, so the pen is scaled instead. */
export function paintFigure(pen: CanvasRenderingContext2D, text: string, at: Vec, style: FigureStyle): void {
  if (style.size * pen.getTransform().a < LEAST_PIXELS) return;
  pen.save();
  pen.translate(at.x, at.y);
  pen.scale(style.size / 12, style.size / 12);
  pen.font = '600 12px "Inter Variable", sans-serif';
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  pen.fillStyle = style.colour;
  pen.fillText(text, 0, 1);
  pen.restore();
}
