import type { Vec } from '../geometry/vector';
import { newGame, type Catalogue, type Game } from '../tabletop/phases/game';
import { formUp } from '../tabletop/phases/placing';
import { openBoard } from '../tabletop/ruleset';
import { EMBER_VANGUARD, RUSTBORN_HOST, STARTER_ROSTERS } from './armies';
import { BROKEN_CROSSROADS, STARTER_TABLES } from './tables';
import { STARTER_WEAPONS } from './weapons';

export const STARTER_CATALOGUE: Catalogue = {
  weapons: STARTER_WEAPONS,
  rosters: STARTER_ROSTERS,
  tables: STARTER_TABLES,
};

// The Lancers stand one move short of half range of the Crawler, so the first drag shows what Melta does.
const SPOTS: Record<string, Vec> = {
  '0:ember-lancers': { x: 28, y: 28 },
  '0:line-wardens': { x: 12.5, y: 33.4 },
  '0:ash-riders': { x: 51, y: 33 },
  '0:cinder-strider': { x: 33, y: 38 },
  '1:siege-crawler': { x: 33, y: 15.5 },
  '1:scrap-mob': { x: 47.5, y: 10.6 },
  '1:iron-revenants': { x: 21, y: 16 },
  '1:slag-gunners': { x: 16.5, y: 8.5 },
};

/** The sandbox that a new player first sees. */
export function firstTable(): Game {
  const game = newGame({
    mode: 'sandbox',
    tableId: BROKEN_CROSSROADS.id,
    rosterIds: [EMBER_VANGUARD.id, RUSTBORN_HOST.id],
  });
  const poses = openBoard(game, STARTER_CATALOGUE).units.flatMap((unit) => {
    const spot = SPOTS[unit.id];
    return spot ? Object.entries(formUp(unit, spot)) : [];
  });
  return { ...game, poses: Object.fromEntries(poses) };
}
