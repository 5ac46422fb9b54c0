import { outlineAt } from '../../../geometry/outline';
import {
  atAngle,
  centreOf,
  direction,
  distance,
  length,
  minus,
  perpendicular,
  plus,
  scaled,
  type Vec,
} from '../../../geometry/vector';
import { best, sum } from '../../../lists';
import { passengersIn, type BoardModel, type BoardUnit } from '../../phases/board';
import { whyUnableToCharge } from '../../phases/charge';
import { isMonsterOrVehicle } from '../../rules/keywords';
import { isAtObjective } from '../../table/ground';
import { modelAt, withModels } from '../../tactics/suppose';
import { middleOf, nearestEnemy } from '../bearings';
import { jobOf, MEAN_ADVANCE, scoringsInReach, type Job } from './jobs';
import { gainOn, stakesOf, type Stake } from './markers';
import { paceOf, pointsLost, steadinessOf, type Thought } from './mind';
import { brawlOf, chargingFrom, luresOf, preyOf, pullOf, shootingFrom, type Lure } from './prospects';
import { repliesTo, type Reply } from './reply';
import { screenOf } from './screen';
import type { Option, Verdict } from './verdict';
import { waysOf } from './ways';

export interface Judge {
  unit: BoardUnit;
  middle: Vec;
  /** How far its models stand from its middle, and the size of its commonest base. */
  spread: number;
  typical: BoardModel;
  job: Job | undefined;
  lures: Lure[];
  stakes: Stake[];
  weigh(option: Option): Verdict;
  /** The best first. The enemy's reply is the costly part, so it is asked only of those that could come first. */
  rank(options: readonly Option[]): Verdict[];
}

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
const MOST_REPLIES = 14;
/** A move must be this much better than standing still, in points, so that a unit does not fidget. */
const FIDGET = 1;
const UNHARMED: Reply = { wounds: 0, worst: undefined };

function commonestOf(models: readonly BoardModel[]): BoardModel {
  const model = best(models, ({ kind }) => kind.count);
  if (!model) throw new Error('A unit with no models has no place');
  return model;
}

