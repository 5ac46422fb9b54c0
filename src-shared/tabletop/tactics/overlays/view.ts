// The overlays of what a unit sees, and of what it could shoot once it has moved.
import { lightFrom, lightFromCentres } from '../../../geometry/light';
import type { Vec } from '../../../geometry/vector';
import { groupBy } from '../../../lists';
import { inches } from '../../../text';
import { unitById, type Board, type BoardModel, type BoardUnit } from '../../phases/board';
import { loneRangeOf, sightingOf } from '../../phases/targeting';
import { blocksSight, DETECTION_RANGE, GONE_TO_GROUND_RANGE, hasSolidWalls, isObscuring } from '../../table/visibility';
import { sightOf } from '../sight';
import { speckAt } from '../suppose';
import { gunThreatOf, type Arm, type GunThreat } from '../threat';
import { toneOf, type Picture, type Shade, type Survey, type Work } from './survey';

interface Watcher {
  model: BoardModel;
  range: number;
  needsSight: boolean;
}

/** The ground that some models see within their ranges. They are lit together where the same terrain blinds them. */
function* groundSeen(board: Board, watchers: readonly Watcher[], light: typeof lightFrom): Work<Vec[][]> {
  const anyone = speckAt({ ...board, ground: { ...board.ground, features: [] } }, board.ground.edge);
  const all = board.ground.features;
  const blinded = watchers.map(({ model: { view, outline }, range, needsSight }) => ({
    lamp: { outline, range },
    features: needsSight ? view.obstacles.filter((feature) => blocksSight(feature, view, anyone)) : [],
    walled: needsSight ? all.filter((feature) => hasSolidWalls(feature, view, anyone)) : [],
  }));
  const shapes: Vec[][] = [];
  const keyOf = ({ features, walled }: (typeof blinded)[number]): string =>
    [features, walled].map((some) => some.map((feature) => all.indexOf(feature))).join(' ');
  for (const alike of groupBy(blinded, keyOf)) {
    const [{ features, walled }] = alike;
    const screens = [
      ...features.map(({ region }) => region.parts),
      ...walled.flatMap(({ walls }) => walls.map((wall) => [wall])),
    ];
    const lamps = alike.map(({ lamp }) => lamp);
    for (const some of light(lamps, screens)) {
      for (const shape of some) shapes.push(shape);
      yield null;
    }
  }
  return shapes;
}

/** The first picture is lit from the centres of at most this many places. */
const FIRST_PLACES = 14;

function roughlySeen(board: Board, watchers: readonly Watcher[]): Work<Vec[][]> {
  const few = watchers.filter((_, place) => place % Math.ceil(watchers.length / FIRST_PLACES) === 0);
  return groundSeen(board, few, lightFromCentres);
}

function exactlySeen(board: Board, watchers: readonly Watcher[]): Work<Vec[][]> {
  return groundSeen(board, watchers, lightFrom);
}

/** 11-TER-5 */
function hiddenNote({ edition }: Board): string {
  return edition.terrain.areas
    ? ` Hidden models are seen only within ${inches(DETECTION_RANGE)}, or ${inches(GONE_TO_GROUND_RANGE)} behind walls.`
    : '';
}

/** 11-TER-5: the areas that can hide a model, less the ground within detection range. */
function* hiddenShades(board: Board, watchers: readonly Watcher[], seenBy: typeof exactlySeen): Work<Shade[]> {
  const shapes = board.ground.features.filter(isObscuring).map(({ region }) => [...region.points]);
  if (shapes.length === 0) return [];
  const near = watchers.map(({ model }) => ({ model, range: DETECTION_RANGE, needsSight: false }));
  const less = yield* seenBy(board, near);
  return [
    {
      name: `Hidden beyond ${inches(DETECTION_RANGE)}`,
      tone: 'shadow',
      strength: 0.4,
      edge: 0,
      shapes,
      less,
      rule: 'union',
    },
  ];
}

/** Up to this many, the exact shadows come too soon for a rough picture to be of use. */
const FEW_EYES = 10;

