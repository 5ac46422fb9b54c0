import { areWithin, gap } from '../../../geometry/gap';
import { betweenCentres } from '../../../geometry/outline';
import { TOLERANCE, within } from '../../../geometry/tolerance';
import { cross, dot, minus } from '../../../geometry/vector';
import { best } from '../../../lists';
import { refuse, type Refused } from '../../../result';
import { inches } from '../../../text';
import { gapToObjective, isAtObjective, type Objective } from '../../table/ground';
import type { Manoeuvre } from '../agenda';
import { enemiesOf, modelsOf, type Board, type BoardModel, type BoardUnit } from '../board';
import { closingTargetsOf, foesInReach, isTouching, quarryOf, reaches } from '../contact';
import { rangeBetween, rangeTo, VERTICAL_RANGE } from '../distances';
import type { Path } from '../pieces';
import { firstRefusal, type Stance } from '../standing';
import { CLOSING_IN } from './cost';

export const AIRCRAFT_MINIMUM = 20;
export const AIRCRAFT_TURN = 90;
/** How far to the side of straight ahead a pointer may put an aircraft. */
const DRIFT = 0.05;

/** ABL-SCOUTS, ABL-INFILTRATORS, ABL-DEEP-STRIKE, RES-3, 11-ABL-DISTANCE */
export function whyTooNearEnemy(board: Board, unit: BoardUnit, { outline, kind }: Stance): Refused | null {
  const { keepAway } = board.edition.movement;
  return firstRefusal(enemiesOf(board, unit), (enemy) => {
    if (!areWithin(outline, enemy.extent, keepAway)) return null;
    const nearest = Math.min(...enemy.models.map((other) => gap(outline, other.outline)));
    if (!within(nearest, keepAway)) return null;
    const needs = `it must be more than ${inches(keepAway)} away`;
    return refuse('too-near', `${kind.name} would be ${inches(nearest)} from ${enemy.name}: ${needs}`);
  });
}

/** AIR-1 */
export function whyNotAFlight({ outline, kind }: BoardModel, { through, facing }: Path): Refused | null {
  const steps = through.map((point) => minus(point, outline));
  if (steps.some((step) => Math.abs(cross(outline.ahead, step)) > DRIFT))
    return refuse('aircraft', `${kind.name} flies straight ahead, and turns afterwards`);
  const flown = dot(outline.ahead, steps.at(-1) ?? outline.ahead);
  if (!within(AIRCRAFT_MINIMUM, flown))
    return refuse(
      'aircraft',
      `${inches(flown)} is less than the ${inches(AIRCRAFT_MINIMUM)} that an aircraft must fly`,
    );
  const turn = Math.abs(((((facing - outline.facing) % 360) + 540) % 360) - 180);
  return within(turn, AIRCRAFT_TURN)
    ? null
    : refuse('aircraft', `${Math.round(turn)}° is more than the 90° that it may turn`);
}

/** One model before and after its move. */
export interface Step {
  from: BoardModel;
  to: BoardModel;
}

/** CHG-3, CHG-4. A model that is left where it is is judged by `laggardIn`. */
function whyNotACharge(
  after: Board,
  unit: BoardUnit,
  steps: readonly Step[],
  targetIds: readonly string[],
): Refused | null {
  const targets = enemiesOf(after, unit).filter(({ id }) => targetIds.includes(id));
  const missed = targets.find((target) => !unit.models.some((model) => reaches(after, model, target)));
  if (missed) {
    const nearest = Math.min(...unit.models.map((model) => rangeTo(model, missed)));
    const needs = `a charge must end within ${inches(after.edition.engagementRange)} of every target`;
    return refuse('short-of-target', `${unit.name} would be ${inches(nearest)} from ${missed.name}: ${needs}`);
  }
  const stray = steps.find(
    ({ from, to }) => !targets.some((each) => rangeTo(to, each) < rangeTo(from, each) - TOLERANCE),
  );
  return stray ? refuse('not-nearer', `${stray.to.kind.name} must end nearer to a target of the charge`) : null;
}

/** 11-MOVE-4. Of units that are equally near, any one will do. */
function whyNotASurge(
  after: Board,
  unit: BoardUnit,
  steps: readonly Step[],
  targetIds: readonly string[],
): Refused | null {
  const engaged = foesInReach(after, unit);
  const refusals = enemiesOf(after, unit)
    .filter(({ id }) => targetIds.includes(id))
    .map((target) => {
      if (engaged.some((enemy) => enemy !== target))
        return refuse('engagement-range', `${unit.name} may engage only the one unit that it surges at`);
      const stray = steps.find(({ from, to }) => rangeTo(to, target) >= rangeTo(from, target) - TOLERANCE);
      return stray
        ? refuse('not-nearer', `${stray.to.kind.name} must end nearer to ${target.name}, the nearest enemy`)
        : null;
    });
  return refusals.includes(null) ? null : (refusals[0] ?? null);
}

/** The few that could be nearest to a model or within `range`, as told from their centres. Measuring from bases costs far more. */
export function contendersFor(
  { outline, z }: BoardModel,
  others: readonly BoardModel[],
  range: number = 0,
): BoardModel[] {
  let most = Infinity;
  for (const other of others) most = Math.min(most, betweenCentres(outline, other.outline) + Math.abs(z - other.z));
  return others.filter((other) =>
    within(betweenCentres(outline, other.outline) - outline.reach - other.outline.reach, Math.max(most, range)),
  );
}

