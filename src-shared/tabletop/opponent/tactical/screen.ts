import { isInPolygon } from '../../../geometry/polygon';
import { distance, type Vec } from '../../../geometry/vector';
import { sum } from '../../../lists';
import { allHave, type BoardUnit } from '../../phases/board';
import { unitsStanding } from '../../phases/turns';
import { pointsOf } from '../../tactics/fire-plan/grid';
import { deepStrikeOf } from '../../tactics/landing';
import { withoutUnit } from '../../tactics/suppose';
import { foesOf, type Thought } from './mind';
import { gridOver } from './spots';

const ACROSS = 10;

/** The points that a unit's standing at a place saves, by keeping Deep Strike out of its side's zone. */
export function screenOf(thought: Thought, unit: BoardUnit, spread: number): (at: Vec) => number {
  const { board, side, mind } = thought;
  const waiting = foesOf(thought).filter((foe) => foe.status.reserve && allHave(board, foe, 'deepStrike'));
  const [first] = waiting;
  const zone = board.ground.zones[side];
  if (!first || !zone || !mind.hasReply) return () => 0;
  const friends = unitsStanding(board, side);
  const landings = mind.once('landings', () => {
    const whyNotLand = deepStrikeOf(friends.reduce(withoutUnit, board), first);
    return gridOver(board, ACROSS).filter((at) => isInPolygon(zone.points, at) && !whyNotLand(at));
  });
  const { keepAway } = board.edition.movement;
  const open = landings.filter((at) =>
    friends.every(({ id, extent }) => id === unit.id || distance(extent, at) > keepAway + extent.reach / 2),
  );
  const each = (mind.weights.screen * sum(waiting, pointsOf)) / Math.max(1, landings.length);
  return (at) => each * open.filter((landing) => distance(landing, at) <= keepAway + spread).length;
}
