import { boundsOf } from '../../../geometry/outline';
import { direction, distance, minus, plus, scaled, type Vec } from '../../../geometry/vector';
import { clamp, groupBy, sum, unique } from '../../../lists';
import { inches, percent, plural } from '../../../text';
import { rangedProfilesOf } from '../../phases/armoury';
import { isStationary, unitById, type Board, type BoardUnit } from '../../phases/board';
import type { Orders } from '../../phases/orders';
import { stayOrMoveOf, type Outlook, type Shift } from '../stay-or-move';
import {
  areAlike,
  asBands,
  groundAround,
  heartsOf,
  refined,
  sampled,
  shapesWhere,
  type Field,
  type Sampler,
} from './field';
import { patchworkOf, UNREACHED } from './patchwork';
import { nothingToShow, woundsText } from './survey';
import type { Caption, Choice, Option, Picture, Shade, Survey, Tone } from './survey';

/** Differences of fewer wounds than this do not show in a figure, and are no reason to move. */
const SLIGHT = 0.05;
const FIRST_POINTS = 24;
/** The work allowed for each picture. Asking at one place costs a shot, each model's move, and each line of sight. */
const WORK = [400, 1600, 3000];
const COSTS = { shot: 2, model: 1, pair: 0.04 };
/** A unit larger than this is asked about at too few places to fill the finest grid. */
const SMALL_UNIT = 10;
const EASINGS = 14;
const MOST_CAPTIONS = 6;
const LEAST_CAPTIONED = 0.45;
/** Inches that a caption keeps from the unit, with room below it for its name. */
const CAPTION_ROOM = { aside: 1, below: 3.4, nameWidth: 4.5 };

function isReached(value: number): boolean {
  return value !== UNREACHED;
}

function firing({ shot }: Outlook): number {
  return sum(shot.plan.volleys, ({ inRange }) => inRange);
}

function reasonOf(outlook: Outlook, hasStayed: boolean): string {
  const { shot, inHalfRange } = outlook;
  if (firing(outlook) === 0) return shot.lines.some(({ idle }) => idle === 'unseen') ? 'No line of sight' : 'No shot';
  const isHeavy = shot.plan.volleys.some(({ abilities }) => abilities.some(({ id }) => id === 'heavy'));
  const { models } = shot.situation.target;
  return [
    `${plural(firing(outlook), 'gun')}`,
    ...(inHalfRange > 0 ? [`${inHalfRange} in half range`] : []),
    ...(isHeavy ? [hasStayed ? 'keeps Heavy' : 'no Heavy'] : []),
    ...(models.some(({ inCover }) => inCover) ? ['target in cover'] : []),
  ].join(' · ');
}

function gainText(gain: number): string {
  return Math.abs(gain) < SLIGHT
    ? 'the same as staying'
    : `${gain > 0 ? '+' : '−'}${Math.abs(gain).toFixed(1)} on staying`;
}

