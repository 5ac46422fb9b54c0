import type { Hex } from '../../geometry/hex';
import { packTerrain, type HexMap } from '../../hex/library/map';
import { TERRAIN } from './terrain';

const KEY: Record<string, string> = { f: TERRAIN.forest.id, r: TERRAIN.rock.id, '#': TERRAIN.blocked.id };

/** Squads of five take the first five, and the rest make room for twelve. */
const STARTS: readonly Hex[] = [
  ...[5, 3, 7].map((x) => ({ x, y: 1 })),
  ...[4, 7, 5, 6, 2, 9].map((x) => ({ x, y: 0 })),
  ...[4, 6, 8].map((x) => ({ x, y: 1 })),
];

/**
 * The drawing is the upper half of the map, and the lower half is the same turned round. With an even number of
 * columns that is a true rotation of the hexes, so neither side has the better ground.
 */
function turnedMap(id: string, name: string, drawing: readonly string[]): HexMap {
  const half = drawing.flatMap((row) => row.split(' ')).map((mark) => KEY[mark] ?? TERRAIN.empty.id);
  const rows = 2 * drawing.length;
  const columns = half.length / drawing.length;
  const opposite = STARTS.map(({ x, y }) => ({ x: rows - 1 - x, y: columns - 1 - y }));
  return { id, name, rows, columns, ...packTerrain([...half, ...half.toReversed()]), starts: [[...STARTS], opposite] };
}

export const MAPS: readonly HexMap[] = [
  turnedMap('crossing', 'The Crossing', [
    '. . . . f f . . . . . . . f f . . .',
    '. . . f f . . . r r . . . . f . . .',
    '. . . . . . . . r . . . # . . . . .',
    '. . . . r . . . . . . f # . . . . .',
    '. . . . # . . f . . . f . . r . . .',
    '. . . . # . f f . . . . . . . . . .',
  ]),
  turnedMap('deepwood', 'Deepwood', [
    '. . f f f f . . f f f . . f f f . .',
    '. . . f f . . f f # f . . . f f . .',
    '. . . . . . . f f f . . r . . . . .',
    '. . . f # f . . . . . f f f . . . .',
    '. . . f f f . . r . . f # f f . . .',
    '. . . . f . . f # . . . f . . . . .',
  ]),
  turnedMap('old-town', 'Old Town', [
    '. . . . . . . . f . . . . . . . . .',
    '. . . # # . r . . . # # # . . f . .',
    '. . . # . . . . . . . r # . . . . .',
    '. . . . . . # # . f . . . . # . . .',
    '. . . f # . r # . . . # . . # . . .',
    '. . . . # . . . . . . # f . . . . .',
  ]),
];
