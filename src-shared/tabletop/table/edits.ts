import { atPose } from '../../geometry/outline';
import { centreOf, minus, plus, type Vec } from '../../geometry/vector';
import { ok, refuse, type Result } from '../../result';
import { deployed, deploymentOf } from './deployments';
import {
  halfTurn,
  oppositeObjective,
  samePoints,
  tidy,
  tidyFacing,
  twinIndex,
  twinOf,
  zonesMatch,
  type Extent,
} from './mirror';
import { isOn, partsOf, pointsOf, smallestAt, type Part } from './parts';
import { fromPose, middleOf, recentred } from './piece-shape';
import type { Revision, TableEdit } from './revision';
import type { Table } from './table';
import type { Terrain } from './terrain';

const GONE = refuse('missing', 'It is no longer on the table');
const STOREY = 3;

/** How far outside a footprint a wall or a floor may reach. */
const OVERHANG = 0.5;

export function addPiece(piece: Terrain): TableEdit {
  return ({ terrain: { length: index } }) =>
    ok({ terrain: new Map([[index, piece]]), select: [{ kind: 'piece', index }] });
}

export function addObjective(at: Vec): TableEdit {
  return ({ objectives }) => {
    if (objectives.some((other) => samePoints([other], [at])))
      return refuse('taken', 'There is an objective there already');
    const index = objectives.length;
    return ok({ objectives: new Map([[index, tidy(at)]]), select: [{ kind: 'objective', index }] });
  };
}

export function setZone(side: number, points: Vec[]): TableEdit {
  return () => ok({ zones: new Map([[side, points.map(tidy)]]), select: [{ kind: 'zone', index: side }] });
}

export function changePiece(index: number, change: (piece: Terrain) => Terrain): TableEdit {
  return ({ terrain }) => (terrain[index] ? ok({ terrain: new Map([[index, change(terrain[index])]]) }) : GONE);
}

function holderOf(
  table: Table,
  kind: 'wall' | 'floor',
  index: number | undefined,
  points: readonly Vec[],
): Result<number> {
  const footprint = index === undefined ? [] : pointsOf(table, { kind: 'piece', index });
  return index !== undefined && points.every((point) => isOn(footprint, point, OVERHANG))
    ? ok(index)
    : refuse('no-piece', `A ${kind} belongs to a piece of terrain: keep it within one footprint`);
}

/** To the piece that it lies on, unless one is named. A new floor is a storey above the highest. */
export function addToPiece(kind: 'wall' | 'floor', points: Vec[], pieceIndex?: number): TableEdit {
  return (table) => {
    const holders = partsOf(table).filter(
      (part) => part.kind === 'piece' && points.every((point) => isOn(pointsOf(table, part), point, OVERHANG)),
    );
    const found = holderOf(
      table,
      kind,
      pieceIndex ?? smallestAt(table, holders, points[0] ?? centreOf(points), OVERHANG)?.index,
      points,
    );
    if (!found.ok) return found;
    const index = found.value;
    const piece = table.terrain[index];
    if (!piece) return GONE;
    const outline = points.map((point) => fromPose(piece, point));
    const [from = piece, to = piece] = outline;
    const height = Math.max(0, ...piece.floors.map((floor) => floor.height)) + STOREY;
    const grown: Terrain =
      kind === 'wall'
        ? { ...piece, walls: [...piece.walls, { from, to }] }
        : { ...piece, height: Math.max(piece.height, height), floors: [...piece.floors, { height, outline }] };
    const within = (kind === 'wall' ? piece.walls : piece.floors).length;
    return ok({ terrain: new Map([[index, grown]]), select: [{ kind, index, within }] });
  };
}

/** Gives a part new corners, in the table's own coordinates. */
export function reshape(part: Part, change: (points: Vec[]) => Vec[]): TableEdit {
  return (table) => {
    const { kind, index, within } = part;
    const before = pointsOf(table, part);
    if (before.length === 0) return GONE;
    const points = change(before).map(tidy);
    if (kind === 'objective') return ok({ objectives: new Map([[index, points[0] ?? null]]) });
    if (kind === 'zone') return ok({ zones: new Map([[index, points]]) });
    const held = kind === 'wall' || kind === 'floor' ? holderOf(table, kind, index, points) : ok(index);
    if (!held.ok) return held;
    return changePiece(index, (piece) => {
      const outline = points.map((point) => fromPose(piece, point));
      const [from = piece, to = piece] = outline;
      if (within === undefined) return recentred({ ...piece, footprint: outline });
      if (kind === 'wall') return { ...piece, walls: piece.walls.with(within, { from, to }) };
      return { ...piece, floors: piece.floors.map((floor, at) => (at === within ? { ...floor, outline } : floor)) };
    })(table);
  };
}

function together(edits: readonly TableEdit[], select?: Part[]): TableEdit {
  return (table) => {
    const revisions: Revision[] = [];
    for (const edit of edits) {
      const revision = edit(table);
      if (!revision.ok) return revision;
      revisions.push(revision.value);
    }
    return ok({
      terrain: new Map(revisions.flatMap(({ terrain = [] }) => [...terrain])),
      objectives: new Map(revisions.flatMap(({ objectives = [] }) => [...objectives])),
      zones: new Map(revisions.flatMap(({ zones = [] }) => [...zones])),
      ...(select && { select }),
    });
  };
}

/** What parts turn about. It stays put as they turn, so turning back undoes a turn. */
function pivotOf(table: Table, parts: readonly Part[]): Vec {
  return centreOf(
    parts.map((part) => (part.kind === 'piece' && table.terrain[part.index]) || centreOf(pointsOf(table, part))),
  );
}

