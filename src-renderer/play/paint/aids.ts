import { loopsOf } from '#shared/geometry/ring';
import { inHalfRange } from '#shared/tabletop/abilities/definition';
import { abilityRings } from '#shared/tabletop/abilities/ability';
import type { BoardModel, BoardUnit } from '#shared/tabletop/phases/board';
import type { Shooter } from '#shared/tabletop/phases/sights';
import type { Ring } from '#shared/tabletop/tactics/rings';
import type { Painter } from '../../board/Drawing';
import type { Colours } from '../../ui/theme';
import { modelsById } from '../relocation';
import type { Scene } from '../scene';
import { boundsBetween } from '../table-tool';
import { choosableOn } from './battle';
import { fill, HAIRLINE, stroke, traceLine, traceOutlines, type Pen } from '../../board/pen';

function outlinesOf(models: readonly BoardModel[]): BoardModel['outline'][] {
  return models.map(({ outline }) => outline);
}

function gainsFromHalfRange({ picks, distance }: Shooter): boolean {
  return picks.some(
    ({ weapon: { abilities, range } }) =>
      inHalfRange({ range, distance }) && abilityRings(abilities, range).some(({ isHalfRange }) => isHalfRange),
  );
}

function shadeHalfRange(pen: Pen, rings: readonly Ring[], colour: string): void {
  pen.beginPath();
  for (const { arcs } of rings) for (const loop of loopsOf(arcs)) traceLine(pen, loop);
  fill(pen, colour, 0.07);
}

/** The mark of an enemy that can be shot. */
export function paintHalo({ models, side }: BoardUnit, colours: Colours): Painter {
  return (pen, pixel) => {
    traceOutlines(pen, outlinesOf(models), 4.5 * pixel);
    fill(pen, colours[`side-${side}`], 0.35);
  };
}

/** What lies under the tokens: rings, lines of fire, and where held models came from. */
export function paintUnder({ rings, breakdown, splitShots, stored, held, unit, ui }: Scene, colours: Colours): Painter {
  return (pen, pixel) => {
    const own = colours[`side-${unit?.side ?? 0}`];
    const isLit = (ring: Ring): boolean => ui.litWeaponId === null || ring.weaponIds.includes(ui.litWeaponId);
    shadeHalfRange(
      pen,
      rings.filter((ring) => ring.kind === 'half-range' && isLit(ring)),
      colours.half,
    );
    for (const ring of rings) {
      pen.beginPath();
      for (const arc of ring.arcs) traceLine(pen, arc);
      const isFaint = !isLit(ring) || (ring.isMinor && ui.litWeaponId === null);
      const isHalf = ring.kind === 'half-range';
      const dash = ring.kind === 'threshold' ? 5 * pixel : 0;
      stroke(pen, isHalf ? colours.half : own, (isHalf && !isFaint ? 1.75 : HAIRLINE) * pixel, {
        alpha: isFaint ? 0.28 : 1,
        dash,
      });
    }

    for (const shooter of [...(breakdown ? [breakdown] : []), ...splitShots].flatMap(({ shooters }) => shooters)) {
      if (shooter.picks.length === 0) continue;
      pen.beginPath();
      traceLine(pen, [shooter.model.outline, (shooter.nearestSeen ?? shooter.nearest).outline]);
      const gains = gainsFromHalfRange(shooter);
      stroke(pen, gains ? colours.half : colours.muted, HAIRLINE * pixel, { alpha: gains ? 0.7 : 0.35 });
    }

    if (!held) return;
    traceOutlines(pen, outlinesOf(held.origins));
    stroke(pen, colours.muted, HAIRLINE * pixel, { alpha: 0.7, dash: 3 * pixel });
    // Where models go their own ways, each way is drawn. A plain slide needs only one.
    const isSlide = held.paths.every(({ through }) => through.length === 1) && stored.game.question?.kind !== 'move';
    pen.beginPath();
    for (const { id, outline } of isSlide ? held.origins.slice(0, 1) : held.origins)
      traceLine(pen, [outline, ...(held.paths.find(({ modelId }) => modelId === id)?.through ?? [])]);
    stroke(pen, colours.text, HAIRLINE * pixel, { alpha: isSlide ? 0.6 : 0.4, dash: 4 * pixel });
  };
}

/** What lies over them: the selection, the target, a refusal, the choices of an allocation, and the box. */
export function paintOver({ board, selected, breakdown, melee, held, ui }: Scene, colours: Colours): Painter {
  return (pen, pixel) => {
    const rim = (models: readonly BoardModel[], colour: string, width: number = 1.75, margin: number = -0.75): void => {
      traceOutlines(pen, outlinesOf(models), margin * pixel);
      stroke(pen, colour, width * pixel);
    };
    const gainers = breakdown?.shooters.filter(gainsFromHalfRange).map(({ model }) => model) ?? [];
    rim(
      selected.filter((model) => !gainers.includes(model)),
      colours.text,
    );
    if (breakdown) {
      rim(breakdown.target.models, colours.text, ui.aimedId === breakdown.target.id ? 2.25 : HAIRLINE);
      rim(gainers, colours.half, 2.25);
    }
    if (melee) rim(melee.target.models, colours.text, ui.aimedId === melee.target.id ? 2.25 : HAIRLINE);
    rim(modelsById(board, held?.escapingIds ?? []), colours.warn, 2, 2.5);
    if (held?.refused && !ui.recoil) {
      const colour = held.refused.refusal.code === 'incoherent' ? colours.warn : colours.problem;
      rim(
        modelsById(
          board,
          held.paths.map(({ modelId }) => modelId),
        ),
        colour,
        2.25,
      );
    }
    rim(choosableOn(board), colours.warn, board.game.attack ? 2 : 1.25, 2.5);

    if (ui.tool.is !== 'boxing') return;
    const { left, top, right, bottom } = boundsBetween(ui.tool.from, ui.tool.to);
    pen.beginPath();
    pen.rect(left, top, right - left, bottom - top);
    fill(pen, colours.accent, 0.1);
    stroke(pen, colours.accent, pixel);
  };
}
