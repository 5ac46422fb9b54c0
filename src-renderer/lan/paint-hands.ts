import type { Seat } from '#shared/api/lan';
import type { Outline } from '#shared/geometry/outline';
import { centreOf, type Vec } from '#shared/geometry/vector';
import type { Painter } from '../board/Drawing';
import { fill, stroke, traceDisc, traceLine, traceOutlines, type Pen } from '../board/pen';
import type { Colours } from '../ui/theme';
import { PING_MS, type Held, type Ping } from './hands';

export type Piece = Extract<Held, { type: 'drag' }>['pieces'][number];

/** How one game draws and measures. */
export interface Felt {
  /** A held piece's shape, and where it stands, if it is on the board. Null if there is no such piece. */
  ghostOf(piece: Piece): { outline: Outline; from: Vec | null } | null;
  measure(from: Vec, to: Vec): string;
}

function tag(pen: Pen, pixel: number, at: Vec, text: string, colour: string, colours: Colours): void {
  pen.save();
  pen.translate(at.x, at.y);
  pen.scale(pixel, pixel);
  pen.font = `600 12px ${getComputedStyle(document.body).fontFamily}`;
  const width = pen.measureText(text).width + 14;
  pen.beginPath();
  pen.roundRect(-width / 2, -32, width, 20, 10);
  fill(pen, colours.chrome, 0.92);
  stroke(pen, colour, 1);
  [pen.fillStyle, pen.textAlign, pen.textBaseline] = [colour, 'center', 'middle'];
  pen.fillText(text, 0, -21.5);
  pen.restore();
}

export function paintHeld(held: Held, seat: Seat, name: string, felt: Felt, colours: Colours): Painter {
  const colour = colours[`side-${seat}`];
  const ghosts = held.type === 'drag' ? held.pieces.flatMap((piece) => felt.ghostOf(piece) ?? []) : [];
  const outlines = ghosts.map(({ outline }) => outline);
  const moved = ghosts.flatMap(({ outline, from }) => (from ? [{ from, to: outline }] : []));
  const line =
    held.type === 'ruler'
      ? held
      : moved.length > 0 && { from: centreOf(moved.map(({ from }) => from)), to: centreOf(moved.map(({ to }) => to)) };
  return (pen, pixel) => {
    traceOutlines(pen, outlines);
    fill(pen, colour, 0.3);
    stroke(pen, colour, 1.5 * pixel, { dash: 4 * pixel });
    if (line) {
      pen.beginPath();
      traceLine(pen, [line.from, line.to]);
      stroke(pen, colour, 2 * pixel);
      for (const end of [line.from, line.to]) {
        traceDisc(pen, end, 3 * pixel);
        fill(pen, colour);
      }
    }
    const end = line ? line.to : outlines.length > 0 && centreOf(outlines);
    if (!end) return;
    const top = Math.min(end.y, ...outlines.map(({ y, halfWidth }) => y - halfWidth + 8 * pixel));
    const text = [name, line && felt.measure(line.from, line.to)].filter(Boolean).join(' · ');
    tag(pen, pixel, { x: end.x, y: top }, text, colour, colours);
  };
}

export function paintPings(pings: readonly Ping[], now: number, colours: Colours): Painter {
  return (pen, pixel) => {
    for (const { seat, at, since } of pings) {
      const colour = colours[`side-${seat}`];
      const share = Math.max(0, now - since) / PING_MS;
      for (const wave of [(2 * share) % 1, (2 * share + 0.5) % 1]) {
        traceDisc(pen, at, (6 + 34 * wave) * pixel);
        stroke(pen, colour, 3 * pixel, { alpha: 1 - wave });
      }
      traceDisc(pen, at, 4 * pixel);
      fill(pen, colour);
    }
  };
}
