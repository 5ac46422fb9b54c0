import { streamDice } from '#shared/dice/generator';
import { gridHexes } from '#shared/hex/library/map';
import { contentSchema, type HexContent } from '#shared/hex/rules/content';
import { times } from '#shared/lists';
import { starterGames } from '#shared/starter/hex/library';
import { TERRAIN } from '#shared/starter/hex/terrain';

/** Twelve a side on 64 × 64 hexes of scattered terrain, near enough to fight. */
export function largestGame(): HexContent {
  const starter = starterGames()[0]!;
  const size = { rows: 64, columns: 64 };
  const dice = streamDice('large map');
  const startColumns = [20, 43];
  const cells = gridHexes(size).map(({ y }) =>
    startColumns.includes(y) ? 0 : ([1, 1, 2, 3][dice('terrain', 1, 20)[0]! - 1] ?? 0),
  );
  const actors = startColumns.flatMap((y, side) =>
    times(12, (place) => ({ ...starter.actors[5 * side + (place % 5)], start: { x: 26 + place, y } })),
  );
  const map = { name: 'Large', ...size, cells, terrains: Object.values(TERRAIN) };
  return contentSchema.parse({ ...starter, map, actors });
}