export function choiceSurvey(real: Board, realUnit: BoardUnit, targetId: string | null, orders: Orders): Survey {
  if (realUnit.models.every((model) => rangedProfilesOf(model).length === 0))
    return nothingToShow(`${realUnit.name} has no ranged weapons.`);
  const question = targetId === null ? null : stayOrMoveOf(real, realUnit, targetId, orders);
  if (!question) return nothingToShow('No enemy is on the table yet.');
  const { board, unit, lead, staying } = question;
  const { target } = staying.shot;
  const range = question.movers.find(({ model }) => model === lead)?.range ?? 0;
  if (range === 0) return nothingToShow(`${unit.name} cannot move any further this turn.`);

  // A field's value is the wounds in tenths, doubled, with 1 added for being in half range.
  const valueOf = ({ wounds, inHalfRange }: Outlook): number => 2 * Math.round(10 * wounds) + Math.sign(inHalfRange);
  const woundsOf = (value: number): number => Math.floor(value / 2) / 10;
  const gainOf = (value: number): number => woundsOf(value) - woundsOf(valueOf(staying));
  let finest: (Shift & Outlook & { at: Vec }) | undefined;
  const patchwork = patchworkOf((at) => {
    const found = question.from(at);
    if (!found) return UNREACHED;
    const gain = found.wounds - (finest?.wounds ?? staying.wounds + SLIGHT);
    const isNearer = finest && distance(at, lead.outline) < distance(finest.at, lead.outline);
    if (gain > 1e-9 || (gain > -1e-9 && isNearer)) finest = { ...found, at };
    return valueOf(found);
  });
  const footing: Sampler = { valueAt: (at) => (question.standAt(at, lead.id) ? 1 : 0), isSettled: areAlike };
  const optionOf = (outlook: Outlook, hasStayed: boolean): Option => ({
    wounds: outlook.wounds,
    kills: outlook.kills,
    reason: reasonOf(outlook, hasStayed),
  });

  function movingOption(): Choice['moving'] {
    if (!finest) return null;
    const { paths, after, at } = finest;
    const models = unitById(after, unit.id)?.models ?? [];
    const poses = Object.fromEntries(
      models.flatMap(({ id }) => (after.game.poses[id] ? [[id, after.game.poses[id]]] : [])),
    );
    const option = optionOf(finest, false);
    const reason = `${inches(distance(at, lead.outline))} · ${option.reason}`;
    return { ...option, reason, at, paths, poses };
  }

  function toneFor(value: number): Tone {
    if (gainOf(value) < SLIGHT) return 'muted';
    return value % 2 === 1 ? 'half' : 'good';
  }

  const { left, top, right, bottom } = boundsOf(unit.models.map(({ outline }) => outline));
  function isTaken(at: Vec): boolean {
    const { aside, below, nameWidth } = CAPTION_ROOM;
    if (finest && distance(at, finest.at) < 2 * aside) return true;
    if (at.y > bottom) return at.y < bottom + below && Math.abs(at.x - (left + right) / 2) < nameWidth;
    return at.y > top - aside && at.x > left - aside && at.x < right + aside;
  }

  function pictureOf(field: Field): Picture {
    const values = unique(field.values).filter(isReached);
    const mostGained = Math.max(SLIGHT, ...values.map(gainOf));
    // On open ground the rim is a circle, which is truer than any line traced along it.
    const onRim = (at: Vec): Vec =>
      distance(at, lead.outline) < range - field.step
        ? at
        : plus(lead.outline, scaled(direction(minus(at, lead.outline)), range));
    const traced = (holds: (value: number) => boolean): Vec[][] =>
      shapesWhere(field, holds, EASINGS).map((ring) => ring.map(onRim));
    const patches = groupBy(
      values.toSorted((a, b) => b - a),
      toneFor,
    ).flatMap((alike) => {
      const tone = toneFor(alike[0]);
      const areas = asBands(alike.map((least) => traced((each) => each >= least && alike.includes(each))));
      return alike.map((value, place): Shade => {
        const share =
          tone === 'muted' ? clamp(woundsOf(value) / (staying.wounds || Infinity), 0, 1) : gainOf(value) / mostGained;
        const strength = tone === 'muted' ? 0.03 + 0.17 * share : 0.16 + 0.5 * share;
        return { tone, strength, edge: 0.14, shapes: areas[place] ?? [], rule: 'holes' };
      });
    });
    const line = (tone: Tone, holds: (value: number) => boolean): Shade => ({
      tone,
      strength: 0,
      edge: 1,
      shapes: traced(holds),
      rule: 'holes',
    });
    const key = (name: string, tone: Tone, strength: number): Shade[] =>
      values.some((value) => toneFor(value) === tone)
        ? [{ name, tone, strength, edge: 0.6, shapes: [], rule: 'holes' }]
        : [];
    const captions = [...heartsOf(field, isTaken)]
      .filter(([value, { depth }]) => isReached(value) && depth >= LEAST_CAPTIONED)
      .toSorted(([, a], [, b]) => b.depth - a.depth)
      .slice(0, MOST_CAPTIONS)
      .map(([value, { at }]): Caption => ({ at, text: woundsOf(value).toFixed(1), tone: toneFor(value) }));
    return {
      shades: [
        { tone: 'shadow', strength: 0.2, edge: 0, shapes: traced(isReached), rule: 'outside' },
        ...patches,
        line('muted', isReached),
        line('half', (value) => value % 2 === 1),
        ...key('No better', 'muted', 0.2),
        ...key('Better', 'good', 0.45),
        ...key('Better, in half range', 'half', 0.5),
      ],
      captions,
      note: `Wounds dealt to ${target.name}, by where the ringed ${lead.kind.name} ends.`,
      choice: {
        lead: lead.outline,
        staying: optionOf(staying, isStationary(board, unit)),
        moving: movingOption(),
      },
    };
  }

  return {
    *draw() {
      const radius = Math.min(range, 2 * board.ground.edge.reach) * (1 + 2 / FIRST_POINTS);
      const cost = COSTS.shot + unit.models.length * (COSTS.model + COSTS.pair * target.models.length);
      let ground = yield* sampled(groundAround(board, lead.outline, radius), (2 * radius) / FIRST_POINTS, footing);
      for (const [pass, work] of WORK.entries()) {
        if (pass === 1 || (pass > 1 && unit.models.length <= SMALL_UNIT)) ground = yield* refined(ground, footing);
        yield pictureOf(yield* patchwork(ground, work / cost));
      }
    },
    read({ at, poses }) {
      const shifted = poses ? null : question.from(at);
      const outlook = poses ? question.heldAt(poses) : shifted;
      if (!outlook) return null;
      return {
        title: `${woundsText(outlook.wounds)} wounds, ${gainText(gainOf(valueOf(outlook)))}`,
        tone: toneFor(valueOf(outlook)),
        lines: [reasonOf(outlook, false), `${percent(outlook.kills)} to destroy it`],
        ghosts: shifted ? (unitById(shifted.after, unit.id)?.models ?? []).map(({ outline }) => outline) : [],
      };
    },
  };
}
