import { unitById, type Board, type BoardModel } from '#shared/tabletop/phases/board';
import { FROM_EDGES, FROM_MARKERS } from '#shared/tabletop/phases/setup/opening';
import { MARKER_RADIUS, markerAt } from '#shared/tabletop/table/ground';
import type { Painter } from '../../board/Drawing';
import { fill, stroke, traceLine, traceOutlines, type Pen } from '../../board/pen';
import type { Colours } from '../../ui/theme';
import { modelsById } from '../relocation';
import type { Scene } from '../scene';
import { traceReach } from './ground';

/** The models that the open question asks the player to choose among. */
export function choosableOn(board: Board): BoardModel[] {
  const { question, attack } = board.game;
  if (question && 'modelIds' in question) return modelsById(board, question.modelIds);
  if (!question) return modelsById(board, attack?.choices ?? []);
  const unitIds =
    'unitIds' in question
      ? question.unitIds
      : question.kind === 'reaction'
        ? question.uses.map(({ unitId }) => unitId)
        : [];
  return unitIds.flatMap((id) => unitById(board, id)?.models ?? []);
}

/** MIS-2: shades where the centre of the next marker would be too near an edge or another marker. */
function shadeBarredGround(pen: Pen, { table: { width, height }, game }: Board, colour: string): void {
  const rim = FROM_EDGES + MARKER_RADIUS;
  pen.save();
  pen.beginPath();
  pen.rect(0, 0, width, height);
  pen.clip();
  traceOutlines(pen, (game.markers ?? []).map(markerAt), FROM_MARKERS + MARKER_RADIUS);
  for (const x of [0, width - rim]) pen.rect(x, 0, rim, height);
  for (const y of [0, height - rim]) pen.rect(0, y, width, rim);
  fill(pen, colour, 0.16);
  pen.restore();
}

/** Under the tokens: who holds each marker, a marker on offer, the targets of a charge, and who may strike. */
export function paintBattle(
  { board, holds, charge, melee }: Pick<Scene, 'board' | 'holds' | 'charge' | 'melee'>,
  colours: Colours,
): Painter {
  return (pen, pixel) => {
    holds.forEach(({ holder }, place) => {
      const marker = board.ground.objectives[place];
      if (holder === null || !marker) return;
      traceReach(pen, marker);
      fill(pen, colours[`side-${holder}`], 0.1);
      stroke(pen, colours[`side-${holder}`], 1.25 * pixel, { alpha: 0.6 });
    });
    const { question } = board.game;
    if (question?.kind === 'marker') {
      shadeBarredGround(pen, board, colours.problem);
      traceOutlines(pen, [markerAt(question.at)]);
      stroke(pen, colours.warn, 2 * pixel, { dash: 3 * pixel });
    }
    if (melee && !melee.isSupposed) {
      const strikers = [melee, ...melee.others].flatMap(({ blows }) => blows.map(({ model }) => model.outline));
      traceOutlines(pen, strikers, 4 * pixel);
      fill(pen, colours.good, 0.55);
    }
    if (!melee || !charge || charge.refused) return;
    for (const target of charge.targets) {
      pen.beginPath();
      traceLine(pen, [melee.unit.extent, target.extent]);
      stroke(pen, colours.text, 1.5 * pixel, { alpha: 0.6, dash: 5 * pixel });
      traceOutlines(
        pen,
        target.models.map(({ outline }) => outline),
        4.5 * pixel,
      );
      fill(pen, colours[`side-${target.side}`], 0.35);
    }
  };
}
