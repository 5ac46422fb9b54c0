import { atPose } from '#shared/geometry/outline';
import { distance, minus, plus, type Vec } from '#shared/geometry/vector';
import { best, clamp } from '#shared/lists';
import { addObjective, addPiece, addToPiece, changePiece, reshape, setZone, shift } from '#shared/tabletop/table/edits';
import { footprintOf, tidy, tidyFacing } from '#shared/tabletop/table/mirror';
import { includesPart, isOn, partKey, partsOf, pointsOf, type Part } from '#shared/tabletop/table/parts';
import { boxAround, drawnPiece, isRectangle, pulled } from '#shared/tabletop/table/piece-shape';
import { revised, type TableEdit } from '#shared/tabletop/table/revision';
import type { Table } from '#shared/tabletop/table/table';
import { MAX_CORNERS, type Terrain, type TerrainType } from '#shared/tabletop/table/terrain';
import { gripAt, innerPartAt, REACH_PIXELS, type Grip } from './grips';

const DRAG_PIXELS = 4;
const TURN_STEP = 5;

export type Mode = 'select' | 'rectangle' | 'polygon' | 'wall' | 'floor' | 'objective' | 'zone' | 'pin';

export interface Bench {
  table: Table;
  selection: readonly Part[];
  mode: Mode;
  terrainType: TerrainType;
  side: number;
  /** In inches, or 0 for none. */
  snap: number;
  isMirrored: boolean;
}

export interface Pointer {
  at: Vec;
  pixel: number;
  /** Frees it from the grid. */
  alt: boolean;
  shift: boolean;
}

interface Drawing {
  is: 'drawing';
  points: Vec[];
  /** Where the next corner would go. */
  next: Vec;
  /** The button is down, and has made a corner or taken hold of one. */
  held: { corner: number; from: Vec; isNew: boolean; hasMoved: boolean } | null;
  /** Why the shape was refused, until it is changed. */
  problem: string | null;
}

export type Tool =
  | { is: 'idle' }
  | { is: 'pressing'; from: Vec; grip: Grip | null }
  | { is: 'dragging'; from: Vec; grip: Grip; edit: TableEdit }
  | { is: 'boxing'; from: Vec; to: Vec }
  | { is: 'carrying'; piece: Terrain }
  | Drawing;

export type ToolInput =
  | ({ type: 'press' | 'move' | 'release' } & Pointer)
  | { type: 'turn'; degrees: number }
  | { type: 'finish' }
  | { type: 'back' }
  | { type: 'cancel' };

export interface Gesture {
  edit?: TableEdit;
  select?: readonly Part[];
  /** Two points marked on the picture. */
  pins?: [Vec, Vec];
}

export const IDLE: Tool = { is: 'idle' };

function onGrid({ x, y }: Vec, step: number): Vec {
  return tidy(step > 0 ? { x: Math.round(x / step) * step, y: Math.round(y / step) * step } : { x, y });
}

/** Where a corner would go. Walls and floors also catch on the corners of footprints, which may be off the grid. */
export function snapped({ table, mode, snap }: Bench, { at, pixel, alt }: Pointer): Vec {
  if (mode === 'pin') return at;
  const isCatching = !alt && (mode === 'wall' || mode === 'floor');
  const corners = isCatching ? table.terrain.flatMap(footprintOf) : [];
  const corner = corners.find((point) => distance(point, at) <= REACH_PIXELS * pixel);
  const { x, y } = corner ? tidy(corner) : onGrid(at, alt ? 0 : snap);
  return { x: clamp(x, 0, table.width), y: clamp(y, 0, table.height) };
}

function heldWith({ selection }: Bench, part: Part): readonly Part[] {
  return includesPart(selection, part) ? selection : [part];
}

