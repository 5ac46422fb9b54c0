import type { Bounds } from '#shared/geometry/outline';
import { distance, minus, pathLength, plus, ZERO, type Vec } from '#shared/geometry/vector';
import type { Path } from '#shared/tabletop/phases/pieces';
import type { Formation } from '#shared/tabletop/tactics/formations';
import type { Ruler, RulerEnd } from '#shared/tabletop/tactics/rulers';

/** Models shifted together, and turned about their middle by some degrees. */
export interface Slide {
  modelIds: readonly string[];
  by: Vec;
  turn: number;
  /** The floor to end on. Without it, each model keeps its own. */
  z?: number | undefined;
  /** The shape for the whole unit to take. Without it, it keeps its own. */
  formation?: Formation | undefined;
}

/** A unit from off the table, or one that is given a formation, held over a point. */
export interface Placing {
  unitId: string;
  at: Vec;
  turn?: number;
  z?: number;
  formation?: Formation | undefined;
}

/** What a press landed on: the model, and all that would move with it. */
export interface Grip {
  modelId: string;
  modelIds: readonly string[];
}

export type Tool =
  | { is: 'idle' }
  | { is: 'pressing'; from: Vec; grip: Grip | null }
  // `pinned` holds the paths as far as the last waypoint, from which the slide goes on.
  | { is: 'dragging'; from: Vec; slide: Slide; pinned?: readonly Path[] }
  | { is: 'boxing'; from: Vec; to: Vec }
  | { is: 'measuring'; ruler: Ruler | null }
  | ({ is: 'placing' } & Placing);

export type ToolInput =
  | { type: 'press'; at: Vec; grip: Grip | null }
  | { type: 'move'; at: Vec; threshold: number }
  | { type: 'carry'; unitId: string; at: Vec }
  | { type: 'turn'; degrees: number }
  | { type: 'climb'; z: number }
  | { type: 'pin'; paths: readonly Path[] }
  | { type: 'form'; formation?: Formation }
  | { type: 'trace'; at: Vec; isStraight: boolean }
  | { type: 'stretch'; end: RulerEnd }
  | { type: 'measure' | 'release' | 'cancel' };

export type Gesture =
  | { type: 'click'; grip: Grip | null }
  | { type: 'drop'; slide: Slide; pinned?: readonly Path[] | undefined }
  | { type: 'box'; bounds: Bounds }
  | { type: 'ruler'; ruler: Ruler }
  | ({ type: 'place' } & Placing);

export const IDLE: Tool = { is: 'idle' };

/** In inches: the least step of a drawn line, which smooths out the hand's tremor. */
const TRACE_STEP = 0.5;
const MOST_TRACED = 400;

export function boundsBetween(a: Vec, b: Vec): Bounds {
  return { left: Math.min(a.x, b.x), top: Math.min(a.y, b.y), right: Math.max(a.x, b.x), bottom: Math.max(a.y, b.y) };
}

function moved(tool: Tool, at: Vec, threshold: number): Tool {
  if (tool.is === 'boxing') return { ...tool, to: at };
  // Measured from the start of the drag each time, so it cannot drift.
  if (tool.is === 'dragging') return { ...tool, slide: { ...tool.slide, by: minus(at, tool.from) } };
  if (tool.is !== 'pressing' || distance(at, tool.from) <= threshold) return tool;
  const { from, grip } = tool;
  return grip
    ? { is: 'dragging', from, slide: { modelIds: grip.modelIds, by: minus(at, from), turn: 0 } }
    : { is: 'boxing', from, to: at };
}

/** The last point follows the pointer, and stays once it is a step from the one before. */
function traced(points: readonly Vec[], at: Vec, isStraight: boolean): Vec[] {
  const kept = isStraight ? points.slice(0, 1) : points.slice(0, MOST_TRACED);
  const isShort = kept.length > 1 && pathLength(kept.slice(-2)) < TRACE_STEP;
  return [...(isShort ? kept.slice(0, -1) : kept), at];
}

/** Whether a unit in hand is waiting for its line to be drawn. */
export function lacksLine({ formation }: Placing): boolean {
  return formation?.type === 'along' && pathLength(formation.points) < TRACE_STEP;
}

function released(tool: Tool): Gesture | undefined {
  switch (tool.is) {
    case 'idle':
      return undefined;
    // MH-9: a click only selects, since even a move of 0" would cost the unit its Heavy bonus.
    case 'pressing':
      return { type: 'click', grip: tool.grip };
    case 'dragging':
      return { type: 'drop', slide: tool.slide, pinned: tool.pinned };
    case 'boxing':
      return { type: 'box', bounds: boundsBetween(tool.from, tool.to) };
    case 'measuring': {
      const { ruler } = tool;
      return ruler && JSON.stringify(ruler.from) !== JSON.stringify(ruler.to) ? { type: 'ruler', ruler } : undefined;
    }
    case 'placing':
      return { type: 'place', unitId: tool.unitId, at: tool.at, turn: tool.turn, z: tool.z, formation: tool.formation };
  }
}

/** The table's one tool, in inches. It changes nothing itself: a finished gesture is handed back. */
export function tableTool(tool: Tool, input: ToolInput): [Tool, Gesture?] {
  switch (input.type) {
    case 'cancel':
      return [IDLE];
    case 'press':
      return [{ is: 'pressing', from: input.at, grip: input.grip }];
    case 'carry':
      return [{ ...(tool.is === 'placing' && tool), is: 'placing', unitId: input.unitId, at: input.at }];
    case 'move':
      return [moved(tool, input.at, input.threshold)];
    case 'climb':
      if (tool.is === 'placing') return [{ ...tool, z: input.z }];
      return [tool.is === 'dragging' ? { ...tool, slide: { ...tool.slide, z: input.z } } : tool];
    case 'pin': {
      if (tool.is !== 'dragging') return [tool];
      const { from, slide } = tool;
      return [{ ...tool, from: plus(from, slide.by), slide: { ...slide, by: ZERO, turn: 0 }, pinned: input.paths }];
    }
    case 'turn':
      if (tool.is === 'placing') return [{ ...tool, turn: (tool.turn ?? 0) + input.degrees }];
      return [
        tool.is === 'dragging' ? { ...tool, slide: { ...tool.slide, turn: tool.slide.turn + input.degrees } } : tool,
      ];
    case 'form':
      if (tool.is === 'placing') return [{ ...tool, formation: input.formation }];
      return [tool.is === 'dragging' ? { ...tool, slide: { ...tool.slide, formation: input.formation } } : tool];
    case 'trace':
      if (tool.is !== 'placing' || tool.formation?.type !== 'along') return [tool];
      return [
        { ...tool, formation: { type: 'along', points: traced(tool.formation.points, input.at, input.isStraight) } },
      ];
    case 'measure':
      return [tool.is === 'measuring' ? IDLE : { is: 'measuring', ruler: null }];
    case 'stretch':
      return [
        tool.is === 'measuring' ? { ...tool, ruler: { from: tool.ruler?.from ?? input.end, to: input.end } } : tool,
      ];
    case 'release':
      if (tool.is === 'placing' && lacksLine(tool)) return [{ ...tool, formation: { type: 'along', points: [] } }];
      return [IDLE, released(tool)];
  }
}
