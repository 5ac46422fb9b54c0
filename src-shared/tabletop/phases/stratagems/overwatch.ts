import { best, sum } from '../../../lists';
import { expectedDamage } from '../../attack/odds/estimate';
import { hasKeyword } from '../../rules/keywords';
import { sees } from '../../table/visibility';
import type { Trigger, Use } from '../agenda';
import { enemiesOf, unitById, type Board, type BoardUnit } from '../board';
import { engagedWith, unitsAreWithin } from '../distances';
import { sideToPlay } from '../game';
import { NO_ORDERS, type Orders } from '../orders';
import type { Poses } from '../pieces';
import { whyNothingFires } from '../shooting';
import { lineUpShot, type Shot } from '../shot';
import { SLIGHT_OVERWATCH, standingAnswer } from '../standing-answers';
import { reachOf } from '../targeting';
import { unitsStanding } from '../turns';
import { overwatchBoard } from '../volleys';
import type { Stratagem } from './stratagem';

const OVERWATCH_RANGE = 24;
/** A shot is slight if it is expected to take less than so many wounds, and less than this share of those left. */
const SLIGHT = { wounds: 0.5, share: 0.1 };

type Exposure = Trigger & { on: 'exposed' };

interface Moment {
  board: Board;
  from: Poses | undefined;
}

/** A move can be fired at as it ends, or as it starts. */
function momentsOf(board: Board, { unitId, from }: Exposure): Moment[] {
  return [undefined, ...(from ? [from] : [])].map((poses) => ({
    board: overwatchBoard(board, unitId, poses),
    from: poses,
  }));
}

function canFire({ board }: Moment, unit: BoardUnit, targetId: string): boolean {
  const target = unitById(board, targetId);
  return (
    target !== undefined &&
    unitsAreWithin(unit, target, OVERWATCH_RANGE) &&
    engagedWith(board, unit).length === 0 &&
    reachOf(board, unit, target, []) === 'in-range' &&
    unit.models.some((model) => target.models.some(({ view }) => sees(model.view, view)))
  );
}

/** The shot that Overwatch would make, at whichever end of the move it does more harm. */
export function overwatchShot(
  board: Board,
  unit: BoardUnit,
  trigger: Exposure,
  orders: Orders,
): (Shot & Pick<Moment, 'from'>) | undefined {
  const shots = momentsOf(board, trigger).flatMap((moment) => {
    const target = unitById(moment.board, trigger.unitId);
    if (!target || !canFire(moment, unit, target.id)) return [];
    return { ...lineUpShot(moment.board, unit, target, { ...orders, splits: [] }), from: moment.from };
  });
  return best(shots, ({ plan }) => expectedDamage(plan));
}

/** STRAT-OVERWATCH */
export const fireOverwatch: Stratagem = {
  id: 'overwatch',
  name: 'Fire Overwatch',
  cost: 1,
  text: 'Shoot an enemy within 24" as it moves, arrives or declares a charge. Only 6s hit.',
  oncePer: 'turn',
  choices(board, side, trigger) {
    const { phase } = board.game;
    if (trigger?.on !== 'exposed' || side === sideToPlay(board.game) || (phase !== 'movement' && phase !== 'charge'))
      return [];
    const target = unitById(board, trigger.unitId);
    if (!target?.models.length) return [];
    const moments = momentsOf(board, trigger);
    return unitsStanding(board, side)
      .filter(({ id, keywords }) => !hasKeyword(keywords, 'Titanic') && !trigger.passedIds?.includes(id))
      .filter((unit) => moments.some((moment) => canFire(moment, unit, target.id)))
      .map((unit) => ({ unit, target }));
  },
  isBeneathNotice(board, { unit, target }, trigger) {
    const exposure = trigger.on === 'exposed' ? trigger : standing(target);
    if (!exposure || !target || standingAnswer(board.game, unit.side, SLIGHT_OVERWATCH) !== 'never') return false;
    const shot = overwatchShot(board, unit, exposure, NO_ORDERS);
    const left = sum(target.models, ({ stats, woundsLost }) => stats.wounds - woundsLost);
    return !shot || expectedDamage(shot.plan) < Math.min(SLIGHT.wounds, SLIGHT.share * left);
  },
  whyNot(board, { unit }, trigger, orders) {
    const shot = trigger?.on === 'exposed' ? overwatchShot(board, unit, trigger, orders) : undefined;
    return shot ? whyNothingFires(unit, shot) : null;
  },
  resolve(flow, { unit }, trigger, orders) {
    if (trigger?.on !== 'exposed') return;
    const from = overwatchShot(flow.board, unit, trigger, orders)?.from;
    // A move that was fired at where it ended has ended.
    if (trigger.by === 'move' && !from) flow.emit({ type: 'move-closed' });
    flow.next({
      do: 'aim',
      kind: 'overwatch',
      unitId: unit.id,
      targetId: trigger.unitId,
      orders: { ...orders, splits: [] },
      ...(from && { from }),
    });
  },
};

/** The moment that a use of Overwatch fires at, for `overwatchShot`. Null for any other use. */
export function exposureOf(trigger: Trigger, { id, targetId }: Use): Exposure | null {
  if (id !== fireOverwatch.id) return null;
  return trigger.on === 'exposed' ? trigger : targetId ? { on: 'exposed', unitId: targetId, by: 'set-up' } : null;
}

function standing(target: BoardUnit | undefined): Exposure | null {
  return target ? { on: 'exposed', unitId: target.id, by: 'set-up' } : null;
}

/** 11-STRAT-OVERWATCH */
export const overwatchAtPhaseEnd: Stratagem = {
  ...fireOverwatch,
  text: 'As the enemy’s Movement phase ends, shoot one visible unit within 24". Only 6s hit, and none is critical or re-rolled.',
  choices(board, side, trigger) {
    if (trigger?.on !== 'movement-ended') return [];
    const moment = { board: { ...board, isOverwatch: true }, from: undefined };
    return unitsStanding(board, side)
      .filter(({ keywords }) => !hasKeyword(keywords, 'Titanic'))
      .flatMap((unit) =>
        enemiesOf(board, unit).flatMap((target) => (canFire(moment, unit, target.id) ? { unit, target } : [])),
      );
  },
  whyNot: (board, choice, _trigger, orders) =>
    fireOverwatch.whyNot?.(board, choice, standing(choice.target), orders) ?? null,
  resolve: (flow, choice, _trigger, orders) => fireOverwatch.resolve(flow, choice, standing(choice.target), orders),
};
