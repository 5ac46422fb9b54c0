import { minus } from '../../geometry/vector';
import { refuse, type Refused } from '../../result';
import { hasKeyword } from '../rules/keywords';
import type { Manoeuvre } from './agenda';
import { enemiesOf, livingOf, type Board, type BoardModel, type BoardUnit } from './board';
import { flies, isAircraft } from './contact';
import { engagedWith } from './distances';
import { asked } from './flow';
import { allowancesFor, stretchesOf } from './moving/cost';
import { isCombatMove, tryManoeuvre, type MoveTrial } from './moving/manoeuvre';
import { meets } from './moving/obstacles';
import { isDesperate } from './moving/ways';
import type { Path } from './pieces';
import { whyShortOfContact } from './solver/propose';
import { whyNotTheirPhase } from './turns';

/** MOVE-1, AIR-1, AIR-2: whether Falling Back is the only way in which it can move. */
export function isPinned(board: Board, unit: BoardUnit): boolean {
  return !isAircraft(unit) && engagedWith(board, unit).some((enemy) => !isAircraft(enemy));
}

/** ABL-SCOUTS: how far a unit may scout, or 0. A Dedicated Transport may use its passengers' ability. */
export function scoutDistance(board: Board, unit: BoardUnit): number {
  const least = (units: readonly BoardUnit[]): number => {
    const distances = units.flatMap((each) => livingOf(board, each)).map(({ sheet }) => sheet.core.scouts ?? 0);
    return distances.length > 0 ? Math.min(...distances) : 0;
  };
  const passengers = board.units.filter(({ status }) => status.aboard === unit.id);
  return Math.max(least([unit]), hasKeyword(unit.keywords, 'Dedicated Transport') ? least(passengers) : 0);
}

/** The kind of move that moving this unit would be now. */
export function manoeuvreOf(board: Board, unit: BoardUnit): Manoeuvre {
  const due = asked(board, 'move');
  if (due?.unitId === unit.id) return due.manoeuvre;
  if (asked(board, 'scout')) return { kind: 'scout', distance: scoutDistance(board, unit) };
  const { movement } = unit.status;
  if (movement === 'advanced') return { kind: 'advance' };
  return { kind: movement === 'fell-back' || isPinned(board, unit) ? 'fall-back' : 'normal' };
}

export function allowancesOf(board: Board, unit: BoardUnit): (model: BoardModel) => number {
  return allowancesFor(board, unit, manoeuvreOf(board, unit));
}

const DEEDS = { stayed: 'remained stationary', moved: 'moved', advanced: 'Advanced', 'fell-back': 'Fallen Back' };

function whyChosen({ name, status: { movement } }: BoardUnit): Refused | null {
  return movement === 'undecided' ? null : refuse('already-moved', `${name} has already ${DEEDS[movement]} this turn`);
}

/** MOVE-1: a unit makes one choice, and may go on with its move only until another unit starts one. */
export function whyCannotChoose(board: Board, unit: BoardUnit): Refused | null {
  const isLate = board.game.isReinforcing && board.edition.arrivals.hasReinforcementsStep;
  const isGrounded = isAircraft(unit) && board.game.mission !== null && !board.edition.movement.aircraftMove; // 11-AIR-1
  return (
    whyNotTheirPhase(board, unit, 'movement') ??
    whyChosen(unit) ??
    (isGrounded ? refuse('aircraft', `${unit.name} makes no move, and leaves as the enemy’s turn ends`) : null) ??
    (isLate ? refuse('reinforcing', 'Units move before Reserves arrive: undo the arrival to move this one') : null)
  );
}

export function whyCannotMove(board: Board, unit: BoardUnit): Refused | null {
  if (asked(board, 'move')?.unitId === unit.id) return null;
  const scouts = asked(board, 'scout');
  if (scouts && !scouts.unitIds.includes(unit.id))
    return refuse('no-scouts', `${unit.name} has no Scout move to make now`);
  // AIR-1: a flight is one straight line, so it cannot be taken up again after the turn that ends it.
  if (board.game.moving?.unitId === unit.id && !(isAircraft(unit) && board.game.mission)) return null;
  return scouts ? whyChosen(unit) : whyCannotChoose(board, unit);
}

export function whyCannotStay(board: Board, unit: BoardUnit): Refused | null {
  const refused = whyCannotChoose(board, unit);
  if (refused) return refused;
  if (unit.status.hasDisembarked)
    return refuse('disembarked', `${unit.name} has disembarked, so it cannot Remain Stationary`);
  return isAircraft(unit) && board.game.mission ? refuse('aircraft', `${unit.name} must fly on`) : null;
}

export function whyCannotAdvance(board: Board, unit: BoardUnit): Refused | null {
  const refused = whyCannotChoose(board, unit);
  if (refused) return refused;
  if (isAircraft(unit)) return refuse('aircraft', `${unit.name} can only make Normal moves`);
  return isPinned(board, unit)
    ? refuse('engaged', `${unit.name} is in Engagement Range: it can only stay or Fall Back`)
    : null;
}

export function tryMoving(board: Board, unit: BoardUnit, paths: readonly Path[]): MoveTrial {
  const manoeuvre = manoeuvreOf(board, unit);
  const trial = tryManoeuvre(board, unit, manoeuvre, paths);
  if (board.isWaived) return trial;
  // The search for a better move has been made already for the one that was proposed.
  const isProposed = (): boolean => JSON.stringify(asked(board, 'move')?.paths) === JSON.stringify(paths);
  const refused =
    whyCannotMove(board, unit) ??
    trial.refused ??
    (isCombatMove(manoeuvre) && !isProposed() ? whyShortOfContact(board, unit, manoeuvre, paths) : null);
  return { ...trial, refused };
}

/** MOVE-7: the models that must take a Desperate Escape test for these paths, and have not yet. */
export function escapingModels(board: Board, unit: BoardUnit, paths: readonly Path[]): BoardModel[] {
  if (manoeuvreOf(board, unit).kind !== 'fall-back') return [];
  const { moving } = board.game;
  const testedIds = (moving?.unitId === unit.id && moving.testedIds) || [];
  if (board.edition.movement.escapeTests === 'chosen')
    return isDesperate(board, unit) && testedIds.length === 0 ? unit.models : []; // 11-MOVE-2
  const enemies = enemiesOf(board, unit).filter((enemy) => !isAircraft(enemy));
  const crossesEnemy = (model: BoardModel): boolean => {
    const path = paths.find(({ modelId }) => modelId === model.id);
    if (!path || flies(model.sheet) || hasKeyword(model.sheet.keywords, 'Titanic')) return false;
    return stretchesOf(model, path).some(({ outline, to }) =>
      enemies.some((enemy) => meets({ unit: enemy, margin: 0 }, outline, minus(to, outline), [model.z])),
    );
  };
  return unit.models.filter((model) => !testedIds.includes(model.id) && (unit.status.isShocked || crossesEnemy(model)));
}
