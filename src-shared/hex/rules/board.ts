import { hexNeighbours, isLineClear, type Hex } from '../../geometry/hex';
import { onceEach } from '../../once-each';
import { cellIndex, gridHexes, isOnGrid } from '../library/map';
import type { Terrain } from '../library/terrain';
import type { GameMap } from './content';

export interface Cell {
  /** Its place in `Board.cells`. */
  index: number;
  hex: Hex;
  terrain: Terrain;
  /** The terrain's place in the map's list. */
  kind: number;
  /** To enter it. Infinite where it is impassable. */
  cost: number;
  neighbours: Cell[];
}

/** A map arranged for quick questions. */
export interface Board {
  cells: readonly Cell[];
  /** For a hex that is known to be on the map. */
  cellAt(hex: Hex): Cell;
  /** HEX-11 */
  canSee(from: Hex, to: Hex): boolean;
}

function buildBoard(map: GameMap): Board {
  const cells = gridHexes(map).map((hex, index): Cell => {
    const kind = map.cells[index] ?? -1;
    const terrain = map.terrains[kind];
    if (!terrain) throw new Error(`Hex ${index} of ${map.name} has no terrain`);
    return { index, hex, terrain, kind, cost: terrain.movementCost ?? Infinity, neighbours: [] };
  });
  const cellAt = (hex: Hex): Cell => {
    const cell = isOnGrid(map, hex) ? cells[cellIndex(map, hex)] : undefined;
    if (!cell) throw new Error(`${map.name} has no hex at ${hex.x}, ${hex.y}`);
    return cell;
  };
  for (const cell of cells) {
    cell.neighbours = hexNeighbours(cell.hex)
      .filter((hex) => isOnGrid(map, hex))
      .map(cellAt);
  }
  // A line can stray above the first row or below the last, where nothing blocks, but never beside the columns.
  const opaque = Uint8Array.from(cells, (cell) => Number(cell.terrain.blocksSight));
  const blocks = (row: number, column: number): boolean => opaque[row * map.columns + column] === 1;
  return { cells, cellAt, canSee: (from, to) => isLineClear(from, to, blocks) };
}

export const boardOf = onceEach(buildBoard);
