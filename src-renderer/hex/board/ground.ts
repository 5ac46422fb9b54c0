import type { Hex } from '#shared/geometry/hex';
import { HEX_CORNERS } from '#shared/geometry/hex-layout';
import type { Terrain } from '#shared/hex/library/terrain';
import { boardOf } from '#shared/hex/rules/board';
import type { GameMap } from '#shared/hex/rules/content';
import { groupBy } from '#shared/lists';
import type { Painter } from '../../board/Drawing';
import { fill } from '../../board/pen';
import type { Colours } from '../../ui/theme';
import { extentOf } from './layout';
import { keptForPanning, stamp } from './stamp';
import { shapeOf, TERRAIN_PATHS } from './symbols';

const mix = (colour: string, percent: number, into: string): string =>
  `color-mix(in srgb, ${colour} ${percent}%, ${into})`;

/** A terrain's colour, toned to the theme. Open ground stays quiet, and what cannot be entered is the most solid. */
export function inksOf(terrain: Terrain, { ground, text }: Colours): { fill: string; symbol: string } {
  const isOpen = terrain.symbol === 'none' && terrain.cover === 0 && terrain.movementCost === 1 && !terrain.blocksSight;
  if (terrain.movementCost === null)
    return { fill: mix(terrain.colour, 85, ground), symbol: mix(terrain.colour, 25, ground) };
  return { fill: mix(terrain.colour, isOpen ? 10 : 34, ground), symbol: mix(terrain.colour, 78, text) };
}

export function paintTerrain(terrain: Terrain, hexes: readonly Hex[], colours: Colours): Painter {
  const inks = inksOf(terrain, colours);
  return (pen, pixel) =>
    stamp(pen, hexes, (picture) => {
      fillHex(picture, inks.fill, pixel);
      picture.fillStyle = inks.symbol;
      picture.fill(shapeOf(TERRAIN_PATHS[terrain.symbol]));
    });
}

export function paintGround(map: GameMap, colours: Colours): Painter {
  const patches = groupBy(boardOf(map).cells, ({ kind }) => kind).map((patch) =>
    paintTerrain(
      patch[0].terrain,
      patch.map(({ hex }) => hex),
      colours,
    ),
  );
  return keptForPanning(extentOf(map), (pen, pixel) => patches.forEach((paint) => paint(pen, pixel)));
}

/** About the origin, and a little small, which leaves the grid as the gaps between hexes. */
export function fillHex(pen: CanvasRenderingContext2D, colour: string, pixel: number, alpha: number = 1): void {
  const size = 1 - Math.min(0.06, 0.9 * pixel);
  pen.beginPath();
  for (const { x, y } of HEX_CORNERS) pen.lineTo(x * size, y * size);
  fill(pen, colour, alpha);
}
