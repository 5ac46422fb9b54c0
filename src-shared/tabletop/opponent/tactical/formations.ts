import { sum } from '../../../lists';
import { rangedProfilesOf } from '../../phases/armoury';
import { allHave, unitsOf, type Board, type BoardUnit } from '../../phases/board';
import type { Formations } from '../../phases/commands';
import { isAircraft } from '../../phases/contact';
import { boardLedBy, tryFormations, usualFormations } from '../../phases/setup/formations';
import { whyNoSeat } from '../../phases/transports';
import { pointsOf } from '../../tactics/fire-plan/grid';
import { withModels } from '../../tactics/suppose';
import { ifLegal, type Decision } from '../player';
import { paceOf, type Thought } from './mind';

/** How far its usual gun and two moves take it. */
function reachOf(board: Board, unit: BoardUnit): number {
  const { models } = withModels(board, unit).unit;
  const range =
    sum(models, (model) => Math.max(0, ...rangedProfilesOf(model).map((weapon) => weapon.range))) / models.length;
  return range + 2 * paceOf(board, unit);
}

/** Keeps the roster's leaders. The units with the shortest reach take the empty seats, or come by Deep Strike. */
export function declareFormations(thought: Thought): Decision | null {
  const { board, side } = thought;
  let formations = usualFormations(board, side);
  const adopt = (change: Partial<Formations>): boolean => {
    const isLegal = tryFormations(board, side, { ...formations, ...change }).ok;
    if (isLegal) formations = { ...formations, ...change };
    return isLegal;
  };
  adopt({ hoveringIds: unitsOf(board, side).flatMap(({ id, sheets }) => (sheets[0].core.hover ? id : [])) });
  const led = boardLedBy(board, side, formations);
  const army = unitsOf(led, side);
  const slow = army
    .filter(
      (unit) => !formations.aboard[unit.id] && !unit.sheets[0].transport && reachOf(led, unit) < board.table.height,
    )
    .sort((a, b) => reachOf(led, a) - reachOf(led, b));
  let room = thought.mind.weights.reserves * sum(army, pointsOf);
  for (const unit of slow) {
    const carrier = army.find(
      (other) =>
        !Object.values(formations.aboard).includes(other.id) &&
        paceOf(led, other) > paceOf(led, unit) &&
        !isAircraft(other) &&
        !whyNoSeat(led, unit, other, []),
    );
    if (allHave(led, unit, 'deepStrike')) {
      if (pointsOf(unit) > room || !adopt({ reserves: { ...formations.reserves, [unit.id]: 'deep-strike' } })) continue;
      room -= pointsOf(unit);
    } else if (carrier && unit.members.length > 1) adopt({ aboard: { ...formations.aboard, [unit.id]: carrier.id } });
  }
  // The other side may yet have to declare, so the reason gives nothing away.
  const reason = 'Declares its formations: any empty seats and Deep Strikes go to the units with the shortest reach';
  return ifLegal(thought, { type: 'formations', side, formations }, reason);
}