/** FIGHT-4 */
function whyNotClosingIn(after: Board, unit: BoardUnit, steps: readonly Step[]): Refused | null {
  const enemies = modelsOf(quarryOf(after, unit));
  return firstRefusal(steps, ({ from, to }) => {
    const foes = contendersFor(from, enemies);
    const least = rangeTo(from, { models: foes });
    // Of two that are equally near, either will do.
    const isNearer = foes.some(
      (foe) => within(rangeBetween(from, foe), least) && rangeBetween(to, foe) < least - TOLERANCE,
    );
    return isNearer ? null : refuse('not-nearer', `${to.kind.name} must end nearer to the nearest enemy model`);
  });
}

/** OBJ-1 */
export function isInRangeOf(marker: Objective, { outline, z }: Stance): boolean {
  return isAtObjective(marker, outline) && (marker.area !== undefined || within(z, VERTICAL_RANGE));
}

export function nearestMarker(board: Board, models: readonly BoardModel[]): Objective | undefined {
  return best(
    board.ground.objectives,
    (marker) => -Math.min(...models.map(({ outline }) => gapToObjective(marker, outline))),
  );
}

/** FIGHT-7, where the unit does not end among enemies. */
function whyNotOntoMarker(after: Board, before: BoardUnit, unit: BoardUnit, steps: readonly Step[]): Refused | null {
  const marker = nearestMarker(after, before.models);
  if (!marker || !unit.models.some((model) => isInRangeOf(marker, model)))
    return refuse('no-goal', `${unit.name} must end in Engagement Range, or else in range of the nearest objective`);
  const away = ({ outline }: BoardModel): number => Math.hypot(outline.x - marker.x, outline.y - marker.y);
  const stray = steps.find(({ from, to }) => away(to) >= away(from) && !(marker.area && isInRangeOf(marker, to)));
  return stray ? refuse('not-nearer', `${stray.to.kind.name} must move towards the nearest objective`) : null;
}

/** 11-FIGHT-2, 11-FIGHT-7 */
function whyNotPressingIn(
  after: Board,
  { before, unit }: { before: BoardUnit; unit: BoardUnit },
  kind: 'pile-in' | 'consolidate',
  steps: readonly Step[],
): Refused | null {
  const targets = closingTargetsOf(after, before, kind);
  const engaged = foesInReach(after, unit);
  if (targets.length === 0) {
    const marker = nearestMarker(after, before.models);
    const isNear = marker && before.models.some(({ outline }) => within(gapToObjective(marker, outline), CLOSING_IN));
    if (kind === 'pile-in' || !isNear) return refuse('no-goal', `${unit.name} has nothing near enough to close in on`);
    if (engaged.length > 0) return refuse('no-goal', `${unit.name} must end unengaged, and in range of the objective`);
    return whyNotOntoMarker(after, before, unit, steps);
  }
  if (!engaged.some((enemy) => targets.includes(enemy)))
    return refuse(
      'no-goal',
      `${unit.name} must end engaged with ${targets.map(({ name }) => name).join(' or ')}, or stay where it is`,
    );
  const isFree = foesInReach(after, before).length === 0;
  return firstRefusal(steps, ({ from, to }) => {
    const left = targets.find((enemy) => reaches(after, from, enemy) && !reaches(after, to, enemy));
    if (left) return refuse('leaves-enemy', `${to.kind.name} must stay engaged with ${left.name}`);
    const least = Math.min(...targets.map((enemy) => rangeTo(from, enemy)));
    const isNearer = targets.some(
      (enemy) =>
        (isFree || within(rangeTo(from, enemy), least)) && rangeTo(to, enemy) < rangeTo(from, enemy) - TOLERANCE,
    );
    return isNearer
      ? null
      : refuse('not-nearer', `${to.kind.name} must end nearer to the nearest unit that it is closing in on`);
  });
}

/** What each kind of move asks of its end, beyond standing room and coherency. `steps` are the models that moved. */
export function whyGoalMissed(
  after: Board,
  { before, unit }: { before: BoardUnit; unit: BoardUnit },
  { kind, targetIds = [] }: Manoeuvre,
  steps: readonly Step[],
): Refused | null {
  if (kind === 'scout') return firstRefusal(unit.models, (model) => whyTooNearEnemy(after, unit, model));
  if (kind === 'charge') return whyNotACharge(after, unit, steps, targetIds);
  if (kind === 'surge') return steps.length > 0 ? whyNotASurge(after, unit, steps, targetIds) : null;
  if ((kind !== 'pile-in' && kind !== 'consolidate') || steps.length === 0) return null;
  const enemies = enemiesOf(after, unit);
  const pinned = steps.find(({ from }) => enemies.some((enemy) => isTouching(from, enemy)));
  if (pinned) return refuse('in-contact', `${pinned.to.kind.name} touches an enemy base, so it stays where it is`);
  if (after.edition.combat.closesInFrom) return whyNotPressingIn(after, { before, unit }, kind, steps);
  if (foesInReach(after, unit).length > 0) return whyNotClosingIn(after, unit, steps);
  if (kind === 'consolidate') return whyNotOntoMarker(after, before, unit, steps);
  return refuse('no-goal', `${unit.name} must end its pile-in in Engagement Range, or stay where it is`);
}
