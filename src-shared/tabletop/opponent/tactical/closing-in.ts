import { best, sum } from '../../../lists';
import type { QuestionOf } from '../../phases/agenda';
import { unitById } from '../../phases/board';
import { CLOSING_IN } from '../../phases/moving/cost';
import { isInRangeOf } from '../../phases/moving/goals';
import type { Path } from '../../phases/pieces';
import { proposeOnObjective } from '../../phases/solver/propose';
import { isAtObjective } from '../../table/ground';
import { firstOf, ifLegal, type Decision } from '../player';
import { spotsAfter } from './body';
import { controlsAt } from './claims';
import { gainOn, stakesOf, USUAL_SURVIVAL } from './markers';
import { controlIn, type Thought } from './mind';

/** In points, what bringing more models into a fight is supposed to be worth. */
const WORTH_STANDING = 10;

/** CHG-4, FIGHT-4, FIGHT-7: the proposed move goes for the enemy, and takes no account of a marker that needs models. */
export function closeIn(thought: Thought, { unitId, manoeuvre, paths }: QuestionOf<'move'>): Decision | null {
  const { board, spend } = thought;
  const unit = unitById(board, unitId);
  const { kind, distance = CLOSING_IN } = manoeuvre;
  if (!unit || (kind !== 'pile-in' && kind !== 'consolidate' && kind !== 'charge')) return null;
  const stakes = stakesOf(thought, unit);
  const stake = best(
    stakes.filter(({ marker }) => unit.models.some(({ outline }) => isAtObjective(marker, outline, distance))),
    (each) => gainOn(thought, each, controlIn(board, unit), USUAL_SURVIVAL),
  );
  if (!stake) return null;
  const worthAfter = (moves: readonly Path[]): number => {
    const controls = controlsAt(stakes, unit.models, spotsAfter(unit, moves));
    return sum([...stakes.entries()], ([place, each]) => gainOn(thought, each, controls[place] ?? 0, USUAL_SURVIVAL));
  };
  const moveBy = (moves: Path[], why: string): Decision | null =>
    ifLegal(thought, { type: 'move', unitId, paths: moves }, `${unit.name} ${why}`);
  spend(unit.models.length);
  const crowded = proposeOnObjective(board, unit, manoeuvre, paths, stake.marker);
  const chosen = crowded && worthAfter(crowded) > worthAfter(paths) ? crowded : paths;
  if (kind !== 'charge' && worthAfter([]) > worthAfter(chosen) + WORTH_STANDING) {
    const holders = unit.models.filter((model) => stakes.some(({ marker }) => isInRangeOf(marker, model)));
    const others = chosen.filter(({ modelId }) => holders.every(({ id }) => id !== modelId));
    const why = 'keeps models back: closing in would take them off its objective';
    return firstOf([others, []], (moves) => moveBy(moves, why));
  }
  return chosen === paths ? null : moveBy(chosen, 'closes in so that more of its models stand on the objective');
}