export function shift(parts: readonly Part[], by: Vec, turn: number = 0): TableEdit {
  return (table) => {
    const pivot = pivotOf(table, parts);
    const moved = (point: Vec): Vec => tidy(atPose({ ...plus(pivot, by), facing: turn }, minus(point, pivot)));
    const edits = parts.map((part) =>
      part.kind === 'piece'
        ? changePiece(part.index, (piece) => ({ ...piece, ...moved(piece), facing: tidyFacing(piece.facing + turn) }))
        : reshape(part, (points) => points.map(moved)),
    );
    return together(edits)(table);
  };
}

export function remove(parts: readonly Part[]): TableEdit {
  const edits = parts.map(({ kind, index, within }): TableEdit => {
    const without = <T>(items: T[]): T[] => items.filter((_, at) => at !== within);
    if (kind === 'wall') return changePiece(index, (piece) => ({ ...piece, walls: without(piece.walls) }));
    if (kind === 'floor') return changePiece(index, (piece) => ({ ...piece, floors: without(piece.floors) }));
    const list = ({ piece: 'terrain', objective: 'objectives', zone: 'zones' } as const)[kind];
    return () => ok({ [list]: new Map([[index, null]]) });
  });
  const holders = parts.flatMap(({ index, within }): Part[] =>
    within === undefined ? [] : [{ kind: 'piece', index }],
  );
  return together(edits, holders);
}

function chosen<T>(items: readonly T[], parts: readonly Part[], kind: Part['kind']): T[] {
  return parts.flatMap((part) => (part.kind === kind ? items.slice(part.index, part.index + 1) : []));
}

function adding(table: Table, pieces: Terrain[], markers: Vec[]): Revision {
  const terrain = new Map(pieces.map((piece, at) => [table.terrain.length + at, piece]));
  const objectives = new Map(markers.map((marker, at) => [table.objectives.length + at, marker]));
  const select = [
    ...[...terrain.keys()].map((index): Part => ({ kind: 'piece', index })),
    ...[...objectives.keys()].map((index): Part => ({ kind: 'objective', index })),
  ];
  return { terrain, objectives, select };
}

const COPY_OFFSET = 2;

/** Copies of pieces and objectives, towards the centre, and never hidden exactly under something else. */
export function duplicate(parts: readonly Part[]): TableEdit {
  return (table) => {
    const [pieces, markers] = [chosen(table.terrain, parts, 'piece'), chosen(table.objectives, parts, 'objective')];
    const { x, y } = middleOf([...pieces, ...markers]);
    const step = {
      x: x > table.width / 2 ? -COPY_OFFSET : COPY_OFFSET,
      y: y > table.height / 2 ? -COPY_OFFSET : COPY_OFFSET,
    };
    let by = step;
    const copy = <T extends Vec>(item: T): T => ({ ...item, ...tidy(plus(item, by)) });
    const isTaken = (at: Vec): boolean =>
      [...table.terrain, ...table.objectives].some((other) => samePoints([at], [other]));
    while ([...pieces, ...markers].map(copy).some(isTaken)) by = plus(by, step);
    return ok(adding(table, pieces.map(copy), markers.map(copy)));
  };
}

/** The parts that have nothing like them opposite. */
export function unmatchedParts(table: Table): Part[] {
  return partsOf(table).filter(({ kind, index }) => {
    const [piece, marker] = [table.terrain[index], table.objectives[index]];
    if (kind === 'piece') return piece && twinIndex(table, piece) < 0;
    return kind === 'objective' ? marker && oppositeObjective(table, marker) < 0 : !zonesMatch(table);
  });
}

/** Gives each part a twin through the centre, unless it has one. A zone's twin takes the place of the other zone. */
export function mirror(parts: readonly Part[]): TableEdit {
  return (table) => {
    const pieces = chosen(table.terrain, parts, 'piece').filter((piece) => twinIndex(table, piece) < 0);
    const markers = chosen(table.objectives, parts, 'objective').filter((at) => oppositeObjective(table, at) < 0);
    const zone = parts.find(({ kind }) => kind === 'zone');
    return ok({
      ...adding(
        table,
        pieces.map((piece) => twinOf(table, piece)),
        markers.map((at) => halfTurn(table, at)),
      ),
      zones: new Map(zone ? [[1 - zone.index, pointsOf(table, zone).map((point) => halfTurn(table, point))]] : []),
      select: [...parts],
    });
  };
}

/** Everything keeps its place about the centre, so a fair table stays fair. A deployment map is fitted afresh. */
export function resized(table: Table, size: Extent): Table {
  const by = { x: (size.width - table.width) / 2, y: (size.height - table.height) / 2 };
  const moved = <T extends Vec>(item: T): T => ({ ...item, ...tidy(plus(item, by)) });
  const map = deploymentOf(table);
  const fitted = map && deployed(map.id, size);
  const hasMapMarkers = map && samePoints(deployed(map.id, table).objectives, table.objectives);
  return {
    ...table,
    ...(table.picture && { picture: moved(table.picture) }),
    width: size.width,
    height: size.height,
    terrain: table.terrain.map(moved),
    objectives: fitted && hasMapMarkers ? fitted.objectives : table.objectives.map(moved),
    zones: fitted?.zones ?? [table.zones[0]?.map(moved) ?? null, table.zones[1]?.map(moved) ?? null],
  };
}
