import { rectangle } from '../geometry/polygon';
import type { Table } from '../tabletop/table/table';
import type { Terrain } from '../tabletop/table/terrain';

const WIDTH = 60;
const HEIGHT = 44;
const WALL_INSET = 0.25;

/** A footprint with two walls that meet in its top right corner, or its top left if `corner` is -1. */
function ruin(x: number, y: number, length: number, width: number, facing: number, corner: 1 | -1 = 1): Terrain {
  const joint = { x: corner * (length / 2 - WALL_INSET), y: WALL_INSET - width / 2 };
  const walls = [
    { from: joint, to: { x: joint.x - corner * length * 0.65, y: joint.y } },
    { from: joint, to: { x: joint.x, y: joint.y + width * 0.65 } },
  ];
  return { type: 'ruin', x, y, facing, height: 5, footprint: rectangle(length, width), walls, floors: [] };
}

/** Each piece is matched by its twin half a turn round the centre, so neither side has the better ground. */
function table(id: string, name: string, half: Terrain[]): Table {
  const twins = half.map((piece) => ({
    ...piece,
    x: WIDTH - piece.x,
    y: HEIGHT - piece.y,
    facing: piece.facing - 180,
  }));
  return {
    id: `starter-${id}`,
    name,
    width: WIDTH,
    height: HEIGHT,
    terrain: [...half, ...twins],
    objectives: [],
    zones: [null, null],
  };
}

export const BROKEN_CROSSROADS = table('broken-crossroads', 'Broken Crossroads', [
  ruin(13, 33, 11, 7, 0),
  ruin(43, 35, 9, 5, 0, -1),
  ruin(8, 20, 7, 5, 90, -1),
]);

export const STARTER_TABLES: Table[] = [
  BROKEN_CROSSROADS,
  table('foundry-quarter', 'Foundry Quarter', [
    ruin(11, 35, 12, 6, 0),
    ruin(31, 36, 10, 5, 0),
    ruin(50, 33, 12, 6, 90, -1),
    ruin(22, 24, 10, 5, 45),
    ruin(7, 24, 6, 4, 0, -1),
  ]),
  table('open-ground', 'Open Ground', []),
];
