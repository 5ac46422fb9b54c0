import { STARTER_DATASHEETS } from './armies';
import { STARTER_CATALOGUE } from './first-table';
import { STARTER_PIECES } from './pieces';

/** All that a new player's library holds for the tabletop game. */
export const STARTER_LIBRARY = { ...STARTER_CATALOGUE, datasheets: STARTER_DATASHEETS, terrainPieces: STARTER_PIECES };
