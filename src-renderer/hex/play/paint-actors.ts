import type { Vec } from '#shared/geometry/vector';
import { profileOf, type Profile } from '#shared/hex/rules/content';
import type { ActorState } from '#shared/hex/rules/state';
import type { Painter } from '../../board/Drawing';
import { fill, stroke, traceDisc, traceLine, type Pen } from '../../board/pen';
import type { Colours } from '../../ui/theme';
import { paintFigure } from '../board/figure';
import { centreOf, traceHex } from '../board/layout';
import { shapeOf, WEAPON_PATHS, weaponSymbol } from '../board/symbols';
import type { Recent } from './recent';
import type { Scene } from './scene';

const RADIUS = 0.66;
const BADGES = {
  braced: 'M0-.9L.75-.6V.1Q.7.65 0 1Q-.7.65-.75.1V-.6Z',
  burning: WEAPON_PATHS.flame,
  suppressed: 'M-.25-.85H.25V0H.75L0 .9L-.75 0H-.25Z',
  slowed: 'M-.65-.85H.65L.12 0L.65.85H-.65L-.12 0Z',
};

function paintShape(pen: Pen, pathData: string, { x, y }: Vec, size: number, colour: string): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(size, size);
  pen.fillStyle = colour;
  pen.fill(shapeOf(pathData));
  pen.restore();
}

/** Its weapon, its health as a ring and a figure, and a badge for each status. One that has acted is dimmed. */
function paintToken(pen: Pen, actor: ActorState, profile: Profile, at: Vec, colours: Colours): void {
  const colour = colours[`side-${actor.side}`];
  const ink = actor.acted ? colours.muted : colours.text;
  traceDisc(pen, at, RADIUS);
  fill(pen, actor.acted ? colours.ground : colours[`side-${actor.side}-fill`]);
  stroke(pen, colours.chrome, 0.2);
  stroke(pen, colour, 0.12, { alpha: 0.25 });
  traceDisc(pen, at, RADIUS, actor.health / profile.maxHealth);
  stroke(pen, colour, 0.12, { alpha: actor.acted ? 0.65 : 1 });
  paintShape(pen, WEAPON_PATHS[weaponSymbol(profile.weapon)], { x: at.x, y: at.y - 0.18 }, 0.33, ink);
  paintFigure(pen, `${actor.health}`, { x: at.x, y: at.y + 0.33 }, { size: 0.37, colour: ink });

  const marks = [...(actor.braced ? ['braced' as const] : []), ...actor.statuses.map(({ kind }) => kind)];
  marks.forEach((mark, place) => {
    const angle = -0.8 + 0.75 * place;
    const spot = { x: at.x + 0.74 * Math.cos(angle), y: at.y + 0.74 * Math.sin(angle) };
    traceDisc(pen, spot, 0.28);
    fill(pen, colours.chrome);
    paintShape(pen, BADGES[mark], spot, 0.21, mark === 'braced' ? colours.good : colours.warn);
  });
}

function paintLine(pen: Pen, points: readonly Vec[], colour: string, width: number, dash: number = 0): void {
  pen.beginPath();
  pen.lineJoin = 'round';
  traceLine(pen, points);
  stroke(pen, colour, width, { dash, alpha: 0.9 });
}

function pointAlong(points: readonly Vec[], share: number): Vec | undefined {
  const place = share * (points.length - 1);
  const [from, to] = [points[Math.floor(place)], points[Math.ceil(place)]];
  const part = place % 1;
  return from && to && { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
}

export interface Motion {
  /** Where the dragged token is. */
  hand: Vec | null;
  /** How much of the latest move has been walked, from 0 to 1. */
  walked: number;
}

export function paintActors(scene: Scene, recent: Recent, { hand, walked }: Motion, colours: Colours): Painter {
  const { state, content, actor, pointed, move, from, aim } = scene;
  return (pen, pixel) => {
    const trail = recent.move?.path.map(centreOf) ?? [];
    if (recent.move) paintLine(pen, trail, colours[`side-${recent.move.side}`], 2 * pixel, 4 * pixel);
    for (const shot of recent.shots) {
      const line = [centreOf(shot.from), centreOf(shot.to)];
      paintLine(pen, line, colours[`side-${shot.side}`], (shot.isHit ? 2.5 : 1) * pixel, shot.isHit ? 0 : 5 * pixel);
    }
    if (pointed) {
      pen.beginPath();
      traceHex(pen, pointed, 0.95);
      stroke(pen, scene.isDragging && move?.ok === false ? colours.problem : colours.text, 1.5 * pixel);
    }
    if (move?.ok) paintLine(pen, move.value.path.map(centreOf), colours.text, 3 * pixel);
    if (from && aim?.shot.ok) {
      paintLine(pen, [centreOf(from), centreOf(aim.target.at)], colours.text, 1.5 * pixel, 5 * pixel);
      traceDisc(pen, centreOf(aim.target.at), RADIUS + 0.17);
      stroke(pen, colours.text, 2 * pixel, { dash: 0.26 });
    }
    if (actor && move?.ok && !hand) {
      traceDisc(pen, centreOf(move.value.to), 0.4);
      fill(pen, colours[`side-${actor.side}`]);
    }
    const placeOf = (other: ActorState): Vec =>
      (other === actor ? hand : null) ??
      (other.id === recent.move?.actorId ? pointAlong(trail, walked) : null) ??
      centreOf(other.at);
    for (const other of state.actors)
      if (other !== actor) paintToken(pen, other, profileOf(content, other.id), placeOf(other), colours);
    if (!actor) return;
    if (hand) {
      traceDisc(pen, centreOf(actor.at), RADIUS);
      stroke(pen, colours[`side-${actor.side}`], 1.5 * pixel, { dash: 4 * pixel });
    }
    traceDisc(pen, placeOf(actor), RADIUS + 0.21);
    fill(pen, colours.text);
    paintToken(pen, actor, profileOf(content, actor.id), placeOf(actor), colours);
  };
}
