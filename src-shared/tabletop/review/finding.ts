import type { Outline } from '../../geometry/outline';
import type { Side } from '../phases/pieces';

/** Something in a game that is worth a look. */
export interface Finding {
  kind: 'luck' | 'decision';
  /** Who rolled or chose, and who gained by it. */
  side: Side;
  favours: Side;
  /** How much it was worth, in army points. Never negative. */
  points: number;
  title: string;
  text: string;
  /** The unit that acted, then any that it acted on. */
  unitIds: string[];
  /** The moment to play on from, and the first one that shows what came of it. */
  before: number;
  after: number;
  /** The place of its event. */
  place: number;
}

/** One of two courses, with what could be expected of it. */
export interface Course {
  text: string;
  figures: string;
  targetId?: string;
  /** Where it leaves the unit's models, if it is a move. */
  places?: Outline[];
}

export interface Decision extends Finding {
  kind: 'decision';
  played: Course;
  better: Course;
  missesMarker?: boolean;
}
