import { sum } from '../../../lists';
import { hasTrait } from '../../abilities/ability';
import type { WeaponProfile } from '../../army/weapon';
import { expectedDamage } from '../../attack/odds/estimate';
import { NO_ORDERS } from '../../phases/orders';
import { lineUpShot } from '../../phases/shot';
import { hazardWoundsOf } from '../../phases/volleys';
import type { FireCell } from '../../tactics/fire-plan/grid';
import { pointsLost, type Thought } from './mind';
import { priorityOf } from './prospects';
import { FACES } from './stratagems';

function isRisky({ weapon }: { weapon: WeaponProfile }): boolean {
  return hasTrait(weapon.abilities, 'risky');
}

/** WPN-HAZARDOUS: the same shot with its Hazardous profiles, if they take more off the target than off the firer. */
export function daring(thought: Thought, cell: FireCell): FireCell {
  const { board, spend } = thought;
  const { unit, target } = cell;
  const spared = cell.shot.lines.filter((line) => line.idle === 'passed-over' && isRisky(line));
  if (spared.length === 0) return cell;
  spend(1);
  const orders = { ...NO_ORDERS, prefer: spared.map(({ weapon }) => weapon.id) };
  const bold = { ...cell, orders, shot: lineUpShot(board, unit, target, orders) };
  const harm = (hazardWoundsOf(board, unit) * (board.edition.hazard.passesOn - 1)) / FACES;
  const worthOf = ({ shot }: FireCell): number => {
    const tests = sum(shot.shooters, ({ picks }) => sum(picks.filter(isRisky), ({ count }) => count));
    return (
      priorityOf(thought, target) * pointsLost(board, target, expectedDamage(shot.plan)) -
      pointsLost(board, unit, tests * harm)
    );
  };
  return worthOf(bold) > worthOf(cell) ? bold : cell;
}
