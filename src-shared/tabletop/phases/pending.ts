import { arrivalOf } from './arrivals';
import { unitsOf, type Board, type BoardUnit } from './board';
import { chargeTargetsOf, whyCannotCharge } from './charge';
import { borneBy, isSpent } from './effects';
import { hasFights, mayFight } from './fight';
import { sideToPlay } from './game';
import { whyCannotChoose } from './move-legality';
import { hasTarget, whyCannotShoot } from './shooting';
import { freeUsesOf } from './stratagems/offers';
import { PHASE_NAMES, unitsStanding } from './turns';

/** The units that can still do what this phase is for. Passengers may stay aboard, so they are not among them. */
export function unitsToAct(board: Board): BoardUnit[] {
  const { game } = board;
  const side = sideToPlay(game);
  switch (game.phase) {
    case 'movement':
      return unitsOf(board, side).filter((unit) =>
        unit.status.reserve ? arrivalOf(board, unit).ok : unit.models.length > 0 && !whyCannotChoose(board, unit),
      );
    case 'shooting':
      return unitsStanding(board, side).filter((unit) => !whyCannotShoot(board, unit) && hasTarget(board, unit));
    case 'charge':
      return unitsStanding(board, side).filter(
        (unit) => !whyCannotCharge(board, unit) && chargeTargetsOf(board, unit).length > 0,
      );
    case 'fight':
      return board.units.filter((unit) => mayFight(board, unit));
    default:
      return [];
  }
}

export interface TimelyRule {
  /** Null for a rule of the whole army. */
  unit: BoardUnit | null;
  name: string;
  text: string;
}

/** The active player's reminder rules whose wording names this phase. */
export function timelyRules(board: Board): TimelyRule[] {
  const side = sideToPlay(board.game);
  const words = `${PHASE_NAMES[board.game.phase]} phase`.toLowerCase();
  const ofUnits = unitsStanding(board, side).flatMap((unit) =>
    unit.sheets
      .flatMap(({ reminders, enhancement }) => [...reminders, ...(enhancement ? [enhancement] : [])])
      .map(({ name, text }) => ({ unit, name, text })),
  );
  const ofArmy = (board.rosters[side]?.reminders ?? []).map((rule) => ({ ...rule, unit: null }));
  return [...ofArmy, ...ofUnits].filter(({ text }) => text.toLowerCase().includes(words));
}

function hasCommandRules(board: Board): boolean {
  const switchable = unitsStanding(board, sideToPlay(board.game))
    .flatMap((unit) => borneBy(board, unit))
    .some(
      (borne) =>
        borne.effect.switch !== null &&
        borne.effect.text.toLowerCase().includes('command phase') &&
        !isSpent(board, borne),
    );
  return switchable || timelyRules(board).length > 0 || freeUsesOf(board, sideToPlay(board.game)).length > 0;
}

/** Whether a phase that has just begun holds nothing for a player to decide. */
export function isIdlePhase(board: Board): boolean {
  const { phase } = board.game;
  if (phase === 'command') return !hasCommandRules(board);
  if (phase === 'fight') return !hasFights(board);
  const hasGrenade = freeUsesOf(board, sideToPlay(board.game)).some(({ targetId }) => targetId !== undefined);
  return !hasGrenade && unitsToAct(board).length === 0;
}
