// The overlays of where a unit can get to: by a move or an Advance, by a charge, and by Deep Strike.
import { gap } from '../../../geometry/gap';
import { movedTo, pointOutline } from '../../../geometry/outline';
import type { Vec } from '../../../geometry/vector';
import { times } from '../../../lists';
import { inches, percent } from '../../../text';
import { unitById, type Board, type BoardUnit } from '../../phases/board';
import { CHARGE_RANGE, chanceOfTotal } from '../../phases/charge';
import { manoeuvreOf } from '../../phases/move-legality';
import { MOVE_NAMES } from '../../phases/moving/manoeuvre';
import { deepStrikeOf } from '../landing';
import { ADVANCE_SIDES, advanceNeeded, chanceOfAdvance, moveReachOf, mustFly, type MoveReach } from '../reach';
import { chargeRunAt, chargeThreatOf } from '../threat';
import { areAlike, asBands, groundAround, refined, sampled, shapesAbove, shapesWhere, type Sampler } from './field';
import { nothingToShow, toneOf, type Reading, type Shade, type Survey, type Work } from './survey';

/** The picture asks only the nearest models for a way round; the figure at the pointer asks them all. */
const TRIES = 3;
const FIRST_STEP = 2;
/** The rough picture that comes before it has at most this many steps across. */
const ROUGH_STEPS = 11;

interface Band {
  name: string;
  /** How far past the unit's move its outer edge lies. */
  excess: number;
}

function* drawBands(reach: MoveReach, margin: number, bands: readonly Band[], note: string, finest: number): Work {
  const { board, unit, movers } = reach;
  const outermost = Math.max(...bands.map(({ excess }) => excess));
  const innermost = Math.min(...bands.map(({ excess }) => excess));
  let tries = 1;
  const sampler: Sampler = {
    valueAt(at) {
      const found = reach.comeWithin(at, margin, tries);
      if (found) return -found.excess;
      const dot = pointOutline(at);
      const straight = Math.min(...movers.map(({ base, allowance }) => gap(base, dot) - margin - allowance));
      return -Math.max(outermost + 0.5, straight);
    },
    isSettled(a, b, c, d, step) {
      const [least, most] = [Math.min(a, b, c, d), Math.max(a, b, c, d)];
      // The edge of the first band is the one that is measured against, so it is followed closely.
      const doubt = 0.35 * step;
      if (least < doubt - innermost && most > -doubt - innermost) return false;
      if (least >= -innermost || most < -outermost || step <= 0.25) return true;
      return most - least <= 1.42 * step && Math.abs(a + c - b - d) < 0.08 && least !== -outermost - 0.5;
    },
  };
  const radius = unit.extent.reach + Math.max(...movers.map(({ allowance }) => allowance)) + margin + outermost + 1;
  const ground = groundAround(board, unit.extent, radius);
  const across = Math.max(ground.right - ground.left, ground.bottom - ground.top);
  let field = yield* sampled(ground, Math.max(FIRST_STEP, across / ROUGH_STEPS), sampler);
  for (;;) {
    const areas = asBands(bands.map(({ excess }) => shapesAbove(field, -excess)));
    const shades = bands.map(({ name }, place): Shade => {
      const strength = place === 0 ? 0.4 : 0.3 - (0.24 * place) / (bands.length - 1);
      const edge = place === 0 ? 0.9 : 0.22;
      return { name, tone: toneOf(unit.side), strength, edge, shapes: areas[place] ?? [], rule: 'holes' };
    });
    yield { shades, note };
    if (field.step <= finest) return;
    if (tries < TRIES) {
      tries = TRIES;
      field = yield* sampled(ground, FIRST_STEP, sampler);
    }
    field = yield* refined(field, sampler);
  }
}

