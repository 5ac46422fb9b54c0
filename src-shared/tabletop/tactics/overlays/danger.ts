import { sum } from '../../../lists';
import { percent, plural } from '../../../text';
import { enemiesOf, unitById, type Board, type BoardUnit } from '../../phases/board';
import { boardAfter } from '../../phases/build-board';
import { opponentOf } from '../../phases/pieces';
import type { Viewpoint } from '../../table/visibility';
import { exposureOf, type Danger } from '../exposure';
import { areAlike, asBands, groundAround, refined, sampled, shapesWhere, type Field, type Sampler } from './field';
import { nothingToShow, toneOf, woundsText, type Picture, type Shade, type Survey, type Work } from './survey';

/** Shares of the unit's wounds, the worst first. */
const LEVELS = [
  { share: 2, name: 'Twice over', strength: 0.5 },
  { share: 1, name: 'All', strength: 0.35 },
  { share: 0.5, name: 'Half', strength: 0.22 },
  { share: 0.25, name: 'A quarter', strength: 0.12 },
  { share: 0.001, name: 'Less', strength: 0.05 },
];
const WORST_NAMED = 3;
/** Points along the table's longer side in the rough picture, and in the first true one. */
const POINTS = { rough: 10, true: 30 };
const REFINEMENTS = 2;

function dangerText({ enemy, shooting, fighting, chargeChance, wounds }: Danger): string {
  const charge = `${percent(chargeChance)} charge`;
  const how = fighting === 0 ? 'shots' : shooting === 0 ? charge : `shots, ${charge}`;
  return `${woundsText(wounds)} from ${enemy.name}: ${how}`;
}

function totalOf(fields: readonly Field[]): Field {
  return fields.reduce((a, b) => ({ ...a, values: a.values.map((value, index) => value + (b.values[index] ?? 0)) }));
}

export function exposureSurvey(board: Board, unit: BoardUnit): Survey {
  if (enemiesOf(board, unit).length === 0) return nothingToShow('No enemy is on the table yet.');
  const exposure = exposureOf(board, unit);
  const { woundsLeft } = exposure;
  const views = new Map<number, Viewpoint[]>();
  // Each enemy has a field of its own, with few edges to follow. Their sum has edges everywhere.
  const samplersOf = (isRough: boolean): Sampler[] =>
    exposure.dangers.map((dangerTo) => ({
      valueAt(at) {
        const key = Math.round(64 * at.x) * 100_000 + Math.round(64 * at.y);
        const known = views.get(key) ?? [exposure.viewAt(at)];
        views.set(key, known);
        return dangerTo(known, isRough).wounds;
      },
      isSettled: (a, b, c, d) => areAlike(a, b, c, d) || Math.max(a, b, c, d) - Math.min(a, b, c, d) < woundsLeft / 50,
    }));

  function* fieldsOf(samplers: readonly Sampler[], points: number): Work<Field[]> {
    const step = Math.max(board.table.width, board.table.height) / points;
    const fields: Field[] = [];
    for (const sampler of samplers) fields.push(yield* sampled(groundAround(board), step, sampler));
    return fields;
  }

  function pictureOf(total: Field): Picture {
    const areas = asBands(LEVELS.map(({ share }) => shapesWhere(total, (wounds) => wounds >= share * woundsLeft)));
    const tone = toneOf(opponentOf(unit.side));
    const shades = LEVELS.map(({ name, strength }, place): Shade => ({
      name,
      tone,
      strength,
      edge: 0.25,
      shapes: areas[place] ?? [],
      rule: 'holes',
    }));
    const note = `The share of its ${plural(woundsLeft, 'wound')} at risk next turn, if every enemy turns on it.`;
    return { shades: shades.toReversed(), note };
  }

  return {
    *draw() {
      yield pictureOf(totalOf(yield* fieldsOf(samplersOf(true), POINTS.rough)));
      const samplers = samplersOf(false);
      const fields = yield* fieldsOf(samplers, POINTS.true);
      for (let pass = 0; ; pass++) {
        const total = totalOf(fields);
        yield pictureOf(total);
        if (pass === REFINEMENTS) return;
        const levels = total.values.map((wounds) => LEVELS.findIndex(({ share }) => wounds >= share * woundsLeft));
        const isOnEdge = (corner: number): boolean =>
          [1, total.columns, total.columns + 1].some((by) => levels[corner + by] !== levels[corner]);
        for (const [place, sampler] of samplers.entries())
          fields[place] = yield* refined(fields[place] ?? total, sampler, isOnEdge);
      }
    },
    read({ at, poses }) {
      const game = poses && { ...board.game, poses: { ...board.game.poses, ...poses } };
      const held = game && unitById(boardAfter(board, game, [unit.id]), unit.id);
      const { wounds, dangers } = held ? exposure.of(held.models) : exposure.at(at);
      if (dangers.length === 0) return { title: 'Safe next turn', tone: 'good', lines: [] };
      const others = dangers.slice(WORST_NAMED);
      const rest = `${woundsText(sum(others, (each) => each.wounds))} from ${others.length} more`;
      return {
        title: `${woundsText(wounds)} of ${woundsLeft} wounds at risk`,
        lines: [...dangers.slice(0, WORST_NAMED).map(dangerText), ...(others.length > 0 ? [rest] : [])],
        marked: dangers[0]?.enemy.models.map(({ outline }) => outline) ?? [],
      };
    },
  };
}
