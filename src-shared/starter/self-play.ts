import type { Catalogue } from '../tabletop/phases/game';
import type { EditionId } from '../tabletop/rules/edition';
import { STARTER_ROSTERS } from './armies';
import { AREA_TABLES, MISSION_TABLES } from './tables';
import { STARTER_WEAPONS } from './weapons';

/** What the computer plays itself with, unless it is given other armies. */
export const SELF_PLAY_CATALOGUE: Catalogue = {
  rosters: STARTER_ROSTERS.filter(({ pointsLimit }) => pointsLimit === 2000),
  weapons: STARTER_WEAPONS,
  tables: MISSION_TABLES,
};

/** 11th edition is played for terrain areas. */
export const SELF_PLAY_TABLES: Record<EditionId, Catalogue['tables']> = { '10th': MISSION_TABLES, '11th': AREA_TABLES };
