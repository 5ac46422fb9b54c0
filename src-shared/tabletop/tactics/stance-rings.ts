import { ringAround } from '../../geometry/ring';
import { unique } from '../../lists';
import { inches } from '../../text';
import { rangedProfilesOf } from '../phases/armoury';
import { unitById, type Board, type BoardModel, type BoardUnit } from '../phases/board';
import { isPinned, whyCannotMove } from '../phases/move-legality';
import { DETECTION_RANGE, GONE_TO_GROUND_RANGE } from '../table/visibility';
import type { Ring } from './rings';

function ringOf(
  models: readonly BoardModel[],
  radius: number,
  label: string,
  tooltip: string,
  weaponIds: string[] = [],
): Ring {
  const around = models.map(({ outline }) => outline);
  return {
    kind: 'threshold',
    radius,
    around,
    arcs: ringAround(around, radius),
    weaponIds,
    label,
    tooltips: [tooltip],
    isMinor: false,
  };
}

/** 11-WPN-HEAVY: how much further a unit may go and keep the bonus. */
function heavyRing(board: Board, unit: BoardUnit): Ring[] {
  const { travelled, hasDisembarked } = unit.status;
  const { heavyMove } = board.edition.attack;
  const left = heavyMove - (travelled ?? 0);
  if (
    left <= 0 ||
    board.game.phase !== 'movement' ||
    hasDisembarked ||
    whyCannotMove(board, unit) ||
    isPinned(board, unit)
  )
    return [];
  const heavy = unit.models
    .flatMap(rangedProfilesOf)
    .filter(({ abilities }) => abilities.some(({ id }) => id === 'heavy'));
  const tooltip = `Heavy keeps its +1 to hit while no model has moved more than ${inches(heavyMove)}`;
  return heavy.length > 0
    ? [ringOf(unit.models, left, `Heavy holds ${inches(left)}`, tooltip, unique(heavy.map(({ id }) => id)))]
    : [];
}

/** 11-TER-5, 11-TER-6: only where the whole unit is Hidden, since one model in the open can be seen from anywhere. */
function detectionRings({ models }: BoardUnit, isTarget: boolean): Ring[] {
  if (models.length === 0 || !models.every(({ view }) => view.isHidden)) return [];
  const [far, near] = [inches(DETECTION_RANGE), inches(GONE_TO_GROUND_RANGE)];
  const tooltip = `Hidden: seen only from within ${far}, or ${near} if also behind dense terrain`;
  return [
    ringOf(models, DETECTION_RANGE, `${isTarget ? 'Target hidden' : 'Hidden'} beyond ${far}`, tooltip),
    { ...ringOf(models, GONE_TO_GROUND_RANGE, `Gone to ground beyond ${near}`, tooltip), isMinor: true },
  ];
}

/** The rings that come from what units have done. `stored` has the unit where it stands, and `shown` where it is held. */
export function stanceRingsOf(
  stored: Board,
  shown: Board,
  unitId: string | undefined,
  targetId: string | undefined,
): Ring[] {
  const unit = unitById(stored, unitId);
  const lurkers = [unitId, targetId].flatMap((id) => unitById(shown, id) ?? []);
  return unit
    ? [...heavyRing(stored, unit), ...lurkers.flatMap((each) => detectionRings(each, each.id === targetId))]
    : [];
}
