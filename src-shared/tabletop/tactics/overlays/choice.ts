import { distance, type Vec } from '../../../geometry/vector';
import { clamp, sum, unique } from '../../../lists';
import { inches, percent, plural } from '../../../text';
import { rangedProfilesOf } from '../../phases/armoury';
import { boardAfter, isStationary, unitById, type Board, type BoardUnit } from '../../phases/board';
import type { Orders } from '../../phases/orders';
import { havingMoved } from '../suppose';
import { outlookOf, stayOrMoveOf, type Outlook, type Shift } from '../stay-or-move';
import { areAlike, groundAround, pointOf, refined, sampled, shapesWhere, type Field, type Sampler } from './field';
import { nothingToShow, woundsText } from './survey';
import type { Caption, Choice, Option, Picture, Shade, Survey, Tone } from './survey';

/** Differences of fewer wounds than this do not show in a figure, and are no reason to move. */
const SLIGHT = 0.05;
const UNREACHED = -1;
const FIRST_POINTS = 12;
const REFINEMENTS = 3;
const MOST_CAPTIONS = 5;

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

/** For each value of a field, the point that lies deepest in its patch and how deep that is. */
function heartsOf(field: Field): Map<number, { at: Vec; depth: number }> {
  const { values, columns, step } = field;
  const depths = values.map(() => Infinity);
  for (const way of [1, -1]) {
    for (let index = way > 0 ? 0 : values.length - 1; index >= 0 && index < values.length; index += way) {
      const from = (other: number): number => (values[other] === values[index] ? (depths[other] ?? 0) : 0);
      depths[index] = Math.min(depths[index] ?? 0, step + from(index - way), step + from(index - way * columns));
    }
  }
  const hearts = new Map<number, { at: Vec; depth: number }>();
  depths.forEach((depth, index) => {
    const value = values[index] ?? UNREACHED;
    if (depth > (hearts.get(value)?.depth ?? 0)) hearts.set(value, { at: pointOf(field, index), depth });
  });
  return hearts;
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
  const sampler: Sampler = {
    valueAt(at) {
      const found = question.from(at);
      if (!found) return UNREACHED;
      const gain = found.wounds - (finest?.wounds ?? staying.wounds + SLIGHT);
      const isNearer = finest && distance(at, lead.outline) < distance(finest.at, lead.outline);
      if (gain > 1e-9 || (gain > -1e-9 && isNearer)) finest = { ...found, at };
      return valueOf(found);
    },
    isSettled: areAlike,
  };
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
    return { ...option, reason, at, paths, poses, outlines: models.map(({ outline }) => outline) };
  }

  function toneFor(value: number): Tone {
    if (gainOf(value) < SLIGHT) return 'muted';
    return value % 2 === 1 ? 'half' : 'good';
  }

  function pictureOf(field: Field): Picture {
    const values = unique(field.values).filter((value) => value !== UNREACHED);
    const mostGained = Math.max(SLIGHT, ...values.map(gainOf));
    const patches = values.map((value): Shade => {
      const gain = gainOf(value);
      const strength =
        gain >= SLIGHT
          ? 0.14 + (0.44 * gain) / mostGained
          : 0.04 + 0.16 * clamp(woundsOf(value) / (staying.wounds || Infinity), 0, 1);
      return {
        tone: toneFor(value),
        strength,
        edge: 0.3,
        shapes: shapesWhere(field, (each) => each === value),
        rule: 'holes',
      };
    });
    const line = (tone: Tone, holds: (value: number) => boolean): Shade => ({
      tone,
      strength: 0,
      edge: 1,
      shapes: shapesWhere(field, holds),
      rule: 'holes',
    });
    const key = (name: string, tone: Tone, strength: number): Shade[] =>
      values.some((value) => toneFor(value) === tone)
        ? [{ name, tone, strength, edge: 0.6, shapes: [], rule: 'holes' }]
        : [];
    const captions = [...heartsOf(field)]
      .filter(([value, { depth, at }]) => value !== UNREACHED && depth >= 0.6 && distance(at, lead.outline) > 1.5)
      .toSorted(([, a], [, b]) => b.depth - a.depth)
      .slice(0, MOST_CAPTIONS)
      .map(([value, { at }]): Caption => ({ at, text: woundsOf(value).toFixed(1), tone: toneFor(value) }));
    return {
      shades: [
        ...patches,
        line('muted', (value) => value !== UNREACHED),
        line('half', (value) => value % 2 === 1),
        ...key('No better', 'muted', 0.2),
        ...key('Better', 'good', 0.45),
        ...key('Better, in half range', 'half', 0.5),
      ],
      captions,
      note: `Wounds dealt to ${target.name}, by where the ringed ${lead.kind.name} ends.`,
      choice: {
        lead: lead.outline,
        leadName: lead.kind.name,
        staying: optionOf(staying, isStationary(board, unit)),
        moving: movingOption(),
      },
    };
  }

  return {
    *draw() {
      const radius = Math.min(range, 2 * board.ground.edge.reach) * (1 + 2 / FIRST_POINTS);
      let field = yield* sampled(groundAround(board, lead.outline, radius), (2 * radius) / FIRST_POINTS, sampler);
      yield pictureOf(field);
      for (let pass = 0; pass < REFINEMENTS; pass++) yield pictureOf((field = yield* refined(field, sampler)));
    },
    read({ at, poses }) {
      const { game } = havingMoved(question).board;
      const held = poses && boardAfter(board, { ...game, poses: { ...game.poses, ...poses } }, [unit.id]);
      const shifted = held ? null : question.from(at);
      const outlook = held ? outlookOf(held, unit.id, target.id, orders) : shifted;
      if (!outlook) return null;
      return {
        title: `${woundsText(outlook.wounds)} wounds, ${gainText(outlook.wounds - staying.wounds)}`,
        tone: toneFor(valueOf(outlook)),
        lines: [reasonOf(outlook, false), `${percent(outlook.kills)} to destroy it`],
        marked: shifted ? (unitById(shifted.after, unit.id)?.models ?? []).map(({ outline }) => outline) : [],
      };
    },
  };
}
