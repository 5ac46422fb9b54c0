import { z } from 'zod';
import { validate } from '../../fields';
import { distance, type Vec } from '../../geometry/vector';
import { ok, refuse, type Refused, type Result } from '../../result';
import { footprintOf, halfTurn, samePiece, samePoints, twinOf, zonesMatch } from './mirror';
import type { Part } from './parts';
import { boundsAround } from './piece-shape';
import { MAX_OBJECTIVES, MAX_TERRAIN, type Table } from './table';
import { pointSchema, polygonSchema, terrainSchema, type Terrain } from './terrain';

/** New values by index. Null removes, and an index past the end adds. */
export interface Revision {
  terrain?: Map<number, Terrain | null>;
  objectives?: Map<number, Vec | null>;
  zones?: Map<number, Vec[] | null>;
  /** What to select afterwards, if that changes. */
  select?: Part[];
}

/** Worked out from the table as it is when the edit's turn comes. */
export type TableEdit = (table: Table) => Result<Revision>;

export interface Revised {
  table: Table;
  select: Part[] | undefined;
}

interface Pairing<T> {
  twin: (item: T) => T;
  same: (a: T, b: T) => boolean;
}

/** With a pairing, what is added gets a twin, and a twin follows what is changed. */
function revisedList<T>(items: readonly T[], changes: Map<number, T | null> = new Map(), pairing?: Pairing<T>): T[] {
  const next: (T | null)[] = [...items];
  for (const [index, item] of changes) next[index] = item;
  const settled = new Set(changes.keys());
  for (const [index, after] of changes) {
    if (!pairing) break;
    const { twin, same } = pairing;
    const before = items[index];
    if (before !== undefined) {
      const opposite = twin(before);
      const place = items.findIndex((other, at) => !settled.has(at) && same(opposite, other));
      if (place >= 0) next[place] = after && twin(after);
      settled.add(place);
    } else if (after && !next.some((other) => other && same(twin(after), other))) next.push(twin(after));
  }
  return next.filter((item) => item !== null);
}

function revisedZones(table: Table, changes: Revision['zones'], isMirrored: boolean): Table['zones'] {
  const zones: Table['zones'] = [...table.zones];
  for (const [side, zone] of changes ?? []) {
    zones[side] = zone;
    if (isMirrored && !changes?.has(1 - side) && (zonesMatch(table) || !table.zones[1 - side]))
      zones[1 - side] = zone && zone.map((point) => halfTurn(table, point));
  }
  return zones;
}

function isOffTable({ width, height }: Table, points: readonly Vec[]): boolean {
  const { left, top, right, bottom } = boundsAround(points);
  return right < 0 || bottom < 0 || left > width || top > height;
}

const LEAST_WALL = 0.1;

function whyUnsound(table: Table, revision: Revision): Refused | null {
  const kept = <T>(changes: Map<number, T | null> | undefined): T[] =>
    [...(changes?.values() ?? [])].filter((item) => item !== null);
  const [pieces, markers, zones] = [kept(revision.terrain), kept(revision.objectives), kept(revision.zones)];
  const valid = validate(z.tuple([terrainSchema.array(), pointSchema.array(), polygonSchema.array()]), [
    pieces,
    markers,
    zones,
  ]);
  if (!valid.ok) return valid;
  if (pieces.some(({ walls }) => walls.some(({ from, to }) => distance(from, to) < LEAST_WALL)))
    return refuse('invalid', `A wall is at least ${LEAST_WALL}" long`);
  // A piece may hang over the edge. A zone may not, unless a smaller table has left one so, to be put right.
  const overhangs = table.zones.some((zone) => zone?.some((at) => isOffTable(table, [at])));
  const points = [...markers, ...(overhangs ? [] : zones.flat())];
  const shapes = [...pieces.map(footprintOf), ...zones, ...points.map((at) => [at])];
  return shapes.some((shape) => isOffTable(table, shape))
    ? refuse('off-table', `That is off the table, which is ${table.width}" by ${table.height}"`)
    : null;
}

/** The table after an edit, or why there can be no such table. Previews and stored edits both come from here. */
export function revised(table: Table, edit: TableEdit, isMirrored: boolean): Result<Revised> {
  const revision = edit(table);
  if (!revision.ok) return revision;
  const refused = whyUnsound(table, revision.value);
  if (refused) return refused;
  const pieces: Pairing<Terrain> = { twin: (piece) => twinOf(table, piece), same: samePiece };
  const markers: Pairing<Vec> = { twin: (at) => halfTurn(table, at), same: (a, b) => samePoints([a], [b]) };
  const terrain = revisedList(table.terrain, revision.value.terrain, isMirrored ? pieces : undefined);
  const objectives = revisedList(table.objectives, revision.value.objectives, isMirrored ? markers : undefined);
  if (terrain.length > MAX_TERRAIN) return refuse('too-many', `A table has at most ${MAX_TERRAIN} pieces of terrain`);
  if (objectives.length > MAX_OBJECTIVES) return refuse('too-many', `A table has at most ${MAX_OBJECTIVES} objectives`);
  const zones = revisedZones(table, revision.value.zones, isMirrored);
  return ok({ table: { ...table, terrain, objectives, zones }, select: revision.value.select });
}