export function sightSurvey(board: Board, unit: BoardUnit): Survey {
  const watchers = unit.models.map((model) => ({ model, range: 2 * board.ground.edge.reach, needsSight: true }));
  return {
    *draw() {
      for (const seenBy of watchers.length > FEW_EYES ? [roughlySeen, exactlySeen] : [exactlySeen]) {
        const shapes = yield* seenBy(board, watchers);
        const hidden = yield* hiddenShades(board, watchers, seenBy);
        yield {
          shades: [
            { name: 'Seen', tone: toneOf(unit.side), strength: 0.1, edge: 0, shapes: [], rule: 'outside' },
            { name: 'Unseen', tone: 'shadow', strength: 0.68, edge: 0, shapes, rule: 'outside' },
            ...hidden,
          ],
          note: `Infantry on the ground is unseen if its whole base is in shadow${hidden.length > 0 ? ', or if it is Hidden in a shaded area' : ''}.`,
        };
      }
    },
    read({ at, targetId }) {
      const target = unitById(board, targetId);
      const { seeing: clear, blocker } = sightOf(unit, target?.models.map(({ view }) => view) ?? [speckAt(board, at)]);
      const range = target && board.edition.units.loneIsUnseen ? loneRangeOf(board, target) : Infinity; // 11-ABL-LONE
      const seeing =
        target && range < Infinity ? clear.filter((model) => sightingOf(model, target, range).nearestSeen) : clear;
      const isHidden = seeing.length < unit.models.length && target?.models.some(({ view }) => view.isHidden);
      const lurker = target ? undefined : speckAt(board, at, false);
      const detecting = lurker?.isHidden ? sightOf(unit, [lurker]).seeing.length : seeing.length;
      return {
        title: `${seeing.length} of ${unit.models.length} can see ${target?.name ?? 'here'}`,
        ...(seeing.length === 0 && { tone: 'muted' }),
        lines: [
          ...(blocker ? [`The marked ${blocker.type} blocks ${seeing.length > 0 ? 'the rest' : 'the view'}`] : []),
          ...(isHidden ? ['It is Hidden'] : []),
          ...(detecting < seeing.length ? [`${detecting} would see a Hidden model here`] : []),
          ...(seeing.length < clear.length ? [`A Lone Operative is seen only within ${inches(range)}`] : []),
        ],
        marked: seeing.map(({ outline }) => outline),
        ...(blocker && { blocker: blocker.region.points }),
      };
    },
  };
}

const ROUGH_WAYS = 6;

export function shootSurvey(real: Board, unit: BoardUnit): Survey {
  let known: GunThreat | undefined;
  const threatOf = (): GunThreat => (known ??= gunThreatOf(real, unit));

  function* pictureOf({ board, gunners }: GunThreat, isRough: boolean): Work<Picture> {
    const watchersBy = (rangeOf: (arm: Arm) => number): Watcher[] =>
      gunners.flatMap(({ model, arms }) =>
        groupBy(arms, ({ needsSight }) => Number(needsSight))
          .map((alike) => ({ model, needsSight: alike[0].needsSight, range: Math.max(...alike.map(rangeOf)) }))
          .filter(({ range }) => range > 0),
      );
    if (gunners.length === 0) return { shades: [], note: `${unit.name} has no gun that it could fire.` };
    const [far, close] = [watchersBy(({ weapon }) => weapon.range), watchersBy(({ halfRange }) => halfRange ?? 0)];
    const seenBy = isRough ? roughlySeen : exactlySeen;
    const [shapes, less] = [yield* seenBy(board, far), yield* seenBy(board, close)];
    const shades: Shade[] = [
      { name: 'In range', tone: toneOf(unit.side), strength: 0.2, edge: 0.8, shapes, rule: 'union', less },
      { name: 'In half range', tone: 'half', strength: 0.22, edge: 1, shapes: less, rule: 'union' },
    ];
    const note = `What it could see and shoot after a move.${hiddenNote(board)}`;
    return { shades: shades.slice(0, close.length > 0 ? 2 : 1), note, isRough };
  }

  return {
    *draw() {
      const rough = gunThreatOf(real, unit, ROUGH_WAYS);
      if (rough.gunners.length > 0) yield yield* pictureOf(rough, true);
      yield yield* pictureOf(threatOf(), false);
    },
    read({ at }) {
      if (threatOf().gunners.length === 0) return null;
      const shot = threatOf().shotAt(at);
      if (!shot) return { title: 'No shot here', tone: 'muted', lines: [] };
      const { weapon, from, distance, isInHalfRange } = shot;
      return {
        title: `${weapon.name} ${isInHalfRange ? 'in half range' : 'in range'}`,
        ...(isInHalfRange && { tone: 'half' }),
        lines: [`${inches(distance)} of ${inches(weapon.range, 2)}, from the marked place`],
        marked: [from.outline],
        route: [from.outline, at],
      };
    },
  };
}
