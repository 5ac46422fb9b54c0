import { STARTER_CATALOGUE } from '#shared/starter/first-table';
import { boardOfPair } from '#shared/tabletop/opponent/self-play';
import type { Board } from '#shared/tabletop/phases/board';
import type { Catalogue } from '#shared/tabletop/phases/game';
import type { EditionId } from '#shared/tabletop/rules/edition';
import { openBoard } from '#shared/tabletop/ruleset';

export function startersOf(points: number): Catalogue {
  return {
    ...STARTER_CATALOGUE,
    rosters: STARTER_CATALOGUE.rosters.filter(({ pointsLimit }) => pointsLimit === points),
  };
}

/** The same armies in one corner of each table, where they meet at once and often have no room. */
export function cramped(catalogue: Catalogue): Catalogue {
  const [width, height] = [36, 36];
  const tables = catalogue.tables.map((table) => {
    const terrain = table.terrain.filter(({ x, y }) => x < width && y < height);
    return { ...table, width, height, terrain, objectives: [], zones: [null, null] as [null, null] };
  });
  return { ...catalogue, tables };
}

/** The start of a game of self-play. Spare command points bring out the rarer stratagems. */
export function ordeal(
  catalogue: Catalogue,
  seed: string,
  pair: number,
  sparePoints = 0,
  edition: EditionId = '10th',
): Board {
  const board = boardOfPair({ edition, catalogue, seed }, pair);
  return openBoard({ ...board.game, commandPoints: [sparePoints, sparePoints] }, board.catalogue);
}
