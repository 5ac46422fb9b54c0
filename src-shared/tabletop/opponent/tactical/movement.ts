import { distance } from '../../../geometry/vector';
import { unitById, unitsOf, type BoardUnit } from '../../phases/board';
import { isAircraft } from '../../phases/contact';
import { whyCannotChoose } from '../../phases/move-legality';
import { unitsStanding } from '../../phases/turns';
import { middleOf, nearestEnemy, unitAdvancing } from '../bearings';
import { firstOf, type Decision } from '../player';
import { arrive, disembark, embark } from './arrivals';
import type { Thought } from './mind';
import { flyAircraft, moveUnit } from './moves';

/** Considers each unit once for one kind of deed. */
export function withEach(
  thought: Thought,
  deed: string,
  units: readonly BoardUnit[],
  act: (thought: Thought, unit: BoardUnit) => Decision | null,
): Decision | null {
  const { settled } = thought.mind;
  return firstOf(units, (unit) => {
    const key = `${deed} ${unit.id} ${unit.status.ways.length}`;
    return settled.has(key) || !settled.add(key) ? null : act(thought, unit);
  });
}

export function move(thought: Thought): Decision | null {
  const { board, side } = thought;
  const army = unitsOf(board, side);
  const advancing = unitAdvancing(board);
  const passengers = army.filter(({ status }) => status.aboard);
  const hasMoved = ({ status }: BoardUnit): boolean => unitById(board, status.aboard)?.status.movement === 'moved';
  // Those in front go first, and so out of the way. Passengers go before their way is blocked.
  const lagOf = (unit: BoardUnit): number =>
    unit.status.hasDisembarked
      ? -1
      : distance(unit.extent, nearestEnemy(board, unit)?.extent ?? middleOf(board)) - unit.extent.reach;
  const ready = unitsStanding(board, side)
    .filter((unit) => !whyCannotChoose(board, unit))
    .map((unit) => ({ unit, lag: lagOf(unit) }))
    .sort((a, b) => a.lag - b.lag)
    .map(({ unit }) => unit);
  return (
    withEach(thought, 'run', advancing ? [advancing] : [], moveUnit) ??
    withEach(thought, 'get out', passengers, disembark) ??
    withEach(thought, 'be dropped', passengers.filter(hasMoved), disembark) ??
    withEach(thought, 'board', ready, embark) ??
    withEach(thought, 'move', ready, (_, unit) => (isAircraft(unit) ? flyAircraft : moveUnit)(thought, unit)) ??
    withEach(
      thought,
      'arrive',
      army.filter(({ status }) => status.reserve),
      arrive,
    )
  );
}
