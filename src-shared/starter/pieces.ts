import { rectangle } from '../geometry/polygon';
import { atAngle, scaled, type Vec } from '../geometry/vector';
import { tidy } from '../tabletop/table/mirror';
import type { TerrainPiece, TerrainType } from '../tabletop/table/terrain';
import { slug } from './sheet-parts';

const WALL_INSET = 0.25;

/** Two walls that meet in the top right corner of a rectangle, or its top left if `corner` is -1. */
export function cornerWalls(length: number, width: number, corner: 1 | -1): TerrainPiece['walls'] {
  const joint = { x: corner * (length / 2 - WALL_INSET), y: WALL_INSET - width / 2 };
  return [
    { from: joint, to: { x: joint.x - corner * length * 0.65, y: joint.y } },
    { from: joint, to: { x: joint.x, y: joint.y + width * 0.65 } },
  ];
}

function piece(name: string, type: TerrainType, height: number, footprint: Vec[]): TerrainPiece {
  return { id: `starter-${slug(name)}`, name, type, height, footprint, walls: [], floors: [] };
}

/** Its floors lie in the corner that the walls make, each smaller than the one below. */
function ruin(name: string, length: number, width: number, corner: 1 | -1, storeys: number[]): TerrainPiece {
  const [x, y] = [corner * (length / 2 - WALL_INSET), WALL_INSET - width / 2];
  const floors = storeys.map((height, index) => {
    const [far, near] = [x - corner * (length / 2 - index), y + 3 - index];
    return {
      height,
      outline: [
        { x, y },
        { x, y: near },
        { x: far, y: near },
        { x: far, y },
      ],
    };
  });
  const walls = cornerWalls(length, width, corner).map(({ from, to }) => ({ from, to: tidy(to) }));
  return { ...piece(name, 'ruin', (storeys.at(-1) ?? 2) + 2, rectangle(length, width)), walls, floors };
}

/** A rough oval, with a corner at each share of its radius. */
function blob(length: number, width: number, shares: number[]): Vec[] {
  return shares.map((share, index) => {
    const { x, y } = scaled(atAngle((2 * Math.PI * index) / shares.length), share / 2);
    return tidy({ x: x * length, y: y * width });
  });
}

const CLOISTER_CORNERS: [number, number][] = [
  [-5, -5],
  [5, -5],
  [5, 5],
  [0, 5],
  [0, 0],
  [-5, 0],
];

export const PIECES = {
  hall: ruin('Great hall', 12, 6, 1, [3]),
  leftHall: ruin('Great hall, left-handed', 12, 6, -1, [3]),
  workshop: ruin('Workshop', 10, 5, 1, [3]),
  shed: ruin('Outbuilding', 7, 5, -1, []),
  tower: ruin('Watchtower', 6, 6, 1, [3, 6]),
  cloister: {
    ...ruin('Cloister', 10, 10, 1, [3]),
    footprint: CLOISTER_CORNERS.map(([x, y]) => ({ x, y })),
  },
  copse: piece('Copse', 'woods', 5, blob(7, 6, [1, 0.92, 1, 0.95, 0.88, 1, 1, 0.9, 0.97, 1, 0.88, 0.96])),
  wood: piece('Long wood', 'woods', 5, blob(11, 6, [1, 0.95, 1, 0.85, 1, 0.97, 1, 0.92, 1, 0.9, 1, 0.96])),
  crater: piece(
    'Shell crater',
    'crater',
    0.5,
    blob(5, 5, [1, 0.97, 1, 0.98, 1, 0.95, 1, 1, 0.96, 1, 0.98, 1, 0.96, 1]),
  ),
  barricade: piece('Barricade', 'barricade', 1.5, rectangle(5, 0.8)),
  pipeline: piece('Pipeline', 'barricade', 2, rectangle(8, 1)),
  wreck: piece('Wreckage', 'debris', 2, blob(4.5, 3, [1, 0.8, 1, 0.9, 1, 0.75, 1])),
  statue: piece('Fallen statue', 'debris', 3, blob(3, 3, [1, 1, 1, 1, 1, 1])),
  hill: piece('Low hill', 'hill', 2, blob(8, 6, [1, 0.97, 0.92, 1, 1, 0.95, 1, 0.94, 1, 0.97, 0.92, 1])),
  container: piece('Container', 'hill', 2.5, rectangle(5, 2.5)),
} satisfies Record<string, TerrainPiece>;

export const STARTER_PIECES: TerrainPiece[] = Object.values(PIECES);
