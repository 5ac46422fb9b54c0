import { distance } from '#shared/geometry/vector';
import { best, sum, times } from '#shared/lists';
import { unitById } from '#shared/tabletop/phases/board';
import { toScreen, type Camera, type Extent } from '../../board/camera';
import type { Question } from './surveyor';

/** About how many pixels the legend covers, and how many more with the options of "Stay or move?". */
const SIZE = { width: 260, height: 137, options: 125 };
const MARGIN = 8;
const PLACES_ON_AN_EDGE = 12;

export interface LegendPlace {
  style: { left: number; top: number | 'auto'; bottom?: number };
  /** Whether it hides a model or a marker even there. */
  isCrowded: boolean;
}

/** The place on the view's edge that hides fewest pieces: a corner if one will do, and far from the unit or its zone. */
export function legendPlaceFor(
  { board, unitId, overlay }: Question,
  camera: Camera,
  { width, height }: Extent,
): LegendPlace {
  const unit = unitById(board, unitId);
  const home = (unit?.models.length ? unit.extent : board.ground.zones[unit?.side ?? 0]?.parts[0]) ?? board.ground.edge;
  const tall = SIZE.height + (overlay === 'stay-or-move' ? SIZE.options : 0);
  const pieces = [
    ...board.units.flatMap(({ models }) => models.map(({ outline }) => outline)),
    ...board.ground.objectives,
  ].map((outline) => ({ ...toScreen(camera, outline), radius: outline.reach * camera.scale }));
  const [roomAcross, roomDown] = [width - SIZE.width - 2 * MARGIN, height - tall - 2 * MARGIN];
  const places = times(PLACES_ON_AN_EDGE + 1, (step) => step / PLACES_ON_AN_EDGE)
    .flatMap((share) => [0, 1].flatMap((end) => [[share, end] as const, [end, share] as const]))
    .map(([across, down]) => {
      const [left, top] = [MARGIN + across * Math.max(0, roomAcross), MARGIN + down * Math.max(0, roomDown)];
      const middle = { x: left + SIZE.width / 2, y: top + tall / 2 };
      const hidden = sum(pieces, ({ x, y, radius }) =>
        Math.abs(middle.x - x) < SIZE.width / 2 + radius && Math.abs(middle.y - y) < tall / 2 + radius ? 1 : 0,
      );
      const isCorner = Number.isInteger(across) && Number.isInteger(down);
      const away = distance(middle, toScreen(camera, home)) / Math.hypot(width, height);
      const style: LegendPlace['style'] = down === 1 ? { left, top: 'auto', bottom: MARGIN } : { left, top };
      return { style, isCrowded: hidden > 0, merit: (Number(isCorner) + Math.min(away, 0.9)) / 2 - hidden };
    });
  return best(places, ({ merit }) => merit) ?? { style: { left: MARGIN, top: MARGIN }, isCrowded: false };
}