/** `from` is about where a unit that is off the table would come onto it. */
export function judgeOf(thought: Thought, unit: BoardUnit, from?: Vec): Judge {
  const { board, mind } = thought;
  const { weights } = mind;
  const { models } = withModels(board, unit).unit;
  const typical = commonestOf(models);
  const isOnTable = unit.models.length > 0;
  const middle = isOnTable ? centreOf(models.map(({ outline }) => outline)) : (from ?? middleOf(board));
  const offsets = models.map(({ outline }, place) =>
    isOnTable ? minus(outline, middle) : scaled(atAngle(place * GOLDEN_ANGLE), 1.3 * outline.reach * Math.sqrt(place)),
  );
  const spread = Math.max(...offsets.map(length));
  const pace = Math.max(1, paceOf(board, unit));
  const stakes = stakesOf(thought, ({ id }) => id === unit.id);
  const prey = preyOf(thought, { ...unit, status: { ...unit.status, movement: 'moved' } });
  let running: typeof prey | undefined;
  const riders = passengersIn(board, unit);
  const lures = [unit, ...riders].flatMap((each) =>
    luresOf(thought, each, each === unit ? prey : preyOf(thought, each), middle),
  );
  const job = jobOf(thought, unit);
  const wayTo = waysOf(board, unit);
  const screen = screenOf(thought, unit, spread / 2);
  const replies = repliesTo(thought, unit, isOnTable ? pace + 2 * MEAN_ADVANCE + spread : Infinity);
  const mayCharge = !whyUnableToCharge({ ...board, units: [] }, unit);

  const future = Math.min(1, mind.turnsLeft);

  function controlsAt({ at, spots }: Option): number[] {
    return stakes.map(({ marker }) => {
      const extent = outlineAt(typical.size, { ...at, facing: 0 });
      if (!isAtObjective(marker, extent, 2 * spread + extent.reach)) return 0;
      return sum([...models.entries()], ([place, { size, outline, stats }]) => {
        const spot = spots?.[place] ?? plus(at, offsets[place] ?? at);
        const base = outlineAt(size, { x: spot.x, y: spot.y, facing: outline.facing });
        return isAtObjective(marker, base) ? (stats.control ?? 0) : 0;
      });
    });
  }

  function markerOf(controls: readonly number[], survival: number): Verdict['marker'] {
    const gains = stakes.map((stake, place) => ({
      place,
      points: gainOn(thought, stake, controls[place] ?? 0, survival),
      isTheirs: stake.theirs > stake.own,
    }));
    return best(
      gains.filter(({ points }) => points > 0),
      ({ points }) => points,
    );
  }

  /** Its two front corners, which is what the enemy sees first. */
  function flanksAt(at: Vec): Vec[] {
    if (spread < 3 * typical.outline.reach) return [at];
    const ahead = scaled(direction(minus(nearestEnemy(board, unit, at)?.extent ?? middleOf(board), at)), spread / 2);
    return [1, -1].map((way) => plus(plus(at, ahead), scaled(perpendicular(ahead), way)));
  }

  function glance(option: Option): { most: number; finish(): Verdict } {
    const { at, gait } = option;
    const eye = modelAt(board, typical, at).view;
    const [fighting, blows] = gait === 'fight' ? brawlOf(thought, unit, prey) : [undefined, 0];
    const targets =
      gait === 'advance'
        ? (running ??= preyOf(thought, { ...unit, status: { ...unit.status, movement: 'advanced' } }))
        : prey;
    const holdsFire =
      gait === 'fall-back' || gait === 'wait' || (gait === 'fight' && !isMonsterOrVehicle(unit.keywords));
    const shooting = holdsFire ? undefined : shootingFrom(targets, eye, gait === 'stay');
    const front = typical.outline.halfWidth + spread / 2;
    const charging =
      mayCharge && (gait === 'stay' || gait === 'move') ? chargingFrom(thought, prey, at, front) : undefined;
    const controls = controlsAt(option);
    const turns = job ? wayTo(job.marker, at) / (pace + MEAN_ADVANCE / 2) : 0;
    const duty = job ? weights.duty * job.worth * scoringsInReach(thought, turns, true) : 0;
    const pulls = lures.map((lure) => ({ lure, points: future * weights.hunt * pullOf(thought, lure, at, pace) }));
    const hunt = best(pulls, ({ points }) => points);
    const parts = { shooting, charging, fighting, duty, hunt, screen: screen(at) };
    const gains =
      sum([shooting, charging, fighting, hunt], (part) => part?.points ?? 0) +
      duty +
      parts.screen +
      (gait === 'stay' || gait === 'fight' ? FIDGET : 0);
    return {
      most: gains + (markerOf(controls, steadinessOf(board, unit, 0))?.points ?? 0),
      finish() {
        const open =
          gait === 'fight'
            ? UNHARMED
            : replies(
                flanksAt(at).map((flank) => modelAt(board, typical, flank).view),
                at,
                front + spread / 4,
              );
        const reply = gait === 'fight' ? { wounds: blows * (mind.hasReply ? 1.5 : 1), worst: fighting?.target } : open;
        const marker = markerOf(controls, steadinessOf(board, unit, reply.wounds));
        const loss =
          weights.caution * mind.material * pointsLost(board, unit, reply.wounds) * (riders.length > 0 ? 1.3 : 1);
        return { ...option, ...parts, marker, reply, loss, total: gains + (marker?.points ?? 0) - loss };
      },
    };
  }

  function rank(options: readonly Option[]): Verdict[] {
    const distinct = options.filter(
      ({ at, gait }, place) =>
        options.findIndex((other) => other.gait === gait && distance(other.at, at) < 0.4) === place,
    );
    thought.spend(distinct.length);
    const glances = distinct.map(glance).sort((a, b) => b.most - a.most);
    const verdicts: Verdict[] = [];
    let highest = -Infinity;
    for (const [place, { most, finish }] of glances.entries()) {
      if (most <= highest) break;
      // Past the most promising, every third is still tried, since the safe places promise least.
      if (place >= MOST_REPLIES && place % 3 !== 0) continue;
      verdicts.push(finish());
      highest = Math.max(highest, verdicts.at(-1)?.total ?? highest);
    }
    return verdicts.sort((a, b) => b.total - a.total);
  }

  return { unit, middle, spread, typical, job, lures, stakes, weigh: (option) => glance(option).finish(), rank };
}
