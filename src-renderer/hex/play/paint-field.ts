import { hexDistance, type Hex } from '#shared/geometry/hex';
import { isInRange, optimalRange } from '#shared/hex/damage/formula';
import { boardOf } from '#shared/hex/rules/board';
import { profileOf, type HexContent } from '#shared/hex/rules/content';
import { reachableHexes } from '#shared/hex/rules/movement';
import { damageField } from '#shared/hex/rules/preview';
import type { ActorState, HexState } from '#shared/hex/rules/state';
import { groupBy } from '#shared/lists';
import type { Painter } from '../../board/Drawing';
import { stroke } from '../../board/pen';
import type { Colours } from '../../ui/theme';
import { paintFigure } from '../board/figure';
import { fillHex } from '../board/ground';
import { extentOf, TINY_HEX_PIXELS, traceBorder } from '../board/layout';
import { keptForPanning, mosaic, stamp } from '../board/stamp';

/** The side of a hex, in pixels, below which its figure could not be read. */
const LEAST_PIXELS_FOR_FIGURES = 17;
const MOST_TINY_HEXES_STAMPED = 800;
const SHADOW = { colour: '#000', alpha: 0.3 };

/** Each hex shaded by a plain hit's damage from `from`. Hexes in range but out of sight lie in shadow. */
export function paintDamage(
  state: HexState,
  content: HexContent,
  actor: ActorState,
  from: Hex,
  colours: Colours,
): Painter {
  const { weapon } = profileOf(content, actor.id);
  if (!weapon) return () => undefined;
  const field = damageField(state, content, actor, from);
  const inRange = boardOf(content.map).cells.flatMap(({ hex, index, cost }) => {
    const distance = hexDistance(from, hex);
    const isOptimal = distance === optimalRange(weapon);
    return cost < Infinity && isInRange(weapon, distance) ? [{ hex, damage: field[index] ?? null, isOptimal }] : [];
  });
  const most = Math.max(1, ...inRange.map(({ damage }) => damage ?? 0));
  const shades = groupBy(inRange, ({ damage, isOptimal }) => `${damage} ${isOptimal}`).map((shade) => {
    const [{ damage, isOptimal }] = shade;
    const tint =
      damage === null ? SHADOW : { colour: colours[`side-${actor.side}`], alpha: 0.08 + 0.34 * (damage / most) ** 3 };
    return { ...tint, damage, isOptimal, hexes: shade.map(({ hex }) => hex) };
  });
  return keptForPanning(extentOf(content.map), (pen, pixel) => {
    if (1 / pixel < TINY_HEX_PIXELS && inRange.length > MOST_TINY_HEXES_STAMPED)
      return mosaic(pen, content.map, shades);
    for (const { hexes, colour, alpha, damage, isOptimal } of shades) {
      stamp(pen, hexes, (picture) => {
        fillHex(picture, colour, pixel, alpha);
        if (damage === null || 1 / pixel < LEAST_PIXELS_FOR_FIGURES) return;
        picture.globalAlpha = isOptimal ? 1 : 0.72;
        paintFigure(picture, `${damage}`, { x: 0, y: 0.52 }, { size: isOptimal ? 0.5 : 0.38, colour: colours.text });
      });
    }
  });
}

/** A line round the hexes that an actor can still move to. */
export function paintReach(state: HexState, content: HexContent, actor: ActorState, colours: Colours): Painter {
  const moves = reachableHexes(state, content, actor);
  const passed = moves.flatMap(({ path }) => path);
  const ends = moves.map(({ to }) => to);
  return (pen, pixel) => {
    stamp(pen, ends, (picture) => {
      picture.fillStyle = colours.text;
      picture.globalAlpha = 0.55;
      picture.arc(0, 0, 0.08, 0, 2 * Math.PI);
      picture.fill();
    });
    pen.beginPath();
    pen.lineCap = 'round';
    traceBorder(pen, [...new Set(passed)]);
    stroke(pen, colours.text, Math.min(0.2, 2 * pixel), { alpha: 0.85 });
  };
}
