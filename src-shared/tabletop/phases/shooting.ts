import { within } from '../../geometry/tolerance';
import { best } from '../../lists';
import { refuse, type Refused } from '../../result';
import { inches, inchesBeyond } from '../../text';
import { expectedDamage } from '../attack/odds/estimate';
import { isMonsterOrVehicle } from '../rules/keywords';
import { DETECTION_RANGE, GONE_TO_GROUND_RANGE } from '../table/visibility';
import { whyBusy } from './actions';
import { enemiesOf, type Board, type BoardUnit } from './board';
import { engagedWith } from './distances';
import { unlessWaived, type Flow } from './flow';
import type { Orders } from './orders';
import { lineUpShots, type Shot, type WeaponLine } from './shot';
import { firstRefusal } from './standing';
import { reachOf } from './targeting';
import { whyNotTheirPhase } from './turns';

/** Expected wounds below which a volley has a standing answer of its own, so that it need not be interrupted. */
const LIGHT_FIRE = 2;

export function whyCannotShoot(board: Board, unit: BoardUnit): Refused | null {
  if (board.game.mode === 'sandbox') return null;
  const refused = whyNotTheirPhase(board, unit, 'shooting') ?? whyBusy(unit, 'shoot');
  return refused ?? (unit.status.hasShot ? refuse('already-shot', `${unit.name} has already shot this turn`) : null);
}

export function whyIdle({ idle, weapon, distance, loneRange, isTargetHidden }: WeaponLine): string {
  switch (idle) {
    case 'fell-back':
      return 'Not after Falling Back';
    case 'spent':
      return 'It has had its one shot';
    case 'advanced':
      return 'Not after an Advance, without Assault';
    case 'engaged':
      return 'Not while the unit is in Engagement Range';
    case 'target-engaged':
      return 'The target is locked in combat';
    case 'out-of-range':
      return `${inchesBeyond(distance, weapon.range)} is beyond its ${inches(weapon.range, 2)} range`;
    case 'lone':
      return `A Lone Operative can only be shot from within ${inches(loneRange)}`;
    case 'unseen':
      if (isTargetHidden && !within(distance, GONE_TO_GROUND_RANGE))
        return `Hidden: seen only from within ${inches(DETECTION_RANGE)}, or ${inches(GONE_TO_GROUND_RANGE)} behind dense terrain`;
      return 'No line of sight to a model in range';
    case 'held':
      return 'Held back';
    default:
      return 'Its models fire something else instead';
  }
}

/** SHOOT-1: a unit cannot be picked to shoot without a legal target. */
export function whyNothingFires(unit: BoardUnit, { plan, lines }: Shot): Refused | null {
  if (plan.groups.length > 0) return null;
  const nearestToFiring = best(lines, ({ idle, weapon }) => (idle === 'held' ? Infinity : weapon.range));
  if (!nearestToFiring) return refuse('no-weapons', `${unit.name} has no ranged weapons`);
  return refuse('nothing-fires', `${nearestToFiring.weapon.name}: ${whyIdle(nearestToFiring)}`);
}

export function hasTarget(board: Board, unit: BoardUnit): boolean {
  const foes = engagedWith(board, unit);
  return enemiesOf(board, unit).some((enemy) => reachOf(board, unit, enemy, foes) === 'in-range');
}

/** SHOOT-2, WPN-PISTOL. The main target may be left with nothing, as long as every split fires. */
export function whyBadShots(
  board: Board,
  unit: BoardUnit,
  [main, ...others]: readonly [Shot, ...Shot[]],
): Refused | null {
  if (others.length === 0) return whyNothingFires(unit, main);
  const refused = firstRefusal(others, (shot) => whyNothingFires(unit, shot));
  const isBound =
    !board.edition.units.splitsPistols && engagedWith(board, unit).length > 0 && !isMonsterOrVehicle(unit.keywords);
  if (refused || !isBound || (others.length === 1 && main.plan.groups.length === 0)) return refused;
  return unlessWaived(
    board,
    refuse('one-target', `${unit.name} is in Engagement Range: its Pistols all fire at one unit`),
  );
}

export function shoot(flow: Flow, board: Board, unit: BoardUnit, target: BoardUnit, orders: Orders): Refused | null {
  if (unit.side === target.side) return refuse('friendly', `${target.name} is on the same side`);
  const enemies = enemiesOf(board, unit);
  if (orders.splits?.some(({ targetId }) => !enemies.some(({ id }) => id === targetId)))
    return refuse('no-such-unit', 'Fire can only be split to an enemy unit on the table');
  const shots = lineUpShots(board, unit, target, orders);
  const refused = unlessWaived(board, whyCannotShoot(board, unit)) ?? whyBadShots(board, unit, shots);
  if (refused) return refused;
  const targetIds = shots.flatMap((shot) => (shot.plan.groups.length > 0 ? shot.target.id : []));
  const isLight = shots.every(({ plan }) => expectedDamage(plan) < LIGHT_FIRE);
  flow.next(
    { do: 'offer', side: target.side, trigger: { on: 'targeted', unitId: unit.id, targetIds, isLight } },
    {
      do: 'aim',
      kind: 'shoot',
      unitId: unit.id,
      targetId: target.id,
      orders,
      ...(board.isWaived && { isWaived: true }),
    },
  );
  return null;
}
