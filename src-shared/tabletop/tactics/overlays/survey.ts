import type { Outline } from '../../../geometry/outline';
import type { Vec } from '../../../geometry/vector';
import type { Path, Poses, Side } from '../../phases/pieces';

export type Tone = `side-${Side}` | 'half' | 'good' | 'problem' | 'muted' | 'shadow';

/** Some ground in one colour. With a `name` it has a line in the legend. */
export interface Shade {
  name?: string;
  tone: Tone;
  strength: number;
  /** How strongly its edge is drawn. */
  edge: number;
  shapes: Vec[][];
  /** Shapes within shapes are holes, or they all add up, or the ground meant is what they all leave. */
  rule: 'holes' | 'union' | 'outside';
  /** For a union: ground that is left for another colour. */
  less?: Vec[][];
}

export interface Caption {
  at: Vec;
  text: string;
  tone: Tone;
}

export interface Option {
  wounds: number;
  kills: number;
  reason: string;
}

/** Staying against the best move found, if any is better. */
export interface Choice {
  lead: Outline;
  staying: Option;
  moving: (Option & { paths: Path[]; poses: Poses; at: Vec }) | null;
}

export interface Picture {
  shades: Shade[];
  /** One sentence on what is shown, or on why nothing is. */
  note: string;
  /** It stands in for a finer one, and so may be painted coarsely too. */
  isRough?: boolean;
  captions?: Caption[];
  choice?: Choice;
}

/** Where the pointer is, the enemy under it, and where the unit's models are held if they are. */
export interface Probe {
  at: Vec;
  targetId: string | null;
  poses: Poses | null;
}

/** The exact answer at one place. */
export interface Reading {
  title: string;
  tone?: Tone;
  lines: string[];
  route?: Vec[];
  /** Bases to point out, and terrain to blame. */
  marked?: Outline[];
  blocker?: Vec[];
  /** Where the unit would stand. */
  ghosts?: Outline[];
}

/** Work that can be put down at each `yield`, which hands over a better picture or else null. */
export type Work<Result = void> = Generator<Picture | null, Result>;

/** One overlay, prepared for one board. */
export interface Survey {
  draw(): Work;
  read(probe: Probe): Reading | null;
}

export function nothingToShow(note: string): Survey {
  return {
    *draw() {
      yield { shades: [], note };
    },
    read: () => null,
  };
}

export function toneOf(side: Side): Tone {
  return `side-${side}`;
}

export function woundsText(wounds: number): string {
  return wounds > 0 && wounds < 0.05 ? '<0.1' : wounds.toFixed(1);
}
