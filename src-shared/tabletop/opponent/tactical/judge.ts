import { atAngle, centreOf, distance, length, minus, plus, scaled, type Vec } from '../../../geometry/vector';
import { sum } from '../../../lists';
import { allHave, passengersIn, type BoardModel, type BoardUnit } from '../../phases/board';
import { whyUnableToCharge } from '../../phases/charge';
import { isMonsterOrVehicle } from '../../rules/keywords';
import type { Viewpoint } from '../../table/visibility';
import { modelAt, typicalOf, withModels } from '../../tactics/suppose';
import { middleOf, nearestEnemy } from '../bearings';
import { outpostsOf, samplesOf } from './body';
import { dropsOf } from './cargo';
import { claimsOf, controlsAt } from './claims';
import { jobOf, type Job } from './jobs';
import { releaseOf } from './locks';
import { huntFrom, luresOf, type Lure } from './lures';
import { stakesOf, type Stake } from './markers';
import { MEAN_ADVANCE, paceOf, pointsLost, steadinessOf, type Thought } from './mind';
import { brawlOf, chargingFrom, preyOf, shootingFrom, type Prey } from './prospects';
import { repliesTo } from './reply';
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
const FIDGET = 3;
/** The share of the enemy's reply that a unit is spared by getting into a fight. */
const SHELTER = 0.4;
/** What a transport's loss is multiplied by for its passengers. */
const LADEN = 1.3;

/** `from` is about where a unit that is off the table would come onto it. */
export function judgeOf(thought: Thought, unit: BoardUnit, from?: Vec): Judge {
  const { board, mind } = thought;
  const { weights } = mind;
  const posed = withModels(board, unit).unit;
  const [{ models }, typical] = [posed, typicalOf(posed)];
  const isOnTable = unit.models.length > 0;
  const middle = isOnTable ? centreOf(models.map(({ outline }) => outline)) : (from ?? middleOf(board));
  const offsets = models.map(({ outline }, place) =>
    isOnTable ? minus(outline, middle) : scaled(atAngle(place * GOLDEN_ANGLE), 1.3 * outline.reach * Math.sqrt(place)),
  );
  const spread = Math.max(...offsets.map(length));
  const pace = Math.max(1, paceOf(board, unit));
  const stakes = stakesOf(thought, unit);
  const prey = preyOf(thought, { ...unit, status: { ...unit.status, movement: 'moved' } });
  let running: Prey[] | undefined;
  const release = releaseOf(thought, unit);
  const riders = passengersIn(board, unit);
  const lures = [unit, ...riders].flatMap((each) =>
    luresOf(thought, each === unit ? prey : preyOf(thought, each), middle, pace),
  );
  const job = jobOf(thought, unit);
  const ways = waysOf(board, unit);
  const screen = screenOf(thought, unit, spread / 2);
  const replies = repliesTo(thought, unit, isOnTable ? pace + 2 * MEAN_ADVANCE + spread : Infinity);
  const mayCharge = !whyUnableToCharge({ ...board, units: [] }, unit);
  const isDeploying = board.game.question?.kind === 'deploy';
  const wariness = allHave(board, unit, 'infiltrators') ? weights.lurking : weights.hiding;
  const caution = weights.caution * mind.material * (isDeploying ? wariness : 1) * (riders.length > 0 ? LADEN : 1);
  // 11-WPN-HEAVY
  const isBraced = (spots: readonly Vec[]): boolean =>
    isOnTable &&
    !unit.status.hasDisembarked &&
    models.every(({ outline }, place) => distance(outline, spots[place] ?? outline) <= board.edition.attack.heavyMove);
  const dropAt = isOnTable ? dropsOf(thought, unit) : null;
  const viewAt = (at: Vec): Viewpoint => modelAt(board, typical, at).view;
  // 11-TER-5: by the enemy's turn it is Hidden only if it has not fired in this one.
  const seenAt = (at: Vec, hasFired: boolean): Viewpoint =>
    modelAt(board, { ...typical, view: { ...typical.view, hasFired } }, at).view;

  function glance(option: Option): { most: number; finish(): Verdict } {
    const { at, gait, spots = offsets.map((offset) => plus(at, offset)) } = option;
    const body = { spots, radius: typical.outline.halfWidth };
    const ahead = minus(nearestEnemy(board, unit, at)?.extent ?? middleOf(board), at);
    const brawl = gait === 'fight' ? brawlOf(thought, unit, prey) : undefined;
    const targets =
      gait === 'advance'
        ? (running ??= preyOf(thought, { ...unit, status: { ...unit.status, movement: 'advanced' } }))
        : prey;
    const holdsFire = gait === 'fall-back' || gait === 'wait' || (brawl && !isMonsterOrVehicle(unit.keywords));
    const shooting = holdsFire
      ? undefined
      : shootingFrom(
          targets,
          samplesOf(spots, ahead).map(viewAt),
          gait === 'stay' || (gait === 'move' && isBraced(spots)),
        );
    const charging =
      mayCharge && (gait === 'stay' || gait === 'move') ? chargingFrom(thought, prey, at, body, ways) : undefined;
    // A unit that is deploying has a move yet before any marker is scored.
    const standing = isDeploying ? [] : controlsAt(stakes, models, spots);
    const drop = gait === 'move' ? dropAt?.(viewAt(at).outline, ahead) : undefined;
    const controls = standing.map((control, place) => control + (drop?.controls[place] ?? 0));
    const claimAt = claimsOf(thought, { unit, job, stakes }, { controls, shooting, charging });
    const parts = {
      shooting,
      charging,
      fighting: brawl?.fighting,
      duty: job ? job.worth * (1 - ways.toMarker(job.marker, at) / pace) : 0,
      hunt: huntFrom(thought, lures, ways, at, pace),
      cargo: drop?.points ?? 0,
      screen: screen(at),
      release: gait === 'fall-back' ? release : 0,
    };
    const gains =
      sum([shooting, charging, parts.fighting, parts.hunt], (part) => part?.points ?? 0) +
      parts.duty +
      parts.cargo +
      parts.screen +
      parts.release +
      (gait === 'stay' || brawl ? FIDGET : 0);
    return {
      most: gains + (claimAt(steadinessOf(board, unit, 0))?.points ?? 0),
      finish() {
        const reply =
          brawl?.reply ??
          replies(
            outpostsOf(spots, ahead).map((spot) => seenAt(spot, shooting !== undefined)),
            at,
            body,
          );
        const marker = claimAt(steadinessOf(board, unit, reply.wounds));
        const loss = caution * (1 - SHELTER * (charging?.chance ?? 0)) * pointsLost(board, unit, reply.wounds);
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
