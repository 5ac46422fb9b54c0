import { sum, times } from '../../lists';
import { refuse, type Refused } from '../../result';
import { inches, inchesBeyond } from '../../text';
import { whyBusy } from './actions';
import type { ChargeLimits, Manoeuvre, TaskOf } from './agenda';
import { unitById, type Board, type BoardUnit } from './board';
import { chooseTargets, offerTargets } from './charge-targets';
import { isAircraft, quarryOf } from './contact';
import { gapBetween, unitsAreWithin } from './distances';
import { asked, rollFor, setStatus, unlessWaived, type Flow } from './flow';
import { sideToPlay } from './game';
import { isPinned } from './move-legality';
import { opponentOf } from './pieces';
import { offerReroll } from './rerolls';
import { chargeNeeded } from './solver/propose';
import { firstRefusal } from './standing';
import { whyNotTheirPhase } from './turns';

export const CHARGE_RANGE = 12;

const TOTALS = times(36, (pair) => (pair % 6) + Math.floor(pair / 6) + 2);

/** The chance that 2D6 reach a total. */
export function chanceOfTotal(needed: number | null): number {
  if (needed === null) return 0;
  return sum(TOTALS, (total) => Number(total >= needed)) / TOTALS.length;
}

/** CHG-2, AIR-2 */
export function chargeTargetsOf(board: Board, unit: BoardUnit): BoardUnit[] {
  return quarryOf(board, unit).filter((enemy) => unitsAreWithin(unit, enemy, CHARGE_RANGE));
}

/** CHG-1, TRN-4, whoever's turn it is. */
export function whyUnableToCharge(board: Board, unit: BoardUnit): Refused | null {
  const { name, status } = unit;
  if (isAircraft(unit)) return refuse('aircraft', `${name} is an aircraft, which never charges`);
  if (status.charge === 'barred')
    return refuse('disembarked', `${name} cannot charge in the turn that it left its transport so`);
  if (status.charge !== 'none') return refuse('already-charged', `${name} has already declared a charge this turn`);
  if (status.movement === 'advanced' || status.movement === 'fell-back')
    return refuse(
      'ran',
      `${name} cannot charge after ${status.movement === 'advanced' ? 'an Advance' : 'Falling Back'}`,
    );
  return isPinned(board, unit) ? refuse('engaged', `${name} is already in Engagement Range`) : whyBusy(unit, 'charge');
}

export function whyCannotCharge(board: Board, unit: BoardUnit): Refused | null {
  return whyNotTheirPhase(board, unit, 'charge') ?? whyUnableToCharge(board, unit);
}

export function whyNoChargeTarget(board: Board, unit: BoardUnit, target: BoardUnit): Refused | null {
  if (!quarryOf(board, unit).includes(target))
    return refuse('aircraft', `Only a unit that flies can charge ${target.name}`);
  if (unitsAreWithin(unit, target, CHARGE_RANGE)) return null;
  const away = inchesBeyond(gapBetween(unit, target), CHARGE_RANGE);
  return refuse('too-far', `${target.name} is ${away} away: a charge is declared within ${inches(CHARGE_RANGE)}`);
}

export function declareCharge(flow: Flow, unit: BoardUnit, targets: readonly BoardUnit[], limits?: ChargeLimits): void {
  const { id: unitId, name } = unit;
  const targetIds = targets.map(({ id }) => id);
  const targetNames = flow.board.edition.combat.rollsBeforeTargets ? [] : targets.map((target) => target.name);
  flow.emit({ type: 'charge-declared', unitId, name, targetIds, targetNames });
  flow.next(
    { do: 'offer', side: opponentOf(unit.side), trigger: { on: 'exposed', unitId, by: 'charge' } },
    { do: 'charge-roll', unitId, targetIds, ...(limits && { limits }) },
  );
}

export function charge(flow: Flow, board: Board, unit: BoardUnit, targets: readonly BoardUnit[]): Refused | null {
  if (!board.game.mission) return refuse('no-mission', 'Only a game with a mission has a Charge phase');
  if (asked(board, 'move')?.choiceIds) return chooseTargets(flow, board, unit, targets);
  const refused =
    whyCannotCharge(board, unit) ?? firstRefusal(targets, (target) => whyNoChargeTarget(board, unit, target));
  if (unlessWaived(board, refused)) return refused;
  declareCharge(flow, unit, targets);
  return null;
}

export function chargeRoll(flow: Flow, { unitId, targetIds: declared, limits }: TaskOf<'charge-roll'>): void {
  const { board } = flow;
  const unit = unitById(board, unitId);
  const targetIds = declared.filter((id) => unitById(board, id)?.models.length);
  if (!unit || unit.models.length === 0 || targetIds.length === 0) return;
  const needed = chargeNeeded(board, unit, targetIds, limits?.most);
  const faces = rollFor(
    flow,
    unitId,
    'charge',
    2,
    `${unit.name}: charge${needed === null ? '' : `, ${needed}+ in total`}`,
  );
  offerReroll(
    flow,
    { do: 'charge-rolled', unitId, targetIds, faces, needed, ...(limits && { limits }) },
    { class: 'charge', label: 'Charge', needed },
  );
}

/** CHG-3 */
export function chargeRolled(flow: Flow, task: TaskOf<'charge-rolled'>): void {
  if (flow.board.edition.combat.rollsBeforeTargets) return offerTargets(flow, task);
  const { unitId, faces, first } = task;
  const unit = unitById(flow.board, unitId);
  // Worked out again, as the referee may have changed the table while a re-roll was on offer.
  const targetIds = task.targetIds.filter((id) => unitById(flow.board, id)?.models.length);
  const needed = unit && task.needed !== null ? chargeNeeded(flow.board, unit, targetIds) : null;
  const distance = sum(faces, (face) => face);
  const isMade = needed !== null && distance >= needed;
  const name = unit?.name ?? '';
  const outcome = isMade ? `${inches(distance)}: it gets there` : `${inches(distance)}: the charge fails`;
  flow.emit({ type: 'rolled', roll: 'charge', unitId, name, faces, first, needed, outcome });
  const manoeuvre: Manoeuvre = { kind: 'charge', distance, targetIds };
  if (isMade) flow.next({ do: 'move', unitId, manoeuvre });
}

/** CHG-6, STRAT-TANK, STRAT-HEROIC */
export function afterCharge(flow: Flow, { unitId }: TaskOf<'after-charge'>): void {
  const side = sideToPlay(flow.board.game);
  const isOwnTurn = unitById(flow.board, unitId)?.side === side;
  setStatus(flow, unitId, { charge: isOwnTurn ? 'made' : 'heroic' });
  if (!isOwnTurn) return;
  const trigger = { on: 'charged', unitId } as const;
  flow.next({ do: 'offer', side, trigger }, { do: 'offer', side: opponentOf(side), trigger });
}
