import { pointOutline } from '../../../geometry/outline';
import type { Spot } from '../../../geometry/placement-layout';
import { times } from '../../../lists';
import { isAtObjective, OBJECTIVE_RANGE, type Objective } from '../../table/ground';
import type { Manoeuvre } from '../agenda';
import type { Board, BoardUnit } from '../board';
import { CLOSING_IN } from '../moving/cost';
import { isInRangeOf } from '../moving/goals';
import type { Path } from '../pieces';
import { chargeOf } from './charge';
import { whyShortOfContact } from './close-in';
import { meleeOf, type Fighter } from './melee';
import { postsAmong } from './posts';
import { bestPost, endsOf, furthestFirst, pressOf, verdictOn, WORTH, worthsIn } from './press';
import { movesUp, tighten } from './tighten';
import { stanceAt } from './vicinity';

const SPACING = 0.5;
/** A larger area is searched only this far from its marker. */
const FURTHEST = 10;

/** Where a base with this reach might count on an objective. */
function spotsOn(marker: Objective, reach: number): Spot[] {
  const steps = Math.ceil((marker.area ? FURTHEST : marker.reach + OBJECTIVE_RANGE + reach) / SPACING);
  const offsets = times(2 * steps + 1, (step) => (step - steps) * SPACING);
  return offsets
    .flatMap((x) => offsets.map((y) => ({ x: marker.x + x, y: marker.y + y })))
    .filter((at) => isAtObjective(marker, pointOutline(at), reach));
}

/** A charge, pile-in or consolidation, changed so that more models end on an objective and none fewer can strike. */
export function proposeOnObjective(
  board: Board,
  unit: BoardUnit,
  manoeuvre: Manoeuvre,
  paths: readonly Path[],
  marker: Objective,
): Path[] | null {
  const { kind, targetIds = [], distance: most = CLOSING_IN } = manoeuvre;
  const melee =
    kind === 'charge' ? chargeOf(board, unit, targetIds, most) : meleeOf(board, unit, { kind, distance: most });
  const press = pressOf(melee, most, endsOf(melee, paths), paths);
  const counts = ({ model, base }: Fighter, at: Spot): boolean => isInRangeOf(marker, stanceAt(model, base, at));
  const ground = spotsOn(marker, Math.max(...melee.fighters.map(({ base }) => base.reach)));
  const worths = worthsIn(press);
  const moved = furthestFirst(melee)
    .reverse()
    .filter((index) => {
      const fighter = melee.fighters[index]!;
      const { base, start, contacts } = fighter;
      if (counts(fighter, press.layout.placed[index] ?? start) || !isAtObjective(marker, base, most)) return false;
      const mustTouch = kind === 'charge' && worths[index] === WORTH.contact;
      const posts = (mustTouch ? contacts() : postsAmong(fighter, [start], ground)).filter(
        (at) => counts(fighter, at) && (worths[index] === 0 || melee.reachedFrom(fighter, at).length > 0),
      );
      return movesUp(press, index, (suits) => bestPost(press, index, posts, suits));
    });
  const found = moved.length > 0 ? verdictOn(press) : null;
  return found && whyShortOfContact(board, unit, manoeuvre, found) ? tighten(press) : found;
}