/** Measured from the start of the drag each time, so it cannot drift. */
function dragEdit(bench: Bench, from: Vec, grip: Grip, pointer: Pointer): TableEdit {
  const { part } = grip;
  const piece = part.kind === 'piece' ? bench.table.terrain[part.index] : undefined;
  if (grip.type === 'body') {
    // It is the nearest corner that lands on the grid, since layouts are measured to corners.
    const anchor = best(pointsOf(bench.table, part), (point) => -distance(point, from)) ?? from;
    const to = onGrid(plus(anchor, minus(pointer.at, from)), pointer.alt ? 0 : bench.snap);
    return shift(heldWith(bench, part), minus(to, anchor));
  }
  if (grip.type === 'turn') {
    const { x, y } = minus(pointer.at, piece ?? from);
    const step = pointer.alt ? 1 : TURN_STEP;
    const facing = tidyFacing(Math.round(((Math.atan2(y, x) * 180) / Math.PI + 90) / step) * step);
    return changePiece(part.index, (each) => ({ ...each, facing }));
  }
  const to = snapped(bench, pointer);
  if (grip.type === 'side') return reshape(part, (points) => points.toSpliced(grip.corner + 1, 0, to));
  if (piece && isRectangle(piece) && !pointer.shift)
    return changePiece(part.index, (each) => pulled(each, grip.corner, to));
  return reshape(part, (points) => points.map((point, corner) => (corner === grip.corner ? to : point)));
}

/** A selected wall or floor is held in place of its piece. */
function gripFor(bench: Bench, { at, pixel }: Pointer): Grip | null {
  const grip = gripAt(bench.table, bench.selection, at, pixel);
  if (grip && grip.type !== 'body') return grip;
  const inner = bench.selection.find(
    (part) => part.within !== undefined && isOn(pointsOf(bench.table, part), at, (REACH_PIXELS * pixel) / 2),
  );
  return inner ? { type: 'body', part: inner } : grip;
}

function clicked({ table, selection }: Bench, grip: Grip | null, { at, pixel, shift: adds }: Pointer): readonly Part[] {
  if (!grip) return adds ? selection : [];
  const { part } = grip;
  if (adds && part.within === undefined) {
    const others = selection.filter((other) => other.within === undefined && partKey(other) !== partKey(part));
    return includesPart(selection, part) ? others : [...others, part];
  }
  const isAlone = selection.length === 1 && includesPart(selection, part);
  if (!isAlone || (grip.type !== 'body' && grip.type !== 'side')) return [part];
  if (part.kind === 'piece') return [innerPartAt(table, part.index, at, pixel) ?? part];
  return part.within !== undefined && grip.type === 'body' ? [{ kind: 'piece', index: part.index }] : [part];
}

function selecting(tool: Tool, type: 'press' | 'move' | 'release', pointer: Pointer, bench: Bench): [Tool, Gesture?] {
  const { at, pixel } = pointer;
  if (type === 'press') return [{ is: 'pressing', from: at, grip: gripFor(bench, pointer) }];
  if (tool.is === 'boxing') {
    if (type === 'move') return [{ ...tool, to: at }];
    const box = boxAround([tool.from, at]);
    const isBoxed = (part: Part): boolean =>
      part.kind !== 'zone' && pointsOf(bench.table, part).every((point) => isOn(box, point, 0));
    return [IDLE, { select: partsOf(bench.table).filter(isBoxed) }];
  }
  if (tool.is !== 'pressing' && tool.is !== 'dragging') return [tool];
  const { from, grip } = tool;
  if (type === 'release')
    return [IDLE, tool.is === 'dragging' ? { edit: tool.edit } : { select: clicked(bench, grip, pointer) }];
  if (tool.is === 'pressing' && distance(at, from) <= DRAG_PIXELS * pixel) return [tool];
  // Zones line the table's edge, where a box is often begun, so one moves only once it is selected.
  const isLooseZone = grip?.part.kind === 'zone' && !includesPart(bench.selection, grip.part);
  if (!grip || isLooseZone) return [{ is: 'boxing', from, to: at }];
  const dragging: Tool = { is: 'dragging', from, grip, edit: dragEdit(bench, from, grip, pointer) };
  return tool.is === 'pressing' ? [dragging, { select: heldWith(bench, grip.part) }] : [dragging];
}

function shapeEdit({ mode, terrainType, side }: Bench, points: Vec[]): TableEdit {
  if (mode === 'wall' || mode === 'floor') return addToPiece(mode, points);
  return mode === 'zone' ? setZone(side, points) : addPiece(drawnPiece(terrainType, points));
}

function takesTwoPoints(mode: Mode): boolean {
  return mode === 'rectangle' || mode === 'wall' || mode === 'pin';
}

