import type { Catalogue } from '../tabletop/phases/game';
import { STARTER_ROSTERS } from './armies';
import { MISSION_TABLES } from './tables';
import { STARTER_WEAPONS } from './weapons';

/** What the computer plays itself with, unless it is given other armies. */
export const SELF_PLAY_CATALOGUE: Catalogue = {
  rosters: STARTER_ROSTERS.filter(({ pointsLimit }) => pointsLimit === 2000),
  weapons: STARTER_WEAPONS,
  tables: MISSION_TABLES,
};
