import { gap } from '../../geometry/gap';
import { betweenCentres, type Outline } from '../../geometry/outline';
import { leastGap } from '../../geometry/placement-layout';
import { scaled, type Vec } from '../../geometry/vector';
import { best } from '../../lists';
import type { BoardModel } from '../phases/board';
import { headingTo, TOUCH } from '../phases/solver/posts';
import { SNAP_LINES, type Held, type Landmark, type SnapLine } from './snap-lines';

/** How far on the wanted side of a line a snap lands, and how far from the line still counts as on it. */
const HAIR = TOUCH;
const ON_THE_LINE = 3 * HAIR;

export interface Snap {
  kind: SnapLine['kind'];
  text: string;
  /** The held base that is on the line, and what the line is drawn round. */
  base: Outline;
  landmark: Landmark;
}

interface Reading {
  model: BoardModel;
  landmark: Landmark;
  /** How far outside the line the model is. */
  excess: number;
}

function readingOf({ kind, models, landmarks, isForAll }: SnapLine, pull: number): Reading | undefined {
  const readings: Reading[] = [];
  for (const model of models) {
    let nearest: Reading | undefined;
    for (const landmark of landmarks) {
      const { outline, radius, z = model.z } = landmark;
      const least = betweenCentres(model.outline, outline) - model.outline.reach - outline.reach - radius;
      if (least > (nearest?.excess ?? pull) || Math.abs(z - model.z) > radius) continue;
      const apart = gap(model.outline, outline) || (kind === 'contact' ? leastGap(model.outline, outline) : 0);
      const excess = apart - Math.sqrt(radius ** 2 - (z - model.z) ** 2);
      if (excess <= (nearest?.excess ?? pull)) nearest = { model, landmark, excess };
      if (excess < -pull) break;
    }
    if (isForAll ? !nearest : nearest && nearest.excess < -pull) return undefined;
    if (nearest) readings.push(nearest);
  }
  const reading = best(readings, ({ excess }) => (isForAll ? excess : -excess));
  return reading && Math.abs(reading.excess) <= pull ? reading : undefined;
}

function snapOn(line: SnapLine | undefined): Snap | null {
  const reading = line && readingOf(line, ON_THE_LINE);
  if (!reading) return null;
  const { kind, models, suits, isForAll, side } = line;
  const needsAll = isForAll || (side === 'outside' && kind !== 'contact');
  if (!(needsAll ? models.every(suits) : models.some(suits))) return null;
  return { kind, text: reading.landmark.text, base: reading.model.outline, landmark: reading.landmark };
}

/**
 * Draws held models onto a line that passes within `pull` of them. `shifted` holds them a little to one side, or gives
 * null where the rules would refuse that. What comes back has been measured again, so it is never on the wrong side.
 */
export function snapped<Holding extends Held>(
  held: Holding,
  pull: number,
  shifted: (by: Vec) => Holding | null,
): { held: Holding; snap: Snap } | null {
  for (const linesOf of SNAP_LINES) {
    for (const [place, line] of linesOf(held).entries()) {
      const reading = readingOf(line, pull);
      if (!reading) continue;
      const { model, landmark, excess } = reading;
      const far = excess + (line.side === 'inside' ? HAIR : -HAIR);
      const there = shifted(scaled(headingTo(model.outline, landmark.outline), far));
      const snap = there && snapOn(linesOf(there)[place]);
      if (snap) return { held: there, snap };
    }
  }
  return null;
}