export function moveSurvey(board: Board, unit: BoardUnit): Survey {
  const reach = moveReachOf(board, unit, ADVANCE_SIDES + 0.5);
  if (!reach.mayMove) return nothingToShow(`${unit.name} cannot move any further this turn.`);
  if (mustFly(reach)) return nothingToShow(`${unit.name} flies straight ahead, as far as it likes.`);
  const name = MOVE_NAMES[manoeuvreOf(reach.board, reach.unit).kind];
  const advances = times(reach.mayAdvance ? ADVANCE_SIDES : 0, (place) => ({
    name: percent(chanceOfAdvance(place + 1)),
    excess: place + 1,
  }));
  const note = `Where the edge of a base can get to${reach.mayAdvance ? ', and the chance by an Advance' : ''}.`;
  return {
    draw: () => drawBands(reach, 0, [{ name, excess: 0 }, ...advances], note, 0.125),
    read({ at }) {
      const found = reach.comeWithin(at, 0);
      const needed = found ? advanceNeeded(found.excess) : Infinity;
      if (!found || needed > advances.length) return { title: 'Out of reach', tone: 'muted', lines: [] };
      return {
        title: needed === 0 ? `Within its ${name}` : `${percent(chanceOfAdvance(needed))} by an Advance of ${needed}+`,
        lines: [`${inches(found.cost)} of ${inches(found.cost - found.excess)} for ${found.model.kind.name}`],
        route: [found.model.outline, ...found.through],
        marked: [movedTo(found.model.outline, found.at.x, found.at.y)],
      };
    },
  };
}

const CHARGE_ROLLS = [2, 5, 7, 9];

function chargeReading(needed: number | null, subject: string): Reading {
  const chance = chanceOfTotal(needed);
  if (needed === null || chance === 0) return { title: `No charge reaches ${subject}`, tone: 'muted', lines: [] };
  const roll = chance === 1 ? 'Any roll will do' : `${needed}+ on 2D6`;
  return { title: `${percent(chance)} to charge ${subject}`, lines: [`${roll}, after its move`] };
}

export function chargeSurvey(board: Board, unit: BoardUnit): Survey {
  const threat = chargeThreatOf(board, unit);
  if (!threat.mayCharge) return nothingToShow(`${unit.name} cannot charge after the move that it has to make.`);
  const { chargeSlack } = board.edition.combat;
  const longest = CHARGE_RANGE - chargeSlack;
  const bands = [...CHARGE_ROLLS.filter((roll) => roll < longest), longest].map((roll) => ({
    name: percent(chanceOfTotal(roll)),
    excess: roll,
  }));
  const note = 'The least chance to charge each band after a move.';
  const runs = new Map<string, Reading>();
  return {
    draw: () => drawBands(threat, chargeSlack, bands, note, 0.5),
    read({ at, targetId }) {
      const target = unitById(board, targetId);
      if (!target) {
        const way = threat.comeWithin(at, chargeSlack);
        const route: Vec[] = way ? [way.model.outline, ...way.through] : [];
        const needed = threat.neededAt(at);
        return { ...chargeReading(needed, 'here'), ...(needed !== null && { route }) };
      }
      runs.set(target.id, runs.get(target.id) ?? chargeReading(chargeRunAt(threat, target.id).needed, target.name));
      return runs.get(target.id) ?? null;
    },
  };
}

export function deepStrikeSurvey(board: Board, unit: BoardUnit): Survey {
  const whyNot = deepStrikeOf(board, unit);
  const sampler: Sampler = { valueAt: (at) => (whyNot(at) ? 0 : 1), isSettled: areAlike };
  const note = 'Where the centre of its smallest base could come down by Deep Strike.';
  return {
    *draw() {
      let field = yield* sampled(groundAround(board), 1.5 * FIRST_STEP, sampler);
      for (;;) {
        const shapes = shapesWhere(field, (value) => value === 1);
        yield {
          note,
          shades: [{ name: 'Can land', tone: toneOf(unit.side), strength: 0.26, edge: 0.9, shapes, rule: 'holes' }],
        };
        if (field.step <= 0.125) return;
        // A wall can slip between the first points, so the second pass asks everywhere.
        field = yield* field.step > 1 ? sampled(groundAround(board), 1, sampler) : refined(field, sampler);
      }
    },
    read({ at }) {
      const refused = whyNot(at);
      return refused
        ? { title: 'Cannot land here', tone: 'muted', lines: [refused.refusal.message] }
        : { title: 'Can land here', lines: [] };
    },
  };
}
