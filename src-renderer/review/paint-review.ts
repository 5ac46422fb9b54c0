import { unitById, type Board } from '#shared/tabletop/phases/board';
import type { GameEvent } from '#shared/tabletop/phases/events';
import type { Game } from '#shared/tabletop/phases/game';
import { sideOf } from '#shared/tabletop/phases/pieces';
import type { TurningPoint } from '#shared/tabletop/review/review';
import { centreOf, type Vec } from '#shared/geometry/vector';
import type { Painter } from '../board/Drawing';
import { fill, stroke, traceLine, traceOutlines, type Pen } from '../board/pen';
import type { Colours } from '../ui/theme';

function line(pen: Pen, points: readonly Vec[], colour: string, width: number, style = {}): void {
  pen.beginPath();
  traceLine(pen, points);
  stroke(pen, colour, width, style);
}

function halo(pen: Pen, board: Board, unitId: string, colour: string, pixel: number): void {
  const outlines = unitById(board, unitId)?.models.map(({ outline }) => outline) ?? [];
  traceOutlines(pen, outlines, 4.5 * pixel);
  fill(pen, colour, 0.45);
}

/** What led to this board from the state before it: trails of moves, lines of fire, and a cross for each model lost. */
export function paintDeeds(board: Board, before: Game, events: readonly GameEvent[], colours: Colours): Painter {
  const placeOf = (unitId: string): Vec[] => {
    const poses = (unitById(board, unitId)?.members ?? []).flatMap(({ id }) =>
      before.slain[id] ? [] : (board.game.poses[id] ?? []),
    );
    return poses.length > 0 ? [centreOf(poses)] : [];
  };
  return (pen, pixel) => {
    for (const event of events) {
      if (event.type !== 'moved' && event.type !== 'attack-declared') continue;
      const colour = colours[`side-${sideOf(event.unitId)}`];
      if (event.type === 'attack-declared')
        line(pen, [...placeOf(event.unitId), ...placeOf(event.targetId)], colour, 2 * pixel, { dash: 5 * pixel });
      else
        for (const [id, to] of Object.entries(event.poses))
          line(pen, [before.poses[id] ?? to, to], colour, 2 * pixel, { alpha: 0.4 });
    }
    const arm = 4 * pixel;
    for (const id of Object.keys(board.game.slain)) {
      const at = before.slain[id] ? undefined : before.poses[id];
      if (!at) continue;
      for (const lean of [arm, -arm]) {
        const ends = [-1, 1].map((end) => ({ x: at.x + end * arm, y: at.y + end * lean }));
        line(pen, ends, colours[`side-${sideOf(id)}`], 2 * pixel);
      }
    }
  };
}

/** A finding on the board before it: what was played in dashes, and the better move and target in green. */
export function paintFinding(board: Board, finding: TurningPoint, colours: Colours): Painter {
  const [unit, ...targets] = finding.unitIds.map((id) => unitById(board, id));
  return (pen, pixel) => {
    if (!unit?.models.length) return;
    for (const id of finding.unitIds) halo(pen, board, id, colours.text, pixel);
    for (const target of targets)
      if (target?.models.length)
        line(pen, [unit.extent, target.extent], colours.text, 1.5 * pixel, { dash: 5 * pixel });
    if (finding.kind === 'luck') return;
    const { places: ghosts = [], targetId } = finding.better;
    traceOutlines(pen, finding.played.places ?? []);
    stroke(pen, colours.text, 1.25 * pixel, { dash: 3 * pixel });
    traceOutlines(pen, ghosts);
    fill(pen, colours.good, 0.25);
    stroke(pen, colours.good, 1.5 * pixel);
    const target = unitById(board, targetId);
    if (!target?.models.length) return;
    halo(pen, board, target.id, colours.good, pixel);
    line(pen, [ghosts.length > 0 ? centreOf(ghosts) : unit.extent, target.extent], colours.good, 2 * pixel);
  };
}