/** The line or rectangle between two points, while that is what is being drawn. */
export function spanDrawn({ points: [first, second], next, held }: Drawing, mode: Mode): Vec[] | null {
  if (!first || second || !(takesTwoPoints(mode) || held?.hasMoved)) return null;
  return mode === 'wall' || mode === 'pin' ? [first, next] : boxAround([first, next]);
}

function finished(tool: Drawing, bench: Bench): [Tool, Gesture?] {
  const span = spanDrawn(tool, bench.mode);
  if (span) return [IDLE, bench.mode === 'pin' ? { pins: span as [Vec, Vec] } : { edit: shapeEdit(bench, span) }];
  const edit = shapeEdit(bench, tool.points);
  const trial = revised(bench.table, edit, bench.isMirrored);
  return trial.ok ? [IDLE, { edit }] : [{ ...tool, held: null, problem: trial.refusal.message }];
}

function drawing(tool: Tool, type: 'press' | 'move' | 'release', pointer: Pointer, bench: Bench): [Tool, Gesture?] {
  const { at, pixel } = pointer;
  const next = snapped(bench, pointer);
  if (bench.mode === 'objective') return type === 'press' ? [IDLE, { edit: addObjective(next) }] : [IDLE];
  const taking = (corner: number, isNew: boolean): Drawing['held'] => ({ corner, from: at, isNew, hasMoved: false });
  if (tool.is !== 'drawing')
    return [type === 'press' ? { is: 'drawing', points: [next], next, held: taking(0, true), problem: null } : IDLE];
  const { points, held } = tool;
  if (type === 'press') {
    const corner = points.findIndex(
      (point) => distance(point, at) <= REACH_PIXELS * pixel || distance(point, next) === 0,
    );
    if (corner >= 0) return [{ ...tool, held: taking(corner, false) }];
    if (takesTwoPoints(bench.mode)) return finished({ ...tool, next }, bench);
    if (points.length === MAX_CORNERS) return [{ ...tool, problem: `A shape has at most ${MAX_CORNERS} corners` }];
    return [{ ...tool, points: [...points, next], next, held: taking(points.length, true), problem: null }];
  }
  if (!held) return [{ ...tool, next }];
  if (type === 'move') {
    if (!held.hasMoved && distance(at, held.from) <= DRAG_PIXELS * pixel) return [tool];
    const moved = points.length > 1 ? points.with(held.corner, next) : points;
    return [{ ...tool, points: moved, next, held: { ...held, hasMoved: true }, problem: null }];
  }
  const isSpan = points.length === 1 && held.hasMoved && distance(points[0] ?? next, next) > 0;
  const isClosed = points.length > 2 && !held.isNew && !held.hasMoved && [0, points.length - 1].includes(held.corner);
  return isSpan || isClosed ? finished(tool, bench) : [{ ...tool, held: null }];
}

function carried(piece: Terrain, { at, alt }: Pointer, snap: number): Terrain {
  const corner = atPose({ ...piece, ...at }, piece.footprint[0] ?? at);
  return { ...piece, ...tidy(plus(at, minus(onGrid(corner, alt ? 0 : snap), corner))) };
}

/** What letting go now would do, for the board to show first. */
export function pendingEdit(tool: Tool): TableEdit | null {
  return tool.is === 'dragging' ? tool.edit : tool.is === 'carrying' ? addPiece(tool.piece) : null;
}

/** The editor's one tool, in inches. It changes nothing itself: a finished gesture is handed back. */
export function layoutTool(tool: Tool, input: ToolInput, bench: Bench): [Tool, Gesture?] {
  switch (input.type) {
    case 'cancel':
      return [IDLE];
    case 'finish':
      return tool.is === 'drawing' ? finished(tool, bench) : [tool];
    case 'back':
      if (tool.is !== 'drawing' || tool.points.length === 1) return [IDLE];
      return [{ ...tool, points: tool.points.slice(0, -1), held: null, problem: null }];
    case 'turn':
      if (tool.is !== 'carrying') return [tool];
      return [{ ...tool, piece: { ...tool.piece, facing: tidyFacing(tool.piece.facing + input.degrees) } }];
    default: {
      if (tool.is !== 'carrying')
        return (bench.mode === 'select' ? selecting : drawing)(tool, input.type, input, bench);
      const piece = carried(tool.piece, input, bench.snap);
      return input.type === 'release' ? [IDLE, { edit: addPiece(piece) }] : [{ ...tool, piece }];
    }
  }
}
