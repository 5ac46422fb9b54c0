import { rectangle } from '../geometry/polygon';
import { deployed, MAP_SIZE, type DeploymentId } from '../tabletop/table/deployments';
import { halfTurn } from '../tabletop/table/mirror';
import type { Table } from '../tabletop/table/table';
import type { Terrain, TerrainPiece } from '../tabletop/table/terrain';
import { cornerWalls, PIECES } from './pieces';
import { slug } from './sheet-parts';

function ruin(x: number, y: number, length: number, width: number, facing: number, corner: 1 | -1 = 1): Terrain {
  const walls = cornerWalls(length, width, corner);
  return { type: 'ruin', x, y, facing, height: 5, footprint: rectangle(length, width), walls, floors: [] };
}

function at(
  { type, height, footprint, walls, floors }: TerrainPiece,
  x: number,
  y: number,
  facing: number = 0,
): Terrain {
  return { type, height, footprint, walls, floors, x, y, facing };
}

/** Each piece is matched by its twin half a turn round the centre, so neither side has the better ground. */
function table(name: string, map: DeploymentId | null, half: Terrain[]): Table {
  const twins = half.map((piece) => ({ ...piece, ...halfTurn(MAP_SIZE, piece), facing: piece.facing - 180 }));
  return {
    id: `starter-${slug(name)}`,
    name,
    ...MAP_SIZE,
    terrain: [...half, ...twins],
    ...(map ? deployed(map, MAP_SIZE) : { objectives: [], zones: [null, null] }),
  };
}

export const BROKEN_CROSSROADS = table('Broken Crossroads', null, [
  ruin(13, 33, 11, 7, 0),
  ruin(43, 35, 9, 5, 0, -1),
  ruin(8, 20, 7, 5, 90, -1),
]);

const { hall, leftHall, workshop, shed, tower, cloister, copse, wood, crater } = PIECES;
const { barricade, pipeline, wreck, statue, hill, container } = PIECES;

/** One for each deployment map. */
export const MISSION_TABLES: Table[] = [
  table('Foundry Quarter', 'MAP-DAWN', [
    at(hall, 11, 35),
    at(workshop, 29, 33),
    at(leftHall, 47, 34),
    at(shed, 19.5, 22, 90),
    at(container, 3, 24, 90),
    at(crater, 21, 40),
    at(barricade, 57, 28.5),
  ]),
  table('Cooling Yards', 'MAP-HAMMER', [
    at(hall, 15, 7.5, 90),
    at(workshop, 15.5, 23, 90),
    at(cloister, 13, 38, 0),
    at(workshop, 29, 13.5, 180),
    at(container, 24, 39, 90),
    at(pipeline, 5, 14),
    at(crater, 23, 26),
  ]),
  table('Chapel Cross', 'MAP-SEARCH', [
    at(cloister, 17, 31),
    at(leftHall, 30, 37, 90),
    at(workshop, 6, 21),
    at(tower, 19, 16.5, 45),
    at(copse, 6, 7),
    at(crater, 5, 39),
    at(statue, 40, 39),
  ]),
  table('Slagheap Road', 'MAP-CRUCIBLE', [
    at(hall, 18, 30, 55),
    at(workshop, 8, 14.5, 55),
    at(workshop, 24, 14.5, 235),
    at(shed, 28, 40.5),
    at(hill, 5, 32, 90),
    at(wreck, 13, 4, 20),
    at(crater, 12, 40.5),
  ]),
  table('Thornwood Verge', 'MAP-SWEEP', [
    at(hall, 16, 32),
    at(workshop, 35, 38.5),
    at(shed, 52, 37),
    at(workshop, 19.5, 18.5, 60),
    at(wood, 4, 26, 90),
    at(copse, 31, 30.5),
    at(barricade, 10, 14.5),
  ]),
  table('Signal Ridge', 'MAP-TIPPING', [
    at(hall, 19, 34, 90),
    at(workshop, 9.5, 10, 90),
    at(tower, 20, 18.5),
    at(shed, 8, 25, 90),
    at(hill, 31, 33.5, 20),
    at(wreck, 6, 38, 150),
    at(barricade, 43, 38, 90),
  ]),
];

/** A square at the centre, with a short wall in two opposite corners. */
const PLAZA: Terrain = {
  ...ruin(MAP_SIZE.width / 2, MAP_SIZE.height / 2, 8, 8, 0),
  walls: [1, -1].map((side) => ({ from: { x: 3.75 * side, y: 3.75 * side }, to: { x: 0.75 * side, y: 3.75 * side } })),
};

/** 11-OBJ-1, 11-MIS-2: our own layout. Its objectives are the plaza, and the `held` areas with their twins. */
function areaTable(name: string, map: DeploymentId, held: Terrain[], others: Terrain[]): Table {
  const plain = table(name, map, [...held, ...others]);
  const objectives = [PLAZA, ...held, ...held.map((piece) => halfTurn(MAP_SIZE, piece))].map(({ x, y }) => ({ x, y }));
  return { ...plain, name: `${name} (our own, for 11th)`, terrain: [...plain.terrain, PLAZA], objectives };
}

export const AREA_TABLES: Table[] = [
  areaTable(
    'Five Bastions',
    'MAP-DAWN',
    [at(workshop, 30, 37), at(shed, 9, 22, 90)],
    [at(hall, 11, 36), at(leftHall, 48, 33.5), at(barricade, 19.5, 26.5), at(crater, 19, 18)],
  ),
  areaTable(
    'Long Causeway',
    'MAP-HAMMER',
    [at(workshop, 10, 22, 90), at(shed, 30, 37)],
    [at(hall, 15, 7.5, 90), at(workshop, 15.5, 37, 90), at(copse, 20.5, 17.5), at(container, 21, 28)],
  ),
  areaTable(
    'Quartered Market',
    'MAP-SEARCH',
    [at(workshop, 13, 34), at(tower, 13, 11)],
    [at(leftHall, 30, 37, 90), at(shed, 6, 22), at(crater, 19, 23), at(wreck, 22, 15)],
  ),
];

export const STARTER_TABLES: Table[] = [BROKEN_CROSSROADS, ...MISSION_TABLES, table('Open Ground', null, [])];
