import { z } from 'zod';
import { idSchema, nameSchema, wholeNumber } from '../../fields';
import { sameHex, type Hex } from '../../geometry/hex';
import { times, unique } from '../../lists';
import { ok, refuse, type Result } from '../../result';
import { complain, fieldsOf, hexSchema, MAX_MAP_SIZE, MAX_SQUAD_SIZE } from './parts';

const MIN_MAP_SIZE = 2;
export const MAX_MAP_TERRAINS = 256;
const TOO_MANY_TERRAINS = `A map uses at most ${MAX_MAP_TERRAINS} terrain types`;
const TOO_MANY_STARTS = `A side has at most ${MAX_SQUAD_SIZE} start hexes`;

export const SIDES = [0, 1] as const;
export type Side = (typeof SIDES)[number];
export const sideSchema = z.literal(SIDES, { error: 'A side is 0 or 1' });
export const otherSide = (side: Side): Side => (side === 0 ? 1 : 0);

export const gridFields = {
  rows: wholeNumber('The number of rows', MIN_MAP_SIZE, MAX_MAP_SIZE),
  columns: wholeNumber('The number of columns', MIN_MAP_SIZE, MAX_MAP_SIZE),
  /** Row by row, each hex's place in the map's list of terrain types. */
  cells: z
    .array(wholeNumber("A hex's terrain", 0, MAX_MAP_TERRAINS - 1))
    .max(MAX_MAP_SIZE ** 2, `A map has at most ${MAX_MAP_SIZE} × ${MAX_MAP_SIZE} hexes`),
};
export type Grid = z.infer<z.ZodObject<typeof gridFields>>;

export function isOnGrid({ rows, columns }: Pick<Grid, 'rows' | 'columns'>, { x, y }: Hex): boolean {
  return x >= 0 && x < rows && y >= 0 && y < columns;
}

/** Where a hex is in `cells`, and in any other list with an entry for each hex. */
export function cellIndex({ columns }: Pick<Grid, 'columns'>, { x, y }: Hex): number {
  return x * columns + y;
}

export function gridHexes({ rows, columns }: Pick<Grid, 'rows' | 'columns'>): Hex[] {
  return times(rows * columns, (index) => ({ x: Math.floor(index / columns), y: index % columns }));
}

export function hexName({ x, y }: Hex): string {
  return `row ${x}, column ${y}`;
}

export function checkGrid({ rows, columns, cells }: Grid, terrainCount: number, context: z.RefinementCtx): void {
  if (cells.length !== rows * columns) {
    complain(context, ['cells'], `A map of ${rows} × ${columns} has ${rows * columns} hexes, not ${cells.length}`);
  }
  const stray = cells.findIndex((cell) => cell >= terrainCount);
  if (stray >= 0) complain(context, ['cells', stray], `A hex's terrain is from 0 to ${terrainCount - 1} on this map`);
}

const startsSchema = z.array(hexSchema).max(MAX_SQUAD_SIZE, TOO_MANY_STARTS);

export const mapSchema = fieldsOf('A map', {
  id: idSchema,
  name: nameSchema,
  ...gridFields,
  terrainIds: z.array(idSchema).min(1, 'A map uses at least 1 terrain type').max(MAX_MAP_TERRAINS, TOO_MANY_TERRAINS),
  /** Where each side's actors begin, in squad order. */
  starts: z.tuple([startsSchema, startsSchema]),
}).superRefine((map, context) => {
  checkGrid(map, map.terrainIds.length, context);
  const taken = new Set<string>();
  for (const side of SIDES) {
    map.starts[side].forEach((hex, place) => {
      const path = ['starts', side, place];
      if (!isOnGrid(map, hex)) {
        complain(context, path, `A start hex is in rows 0 to ${map.rows - 1} and columns 0 to ${map.columns - 1}`);
      } else if (taken.has(hexName(hex))) complain(context, path, `Only one actor can start at ${hexName(hex)}`);
      taken.add(hexName(hex));
    });
  }
});
export type HexMap = z.infer<typeof mapSchema>;

export function terrainIdAt(map: HexMap, hex: Hex): string | undefined {
  return isOnGrid(map, hex) ? map.terrainIds[map.cells[cellIndex(map, hex)] ?? -1] : undefined;
}

/** Lists only the terrain types in use, so that one which has been painted over can be deleted. */
export function packTerrain(idOfEachHex: readonly string[]): Pick<HexMap, 'terrainIds' | 'cells'> {
  const terrainIds = unique(idOfEachHex);
  return { terrainIds, cells: idOfEachHex.map((id) => terrainIds.indexOf(id)) };
}

/** One terrain throughout, with five start hexes a side on the left and right edges where there is room. */
export function blankMap(head: Pick<HexMap, 'id' | 'name' | 'rows' | 'columns'>, terrainId: string): HexMap {
  const count = Math.min(5, head.rows);
  const edge = (y: number): Hex[] => times(count, (place) => ({ x: Math.floor((head.rows - count) / 2) + place, y }));
  const cells = times(head.rows * head.columns, () => 0);
  return { ...head, terrainIds: [terrainId], cells, starts: [edge(0), edge(head.columns - 1)] };
}

/** The part of a brush stroke that is off the map is ignored. */
export function paintMap(map: HexMap, hexes: readonly Hex[], terrainId: string): HexMap {
  const ids = map.cells.map((cell) => map.terrainIds[cell] ?? terrainId);
  for (const hex of hexes) if (isOnGrid(map, hex)) ids[cellIndex(map, hex)] = terrainId;
  return { ...map, ...packTerrain(ids) };
}

/** A side's start hexes as one group: by the right edge if they were in the right half, and up if the foot is cut off. */
function movedStarts(map: HexMap, side: Side, size: Pick<Grid, 'rows' | 'columns'>): Hex[] {
  const starts = map.starts[side];
  const across = starts.every(({ y }) => 2 * y >= map.columns) ? size.columns - map.columns : 0;
  const rows = starts.map(({ x }) => x);
  const up = Math.max(0, Math.min(Math.max(...rows) + 1 - size.rows, ...rows));
  return starts.map(({ x, y }) => ({ x: x - up, y: y + across })).filter((hex) => isOnGrid(size, hex));
}

/** Keeps the top left corner's terrain. Start hexes follow the edges, and those left without room are dropped. */
export function resizeMap(map: HexMap, size: Pick<Grid, 'rows' | 'columns'>, fillTerrainId: string): HexMap {
  const ids = gridHexes(size).map((hex) => terrainIdAt(map, hex) ?? fillTerrainId);
  const first = movedStarts(map, 0, size);
  const second = movedStarts(map, 1, size).filter((hex) => !first.some((taken) => sameHex(taken, hex)));
  return { ...map, rows: size.rows, columns: size.columns, ...packTerrain(ids), starts: [first, second] };
}

/** Makes a hex one of a side's start hexes, or takes it away if it is one already. */
export function toggleStart(map: HexMap, side: Side, hex: Hex): Result<HexMap> {
  if (!isOnGrid(map, hex)) return refuse('off-map', 'That hex is off the map', 'starts');
  const without = (from: Side): Hex[] => map.starts[from].filter((start) => !sameHex(start, hex));
  const starts: HexMap['starts'] = [without(0), without(1)];
  if (starts[side].length === map.starts[side].length) starts[side].push(hex);
  return starts[side].length > MAX_SQUAD_SIZE ? refuse('invalid', TOO_MANY_STARTS, 'starts') : ok({ ...map, starts });
}
