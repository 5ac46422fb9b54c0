import { radians, type Vec } from '#shared/geometry/vector';
import { hasTrait } from '#shared/tabletop/abilities/ability';
import type { BoardModel, BoardUnit } from '#shared/tabletop/phases/board';
import { rangedProfilesOf } from '#shared/tabletop/phases/armoury';
import { hasKeyword } from '#shared/tabletop/rules/keywords';
import type { Painter } from '../../board/Drawing';
import type { Colours } from '../../ui/theme';
import { fill, stroke, traceDisc, traceOutlines, type Pen, write } from '../../board/pen';

/** Drawn in a square from -1 to 1, pointing along x. */
const GLYPHS = {
  trooper: new Path2D('M.8 0L-.55.7V-.7Z'),
  leader: new Path2D('M.85 0L-.15.9H-.75L.15 0L-.75-.9H-.15Z'),
  character: new Path2D('M1 0L.32.24L.31.95L-.12.38L-.81.59L-.4 0L-.81-.59L-.12-.38L.31-.95L.32-.24Z'),
  melta: new Path2D('M1 0Q.3.6-.25.6A.6.6 0 0 1-.25-.6Q.3-.6 1 0Z'),
  special: new Path2D('M1-.2V.2H0V.6H-.8V-.6H0V-.2Z'),
  rider: new Path2D('M1.5 0L.3.7V.28H-1.3V-.28H.3V-.7Z'),
  monster: new Path2D('M1 0L.3.35L.55.9L-.3.6L-.9 0L-.3-.6L.55-.9L.3-.35Z'),
  vehicle: new Path2D('M1.3-.12V.12H.4A.55.55 0 1 1 .4-.12ZM-1.3.85H1.3V1.25H-1.3ZM-1.3-1.25H1.3V-.85H-1.3Z'),
  aircraft: new Path2D(
    'M1.3 0L.35.2L-.35 1.15H-.65L-.4.2L-.85.15L-1.05.5H-1.25V-.5H-1.05L-.85-.15L-.4-.2L-.65-1.15H-.35L.35-.2Z',
  ),
  walker: new Path2D('M.55-.3V.3L.2.5H-.6V-.5H.2ZM-.45.62H1V.95H-.45ZM-.45-.95H1V-.62H-.45Z'),
};

/** Its role in the unit at a glance: a gun that most of the unit lacks shows, and so does a lone leader. */
function glyphOf({ members }: BoardUnit, model: BoardModel): Path2D {
  const is = (keyword: string): boolean => hasKeyword(model.sheet.keywords, keyword);
  if (is('Aircraft')) return GLYPHS.aircraft;
  if (is('Vehicle')) return is('Walker') ? GLYPHS.walker : GLYPHS.vehicle;
  if (is('Monster')) return GLYPHS.monster;
  if (is('Character') && model.kind.count === 1) return GLYPHS.character;
  if (is('Mounted')) return GLYPHS.rider;
  const commonest = members.reduce((most, member) => (member.kind.count > most.kind.count ? member : most), model);
  const guns = rangedProfilesOf(model);
  if (guns.some(({ abilities }) => abilities.some(({ id }) => id === 'melta'))) return GLYPHS.melta;
  if (commonest.kind === model.kind) return GLYPHS.trooper;
  const carriesMore = (profileId: string): boolean =>
    !commonest.weapons.some(({ profiles }) => profiles.some(({ id }) => id === profileId));
  const hasOwnGun = guns.some(({ id, abilities }) => carriesMore(id) && !hasTrait(abilities, 'sidearm'));
  return hasOwnGun && model.stats.wounds <= commonest.stats.wounds ? GLYPHS.special : GLYPHS.leader;
}

function paintGlyph(pen: Pen, unit: BoardUnit, model: BoardModel, colour: string): void {
  const { x, y, facing, halfLength, halfWidth } = model.outline;
  const size = 0.56 * Math.min(halfLength, halfWidth);
  pen.save();
  pen.translate(x, y);
  pen.rotate(radians(facing));
  pen.scale(size, size);
  pen.fillStyle = colour;
  pen.fill(glyphOf(unit, model));
  pen.restore();
}

function paintFigure(pen: Pen, at: Vec, radius: number, text: string, ground: string, colours: Colours): void {
  traceDisc(pen, at, radius);
  fill(pen, ground);
  write(pen, text, at, radius, colours.chrome);
}

/** A wounded model shows the wounds it has left, on a disc that hides its glyph. */
function paintWounds(pen: Pen, { outline, stats, woundsLost }: BoardModel, colours: Colours, pixel: number): void {
  const radius = Math.max(6.5 * pixel, Math.min(0.62 * outline.halfWidth, 13 * pixel));
  paintFigure(pen, outline, radius, `${stats.wounds - woundsLost}`, colours.warn, colours);
}

/** The height of the floor that a model stands on, on a tag at its shoulder. */
function paintFloor(pen: Pen, { outline, z }: BoardModel, colours: Colours, pixel: number): void {
  const at = { x: outline.x - 0.7 * outline.halfWidth, y: outline.y - 0.7 * outline.halfWidth };
  paintFigure(pen, at, 5.5 * pixel, `${Math.round(z)}`, colours.text, colours);
}

/** The edge is drawn inwards, so a token is exactly the size of its base. One that has acted is hollow. */
export function paintUnit(unit: BoardUnit, colours: Colours, isDone: boolean = false): Painter {
  return (pen, pixel) => {
    const colour = colours[`side-${unit.side}`];
    traceOutlines(
      pen,
      unit.models.map(({ outline }) => outline),
      -0.75 * pixel,
    );
    fill(pen, isDone ? colours.ground : colours[`side-${unit.side}-fill`]);
    stroke(pen, colour, 1.5 * pixel, { alpha: isDone ? 0.55 : 1, dash: unit.status.isShocked ? 3 * pixel : 0 });
    for (const model of unit.models) {
      paintGlyph(pen, unit, model, isDone ? colours.faint : colour);
      if (model.z > 0) paintFloor(pen, model, colours, pixel);
      if (model.woundsLost > 0) paintWounds(pen, model, colours, pixel);
    }
  };
}
