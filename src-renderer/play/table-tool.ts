import type { Bounds } from '#shared/geometry/outline';
import { distance, minus, plus, ZERO, type Vec } from '#shared/geometry/vector';
import type { Path } from '#shared/tabletop/phases/commands';

/** Models shifted together, and turned about their middle by some degrees. */
export interface Slide {
  modelIds: readonly string[];
  by: Vec;
  turn: number;
  /** The floor to end on. Without it, each model keeps its own. */
  z?: number | undefined;
}

/** A unit from off the table, held over a point. */
export interface Placing {
  unitId: string;
  at: Vec;
  turn?: number;
  z?: number;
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
  | ({ is: 'placing' } & Placing);

export type ToolInput =
  | { type: 'press'; at: Vec; grip: Grip | null }
  | { type: 'move'; at: Vec; threshold: number }
  | { type: 'carry'; unitId: string; at: Vec }
  | { type: 'turn'; degrees: number }
  | { type: 'climb'; z: number }
  | { type: 'pin'; paths: readonly Path[] }
  | { type: 'release' | 'cancel' };

export type Gesture =
  | { type: 'click'; grip: Grip | null }
  | { type: 'drop'; slide: Slide; pinned?: readonly Path[] | undefined }
  | { type: 'box'; bounds: Bounds }
  | ({ type: 'place' } & Placing);

export const IDLE: Tool = { is: 'idle' };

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
    case 'placing':
      return { type: 'place', unitId: tool.unitId, at: tool.at, turn: tool.turn, z: tool.z };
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
    case 'release':
      return [IDLE, released(tool)];
  }
}
